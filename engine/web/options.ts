/* The options dialog. Its own fields are the values, and each change is stored at once. */
import { element, onClick } from "./dom";
import type { Button } from "./input/buttons";
import { KeyTable } from "./key-table";
import { entriesOf, type Store } from "./store";

export class Options {
    private readonly dialog = element("options", HTMLDialogElement);
    private readonly music = element("music", HTMLInputElement);
    private readonly effects = element("effects", HTMLInputElement);
    private readonly spriteLimit = element("sprite-limit", HTMLInputElement);

    /** Keeps the `keys` of these buttons as the player sets them. */
    constructor(store: Store, buttons: Button[], onKeysChanged: () => void) {
        const stored = entriesOf(store.read("options"));
        for (const volume of [this.music, this.effects]) {
            const value = stored.get(volume.id);
            if (typeof value === "number") {
                volume.valueAsNumber = value;
            }
        }
        this.spriteLimit.checked = stored.get("spriteLimit") !== false;

        const save = (): void => {
            store.write("options", {
                music: this.musicVolume,
                effects: this.effectsVolume,
                spriteLimit: this.spriteLimit.checked,
                keys: Object.fromEntries(buttons.map(({ name, keys }) => [name, keys])),
            });
        };
        const table = new KeyTable(buttons, entriesOf(stored.get("keys")), () => {
            save();
            onKeysChanged();
        });
        this.dialog.addEventListener("input", save);
        onClick("default-keys", table.restoreDefaults.bind(table));
        onClick("open-options", this.dialog.showModal.bind(this.dialog));
    }

    get isOpen(): boolean {
        return this.dialog.open;
    }

    get musicVolume(): number {
        return this.music.valueAsNumber;
    }

    get effectsVolume(): number {
        return this.effects.valueAsNumber;
    }

    get noSpriteLimit(): boolean {
        return !this.spriteLimit.checked;
    }
}

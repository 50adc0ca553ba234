/* The table of key bindings: a row for each of the game's buttons, and a few slots in each. */
import { element } from "./dom";
import type { Button } from "./input/buttons";
import { isBrowsersKey, nameOfKey } from "./input/keys";
import { wordsOf } from "./store";

interface Slot {
    button: Button;
    index: number;
    usual: string;
    control: HTMLButtonElement;
}

function usable(key = ""): string {
    return isBrowsersKey(key) ? "" : key;
}

export class KeyTable {
    private readonly slots: Slot[] = [];
    private waiting: Slot | undefined;

    constructor(
        buttons: Button[],
        stored: Map<string, unknown>,
        private readonly onChange: () => void,
    ) {
        const table = element("keys", HTMLTableSectionElement);
        for (const button of buttons) {
            const row = table.insertRow();
            row.append(Object.assign(document.createElement("th"), { textContent: button.label }));
            const keys = stored.has(button.name) ? wordsOf(stored.get(button.name)) : button.keys;
            button.keys = button.keys.map((usual, index) => {
                const control = row.insertCell().appendChild(document.createElement("button"));
                this.addSlot({ button, index, usual: usable(usual), control });
                return usable(keys[index]);
            });
        }
        this.show();
    }

    restoreDefaults(): void {
        for (const { button, index, usual } of this.slots) {
            button.keys[index] = usual;
        }
        this.show();
        this.onChange();
    }

    private addSlot(slot: Slot): void {
        const { control } = slot;
        this.slots.push(slot);
        control.type = "button";
        control.addEventListener("click", () => {
            control.focus(); // Safari does not
            this.wait(slot);
        });
        control.addEventListener("blur", () => this.wait(undefined));
        control.addEventListener("keydown", (event) => {
            if (this.waiting === slot) {
                event.preventDefault();
                this.bind(slot, event);
            }
        });
    }

    private wait(slot: Slot | undefined): void {
        this.waiting = slot;
        this.show();
    }

    private bind(slot: Slot, event: KeyboardEvent): void {
        const name = nameOfKey(event);
        if (event.repeat || (isBrowsersKey(name) && name !== "Escape")) {
            return;
        }
        if (name !== "Escape") {
            const key = name === "Delete" || name === "Backspace" ? "" : name;
            // A key that is in use changes places with this slot's, so that no action is left bare.
            const rival = this.slots.find(({ button, index }) => key && button.keys[index] === key);
            if (rival) {
                rival.button.keys[rival.index] = slot.button.keys[slot.index] ?? "";
            }
            slot.button.keys[slot.index] = key;
            this.onChange();
        }
        // Firefox would take the release of Space for another click.
        slot.control.addEventListener("keyup", (release) => release.preventDefault(), {
            once: true,
        });
        this.wait(undefined);
    }

    private show(): void {
        for (const slot of this.slots) {
            const key = slot.button.keys[slot.index] ?? "";
            const text = this.waiting === slot ? "press a key" : key === "" ? "none" : key;
            slot.control.textContent = text;
            slot.control.classList.toggle("empty", text === "none");
            slot.control.ariaLabel = `${slot.button.label}, key ${slot.index + 1}: ${text}`;
        }
    }
}

import { type Button, maskOf } from "./buttons";
import { nameOfKey } from "./keys";

const SCROLLING_KEYS = /^(Up|Down|Left|Right|Space|Page.*|Home|End)$/;

/** A form's field takes every key, and a button or a link those that work it. */
function isForPage(event: KeyboardEvent, name: string): boolean {
    const target = event.target instanceof Element ? event.target : document.body;
    return (
        event.ctrlKey ||
        event.altKey ||
        event.metaKey ||
        target.closest("dialog, input, select") !== null ||
        (name === "Enter" && target.matches("a, button")) ||
        (name === "Space" && target.matches("button"))
    );
}

export class Keyboard {
    /** By the key's place, since Shift or another layout may change its name while it is down. */
    private readonly held = new Map<string, number>();

    /** So that a tap shorter than a tick still counts. */
    private tapped = 0;

    /** Tab is the game's only while `takesTab`, so that it can always reach the page's controls. */
    constructor(buttons: Button[], takesTab: () => boolean) {
        addEventListener("keydown", (event) => {
            const name = nameOfKey(event);
            if (isForPage(event, name) || (name === "Tab" && !takesTab())) {
                return;
            }
            const mask = maskOf(buttons, ({ keys }) => name !== "" && keys.includes(name));
            if (mask !== 0 || SCROLLING_KEYS.test(name)) {
                event.preventDefault();
            }
            this.held.set(event.code, mask);
            this.tapped |= event.repeat ? 0 : mask;
        });
        addEventListener("keyup", (event) => {
            this.held.delete(event.code);
            // macOS reports no release of another key while Command is down.
            if (event.key === "Meta") {
                this.held.clear();
            }
        });
        addEventListener("blur", this.release.bind(this));
        document.addEventListener("visibilitychange", this.release.bind(this));
    }

    /** Once for each tick. */
    take(): number {
        const mask = [...this.held.values()].reduce((all, each) => all | each, this.tapped);
        this.tapped = 0;
        return mask;
    }

    private release(): void {
        this.held.clear();
        this.tapped = 0;
    }
}

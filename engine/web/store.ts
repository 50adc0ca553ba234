/* What outlasts a reload. Where the browser refuses, it is held until the page is closed. */
import { notify } from "./dom";

const FORMAT_VERSION = 1;

/** The value as an object's entries; anything else has none. */
export function entriesOf(value: unknown): Map<string, unknown> {
    return new Map(typeof value === "object" && value !== null ? Object.entries(value) : []);
}

export function wordsOf(value: unknown): string[] {
    return Array.isArray(value) ? value.filter((word) => typeof word === "string") : [];
}

export class Store {
    private readonly unsaved = new Map<string, unknown>();
    private hasWarned = false;

    constructor(private readonly game: string) {}

    /** Read again each time, since another tab may have written. */
    read(name: string): unknown {
        if (this.unsaved.has(name)) {
            return this.unsaved.get(name);
        }
        let text = null;
        try {
            text = localStorage.getItem(this.keyOf(name));
            return JSON.parse(text ?? "null");
        } catch (error) {
            if (text === null) {
                this.warn(error);
            } else {
                this.setAside(name, text);
            }
            return null;
        }
    }

    write(name: string, value: unknown): void {
        try {
            localStorage.setItem(this.keyOf(name), JSON.stringify(value));
            this.unsaved.delete(name);
        } catch (error) {
            this.unsaved.set(name, value);
            this.warn(error);
        }
    }

    private keyOf(name: string): string {
        return `${this.game}/${FORMAT_VERSION}/${name}`;
    }

    private setAside(name: string, text: string): void {
        notify(
            `What this browser stored as "${name}" is damaged. It is kept as "${name}.damaged".`,
        );
        this.write(`${name}.damaged`, text);
        this.write(name, null);
    }

    private warn(error: unknown): void {
        if (!this.hasWarned) {
            this.hasWarned = true;
            const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
            notify(
                `This browser's storage is ${isFull ? "full" : "blocked"}. You can play on, ` +
                    "but new scores and settings will last only until you leave the page.",
            );
        }
    }
}

/* What follows the # in the page's address: "lab&method1=ratio&lead=yes". */

export type Settings = [name: string, word: string][];

export interface Place {
    /** "play", "lab" or "tour"; or whatever else was typed. */
    view: string;
    settings: Settings;
}

export function readAddress(hash: string): Place {
    const [first, ...rest] = new URLSearchParams(hash.replace(/^#/, ""));
    return {
        view: first ? first[0].toLowerCase() : "play",
        settings: rest.map(([name, word]) => [name.trim(), word.trim()]),
    };
}

export function spellAddress({ view, settings }: Place): string {
    return `#${view}&${new URLSearchParams(settings).toString()}`;
}

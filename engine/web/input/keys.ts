/* Which keys there are, and what they are called. */

/** As on the desktop: a letter is the key that bears it, and any other key goes by its place. */
export function nameOfKey(event: KeyboardEvent): string {
    return /^[a-z]$/i.test(event.key)
        ? event.key.toUpperCase()
        : event.code
              .replace(/^(Key|Digit|Arrow)/, "")
              .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$2 $1")
              .replace("Control", "Ctrl");
}

/** The browser needs these: with Ctrl to bomb, a W would close the tab. */
export function isBrowsersKey(name: string): boolean {
    return /^F\d+$|(Ctrl|Alt|Meta)$|^Escape$/.test(name);
}

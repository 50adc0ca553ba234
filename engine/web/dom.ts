export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new Error(`the page lacks its element "${id}"`);
    }
    return found;
}

export function onClick(id: string, act: () => void): void {
    element(id, HTMLButtonElement).addEventListener("click", act);
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext("2d");
    if (!context) {
        throw new Error("this browser cannot draw on a canvas");
    }
    return context;
}

/** A screen reader speaks whatever is written to a live element, even if it is the same. */
export function setText(holder: HTMLElement, text: string): void {
    if (holder.textContent !== text) {
        holder.textContent = text;
    }
}

/** Shows the text beside the game until it is dismissed, or replaced. */
export function notify(text: string): void {
    setText(element("notice-text", HTMLElement), text);
    element("notice", HTMLElement).hidden = text === "";
}

export function download(name: string, parts: BlobPart[]): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    const minute = 60_000;
    setTimeout(URL.revokeObjectURL.bind(URL, link.href), minute);
}

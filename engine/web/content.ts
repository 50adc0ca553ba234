/* Unpacks what the page carries: the program, and the cartridge that holds the assets. */
import packedProgram from "program.wasm.xz";
import { XzReadableStream } from "xz-decompress";
import { element } from "./dom";

export interface Content {
    code: WebAssembly.Module;
    assets: Uint8Array;
    /** Absent from a page that was built without SDCC. */
    cartridge: ArrayBuffer | undefined;
    /** Empty for the game itself. */
    mod: string;
}

function unpack(base64: string): Promise<ArrayBuffer> {
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
    return new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
}

export async function loadContent(): Promise<Content> {
    const { dataset, text } = element("content", HTMLScriptElement);
    const code = WebAssembly.compile(await unpack(packedProgram));
    const image = await unpack(text);
    const assetsAt = Number(dataset.assetsAt);
    return {
        code: await code,
        assets: new Uint8Array(image, assetsAt),
        cartridge: assetsAt > 0 ? image : undefined,
        mod: dataset.mod ?? "",
    };
}

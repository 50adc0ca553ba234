/* A canvas for each pen_picture, filled again only when its version changes. */
import { contextOf } from "../../../engine/web/dom";
import type { Address, Program } from "../../../engine/web/program";

interface Copy {
    context: CanvasRenderingContext2D;
    image: ImageData;
    version: number;
}

/** The pen has blue in the lowest byte, and a canvas red. */
function swapRedAndBlue(pixel: number): number {
    return (pixel & 0xff00ff00) | ((pixel >>> 16) & 0xff) | ((pixel & 0xff) << 16);
}

export class Pictures {
    private readonly copies = new Map<string, Copy>();

    constructor(private readonly program: Program) {}

    at(picture: Address): HTMLCanvasElement {
        const { buffer } = this.program.c.memory;
        const [pixels = 0, width = 0, height = 0, , version = 0] = new Uint32Array(
            buffer,
            picture,
            5,
        );
        const copy = this.copyOfSize(width, height);
        if (copy.version !== version) {
            copy.version = version;
            const from = new Uint32Array(buffer, pixels, width * height);
            const to = new Uint32Array(copy.image.data.buffer);
            for (let index = 0; index < to.length; index++) {
                to[index] = swapRedAndBlue(from[index] ?? 0);
            }
            copy.context.putImageData(copy.image, 0, 0);
        }
        return copy.context.canvas;
    }

    private copyOfSize(width: number, height: number): Copy {
        const size = `${width} ${height}`;
        let copy = this.copies.get(size);
        if (!copy) {
            const canvas = Object.assign(document.createElement("canvas"), { width, height });
            copy = { context: contextOf(canvas), image: new ImageData(width, height), version: 0 };
            this.copies.set(size, copy);
        }
        return copy;
    }
}

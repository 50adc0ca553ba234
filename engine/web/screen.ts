/* The game's picture, enlarged by the largest whole number of the monitor's own pixels that fits. */
import { contextOf } from "./dom";
import type { Program } from "./program";

export class Screen {
    /** CSS pixels to one of the game's. */
    scale = 1;

    private readonly context: CanvasRenderingContext2D;
    private readonly room = { width: 0, height: 0 };

    constructor(
        private readonly program: Program,
        readonly canvas: HTMLCanvasElement,
        frame: HTMLElement,
    ) {
        this.context = contextOf(canvas);
        new ResizeObserver(() => {
            Object.assign(this.room, { width: frame.clientWidth, height: frame.clientHeight });
        }).observe(frame);
    }

    /** For each refresh: a move to another monitor changes the pixels' size, and nothing else. */
    fit(): void {
        const { width, height, style } = this.canvas;
        const fitting = Math.min(this.room.width / width, this.room.height / height);
        const scale = Math.max(1, Math.floor(fitting * devicePixelRatio)) / devicePixelRatio;
        if (scale !== this.scale) {
            this.scale = scale;
            style.width = `${width * scale}px`;
            style.height = `${height * scale}px`;
        }
    }

    draw(noSpriteLimit: boolean): void {
        const { width, height } = this.canvas;
        const address = this.program.c.web_draw(noSpriteLimit);
        const pixels = new Uint8ClampedArray(
            this.program.c.memory.buffer,
            address,
            width * height * 4,
        );
        this.context.putImageData(new ImageData(pixels, width), 0, 0);
    }
}

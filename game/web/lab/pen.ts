/* The lab's pen (game/panel/pen.h) on a canvas. C passes each struct by its address. */
import { contextOf } from "../../../engine/web/dom";
import type { Address, Program } from "../../../engine/web/program";
import { Pictures } from "./pictures";
import { Stencil } from "./stencil";

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

const FONTS = '"DejaVu Sans", Verdana, sans-serif';
const WIDTHS_KEPT = 4096;

export function boxAt(program: Program, address: Address): Box {
    return [...new Float64Array(program.c.memory.buffer, address, 4)] as Box;
}

function cssColour(rgb: number): string {
    return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** Where strokes go, and how the panel's units lie on its pixels. */
interface Sheet {
    context: CanvasRenderingContext2D;
    scale: number;
    left: number;
    top: number;
    /** As last set. A canvas parses these each time, even when they are the same. */
    colour?: number;
    font?: string;
}

export class Pen {
    private sheet: Sheet;
    private underStencil: Sheet | undefined;
    private ink = { rgb: 0, opacity: 1 };
    private readonly stencil = new Stencil();
    private readonly ruler = contextOf(document.createElement("canvas"));
    private readonly widths = new Map<string, number>();

    constructor(private readonly program: Program) {
        this.sheet = { context: this.ruler, scale: 1, left: 0, top: 0 };
        this.supplyShapes();
        this.supplyText();
        this.supplyPictures();
    }

    /** Clears the canvas, and lays this area of the panel over it. */
    open(context: CanvasRenderingContext2D, [left, top, width]: Box): void {
        const scale = context.canvas.width / width;
        context.resetTransform();
        context.clearRect(0, 0, context.canvas.width, context.canvas.height);
        context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
        this.sheet = { context, scale, left, top };
    }

    private get context(): CanvasRenderingContext2D {
        return this.sheet.context;
    }

    private pointAt(address: Address): Point {
        const numbers = new Float64Array(this.program.c.memory.buffer, address, 2);
        return [numbers[0] ?? 0, numbers[1] ?? 0];
    }

    private onWholePixels([x, y, width, height]: Box): Box {
        const { scale, left, top } = this.sheet;
        const whole = (length: number): number => Math.round(length * scale) / scale;
        const side = (length: number): number => Math.max(1 / scale, whole(length));
        return [left + whole(x - left), top + whole(y - top), side(width), side(height)];
    }

    private trace(points: Address, count: number): void {
        const numbers = new Float64Array(this.program.c.memory.buffer, points, 2 * count);
        this.context.beginPath();
        for (let at = 0; at < numbers.length; at += 2) {
            this.context.lineTo(numbers[at] ?? 0, numbers[at + 1] ?? 0);
        }
    }

    /** With a width of 0 it fills the path. */
    private finish(width: number, dash = 0): void {
        if (width === 0) {
            this.context.fill();
        } else {
            this.context.lineWidth = width;
            this.context.setLineDash(dash > 0 ? [dash] : []);
            this.context.stroke();
        }
    }

    private supplyShapes(): void {
        const { program } = this;
        program.supply({
            pen_ink: (rgb, opacity) => {
                this.ink = { rgb, opacity };
                if (this.sheet.colour !== rgb) {
                    this.sheet.colour = rgb;
                    this.context.fillStyle = this.context.strokeStyle = cssColour(rgb);
                }
                this.context.globalAlpha = opacity;
            },
            pen_stroke: (points, count, width, dash) => {
                this.trace(points, count);
                this.finish(width, dash);
            },
            pen_fill: (points, count) => {
                this.trace(points, count);
                this.finish(0);
            },
            pen_circle: (centre, radius, width) => {
                this.context.beginPath();
                this.context.arc(...this.pointAt(centre), radius, 0, 2 * Math.PI);
                this.finish(width);
            },
            pen_box: (area, corner) => {
                this.context.beginPath();
                this.context.roundRect(...boxAt(program, area), corner);
                this.finish(0);
            },
            pen_block: (area) => this.context.fillRect(...this.onWholePixels(boxAt(program, area))),
            pen_clip: (area) => {
                this.context.save();
                this.context.beginPath();
                this.context.rect(...this.onWholePixels(boxAt(program, area)));
                this.context.clip();
            },
            pen_unclip: () => {
                this.context.restore();
                this.sheet.colour = this.sheet.font = undefined;
            },
        });
    }

    /** Measuring is slow, and most of the words are the same from one frame to the next. */
    private widthOf(font: string, text: string): number {
        let width = this.widths.get(font + text);
        if (width === undefined) {
            if (this.widths.size === WIDTHS_KEPT) {
                this.widths.clear();
            }
            this.ruler.font = font;
            width = this.ruler.measureText(text).width;
            this.widths.set(font + text, width);
        }
        return width;
    }

    private supplyText(): void {
        const { program } = this;
        const fontOf = (size: number, bold: number): string =>
            `${bold ? "bold " : ""}${size}px ${FONTS}`;
        program.supply({
            pen_write: (at, size, bold, text) => {
                const font = fontOf(size, bold);
                if (this.sheet.font !== font) {
                    this.sheet.font = this.context.font = font;
                }
                this.context.fillText(program.textAt(text), ...this.pointAt(at));
            },
            pen_measure: (size, bold, text) =>
                this.widthOf(fontOf(size, bold), program.textAt(text)),
        });
    }

    private paint(image: HTMLCanvasElement, area: Box, opacity: number): void {
        Object.assign(this.context, { globalAlpha: opacity, imageSmoothingEnabled: false });
        this.context.drawImage(image, ...area);
        this.context.globalAlpha = this.ink.opacity;
    }

    private supplyPictures(): void {
        const pictures = new Pictures(this.program);
        this.program.supply({
            pen_image: (picture, corner, zoom) => {
                const image = pictures.at(picture);
                this.paint(
                    image,
                    [...this.pointAt(corner), image.width * zoom, image.height * zoom],
                    1,
                );
            },
            pen_stencil_begin: (key, width, height) => {
                const { scale } = this.sheet;
                const context = this.stencil.begin(key, width, height, scale);
                if (context) {
                    this.underStencil = this.sheet;
                    this.sheet = { context, scale, left: 0, top: 0 };
                }
                return context !== undefined;
            },
            pen_stencil_end: () => (this.sheet = this.underStencil ?? this.sheet),
            pen_stencil_paint: (corner) => {
                const image = this.stencil.inked(cssColour(this.ink.rgb));
                const { scale } = this.sheet;
                const area: Box = [
                    ...this.pointAt(corner),
                    image.width / scale,
                    image.height / scale,
                ];
                this.paint(image, this.onWholePixels(area), this.ink.opacity);
            },
        });
    }
}

/* The pen's stencil: a costly drawing, kept in the colour that it was last painted in. */
import { contextOf } from "../../../engine/web/dom";

export class Stencil {
    private readonly context = contextOf(document.createElement("canvas"));
    private holds = "";
    private colour = "";

    /** Where to draw, or undefined if the drawing is there already. */
    begin(
        key: number,
        width: number,
        height: number,
        scale: number,
    ): CanvasRenderingContext2D | undefined {
        const wanted = `${key} ${scale}`;
        if (this.holds === wanted) {
            return undefined;
        }
        this.holds = wanted;
        this.colour = "";
        this.context.canvas.width = Math.ceil(width * scale);
        this.context.canvas.height = Math.ceil(height * scale);
        this.context.scale(scale, scale);
        return this.context;
    }

    inked(colour: string): HTMLCanvasElement {
        const { context } = this;
        if (this.colour !== colour) {
            this.colour = colour;
            context.resetTransform();
            context.globalCompositeOperation = "source-in";
            context.globalAlpha = 1;
            context.fillStyle = colour;
            context.fillRect(0, 0, context.canvas.width, context.canvas.height);
        }
        return context.canvas;
    }
}

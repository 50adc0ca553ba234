/* The panel's three parts, each on a canvas that the style sheet places, and dragging in the arena. */
import { contextOf, element } from "../../../engine/web/dom";
import type { GameProgram } from "../exports";
import { type Box, boxAt, Pen, type Point } from "./pen";

/** In the order of PART_ARENA and the rest. */
const PARTS = ["arena", "verdicts", "cards"];
const ARENA = 0;

/** Below this scale the verdicts are too small to read inside the arena. */
const NARROW_SCALE = 0.7;

/** A phone's third pixel costs more than twice the time, and cannot be seen. */
const FINEST_RATIO = 2;

export class Panel {
    readonly arena = element("arena", HTMLCanvasElement);
    private readonly contexts = PARTS.map((id) => contextOf(element(id, HTMLCanvasElement)));
    private readonly pen: Pen;

    constructor(private readonly program: GameProgram) {
        this.pen = new Pen(program);
        this.arena.addEventListener("pointerdown", (event) => {
            this.arena.setPointerCapture(event.pointerId);
            program.c.panel_grab(...this.placeOf(event));
            program.c.panel_drag(...this.placeOf(event));
        });
        this.arena.addEventListener("pointermove", (event) => {
            if (this.arena.hasPointerCapture(event.pointerId)) {
                program.c.panel_drag(...this.placeOf(event));
            }
        });
    }

    draw(): void {
        const scale = this.arena.clientWidth / this.areaOf(ARENA)[2];
        this.program.c.panel_fit(scale, scale < NARROW_SCALE);
        this.contexts.forEach((context, part) => {
            const area = this.areaOf(part);
            if (this.fit(context.canvas, area)) {
                this.pen.open(context, area);
                this.program.c.panel_draw(part);
            }
        });
    }

    private areaOf(part: number): Box {
        return boxAt(this.program, this.program.c.panel_area(part));
    }

    /** False if there is nothing to draw. */
    private fit(canvas: HTMLCanvasElement, [, , across, down]: Box): boolean {
        canvas.hidden = down === 0;
        const width = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, FINEST_RATIO));
        const height = Math.round((width * down) / across);
        if (width > 0 && (canvas.width !== width || canvas.height !== height)) {
            Object.assign(canvas, { width, height });
        }
        return width > 0;
    }

    private placeOf({ clientX, clientY }: PointerEvent): Point {
        const [left, top, width] = this.areaOf(ARENA);
        const shown = this.arena.getBoundingClientRect();
        const scale = shown.width / width;
        return [left + (clientX - shown.left) / scale, top + (clientY - shown.top) / scale];
    }
}

/* Plays each tick's samples exactly where the last tick's end. A worklet would do the same, but a
 * page that is opened from a disk may not load one. */
import type { Program } from "./program";

const SAMPLE_RATE = 48_000; // as in sample_budget.h
const FULL_SCALE = 32_768;

/* In samples. Some devices take sound in large gulps, so the head start grows whenever it is lost. */
const FIRST_HEAD_START = 480;
const HEAD_START_STEP = 800;
const LONGEST_HEAD_START = 9_600;

export class Sound {
    private context: AudioContext | undefined;
    private headStart = FIRST_HEAD_START;

    /** Where the queued samples end on the context's clock; undefined after a rest. */
    private end: number | undefined;

    constructor(private readonly program: Program) {
        // A browser allows sound only from within one of these.
        for (const type of ["keydown", "pointerdown", "pointerup"]) {
            addEventListener(type, this.wake.bind(this), { capture: true });
        }
    }

    wake(): void {
        if (this.context?.state !== "running") {
            this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
            void this.context.resume();
        }
    }

    /** The game has stopped for a while, so the queue will run dry through no fault of the device. */
    rest(): void {
        this.end = undefined;
    }

    playTick(musicVolume: number, effectsVolume: number): void {
        if (this.context?.state !== "running") {
            this.rest();
            return;
        }
        const now = Math.round(this.context.currentTime * SAMPLE_RATE);
        if (this.end !== undefined && this.end < now) {
            this.headStart = Math.min(this.headStart + HEAD_START_STEP, LONGEST_HEAD_START);
            this.rest();
        }
        const start = this.end ?? now + this.headStart;
        const queued = Math.max(0, start - now - this.headStart);
        const count = this.program.c.web_make_sound(queued, musicVolume, effectsVolume);
        if (count > 0) {
            this.queue(this.context, start, count);
        }
        this.end = start + count;
    }

    private queue(context: AudioContext, start: number, count: number): void {
        const { c } = this.program;
        const samples = new Int16Array(c.memory.buffer, c.web_samples(), count);
        const buffer = new AudioBuffer({ length: count, sampleRate: SAMPLE_RATE });
        buffer.copyToChannel(
            Float32Array.from(samples, (sample) => sample / FULL_SCALE),
            0,
        );
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(start / SAMPLE_RATE);
    }
}

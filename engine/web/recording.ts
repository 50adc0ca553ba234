/* Holds the newest run, and writes it as the desktop's replay (docs/replays.md). */
import type { Program } from "./program";

const BYTES_TO_A_LINE = 75; // 100 letters of base64

interface Span {
    ticks: number;
    down: number;
}

interface PackedBlock {
    ticks: number;
    trail: number;
    packed: Uint8Array;
}

async function pack(changes: BlobPart[], trail: number): Promise<PackedBlock> {
    const ticks = changes.length;
    const stream = new Blob(changes).stream().pipeThrough(new CompressionStream("deflate"));
    return { ticks, trail, packed: new Uint8Array(await new Response(stream).arrayBuffer()) };
}

function base64Lines(bytes: Uint8Array): string {
    let lines = "";
    for (let at = 0; at < bytes.length; at += BYTES_TO_A_LINE) {
        lines += `${btoa(String.fromCharCode(...bytes.subarray(at, at + BYTES_TO_A_LINE)))}\n`;
    }
    return lines;
}

export class Recording {
    private spans: Span[] = [];
    private blocks: Promise<PackedBlock>[] = [];

    /** Of each tick since the last block. */
    private changes: BlobPart[] = [];
    private trail = 0;

    constructor(
        private readonly program: Program,
        private readonly mod: string,
    ) {
        program.supply({
            page_begin_recording: () => {
                Object.assign(this, { spans: [], blocks: [], changes: [] });
            },
            page_begin_block: () => {
                this.blocks = this.blocksSoFar();
                this.changes = [];
            },
            page_record_tick: (down, changes, size, trail) => {
                this.addButtons(down);
                this.changes.push(program.bytesAt(changes, size).slice());
                this.trail = trail;
            },
        });
    }

    get isEmpty(): boolean {
        return this.spans.length === 0;
    }

    /** The replay's text, in pieces, up to this moment. Play may go on meanwhile. */
    async spell(): Promise<string[]> {
        const { program } = this;
        const buttons = program.askText((c) => {
            c.web_spell_head(program.lend(this.mod), Date.now() / 1000);
            for (const { ticks, down } of this.spans) {
                c.web_spell_span(ticks, down);
            }
        });
        const blocks = (await Promise.all(this.blocksSoFar())).map(({ ticks, trail, packed }) => {
            const head = program.askText((c) => {
                c.web_spell_block_head(ticks, trail, program.lend(packed), packed.length);
            });
            return head + base64Lines(packed);
        });
        return [buttons, ...blocks];
    }

    private blocksSoFar(): Promise<PackedBlock>[] {
        return this.changes.length > 0 ? [...this.blocks, pack(this.changes, this.trail)] : [];
    }

    private addButtons(down: number): void {
        const last = this.spans.at(-1);
        if (last?.down === down) {
            last.ticks++;
        } else {
            this.spans.push({ ticks: 1, down });
        }
    }
}

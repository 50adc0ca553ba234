/* One running copy of the game's C code. */
import type { Content } from "./content";

/** A place in the program's memory. */
export type Address = number;

/** C's bool, as it comes back. */
export type Truth = 0 | 1;

/** exports.h describes these. */
export interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): Address;
    free(bytes: Address): void;
    web_insert_game(): void;
    web_set_assets(image: Address, size: number): void;
    web_put_name(): void;
    web_button_count(): number;
    web_put_button(bit: number): void;
    web_begin_setup(random: number): void;
    web_give_setup(name: Address, word: Address): Truth;
    web_check_setup(): Truth;
    web_power_on(): void;
    web_tick(down: number): void;
    web_is_playing(): Truth;
    web_is_fighting(): Truth;
    web_put_chosen_trial(): void;
    web_add_score(line: Address): Truth;
    web_spell_scores(): void;
    web_spell_unentered_score(): void;
    web_spell_head(mod: Address, secondsSince1970: number): void;
    web_spell_span(ticks: number, down: number): void;
    web_spell_block_head(ticks: number, trail: number, packed: Address, size: number): void;
    web_draw(noSpriteLimit: boolean): Address;
    web_make_sound(queued: number, musicVolume: number, effectsVolume: number): number;
    web_samples(): Address;
    web_start_pacing(refreshRate: number, now: number): void;
    web_ticks_due(now: number): number;
}

type Service = (...numbers: number[]) => unknown;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export class Program<Own extends Exports = Exports> {
    private answer: string[] = [];
    private lent: Address[] = [];

    private constructor(
        readonly c: Own,
        private readonly services: Record<string, Service>,
    ) {}

    /** The game is inserted, with its assets, and not yet powered on. */
    static async start<Own extends Exports>(content: Content): Promise<Program<Own>> {
        // A service needs the program's memory, so it can only be supplied once there is one.
        const services: Record<string, Service> = {};
        const imports: Record<string, Record<string, Service>> = {};
        for (const { module, name } of WebAssembly.Module.imports(content.code)) {
            (imports[module] ??= {})[name] = (...numbers): unknown => {
                const service = services[name];
                if (!service) {
                    throw new Error(`the page does not supply ${name}`);
                }
                return service(...numbers);
            };
        }
        const { exports } = await WebAssembly.instantiate(content.code, imports);
        const program = new Program(exports as unknown as Own, services);
        program.supply({ page_put: (text) => program.answer.push(program.textAt(text)) });
        program.c._initialize();
        program.c.web_insert_game();
        program.c.web_set_assets(program.copyIn(content.assets), content.assets.length);
        return program;
    }

    /** Gives the C code functions that it has only declared, such as those of page.h. */
    supply(services: Record<string, Service>): void {
        Object.assign(this.services, services);
    }

    /** Valid until the next call of the C code, which may move its memory. */
    bytesAt(address: Address, size?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.c.memory.buffer, address, size);
    }

    textAt(address: Address): string {
        const bytes = this.bytesAt(address);
        return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    /** For the arguments of a call inside `ask`, which frees them. */
    lend(value: string | Uint8Array): Address {
        const address = this.copyIn(
            typeof value === "string" ? encoder.encode(`${value}\0`) : value,
        );
        this.lent.push(address);
        return address;
    }

    /** The pieces of text that the C code puts during `call`. */
    ask(call: (c: Own) => unknown): string[] {
        const outer = { answer: this.answer, lent: this.lent };
        const answer: string[] = [];
        Object.assign(this, { answer, lent: [] });
        call(this.c);
        for (const address of this.lent) {
            this.c.free(address);
        }
        Object.assign(this, outer);
        return answer;
    }

    askText(call: (c: Own) => unknown): string {
        return this.ask(call).join("");
    }

    /** Why the C code refused, or undefined if it did not. */
    refusal(call: (c: Own) => Truth | boolean): string | undefined {
        const outcome = { accepted: false };
        const reason = this.askText((c) => (outcome.accepted = Boolean(call(c))));
        return outcome.accepted ? undefined : reason;
    }

    get name(): string {
        return this.askText((c) => c.web_put_name());
    }

    private copyIn(bytes: Uint8Array): Address {
        const address = this.c.malloc(bytes.length);
        this.bytesAt(address).set(bytes);
        return address;
    }
}

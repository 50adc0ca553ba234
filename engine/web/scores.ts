/* Keeps the high scores, a line each. Ranking them is the C code's work. */
import type { Program } from "./program";
import { type Store, wordsOf } from "./store";

/** Call it before power-on. `suffix` keeps a mod's scores apart. */
export function keepScores(program: Program, store: Store, suffix: string): void {
    const signed = `scores${suffix}`;
    const unsigned = `unsigned-score${suffix}`;

    /** Returns the lines that are no scores, which may be a later version's. */
    function load(name: string): string[] {
        return wordsOf(store.read(name)).filter(
            (line) => program.refusal((c) => c.web_add_score(program.lend(line))) !== undefined,
        );
    }

    function save(): void {
        const unread = load(signed);
        const lines = program.askText((c) => c.web_spell_scores()).split("\n");
        store.write(signed, [...lines.filter(Boolean), ...unread]);
    }

    // A hidden page may be closed without another word, so what that would cost is put by. Other
    // tabs put theirs in the same list.
    let putBy = "";
    function putByUnsigned(isLeaving: boolean): void {
        const line = isLeaving ? program.askText((c) => c.web_spell_unentered_score()) : "";
        if (line !== putBy) {
            const others = wordsOf(store.read(unsigned)).filter((each) => each !== putBy);
            store.write(unsigned, [...others, line].filter(Boolean));
            putBy = line;
        }
    }

    load(signed);
    if (wordsOf(store.read(unsigned)).length > 0) {
        load(unsigned);
        save();
        store.write(unsigned, []);
    }
    program.supply({ page_keep_scores: save });
    document.addEventListener("visibilitychange", () => putByUnsigned(document.hidden));
    addEventListener("pagehide", () => putByUnsigned(true));
}

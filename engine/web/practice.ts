/* Keeps the tries, clears and best score of each trial (engine/host/trials.h). */
import type { Program } from "./program";
import { entriesOf, type Store } from "./store";

interface TrialRecord {
    tries: number;
    clears: number;
    best: number;
}

function recordFrom(stored: unknown): TrialRecord {
    const figures = entriesOf(stored);
    const figure = (name: string): number => Number(figures.get(name)) || 0;
    return { tries: figure("tries"), clears: figure("clears"), best: figure("best") };
}

export class Practice {
    private readonly name: string;

    constructor(
        private readonly program: Program,
        private readonly store: Store,
        suffix: string,
    ) {
        this.name = `practice${suffix}`;
        program.supply({
            page_keep_trial: (key, tries, clears, best) => {
                this.add(program.textAt(key), { tries, clears, best });
            },
        });
    }

    /** The record of the trial that the player is pointing at; otherwise empty. */
    caption(): string {
        const key = this.program.askText((c) => c.web_put_chosen_trial());
        if (key === "") {
            return "";
        }
        const { tries, clears, best } = recordFrom(entriesOf(this.store.read(this.name)).get(key));
        return `Tries ${tries} · Clears ${clears} · Best ${best}`;
    }

    private add(key: string, gain: TrialRecord): void {
        const records = entriesOf(this.store.read(this.name));
        const { tries, clears, best } = recordFrom(records.get(key));
        records.set(key, {
            tries: tries + gain.tries,
            clears: clears + gain.clears,
            best: Math.max(best, gain.best),
        });
        this.store.write(this.name, Object.fromEntries(records));
    }
}

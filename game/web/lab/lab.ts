/* The Aim Lab in the page. The C code holds the set-up; the form and the address follow it. */
import { download, notify, onClick } from "../../../engine/web/dom";
import { type Settings, spellAddress } from "../address";
import type { GameProgram } from "../exports";
import { Form } from "./form";
import { Panel } from "./panel";
import { changeSetup, readSetup } from "./setup";
import { Tour } from "./tour";

/** Browsers limit how often the address may change, so it waits for a drag to come to rest. */
const SETTLING_TICKS = 20;

export class Lab {
    private readonly panel: Panel;
    private readonly form: Form;
    private readonly tour = new Tour(this.setUp.bind(this));
    private link = "";
    private unchangedTicks = 0;

    constructor(
        private readonly program: GameProgram,
        private readonly takeButtons: () => number,
    ) {
        const { c } = program;
        c.panel_open();
        this.panel = new Panel(program);
        this.form = new Form(program);
        onClick("lab-step", c.panel_step.bind(c));
        onClick("lab-reset", c.panel_reset_counts.bind(c));
        onClick("lab-csv", () => {
            download("aim-lab.csv", program.ask(c.panel_spell_csv.bind(c)));
        });
        onClick("lab-copy", () => void this.copyLink());
    }

    /** With no settings it is as it was left. If they are refused, it returns why. */
    open(settings: Settings, withTour: boolean): string | undefined {
        this.panel.arena.focus({ preventScroll: true });
        this.unchangedTicks = 0;
        if (withTour) {
            this.tour.begin();
        } else if (settings.length > 0) {
            this.tour.close();
            return this.setUp(settings);
        }
        return undefined;
    }

    refresh(ticks: number): void {
        for (let tick = 0; tick < ticks; tick++) {
            this.program.c.panel_tick(this.takeButtons());
        }
        if (ticks > 0) {
            this.followSetup(ticks);
            this.panel.draw();
        }
    }

    private setUp(settings: Settings): string | undefined {
        this.program.c.panel_open();
        return changeSetup(this.program, settings);
    }

    private followSetup(ticks: number): void {
        const settings = readSetup(this.program);
        const link = spellAddress({ view: "lab", settings });
        if (link !== this.link) {
            this.link = link;
            this.unchangedTicks = 0;
            this.form.show(settings);
        } else if (this.unchangedTicks < SETTLING_TICKS) {
            this.unchangedTicks += ticks;
            if (this.unchangedTicks >= SETTLING_TICKS) {
                history.replaceState(null, "", link);
            }
        }
    }

    private async copyLink(): Promise<void> {
        history.replaceState(null, "", this.link);
        try {
            await navigator.clipboard.writeText(location.href);
            notify("The link to this comparison is copied.");
        } catch {
            notify("This browser keeps its clipboard to itself. Copy the page's address instead.");
        }
    }
}

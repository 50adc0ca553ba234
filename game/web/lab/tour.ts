/* The guided tour. Its steps are in page.html: each is some words and a set-up, spelt as a link. */
import { element, onClick } from "../../../engine/web/dom";
import { readAddress, type Settings } from "../address";

export class Tour {
    private readonly panel = element("tour", HTMLElement);
    private readonly steps = [...this.panel.querySelectorAll("li")];
    private readonly back = element("tour-back", HTMLButtonElement);
    private readonly next = element("tour-next", HTMLButtonElement);
    private index = 0;

    constructor(private readonly setUp: (settings: Settings) => void) {
        onClick("tour-begin", this.begin.bind(this));
        onClick("tour-back", () => this.show(this.index - 1));
        onClick("tour-next", () => this.show(this.index + 1));
        onClick("tour-close", this.close.bind(this));
    }

    begin(): void {
        this.show(0);
        this.next.focus();
    }

    close(): void {
        this.panel.hidden = true;
    }

    private show(index: number): void {
        const step = this.steps[index];
        this.panel.hidden = !step;
        if (step) {
            this.index = index;
            for (const each of this.steps) {
                each.hidden = each !== step;
            }
            element("tour-place", HTMLElement).textContent = `${index + 1} of ${this.steps.length}`;
            this.back.disabled = index === 0;
            this.next.textContent = index === this.steps.length - 1 ? "Finish" : "Next";
            this.setUp(readAddress(step.dataset.link ?? "").settings);
        }
    }
}

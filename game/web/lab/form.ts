/* The lab's controls. Each field has the name of the setting that it shows and changes. */
import { element } from "../../../engine/web/dom";
import type { Settings } from "../address";
import type { GameProgram } from "../exports";
import { changeSetup, choicesOf } from "./setup";

type Field = HTMLInputElement | HTMLSelectElement;

function wordOf(field: Field): string {
    if (field instanceof HTMLSelectElement) {
        return field.value;
    }
    return field.checked ? "yes" : "no";
}

/** No method can be in two places, and only one that is firing has a heat map. */
function offerChoices(list: HTMLSelectElement, words: Map<string, string>): void {
    const methods = [...words].flatMap(([name, word]) => (name.startsWith("method") ? word : []));
    for (const option of list.options) {
        if (list.name === "heat" && option.value !== "none") {
            option.text = words.get(`method${option.value}`) ?? "";
            option.hidden = option.disabled = option.text === "none";
        } else if (list.name.startsWith("method") && option.value !== "none") {
            option.disabled = !option.selected && methods.includes(option.value);
        }
    }
}

export class Form {
    private readonly fields: Field[];

    constructor(program: GameProgram) {
        const form = element("lab-form", HTMLFormElement);
        this.fields = [...form.querySelectorAll<Field>("input, select")];
        for (const field of this.fields) {
            if (field instanceof HTMLSelectElement) {
                field.append(
                    ...choicesOf(program, field.name).map((word) => new Option(word, word)),
                );
            }
            field.addEventListener("change", () =>
                changeSetup(program, [[field.name, wordOf(field)]]),
            );
        }
    }

    show(settings: Settings): void {
        const words = new Map(settings);
        for (const field of this.fields) {
            const word = words.get(field.name);
            field.closest("label")?.toggleAttribute("hidden", word === undefined);
            if (field instanceof HTMLSelectElement) {
                field.value = word ?? "";
                offerChoices(field, words);
            } else {
                field.checked = word === "yes";
            }
        }
    }
}

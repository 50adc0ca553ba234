/* The lab's set-up, as setup.c names and checks it. */
import type { Settings } from "../address";
import type { GameProgram } from "../exports";

export function readSetup(program: GameProgram): Settings {
    const words = program.ask((c) => c.setup_put_all());
    return words.flatMap((name, at): Settings =>
        at % 2 === 0 ? [[name, words[at + 1] ?? ""]] : [],
    );
}

/** Changes all of these settings; or none, and returns why. */
export function changeSetup(program: GameProgram, settings: Settings): string | undefined {
    program.c.setup_begin();
    return program.refusal(
        (c) =>
            settings.every(([name, word]) =>
                c.setup_give(program.lend(name), program.lend(word)),
            ) && c.setup_apply(),
    );
}

export function choicesOf(program: GameProgram, name: string): string[] {
    return program.ask((c) => c.setup_put_choices(program.lend(name)));
}

/* The page: the game and the Aim Lab. Each has its own copy of the program, so a run waits where it
 * is while the lab is open. */
import { runClock } from "../../engine/web/clock";
import { loadContent } from "../../engine/web/content";
import { element, notify } from "../../engine/web/dom";
import type { Steering } from "../../engine/web/input/touch";
import { Player } from "../../engine/web/player";
import { Program } from "../../engine/web/program";
import icon from "../../packaging/thetawing.png";
import { readAddress } from "./address";
import type { GameExports } from "./exports";
import { Lab } from "./lab/lab";

function steeringOf(c: GameExports): Steering {
    return {
        isPossible: () => c.steering_is_possible() === 1,
        takeHold: c.steering_take_hold.bind(c),
        drag: c.steering_drag.bind(c),
        buttons: c.steering_buttons.bind(c),
    };
}

function showView(view: "play" | "lab"): void {
    document.body.dataset.view = view;
    for (const name of ["play", "lab"]) {
        element(`${name}-view`, HTMLElement).hidden = name !== view;
        element(`${name}-link`, HTMLElement).ariaCurrent = name === view ? "page" : null;
    }
}

function follow(hash: string, player: Player, lab: Lab): void {
    const { view, settings } = readAddress(hash);
    let refusal;
    if (view === "lab" || view === "tour") {
        showView("lab");
        player.interrupt();
        refusal = lab.open(settings, view === "tour");
    } else {
        showView("play");
        player.focus();
        if (view !== "play") {
            refusal = `it should begin with #play, #lab or #tour, not #${view.slice(0, 40)}`;
        } else if (settings.length > 0) {
            refusal = player.start(settings);
        }
    }
    if (refusal !== undefined) {
        notify(`This link is not right, so you have the usual set-up: ${refusal}.`);
    }
}

async function main(): Promise<void> {
    element("icon", HTMLLinkElement).href = icon;
    const content = await loadContent();
    if (content.mod !== "") {
        element("mod", HTMLElement).textContent = content.mod;
        document.title = `${content.mod}, a mod of ${document.title}`;
    }
    const game = await Program.start<GameExports>(content);
    const player = new Player(game, content, steeringOf(game.c));
    const lab = new Lab(await Program.start<GameExports>(content), () => player.takeButtons());
    player.start([]);
    follow(location.hash, player, lab);
    addEventListener("hashchange", () => follow(location.hash, player, lab));

    runClock(game, (ticks) => {
        if (document.body.dataset.view === "lab") {
            lab.refresh(ticks);
            return;
        }
        player.refresh(ticks);
        if (game.c.game_leave_lab()) {
            location.hash = "#lab";
        }
    });
}

main().catch((error: unknown) => {
    notify(`The game could not start in this browser: ${String(error)}`);
    reportError(error);
});

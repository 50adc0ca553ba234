/* Replays in the page, read here as docs/replays.md describes them. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SOURCE_DIR } from "./browser.js";

const NAMES =
    "up down left right fire bomb slow pause lab storm aim quit trigger-a trigger-b retry";
export const BUTTON = Object.fromEntries(NAMES.split(" ").map((name, bit) => [name, 1 << bit]));

/** `link` powers the page on as the replay does, and `ticks` has the buttons of each. */
export function winningReplay(difficulty) {
    const path = join(SOURCE_DIR, "tests/replays", `${difficulty}.twr`);
    const [, ...lines] = readFileSync(path, "utf8")
        .split("\n")
        .filter((line) => /^\w/.test(line));
    const replay = { path, link: "#play", ticks: [] };
    for (const [first, ...words] of lines.map((line) => line.split(" "))) {
        if (/^\d/.test(first)) {
            const down = words.reduce((mask, name) => mask | (BUTTON[name] ?? 0), 0);
            replay.ticks.push(...Array(Number(first)).fill(down));
        } else {
            replay.link += `&${first}=${words[0]}`;
        }
    }
    return replay;
}

/** Powers on as the replay does and plays so many of its ticks, unseen. Returns the state hash. */
export async function playReplay(tab, { link, ticks }, count = ticks.length) {
    await tab.follow(link);
    return tab.page.evaluate(
        (all) => {
            JSON.parse(all).forEach((down) => window.rig.game.web_tick(down));
            return (window.rig.game.web_state_hash() >>> 0).toString(16).padStart(8, "0");
        },
        JSON.stringify(ticks.slice(0, count)),
    );
}

/** The figures of a line such as "tick 9 score 20 hash 0badf00d". */
export function figuresOf(line) {
    return Object.fromEntries(
        [...line.matchAll(/(\w+) (\w+)/g)].map(([, name, word]) => [name, word]),
    );
}

/* The page is the desktop's game, and what it hands out works there. */
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD_DIR, desktop, open, PAGE, scratch } from "./browser.js";
import { figuresOf, playReplay, winningReplay } from "./replays.js";

/** The desktop plays its buttons to the result that it states, and shows the picture it stores. */
function checkRecording(path, ...options) {
    const text = readFileSync(path, "utf8");
    const stated = figuresOf(text.match(/^result (.*)/m)[1]);
    const played = figuresOf(
        desktop("replay", path, "--headless", "--record", "again.twr", ...options),
    );
    assert.deepEqual(played, { tick: stated.ticks, score: stated.score, hash: stated.hash });
    const trails = (replay) => replay.match(/^chips \d+ trail \w+/gm);
    assert.deepEqual(trails(text), trails(readFileSync(join(scratch, "again.twr"), "utf8")));
    return stated;
}

async function checkPicture(tab, ...replay) {
    desktop("replay", ...replay, "--screenshot", "desktop.png");
    const differences = await tab.page.evaluate(
        async (png) => {
            const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
            await image.decode();
            const [ours, theirs] = [document.getElementById("screen"), image].map((source) => {
                const context = new OffscreenCanvas(256, 192).getContext("2d");
                context.imageSmoothingEnabled = false;
                context.drawImage(source, 0, 0, 256, 192);
                return context.getImageData(0, 0, 256, 192).data;
            });
            return ours.filter((byte, index) => byte !== theirs[index]).length;
        },
        readFileSync(join(scratch, "desktop.png"), "base64"),
    );
    assert.equal(differences, 0);
}

test("the page is at most a megabyte", () => {
    assert.ok(statSync(PAGE).size <= 1_000_000, `${statSync(PAGE).size} bytes`);
});

test("the winning replays end in the desktop's state", async (t) => {
    for (const difficulty of ["easy", "normal", "hard"]) {
        const tab = await open(t);
        const replay = winningReplay(difficulty);
        const expected = figuresOf(desktop("replay", replay.path, "--headless"));
        assert.equal(await playReplay(tab, replay), expected.hash, difficulty);
    }
});

test("a run of real keys downloads, and plays on the desktop to the same score", async (t) => {
    const tab = await open(t);
    assert.ok(await tab.page.getByRole("button", { name: "the last run" }).isDisabled());
    await tab.hold("Space", 2);
    await tab.page.keyboard.down("z");
    for (let sweep = 0; sweep < 12; sweep++) {
        await tab.hold(sweep % 2 ? "ArrowLeft" : "ArrowRight", 160);
    }
    const path = await tab.download("the last run");
    const { score, ticks } = checkRecording(path);
    assert.ok(score > 0 && ticks > 1800, `${score} points in ${ticks} ticks`);
    await checkPicture(tab, path);
});

test("the cartridge downloads", async (t) => {
    const tab = await open(t);
    const rom = readFileSync(await tab.download("cartridge"));
    assert.ok(rom.equals(readFileSync(join(BUILD_DIR, "thetawing.rom"))));
});

test("a mod's page plays the mod, and its recordings play without it", async (t) => {
    const mod = "<b>reef & co";
    desktop("mod", "new", mod);
    desktop("web", "--mod", mod, "-o", "reef.html");
    desktop("rom", "--mod", mod, "-o", "reef.rom");
    const tab = await open(t, "#play&start=run", { file: join(scratch, "reef.html") });
    assert.equal(await tab.textOf("#mod"), "_b_reef___co");
    await tab.hold("Space", 900);
    const path = await tab.download("the last run");
    checkRecording(path, "--mod", mod);
    await checkPicture(tab, path);
    const rom = readFileSync(await tab.download("cartridge"));
    assert.ok(rom.equals(readFileSync(join(scratch, "reef.rom"))));
});

test("the web command refuses what is no page, and spares its own source", () => {
    writeFileSync(join(scratch, "notes.html"), "<html>mine</html>");
    assert.throws(
        () => desktop("web", "--page", "notes.html", "-o", "x.html"),
        /notes.html: this is not a page/,
    );
    assert.throws(() => desktop("web", "-o", PAGE), /this command reads that file/);
    assert.throws(() => desktop("web"), { status: 2 });
});

test("a link starts at a boss, and a wrong one says why", async (t) => {
    const tab = await open(t);
    writeFileSync(
        join(scratch, "boss.twr"),
        "thetawing replay 1\nstart run\nstage 4\nphase 2\nseed 7\n200 none\n",
    );
    await tab.follow("#play&Stage=4&phase=2&seed=7");
    await tab.run(200);
    await checkPicture(tab, "boss.twr");
    for (const [link, reason] of [
        ["#play&stage=6", /there is no stage 6/],
        ["#play&phase=99", /there is no phase 99/],
        ["#play&difficulty=lunatic", /difficulty cannot be 'lunatic'; it takes normal, easy, hard/],
        ["#pley", /not #pley/],
    ]) {
        await tab.follow(link);
        assert.match(await tab.textOf("#notice-text"), reason);
    }
});

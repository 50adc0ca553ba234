/* What outlasts a reload, and what happens when the browser will keep nothing. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, open } from "./browser.js";
import { BUTTON, figuresOf, playReplay, winningReplay } from "./replays.js";

/** The game's own tables, as a new run's recording lists them. */
async function highScores(tab) {
    await tab.follow("#play&start=run");
    await tab.run(2);
    const text = readFileSync(await tab.download("the last run"), "utf8");
    return text.match(/(?<=^high-score +)\d.*/gm).map((line) => line.replace(/ +/g, " "));
}

function storedResult(path) {
    return figuresOf(readFileSync(path, "utf8").match(/^result (.*)/m)[1]);
}

test("a signed score survives a reload", async (t) => {
    const tab = await open(t);
    await playReplay(tab, winningReplay("easy"));
    for (let key = 0; key < "AAA".length + 1; key++) {
        await tab.run(40);
        await tab.hold("Space", 2);
    }
    await tab.run(1);
    const { score } = storedResult(await tab.download("the last run"));
    await tab.visit("");
    const ours = (await highScores(tab)).filter((line) => line.startsWith(`${score} `));
    assert.match(ours.join(), /^\d+ AAA cleared easy \w+$/);
});

test("so does one that was earned in mid-run, once; and practice is counted", async (t) => {
    const tab = await open(t);
    const replay = winningReplay("normal");
    const { score } = figuresOf(desktop("replay", replay.path, "--headless", "--until", "14000"));
    await playReplay(tab, replay, 14000);
    await tab.setHidden(true);
    await tab.setHidden(false);
    await tab.visit("");
    await tab.visit("");
    assert.equal((await highScores(tab)).filter((line) => line.startsWith(`${score} `)).length, 1);

    await tab.visit("");
    for (const key of ["ArrowDown", "ArrowDown", "Space", "ArrowDown"]) {
        await tab.run(30);
        await tab.hold(key, 2);
    }
    assert.match(await tab.textOf("#caption"), /^Tries 1 · Clears [01] · Best [1-9]\d+$/);
});

test("options and keys survive a reload, and can be set by keyboard", async (t) => {
    const tab = await open(t);
    const { page } = tab;
    await page.getByRole("button", { name: "Options" }).press("Enter");
    assert.deepEqual(await tab.run(5), []);
    await page.getByLabel("Music").press("ArrowLeft");
    await page.getByLabel("Four sprites").press("Space");
    await page.getByLabel("Left, key 2").press("Space");
    await page.keyboard.press("a");
    await page.getByLabel("Bomb, key 1").press("Enter");
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");

    await tab.visit("#play&row=40");
    assert.equal(await page.getByLabel("Music").inputValue(), "9");
    assert.equal(await page.getByLabel("Four sprites").isChecked(), false);
    assert.equal(await tab.textOf("[data-keys=bomb]"), "SpaceM");
    for (const [key, name] of [
        ["a", "left"],
        ["Space", "bomb"],
        ["x", "fire"],
    ]) {
        assert.deepEqual(await tab.hold(key, 1), [BUTTON[name]], key);
    }
    await page.getByRole("button", { name: "Options" }).click();
    await page.getByRole("button", { name: "Restore the keys" }).click();
    await tab.visit("");
    assert.equal(await tab.textOf("[data-keys=bomb]"), "XM");
});

test("what format 1 stored still opens, and what is damaged is kept", async (t) => {
    const tab = await open(t);
    await tab.page.evaluate(() => {
        localStorage["thetawing/1/scores"] = '[" 654320 ABC 3       hard   delta","9 too short"]';
        localStorage["thetawing/1/unsigned-score"] = '["  77770 --- 2       easy   sigma"]';
        localStorage["thetawing/1/options"] = '{"effects":3,"keys":{"fire":["J","",""]}}';
        localStorage["thetawing/1/practice"] = '{"cut sho';
    });
    await tab.visit("");
    assert.equal(await tab.page.getByLabel("Effects").inputValue(), "3");
    assert.equal(await tab.textOf("[data-keys=fire]"), "J");
    const scores = await highScores(tab);
    assert.ok(
        scores.includes("654320 ABC 3 hard delta") && scores.includes("77770 --- 2 easy sigma"),
    );

    await tab.follow("#play&phase=1");
    await tab.run(300);
    assert.match(await tab.textOf("#notice-text"), /"practice" is damaged/);
    const stored = await tab.page.evaluate(() => ({ ...localStorage }));
    assert.match(stored["thetawing/1/scores"], /9 too short/);
    assert.match(stored["thetawing/1/practice.damaged"], /cut sho/);
});

test("with storage blocked it plays on and says so", async (t) => {
    const prepare = () =>
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("Access is denied", "SecurityError");
            },
        });
    const tab = await open(t, "#play&phase=1", { prepare });
    assert.equal((await tab.hold("Space", 300)).length, 300);
    assert.match(await tab.page.getByRole("alert").innerText(), /storage is blocked/);
});

test("with storage full it plays on and says so", async (t) => {
    const tab = await open(t);
    await tab.page.evaluate(() => {
        for (let size = 1 << 23; size >= 1; size >>= 1) {
            try {
                localStorage[size] = "x".repeat(size);
            } catch {
                // a smaller piece may still fit
            }
        }
    });
    await tab.follow("#play&phase=1");
    assert.equal((await tab.hold("Space", 300)).length, 300);
    assert.match(await tab.page.getByRole("alert").innerText(), /storage is full/);
});

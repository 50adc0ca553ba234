/* Pace, picture, sound, keys and pads. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./browser.js";
import { BUTTON } from "./replays.js";

const FIGHT = "#play&row=40&invincible=yes";

test("there are 60 ticks a second on any monitor, even by a clock of whole milliseconds", async (t) => {
    const tab = await open(t);
    await tab.page.evaluate(() => (window.rig.coarse = true));
    for (const rate of [59.94, 30, 50, 75, 90, 120, 144, 240, 60]) {
        await tab.run(100, rate);
        const ticks = (await tab.run(Math.round(4 * rate), rate)).length;
        assert.ok(Math.abs(ticks - 240) <= 2, `${ticks} ticks in 4 s at ${rate} Hz`);
    }
});

test("it stands still while hidden, and neither races nor goes on by itself afterwards", async (t) => {
    const tab = await open(t, FIGHT);
    await tab.setHidden(true);
    assert.deepEqual(await tab.run(30), []);
    await tab.page.evaluate(() => (window.rig.now += 60_000));
    await tab.setHidden(false);
    assert.deepEqual(await tab.run(30), []);
    assert.match(await tab.textOf("#caption"), /Paused/);
    assert.equal((await tab.hold("ArrowLeft", 30)).length, 30);
    await tab.page.evaluate(() => (window.rig.now += 60_000));
    assert.equal((await tab.run(1)).length, 1);
});

test("each of the game's pixels is a whole number of the monitor's", async (t) => {
    for (const [deviceScaleFactor, expected] of [
        [1, 3],
        [1.25, 4],
    ]) {
        const tab = await open(t, "", { deviceScaleFactor });
        const { width, height } = await tab.boxOf("#screen");
        assert.equal(Math.round(width * deviceScaleFactor), 256 * expected);
        assert.equal(Math.round(height * deviceScaleFactor), 192 * expected);
    }
});

test("fullscreen enlarges the picture, and the keys still play", async (t) => {
    const tab = await open(t, "", { viewport: { width: 1024, height: 768 } });
    await tab.page.getByRole("button", { name: "Fullscreen" }).click();
    await tab.page.waitForFunction(() => document.fullscreenElement, null, { polling: 10 });
    await tab.settle();
    assert.deepEqual(await tab.hold("Space", 1), [BUTTON.fire]);
    assert.equal((await tab.boxOf("#screen")).width, 1024);
});

test("keys play, a brief tap counts, and none sticks after a lost focus", async (t) => {
    const tab = await open(t, FIGHT);
    const { keyboard } = tab.page;
    for (const [key, name] of [
        ["ArrowUp", "up"],
        ["Shift", "slow"],
        ["x", "bomb"],
        ["Tab", "aim"],
    ]) {
        await keyboard.press(key);
        assert.deepEqual(await tab.run(2), [BUTTON[name], 0], key);
    }
    await keyboard.down("z");
    await keyboard.down("ArrowLeft");
    assert.deepEqual(await tab.run(2), Array(2).fill(BUTTON.fire | BUTTON.left));
    await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.deepEqual(await tab.run(5), []);
    await keyboard.press("ArrowUp");
    assert.deepEqual(await tab.run(2), [BUTTON.up, 0]);
});

test("a letter is the key that bears it, or else the key in its place", async (t) => {
    const tab = await open(t, FIGHT);
    for (const [key, code] of [
        ["z", "KeyW"],
        ["я", "KeyZ"],
    ]) {
        await tab.page.dispatchEvent("#screen", "keydown", { key, code });
        assert.deepEqual(await tab.run(1), [BUTTON.fire]);
        await tab.page.dispatchEvent("#screen", "keyup", { key: "?", code });
        assert.deepEqual(await tab.run(1), [0]);
    }
});

test("keys never scroll the page", async (t) => {
    const tab = await open(t, FIGHT, { viewport: { width: 600, height: 500 } });
    await tab.page.evaluate(() => {
        window.unclaimed = [];
        addEventListener(
            "keydown",
            (event) => event.defaultPrevented || window.unclaimed.push(event.key),
        );
    });
    for (const key of ["ArrowDown", "Space", "PageDown", "End", "Escape"]) {
        await tab.page.keyboard.press(key);
    }
    assert.deepEqual(await tab.page.evaluate(() => [window.unclaimed, scrollY]), [["Escape"], 0]);
});

test("Tab reaches every control, and each has a name", async (t) => {
    const tab = await open(t);
    for (const link of ["#play", "#lab"]) {
        await tab.follow(link);
        await tab.run(2);
        const reachable = tab.page.locator(":is(a, button, input, select):visible:not(:disabled)");
        await tab.page.evaluate(() =>
            addEventListener("focusin", ({ target }) => (target.reached = true)),
        );
        for (let presses = (await reachable.count()) + 3; presses > 0; presses--) {
            await tab.page.keyboard.press("Tab");
        }
        const left = await reachable.evaluateAll((all) =>
            all.filter((each) => !each.reached).map((each) => each.outerHTML),
        );
        assert.deepEqual(left, []);
        const outline = await tab.page.locator("body").ariaSnapshot();
        assert.doesNotMatch(outline, /- (link|button|checkbox|combobox|application|img)(?! ")/);
    }
});

test("a gamepad plays", async (t) => {
    const prepare = () => (navigator.getGamepads = () => [null, window.pluggedPad ?? null]);
    const tab = await open(t, FIGHT, { prepare });
    for (const [axes, pressed, expected] of [
        [[0.2, -0.2], [], 0],
        [[-0.7, 0.7], [0], BUTTON.left | BUTTON.down | BUTTON.fire],
        [[1, 0.3], [5], BUTTON.right | BUTTON.slow],
        [[0, 0], [12, 1], BUTTON.up | BUTTON.bomb],
        [[], [9], BUTTON.pause],
    ]) {
        const buttons = Array.from({ length: 17 }, (_, index) => ({
            pressed: pressed.includes(index),
        }));
        await tab.page.evaluate((pad) => (window.pluggedPad = pad), { axes, buttons });
        assert.deepEqual(await tab.run(1), [expected]);
    }
});

/* A sound card whose clock is 0.3% fast, and which takes its samples in gulps. */
function listen() {
    window.heard = [];
    window.gulp = 128;
    const clock = () => Math.floor((window.rig.now * 48 * 1.003) / window.gulp) * window.gulp;
    Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => clock() / 48_000 });
    const resume = AudioContext.prototype.resume;
    AudioContext.prototype.resume = function () {
        return (window.woken = resume.call(this));
    };
    AudioBufferSourceNode.prototype.start = function (when) {
        const start = Math.round(when * 48_000);
        const loudest = Math.max(...this.buffer.getChannelData(0));
        window.heard.push({
            start,
            end: start + this.buffer.length,
            lead: start - clock(),
            loudest,
        });
    };
}

test("sound starts at the first key, and has no gaps", async (t) => {
    const tab = await open(t, "", { prepare: listen });
    const hear = async (refreshes) => {
        await tab.run(refreshes);
        return tab.page.evaluate(() => window.heard.splice(0));
    };
    const gaps = (heard) =>
        heard.filter((each, index) => index && each.start !== heard[index - 1].end);
    assert.deepEqual(await hear(30), []);
    await tab.page.keyboard.press("ArrowDown");
    await tab.page.evaluate(() => window.woken);
    const heard = await hear(1200);
    assert.equal(heard.length, 1200);
    assert.deepEqual(gaps(heard), []);
    assert.ok(heard.some(({ loudest }) => loudest > 0.05));
    assert.ok(
        heard.every(({ lead }) => lead > 0 && lead < 4800),
        "within a tenth of a second",
    );

    await tab.page.evaluate(() => (window.gulp = 8192));
    await hear(300);
    assert.deepEqual(gaps(await hear(600)), []);

    await tab.page.evaluate(() =>
        ["music", "effects"].forEach((id) => (document.getElementById(id).value = 0)),
    );
    await hear(30);
    assert.ok((await hear(60)).every(({ loudest }) => loudest < 0.001));
});

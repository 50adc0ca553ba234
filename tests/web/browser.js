/* Opens the built page from the disk in headless Chromium. Time in it passes only when a test says
 * so, so that nothing depends on how busy this computer is. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const { BUILD_DIR, SOURCE_DIR, CHROMIUM } = process.env;
export const PAGE = join(BUILD_DIR, "thetawing.html");
export const PHONE = { deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const scratch = mkdtempSync(join(tmpdir(), "web-"));

let browser;
before(async () => (browser = await chromium.launch({ executablePath: CHROMIUM })));
after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
});

/** Runs the desktop program in the scratch folder, and returns what it printed. */
export function desktop(...words) {
    return execFileSync(join(BUILD_DIR, "thetawing"), words, {
        cwd: scratch,
        encoding: "utf8",
        stdio: "pipe",
        env: { ...process.env, XDG_DATA_HOME: scratch },
    });
}

/** In the page. `rig.game` is the game's C code, and `rig.played` the buttons of each of its ticks. */
function installRig() {
    const rig = (window.rig = {
        now: 0,
        played: [],
        onRealFrame: requestAnimationFrame.bind(window),
    });
    window.requestAnimationFrame = (callback) => (rig.callback = callback);
    rig.refresh = (count, rate = 60) => {
        for (let each = 0; each < count; each++) {
            rig.now += 1000 / rate;
            rig.callback(rig.coarse ? Math.round(rig.now) : rig.now);
        }
    };
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parts) => {
        const made = await instantiate(...parts);
        if (rig.game || !made.exports?.web_tick) {
            return made;
        }
        rig.game = made.exports;
        const web_tick = (down) => {
            rig.played.push(down);
            rig.game.web_tick(down);
        };
        return { exports: { ...rig.game, web_tick } };
    };
}

/** The test fails if the console has an error or a warning, or the page asks for anything. */
export async function open(test, hash = "", { file = PAGE, prepare, ...device } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...device });
    const page = await context.newPage();
    const address = pathToFileURL(file).href;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
        const isFromTest = message.text().includes("willReadFrequently");
        if (["error", "warning"].includes(message.type()) && !isFromTest) {
            faults.push(message.text());
        }
    });
    page.on("request", (request) => {
        if (request.url() !== address && !/^(data|blob):/.test(request.url())) {
            faults.push(request.url());
        }
    });
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    await page.addInitScript(installRig);
    if (prepare) {
        await page.addInitScript(prepare);
    }
    const tab = new Tab(page, address);
    await tab.visit(hash);
    return tab;
}

class Tab {
    constructor(page, address) {
        Object.assign(this, { page, address });
    }

    /** Loads the page afresh. */
    async visit(hash) {
        await this.page.goto("about:blank");
        await this.page.goto(this.address + hash);
        await this.page.waitForFunction(() => window.rig.callback, null, { polling: 10 });
        await this.settle();
        await this.run(2);
    }

    /** Waits for real frames, at which the browser reports sizes and a finger's moves. */
    settle() {
        return this.page.evaluate(async () => {
            await new Promise(window.rig.onRealFrame);
            await new Promise(window.rig.onRealFrame);
        });
    }

    /** Follows a link within the page. No time passes. */
    follow(hash) {
        return this.page.evaluate(
            (link) =>
                new Promise((resolve) => {
                    history.replaceState(null, "", "#");
                    addEventListener("hashchange", () => resolve(), { once: true });
                    location.hash = link;
                }),
            hash,
        );
    }

    /** Returns the buttons of each tick that the game ran meanwhile. */
    run(refreshes, rate) {
        return this.page.evaluate(
            ([count, hertz]) => {
                window.rig.played = [];
                window.rig.refresh(count, hertz);
                return window.rig.played;
            },
            [refreshes, rate],
        );
    }

    async hold(key, ticks) {
        await this.page.keyboard.down(key);
        const played = await this.run(ticks);
        await this.page.keyboard.up(key);
        await this.run(2);
        return played;
    }

    /** A headless page is never hidden, so it is told that it is. */
    setHidden(hidden) {
        return this.page.evaluate((value) => {
            if (value) {
                Object.defineProperty(document, "hidden", { value, configurable: true });
            } else {
                delete document.hidden;
            }
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }

    /** `points` has every finger that is down, or for "touchEnd" those that lift. */
    async touch(type, ...touchPoints) {
        this.devtools ??= await this.page.context().newCDPSession(this.page);
        await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        await this.settle();
    }

    boxOf(selector) {
        return this.page.locator(selector).boundingBox();
    }

    async centreOf(selector) {
        const { x, y, width, height } = await this.boxOf(selector);
        return { x: x + width / 2, y: y + height / 2 };
    }

    textOf(selector) {
        return this.page.locator(selector).textContent();
    }

    /** Clicks the button of this name, and returns the path of what it downloads. */
    async download(name) {
        const started = this.page.waitForEvent("download");
        await this.page.getByRole("button", { name }).click();
        const path = join(scratch, (await started).suggestedFilename());
        await (await started).saveAs(path);
        return path;
    }
}

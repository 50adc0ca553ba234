/* Usage: node scripts/web-benchmark.js [CHROMIUM]
 * Times build/thetawing.html in headless Chromium, which draws with no GPU. */
import { chromium } from "playwright-core";

const PAGE = new URL("../build/thetawing.html", import.meta.url).href;
const EVERY_OVERLAY =
    "#lab&method1=ratio&method2=radar-quarter&method3=radar&method4=radar-fine" +
    "&path=circle&speed=2&lead=yes&heat=2";
const SCREENS = {
    "1280×720": { viewport: { width: 1280, height: 720 } },
    "390×844": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true },
};
const OPENINGS = 9;
const FRAMES = 600;

/** In the page: notes when the title is first drawn, and what each frame takes. */
function watch() {
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (callback) =>
        request((now) => {
            const start = performance.now();
            callback(now);
            // A canvas only notes its strokes, until it is made to show a pixel.
            for (const canvas of document.querySelectorAll("main:not([hidden]) canvas")) {
                canvas.getContext("2d").getImageData(0, 0, 1, 1);
            }
            window.frameTimes.push(performance.now() - start);
            window.firstFrame ??= performance.now();
        });
}

/** @param {number[]} times @returns {string} */
function summary(times) {
    const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
    times.sort((a, b) => a - b);
    return `median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`;
}

const browser = await chromium.launch({ executablePath: process.argv[2] ?? "/usr/bin/chromium" });

/** @param {object} screen @param {string} hash @param {number} frames */
async function measure(screen, hash, frames) {
    const page = await browser.newPage(screen);
    await page.addInitScript(watch);
    await page.goto(PAGE + hash);
    await page.waitForFunction((count) => window.frameTimes.length > count, frames, {
        polling: 200,
    });
    const seen = await page.evaluate(() => [window.firstFrame, window.frameTimes.slice(1)]);
    await page.close();
    return seen;
}

for (const [name, screen] of Object.entries(SCREENS)) {
    const openings = [];
    while (openings.length < OPENINGS) {
        openings.push((await measure(screen, "", 0))[0]);
    }
    console.log(`${name}, from opening to the title: ${summary(openings)}`);
    console.log(
        `${name}, a lab frame: ${summary((await measure(screen, EVERY_OVERLAY, FRAMES))[1])}`,
    );
}
await browser.close();

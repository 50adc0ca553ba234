/* The Aim Lab in the page. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, open, SIDEWAYS, UPRIGHT } from "./browser.js";

const SETTLED = 25; // ticks after which the address is up to date

async function csvOf(tab) {
    return readFileSync(await tab.download("Save CSV"), "utf8");
}

async function rowsOf(tab) {
    const [head, ...rows] = (await csvOf(tab))
        .trim()
        .split("\n")
        .map((line) => line.split(","));
    return rows.map((row) => Object.fromEntries(head.map((name, at) => [name, row[at]])));
}

/** Four ticks to a picture, since drawing them is what takes the time. */
function runTicks(tab, ticks) {
    return tab.run(ticks / 4, 15);
}

async function addressOf(tab) {
    await tab.run(SETTLED);
    return tab.page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash)));
}

/** Where one of the arena's 256 by 192 pixels is on the screen. */
async function spot(tab, x, y) {
    const arena = await tab.boxOf("#arena");
    const scale = arena.width / 256;
    return { x: arena.x + (x + 0.5) * scale, y: arena.y + (y + 0.5) * scale };
}

test("every method gives the desktop's figures", async (t) => {
    const tab = await open(t, "#lab");
    for (const [link, options] of [
        [
            "method3=ratio-fine&method4=pythagoras&cell2=4&directions2=64&ship-x=30&ship-y=170",
            "ratio,radar,ratio-fine,pythagoras --cell 4 --directions 64 --target 30,170",
        ],
        [
            "method1=radar-quarter&method2=radar-fine&method3=radar-exact&path=zigzag&lead=yes&speed=3",
            "radar-quarter,radar-fine,radar-exact --path zigzag --lead --speed 3",
        ],
        [
            "method1=logtable&method2=atan2&method3=random&homing=yes&turret-x=200&turret-y=20",
            "logtable,atan2,random --homing --turret 200,20",
        ],
    ]) {
        await tab.follow(`#lab&${link}`);
        await runTicks(tab, 200);
        assert.equal(
            await csvOf(tab),
            desktop("lab", "--methods", ...options.split(" "), "--csv", "-"),
        );
    }
});

test("the mouse drags the ship and the turret, and keys move them", async (t) => {
    const tab = await open(t, "#lab");
    const { mouse } = tab.page;
    for (const [from, to] of [
        [
            [172, 149],
            [40, 120],
        ],
        [
            [68, 60],
            [210, 30],
        ],
    ]) {
        await mouse.move(...Object.values(await spot(tab, ...from)));
        await mouse.down();
        await mouse.move(...Object.values(await spot(tab, ...to)), { steps: 3 });
        await mouse.up();
    }
    await mouse.move(300, 300);
    await tab.hold("ArrowRight", 5);
    const [{ dx, dy }] = await rowsOf(tab);
    assert.deepEqual([dx, dy], [`${40 + 5 * 2 - 210}`, `${120 - 30}`]);
});

for (const [way, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    test(`on a phone held ${way}, all of the arena shows and a finger drags in it`, async (t) => {
        const tab = await open(t, "#lab", phone);
        const { y, height } = await tab.boxOf("#arena");
        assert.ok(y + height <= phone.viewport.height);
        assert.equal(
            await tab.page.evaluate(() => document.documentElement.scrollWidth),
            phone.viewport.width,
        );
        assert.ok(await tab.page.locator("#verdicts").isVisible());
        await tab.touch("touchStart", await spot(tab, 80, 72)); // a fingertip off the turret
        await tab.touch("touchMove", await spot(tab, 100, 20));
        await tab.touch("touchEnd");
        const address = await addressOf(tab);
        assert.deepEqual(
            [address["turret-x"], address["turret-y"], address["ship-x"]],
            ["100", "20", "172"],
        );
    });
}

test("each overlay is drawn, and switching one keeps the counts", async (t) => {
    const tab = await open(t, "#lab");
    await runTicks(tab, 200);
    await tab.page.getByLabel("Pause", { exact: true }).check();
    const counts = await csvOf(tab);
    const pictures = new Set();
    const look = async () => {
        await tab.run(2);
        pictures.add(await tab.page.locator("#arena").evaluate((canvas) => canvas.toDataURL()));
    };
    await look();
    for (const name of ["Lines", "Trails", "Workings", "Ring"]) {
        await tab.page.getByLabel(name).uncheck();
        await look();
    }
    for (const label of ["ratio", "radar"]) {
        await tab.page.getByLabel("Heat map").selectOption({ label });
        await look();
    }
    assert.equal(pictures.size, 7);
    assert.equal(await csvOf(tab), counts);
});

test("a link reproduces what the form set up", async (t) => {
    const tab = await open(t, "#lab");
    for (const [name, word] of Object.entries({
        method4: "radar-quarter",
        cell4: "8",
        method2: "none",
        heat: "4",
        path: "circle",
        speed: "2",
    })) {
        await tab.page.locator(`[name=${name}]`).selectOption(word);
        await tab.run(1);
    }
    await tab.page.getByLabel("Lead").check();
    await tab.page.getByLabel("Ring").uncheck();
    const address = await addressOf(tab);
    assert.deepEqual(
        [address.cell4, address.heat, address.lead, address.ring],
        ["8", "4", "yes", "no"],
    );

    await tab.visit(await tab.page.evaluate(() => location.hash));
    assert.deepEqual(await addressOf(tab), address);
    assert.deepEqual(
        (await rowsOf(tab)).map(({ method, cell, path, lead }) => [method, cell, path, lead]),
        [
            ["ratio", "", "circle", "1"],
            ["radar-quarter", "8", "circle", "1"],
        ],
    );
});

test("a bad link opens the usual set-up and says why", async (t) => {
    const tab = await open(t, "#lab");
    const usual = await addressOf(tab);
    for (const [link, reason] of [
        ["lead=yes&method1=sonar", /method1 cannot be 'sonar'; it takes ratio, /],
        ["speed=5", /speed cannot be '5'; it takes a number from 1 to 4/],
        ["turret-x=", /turret-x cannot be ''/],
        ["<b>=1", /no setting called '<b>'/],
        ["lead=yes&lead=no", /lead is given twice/],
        ["method1=radar", /radar cannot be in two places/],
        ["heat=3", /heat is for method3, which is none/],
        ["cell1=8", /cell1 does not go with/],
        [`path=${"%E2%82".repeat(5000)}`, /path cannot be/],
    ]) {
        await tab.follow(`#lab&${link}`);
        assert.match(await tab.page.getByRole("alert").innerText(), reason);
        await tab.run(SETTLED / 4, 15);
        assert.deepEqual(
            await tab.page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash))),
            usual,
        );
    }
});

test("what each step of the tour claims, its set-up shows", async (t) => {
    const tab = await open(t, "#tour");
    for (const [heading, holds] of [
        ["The ratio step", ([ratio]) => ratio.method === "ratio" && ratio.vx === "1024"],
        ["Its faults", ([ratio]) => ratio.speed > 4.5 && ratio.hits === "0"],
        ["The radar", ([radar]) => radar.method === "radar" && Math.abs(radar.speed - 4) < 0.05],
        ["A finer radar", ([coarse, fine]) => coarse.hits === "0" && fine.hit_rate === "100.0"],
        ["A moving ship", ([fine]) => fine.angle_error < 3 && fine.hit_rate < 30],
        ["Lead", ([fine]) => fine.hit_rate > 60],
    ]) {
        assert.ok((await tab.page.locator("#tour li:visible").innerText()).startsWith(heading));
        await runTicks(tab, 320);
        const rows = await rowsOf(tab);
        assert.ok(rows[0].shots > 5 && holds(rows), `${heading}: ${JSON.stringify(rows)}`);
        await tab.page.locator("#tour-next").press("Enter");
    }
    assert.ok(await tab.page.locator("#tour").isHidden());
});

test("the title leads to the lab, and a run waits while the lab is open", async (t) => {
    const tab = await open(t);
    await tab.hold("l", 2);
    await tab.page.locator("#arena").waitFor();
    await tab.follow("#play&row=40");
    await tab.run(10);
    await tab.follow("#lab");
    assert.deepEqual(await tab.hold("Space", 5), []);
    await tab.follow("#play");
    assert.deepEqual(await tab.run(5), []);
    assert.equal((await tab.hold("Space", 5)).length, 5);
});

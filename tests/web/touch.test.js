/* A phone, held either way. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, SIDEWAYS, UPRIGHT } from "./browser.js";
import { BUTTON } from "./replays.js";

const WAYS = BUTTON.up | BUTTON.down | BUTTON.left | BUTTON.right;

/** How far these buttons take the first ship along one axis, by the speeds in the manual. */
function travel(played, back, forward) {
    return played.reduce((sum, down) => {
        const isDiagonal = down & (BUTTON.up | BUTTON.down) && down & (BUTTON.left | BUTTON.right);
        const speed = (down & BUTTON.slow ? 0.875 : 2) * (isDiagonal ? Math.SQRT1_2 : 1);
        return sum + (down & forward ? speed : 0) - (down & back ? speed : 0);
    }, 0);
}

function overlap(a, b) {
    return (
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    );
}

for (const [way, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    test(`${way}, the buttons are in sight and off the picture`, async (t) => {
        const tab = await open(t, "", phone);
        const picture = await tab.boxOf("#screen");
        assert.ok(picture.width > 340);
        for (const id of ["#screen", "#bomb", "#pause", "#pad", "#open-options", "#fullscreen"]) {
            const box = await tab.boxOf(id);
            assert.equal(overlap(box, picture), id === "#screen", id);
            assert.ok(box.x >= 0 && box.x + box.width <= phone.viewport.width, id);
            assert.ok(box.y >= 0 && box.y + box.height <= phone.viewport.height, id);
        }
    });

    test(`${way}, the ship follows a drag and fires, while another finger bombs`, async (t) => {
        const tab = await open(t, "#play&row=40&invincible=yes", phone);
        const scale = (await tab.boxOf("#screen")).width / 256;
        const { x, y } = await tab.centreOf("#pad");
        await tab.touch("touchStart", { x, y, id: 0 });
        assert.deepEqual(await tab.run(2), [BUTTON.fire, BUTTON.fire]);
        const moved = { x: x - 50 * scale, y: y - 30 * scale, id: 0 };
        await tab.touch("touchMove", moved);
        const played = await tab.run(40);
        assert.ok(Math.abs(travel(played, BUTTON.left, BUTTON.right) + 50) < 1);
        assert.ok(Math.abs(travel(played, BUTTON.up, BUTTON.down) + 30) < 1);
        assert.ok(
            played.slice(-5).every((down) => (down & WAYS) === 0),
            "it comes to rest",
        );

        await tab.touch("touchStart", moved, { ...(await tab.centreOf("#bomb")), id: 1 });
        assert.deepEqual(await tab.run(2), [BUTTON.fire | BUTTON.bomb, BUTTON.fire]);
        await tab.touch("touchEnd");
        assert.deepEqual(await tab.run(2), [0, 0]);
        await tab.page.tap("#pause");
        assert.deepEqual(await tab.run(4), [BUTTON.pause, 0, 0, 0]);
    });
}

test("a swipe moves in a menu, and a tap chooses", async (t) => {
    const tab = await open(t, "", UPRIGHT);
    const { x, y } = await tab.centreOf("#pad");
    await tab.touch("touchStart", { x, y });
    await tab.touch("touchMove", { x: x + 50, y: y + 5 });
    await tab.touch("touchEnd");
    assert.deepEqual(await tab.run(4), [BUTTON.right, 0, 0, 0]);
    await tab.page.tap("#screen");
    assert.deepEqual(await tab.run(2), [BUTTON.fire, 0]);
    await tab.run(2);
    assert.equal(await tab.page.evaluate(() => window.rig.game.web_is_playing()), 1);
});

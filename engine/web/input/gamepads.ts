/* Every pad acts as one. A stick that the browser has no mapping for plays on its first two axes,
 * and its buttons count in the standard order. */
import { type Button, DOWN, LEFT, maskOf, RIGHT, UP } from "./buttons";

const STANDARD_ORDER = (
    "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start " +
    "leftstick rightstick dpup dpdown dpleft dpright guide"
).split(" ");

const DEAD_ZONE = 0.35;
const HALF_AN_OCTANT = Math.PI / 8;

/** Eight equal sectors round the dead zone. */
function lean([x = 0, y = 0]: readonly number[]): number {
    const reach = Math.hypot(x, y);
    const least = reach * Math.sin(HALF_AN_OCTANT);
    const along = (axis: number, back: number, forward: number): number =>
        Math.abs(axis) <= least ? 0 : axis < 0 ? back : forward;
    return reach < DEAD_ZONE ? 0 : along(x, LEFT, RIGHT) | along(y, UP, DOWN);
}

/** A page that is framed or served without HTTPS may be denied the pads. */
function connectedPads(): Gamepad[] {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        return [];
    }
}

export function gamepadButtons(buttons: Button[]): number {
    let mask = 0;
    for (const pad of connectedPads()) {
        const held = STANDARD_ORDER.filter((_, index) => pad.buttons[index]?.pressed);
        mask |= maskOf(buttons, ({ controls }) => controls.some((name) => held.includes(name)));
        mask |= lean(pad.axes);
    }
    return mask;
}

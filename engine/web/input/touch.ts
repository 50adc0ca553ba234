/* A finger on the pad flies the ship and fires. In a menu a swipe moves and a tap chooses. */
import { DOWN, FIRE, LEFT, RIGHT, UP } from "./buttons";

/** The game's side of flying by touch. Distances are in its own pixels. */
export interface Steering {
    isPossible(): boolean;
    takeHold(): void;
    drag(dx: number, dy: number): void;
    buttons(): number;
}

/* In CSS pixels. */
const SWIPE_STEP = 36;
const LONGEST_TAP = 12;

interface Finger {
    id: number;
    x: number;
    y: number;
    /** Since it came down, or since a swipe's last step. */
    dx: number;
    dy: number;
    /** A finger that has swiped or flown does not choose when it lifts. */
    mayTap: boolean;
    isFlying: boolean;
}

export class Touch {
    private finger: Finger | undefined;

    /** For the coming ticks. Each is followed by a release, or the game would see one press. */
    private readonly presses: number[] = [];

    constructor(
        pad: HTMLElement,
        private readonly steering: Steering,
        private readonly scale: () => number,
    ) {
        pad.addEventListener("pointerdown", (event) => {
            const isOnButton = event.target instanceof HTMLButtonElement;
            if (event.pointerType !== "mouse" && !isOnButton && !this.finger) {
                const { pointerId: id, clientX: x, clientY: y } = event;
                this.finger = { id, x, y, dx: 0, dy: 0, mayTap: true, isFlying: false };
            }
        });
        pad.addEventListener("pointermove", this.move.bind(this));
        for (const type of ["pointerup", "pointercancel"] as const) {
            pad.addEventListener(type, this.lift.bind(this));
        }
        addEventListener("blur", () => (this.finger = undefined));
    }

    /** It acts as the finger lands, and while another finger is flying: a click does neither. */
    addButton(button: HTMLButtonElement, mask: number): void {
        button.addEventListener("pointerdown", () => this.presses.push(mask, 0));
        button.addEventListener("click", (event) => {
            const isFromKeyboard = event.detail === 0;
            if (isFromKeyboard) {
                this.presses.push(mask, 0);
            }
        });
    }

    /** Once for each tick. */
    take(): number {
        const pressed = this.presses.shift() ?? 0;
        return this.finger && this.flies(this.finger)
            ? pressed | FIRE | this.steering.buttons()
            : pressed;
    }

    private flies(finger: Finger): boolean {
        const wasFlying = finger.isFlying;
        finger.isFlying = this.steering.isPossible();
        if (finger.isFlying && !wasFlying) {
            finger.mayTap = false;
            this.steering.takeHold();
        }
        return finger.isFlying;
    }

    private move(event: PointerEvent): void {
        const { finger } = this;
        if (finger?.id !== event.pointerId) {
            return;
        }
        const dx = event.clientX - finger.x;
        const dy = event.clientY - finger.y;
        Object.assign(finger, { x: event.clientX, y: event.clientY });
        if (this.flies(finger)) {
            this.steering.drag(dx / this.scale(), dy / this.scale());
        } else {
            this.swipe(finger, finger.dx + dx, finger.dy + dy);
        }
    }

    private swipe(finger: Finger, dx: number, dy: number): void {
        const length = Math.hypot(dx, dy);
        finger.mayTap &&= length < LONGEST_TAP;
        Object.assign(finger, length < SWIPE_STEP ? { dx, dy } : { dx: 0, dy: 0 });
        if (length >= SWIPE_STEP) {
            const sideways = dx < 0 ? LEFT : RIGHT;
            const upright = dy < 0 ? UP : DOWN;
            this.presses.push(Math.abs(dx) > Math.abs(dy) ? sideways : upright, 0);
        }
    }

    private lift(event: PointerEvent): void {
        if (this.finger?.id === event.pointerId) {
            if (this.finger.mayTap && event.type === "pointerup") {
                this.presses.push(FIRE, 0);
            }
            this.finger = undefined;
        }
    }
}

/* Plays any game in the page: joins its program to the screen, the sound, the player's hands and
 * the browser's storage. The page must have the elements that are named here and in options.ts. */
import type { Content } from "./content";
import { download, element, notify, onClick, setText } from "./dom";
import { BOMB, type Button, buttonsOf, PAUSE } from "./input/buttons";
import { gamepadButtons } from "./input/gamepads";
import { Keyboard } from "./input/keyboard";
import { type Steering, Touch } from "./input/touch";
import { Options } from "./options";
import { Practice } from "./practice";
import type { Program } from "./program";
import { Recording } from "./recording";
import { keepScores } from "./scores";
import { Screen } from "./screen";
import { Sound } from "./sound";
import { Store } from "./store";

const WAITING = "Paused. Press a game key or touch the screen to go on.";

/** Fills each element that has a `data-keys` with the keys of the buttons that it names. */
function showKeys(buttons: Button[]): void {
    for (const holder of document.querySelectorAll<HTMLElement>("[data-keys]")) {
        const names = holder.dataset.keys?.split(" ") ?? [];
        const keys = buttons.flatMap((button) => (names.includes(button.name) ? button.keys : []));
        const caps = new Set(keys.filter(Boolean).map((key) => key.replace(/.* Shift/, "Shift")));
        holder.replaceChildren(
            ...[...caps].map((cap) =>
                Object.assign(document.createElement("kbd"), { textContent: cap }),
            ),
        );
    }
}

export class Player {
    private readonly stage = element("stage", HTMLElement);
    private readonly caption = element("caption", HTMLElement);
    private readonly saveRun = element("save-run", HTMLButtonElement);
    private readonly buttons: Button[];
    private readonly keyboard: Keyboard;
    private readonly touch: Touch;
    private readonly screen: Screen;
    private readonly sound: Sound;
    private readonly options: Options;
    private readonly practice: Practice;
    private readonly recording: Recording;

    /** A run that was interrupted stands still until the player is back. */
    private isWaiting = false;

    constructor(
        private readonly program: Program,
        content: Content,
        steering: Steering,
    ) {
        const store = new Store(program.name);
        const suffix = content.mod && `/${content.mod}`;
        keepScores(program, store, suffix);
        this.practice = new Practice(program, store, suffix);
        this.recording = new Recording(program, content.mod);
        this.sound = new Sound(program);
        this.screen = new Screen(
            program,
            element("screen", HTMLCanvasElement),
            element("frame", HTMLElement),
        );

        this.buttons = buttonsOf(program);
        this.options = new Options(store, this.buttons, showKeys.bind(null, this.buttons));
        showKeys(this.buttons);
        this.keyboard = new Keyboard(
            this.buttons,
            () => !this.isWaiting && program.c.web_is_fighting() === 1,
        );
        this.touch = new Touch(this.stage, steering, () => this.screen.scale);
        this.touch.addButton(element("bomb", HTMLButtonElement), BOMB);
        this.touch.addButton(element("pause", HTMLButtonElement), PAUSE);

        this.watchForInterruptions();
        this.offerFullscreen();
        this.offerDownloads(content);
    }

    /** Powers on as the settings say. If they are refused, it returns why and starts plainly. */
    start(settings: [string, string][]): string | undefined {
        const { program } = this;
        program.c.web_begin_setup(Math.random() * 2 ** 32);
        const refusal = program.refusal(
            (c) =>
                settings.every(([name, word]) =>
                    c.web_give_setup(program.lend(name), program.lend(word)),
                ) && c.web_check_setup(),
        );
        if (refusal === undefined) {
            program.c.web_power_on();
            this.isWaiting = false;
        } else {
            this.start([]);
        }
        return refusal;
    }

    /** The keys and pads for one tick, for whatever is played in the game's place. */
    takeButtons(): number {
        return this.keyboard.take() | gamepadButtons(this.buttons);
    }

    interrupt(): void {
        this.isWaiting = this.program.c.web_is_playing() === 1;
        this.sound.rest();
    }

    /** Takes the keys back from whichever of the page's controls has them. */
    focus(): void {
        this.screen.canvas.focus({ preventScroll: true });
    }

    refresh(ticks: number): void {
        if (this.options.isOpen || document.hidden) {
            this.interrupt();
        } else {
            for (let tick = 0; tick < ticks; tick++) {
                this.tick();
            }
        }
        this.screen.fit();
        if (ticks > 0) {
            this.screen.draw(this.options.noSpriteLimit);
            setText(this.caption, this.isWaiting ? WAITING : this.practice.caption());
            this.saveRun.disabled = this.recording.isEmpty;
        }
    }

    private tick(): void {
        const down = this.takeButtons() | this.touch.take();
        this.isWaiting &&= down === 0 || !document.hasFocus();
        if (!this.isWaiting) {
            this.program.c.web_tick(down);
            this.sound.playTick(this.options.musicVolume, this.options.effectsVolume);
        }
    }

    private watchForInterruptions(): void {
        const interrupt = this.interrupt.bind(this);
        addEventListener("blur", interrupt);
        addEventListener("gamepaddisconnected", interrupt);
        addEventListener("gamepadconnected", this.sound.wake.bind(this.sound));
        document.addEventListener("visibilitychange", interrupt);
        element("options", HTMLDialogElement).addEventListener("close", this.focus.bind(this));
        this.stage.addEventListener("pointerdown", () => (this.isWaiting = false));
        onClick("dismiss", () => {
            notify("");
            this.focus();
        });
    }

    private offerFullscreen(): void {
        element("fullscreen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
        onClick("fullscreen", () => void this.stage.requestFullscreen());
        document.addEventListener("fullscreenchange", () => {
            this.interrupt();
            this.focus();
        });
    }

    private offerDownloads({ cartridge, mod }: Content): void {
        const name = mod === "" ? this.program.name : mod;
        onClick("save-run", () => {
            this.interrupt();
            this.focus();
            void this.recording.spell().then(download.bind(null, `${name}.twr`));
        });
        element("save-cartridge", HTMLButtonElement).hidden = !cartridge;
        onClick("save-cartridge", () => {
            this.focus();
            download(`${name}.rom`, cartridge ? [cartridge] : []);
        });
    }
}

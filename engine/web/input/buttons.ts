/* The game's buttons, and the bits that every game has (engine/core/buttons.h). */
import type { Program } from "../program";

export const UP = 0x01;
export const DOWN = 0x02;
export const LEFT = 0x04;
export const RIGHT = 0x08;
export const FIRE = 0x10;
export const BOMB = 0x20;
export const PAUSE = 0x80;

/** Keys and controls go by the desktop's names. An empty name is a free slot. */
export interface Button {
    mask: number;
    name: string;
    label: string;
    keys: string[];
    controls: string[];
}

export function buttonsOf(program: Program): Button[] {
    return Array.from({ length: program.c.web_button_count() }, (_, bit) => {
        const [name = "", label = "", ...slots] = program.ask((c) => c.web_put_button(bit));
        const keys = slots.slice(0, slots.length / 2);
        return { mask: 1 << bit, name, label, keys, controls: slots.slice(keys.length) };
    });
}

export function maskOf(buttons: Button[], isHeld: (button: Button) => boolean): number {
    return buttons.filter(isHeld).reduce((mask, button) => mask | button.mask, 0);
}

import type { Address, Exports, Program, Truth } from "../../engine/web/program";

/** exports.h describes these. */
export interface GameExports extends Exports {
    game_leave_lab(): Truth;
    steering_is_possible(): Truth;
    steering_take_hold(): void;
    steering_drag(dx: number, dy: number): void;
    steering_buttons(): number;
    panel_open(): void;
    panel_tick(down: number): void;
    panel_step(): void;
    panel_reset_counts(): void;
    panel_spell_csv(): void;
    panel_fit(scale: number, isNarrow: boolean): void;
    panel_area(part: number): Address;
    panel_draw(part: number): void;
    panel_grab(x: number, y: number): void;
    panel_drag(x: number, y: number): void;
    setup_begin(): void;
    setup_give(name: Address, word: Address): Truth;
    setup_apply(): Truth;
    setup_put_all(): void;
    setup_put_choices(name: Address): void;
}

export type GameProgram = Program<GameExports>;

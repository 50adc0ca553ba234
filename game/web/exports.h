/* What the page may call besides engine/web/exports.h. exports.ts declares the same. */
#ifndef GAME_WEB_EXPORTS_H
#define GAME_WEB_EXPORTS_H

#include "engine/web/exports.h"
#include "game/panel/pen.h"

/* ---- main.c ---- */

/* If the player has chosen the lab, goes back to the title: the page runs its lab apart. */
EXPORTED bool game_leave_lab(void);

/* ---- steering.c: a finger drags a goal about, and the ship flies to it ---- */

/* False where a finger should work a menu instead. */
EXPORTED bool steering_is_possible(void);
EXPORTED void steering_take_hold(void);
EXPORTED void steering_drag(double dx, double dy);
EXPORTED button_mask steering_buttons(void);

/* ---- lab/panel.c ---- */

enum {
    PART_ARENA,
    PART_VERDICTS,
    PART_CARDS
};

/* Powers the machine on in the lab, with its opening set-up. */
EXPORTED void panel_open(void);
EXPORTED void panel_tick(button_mask down);
EXPORTED void panel_step(void);
EXPORTED void panel_reset_counts(void);
EXPORTED void panel_spell_csv(void);

/* `scale` is the screen's pixels to one of the panel's. `is_narrow` gives each part a row. */
EXPORTED void panel_fit(double scale, bool is_narrow);

/* Where a part lies on the panel. One with no height is not to be drawn. */
EXPORTED const box *panel_area(int part);
EXPORTED void panel_draw(int part);

EXPORTED void panel_grab(double x, double y);
EXPORTED void panel_drag(double x, double y);

/* ---- lab/setup.c: begin, give any settings, and apply; or else nothing changes ---- */

EXPORTED void setup_begin(void);
EXPORTED bool setup_give(const char *name, const char *word);
EXPORTED bool setup_apply(void);

/* The name and then the word of each setting that has a meaning as things stand. */
EXPORTED void setup_put_all(void);
EXPORTED void setup_put_choices(const char *name);

#endif

/* The lab's panel in three parts, which the page lays out to suit the screen. */
#include "game/web/lab/panel.h"

#include "engine/host/machine.h"
#include "engine/web/page.h"
#include "game/game.h"
#include "game/panel/parts.h"
#include "game/panel/reading.h"
#include "game/web/exports.h"

/* The form does the rest, in place of the arena's own menu. */
#define ARENA_BUTTONS                                                                              \
    (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_SLOW | BUTTON_FIRE |            \
     BUTTON_PAUSE)

/* Labels are drawn at no less than this share of their size. */
#define LEAST_LABEL_SCALE 0.85

lab_view *panel_view;

static lab_placer *held;

void panel_open(void) {
    lab_view_free(panel_view);
    machine_power_on(&(game_setup_state){.start = START_LAB});
    panel_view = lab_view_new();
}

void panel_tick(button_mask down) {
    machine_tick(down & ARENA_BUTTONS);
    lab_view_follow(panel_view);
}

void panel_step(void) {
    lab_step();
}

void panel_reset_counts(void) {
    lab_reset();
}

void panel_spell_csv(void) {
    lab_spell_csv(to_page, panel_view);
}

void panel_fit(double scale, bool is_narrow) {
    panel_view->enlargement = MAX(1, LEAST_LABEL_SCALE / scale);
    panel_view->roomy = is_narrow;
}

const box *panel_area(int part) {
    static box area;
    if (part == PART_ARENA) {
        area = PANEL_PICTURE;
    } else if (part == PART_VERDICTS) {
        area = (box){0, 0, CARD_WIDTH, panel_view->roomy ? lab_summary_height(panel_view) : 0};
    } else {
        area = (box){CARD_LEFT, PANEL_TOP, CARD_WIDTH, lab_cards_height(panel_view)};
    }
    return &area;
}

void panel_draw(int part) {
    if (part == PART_ARENA) {
        lab_draw_arena(panel_view);
    } else if (part == PART_VERDICTS) {
        lab_draw_summary(panel_view, *panel_area(part));
    } else {
        lab_draw_cards(panel_view);
    }
}

void panel_grab(double x, double y) {
    held = lab_grab(panel_view, (point){x, y});
}

void panel_drag(double x, double y) {
    lab_drag(held, (point){x, y});
}

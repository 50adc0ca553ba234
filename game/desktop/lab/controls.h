/* The lab's keys: one table says what each does and shows it at the foot of the panel, where it can
 * be clicked too. */
#ifndef LAB_CONTROLS_H
#define LAB_CONTROLS_H

#include "engine/core/buttons.h"
#include "engine/host/store/settings.h"
#include "game/panel/view.h"

typedef enum {
    DO_NOTHING,
    DO_PRESS,   /* a button of the arena's own */
    DO_CHANGE,  /* a setting of the arena's */
    DO_OVERLAY, /* on or off */
    DO_STEP,
    DO_RESET,
    DO_HEAT,
    DO_CELL,
    DO_DIRECTIONS,
    DO_SAVE_SOURCE, /* of the radar that is resized */
    DO_SAVE_CSV,
    DO_SAVE_PNG
} lab_action;

typedef struct {
    const char *key; /* its name, as in key_names.h */
    const char *caption;
    lab_action action;
    int which; /* the button, setting or overlay */
} lab_control;

/* Both give NULL if there is none. */
const lab_control *lab_control_of_key(const char *name);
const lab_control *lab_control_at(point on_panel);

/* Pressing buttons and saving are the window's business, and do nothing here. */
void lab_control_use(lab_view *view, const lab_control *control, bool forwards);

/* Whose names for the game's keys are shown; NULL for the usual ones. */
void lab_controls_name_keys(const settings *options);

void lab_draw_controls(const lab_view *view);

#endif

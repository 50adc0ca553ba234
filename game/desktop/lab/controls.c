#include "game/desktop/lab/controls.h"

#include "game/game.h"
#include "game/panel/parts.h"
#include "game/panel/reading.h"

enum {
    COLUMNS = 8,
    ROWS = 3,
    TOP = PANEL_TOP + PICTURE_HEIGHT + 11,
    COLUMN_WIDTH = (PANEL_WIDTH - 2 * PANEL_MARGIN) / COLUMNS,
    ROW_HEIGHT = 27,
    CAP_HEIGHT = 20
};

static const lab_control controls[ROWS * COLUMNS] = {
    {"1", NULL, DO_CHANGE, LAB_METHOD},
    {"2", NULL, DO_CHANGE, LAB_METHOD + 1},
    {"3", NULL, DO_CHANGE, LAB_METHOD + 2},
    {"4", NULL, DO_CHANGE, LAB_METHOD + 3},
    {"V", "speed", DO_CHANGE, LAB_SPEED},
    {"E", "lead", DO_CHANGE, LAB_LEAD},
    {"O", "homing", DO_CHANGE, LAB_HOMING},
    {"Shift", "+ key: go back", DO_NOTHING, 0},

    {"I", "lines", DO_OVERLAY, OVERLAY_LINES},
    {"T", "trails", DO_OVERLAY, OVERLAY_TRAILS},
    {"G", "grid and triangle", DO_OVERLAY, OVERLAY_WORKINGS},
    {"R", "ring of shots", DO_OVERLAY, OVERLAY_RING},
    {"H", "heat map", DO_HEAT, 0},
    {"K", "radar cell", DO_CELL, 0},
    {"J", "directions", DO_DIRECTIONS, 0},
    {"0", "reset counts", DO_RESET, 0},

    {"Space", "ship / turret", DO_PRESS, BUTTON_FIRE},
    {"Tab", "target", DO_PRESS, BUTTON_AIM},
    {"P", "pause", DO_PRESS, BUTTON_PAUSE},
    {"N", "next tick", DO_STEP, 0},
    {"S", "save the radar", DO_SAVE_SOURCE, 0},
    {"C", "save CSV", DO_SAVE_CSV, 0},
    {"F12", "save PNG", DO_SAVE_PNG, 0},
    {"Q", "to the title", DO_PRESS, BUTTON_QUIT},
};

static const settings *bindings;

void lab_controls_name_keys(const settings *options) {
    bindings = options;
}

const lab_control *lab_control_of_key(const char *name) {
    for (size_t index = 0; index < G_N_ELEMENTS(controls); index++) {
        const lab_control *control = &controls[index];
        if (control->action != DO_PRESS && g_str_equal(control->key, name)) {
            return control;
        }
    }
    return NULL;
}

const lab_control *lab_control_at(point on_panel) {
    double column = (on_panel.x - PANEL_MARGIN) / COLUMN_WIDTH;
    double row = (on_panel.y - TOP) / ROW_HEIGHT;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) {
        return NULL;
    }
    return &controls[(int)row * COLUMNS + (int)column];
}

static void next_heat_entrant(lab_view *view, bool forwards) {
    enum {
        CHOICES = LAB_ENTRANTS + 1
    };
    do {
        view->heat_entrant = (view->heat_entrant + 1 + (forwards ? 1 : CHOICES - 1)) % CHOICES - 1;
    } while (view->heat_entrant != NO_ENTRANT && !entrant_is_on(view->heat_entrant));
}

static int next_power(int value, bool upwards, int least, int most) {
    if (upwards) {
        return value == most ? least : value * 2;
    }
    return value == least ? most : value / 2;
}

/* Forwards is finer. */
static void resize_radar(lab_view *view, lab_action action, bool forwards) {
    int entrant = lab_view_radar_entrant(view);
    if (entrant == NO_ENTRANT) {
        return;
    }
    aim_grid grid = view->grids[entrant];
    if (action == DO_CELL) {
        grid.cell = next_power(grid.cell, !forwards, VIEW_SMALLEST_CELL, VIEW_LARGEST_CELL);
    } else {
        grid.directions =
            next_power(grid.directions, forwards, VIEW_FEWEST_DIRECTIONS, VIEW_MOST_DIRECTIONS);
    }
    lab_view_resize_radar(view, entrant, grid.cell, grid.directions);
    if (view->heat_entrant != NO_ENTRANT) {
        view->heat_entrant = entrant;
    }
}

void lab_control_use(lab_view *view, const lab_control *control, bool forwards) {
    switch (control->action) {
    case DO_CHANGE:
        lab_change((uint8_t)control->which, forwards);
        lab_view_follow(view);
        break;
    case DO_OVERLAY:
        view->shown[control->which] = !view->shown[control->which];
        break;
    case DO_STEP:
        lab_step();
        break;
    case DO_RESET:
        lab_reset();
        break;
    case DO_HEAT:
        next_heat_entrant(view, forwards);
        break;
    case DO_CELL:
    case DO_DIRECTIONS:
        resize_radar(view, control->action, forwards);
        break;
    default:
        break;
    }
}

static bool is_on(const lab_view *view, const lab_control *control) {
    switch (control->action) {
    case DO_CHANGE:
        return control->which < LAB_PATH
                   ? entrant_is_on(control->which)
                   : control->which != LAB_SPEED && lab.settings[control->which];
    case DO_OVERLAY:
        return view->shown[control->which];
    case DO_HEAT:
        return view->heat_entrant != NO_ENTRANT;
    case DO_PRESS:
        return control->which == BUTTON_PAUSE && lab.settings[LAB_PAUSED];
    default:
        return false;
    }
}

static char *caption_of(const lab_view *view, const lab_control *control) {
    int radar = lab_view_radar_entrant(view);
    if (!control->caption) {
        return g_strdup(entrant_is_on(control->which)
                            ? lab_method_name(view->methods[control->which])
                            : "add a method");
    }
    if (control->action == DO_CHANGE && control->which == LAB_SPEED) {
        return g_strdup_printf("%s: %d", control->caption, lab.settings[LAB_SPEED]);
    }
    if (control->action == DO_PRESS && control->which == BUTTON_AIM) {
        return g_strdup_printf("%s: %s", control->caption, lab_path_names[lab.settings[LAB_PATH]]);
    }
    if (control->action == DO_CELL && radar != NO_ENTRANT) {
        return g_strdup_printf("%s: %d", control->caption, view->grids[radar].cell);
    }
    if (control->action == DO_DIRECTIONS && radar != NO_ENTRANT) {
        return g_strdup_printf("%s: %d", control->caption, view->grids[radar].directions);
    }
    return g_strdup(control->caption);
}

/* The player may have bound the game's buttons to other keys. */
static const char *cap_of(const lab_control *control) {
    if (control->action != DO_PRESS || !bindings) {
        return control->key;
    }
    return bindings->keys[g_bit_nth_lsf((gulong)control->which, -1)].names[0];
}

static void draw_control(const lab_view *view, const lab_control *control, point at) {
    bool on = is_on(view, control);
    ink lit = control->caption ? INK_TEXT : entrant_ink(control->which);
    const char *key = cap_of(control);
    pen_style style = {12, on ? INK_PANEL : INK_TEXT, true, PEN_CENTRE};
    box cap = {at.x, at.y, MAX(CAP_HEIGHT, (int)pen_text_width(style, key) + 10), CAP_HEIGHT};
    double baseline = at.y + 14;
    pen_ink(on ? lit : INK_RULE, 1);
    pen_box(cap, 4);
    pen_text((point){at.x + cap.width / 2, baseline}, style, "%s", key);
    g_autofree char *caption = caption_of(view, control);
    pen_text((point){at.x + cap.width + 7, baseline},
             (pen_style){13, on ? INK_TEXT : INK_QUIET, false, PEN_LEFT}, "%s", caption);
}

void lab_draw_controls(const lab_view *view) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            draw_control(view, &controls[row * COLUMNS + column],
                         (point){PANEL_MARGIN + column * COLUMN_WIDTH, TOP + row * ROW_HEIGHT});
        }
    }
}

/* The lab's whole set-up as named words, which serve both the page's form and its links. People
 * keep links, so a name or a word here must never change its meaning. */
#include "engine/aim/analysis/names.h"
#include "engine/chips/vdp.h"
#include "engine/web/fields.h"
#include "engine/web/page.h"
#include "game/panel/reading.h"
#include "game/web/exports.h"
#include "game/web/lab/panel.h"

#include <string.h>

typedef struct {
    uint8_t settings[LAB_SETTING_COUNT];
    uint8_t cells[LAB_ENTRANTS];      /* places in cell_names */
    uint8_t directions[LAB_ENTRANTS]; /* places in direction_names */
    uint8_t shown[OVERLAY_COUNT];
    uint8_t heat; /* 1 + the entrant, or 0 */
    uint8_t turret_x, turret_y, ship_x, ship_y;
} lab_setup;

#define METHOD_NAME(id, name, ...) name,
static const char *const method_or_none[] = {AIM_METHODS(METHOD_NAME) "none", NULL};
static const char *const cell_names[] = {"1", "2", "4", "8", "16", "32", "64", NULL};
static const char *const direction_names[] = {"8", "16", "32", "64", "128", "256", NULL};
static const char *const heat_names[] = {"none", "1", "2", "3", "4", NULL};
static const char *const no_or_yes[] = {"no", "yes", NULL};

#define IN(member) FIELD_IN(lab_setup, member)
#define PLACE(size) .min = LAB_MARGIN, .max = ((size) - LAB_MARGIN)

static const game_field fields[] = {
    {"method1", IN(settings[LAB_METHOD]), .choices = aim_names},
    {"cell1", IN(cells[0]), .choices = cell_names},
    {"directions1", IN(directions[0]), .choices = direction_names},
    {"method2", IN(settings[LAB_METHOD + 1]), .choices = method_or_none},
    {"cell2", IN(cells[1]), .choices = cell_names},
    {"directions2", IN(directions[1]), .choices = direction_names},
    {"method3", IN(settings[LAB_METHOD + 2]), .choices = method_or_none},
    {"cell3", IN(cells[2]), .choices = cell_names},
    {"directions3", IN(directions[2]), .choices = direction_names},
    {"method4", IN(settings[LAB_METHOD + 3]), .choices = method_or_none},
    {"cell4", IN(cells[3]), .choices = cell_names},
    {"directions4", IN(directions[3]), .choices = direction_names},
    {"path", IN(settings[LAB_PATH]), .choices = lab_path_names},
    {"speed", IN(settings[LAB_SPEED]), .min = 1, .max = LAB_TOP_SPEED},
    {"lead", IN(settings[LAB_LEAD]), .choices = no_or_yes},
    {"homing", IN(settings[LAB_HOMING]), .choices = no_or_yes},
    {"paused", IN(settings[LAB_PAUSED]), .choices = no_or_yes},
    {"lines", IN(shown[OVERLAY_LINES]), .choices = no_or_yes},
    {"trails", IN(shown[OVERLAY_TRAILS]), .choices = no_or_yes},
    {"workings", IN(shown[OVERLAY_WORKINGS]), .choices = no_or_yes},
    {"ring", IN(shown[OVERLAY_RING]), .choices = no_or_yes},
    {"heat", IN(heat), .choices = heat_names},
    {"turret-x", IN(turret_x), PLACE(VDP_WIDTH)},
    {"turret-y", IN(turret_y), PLACE(VDP_HEIGHT)},
    {"ship-x", IN(ship_x), PLACE(VDP_WIDTH)},
    {"ship-y", IN(ship_y), PLACE(VDP_HEIGHT)},
    {0},
};
_Static_assert(LENGTH_OF(fields) <= SETUP_FIELD_LIMIT, "`given` has a bit for each");

static lab_setup wanted;
static uint32_t given;

static uint8_t doublings(int from, int to) {
    uint8_t count = 0;
    while (from << count < to) {
        count++;
    }
    return count;
}

static lab_setup as_it_stands(void) {
    lab_setup now = {.heat = (uint8_t)(panel_view->heat_entrant + 1),
                     .turret_x = lab.turret_x,
                     .turret_y = lab.turret_y,
                     .ship_x = PIXEL(lab.target.x),
                     .ship_y = PIXEL(lab.target.y)};
    memcpy(now.settings, lab.settings, sizeof now.settings);
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        const aim_grid *grid = &panel_view->grids[entrant];
        now.cells[entrant] = doublings(VIEW_SMALLEST_CELL, grid->cell);
        now.directions[entrant] = doublings(VIEW_FEWEST_DIRECTIONS, grid->directions);
    }
    for (int each = 0; each < OVERLAY_COUNT; each++) {
        now.shown[each] = panel_view->shown[each];
    }
    return now;
}

static bool is_radar(uint8_t method) {
    aim_grid grid;
    return aim_grid_of_method(method, &grid);
}

/* A grid's size is for a radar alone, and the ship's place for a ship that is on no path. */
static bool has_meaning(const game_field *member, const lab_setup *setup) {
    const uint8_t *value = (const uint8_t *)setup + member->offset;
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (value == &setup->cells[entrant] || value == &setup->directions[entrant]) {
            return is_radar(setup->settings[LAB_METHOD + entrant]);
        }
    }
    return (value != &setup->ship_x && value != &setup->ship_y) ||
           setup->settings[LAB_PATH] < LAB_LINE;
}

static bool was_given(const uint8_t *value) {
    for (int i = 0; fields[i].name; i++) {
        if (value == (const uint8_t *)&wanted + fields[i].offset) {
            return given >> i & 1;
        }
    }
    return false;
}

void setup_begin(void) {
    wanted = as_it_stands();
    given = 0;
}

bool setup_give(const char *name, const char *word) {
    return fields_give(fields, name, word, &wanted, &given);
}

static bool is_sound(void) {
    const uint8_t *methods = &wanted.settings[LAB_METHOD];
    for (int entrant = 1; entrant < LAB_ENTRANTS; entrant++) {
        if (methods[entrant] != LAB_NO_METHOD &&
            memchr(methods, methods[entrant], (size_t)entrant)) {
            spell(to_page, "%s cannot be in two places at once", aim_names[methods[entrant]]);
            return false;
        }
    }
    if (was_given(&wanted.heat) && wanted.heat && methods[wanted.heat - 1] == LAB_NO_METHOD) {
        spell(to_page, "heat is for method%d, which is none", wanted.heat);
        return false;
    }
    for (int i = 0; fields[i].name; i++) {
        if (given >> i & 1 && !has_meaning(&fields[i], &wanted)) {
            spell(to_page, "%s does not go with this method or path", fields[i].name);
            return false;
        }
    }
    return true;
}

static void resize_radar(int entrant) {
    aim_grid grid = panel_view->grids[entrant];
    if (was_given(&wanted.cells[entrant])) {
        grid.cell = VIEW_SMALLEST_CELL << wanted.cells[entrant];
    }
    if (was_given(&wanted.directions[entrant])) {
        grid.directions = VIEW_FEWEST_DIRECTIONS << wanted.directions[entrant];
    }
    if (!aim_grids_match(&grid, &panel_view->grids[entrant])) {
        lab_view_resize_radar(panel_view, entrant, grid.cell, grid.directions);
    }
}

/* Only what differs is set, so that switching an overlay does not start the counts again. */
bool setup_apply(void) {
    if (!is_sound()) {
        return false;
    }
    for (uint8_t setting = 0; setting < (uint8_t)LAB_SETTING_COUNT; setting++) {
        if (lab.settings[setting] != wanted.settings[setting]) {
            lab_set(setting, wanted.settings[setting]);
        }
    }
    lab_place_turret(wanted.turret_x, wanted.turret_y);
    if (was_given(&wanted.ship_x) || was_given(&wanted.ship_y)) {
        lab_place_target(wanted.ship_x, wanted.ship_y);
    }
    for (int each = 0; each < OVERLAY_COUNT; each++) {
        panel_view->shown[each] = wanted.shown[each];
    }
    panel_view->heat_entrant = wanted.heat - 1;
    lab_view_follow(panel_view);
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        resize_radar(entrant);
    }
    return true;
}

void setup_put_all(void) {
    lab_setup now = as_it_stands();
    for (const game_field *member = fields; member->name; member++) {
        if (has_meaning(member, &now)) {
            page_put(member->name);
            spell_field(to_page, member, &now);
        }
    }
}

static void put_choices(const game_field *member) {
    for (const char *const *choice = member->choices; choice && *choice; choice++) {
        page_put(*choice);
    }
    for (int number = member->min; !member->choices && number <= member->max; number++) {
        spell(to_page, "%d", number);
    }
}

void setup_put_choices(const char *name) {
    for (const game_field *member = fields; member->name; member++) {
        if (strcmp(name, member->name) == 0) {
            put_choices(member);
        }
    }
}

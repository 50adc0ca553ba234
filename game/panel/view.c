#include "game/panel/view.h"

#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/shot.h"
#include "engine/chips/vdp.h"

#include <stdlib.h>
#include <string.h>

#define WHOLE_TURN 256
#define RING_SPEED (LAB_TOP_SPEED * AIM_PIXEL)

#define OWN_RING_RADIUS 160 /* pixels to the targets that show an own method's shots */

lab_own_method lab_own;

static const lab_view *current;

const char *lab_method_name(uint8_t method) {
    return lab_is_own(method) ? lab_own.name : aim_names[method];
}

/* An own method has one speed, which is scaled to the one asked for. */
static lab_answer aim_own_way(const aim_request *request) {
    aim_velocity given = aim_table_shooter(lab_own.velocities, request->dx, request->dy);
    double scale = (double)request->speed / AIM_REPORT_SPEED;
    double turns = atan2(AIM_VY(given), AIM_VX(given)) / (2 * M_PI);
    return (lab_answer){AIM_VELOCITY(lround(AIM_VX(given) * scale), lround(AIM_VY(given) * scale)),
                        (aim_direction)lround(turns * WHOLE_TURN)};
}

static bool aim_on_desktop(uint8_t entrant, const aim_request *request, lab_answer *answer) {
    if (lab_is_own(request->method)) {
        *answer = aim_own_way(request);
        return true;
    }
    /* The arena's menu may have changed the method earlier in this very tick. */
    if (current->methods[entrant] != request->method || !lab_view_is_resized(current, entrant)) {
        return false;
    }
    const aim_grid *grid = &current->grids[entrant];
    answer->direction = (aim_direction)(aim_grid_direction(grid, request->dx, request->dy) *
                                        WHOLE_TURN / grid->directions);
    answer->velocity = aim_polar(answer->direction, request->speed);
    return true;
}

lab_view *lab_view_new(void) {
    lab_view *view = calloc(1, sizeof *view);
    if (!view) {
        abort();
    }
    view->enlargement = 1;
    for (int each = 0; each < OVERLAY_COUNT; each++) {
        view->shown[each] = true;
    }
    view->heat_entrant = NO_ENTRANT;
    view->last_clock = lab.clock;
    memset(view->methods, LAB_NO_METHOD, sizeof view->methods);
    lab_view_follow(view);
    current = view;
    lab_custom_aimer = aim_on_desktop;
    return view;
}

void lab_view_free(lab_view *view) {
    lab_custom_aimer = NULL;
    current = NULL;
    free(view);
}

void lab_view_follow(lab_view *view) {
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (view->methods[entrant] != lab.settings[LAB_METHOD + entrant]) {
            view->methods[entrant] = lab.settings[LAB_METHOD + entrant];
            view->grids[entrant] = (aim_grid){0};
            aim_grid_of_method(view->methods[entrant], &view->grids[entrant]);
            memset(view->trail, 0, sizeof view->trail);
        }
    }
    if (view->heat_entrant != NO_ENTRANT && !entrant_is_on(view->heat_entrant)) {
        view->heat_entrant = NO_ENTRANT;
    }
    if (view->last_clock != lab.clock) {
        view->last_clock = lab.clock;
        trail_mark *mark = &view->trail[++view->ticks % TRAIL_TICKS];
        memcpy(mark->bullets, lab.bullets, sizeof mark->bullets);
        memcpy(mark->flying, lab.flying, sizeof mark->flying);
    }
}

int lab_entrants_on(void) {
    int count = 0;
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        count += entrant_is_on(entrant);
    }
    return count;
}

ink entrant_ink(int entrant) {
    return vdp_rgb(lab_colours[entrant]);
}

int lab_view_radar_entrant(const lab_view *view) {
    if (view->heat_entrant != NO_ENTRANT && view->grids[view->heat_entrant].cell != 0) {
        return view->heat_entrant;
    }
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (view->grids[entrant].cell != 0) {
            return entrant;
        }
    }
    return NO_ENTRANT;
}

void lab_view_resize_radar(lab_view *view, int entrant, int cell, int directions) {
    view->grids[entrant].cell = cell;
    view->grids[entrant].directions = directions;
    lab_reset();
}

bool lab_view_is_resized(const lab_view *view, int entrant) {
    aim_grid own = {0};
    aim_grid_of_method(view->methods[entrant], &own);
    return own.cell != view->grids[entrant].cell ||
           own.directions != view->grids[entrant].directions;
}

int lab_view_directions(const lab_view *view, int entrant) {
    if (view->grids[entrant].cell != 0) {
        return view->grids[entrant].directions;
    }
    uint8_t method = view->methods[entrant];
    bool in_lanes = !lab_is_own(method) && (method == AIM_RATIO || method == AIM_RANDOM);
    return in_lanes ? WHOLE_TURN / AIM_LANE : WHOLE_TURN;
}

point lab_view_ring_point(const lab_view *view, int entrant, int index) {
    aim_direction direction =
        (aim_direction)(index * WHOLE_TURN / lab_view_directions(view, entrant));
    aim_request request = {.method = view->methods[entrant], .speed = RING_SPEED};
    aim_velocity velocity = lab_view_is_resized(view, entrant) ? aim_polar(direction, RING_SPEED)
                                                               : aim_along(direction, &request);
    if (lab_is_own(request.method)) {
        double angle = 2 * M_PI * direction / WHOLE_TURN;
        velocity = aim_table_shooter(lab_own.velocities, (int)lround(OWN_RING_RADIUS * cos(angle)),
                                     (int)lround(OWN_RING_RADIUS * sin(angle)));
    }
    const double unit = LAB_TOP_SPEED * 256.0;
    return (point){AIM_VX(velocity) / unit, AIM_VY(velocity) / unit};
}

#include "game/desktop/lab/view.h"

#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/shot.h"
#include "engine/chips/vdp.h"

#include <math.h>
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
    double turns = atan2(AIM_VY(given), AIM_VX(given)) / (2 * G_PI);
    return (lab_answer){AIM_VELOCITY(lround(AIM_VX(given) * scale), lround(AIM_VY(given) * scale)),
                        (aim_direction)lround(turns * WHOLE_TURN)};
}

static bool aim_on_desktop(uint8_t lane, const aim_request *request, lab_answer *answer) {
    if (lab_is_own(request->method)) {
        *answer = aim_own_way(request);
        return true;
    }
    /* The arena's menu may have changed the method earlier in this very tick. */
    if (current->methods[lane] != request->method || !lab_view_is_resized(current, lane)) {
        return false;
    }
    const aim_grid *grid = &current->grids[lane];
    answer->direction = (aim_direction)(aim_grid_direction(grid, request->dx, request->dy) *
                                        WHOLE_TURN / grid->directions);
    answer->velocity = aim_polar(answer->direction, request->speed);
    return true;
}

lab_view *lab_view_new(void) {
    lab_view *view = g_new0(lab_view, 1);
    for (int each = 0; each < OVERLAY_COUNT; each++) {
        view->shown[each] = true;
    }
    view->heat_lane = NO_LANE;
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
    lab_layers_free(&view->layers);
    g_free(view);
}

void lab_view_follow(lab_view *view) {
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (view->methods[lane] != lab.settings[LAB_METHOD + lane]) {
            view->methods[lane] = lab.settings[LAB_METHOD + lane];
            view->grids[lane] = (aim_grid){0};
            aim_grid_of_method(view->methods[lane], &view->grids[lane]);
            memset(view->trail, 0, sizeof view->trail);
        }
    }
    if (view->heat_lane != NO_LANE && !lane_is_on(view->heat_lane)) {
        view->heat_lane = NO_LANE;
    }
    if (view->last_clock != lab.clock) {
        view->last_clock = lab.clock;
        trail_mark *mark = &view->trail[++view->ticks % TRAIL_TICKS];
        memcpy(mark->bullets, lab.bullets, sizeof mark->bullets);
        memcpy(mark->flying, lab.flying, sizeof mark->flying);
    }
}

int lab_lanes_on(void) {
    int count = 0;
    for (int lane = 0; lane < LAB_LANES; lane++) {
        count += lane_is_on(lane);
    }
    return count;
}

ink lane_ink(int lane) {
    return vdp_rgb(lab_colours[lane]);
}

int lab_view_radar_lane(const lab_view *view) {
    if (view->heat_lane != NO_LANE && view->grids[view->heat_lane].cell != 0) {
        return view->heat_lane;
    }
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (view->grids[lane].cell != 0) {
            return lane;
        }
    }
    return NO_LANE;
}

void lab_view_resize_radar(lab_view *view, int lane, int cell, int directions) {
    view->grids[lane].cell = cell;
    view->grids[lane].directions = directions;
    lab_reset();
}

bool lab_view_is_resized(const lab_view *view, int lane) {
    aim_grid own = {0};
    aim_grid_of_method(view->methods[lane], &own);
    return own.cell != view->grids[lane].cell || own.directions != view->grids[lane].directions;
}

int lab_view_directions(const lab_view *view, int lane) {
    if (view->grids[lane].cell != 0) {
        return view->grids[lane].directions;
    }
    uint8_t method = view->methods[lane];
    bool in_lanes = !lab_is_own(method) && (method == AIM_RATIO || method == AIM_RANDOM);
    return in_lanes ? WHOLE_TURN / AIM_LANE : WHOLE_TURN;
}

point lab_view_ring_point(const lab_view *view, int lane, int index) {
    aim_direction direction = (aim_direction)(index * WHOLE_TURN / lab_view_directions(view, lane));
    aim_request request = {.method = view->methods[lane], .speed = RING_SPEED};
    aim_velocity velocity = lab_view_is_resized(view, lane) ? aim_polar(direction, RING_SPEED)
                                                            : aim_along(direction, &request);
    if (lab_is_own(request.method)) {
        double angle = 2 * G_PI * direction / WHOLE_TURN;
        velocity = aim_table_shooter(lab_own.velocities, (int)lround(OWN_RING_RADIUS * cos(angle)),
                                     (int)lround(OWN_RING_RADIUS * sin(angle)));
    }
    const double unit = LAB_TOP_SPEED * 256.0;
    return (point){AIM_VX(velocity) / unit, AIM_VY(velocity) / unit};
}

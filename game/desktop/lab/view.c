#include "game/desktop/lab/view.h"

#include "engine/chips/vdp.h"

#include <string.h>

#define WHOLE_TURN 256
#define RING_SPEED (LAB_TOP_SPEED * AIM_PIXEL)

static const lab_view *current;

static bool aim_resized(uint8_t lane, const aim_request *request, aim_direction *direction) {
    /* The arena's menu may have changed the method earlier in this very tick. */
    if (current->methods[lane] != request->method || !lab_view_is_resized(current, lane)) {
        return false;
    }
    const aim_grid *grid = &current->grids[lane];
    *direction = (aim_direction)(aim_grid_direction(grid, request->dx, request->dy) * WHOLE_TURN /
                                 grid->directions);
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
    lab_custom_aimer = aim_resized;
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
    return method == AIM_RATIO || method == AIM_RANDOM ? WHOLE_TURN / AIM_LANE : WHOLE_TURN;
}

point lab_view_ring_point(const lab_view *view, int lane, int index) {
    aim_direction direction = (aim_direction)(index * WHOLE_TURN / lab_view_directions(view, lane));
    aim_request request = {.method = view->methods[lane], .speed = RING_SPEED};
    aim_velocity velocity = lab_view_is_resized(view, lane) ? aim_polar(direction, RING_SPEED)
                                                            : aim_along(direction, &request);
    const double unit = LAB_TOP_SPEED * 256.0;
    return (point){AIM_VX(velocity) / unit, AIM_VY(velocity) / unit};
}

#include "engine/tools/assets/scenery/route.h"

#include "engine/core/scroll_format.h"

route *route_new(const route_leg *legs, size_t leg_count, int last_line) {
    route *way = g_malloc(sizeof *way + (size_t)(last_line + 1) * sizeof(route_picture));
    route_picture next = {.leg = *legs};
    const route_leg *coming = legs + 1;
    for (way->count = 0; next.line < last_line;) {
        if (coming < legs + leg_count && coming->line == next.line) {
            next.leg = *coming++;
        }
        way->pictures[way->count++] = next;
        next.tick += next.line == next.leg.line ? next.leg.halt_ticks : 0;
        next.tick += next.leg.rest_ticks + SCROLL_PICTURE_TICKS;
        next.line += next.leg.stride;
    }
    next.leg = (route_leg){.line = last_line, .stops = true};
    way->pictures[way->count++] = next;
    return way;
}

route *route_new_steady(int last_line) {
    return route_new(&(route_leg){.stride = 1}, 1, last_line);
}

int route_tick_at(const route *way, int line) {
    const route_picture *picture = way->pictures;
    while (picture < route_end(way) && picture->line < line) {
        picture++;
    }
    return picture->tick;
}

int route_line_at(const route *way, int tick) {
    const route_picture *picture = way->pictures;
    while (picture < route_end(way) && picture[1].tick <= tick) {
        picture++;
    }
    return picture->line;
}

int route_step(const route *way, int picture, int third) {
    return way->pictures[picture].line + SCROLL_TOP_STRIP +
           (SCREEN_THIRDS - 1 - third) * SCROLL_THIRD_LINES;
}

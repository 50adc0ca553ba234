/* A route: how fast each part of a map passes, and so the line and the tick of every picture. */
#ifndef ASSETS_ROUTE_H
#define ASSETS_ROUTE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    ROUTE_TICK_LIMIT = 60000,
    ROUTE_LEG_LIMIT = 128
};

/* It lasts until the next leg's line. The fields are those of scroll_leg. */
typedef struct {
    int line; /* a multiple of 8 */
    int halt_ticks;
    uint8_t stride; /* 1, 2, 4 or 8 */
    uint8_t rest_ticks;
    bool stops;
} route_leg;

typedef struct {
    int line;
    int tick;      /* on which it is first shown */
    route_leg leg; /* that leads on from it; only the leg's first picture has the leg's line */
} route_picture;

typedef struct {
    int count;
    route_picture pictures[]; /* the first is at line 0, and the last at the map's top */
} route;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(route, g_free)

/* The legs rise from line 0, and are all below last_line unless that is 0. */
route *route_new(const route_leg *legs, size_t leg_count, int last_line);

/* One line a picture, from bottom to top. */
route *route_new_steady(int last_line);

static inline const route_picture *route_end(const route *way) {
    return &way->pictures[way->count - 1];
}

/* The tick on which a line is reached, and the line that is on show at a tick. */
int route_tick_at(const route *way, int line);
int route_line_at(const route *way, int tick);

/* The step of slots.h that a third of the screen, counted from the top, is at in a picture. */
int route_step(const route *way, int picture, int third);

#endif

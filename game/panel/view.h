/* What the panel adds to the arena: which overlays are on, bullet trails, and radars of any
 * size. It follows the arena's own state, `lab`, so there is one view at a time. */
#ifndef PANEL_VIEW_H
#define PANEL_VIEW_H

#include "engine/aim/analysis/cost.h"
#include "engine/aim/analysis/shot.h"
#include "game/lab/lab.h"
#include "game/panel/pen.h"

#define NO_ENTRANT (-1)
#define TRAIL_TICKS 48

enum {
    VIEW_SMALLEST_CELL = 1,
    VIEW_LARGEST_CELL = 64,
    VIEW_FEWEST_DIRECTIONS = 8,
    VIEW_MOST_DIRECTIONS = 256
};

typedef enum {
    OVERLAY_LINES,
    OVERLAY_TRAILS,
    OVERLAY_WORKINGS, /* ratio's triangle, radar's grid */
    OVERLAY_RING,
    OVERLAY_COUNT
} overlay;

/* Where the bullets were on one tick. */
typedef struct {
    aim_mover bullets[LAB_BULLETS];
    uint8_t flying[LAB_BULLETS];
} trail_mark;

/* A pixel for each target, drawn again only when its method changes. */
typedef struct {
    uint32_t pixels[AIM_DOMAIN_SIZE];
    unsigned version; /* 0 until it is first drawn */
    uint8_t method;
    aim_grid grid;
    double mean_miss; /* in pixels */
} lab_heat_map;

typedef struct {
    bool shown[OVERLAY_COUNT];
    int heat_entrant;              /* or NO_ENTRANT */
    uint8_t methods[LAB_ENTRANTS]; /* as last seen, to notice a change */
    aim_grid grids[LAB_ENTRANTS];  /* a cell of 0 for a method that is no radar */
    trail_mark trail[TRAIL_TICKS];
    unsigned ticks; /* that were not paused; trail[ticks % TRAIL_TICKS] is the newest */
    uint8_t last_clock;
    int summary_corner;
    double enlargement; /* of labels and of the reach of a press; over 1 on a small screen */
    bool roomy; /* the cards may be taller than the picture, and the verdicts are elsewhere */
    lab_heat_map heat;
} lab_view;

/* Somebody's own method, which for the rest of the program stands in the place of one of ours. */
typedef struct {
    const aim_velocity *velocities; /* for aim_table_shooter; NULL if there is no such method */
    const aim_cost *cost;
    const char *name;
    uint8_t in_place_of; /* a method with no grid or triangle to draw */
} lab_own_method;

extern lab_own_method lab_own;

static inline bool lab_is_own(uint8_t method) {
    return lab_own.velocities != NULL && method == lab_own.in_place_of;
}

const char *lab_method_name(uint8_t method);

/* The arena must be the current scene. */
lab_view *lab_view_new(void);
void lab_view_free(lab_view *view);

/* Call it after every tick, and after changing a method. */
void lab_view_follow(lab_view *view);

static inline bool entrant_is_on(int entrant) {
    return lab.settings[LAB_METHOD + entrant] != LAB_NO_METHOD;
}

int lab_entrants_on(void);
ink entrant_ink(int entrant);

/* The entrant whose grid is drawn and resized: the heat map's if that is a radar, or else the first
 * radar. NO_ENTRANT if there is none. */
int lab_view_radar_entrant(const lab_view *view);

/* Both must be powers of two within the limits above. The entrant's bullets follow the new grid. */
void lab_view_resize_radar(lab_view *view, int entrant, int cell, int directions);

bool lab_view_is_resized(const lab_view *view, int entrant);

/* How many different velocities the entrant can give, up to 256. */
int lab_view_directions(const lab_view *view, int entrant);

/* One of them, with the speed that was asked for as its unit. */
point lab_view_ring_point(const lab_view *view, int entrant, int index);

#endif

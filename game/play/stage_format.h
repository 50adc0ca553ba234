/* A compiled stage: what the waves compiler writes and the game reads.
 *
 * The asset is a handle for each difficulty, and each of those is one block that starts with a
 * stage_header. A `place` is a distance from the block's start, and 0 is none. */
#ifndef PLAY_STAGE_FORMAT_H
#define PLAY_STAGE_FORMAT_H

#include "engine/core/asset.h"
#include "game/play/actors.h"
#include "game/play/script/format.h"

typedef uint16_t stage_place;

/* The sprite patterns that every stage has. A stage's own sheets follow them. */
enum {
    SLOT_SHIP = 0, /* level, banking left, banking right; in two colours */
    SLOT_SHOT = 6, /* by level */
    SLOT_DART = 9,
    SLOT_MISSILE = 10, /* right, down, left, up */
    SLOT_EXPLOSION = 14,
    SLOT_PICKUP = 18,
    SLOT_BULLETS = 22, /* by method */
    SLOT_LENS = SLOT_BULLETS + AIM_METHOD_COUNT,
    SLOT_STAGE
};

/* The first three are the weapons of game/run.h. */
enum {
    PICKUP_FORWARD,
    PICKUP_RADAR,
    PICKUP_MISSILE,
    PICKUP_BOMB,
    PICKUP_NONE
};

/* A map's rows count from its bottom. This is the lowest that starts out of sight. */
#define STAGE_FIRST_ROW (SCREEN_ROWS + 1)

enum {
    BOSS_FRAMES = 4,
    BOSS_GAUGE_CELLS = 10
};

typedef struct {
    stage_place cues;   /* stage_cue, in order of tick */
    stage_place phases; /* boss_phase */
    stage_place sheets; /* asset ids, ending with 0, to load from SLOT_STAGE on */
    asset_handle sky;
    asset_handle cover; /* the boss's picture */
    asset_handle scenery;
    asset_id tune;
    asset_id boss_tune;
    uint8_t method;
    uint8_t phase_count;
    uint8_t boss_seconds;
    uint8_t unused;
} stage_header;

typedef struct {
    actor_traits traits;
    asset_handle path; /* scripts, or 0 */
    asset_handle gun;
    asset_handle death;
    uint16_t points; /* in tens */
    uint8_t drop;    /* PICKUP_... */
    uint8_t method;
    uint8_t kind;  /* a number for its name, which its changed copies share */
    uint8_t sides; /* 0 or THREAD_FLIPPED */
} enemy_type;

#define END_OF_CUES 0xFFFFU

enum {
    CUE_ENEMY,  /* at x, y on the screen */
    CUE_GROUND, /* the same, with the scenery's scrolling added to y */
    CUE_PART    /* at x, y from the boss's centre */
};

typedef struct {
    uint16_t tick; /* from the start of its list */
    stage_place type;
    uint8_t x;
    uint8_t y;
    uint8_t mirrored; /* 0 or THREAD_MIRRORED */
    uint8_t kind;     /* CUE_... */
} stage_cue;

typedef struct {
    stage_place body; /* an enemy_type, whose path moves the boss */
    stage_place cues;
    uint8_t frames[2]; /* shown in turn */
    uint8_t method;    /* whose look the bullets have */
    uint8_t grid;
    uint8_t gauge_step; /* the strength that one cell of the gauge stands for */
    uint8_t unused;
} boss_phase;

#endif

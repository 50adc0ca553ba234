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
    BOSS_GAUGE_CELLS = 10,
    PHASE_NAME_SIZE = 21 /* with its zero */
};

typedef struct {
    stage_place cues;   /* the waves: stage_cue, in order of tick */
    stage_place phases; /* boss_phase: those of the mid-bosses, and then the boss's */
    stage_place sheets; /* asset ids, ending with 0, to load from SLOT_STAGE on */
    asset_handle scenery;
    asset_id tune;
    uint8_t method;
    uint8_t midboss_phases;
    uint8_t boss_phases;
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
    CUE_PART,   /* at x, y from the boss's centre */

    /* Those of an arrival or a death that bring in no enemy. */
    CUE_BLAST, /* at x, y from the boss's centre */
    CUE_LOUD_BLAST,
    CUE_SOUND, /* x is the effect */
    CUE_FRAME, /* x is the frame */
    CUE_APPEAR,
    CUE_VANISH,
    CUE_NOTHING /* it makes its list last until its tick */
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
    /* These are the same in all the phases of a fight. */
    uint16_t line;       /* of the scenery, at which it stops */
    stage_place arrival; /* cues */
    stage_place death;
    stage_place sheets;  /* as the header has them for the waves */
    asset_id tune;       /* or 0 */
    uint8_t blank_frame; /* an empty one, from which the arrival draws the picture; or 0 */
    uint8_t is_midboss;

    uint8_t is_last;  /* of its fight */
    stage_place body; /* an enemy_type, whose path moves the boss */
    stage_place cues;
    uint16_t last_vital_tick; /* on which a part that it waits for comes in */
    asset_handle sky;
    asset_handle cover; /* the picture over that sky, or 0 */
    uint8_t number;     /* from 0, among the boss's phases or among the mid-bosses' */
    uint8_t seconds;
    uint8_t frames[2]; /* shown in turn */
    uint8_t method;    /* whose look the bullets have */
    uint8_t grid;
    uint8_t gauge_step; /* the strength that a cell of the gauge stands for; 0 if it has no parts */
    uint8_t moves;      /* it follows its body */
    uint8_t is_placed;  /* the boss goes to x, y as it begins */
    uint8_t x;          /* its centre, for a fight that starts with this phase */
    uint8_t y;
    char name[PHASE_NAME_SIZE];
} boss_phase;

#endif

/* A compiled script: what the waves compiler writes and game/play/script runs.
 *
 * Each script is a block of its own: a list of ops, each followed by its operands. Calls are
 * expanded by the compiler, and jumps are relative, so equal scripts share one block. */
#ifndef PLAY_SCRIPT_FORMAT_H
#define PLAY_SCRIPT_FORMAT_H

#include "engine/core/asset.h"

enum {
    SCRIPT_DEPTH = 4, /* of counted loops */
    SCRIPT_SPEED_LIMIT = 96,
    ORBIT_RADIUS_LIMIT = 120,
    STEER_SPEED_LIMIT = 32, /* in an orbit or a chain */
    STEER_TICKS = 8         /* between the corrections of an orbit or a chain */
};

/* A thread's flags. Enemies and spawns have the first two as well. */
enum {
    THREAD_MIRRORED = 0x80, /* left and right are swapped */
    THREAD_FLIPPED = 0x40,  /* up and down are swapped */
    THREAD_SIDES = THREAD_MIRRORED | THREAD_FLIPPED,
    THREAD_AIMED = 0x01, /* the heading is just as aim or lead left it */
    THREAD_LED = 0x02,
    THREAD_TRUE = 0x04,   /* what the last test found */
    THREAD_HEADED = 0x08, /* it has met a head: all of a volley are to take one direction */
    THREAD_ORBITS = 0x10  /* its orbit_beat has been set */
};

/* One reflection turns clockwise into anticlockwise, and a second turns it back. */
#define THREAD_TURNS_BACK(flags) ((uint8_t)((flags) + THREAD_FLIPPED) & THREAD_MIRRORED)

/* What a thread's bullets look like. */
enum {
    LOOK_AUTO,
    LOOK_SPRITE,
    LOOK_FIRST, /* the two kinds of tile */
    LOOK_SECOND
};

/* From the body to where a bullet or a laser starts, in pixels. */
typedef struct {
    uint8_t dx;
    uint8_t dy;
} muzzle_operands;

typedef struct {
    muzzle_operands muzzle; /* of the first bullet */
    asset_handle script;    /* that the bullets run, or 0 */
    uint16_t spacing;       /* 8.8 directions from one bullet to the next */
    uint8_t turn;           /* from the heading to the first */
    uint8_t count;
    uint8_t step_x; /* pixels from one to the next */
    uint8_t unused;
} volley_operands;

typedef struct {
    uint16_t type; /* a stage_place */
    uint8_t dx;
    uint8_t dy;
} spawn_operands;

/* How soon a place is to be reached. */
typedef struct {
    uint8_t shift; /* that turns pixels to go into a velocity */
    uint8_t reach; /* the most pixels that the speed limit allows on an axis */
} pace_operands;

typedef struct {
    pace_operands pace;
    uint8_t x;
    uint8_t y;
} glide_operands;

enum {
    CENTRE_PLACE,
    CENTRE_SHIP,
    CENTRE_BOSS,
    CENTRE_ENEMY
};

typedef struct {
    pace_operands pace;
    int16_t rate;   /* 8.8 directions a tick */
    uint8_t centre; /* CENTRE_... */
    uint8_t kind;   /* of the enemy at the centre */
    uint8_t x;
    uint8_t y;
    uint8_t radius_x;
    uint8_t radius_y;
} orbit_operands;

typedef struct {
    pace_operands pace;
    uint8_t head; /* the kind of enemy that the first of the chain follows */
} follow_operands;

typedef struct {
    muzzle_operands muzzle;
    uint8_t warning_ticks;
    uint8_t ticks;
    uint8_t wide;
    int8_t sweep; /* as engine/core/field/laser.h has it */
} laser_operands;

typedef union {
    uint8_t value;          /* of an op that has one byte */
    muzzle_operands muzzle; /* with which the next two begin */
    volley_operands volley;
    laser_operands laser;
    spawn_operands spawn;
    pace_operands pace; /* with which the next three begin */
    glide_operands glide;
    orbit_operands orbit;
    follow_operands follow;
} script_operands;

/* Steps touch nothing but the thread. A distance is 16 bits, from the end of its op. */
enum {
    OP_END,
    OP_WAIT,    /* ticks */
    OP_JUMP,    /* distance */
    OP_BRANCH,  /* THREAD_TRUE or 0, and the distance to jump if the last test found that */
    OP_COUNT,   /* depth, times */
    OP_LOOP,    /* depth, distance */
    OP_SPEED,   /* speed */
    OP_FASTER,  /* a signed change of speed */
    OP_HEAD,    /* direction */
    OP_TURN,    /* directions */
    OP_METHOD,  /* method */
    OP_LOOK,    /* LOOK_... */
    OP_REFLECT, /* the THREAD_SIDES to swap */
    OP_LAST_STEP = OP_REFLECT,
    OP_FIRST_ACTION
};

/* Actions reach beyond the thread. Each op is followed by the size of its operands, and then by
 * them. X(op, function), where the function is one of actions.h. */
#define SCRIPT_ACTIONS(X)                                                                          \
    /* For any thread: */                                                                          \
    X(OP_JITTER, script_jitter)      /* a power of two: the most that it turns either way */       \
    X(OP_SOUND, script_sound)        /* effect */                                                  \
    X(OP_ALIVE, script_test_alive)   /* kind */                                                    \
    X(OP_CHANCE, script_test_chance) /* in 256 */                                                  \
    /* For an enemy's: */                                                                          \
    X(OP_AIM, script_aim)                                                                          \
    X(OP_LEAD, script_lead)                                                                        \
    X(OP_HOME, script_home) /* the most that it turns */                                           \
    X(OP_GO, script_go)                                                                            \
    X(OP_STOP, script_stop)                                                                        \
    X(OP_GLIDE, script_glide)                                                                      \
    X(OP_ORBIT, script_orbit)                                                                      \
    X(OP_FOLLOW, script_follow) /* a test too: true if there is one to follow */                   \
    X(OP_SHOOT, script_shoot)                                                                      \
    X(OP_VOLLEY, script_volley)                                                                    \
    X(OP_LASER, script_laser)                                                                      \
    X(OP_FRAME, script_frame) /* pattern */                                                        \
    X(OP_FACE, script_face)   /* the first of four patterns */                                     \
    X(OP_SPAWN, script_spawn)                                                                      \
    X(OP_MARK, script_mark)                                                                        \
    X(OP_ROLE, script_role) /* role */                                                             \
    X(OP_VANISH, script_vanish)                                                                    \
    X(OP_NEAR, script_test_near)   /* pixels */                                                    \
    X(OP_BELOW, script_test_below) /* health */                                                    \
    /* For a volley's, on each of its bullets: */                                                  \
    X(OP_ALL_GO, script_all_go)                                                                    \
    X(OP_ALL_STOP, script_all_stop)                                                                \
    X(OP_ALL_AIM, script_all_aim)     /* the most that each turns, or 0 for all the way */         \
    X(OP_ALL_SPLIT, script_all_split) /* as a volley; into none, to vanish */

#define SCRIPT_ACTION_OP(op, function) op,
enum {
    OP_BEFORE_ACTIONS = OP_LAST_STEP,
    SCRIPT_ACTIONS(SCRIPT_ACTION_OP) OP_TOTAL
};

#endif

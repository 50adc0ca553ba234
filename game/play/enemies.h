/* Enemies: actors that each run two scripts, a path and a gun, as threads. */
#ifndef PLAY_ENEMIES_H
#define PLAY_ENEMIES_H

#include "game/play/kernels/actors_step.h"
#include "game/play/stage_format.h"

enum {
    BOSS_BODY_SLOT = FIRST_ENEMY,
    FIRST_GUN_THREAD = ENEMY_SLOTS /* a path's thread has its enemy's slot as its number */
};

typedef struct {
    stage_place next;
    aim_direction heading;
    uint8_t speed;
    uint8_t method; /* with SPAWN_MIRRORED */
    uint8_t counts[SCRIPT_DEPTH];
    uint8_t volley_beat;
} script_thread;

typedef struct {
    script_thread threads[THREAD_COUNT];
    stage_place types[ENEMY_SLOTS];
    uint8_t timers[THREAD_COUNT];
    uint8_t live; /* slots in use */
    uint8_t span; /* slots up to the last in use, and at least 1: the loops stop there */
} enemies_state;

extern enemies_state enemies;

/* Where the next enemy starts. It lasts for one tick. */
typedef struct {
    uint8_t x;
    uint8_t y;
    uint8_t mirrored; /* 0 or SPAWN_MIRRORED */
    aim_direction heading;
} enemy_start;

extern enemy_start entrance;

/* NULL if every slot but the boss's own is taken. */
#define enemies_free_slot() actors_find_free(BOSS_BODY_SLOT + 1, ENEMY_SLOTS - 1)

/* All but the boss's body are left out if no slot is free. The first two map the stage. */
void enemies_add(stage_place type);
void enemies_add_boss_body(stage_place type);
void enemies_add_pickup(uint8_t x, uint8_t y, uint8_t kind);
void enemies_add_explosion(uint8_t x, uint8_t y);

/* The slot must hold a target. */
void enemies_hurt(uint8_t slot, uint8_t damage);

/* Blows up all that fight, for no points. False if the budget ran out first. */
bool enemies_rout(void);

/* Moves them. */
void enemies_tick(void);

/* Runs a thread that is due, whose timer is at script.timer. If the budget runs out, it stays due.
 */
void enemies_run_thread(uint8_t thread);

#endif

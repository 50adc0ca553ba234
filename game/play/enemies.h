/* Enemies: actors that each run two scripts, a path and a gun, as threads. */
#ifndef PLAY_ENEMIES_H
#define PLAY_ENEMIES_H

#include "game/play/kernels/actors_step.h"
#include "game/play/script/script.h"
#include "game/play/stage_format.h"

enum {
    BOSS_BODY_SLOT = FIRST_ENEMY,
    FIRST_GUN_THREAD = ENEMY_SLOTS /* a path's thread has its enemy's slot as its number */
};

typedef struct {
    script_thread threads[THREAD_COUNT];
    stage_place types[ENEMY_SLOTS];
    uint8_t kinds[ENEMY_SLOTS]; /* as enemy_type has it; 0 for an explosion or a pick-up */
    uint8_t timers[THREAD_COUNT];
    uint8_t live; /* slots in use */
    uint8_t span; /* slots up to the last in use, and at least 1: the loops stop there */
} enemies_state;

extern enemies_state enemies;

/* An enemy that is about to come in. */
typedef struct {
    stage_place type;
    uint8_t x;
    uint8_t y;
    uint8_t sides; /* THREAD_SIDES */
    aim_direction heading;
} enemy_start;

/* NULL if every slot but the boss's own is taken. */
#define enemies_free_slot() actors_find_free(BOSS_BODY_SLOT + 1, ENEMY_SLOTS - 1)

/* All but the boss's body are left out if no slot is free. The first two map the stage. */
void enemies_add(const enemy_start *start);
void enemies_add_boss_body(const enemy_start *start);
void enemies_add_pickup(uint8_t x, uint8_t y, uint8_t kind);
void enemies_add_explosion(uint8_t x, uint8_t y);

/* The slot must hold a target. */
void enemies_hurt(uint8_t slot, uint8_t damage);

/* Blows up all that fight, for no points. False if the budget ran out first. */
bool enemies_rout(void);

/* Moves them, and pays for all else that a tick does to each. */
void enemies_tick(void);

/* These run a thread if it is due, and leave script.timer at its timer. A path also looks after its
 * enemy's death. */
void enemies_run_path(uint8_t slot);
void enemies_run_gun(uint8_t slot);

#endif

/* The boss: a picture of tiles on the field, and phases of enemies that ride on it. */
#ifndef PLAY_BOSS_H
#define PLAY_BOSS_H

#include "game/play/boss_picture.h"
#include "game/play/stage_format.h"

enum {
    BOSS_NOT_YET,
    BOSS_LOADS, /* its tiles, under the warning */
    BOSS_APPEARS,
    BOSS_FIGHTS,
    BOSS_REELS, /* between phases */
    BOSS_DIES
};

typedef struct {
    boss_phase phase;
    uint8_t step;  /* BOSS_... */
    uint8_t ticks; /* in this step, or in this second of the fight */
    uint8_t phase_number;
    uint8_t gauge; /* cells */
} boss_state;

extern boss_state boss;

/* Once the scenery has ended. */
void boss_arrive(void);

/* Before the enemies move. */
void boss_move(void);

void boss_tick(void);

/* For boss.c and boss_interludes.c. */
void boss_play_interlude(void);

#endif

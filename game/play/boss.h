/* A fight with a boss or a mid-boss: phases of enemies on the field, with or without a picture of
 * tiles that they ride on. */
#ifndef PLAY_BOSS_H
#define PLAY_BOSS_H

#include "game/play/stage_format.h"

enum {
    BOSS_NONE,
    BOSS_CLEARS,  /* the waves off the screen */
    BOSS_LOADS,   /* its tiles, under the warning */
    BOSS_ARRIVES, /* as its timeline has it */
    BOSS_FIGHTS,
    BOSS_YIELDS, /* the phase is over, and its enemies are being cleared */
    BOSS_REELS,  /* before the next phase */
    BOSS_DIES,
    BOSS_CLOSES, /* after a mid-boss, the field closes */
    BOSS_LEAVES  /* and the scenery's tiles come back */
};

typedef struct {
    boss_phase phase;
    stage_place next_wave; /* where the stage's cues go on after a mid-boss */
    uint8_t step;          /* BOSS_... */
    uint8_t ticks;         /* in this step, or in this second of the fight */
    uint8_t phase_index;   /* in the stage's list; between fights, of the next one */
    uint8_t seconds_left;
    uint8_t gauge; /* cells */
    uint8_t x;     /* its centre */
    uint8_t y;
    uint8_t survey_is_due; /* the gauge is to be brought up to date */
} boss_state;

extern boss_state boss;

/* A picture that arrives or grows may cover the ship, which must have time to get clear. So it
 * kills only during a phase, and not in its first ticks. */
#define BOSS_GRACE_TICKS 60

/* Before the enemies move: runs its clock, follows its body, and sets the drift that carries its
 * parts along. */
void boss_move(void);

/* With the work that can wait, from when the scenery stops until the fight is over. */
void boss_tick(void);

#endif

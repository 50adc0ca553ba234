/* The whole game, as a machine sees it: fill in game_setup, boot, then tick once a frame. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "engine/core/entry.h"

#include <stdbool.h>

enum {
    BUTTON_LAB = BUTTON_OWN_1,
    BUTTON_STORM = BUTTON_OWN_2,
    BUTTON_AIM = BUTTON_OWN_3
};

enum {
    START_TITLE,
    START_RUN,      /* from game_setup.stage to the ending */
    START_PRACTICE, /* that stage alone */
    START_LAB,
    START_STORM,
    START_DEMO,     /* the attract mode: a run flown by recorded buttons */
    START_BOSS_RUSH /* each boss in turn, from game_setup.stage's */
};

/* Normal is first so that a setup of zeros is the cartridge's power-on. */
enum {
    DIFFICULTY_NORMAL,
    DIFFICULTY_EASY,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
};

typedef struct {
    uint16_t seed;
    uint8_t start;      /* START_... */
    uint8_t stage;      /* from 0 */
    uint8_t difficulty; /* DIFFICULTY_... */
    uint8_t aim;        /* 0: each enemy's own method; otherwise 1 + the method that all use */

    /* Late starts. At most one of the three is not 0. */
    uint16_t row;    /* of the stage's map, as its waves count them */
    uint8_t midboss; /* the phase of the mid-boss, from 1 */
    uint8_t phase;   /* the phase of the boss, from 1 */

    uint8_t invincible; /* a hit is marked, and does not kill */
    uint8_t ship;       /* SHIP_... */
    uint8_t retry;      /* the player has just flown this, so the first card is left out */
    uint8_t unused;
} game_setup_state;

extern game_setup_state game_setup;

/* Ticks since power-on, in every scene. */
extern uint16_t tick_count;

/* The enemy's live bullets, sprites and tiles together. bullet_count stops at 255. */
extern uint16_t bullet_total;
extern uint8_t bullet_count;

/* Counts restarts. The game restarts itself as the last act of a tick, to begin a run or return to
 * the title. From then on it goes exactly as it would after game_boot with the same game_setup,
 * chip writes included, so a recording may begin wherever this changes. */
extern uint8_t game_restarts;

/* Forgets all but the kept state, and starts as game_setup says. game_boot sets the default high
 * scores, and then does this. */
void game_restart(void);

/* For scenes: a restart after this tick. One to a menu waits until FIRE is let go. */
void game_request_restart(void);

#endif

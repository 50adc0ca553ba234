/* Scenes: the screens of the game. One is current, and each is a line in scene.c's table:
 *
 *   enter    loads it. The screen is blank, VRAM is zeroed and the sound is silent. It may take
 *            many frames, and the tick's own work follows in the next tick.
 *   tick     one tick of rules, which must fit in a frame, with a sprite list (sprites.h).
 *   present  runs as the vertical blank begins. May be absent. */
#ifndef GAME_SCENE_H
#define GAME_SCENE_H

#include <stdint.h>

enum {
    SCENE_TITLE,
    SCENE_SCORES,
    SCENE_CARD,  /* the army's new method; leads to SCENE_STAGE */
    SCENE_STAGE, /* turns into SCENE_BOSS, which has no enter */
    SCENE_BOSS,  /* leads to SCENE_TALLY */
    SCENE_TALLY,
    SCENE_GAME_OVER, /* offers a continue */
    SCENE_ENDING,
    SCENE_INITIALS,
    SCENE_LAB,
    SCENE_STORM,
    SCENE_HANGAR,
    SCENE_PRACTICE,
    SCENE_CONTROLS,
    SCENE_COUNT
};

typedef struct {
    uint16_t ticks; /* since it was entered; stops at 65,535 */
    uint8_t current;
    uint8_t next; /* 1 + the scene to enter at the end of this tick, or 0 */
    uint8_t restart_due;
    uint8_t paused;
} scene_state;

extern scene_state scene;

void scene_change(uint8_t next);

/* For game.c. */
void scene_enter(uint8_t next);
void scene_tick(void);
void scene_present(void);

#endif

/* The status line. Each column has a tile of its own, whose pattern is written when its character
 * changes, so the line needs no font in VRAM and no part of either name table is written twice. */
#ifndef PLAY_HUD_H
#define PLAY_HUD_H

#include "engine/core/video.h"

enum {
    HUD_SCORE = 1,
    HUD_STOCK = 2,
    HUD_CHAIN = 4,
    HUD_CLOCK = 8,
    HUD_NOTE = 16, /* the pause, the method, the warning or the boss's gauge */
    HUD_ALL = 31,

    HUD_NOTE_COLUMN = 19
};

typedef struct {
    char shown[SCREEN_COLUMNS];
    uint8_t stale; /* HUD_... */
} hud_state;

extern hud_state hud;

#define hud_touch(parts) (hud.stale |= (parts))

/* For a scene's enter. The line starts blank. Columns from `gold_column` on are gold. */
void hud_open(uint8_t gold_column);

/* These write from hud_column on, while hud_kept_up is set. They clear it when the budget runs
 * out. */
extern uint8_t hud_column;
extern bool hud_kept_up;
void hud_put(char character);
void hud_put_text(const char *text);
void hud_put_two_digits(uint8_t number);

/* A run's line: brings one stale part up to date, as far as the budget goes. */
void hud_tick(void);

#endif

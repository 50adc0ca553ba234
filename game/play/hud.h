/* The status line. Each column has a tile of its own, whose pattern is written when its character
 * changes, so the line needs no font in VRAM and no part of either name table is written twice. */
#ifndef PLAY_HUD_H
#define PLAY_HUD_H

#include "engine/core/video.h"

/* The parts of a run's line. */
enum {
    HUD_SCORE = 1,
    HUD_STOCK = 2,
    HUD_MULTIPLIER = 4,
    HUD_CLOCK = 8,
    HUD_NOTE = 16, /* the method, the warning, the boss's gauge or a bonus */
    HUD_ALL = 31
};

enum {
    HUD_NOTE_COLUMN = 19,
    HUD_OTHER_INK = 0x80 /* added to a character: gold in a white column, or white in a gold one */
};

typedef struct {
    uint8_t shown[SCREEN_COLUMNS];
    uint8_t stale; /* HUD_... */
    uint8_t gold_column;
    uint8_t name_ticks; /* while not 0, the name of the boss's phase covers all but the score; it
                         * waits for a bonus to be shown first */
} hud_state;

extern hud_state hud;

#define hud_touch(parts) (hud.stale |= (parts))

/* For a scene's enter. The line starts blank. Columns from `gold_column` on are gold. */
void hud_open(uint8_t gold_column);

/* These write at hud_column and move it on. Set hud_kept_up first: they clear it, and write no
 * more, when the budget runs out. Both last for one tick. */
extern uint8_t hud_column;
extern bool hud_kept_up;
void hud_put(uint8_t character);
void hud_put_text(const char *text);
void hud_put_two_digits(uint8_t number);

/* A run's line: brings one stale part up to date, as far as the budget goes. */
void hud_tick(void);

#endif

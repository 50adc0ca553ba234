/* The boss: a picture of tiles on the field, and phases of enemies that ride on it. */
#ifndef PLAY_BOSS_H
#define PLAY_BOSS_H

#include "game/play/stage_format.h"

enum {
    BOSS_NOT_YET,
    BOSS_LOADS, /* its tiles, under the warning */
    BOSS_DESCENDS,
    BOSS_FIGHTS,
    BOSS_REELS, /* between phases */
    BOSS_DIES
};

typedef struct {
    boss_phase phase;
    boss_shape shape; /* on show; it has no place while there is none */
    uint16_t corner;  /* its top left, in field_cells */
    uint8_t step;     /* BOSS_... */
    uint8_t ticks;    /* in this step, or in this second of the fight */
    uint8_t phase_number;
    uint8_t tiles_loaded;
    uint8_t columns;
    uint8_t rows;
    uint8_t column; /* of its top left cell; rows count from the field's first spare one */
    uint8_t row;
    uint8_t gauge; /* cells */
    uint8_t frame;
    uint8_t redraws; /* in this tick, as a whole */
    uint8_t lags;    /* it would move, if there were time */
} boss_state;

extern boss_state boss;

/* Once the scenery has ended. */
void boss_arrive(void);

/* The pixel at its centre. */
uint8_t boss_x(void);
uint8_t boss_y(void);

/* After the bullets move and before the enemies do. It follows its body a cell at a time, carries
 * its parts along, and is drawn over the bullets. */
void boss_draw(void);

/* Whether the ship is on a part of it that is not in this tick's cells. */
bool boss_hole_covers_ship(void);

void boss_tick(void);

/* For boss.c and boss_interludes.c. */
void boss_show_frame(uint8_t frame);
void boss_play_interlude(void);

#endif

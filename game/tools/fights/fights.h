/* Figures for each phase of a fight: how dense it is, and how often the budget got in its way.
 * They are taken on the desktop, which counts the Z80's cycles exactly as the cartridge does. */
#ifndef FIGHTS_FIGHTS_H
#define FIGHTS_FIGHTS_H

#include "engine/replay/replay.h"
#include "game/play/phases.h"

typedef struct {
    uint8_t stage; /* from 0 */
    uint8_t difficulty;
    uint8_t is_midboss;
    uint8_t number; /* from 0 */
    char name[PHASE_NAME_SIZE];
    GArray *bullets;  /* of uint16_t: bullet_total in each of its ticks */
    guint gun_waits;  /* ticks at the end of which a gun was still due */
    guint tile_waits; /* ticks in which the tile bullets stood still */
    guint full_ticks; /* ticks in which the field had no room for a volley or a laser */
    guint deaths;
} fight_phase;

/* An empty list of fight_phase, and a tick of the machine that adds to it. */
GPtrArray *fights_new(void);
void fights_play_tick(GPtrArray *phases, button_mask down);

/* Both return a fight_phase for each phase, in the order of play, and leave the machine changed. */
GPtrArray *fights_of_replay(const replay *recording);

/* Every phase of every stage at each difficulty, flown from side to side by a ship that fires and
 * cannot die, for up to a minute. */
GPtrArray *fights_of_all_stages(void);

guint fight_median_bullets(const fight_phase *phase);

/* A Markdown table, or no text if there is no phase. Free it. */
char *fights_table(const GPtrArray *phases);

#endif

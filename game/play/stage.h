/* The scenes of play: a stage, which turns into its boss without a break. */
#ifndef PLAY_STAGE_H
#define PLAY_STAGE_H

#include "game/play/stage_format.h"
#include "game/scene.h"

typedef struct {
    asset_handle block;
    stage_place next_cue;
    uint16_t next_cue_tick; /* 0 until it has been read */
    uint16_t clock;         /* ticks of the list of cues */
    uint8_t beat;           /* ticks that were not paused */
    uint8_t method;         /* the army's */
    uint8_t leaving;        /* 1 + the scene that follows, or 0 */
    uint8_t is_crowded; /* the actors take so long that the next frame may have no time for more */
    uint8_t danger_tables; /* sprite tables that may still show a danger in front of the ship */
    uint8_t books_delay;   /* ticks for which the score, the gauge or the status line has waited */
    uint8_t guns_led;      /* ticks on end in which the guns were the first of the chores */
    uint8_t gun_had_first_frame; /* of the last picture, with all the time that it could have */
} stage_state;

extern stage_state stage;

/* The compiled stage; the pointer lasts as long as hw_map_bank's does. */
#define stage_map() asset_map(stage.block)

/* Goes to another scene, once every point that is owed has been paid. */
#define stage_leave(next) (stage.leaving = (next) + 1)

void stage_enter(void);
void stage_tick(void);

/* Shows the scenery or the field, in the vertical blank. */
void stage_present(void);

/* The buttons that do not fly the ship: the pause's, and AIM. */
void stage_obey_keys(void);

#endif

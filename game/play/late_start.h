/* Starting a stage at a row, at a phase of its mid-boss or its boss, or as part of a boss rush.
 * A place past the end of the stage is taken as the last that there is. */
#ifndef PLAY_LATE_START_H
#define PLAY_LATE_START_H

/* For the stage's enter, once all else is loaded: shows the scenery where game_setup says, and
 * gives the ship the weapons that the waves before there have dropped. */
void late_start_enter(void);

#endif

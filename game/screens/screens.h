/* The scenes around the play. All but the title move on by themselves when nothing is pressed.
 *
 *   title -> card -> (stage, boss) -> tally -> card ... -> ending -> initials -> scores -> title
 *                          '-> game over -> card on a continue, or else initials
 *   title -> practice -> (stage, boss) -> tally or game over -> practice
 *   title -> hangar, controls or scores -> title
 *   title, left idle -> scores -> demo -> title
 *
 * On the cartridge, only a file in page.c's bank may hand it a constant string. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "game/high_scores.h"

enum {
    TITLE_GAME,
    TITLE_SHIP,
    TITLE_PRACTICE,
    TITLE_EXTRAS,
    TITLE_LINES
};

typedef struct {
    uint16_t idle_ticks;
    uint8_t line;     /* TITLE_... */
    uint8_t practice; /* what those two lines offer */
    uint8_t extra;
    uint8_t unused;
} title_state;

typedef struct {
    uint16_t idle_ticks;
    uint8_t item; /* under the cursor */
    uint8_t first_shown;
    uint8_t drawn; /* of the items shown, those that are up to date */
    uint8_t midboss_phases;
    uint8_t boss_phases;
    uint8_t unused;
} practice_state;

typedef struct {
    uint16_t idle_ticks;
    uint8_t difficulty; /* whose table is shown */
    uint8_t drawn;      /* entries that are up to date */
} scores_state;

typedef struct {
    uint16_t counted; /* of the current line's units */
    score bonus;      /* what they have earned */
    uint8_t line;
    uint8_t wait; /* ticks before the count goes on */
    uint8_t hurried;
} tally_state;

typedef struct {
    high_score entry;
    uint8_t length; /* initials typed */
    uint8_t key;    /* under the cursor */
    uint8_t held_ticks;
    uint8_t seconds_left;
} initials_state;

typedef struct {
    uint8_t line; /* of the story */
    uint8_t typed;
    uint8_t hurried; /* this page is being typed at a letter a tick */
} ending_state;

typedef struct {
    uint16_t ticks_left; /* once the run is lost */
} game_over_state;

extern title_state title;
extern practice_state practice;
extern scores_state scores;
extern tally_state tally;
extern game_over_state game_over;
extern initials_state initials;
extern ending_state ending;

void title_enter(void);
void title_tick(void);
void hangar_enter(void);
void hangar_tick(void);
void practice_enter(void);
void practice_tick(void);
void controls_enter(void);
void controls_tick(void);
void scores_enter(void);
void scores_tick(void);
void card_enter(void);
void card_tick(void);
void tally_enter(void);
void tally_tick(void);
void game_over_enter(void);
void game_over_tick(void);
void ending_enter(void);
void ending_tick(void);
void initials_enter(void);
void initials_tick(void);

#endif

/* Effort: the Z80's time, counted by the rules themselves, so that no frame is ever dropped.
 *
 * A tick starts with what is left once everything on screen has been moved and drawn. Work that can
 * wait, such as a script's step or a digit of the score, pays its worst case first or waits for a
 * later tick. Both machines count alike, so they stay in step. The figures are cycles measured on
 * the cartridge: measure again after changing the code that one stands for. */
#ifndef PLAY_EFFORT_H
#define PLAY_EFFORT_H

#include <stdbool.h>
#include <stdint.h>

#define EFFORT_CYCLES 128
#define EFFORT(cycles) (((cycles) + EFFORT_CYCLES - 1) / EFFORT_CYCLES)

/* They last for one tick. */
extern uint8_t effort;
extern bool effort_is_owed; /* the guns hold their fire, so that the bullets thin out */

/* An expression that is true if the cost was paid. */
#define effort_spend(cost) (effort >= (cost) && (effort -= (cost), true))

/* The same, for work that must be done soon: if it is refused, effort is owed. */
#define effort_insist(cost) (effort_spend(cost) || effort_owe())
bool effort_owe(void); /* is false */

/* For work that could not wait. */
#define effort_charge(cost) (effort = effort >= (cost) ? effort - (cost) : 0)

#endif

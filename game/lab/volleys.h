/* The arena's bullets: aimed, launched, flown and counted. */
#ifndef LAB_VOLLEYS_H
#define LAB_VOLLEYS_H

#include <stdbool.h>

/* Moves the bullets, and counts those that hit or leave the screen. It takes about as long however
 * many are flying, which keeps the border's bars still. */
void lab_volleys_fly(void);

/* Asks every entrant's method for a velocity. The border has the entrant's colour while it works.
 */
void lab_volleys_aim(void);

/* Each returns whether it had work on this tick. A homing bullet turns on one tick in eight. */
bool lab_volleys_launch(void);
bool lab_volleys_home(void);

#endif

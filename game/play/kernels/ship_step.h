/* What every tick does to a ship that is not wrecked. */
#ifndef PLAY_SHIP_STEP_H
#define PLAY_SHIP_STEP_H

enum {
    SHIP_FRAMES = 3, /* level, banking left and banking right, in each of its two colours */
    SHIP_BLINK = 4   /* the bit of player.safe_ticks that turns it white */
};

/* Moves it as the buttons say, and tells `sweep` where it is. */
void ship_fly(void);

/* Adds two sprites, for which there must be room. A safe ship changes colour rather than blinking
 * out, so that it is never lost from sight. */
void ship_draw(void);

#endif

/* What touches the ship, and what the shots strike. */
#ifndef PLAY_COLLISIONS_H
#define PLAY_COLLISIONS_H

/* After everything has moved. */
void collisions_tick(void);

/* Adds the nearest dangers to the sprite list. They go before the ship, and there are at most two,
 * so the chip's four sprites on a line can hide neither them nor the ship. */
void collisions_draw_dangers(void);

#endif

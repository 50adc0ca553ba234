/* What touches the ship, and what the shots strike. */
#ifndef PLAY_COLLISIONS_H
#define PLAY_COLLISIONS_H

/* After everything has moved. */
void collisions_tick(void);

/* Adds to the sprite list whatever hit the ship, the lens, or bullets near it: two at most. They go
 * before the ship, so the chip's four sprites on a line can hide neither them nor it. */
void collisions_draw_dangers(void);

#endif

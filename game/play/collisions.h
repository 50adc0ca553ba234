/* What touches the ship, and what the shots strike. Every pair is tested on every tick. */
#ifndef PLAY_COLLISIONS_H
#define PLAY_COLLISIONS_H

/* After the ship has moved, and before the bullets and the enemies do. */
void collisions_begin(void);

/* After everything has moved. */
void collisions_tick(void);

/* Adds to the sprite list whatever hit the ship, the lens, or bullets near it: two at most. They go
 * before the ship, so the chip's four sprites on a line can hide neither them nor it. */
void collisions_draw_dangers(void);

/* Takes a pick-up and counts the grazes. They stay near for some ticks, so this can wait. */
void collisions_reward(void);

#endif

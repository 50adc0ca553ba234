/* What touches the ship, and what the shots strike. Every pair is tested on every tick. */
#ifndef PLAY_COLLISIONS_H
#define PLAY_COLLISIONS_H

/* After the ship has moved, and before the bullets and the enemies do. */
void collisions_begin(void);

/* After the sprites have moved. */
void collisions_of_sprites(void);

/* After the field's tick. */
void collisions_of_tiles(void);

/* Takes a pick-up and counts the grazes. They stay near for some ticks, so this can wait. */
void collisions_reward(void);

#endif

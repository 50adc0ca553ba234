/* The bomb: it clears the bullets, hurts every enemy, and silences their guns while it lasts. */
#ifndef PLAY_BOMB_H
#define PLAY_BOMB_H

void bomb_drop(void);

/* While player.bomb_ticks is not 0. */
void bomb_tick(void);

#endif

/* The order of a stage's sprites, given that the chip shows only the first four on a line. */
#ifndef PLAY_SPRITE_LIST_H
#define PLAY_SPRITE_LIST_H

/* Writes the whole list: dangers near the ship, the ship, enemies and bullets, and the shots. */
void sprite_list_draw(void);

#endif

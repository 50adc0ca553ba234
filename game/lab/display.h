/* The arena's picture: sprites, and text of which a tick writes one stale row or one count. */
#ifndef LAB_DISPLAY_H
#define LAB_DISPLAY_H

#include <stdint.h>

/* Bits of lab.stale_rows, the most urgent first: the menu's items, the hint, each entrant's name.
 */
#define LAB_ROWS_MENU 0x07FFU
#define LAB_ROW_HINT 0x0800U
#define LAB_ROWS_ENTRANTS 0xF000U

void lab_display_load(void);
void lab_display_touch_item(uint8_t item);
void lab_display_touch_entrant(uint8_t entrant);
void lab_display_text(void);

/* sprites.c */
void lab_display_load_sprites(void);
void lab_display_sprites(void);

/* The 8x8 middle of a method's bullet, a byte a row. */
void lab_bullet_shape(uint8_t method, uint8_t *rows);

#endif

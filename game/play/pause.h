/* The pause, whose menu takes the place of the status line. */
#ifndef PLAY_PAUSE_H
#define PLAY_PAUSE_H

#include <stdint.h>

enum {
    PAUSE_RESUME,
    PAUSE_RETRY,
    PAUSE_TITLE,
    PAUSE_CHOICES
};

typedef struct {
    uint8_t choice; /* PAUSE_... */
} pause_menu_state;

extern pause_menu_state pause_menu;

/* PAUSE, and while the game is paused any button that works the menu. */
void pause_obey_buttons(void);

#endif

/* Mods while the game is in the window: changing to another, and reloading one that is saved. */
#ifndef SDL_PLAY_MODS_H
#define SDL_PLAY_MODS_H

#include "engine/sdl/menu/menu.h"
#include "engine/sdl/mods/mod_watch.h"

typedef struct {
    mod_watch *watch; /* while a mod is inserted */
    char *mistakes;   /* to show until a save mends them; or NULL */
    uint8_t first_setup[SETUP_SIZE_LIMIT];
} play_mods;

/* New assets, and how to start the game that has them. */
typedef struct {
    char *folder; /* NULL for no mod */
    GBytes *assets;
    uint8_t setup[SETUP_SIZE_LIMIT];
} mod_change;

/* Before a session begins with this setup and the mod that is inserted. */
void play_mods_begin(play_mods *mods, store_state *store, const void *setup);
void play_mods_end(play_mods *mods);

/* Once a frame. If it is true, end the session, call play_mods_change, and begin another. */
bool play_mods_poll(play_mods *mods, menu_state *menu, mod_change *change);
void play_mods_change(play_mods *mods, store_state *store, mod_change *change);

void play_mods_draw(const play_mods *mods, canvas_state *canvas);

#endif

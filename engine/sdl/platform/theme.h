/* The look that the menus, the viewer and the notices share. Colours follow the VDP's palette. */
#ifndef PLATFORM_THEME_H
#define PLATFORM_THEME_H

#include <SDL.h>

#define THEME_VEIL ((SDL_Color){6, 8, 30, 244})
#define THEME_PLATE ((SDL_Color){14, 18, 58, 255})
#define THEME_FAULT ((SDL_Color){120, 24, 32, 255})
#define THEME_TRACK ((SDL_Color){44, 50, 104, 255})
#define THEME_HIGHLIGHT ((SDL_Color){70, 66, 208, 255})
#define THEME_ACCENT ((SDL_Color){101, 219, 239, 255})
#define THEME_GOLD ((SDL_Color){240, 222, 135, 255})
#define THEME_TEXT ((SDL_Color){255, 255, 255, 255})
#define THEME_QUIET ((SDL_Color){168, 174, 214, 255})

#define THEME_TITLE_SIZE 12.0F
#define THEME_TEXT_SIZE 7.0F
#define THEME_SMALL_SIZE 5.5F

#endif

/* A compiled card and the compiled ending: what their compilers write and the screens read. */
#ifndef SCREENS_CARD_FORMAT_H
#define SCREENS_CARD_FORMAT_H

#include "engine/core/asset.h"

enum {
    LINE_LETTERS = 30, /* a television may hide the first and last columns */
    CARD_PAGES = 2,
    CARD_PAGE_LINES = 2,
    CARD_HEADING_ROWS = 4,

    DIAGRAM_LEGS = 8,
    DIAGRAM_COLUMNS = 26,
    DIAGRAM_ROWS = 12,
    DIAGRAM_LEFT = 28, /* the limits of what moves in it, in pixels of the screen */
    DIAGRAM_RIGHT = 228,
    DIAGRAM_TOP = 68,
    DIAGRAM_BOTTOM = 156,

    STORY_PAGE_LINES = 3,
    STORY_LINE_LIMIT = 16 * STORY_PAGE_LINES
};

enum {
    GUN_PLAIN,
    GUN_HOMING,
    GUN_LEADING
};

/* In the font's letters, ending with a zero. */
typedef char screen_line[LINE_LETTERS + 1];

/* A straight part of the ship's flight. The ship rests after the last. */
typedef struct {
    uint8_t ticks;
    int8_t vx; /* 1/16 pixel a tick */
    int8_t vy;
} diagram_leg;

typedef struct {
    asset_id backdrop; /* or 0 */
    uint8_t method;    /* AIM_... */
    uint8_t gun;       /* GUN_... */
    uint8_t speed;
    uint8_t reload_ticks;
    uint8_t gun_x;
    uint8_t gun_y;
    uint8_t ship_x;
    uint8_t ship_y;
    diagram_leg legs[DIAGRAM_LEGS];
} diagram_script;

typedef struct {
    diagram_script diagram;
    asset_id heading; /* a picture; or 0, to write the title */
    asset_id tune;
    uint8_t page_count; /* from 0 */
    screen_line title;
    screen_line learnt;
    screen_line pages[CARD_PAGES][CARD_PAGE_LINES];
} stage_card;

/* ASSET_ENDING_STORY. It holds lines up to the last, with empty ones to fill each page. */
typedef struct {
    uint8_t last_line;
    screen_line lines[STORY_LINE_LIMIT];
} ending_story;

#endif

/* What each stage's card teaches: the words, and the script of the diagram that shows it. */
#ifndef SCREENS_LESSONS_H
#define SCREENS_LESSONS_H

#include "engine/core/asset.h"
#include "game/game.h"

enum {
    LESSON_LEGS = 4
};

enum {
    GUN_PLAIN,
    GUN_HOMING,
    GUN_LEADING
};

/* A straight part of the ship's flight. The ship rests after the last. */
typedef struct {
    uint8_t ticks;
    int8_t vx; /* 1/16 pixel a tick */
    int8_t vy;
} lesson_leg;

typedef struct {
    const char *name; /* six cells */
    const char *method_line;
    const char *weakness;
    const char *advice;
    asset_id heading;
    asset_id backdrop;
    uint8_t method; /* AIM_... */
    uint8_t gun;    /* GUN_... */
    uint8_t speed;
    uint8_t reload_ticks;
    uint8_t gun_x;
    uint8_t gun_y;
    uint8_t ship_x;
    uint8_t ship_y;
    lesson_leg legs[LESSON_LEGS];
} lesson;

extern const lesson lessons[STAGE_COUNT];

#endif

/* The arithmetic of an enemy's flight, for the running script. Each sets its body's velocity. */
#ifndef PLAY_SCRIPT_MOTION_H
#define PLAY_SCRIPT_MOTION_H

#include "game/play/script/script.h"

enum {
    /* An orbit keeps within these, so that no part of a boss leaves the screen. */
    ORBIT_LEFT = 12,
    ORBIT_RIGHT = 244,
    ORBIT_TOP = 16,
    ORBIT_BOTTOM = 184,

    ORBIT_LATE_LIMIT = 8 /* ticks; any later, and it is a new orbit */
};

/* Along the thread's heading, at its speed. */
void script_fly(void);

/* To a pixel, at the pace of the op's operands. */
void script_head_for(uint8_t x, uint8_t y);

/* To where the op's orbit round this pixel will be in STEER_TICKS. The heading is the angle, and it
 * goes by the clock, so that parts that were kept waiting stay in formation. */
void script_circle(uint8_t x, uint8_t y);

#endif

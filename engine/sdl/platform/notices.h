/* Short messages at the foot of the picture. Those that come together share one plate, so however
 * many there are, they are gone in seconds. */
#ifndef PLATFORM_NOTICES_H
#define PLATFORM_NOTICES_H

#include "engine/sdl/platform/canvas.h"

#define NOTICES_LISTED 3 /* of more than these, the plate has the newest and a count */
#define NOTICES_LONGEST_TICKS 480

/* Start it as zeros. */
typedef struct {
    char *texts[NOTICES_LISTED]; /* the newest first */
    int count;
    int ticks_left;
} notices_state;

void notices_clear(notices_state *notices);
void notices_add(notices_state *notices, const char *text);

/* Takes the plate away, if this is all that it says. */
void notices_withdraw(notices_state *notices, const char *text);

/* True if the plate has just gone. */
bool notices_advance(notices_state *notices, int ticks);

/* What the plate says, or "". Free it. */
char *notices_text(const notices_state *notices);
void notices_draw(const notices_state *notices, canvas_state *canvas);

#endif

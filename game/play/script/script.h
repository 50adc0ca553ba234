/* The state of the scripts of format.h. A thread is one script under way: an enemy's path or gun,
 * or what a volley of bullets does after it is fired. */
#ifndef PLAY_SCRIPT_H
#define PLAY_SCRIPT_H

#include "engine/core/field/volley.h"
#include "game/play/actors.h"
#include "game/play/script/format.h"

/* A thread keeps its place as a bank and an offset, never as a pointer, because nearly any call may
 * map another bank. */
typedef struct {
    uint16_t next; /* the offset of its next op */
    uint8_t bank;
    uint8_t flags;            /* THREAD_... */
    uint8_t heading_fraction; /* in 256ths, which only an orbit keeps */
    aim_direction heading;
    uint8_t speed;
    uint8_t method;
    uint8_t look;       /* LOOK_... */
    uint8_t progress;   /* how many bullets an action has dealt with, if it has to be tried again */
    uint8_t orbit_beat; /* stage.beat at an orbit's last correction */
    uint8_t volley;     /* the id of the bullets that it is firing or steering */
    uint8_t counts[SCRIPT_DEPTH];
} script_thread;

/* The script that is running: in effect, the registers of the interpreter. They are one global
 * because a Z80 reads that several times faster than an argument. They last for one script_run. */
typedef struct {
    script_thread *thread; /* the caller sets these three */
    actor *body;           /* a volley has none */
    uint8_t *timer;
    script_operands operands; /* a copy of the action's, so that it may map any bank */
    bool retry;               /* the action could not finish in this tick */
} script_context;

extern script_context script;

/* The order for bullets that an action is filling in. It is listed as state, because the field's
 * queue takes a whole copy, with whatever an earlier order left in the parts that this one ignores.
 */
extern volley_order script_order;

/* How many slots `later` is past `first`, within one range. A range is under 256 bytes long. */
#define ACTORS_APART(first, later)                                                                 \
    ((uint8_t)((uint8_t)((const uint8_t *)(later) - (const uint8_t *)(first)) /                    \
               (uint8_t)sizeof(actor)))

/* Where a compiled script starts. */
#define SCRIPT_BANK(code) ((uint8_t)((code) >> 8))
#define SCRIPT_OFFSET(code) ((uint16_t)((uint8_t)(code) * ASSET_ALIGNMENT))

/* Points a thread at the start of a compiled script. */
void script_start(script_thread *thread, asset_handle code);

#endif

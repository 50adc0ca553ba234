/* Volleys: the field's bullets are fired and steered by orders, each for many bullets at once.
 *
 * Orders wait in a queue, and field_work carries them out in turn, over as many ticks as it takes.
 * Bullets that are fired late catch up, so that a ring stays round.
 *
 *     volley_order *ring = volley_queue();
 *     if (ring) {
 *         ring->x = 128, ring->y = 48, ring->speed = AIM_PIXEL, ring->method = AIM_RADAR_FINE;
 *         ring->count = 32, ring->spacing = 65536 / 32;
 *     } */
#ifndef CORE_FIELD_VOLLEY_H
#define CORE_FIELD_VOLLEY_H

#include "engine/core/field/field.h"

enum {
    /* `count` bullets from x, y. Each adds `spacing` to the direction and the steps to the place.
     * They keep to the velocities of `method`, as with aim_along. A full pool drops the rest, and
     * they are all dropped if field.room is too little for them. */
    VOLLEY_FIRE,

    /* Every bullet of the volley turns by `direction`, and gains `speed`, taken as signed. */
    VOLLEY_STEER,

    /* The same, after each has aimed at the field's target by `method`, from where it is.
     * If `count` is not 0, that is the most that aiming turns it. */
    VOLLEY_AIM,

    /* Each is replaced by `count` bullets of the volley `child`. The first is steered as above, and
     * each next one adds `spacing`. */
    VOLLEY_SPLIT
};

/* With these, steering sets the speed or the direction, and does not add to it. */
enum {
    VOLLEY_SETS_SPEED = 1,
    VOLLEY_SETS_DIRECTION = 2
};

enum {
    VOLLEY_QUEUE = 8,
    VOLLEY_IDS = 128,
    VOLLEY_LATE_LIMIT = 3, /* pictures that a bullet can catch up */
    VOLLEY_SQUARE = 0x80,  /* in a bullet's speed: its velocity is a ratio method's */

    /* A bullet's tag is its volley's id, and this bit. An order flips the bit as it goes, so it
     * passes over the bullets that it has done, though they change slots meanwhile. */
    VOLLEY_TAG_FLIP = 0x80
};

typedef struct {
    uint16_t direction; /* 8.8: the high byte is an aim_direction */
    uint16_t spacing;
    uint8_t kind;
    uint8_t volley; /* from volley_new, or 0 for bullets that are never steered */
    uint8_t look;   /* a volley's bullets have one look */
    uint8_t method;
    uint8_t speed; /* bullets keep between 0 and FIELD_SPEED_LIMIT */
    uint8_t count;
    uint8_t x;
    uint8_t y;
    uint8_t step_x;
    uint8_t step_y;
    uint8_t sets; /* VOLLEY_SETS_... */
    uint8_t child;
    uint8_t child_look;
    uint8_t picture; /* field.pictures when it was queued */
} volley_order;

typedef struct {
    volley_order queue[VOLLEY_QUEUE];
    volley_order children; /* of the bullet that is being split */
    uint8_t first;
    uint8_t queued;
    uint8_t last_id;
    uint8_t begun;             /* the first order has begun to search for its bullets */
    uint8_t sought;            /* their tag */
    uint8_t slot;              /* it has searched down to this one */
    uint8_t flips[VOLLEY_IDS]; /* VOLLEY_TAG_FLIP or 0 */
} volleys_state;

extern volleys_state volleys;

#define volley_queue_is_full() (volleys.queued == VOLLEY_QUEUE)

/* An order to fill in at once: all zeros, and already in the queue. NULL if that is full. */
volley_order *volley_queue(void);

/* The same with an order that is filled in already, which is quicker. False if the queue is full.
 */
bool volley_queue_copy(const volley_order *order);

/* Ids come round again after 127 volleys. */
uint8_t volley_new(void);

#endif

#include "game/play/kernels/actors_step.h"

#include "engine/core/sprites.h"
#include "engine/core/video.h"

#include <stddef.h>

static bool within(uint8_t a, uint8_t b, uint8_t pixels) {
    return (uint8_t)(a - b + pixels) <= 2 * pixels;
}

uint8_t actors_move(uint8_t first, uint8_t count) {
    uint8_t live = 0;
    for (uint8_t slot = first; count; count--, slot++) {
        actor *one = &actors[slot];
        if (!one->traits.flags) {
            continue;
        }
        aim_move(&one->mover);
        if (one->traits.flags & ACTOR_GROUND) {
            one->mover.x += (uint16_t)((uint16_t)sweep.drift_x << 8);
            one->mover.y += (uint16_t)((uint16_t)sweep.drift_y << 8);
        }
        uint8_t x = PIXEL(one->mover.x);
        uint8_t y = PIXEL(one->mover.y);
        if ((y >= ACTOR_BELOW && y < ACTOR_ABOVE) ||
            (uint8_t)(x + ACTOR_SIDE_BAND) < 2 * ACTOR_SIDE_BAND) {
            one->traits.flags = 0;
            continue;
        }
        live++;
        if ((one->traits.flags & ACTOR_TOUCHES) && within(x, sweep.ship_x, NEAR_PIXELS) &&
            within(y, sweep.ship_y, NEAR_PIXELS) && sweep.near_count < NEAR_LIMIT) {
            sweep.near[sweep.near_count++] = slot;
        }
    }
    return live;
}

static bool draw(actor *one) {
    actor_traits *traits = &one->traits;
    if (!(traits->flags & ACTOR_SHOWN)) {
        return true;
    }
    if (sprites.room < (traits->second_layer ? 2 : 1)) {
        return false;
    }
    uint8_t x = PIXEL(one->mover.x);
    uint8_t y = PIXEL(one->mover.y);
    uint8_t pattern = traits->pattern + (sweep.animation & traits->animation);
    uint8_t colour = traits->colour;
    if (traits->flags & ACTOR_FLASH) {
        traits->flags ^= ACTOR_FLASH;
        colour = colour == COLOUR_WHITE ? COLOUR_RED : COLOUR_WHITE;
    }
    sprites_add(x, y, pattern, colour);
    if (traits->second_layer) {
        sprites_add(x, y, pattern + traits->second_layer, traits->second_colour);
    }
    return true;
}

void actors_draw(uint8_t first, uint8_t count) {
    while (count-- && draw(&actors[first++])) {
    }
}

void actors_draw_backwards(uint8_t last, uint8_t count) {
    while (count-- && draw(&actors[last--])) {
    }
}

actor *actors_find_free(uint8_t first, uint8_t count) {
    for (actor *one = &actors[first]; count; count--, one++) {
        if (!one->traits.flags) {
            return one;
        }
    }
    return NULL;
}

uint8_t actors_find_struck(uint8_t first_shot, uint8_t span) {
    sweep.striker = first_shot;
    for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)(FIRST_ENEMY + span); slot++) {
        const actor *one = &actors[slot];
        if (!(one->traits.flags & ACTOR_TARGET) ||
            (uint8_t)(PIXEL(one->mover.y) - STRIKE_TOP) >= ACTOR_BELOW - STRIKE_TOP) {
            continue;
        }
        for (uint8_t i = 0; i < (uint8_t)STRIKE_SHOTS; i++) {
            const actor *shot = &actors[first_shot + i];
            if (shot->traits.flags &&
                within(PIXEL(one->mover.y), PIXEL(shot->mover.y), STRIKE_PIXELS) &&
                within(PIXEL(one->mover.x), PIXEL(shot->mover.x), STRIKE_PIXELS)) {
                sweep.striker += i;
                return slot + 1;
            }
        }
    }
    return 0;
}

uint16_t actors_vital_strength(void) {
    uint16_t strength = 0;
    for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)(FIRST_ENEMY + ENEMY_SLOTS); slot++) {
        if (actors[slot].traits.flags & ACTOR_VITAL) {
            strength += actors[slot].traits.strength;
        }
    }
    return strength;
}

void actors_count_down(uint8_t span, uint8_t timers[THREAD_COUNT]) {
    uint8_t *due = sweep.due;
    for (uint8_t first = 0; first < (uint8_t)THREAD_COUNT; first += ENEMY_SLOTS) {
        for (uint8_t thread = first; thread < first + span; thread++) {
            if (timers[thread] > TIMER_DUE) {
                timers[thread]--;
            }
            if (timers[thread] == TIMER_DUE) {
                *due++ = thread;
            }
        }
    }
    *due = NO_THREAD;
}

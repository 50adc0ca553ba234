#include "game/play/kernels/actors_step.h"

#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/rules.h"

#include <stddef.h>

static bool within(uint8_t a, uint8_t b, uint8_t pixels) {
    return (uint8_t)(a - b + pixels) <= 2 * pixels;
}

static uint8_t half_step(int16_t velocity, uint8_t drift, uint8_t ship_velocity) {
    return (uint8_t)((int8_t)(uint8_t)(PIXEL((uint16_t)velocity) + drift - ship_velocity) / 2);
}

static bool hits_ship(const actor *one, uint8_t reach) {
    uint8_t x = PIXEL(one->mover.x);
    uint8_t y = PIXEL(one->mover.y);
    if (within(x, sweep.ship_x, reach) && within(y, sweep.ship_y, reach)) {
        return true;
    }
    bool drifts = one->traits.role != ROLE_BULLET && (one->traits.flags & ACTOR_GROUND);
    x -= half_step(one->mover.vx, 0, sweep.ship_vx);
    y -= half_step(one->mover.vy, drifts ? sweep.drift_y : 0, sweep.ship_vy);
    return within(x, sweep.ship_x, reach) && within(y, sweep.ship_y, reach);
}

static void meet_ship(uint8_t slot) {
    const actor *one = &actors[slot];
    sweep.near_tests++;
    if (!(one->traits.flags & ACTOR_TOUCHES)) {
        return;
    }
    if (one->traits.role == ROLE_PICKUP) {
        sweep.pickup = slot + 1;
    } else if (hits_ship(one, one->traits.role == ROLE_BULLET ? BULLET_REACH : ENEMY_REACH)) {
        sweep.hit = slot + 1;
    } else if (one->traits.role == ROLE_BULLET && sweep.near_count < NEAR_LIMIT) {
        sweep.near[sweep.near_count++] = slot;
    }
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
        if (within(x, sweep.ship_x, NEAR_PIXELS) && within(y, sweep.ship_y, NEAR_PIXELS)) {
            meet_ship(slot);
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

uint8_t actors_strike(uint8_t span) {
    actor *shots = &actors[FIRST_SHOT];
    bool was_live[SHOT_SLOTS];
    uint8_t count = 0;
    for (uint8_t i = 0; i < (uint8_t)SHOT_SLOTS; i++) {
        was_live[i] = shots[i].traits.flags;
    }
    sweep.level_tests = 0;
    for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)(FIRST_ENEMY + span); slot++) {
        const actor *target = &actors[slot];
        uint8_t y = PIXEL(target->mover.y);
        if (!(target->traits.flags & ACTOR_TARGET) || y < STRIKE_TOP || y >= ACTOR_BELOW) {
            continue;
        }
        for (uint8_t i = 0; i < (uint8_t)SHOT_SLOTS; i++) {
            actor *shot = &shots[i];
            if (!was_live[i] ||
                (uint8_t)(y - PIXEL(shot->mover.y) + STRIKE_PIXELS) >= STRIKE_HEIGHT) {
                continue;
            }
            sweep.level_tests++;
            if (shot->traits.flags &&
                within(PIXEL(target->mover.x), PIXEL(shot->mover.x), STRIKE_PIXELS)) {
                shot->traits.flags = 0;
                sweep.strikes[count].target = slot;
                sweep.strikes[count++].damage = shot->traits.strength;
            }
        }
    }
    return count;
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
        uint8_t slot = first ? turns.gun : turns.path;
        for (uint8_t left = span; left; left--, slot++) {
            if (slot >= span) {
                slot = 0;
            }
            uint8_t thread = first + slot;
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

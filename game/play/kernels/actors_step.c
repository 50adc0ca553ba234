#include "game/play/kernels/actors_step.h"

#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/rules.h"

static bool within(uint8_t a, uint8_t b, uint8_t pixels) {
    return (uint8_t)(a - b + pixels) <= 2 * pixels;
}

/* On one axis: whether the middle half of the last step, as the ship saw it, came within reach. */
static bool passed_within(uint8_t place, uint8_t ship, uint8_t step, uint8_t reach) {
    if (step > INT8_MAX) {
        step = (uint8_t)-step;
        return within(place + step / 2, ship, reach + step / 4);
    }
    return within(ship + step / 2, place, reach + step / 4);
}

static bool hits_ship(const actor *one, uint8_t reach, uint8_t drift_y) {
    uint8_t x = PIXEL(one->mover.x);
    uint8_t y = PIXEL(one->mover.y);
    if (within(x, sweep.ship_x, reach) && within(y, sweep.ship_y, reach)) {
        return true;
    }
    uint8_t step_x = PIXEL((uint16_t)one->mover.vx) - sweep.ship_vx;
    uint8_t step_y = (uint8_t)(PIXEL((uint16_t)one->mover.vy) + drift_y - sweep.ship_vy);
    return passed_within(x, sweep.ship_x, step_x, reach) &&
           passed_within(y, sweep.ship_y, step_y, reach);
}

static bool touches_near_ship(const actor *one) {
    if (!within(PIXEL(one->mover.x), sweep.ship_x, NEAR_PIXELS) ||
        !within(PIXEL(one->mover.y), sweep.ship_y, NEAR_PIXELS)) {
        return false;
    }
    sweep.near_tests++;
    return one->traits.flags & ACTOR_TOUCHES;
}

/* False if it has left the screen, and is now free. */
static bool step(actor *one) {
    aim_move(&one->mover);
    uint8_t y = PIXEL(one->mover.y);
    if ((y >= ACTOR_BELOW && y < ACTOR_ABOVE) ||
        (uint8_t)(PIXEL(one->mover.x) + ACTOR_SIDE_BAND) < 2 * ACTOR_SIDE_BAND) {
        one->traits.flags = 0;
    }
    return one->traits.flags;
}

static bool move(uint8_t slot) {
    actor *one = &actors[slot];
    uint8_t drift_y = 0;
    if (one->traits.flags & ACTOR_GROUND) {
        drift_y = sweep.drift_y;
        one->mover.x += (uint16_t)((uint16_t)sweep.drift_x << 8);
        one->mover.y += (uint16_t)((uint16_t)drift_y << 8);
    }
    if (!one->traits.flags || !step(one)) {
        return false;
    }
    if (touches_near_ship(one)) {
        if (one->traits.role == ROLE_PICKUP) {
            sweep.pickup = slot + 1;
        } else if (hits_ship(one, ENEMY_REACH, drift_y)) {
            sweep.hit = slot + 1;
        }
    }
    return true;
}

uint8_t actors_move(uint8_t span) {
    uint8_t live = 0;
    for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)(FIRST_ENEMY + span); slot++) {
        live += move(slot);
    }
    return live;
}

static uint8_t pattern_of(const actor *one) {
    return one->traits.pattern + (sweep.animation & one->traits.animation);
}

static bool fly(uint8_t slot) {
    actor *one = &actors[slot];
    if (!one->traits.flags || !step(one)) {
        return false;
    }
    uint8_t room = sprites.room;
    sprites.room = 1;
    sprites_add(PIXEL(one->mover.x), PIXEL(one->mover.y), pattern_of(one), one->traits.colour);
    sprites.room = room ? room - 1 : 0;
    if (touches_near_ship(one)) {
        if (hits_ship(one, BULLET_REACH, 0)) {
            sweep.hit = slot + 1;
        } else if (sweep.near_count < NEAR_LIMIT) {
            sweep.near[sweep.near_count++] = slot;
        }
    }
    return true;
}

uint8_t actors_fly(uint8_t first, uint8_t count) {
    uint8_t live = 0;
    while (count--) {
        live += fly(first++);
    }
    return live;
}

uint8_t actors_fly_backwards(uint8_t last, uint8_t count) {
    uint8_t live = 0;
    while (count--) {
        live += fly(last--);
    }
    return live;
}

static uint8_t second_layers;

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
    uint8_t pattern = pattern_of(one);
    uint8_t colour = traits->colour;
    if (traits->flags & ACTOR_FLASH) {
        traits->flags ^= ACTOR_FLASH;
        colour = colour == COLOUR_WHITE ? COLOUR_RED : COLOUR_WHITE;
    }
    sprites_add(x, y, pattern, colour);
    if (traits->second_layer) {
        sprites_add(x, y, pattern + traits->second_layer, traits->second_colour);
        second_layers++;
    }
    return true;
}

uint8_t actors_draw(uint8_t first, uint8_t count) {
    second_layers = 0;
    while (count-- && draw(&actors[first++])) {
    }
    return second_layers;
}

uint8_t actors_draw_backwards(uint8_t last, uint8_t count) {
    second_layers = 0;
    while (count-- && draw(&actors[last--])) {
    }
    return second_layers;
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

static void count_down(uint8_t span, uint8_t *timers, uint8_t slot, uint8_t *due) {
    for (uint8_t left = span; left; left--, slot++) {
        if (slot >= span) {
            slot = 0;
        }
        if (timers[slot] > TIMER_DUE) {
            timers[slot]--;
        }
        if (timers[slot] == TIMER_DUE) {
            *due++ = slot;
        }
    }
    *due = NO_THREAD;
}

void actors_count_down(uint8_t span, uint8_t timers[THREAD_COUNT]) {
    count_down(span, timers, turns.path, sweep.due_paths);
    count_down(span, timers + ENEMY_SLOTS, turns.gun, sweep.due_guns);
}

void actors_count_down_volleys(uint8_t span, uint8_t timers[VOLLEY_THREADS]) {
    count_down(span, timers, 0, sweep.due_volleys);
}

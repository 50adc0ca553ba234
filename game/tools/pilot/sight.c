#include "game/tools/pilot/sight.h"

#include "engine/core/field/cover.h"
#include "engine/core/scroll.h"
#include "game/play/boss.h"
#include "game/play/player.h"

#define FIXED_PIXEL 256.0F
#define RADIANS_A_DIRECTION (6.2831853F / 256)

static point place_of(const aim_mover *mover) {
    return (point){mover->x / FIXED_PIXEL, mover->y / FIXED_PIXEL};
}

static blip *add(sight *seen, const aim_mover *mover, int kind) {
    blip *added = &seen->blips[seen->count++];
    *added = (blip){place_of(mover), {mover->vx / FIXED_PIXEL, mover->vy / FIXED_PIXEL}, kind};
    return added;
}

static float ground_speed(void) {
    bool halted = scroll.stopped || scroll.wait_ticks > scroll.leg.rest_ticks;
    return halted
               ? 0
               : (float)scroll.leg.stride / (float)(SCROLL_PICTURE_TICKS + scroll.leg.rest_ticks);
}

static void add_actor(sight *seen, const actor *one) {
    uint8_t flags = one->traits.flags;
    if (!(flags & (ACTOR_TOUCHES | ACTOR_TARGET)) || PIXEL(one->mover.y) >= ACTOR_ABOVE) {
        return;
    }
    if (one->traits.role == ROLE_BULLET) {
        add(seen, &one->mover, BLIP_BULLET);
    } else if (one->traits.role == ROLE_PICKUP) {
        add(seen, &one->mover, BLIP_PICKUP);
    } else if (flags & ACTOR_GROUND) {
        add(seen, &one->mover, BLIP_GROUND)->motion.y += field.shown ? 0 : ground_speed();
    } else {
        add(seen, &one->mover, BLIP_FLYER);
    }
}

/* One that has been stepped is where it will be drawn on the next tick. */
static void add_tile_bullets(sight *seen, const field_pool *pool) {
    for (int slot = 0; slot < pool->count; slot++) {
        if (!PIXEL(pool->movers[slot].x)) {
            continue;
        }
        blip *bullet = add(seen, &pool->movers[slot], BLIP_BULLET);
        bullet->motion.x /= FIELD_PICTURE_TICKS;
        bullet->motion.y /= FIELD_PICTURE_TICKS;
        float ticks = !field.half_built ? 0 : slot < pool->stepped ? -1 : 1;
        bullet->place.x += bullet->motion.x * ticks;
        bullet->place.y += bullet->motion.y * ticks;
    }
}

static bool is_on_screen(point place) {
    return place.x >= 0 && place.x < SCREEN_WIDTH && place.y >= 0 && place.y < SCREEN_HEIGHT;
}

/* The warning is shunned like the beam. */
static void add_laser(sight *seen, const laser *beam) {
    aim_velocity unit = aim_polar(beam->direction, AIM_PIXEL);
    point along = {AIM_VX(unit) / FIXED_PIXEL, AIM_VY(unit) / FIXED_PIXEL};
    float turning = beam->warning ? 0 : beam->sweep * RADIANS_A_DIRECTION / LASER_SWEEP_STEPS;
    for (int line = 0; line <= beam->wide; line++) {
        float aside = (float)(line * FIELD_QUARTER - beam->wide * FIELD_QUARTER / 2);
        for (int pixels = 0; pixels < SCREEN_WIDTH; pixels += FIELD_QUARTER) {
            point out = {along.x * (float)pixels, along.y * (float)pixels};
            point place = {beam->x + out.x - along.y * aside, beam->y + out.y + along.x * aside};
            if (is_on_screen(place)) {
                seen->blips[seen->count++] =
                    (blip){place, {-out.y * turning, out.x * turning}, BLIP_BULLET};
            }
        }
    }
}

void sight_take(sight *seen) {
    seen->count = 0;
    for (int slot = FIRST_ENEMY; slot < FIRST_SHOT; slot++) {
        add_actor(seen, &actors[slot]);
    }
    for (int look = 0; look < FIELD_LOOKS; look++) {
        add_tile_bullets(seen, &field_pools[look]);
    }
    for (int i = 0; i < LASER_LIMIT; i++) {
        if (lasers.all[i].burning) {
            add_laser(seen, &lasers.all[i]);
        }
    }
    seen->boss_centre = (point){boss.x, boss.y};
    seen->boss_reach =
        cover.shown_rows ? (point){cover.columns * 4.0F, cover.rows * 4.0F} : (point){0, 0};
}

point sight_ship(void) {
    return place_of(&player.mover);
}

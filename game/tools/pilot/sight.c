#include "game/tools/pilot/sight.h"

#include "engine/core/scroll.h"
#include "game/play/boss.h"
#include "game/play/player.h"

#define FIXED_PIXEL 256.0F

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

void sight_take(sight *seen) {
    seen->count = 0;
    for (int slot = FIRST_ENEMY; slot < FIRST_SHOT; slot++) {
        add_actor(seen, &actors[slot]);
    }
    for (int i = 0; i < field.count; i++) {
        add(seen, &field.bullets[i], BLIP_BULLET);
    }
    seen->boss_centre = (point){boss_x(), (int8_t)boss_y()};
    seen->boss_reach =
        boss.shape.whole ? (point){boss.columns * 4.0F, boss.rows * 4.0F} : (point){0, 0};
}

point sight_ship(void) {
    return place_of(&player.mover);
}

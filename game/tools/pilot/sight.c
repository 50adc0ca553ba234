#include "game/tools/pilot/sight.h"

#include "engine/core/field/cover.h"
#include "engine/core/hardware.h"
#include "engine/core/scroll.h"
#include "engine/host/machine.h"
#include "game/play/enemies.h"
#include "game/play/player.h"

#include <string.h>

#define FIXED_PIXEL 256.0F
#define RADIANS_A_DIRECTION (6.2831853F / 256)

static point place_of(const aim_mover *mover) {
    return (point){mover->x / FIXED_PIXEL, mover->y / FIXED_PIXEL};
}

static blip *add(sight *seen, const aim_mover *mover, uint8_t kind) {
    blip *added = &seen->blips[seen->count++];
    *added = (blip){.place = place_of(mover),
                    .motion = {mover->vx / FIXED_PIXEL, mover->vy / FIXED_PIXEL},
                    .kind = kind};
    return added;
}

static float ground_speed(void) {
    bool halted = scroll.stopped || scroll.wait_ticks > scroll.leg.rest_ticks;
    return halted
               ? 0
               : (float)scroll.leg.stride / (float)(SCROLL_PICTURE_TICKS + scroll.leg.rest_ticks);
}

/* Plain to an eye, but only the path's script records it: the thread rests just after an orbit. */
bool sight_circles_ship(int enemy_slot) {
    struct {
        uint8_t op;
        uint8_t size;
        uint8_t operands[sizeof(orbit_operands)];
        uint8_t wait[2];
    } last;
    const script_thread *path = &enemies.threads[enemy_slot];
    if (!(path->flags & THREAD_ORBITS) || path->next < sizeof last) {
        return false;
    }
    memcpy(&last, hw_map_bank(path->bank) + path->next - sizeof last, sizeof last);
    return last.op == OP_ORBIT && last.wait[0] == OP_WAIT &&
           last.operands[offsetof(orbit_operands, centre)] == CENTRE_SHIP;
}

static void add_enemy(sight *seen, int slot) {
    const actor *one = &actors[slot];
    blip *enemy =
        add(seen, &one->mover, one->traits.flags & ACTOR_TOUCHES ? BLIP_FLYER : BLIP_GROUND);
    enemy->is_vital = one->traits.flags & ACTOR_VITAL;
    enemy->is_shielded = one->traits.role == ROLE_SHIELDED;
    enemy->circles_ship = sight_circles_ship(slot);
    if (one->traits.flags & ACTOR_GROUND) {
        const aim_mover *body = &actors[BOSS_BODY_SLOT].mover;
        enemy->motion.x += field.shown ? body->vx / FIXED_PIXEL : 0;
        enemy->motion.y += field.shown ? body->vy / FIXED_PIXEL : ground_speed();
    }
}

static void add_actor(sight *seen, int slot) {
    const actor *one = &actors[slot];
    if (!(one->traits.flags & (ACTOR_TOUCHES | ACTOR_TARGET)) ||
        PIXEL(one->mover.y) >= ACTOR_ABOVE) {
        return;
    }
    if (one->traits.role == ROLE_BULLET) {
        add(seen, &one->mover, BLIP_BULLET);
    } else if (one->traits.role == ROLE_PICKUP) {
        add(seen, &one->mover, BLIP_PICKUP);
    } else {
        add_enemy(seen, slot);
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

static void add_laser(sight *seen, const laser *beam) {
    aim_velocity unit = aim_polar(beam->direction, AIM_PIXEL);
    point along = {AIM_VX(unit) / FIXED_PIXEL, AIM_VY(unit) / FIXED_PIXEL};
    float turning = beam->warning ? 0 : beam->sweep * RADIANS_A_DIRECTION / LASER_SWEEP_STEPS;
    for (int line = 0; line <= beam->wide; line++) {
        float aside = ((float)line - beam->wide / 2.0F) * FIELD_QUARTER;
        for (int pixels = 0; pixels < SCREEN_WIDTH; pixels += FIELD_QUARTER) {
            point out = {along.x * (float)pixels, along.y * (float)pixels};
            point place = {beam->x + out.x - along.y * aside, beam->y + out.y + along.x * aside};
            if (is_on_screen(place)) {
                seen->blips[seen->count++] = (blip){.place = place,
                                                    .motion = {-out.y * turning, out.x * turning},
                                                    .kind = BLIP_BEAM,
                                                    .warning = beam->warning};
            }
        }
    }
}

void sight_take(sight *seen) {
    seen->count = 0;
    for (int slot = FIRST_ENEMY; slot < FIRST_SHOT; slot++) {
        add_actor(seen, slot);
    }
    for (int look = 0; look < FIELD_LOOKS; look++) {
        add_tile_bullets(seen, &field_pools[look]);
    }
    for (int i = 0; i < LASER_LIMIT; i++) {
        if (lasers.all[i].burning) {
            add_laser(seen, &lasers.all[i]);
        }
    }
    seen->has_walls = field.shown && cover.shown_rows;
    for (int cell = SCREEN_COLUMNS; seen->has_walls && cell < FIELD_CELLS; cell++) {
        seen->walls[cell] = machine_vdp.vram[VRAM_NAMES + cell] >= cover.first_tile;
    }
}

static int cell_of(float pixel, int cells) {
    int cell = (int)pixel / FIELD_CELL_PIXELS;
    return cell < 0 ? 0 : cell < cells ? cell : cells - 1;
}

bool sight_has_wall_near(const sight *seen, point place, float room) {
    int right = cell_of(place.x + room, SCREEN_COLUMNS);
    int bottom = cell_of(place.y + room, SCREEN_ROWS);
    for (int row = cell_of(place.y - room, SCREEN_ROWS); seen->has_walls && row <= bottom; row++) {
        for (int column = cell_of(place.x - room, SCREEN_COLUMNS); column <= right; column++) {
            if (seen->walls[row * SCREEN_COLUMNS + column]) {
                return true;
            }
        }
    }
    return false;
}

point sight_ship(void) {
    return place_of(&player.mover);
}

#include "game/screens/diagram.h"

#include "asset_ids.h"
#include "engine/core/sprites.h"
#include "game/looks.h"
#include "game/position.h"
#include "game/scene.h"
#include "game/screens/page.h"

#include <stddef.h>
#include <string.h>

enum {
    BACKDROP_COLUMN = 3,
    BACKDROP_ROW = 8,
    SHIP_FRAMES = 3,
    SHIP_SLOT = PAGE_FIRST_SLOT,
    GUN_SLOT = SHIP_SLOT + 2 * SHIP_FRAMES,
    MISSILE_SLOT = GUN_SLOT + 2,
    BULLET_SLOT = MISSILE_SLOT + 4,
    FIRST_SHOT_TICKS = 8,
    RECOIL_TICKS = 6,
    HOMING_TURN = 4, /* each missile turns once in DIAGRAM_BULLETS ticks */
    LEG_TO_VELOCITY = 256 / AIM_PIXEL
};

diagram_state diagram;

static aim_request request;

void diagram_enter(const diagram_script *script) {
    memcpy(&diagram.script, script, sizeof diagram.script);
    if (diagram.script.backdrop) {
        page_picture(diagram.script.backdrop, BACKDROP_COLUMN, BACKDROP_ROW, PAGE_FIRST_TILE);
    }
    sprites_load(ASSET_SPRITE_SHIP, SHIP_SLOT);
    sprites_load(ASSET_SPRITE_EMITTER, GUN_SLOT);
    sprites_load(ASSET_SPRITE_MISSILE, MISSILE_SLOT);
    sprites_load(ASSET_SPRITE_BULLETS, BULLET_SLOT);
    diagram_restart();
}

void diagram_restart(void) {
    memset(&diagram, 0, offsetof(diagram_state, script));
    diagram.ship.x = POSITION(diagram.script.ship_x);
    diagram.ship.y = POSITION(diagram.script.ship_y);
    diagram.reload_ticks = FIRST_SHOT_TICKS;
}

static void fly_ship(void) {
    if (diagram.leg_ticks == 0) {
        diagram.ship.vx = 0;
        diagram.ship.vy = 0;
        if (diagram.leg == DIAGRAM_LEGS || diagram.script.legs[diagram.leg].ticks == 0) {
            return;
        }
        const diagram_leg *leg = &diagram.script.legs[diagram.leg++];
        diagram.leg_ticks = leg->ticks;
        diagram.ship.vx = (int16_t)(leg->vx * LEG_TO_VELOCITY);
        diagram.ship.vy = (int16_t)(leg->vy * LEG_TO_VELOCITY);
    }
    diagram.leg_ticks--;
    aim_move(&diagram.ship);
}

static void request_aim_from(const aim_mover *bullet) {
    request.dx = (int16_t)(PIXEL(diagram.ship.x) - PIXEL(bullet->x));
    request.dy = (int16_t)(PIXEL(diagram.ship.y) - PIXEL(bullet->y));
    request.method = AIM_AFFORDABLE(diagram.script.method);
    request.speed = diagram.script.speed;
}

static void launch(uint8_t index, aim_direction heading) {
    diagram.headings[index] = heading;
    aim_set_velocity(&diagram.bullets[index], aim_along(heading, &request));
}

static void fire(void) {
    diagram.reload_ticks = diagram.script.reload_ticks;
    diagram.newest = (uint8_t)(diagram.newest + 1) % DIAGRAM_BULLETS;
    aim_mover *bullet = &diagram.bullets[diagram.newest];
    bullet->x = POSITION(diagram.script.gun_x);
    bullet->y = POSITION(diagram.script.gun_y);
    request_aim_from(bullet);
    if (diagram.script.gun == GUN_LEADING) {
        aim_lead(&request, &diagram.ship);
    }
    launch(diagram.newest, aim_toward(&request));
}

static void home(uint8_t index) {
    if (diagram.bullets[index].y) {
        request_aim_from(&diagram.bullets[index]);
        launch(index, aim_turn(diagram.headings[index], aim_toward(&request), HOMING_TURN));
    }
}

static void add_sprite(const aim_mover *mover, uint8_t slot, uint8_t colour) {
    sprites_add(PIXEL(mover->x), PIXEL(mover->y), slot * SPRITE_PATTERN_STEP, colour);
}

static void fly_bullet(uint8_t index) {
    aim_mover *bullet = &diagram.bullets[index];
    if (bullet->y == 0) {
        return;
    }
    aim_move(bullet);
    uint8_t x = PIXEL(bullet->x);
    uint8_t y = PIXEL(bullet->y);
    if (x < DIAGRAM_LEFT || x > DIAGRAM_RIGHT || y < DIAGRAM_TOP || y > DIAGRAM_BOTTOM) {
        bullet->y = 0;
    } else if (diagram.script.gun == GUN_HOMING) {
        uint8_t frame = FACING(diagram.headings[index]);
        add_sprite(bullet, MISSILE_SLOT + frame, look_colours[diagram.script.method]);
    } else {
        add_sprite(bullet, BULLET_SLOT + diagram.script.method,
                   look_colours[diagram.script.method]);
    }
}

static void draw_ship(void) {
    uint8_t slot = SHIP_SLOT;
    if (diagram.ship.vx) {
        slot = diagram.ship.vx < 0 ? SHIP_SLOT + 1 : SHIP_SLOT + 2;
    }
    const sprite_sheet *sheet = (const sprite_sheet *)asset_open(ASSET_SPRITE_SHIP);
    add_sprite(&diagram.ship, slot, sheet->colours[0]);
    add_sprite(&diagram.ship, slot + SHIP_FRAMES, sheet->colours[1]);
}

void diagram_tick(void) {
    fly_ship();
    if (--diagram.reload_ticks == 0) {
        fire();
    }
    if (diagram.script.gun == GUN_HOMING) {
        home((uint8_t)scene.ticks % DIAGRAM_BULLETS);
    }
    bool recoiling = diagram.reload_ticks + RECOIL_TICKS > diagram.script.reload_ticks;
    sprites_begin();
    draw_ship();
    sprites_add(diagram.script.gun_x, diagram.script.gun_y,
                (uint8_t)((GUN_SLOT + recoiling) * SPRITE_PATTERN_STEP), COLOUR_LIGHT_RED);
    for (uint8_t index = 0; index < (uint8_t)DIAGRAM_BULLETS; index++) {
        fly_bullet(index);
    }
    sprites_end();
}

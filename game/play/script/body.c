/* The actions that change an enemy, or bring in another. */
#include "engine/core/sound.h"
#include "game/play/enemies.h"
#include "game/play/kit.h"
#include "game/play/script/actions.h"

enum {
    RADAR_CELL = 16
};

void script_frame(void) {
    script.body->traits.pattern = script.operands.value;
}

void script_face(void) {
    uint8_t quarter = FACING(script.thread->heading);
    script.body->traits.pattern = script.operands.value + PATTERN(quarter);
}

/* An explosion, or a thing that was never a target, keeps its role. */
void script_role(void) {
    if (script.body->traits.flags & ACTOR_TARGET) {
        script.body->traits.role = script.operands.value;
    }
}

void script_sound(void) {
    sound_play_effect(script.operands.value);
}

void script_vanish(void) {
    script.body->traits.flags = 0;
}

static void spawn_at(uint8_t x, uint8_t y) {
    static enemy_start start;
    start.x = x;
    start.y = y;
    start.type = script.operands.spawn.type;
    start.sides = script.thread->flags & THREAD_SIDES;
    start.heading = script.thread->heading;
    enemies_add(&start);
}

void script_spawn(void) {
    uint8_t dx = script.operands.spawn.dx;
    uint8_t dy = script.operands.spawn.dy;
    spawn_at(script.thread->flags & THREAD_MIRRORED ? BODY_X - dx : BODY_X + dx,
             script.thread->flags & THREAD_FLIPPED ? BODY_Y - dy : BODY_Y + dy);
}

/* The middle of the radar's cell that the ship is in, on one axis. */
static uint8_t cell_middle(uint8_t ship, uint8_t radar) {
    return (uint8_t)(radar + ((uint8_t)(ship - radar + RADAR_CELL / 2) & -RADAR_CELL));
}

void script_mark(void) {
    spawn_at(cell_middle(sweep.ship_x, BODY_X), cell_middle(sweep.ship_y, BODY_Y));
}

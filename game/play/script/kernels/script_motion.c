#include "game/play/script/kernels/script_motion.h"

#include "game/play/stage.h"

void script_fly(void) {
    aim_set_velocity(&script.body->mover, aim_polar(script.thread->heading, script.thread->speed));
}

static int16_t velocity_between(uint8_t from, uint8_t to) {
    uint8_t pixels = from > to ? from - to : to - from;
    if (pixels > script.operands.pace.reach) {
        pixels = script.operands.pace.reach;
    }
    int16_t speed = (int16_t)((uint16_t)pixels << script.operands.pace.shift);
    return from > to ? (int16_t)-speed : speed;
}

/* y is counted from ACTOR_ABOVE, so that one above the screen is less than one on it. */
void script_head_for(uint8_t x, uint8_t y) {
    aim_mover *mover = &script.body->mover;
    mover->vx = velocity_between(PIXEL(mover->x), x);
    mover->vy =
        velocity_between((uint8_t)(PIXEL(mover->y) - ACTOR_ABOVE), (uint8_t)(y - ACTOR_ABOVE));
}

static void advance_angle(script_thread *thread) {
    uint8_t late = (uint8_t)(stage.beat - thread->orbit_beat - STEER_TICKS);
    if (late > ORBIT_LATE_LIMIT || !(thread->flags & THREAD_ORBITS)) {
        late = 0;
    }
    uint16_t turn =
        (uint16_t)((uint16_t)script.operands.orbit.rate * (uint8_t)(STEER_TICKS + late));
    uint16_t angle = (uint16_t)((uint16_t)thread->heading << 8 | thread->heading_fraction);
    angle = THREAD_TURNS_BACK(thread->flags) ? angle - turn : angle + turn;
    thread->orbit_beat = stage.beat;
    thread->heading = (uint8_t)(angle >> 8);
    thread->heading_fraction = (uint8_t)angle;
    thread->flags = (thread->flags & (uint8_t)~(THREAD_AIMED | THREAD_LED)) | THREAD_ORBITS;
}

/* aim_polar, given a radius for a speed, answers in sixteenths of a pixel. */
static uint8_t arm_end(uint8_t centre, int16_t sixteenths, uint8_t least, uint8_t most) {
    int16_t end = (int16_t)(centre + (int8_t)((uint16_t)(sixteenths + AIM_PIXEL / 2) / AIM_PIXEL));
    return end < least ? least : end > most ? most : (uint8_t)end;
}

void script_circle(uint8_t x, uint8_t y) {
    advance_angle(script.thread);
    aim_velocity across = aim_polar(script.thread->heading, script.operands.orbit.radius_x);
    aim_velocity down = aim_polar(script.thread->heading, script.operands.orbit.radius_y);
    script_head_for(arm_end(x, AIM_VX(across), ORBIT_LEFT, ORBIT_RIGHT),
                    arm_end(y, AIM_VY(down), ORBIT_TOP, ORBIT_BOTTOM));
}

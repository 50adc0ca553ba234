/* The actions that set a heading by the ship, or by chance. */
#include "engine/core/random.h"
#include "game/play/enemies.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/script/actions.h"
#include "game/run.h"

static aim_request request;

uint8_t script_method(void) {
    return run_method(script.thread->method);
}

aim_request *script_request(void) {
    uint8_t method = script_method();
    request.method = AIM_AFFORDABLE(method);
    request.speed = script.thread->speed;
    return &request;
}

aim_request *script_request_ship(void) {
    script_request();
    request.dx = sweep.ship_x - BODY_X;
    uint8_t y = BODY_Y;
    request.dy = (int16_t)(sweep.ship_y - (y < ACTOR_ABOVE ? y : 0));
    if (request.method == AIM_RANDOM) {
        request.random = random_byte();
    }
    return &request;
}

/* `origin` is THREAD_AIMED, with THREAD_LED or without, or 0. */
static void set_heading(aim_direction heading, uint8_t origin) {
    script.thread->heading = heading;
    script.thread->flags = (script.thread->flags & (uint8_t)~(THREAD_AIMED | THREAD_LED)) | origin;
}

void script_jitter(void) {
    uint8_t chance = random_byte();
    uint8_t most = script.operands.value;
    chance &= (uint8_t)(most + most - 1);
    set_heading((aim_direction)(script.thread->heading + chance - most), 0);
}

void script_aim(void) {
    set_heading(aim_toward(script_request_ship()), THREAD_AIMED);
}

void script_lead(void) {
    aim_lead(script_request_ship(), &player.mover);
    set_heading(aim_toward(&request), THREAD_AIMED | THREAD_LED);
}

void script_home(void) {
    aim_direction wanted = aim_toward(script_request_ship());
    aim_direction off_course = wanted - script.thread->heading;
    set_heading(aim_turn(script.thread->heading, wanted, script.operands.value), 0);
    if (script.thread < &enemies.threads[FIRST_GUN_THREAD]) { /* a path, not a gun */
        outwit_homing(script.body, off_course);
    }
}

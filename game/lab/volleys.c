#include "game/lab/volleys.h"

#include "engine/core/hardware.h"
#include "engine/core/random.h"
#include "engine/core/video.h"
#include "game/lab/lab.h"

#include <string.h>

enum {
    /* A bullet that comes this near the seam at which x wraps round has left the screen. It is
     * as wide as the longest step, so none jumps it. */
    SEAM = LAB_TOP_SPEED,
    HIT_BOX = 2 * LAB_HIT_RADIUS + 1,
    HOMING_TURN = 4 * AIM_LANE,
    VDP_REGISTER_WRITE = 0x80
};

lab_aimer *lab_custom_aimer;

static aim_request request;

void lab_reset(void) {
    memset(lab.flying, 0, sizeof lab.flying);
    for (lab_entrant *entrant = lab.entrants; entrant != lab.entrants + LAB_ENTRANTS; entrant++) {
        entrant->shots = 0;
        entrant->hits = 0;
    }
    lab.reload = 0;
}

static void end_flight(uint8_t bullet, bool hit) {
    lab_entrant *counts = &lab.entrants[bullet & (LAB_ENTRANTS - 1)];
    lab.flying[bullet] = false;
    if (counts->shots != UINT16_MAX) {
        counts->shots++;
        counts->hits += hit;
    }
}

/* Written out, because SDCC is five times as fast with fixed addresses as with a pointer. */
#define MOVE(bullet)                                                                               \
    (lab.bullets[bullet].x += (uint16_t)lab.bullets[bullet].vx,                                    \
     lab.bullets[bullet].y += (uint16_t)lab.bullets[bullet].vy)
#define MOVE_FOUR(first) (MOVE(first), MOVE((first) + 1), MOVE((first) + 2), MOVE((first) + 3))
_Static_assert(LAB_BULLETS == 4 * 4, "move_bullets names every bullet");

static void move_bullets(void) {
    MOVE_FOUR(0);
    MOVE_FOUR(4);
    MOVE_FOUR(8);
    MOVE_FOUR(12);
}

/* From the corner of the box round the ship's disc of LAB_HIT_RADIUS. */
static bool touches_ship(uint8_t column, uint8_t row) {
    static const uint8_t margins[HIT_BOX] = {4, 2, 1, 1, 0, 1, 1, 2, 4};
    return column >= margins[row] && column < (uint8_t)(HIT_BOX - margins[row]);
}

void lab_volleys_fly(void) {
    /* Static, because SDCC reaches these faster than locals. */
    static uint8_t bullet, box_left, box_top, x, y;
    move_bullets();
    box_left = PIXEL(lab.target.x) - LAB_HIT_RADIUS;
    box_top = PIXEL(lab.target.y) - LAB_HIT_RADIUS;
    for (bullet = 0; bullet < (uint8_t)LAB_BULLETS; bullet++) {
        const aim_mover *mover = &lab.bullets[bullet];
        y = PIXEL(mover->y);
        x = PIXEL(mover->x);
        if (!lab.flying[bullet]) {
            continue;
        }
        if ((uint8_t)(y - box_top) < HIT_BOX && touches_ship(x - box_left, y - box_top)) {
            end_flight(bullet, true);
        } else if (y >= SCREEN_HEIGHT || (uint8_t)(x + SEAM / 2) < SEAM) {
            end_flight(bullet, false);
        }
    }
}

static void ask_from(uint8_t x, uint8_t y) {
    request.dx = (int16_t)(PIXEL(lab.target.x) - x);
    request.dy = (int16_t)(PIXEL(lab.target.y) - y);
    request.speed = (uint8_t)(lab.settings[LAB_SPEED] * AIM_PIXEL);
    request.random = lab.chance;
}

static inline void set_border(uint8_t colour) {
    hw_vdp_control(colour);
    hw_vdp_control(VDP_REGISTER_WRITE | VDP_BACKDROP);
}

static aim_velocity timed_aim(uint8_t colour) {
    set_border(colour);
    aim_velocity velocity = aim_at(&request);
    set_border(COLOUR_BLACK);
    return velocity;
}

static lab_answer custom_answer;

static bool aims_its_own_way(uint8_t entrant) {
    return lab_custom_aimer && lab_custom_aimer(entrant, &request, &custom_answer);
}

static aim_velocity answer;

static void keep_answer(lab_entrant *entrant) {
    entrant->vx = AIM_VX(answer);
    entrant->vy = AIM_VY(answer);
}

void lab_volleys_aim(void) {
    static uint8_t entrant;
    ask_from(lab.turret_x, lab.turret_y);
    if (lab.settings[LAB_LEAD]) {
        aim_lead(&request, &lab.target);
    }
    lab.aim_dx = request.dx;
    lab.aim_dy = request.dy;
    for (entrant = 0; entrant < (uint8_t)LAB_ENTRANTS; entrant++) {
        request.method = lab.settings[LAB_METHOD + entrant];
        if (request.method != LAB_NO_METHOD) {
            answer = aims_its_own_way(entrant) ? custom_answer.velocity
                                               : timed_aim(lab_colours[entrant]);
            keep_answer(&lab.entrants[entrant]);
        }
    }
}

static void launch(uint8_t bullet, uint8_t entrant) {
    /* Only a homing bullet that circles the ship is still here when its place is needed. */
    if (lab.flying[bullet]) {
        end_flight(bullet, false);
    }
    aim_mover *mover = &lab.bullets[bullet];
    mover->x = POSITION(lab.turret_x);
    mover->y = POSITION(lab.turret_y);
    mover->vx = lab.entrants[entrant].vx;
    mover->vy = lab.entrants[entrant].vy;
    lab.flying[bullet] = true;
    if (lab.settings[LAB_HOMING]) {
        lab.headings[bullet] =
            aims_its_own_way(entrant) ? custom_answer.direction : aim_toward(&request);
    }
}

bool lab_volleys_launch(void) {
    /* By speed: LAB_VOLLEYS of these let a bullet fly the screen's diagonal, 320 pixels. */
    static const uint8_t intervals[LAB_TOP_SPEED] = {80, 40, 28, 20};
    if (lab.reload != 0) {
        lab.reload--;
        return false;
    }
    /* Launches keep to odd ticks, and so never take a turn from homing. */
    if (lab.clock % 2U == 0) {
        return false;
    }
    lab.reload = (uint8_t)(intervals[lab.settings[LAB_SPEED] - 1] - 1);
    uint8_t bullet = (uint8_t)(lab.next_volley++ % LAB_VOLLEYS * LAB_ENTRANTS);
    for (uint8_t entrant = 0; entrant < (uint8_t)LAB_ENTRANTS; entrant++, bullet++) {
        request.method = lab.settings[LAB_METHOD + entrant];
        if (request.method != LAB_NO_METHOD) {
            launch(bullet, entrant);
        }
    }
    lab.chance = random_byte();
    return true;
}

static void home(uint8_t bullet, uint8_t entrant) {
    aim_mover *mover = &lab.bullets[bullet];
    ask_from(PIXEL(mover->x), PIXEL(mover->y));
    request.method = lab.settings[LAB_METHOD + entrant];
    bool custom = aims_its_own_way(entrant);
    aim_direction wanted = custom ? custom_answer.direction : aim_toward(&request);
    aim_direction heading = aim_turn(lab.headings[bullet], wanted, HOMING_TURN);
    lab.headings[bullet] = heading;
    aim_set_velocity(mover,
                     custom ? aim_polar(heading, request.speed) : aim_along(heading, &request));
}

bool lab_volleys_home(void) {
    if (!lab.settings[LAB_HOMING] || lab.clock % 2U != 0) {
        return false;
    }
    uint8_t bullet = (uint8_t)(lab.clock / 2U % LAB_VOLLEYS * LAB_ENTRANTS);
    for (uint8_t entrant = 0; entrant < (uint8_t)LAB_ENTRANTS; entrant++, bullet++) {
        if (lab.flying[bullet]) {
            home(bullet, entrant);
        }
    }
    return true;
}

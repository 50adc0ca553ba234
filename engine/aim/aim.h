/* Aiming for 8-bit machines: ten ways to turn "the target is there" into a velocity.
 *
 * dx, dy     the target minus the shooter, in pixels, y down. The domain is -255..255 by
 *            -191..191; a target beyond it is brought closer along the same line.
 * direction  256 to the turn: 0 is right, 64 down, 128 left, 192 up. A method with 32 directions
 *            gives multiples of AIM_LANE.
 * speed      1/16 pixel a tick, so 64 is 4 pixels.
 * velocity   8.8 fixed point pixels a tick on each axis.
 *
 * Choose a method at run time with aim_at, or link only the one you use:
 *
 *     aim_set_velocity(&bullet, aim_polar(aim_radar(dx, dy), 2 * AIM_PIXEL));
 *
 * Nothing here keeps state or allocates, and only aim_atan2 uses floats. */
#ifndef AIM_H
#define AIM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The assembly twins take their arguments in registers, whatever --sdcccall says. */
#ifdef __SDCCCALL
#define AIM_CALL __sdcccall(1)
#else
#define AIM_CALL
#endif

#define AIM_MAX_DX 255
#define AIM_MAX_DY 191

#define AIM_RIGHT 0
#define AIM_DOWN 64
#define AIM_LEFT 128
#define AIM_UP 192
#define AIM_LANE 8 /* one direction of 32 */

#define AIM_PIXEL 16 /* the speed of one pixel a tick */

typedef uint8_t aim_direction;

/* Both axes in one number, because SDCC returns that in registers and cannot return a struct. */
typedef uint32_t aim_velocity;
#define AIM_VELOCITY(vx, vy) ((aim_velocity)(uint16_t)(vy) << 16 | (uint16_t)(vx))
#define AIM_VX(velocity) ((int16_t)(uint16_t)(velocity))
#define AIM_VY(velocity) ((int16_t)(uint16_t)((velocity) >> 16))

/* ---- Any method, by number ---- */

/* The one list of methods. Numbers are stored in replays, so new methods go at the end.
 * X(ID, name, its direction function, its velocity-from-direction function, summary) */
#define AIM_METHODS(X)                                                                             \
    X(RATIO, "ratio", aim_ratio, aim_square, "full speed on the longer axis, 32 velocities")       \
    X(RATIO_FINE, "ratio-fine", aim_ratio_fine, aim_square_fine,                                   \
      "ratio, but the shorter axis keeps its fraction")                                            \
    X(PYTHAGORAS, "pythagoras", aim_logtable, aim_polar, "divides by the true distance")           \
    X(RADAR, "radar", aim_radar, aim_lanes, "a grid of 16-pixel cells, 32 directions")             \
    X(RADAR_QUARTER, "radar-quarter", aim_radar_quarter, aim_lanes,                                \
      "a quarter of radar's grid, mirrored")                                                       \
    X(RADAR_FINE, "radar-fine", aim_radar_fine, aim_polar,                                         \
      "a quarter grid of 4-pixel cells, 256 directions")                                           \
    X(RADAR_EXACT, "radar-exact", aim_radar_exact, aim_polar,                                      \
      "a quarter grid of 1-pixel cells, 256 directions")                                           \
    X(LOGTABLE, "logtable", aim_logtable, aim_polar, "subtracts two logarithms, 256 directions")   \
    X(ATAN2, "atan2", aim_atan2, aim_polar, "the C library's float function, 256 directions")      \
    X(RANDOM, "random", aim_random, aim_lanes, "any of 32 directions, no aim at all")

#define AIM_METHOD_ID(id, name, toward, along, summary) AIM_##id,
enum {
    AIM_METHODS(AIM_METHOD_ID) AIM_METHODS_END
};
#define AIM_METHOD_COUNT ((uint8_t)AIM_METHODS_END)

typedef struct {
    int16_t dx;
    int16_t dy;
    uint8_t method; /* AIM_...; any other number aims like AIM_RATIO */
    uint8_t speed;
    uint8_t random; /* a fresh random byte; only AIM_RANDOM reads it */
} aim_request;

/* The velocity that the method gives a shot at the target. */
aim_velocity aim_at(const aim_request *request);

/* The same in two halves, so that spreads, rings and homing can turn the direction in between.
 * aim_along reads only the method and the speed, and keeps to the method's own velocities: a ring
 * is square for the ratio methods and has 32 lanes for radar. Give it directions that came from
 * the same method, because the ratio methods count theirs round a square, not a circle. */
aim_direction aim_toward(const aim_request *request);
aim_velocity aim_along(aim_direction direction, const aim_request *request);

/* Copies the lower-case name, so that code in another ROM bank can read it. Empty if unknown. */
#define AIM_NAME_SIZE 14
void aim_method_name(uint8_t method, char name[AIM_NAME_SIZE]);

/* ---- One method: directions ---- */

aim_direction aim_ratio(int16_t dx, int16_t dy) AIM_CALL;      /* round a square */
aim_direction aim_ratio_fine(int16_t dx, int16_t dy) AIM_CALL; /* round a square */
aim_direction aim_radar(int16_t dx, int16_t dy) AIM_CALL;
aim_direction aim_radar_quarter(int16_t dx, int16_t dy) AIM_CALL;
aim_direction aim_radar_fine(int16_t dx, int16_t dy) AIM_CALL;
aim_direction aim_radar_exact(int16_t dx, int16_t dy) AIM_CALL; /* see exact_rom.h */
aim_direction aim_logtable(int16_t dx, int16_t dy) AIM_CALL;
aim_direction aim_atan2(int16_t dx, int16_t dy);
aim_direction aim_random(uint8_t random_byte) AIM_CALL;

/* ---- One method: velocities ---- */

/* Round a circle, within 1/256 pixel on each axis. aim_lanes takes the nearest of 32 directions. */
aim_velocity aim_polar(aim_direction direction, uint8_t speed) AIM_CALL;
aim_velocity aim_lanes(aim_direction direction, uint8_t speed) AIM_CALL;

/* Round a square: `speed` is that of the longer axis. aim_square takes the nearest of 32. */
aim_velocity aim_square_fine(aim_direction direction, uint8_t speed) AIM_CALL;
aim_velocity aim_square(aim_direction direction, uint8_t speed) AIM_CALL;

/* The ratio step at its own speed: 4 pixels on the longer axis, whole pixels on the other. */
aim_velocity aim_ratio_step(int16_t dx, int16_t dy) AIM_CALL;

/* The two methods that are finer than any direction. They do not read request->method. */
aim_velocity aim_ratio_fine_at(const aim_request *request) AIM_CALL;
aim_velocity aim_pythagoras_at(const aim_request *request) AIM_CALL;

/* ---- One speed, fixed when the game is built ---- */

/* Define it when compiling fixed.c. The assembly twin takes it from z80/fixed_speed.inc. */
#ifndef AIM_FIXED_SPEED
#define AIM_FIXED_SPEED (4 * AIM_PIXEL)
#endif

/* The answers of aim_polar at that speed, which a Z80 reads from a table. The last two aim first.
 */
aim_velocity aim_fixed(aim_direction direction) AIM_CALL;
aim_velocity aim_radar_fixed(int16_t dx, int16_t dy) AIM_CALL;
aim_velocity aim_logtable_fixed(int16_t dx, int16_t dy) AIM_CALL;

/* ---- The mover ---- */

/* 8.8 pixels. Positions wrap at 256. The order suits a Z80 that pops the fields. */
typedef struct {
    int16_t vy;
    uint16_t y;
    int16_t vx;
    uint16_t x;
} aim_mover;

inline void aim_set_velocity(aim_mover *mover, aim_velocity velocity) {
    mover->vx = AIM_VX(velocity);
    mover->vy = AIM_VY(velocity);
}

/* One tick. */
inline void aim_move(aim_mover *mover) {
    mover->x = (uint16_t)(mover->x + (uint16_t)mover->vx);
    mover->y = (uint16_t)(mover->y + (uint16_t)mover->vy);
}

/* ---- On top of any method ---- */

/* Lead: moves the request's dx and dy to where the target will be when a shot of the request's
 * speed arrives. Reads only the target's velocity, up to 8 pixels a tick on each axis. A target
 * too fast to catch is led by at most 510 pixels on each. */
void aim_lead(aim_request *request, const aim_mover *target) AIM_CALL;

/* Homing: `from` turned the short way round towards `to`, by at most `limit`.
 * A target dead astern turns it anticlockwise. */
aim_direction aim_turn(aim_direction from, aim_direction to, uint8_t limit);

/* Shot `index` (from 0) of `count` that lie `gap` apart, centred on `centre`. */
aim_direction aim_spread(aim_direction centre, uint8_t index, uint8_t count, uint8_t gap);

/* Shot `index` (from 0) of `count` spaced evenly round the turn, starting at `first`. */
aim_direction aim_ring(aim_direction first, uint8_t index, uint8_t count);

#ifdef __cplusplus
}
#endif

#endif

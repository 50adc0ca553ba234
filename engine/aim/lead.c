/* Lead, by guessing again: the distance to the last guess gives a flight time, and that time gives
 * the next guess. Table logarithms turn every product and quotient into a sum. Distances are in
 * pairs of pixels, so that a byte reaches across the screen and back. */
#include "aim.h"

#include "aim_tables/hypotenuses.h"
#include "aim_tables/logarithms.h"
#include "aim_tables/powers.h"

#define GUESSES 3
#define OCTAVE 32 /* steps of the logarithm in a doubling */
#define BYTE_MAX 255
#define VELOCITY_SHIFT 3 /* from 8.8 to 1/32 pixel, which is half the unit of speed */
#define MAX_DISTANCE 16383

static uint8_t shrink(int16_t value, uint8_t shift) {
    uint16_t size = value < 0 ? (uint16_t)(0U - (uint16_t)value) : (uint16_t)value;
    size >>= shift;
    return size > BYTE_MAX ? BYTE_MAX : (uint8_t)size;
}

static uint8_t log_distance(int16_t dx, int16_t dy) {
    uint8_t x = logarithms[shrink(dx, 1)];
    uint8_t y = logarithms[shrink(dy, 1)];
    return shrink((int16_t)(x >= y ? x + hypotenuses[x - y] : y + hypotenuses[y - x]), 0);
}

/* Pixels that the target covers on one axis in a flight of 2^(log_time / OCTAVE) * 32 ticks. */
static int16_t drift(int16_t velocity, int16_t log_time) {
    uint8_t pace = shrink(velocity, VELOCITY_SHIFT);
    int16_t log_pixels = (int16_t)(log_time + logarithms[pace]);
    if (pace == 0 || log_pixels < 0) {
        return 0;
    }
    int16_t pixels = (int16_t)(log_pixels <= BYTE_MAX            ? powers[log_pixels]
                               : log_pixels <= BYTE_MAX + OCTAVE ? 2 * powers[log_pixels - OCTAVE]
                                                                 : 2 * powers[BYTE_MAX]);
    return (int16_t)(velocity < 0 ? -pixels : pixels);
}

void aim_lead(aim_request *request, const aim_mover *target) AIM_CALL {
    int16_t dx = request->dx;
    int16_t dy = request->dy;
    /* So far away, leading changes nothing, and the sums below could overflow. */
    if (dx < -MAX_DISTANCE - 1 || dx > MAX_DISTANCE || dy < -MAX_DISTANCE - 1 ||
        dy > MAX_DISTANCE) {
        return;
    }
    for (uint8_t guess = 0; guess < GUESSES; guess++) {
        int16_t log_time =
            (int16_t)(log_distance(request->dx, request->dy) - logarithms[request->speed]);
        request->dx = (int16_t)(dx + drift(target->vx, log_time));
        request->dy = (int16_t)(dy + drift(target->vy, log_time));
    }
}

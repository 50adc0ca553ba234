/* Walking the aim methods' inputs. */
#ifndef TESTS_AIM_DOMAIN_H
#define TESTS_AIM_DOMAIN_H

#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/shot.h"
#include "tests/unit.h"

#include <glib.h>

#define DOMAIN_WIDTH 511

/* Declares dx and dy. A stride of 1 is the whole domain. */
#define EACH_TARGET(stride)                                                                        \
    for (int i_ = 0, dx = -255, dy = -191; i_ < 195713;                                            \
         i_ += (stride), dx = i_ % DOMAIN_WIDTH - 255, dy = i_ / DOMAIN_WIDTH - 191)

/* Where signs, bytes and the domain end. */
static const int16_t edges[] = {
    INT16_MIN, -32767, -16385, -16384, -513, -512, -511, -384, -383,  -257,  -256,     -255,
    -193,      -192,   -191,   -3,     -2,   -1,   0,    1,    2,     3,     191,      192,
    193,       255,    256,    257,    383,  384,  511,  512,  16383, 16384, INT16_MAX};
#define EDGE_COUNT ((int)G_N_ELEMENTS(edges))

/* Case `i` of any two numbers: first every pair of edges, then random ones of every size. */
static inline aim_request wild_request(GRand *dice, int i) {
    aim_request request = {.speed = (uint8_t)g_rand_int(dice), .random = (uint8_t)g_rand_int(dice)};
    if (i < EDGE_COUNT * EDGE_COUNT) {
        request.dx = edges[i % EDGE_COUNT];
        request.dy = edges[i / EDGE_COUNT];
    } else {
        int reach = 1 << g_rand_int_range(dice, 1, 16);
        request.dx = (int16_t)g_rand_int_range(dice, -reach, reach);
        request.dy = (int16_t)g_rand_int_range(dice, -reach, reach);
    }
    return request;
}

#define EXPECT_AT(condition, what, dx, dy)                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s at (%d,%d): %s", what, dx, dy, #condition);                               \
        }                                                                                          \
    } while (0)

#endif

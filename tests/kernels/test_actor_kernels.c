#include "tests/kernels/twins.h"

#include "engine/core/buttons.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/rules.h"

typedef struct {
    uint8_t first;
    uint8_t count;
} range;

/* A third of them stand still, so that they are tested exactly where they were put. */
static void place(aim_mover *mover, uint8_t reach) {
    uint8_t left = sweep.ship_x - reach;
    uint8_t top = sweep.ship_y - reach;
    uint8_t x = NEAR(left, left + 2 * reach, sweep.ship_x, ACTOR_SIDE_BAND, 256 - ACTOR_SIDE_BAND,
                     SPRITE_CENTRE);
    uint8_t y = NEAR(top, top + 2 * reach, sweep.ship_y, ACTOR_BELOW, ACTOR_ABOVE, 0);
    int fastest = twins_between(0, 2) * 0x380;
    mover->x = (uint16_t)(x << 8 | NEAR(0));
    mover->y = (uint16_t)(y << 8 | NEAR(0));
    mover->vx = (int16_t)twins_between(-fastest, fastest);
    mover->vy = (int16_t)twins_between(-fastest, fastest);
}

/* From an empty table to a full one, crowded round the edges of a box about the ship. */
static range make_case(uint8_t reach) {
    int live_in_four = twins_between(0, 4);
    twins_scramble(actors, sizeof actors);
    twins_scramble(&sweep, sizeof sweep);
    sweep.drift_x = (uint8_t)(twins_between(-1, 1) * twins_between(0, 8));
    sweep.drift_y = (uint8_t)(twins_between(-1, 1) * twins_between(0, 8));
    sweep.ship_vx = (uint8_t)twins_between(-3, 2);
    sweep.ship_vy = (uint8_t)twins_between(-3, 2);
    sweep.near_count = (uint8_t)twins_between(0, NEAR_LIMIT);
    sprites.room = NEAR(0) % (SPRITE_LIMIT + 1);
    for (actor *one = actors; one < actors + ACTOR_SLOTS; one++) {
        place(&one->mover, reach);
        one->traits.role %= ROLE_HARMLESS;
        one->traits.colour &= COLOUR_WHITE;
        one->traits.second_colour &= COLOUR_WHITE;
        one->traits.second_layer = twins_between(0, 1) ? one->traits.second_layer : 0;
        one->traits.flags = twins_between(0, 3) < live_in_four ? one->traits.flags | ACTOR_LIVE : 0;
    }
    /* The game's own ranges, or any other. */
    static const range ranges[] = {
        {FIRST_ENEMY, ENEMY_SLOTS}, {FIRST_BULLET, BULLET_SLOTS}, {FIRST_SHOT, SHOT_SLOTS}};
    if (twins_between(0, 1)) {
        return ranges[twins_between(0, G_N_ELEMENTS(ranges) - 1)];
    }
    uint8_t first = (uint8_t)twins_between(0, ACTOR_SLOTS - 1);
    return (range){first, (uint8_t)twins_between(1, ACTOR_SLOTS - first)};
}

static z80_registers call_on(const char *kernel, uint8_t slot, uint8_t count) {
    return twins_call(kernel, (z80_registers){.a = slot, .hl = twins_low(count)});
}

static uint16_t address_of(const actor *one) {
    return one ? (uint16_t)(twins_symbol("actors") + (size_t)(one - actors) * sizeof *one) : 0;
}

static void actors_move_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        make_case(i % 2 ? NEAR_PIXELS : ENEMY_REACH);
        uint8_t span = (uint8_t)twins_between(1, ENEMY_SLOTS);
        uint8_t live = twins_call("actors_move", (z80_registers){.a = span}).a;
        assert_int_equal(live, actors_move(span));
        twins_assert_agree();
    }
}

static void actors_fly_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        range slots = make_case(i % 2 ? NEAR_PIXELS : BULLET_REACH);
        uint8_t live = call_on("actors_fly", slots.first, slots.count).a;
        assert_int_equal(live, actors_fly(slots.first, slots.count));
        twins_assert_agree_in_picture();
    }
}

static void actors_fly_backwards_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        range slots = make_case(i % 2 ? NEAR_PIXELS : BULLET_REACH);
        uint8_t last = (uint8_t)(slots.first + slots.count - 1);
        uint8_t live = call_on("actors_fly_backwards", last, slots.count).a;
        assert_int_equal(live, actors_fly_backwards(last, slots.count));
        twins_assert_agree_in_picture();
    }
}

static void actors_draw_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        range slots = make_case(0);
        uint8_t layers = call_on("actors_draw", slots.first, slots.count).a;
        assert_int_equal(layers, actors_draw(slots.first, slots.count));
        twins_assert_agree_in_picture();
    }
}

static void actors_draw_backwards_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        range slots = make_case(0);
        uint8_t last = (uint8_t)(slots.first + slots.count - 1);
        uint8_t layers = call_on("actors_draw_backwards", last, slots.count).a;
        assert_int_equal(layers, actors_draw_backwards(last, slots.count));
        twins_assert_agree_in_picture();
    }
}

static void actors_find_free_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        range slots = make_case(0);
        uint16_t found = call_on("actors_find_free", slots.first, slots.count).de;
        assert_int_equal(found, address_of(actors_find_free(slots.first, slots.count)));
        twins_assert_agree();
    }
}

static void actors_strike_agrees(void **state) {
    (void)state;
    int most = 0;
    for (int i = 0; i < TWINS_CASES; i++) {
        make_case(STRIKE_PIXELS);
        uint8_t span = (uint8_t)twins_between(1, ENEMY_SLOTS);
        for (actor *shot = &actors[FIRST_SHOT]; shot < actors + ACTOR_SLOTS; shot++) {
            if (twins_between(0, 2)) {
                shot->mover.x = POSITION(sweep.ship_x);
                shot->mover.y = POSITION(sweep.ship_y);
            }
        }
        actors[twins_between(0, span - 1)].mover.y =
            POSITION(NEAR(STRIKE_TOP, sweep.ship_y - STRIKE_PIXELS + STRIKE_HEIGHT));
        uint8_t strikes = twins_call("actors_strike", (z80_registers){.a = span}).a;
        assert_int_equal(strikes, actors_strike(span));
        twins_assert_agree();
        most = MAX(most, strikes);
    }
    assert_int_equal(most, SHOT_SLOTS);
}

static void actors_vital_strength_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        make_case(0);
        uint16_t strength = twins_call("actors_vital_strength", (z80_registers){0}).de;
        assert_int_equal(strength, actors_vital_strength());
        twins_assert_agree();
    }
}

static void actors_count_down_agrees(void **state) {
    (void)state;
    uint8_t timers[THREAD_COUNT];
    for (int i = 0; i < TWINS_CASES; i++) {
        for (int thread = 0; thread < THREAD_COUNT; thread++) {
            timers[thread] = i ? NEAR(TIMER_DUE) : TIMER_DUE;
        }
        uint8_t span = i ? (uint8_t)twins_between(1, ENEMY_SLOTS) : ENEMY_SLOTS;
        turns.path = (uint8_t)twins_between(0, ENEMY_SLOTS);
        turns.gun = (uint8_t)twins_between(0, ENEMY_SLOTS);
        twins_call("actors_count_down",
                   (z80_registers){.a = span, .de = twins_lend(timers, sizeof timers)});
        actors_count_down(span, timers);
        twins_assert_agree();

        span = (uint8_t)twins_between(1, VOLLEY_THREADS);
        twins_call("actors_count_down_volleys",
                   (z80_registers){.a = span, .de = twins_lend(timers, sizeof timers)});
        actors_count_down_volleys(span, timers);
        twins_assert_agree();
    }
}

static void the_ship_flies_and_is_drawn_alike(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        twins_scramble(&buttons, sizeof buttons);
        twins_scramble(&player, sizeof player);
        twins_scramble(&kit, sizeof kit);
        ships_describe((uint8_t)(i % SHIP_COUNT), &kit.ship);
        uint8_t x = NEAR(SHIP_LEFT, SHIP_RIGHT);
        uint8_t y = NEAR(SHIP_TOP, SHIP_BOTTOM);
        player.mover.x = (uint16_t)(CLAMP(x, SHIP_LEFT, SHIP_RIGHT) << 8 | NEAR(0));
        player.mover.y = (uint16_t)(CLAMP(y, SHIP_TOP, SHIP_BOTTOM) << 8 | NEAR(0));
        twins_call("ship_fly", (z80_registers){0});
        ship_fly();
        twins_assert_agree();

        sprites.room = (uint8_t)twins_between(2, SPRITE_LIMIT);
        twins_call("ship_draw", (z80_registers){0});
        ship_draw();
        twins_assert_agree_in_picture();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actors_move_agrees),
        cmocka_unit_test(actors_fly_agrees),
        cmocka_unit_test(actors_fly_backwards_agrees),
        cmocka_unit_test(actors_draw_agrees),
        cmocka_unit_test(actors_draw_backwards_agrees),
        cmocka_unit_test(actors_find_free_agrees),
        cmocka_unit_test(actors_strike_agrees),
        cmocka_unit_test(actors_vital_strength_agrees),
        cmocka_unit_test(actors_count_down_agrees),
        cmocka_unit_test(the_ship_flies_and_is_drawn_alike),
    };
    return cmocka_run_group_tests(tests, twins_load, NULL);
}

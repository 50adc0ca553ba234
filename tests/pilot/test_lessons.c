/* Each stage's card tells the truth. On one of the stage's own patterns, on normal, the move that
 * it teaches lives from every start, and the move that was right a stage ago dies from most. The
 * ship holds its fire, so only the move can save it. */
#include "game/game.h"
#include "game/play/enemies.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "tests/pilot/rig.h"
#include "tests/unit.h"

#include <glib.h>
#include <math.h>

enum {
    STARTS = 8,
    MIDDLE = 128,
    FAR_Y = 168,
    GUNSHIP_Y = 40,
    RADAR_X = 136,
    RADAR_Y = 72,
    CUT_RANGE = 30,
    TAP_TICKS = 8,
    CUT_TICKS = 22,
    REACTION_TICKS = 15
};

typedef struct {
    int number; /* of the start */
    int tick;
    button_mask keys;
    int until; /* the tick on which the keys change */
} hand;

typedef struct {
    const char *name;
    point (*start)(int number);
    button_mask (*fly)(hand *state);
} tactic;

static int survivors(const tactic *flown, int ticks) {
    g_autofree void *moment = rig_snapshot();
    int count = 0;
    for (int number = 0; number < STARTS; number++) {
        hand state = {.number = number};
        rig_place_ship(flown->start(number));
        for (; state.tick < ticks && !player.hit_by; state.tick++) {
            machine_tick(flown->fly(&state));
        }
        count += !player.hit_by;
        machine_restore(moment);
    }
    print_message("%s: lives from %d of %d starts\n", flown->name, count, STARTS);
    return count;
}

static void check_lesson(tactic taught, tactic stale, int ticks) {
    int taught_survivors = survivors(&taught, ticks);
    int stale_survivors = survivors(&stale, ticks);
    assert_int_equal(taught_survivors, STARTS);
    assert_in_range(stale_survivors, 0, STARTS / 2 - 1);
}

static button_mask stand(hand *state G_GNUC_UNUSED) {
    return 0;
}

static bool find_nearest_danger(blip *nearest, float range) {
    sight seen;
    point ship = sight_ship();
    bool found = false;
    sight_take(&seen);
    for (const blip *one = seen.blips; one < seen.blips + seen.count; one++) {
        point offset = {ship.x - one->place.x, ship.y - one->place.y};
        float distance = hypotf(offset.x, offset.y);
        if (one->kind <= BLIP_FLYER && distance < range &&
            offset.x * one->motion.x + offset.y * one->motion.y > 0) {
            range = distance;
            *nearest = *one;
            found = true;
        }
    }
    return found;
}

/* Waits until something is close, then dashes across its path, to the side with more room. How
 * close and how far differ from start to start. */
static button_mask cut_across(hand *state) {
    blip danger;
    float range = (float)(CUT_RANGE + 2 * state->number);
    if (state->tick >= state->until && find_nearest_danger(&danger, range)) {
        point ship = sight_ship();
        bool falling = fabsf(danger.motion.y) > fabsf(danger.motion.x);
        state->keys = falling ? (ship.x < MIDDLE ? BUTTON_RIGHT : BUTTON_LEFT)
                              : (ship.y < MIDDLE ? BUTTON_DOWN : BUTTON_UP);
        state->until = state->tick + CUT_TICKS + state->number;
    }
    return state->tick < state->until ? state->keys : 0;
}

/* Taps to the right from the first bullet on. */
static button_mask stream(hand *state) {
    if (bullet_count) {
        state->keys = BUTTON_RIGHT | BUTTON_SLOW;
    }
    return state->tick / TAP_TICKS % 2 ? state->keys : 0;
}

/* Drifts, and turns back once it has seen a new volley leave. */
static button_mask feint(hand *state) {
    static uint8_t bullets_before;
    if (state->tick == 0) {
        state->keys = BUTTON_RIGHT | BUTTON_SLOW;
    } else if (state->tick == state->until) {
        state->keys ^= BUTTON_LEFT | BUTTON_RIGHT;
    } else if (bullet_count > bullets_before && state->tick > state->until) {
        state->until = state->tick + REACTION_TICKS;
    }
    bullets_before = bullet_count;
    return state->keys;
}

/* The ratio step's lanes go sideways by whole quarters of the way down. */
static point on_ratio_lane(float lane) {
    return (point){MIDDLE + lane * (FAR_Y - GUNSHIP_Y) / 4, FAR_Y};
}

static point between_ratio_lanes(int number) {
    return on_ratio_lane((float)number - 3.5F);
}

static point under_the_gunship(int number) {
    return (point){MIDDLE, (float)(FAR_Y - 8 * number)};
}

/* Radar's lanes are a 32nd of a turn apart. */
static point between_radar_lanes(int number) {
    float down = FAR_Y - RADAR_Y - (number < 4 ? 0 : 8);
    float lane = (float)(number % 4) - 1.5F;
    return (point){RADAR_X + down * tanf(lane * (float)G_PI / 16), RADAR_Y + down};
}

/* Just under the horn, at either side of the cell that it takes for straight down. */
static point close_to_the_radar(int number) {
    return (point){(float)(RADAR_X + (number % 2 ? 6 : -6)), (float)(RADAR_Y + 18 + 2 * number)};
}

static point close_to_the_launcher(int number) {
    return (point){(float)(42 + 4 * number), 96};
}

static point along_the_bottom(int number) {
    return (point){(float)(72 + 16 * number), (float)(FAR_Y + 7 - 2 * number)};
}

static point in_the_corner(int number) {
    return (point){(float)(12 + 3 * number), FAR_Y};
}

static void coast_is_survived_between_lanes_and_not_under_the_gun(void **state G_GNUC_UNUSED) {
    rig_reach_row(1, DIFFICULTY_NORMAL, 61);
    check_lesson((tactic){"between lanes", between_ratio_lanes, stand},
                 (tactic){"under the gun", under_the_gunship, stand}, 400);
}

/* As a player would, as soon as they appear. */
static void destroy_the_flanking_cannons(void) {
    while (stage.next_cue_tick != END_OF_CUES) {
        rig_idle();
    }
    for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)ENEMY_SLOTS; slot++) {
        if (actors[slot].traits.flags & ACTOR_TARGET && PIXEL(actors[slot].mover.x) != RADAR_X) {
            enemies_hurt(slot, UINT8_MAX);
        }
    }
}

static void array_is_survived_close_and_not_between_lanes(void **state G_GNUC_UNUSED) {
    rig_reach_boss(2, DIFFICULTY_NORMAL);
    destroy_the_flanking_cannons();
    check_lesson((tactic){"close", close_to_the_radar, stand},
                 (tactic){"between lanes", between_radar_lanes, stand}, 600);
}

static void mirror_is_survived_cutting_across_and_not_close(void **state G_GNUC_UNUSED) {
    rig_reach_row(3, DIFFICULTY_NORMAL, 42);
    check_lesson((tactic){"cutting across", along_the_bottom, cut_across},
                 (tactic){"close", close_to_the_launcher, stand}, 330);
}

static void orbit_is_survived_streaming_and_not_cutting_across(void **state G_GNUC_UNUSED) {
    rig_reach_row(4, DIFFICULTY_NORMAL, 40);
    check_lesson((tactic){"streaming", in_the_corner, stream},
                 (tactic){"cutting across", along_the_bottom, cut_across}, 540);
}

static void core_is_survived_feinting_and_not_streaming(void **state G_GNUC_UNUSED) {
    rig_reach_row(5, DIFFICULTY_NORMAL, 39);
    check_lesson((tactic){"feinting", in_the_corner, feint},
                 (tactic){"streaming", in_the_corner, stream}, 420);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coast_is_survived_between_lanes_and_not_under_the_gun),
        cmocka_unit_test(array_is_survived_close_and_not_between_lanes),
        cmocka_unit_test(mirror_is_survived_cutting_across_and_not_close),
        cmocka_unit_test(orbit_is_survived_streaming_and_not_cutting_across),
        cmocka_unit_test(core_is_survived_feinting_and_not_streaming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

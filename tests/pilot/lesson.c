#include "tests/pilot/lesson.h"

#include "game/game.h"
#include "game/play/player.h"
#include "tests/unit.h"

#include <glib.h>
#include <math.h>

enum {
    FEWEST_STARTS = 24,
    MIDDLE = 128,
    CUT_RANGE = 30,
    CUT_TICKS = 22,
    CUT_STYLES = 8,
    TAP_TICKS = 8,
    REACTION_TICKS = 15
};

static bool survives(const tactic *flown, point start, int number, int ticks) {
    hand state = {.number = number};
    rig_place_ship(start);
    for (; state.tick < ticks && !player.hit_by; state.tick++) {
        machine_tick(flown->fly(&state));
    }
    return !player.hit_by;
}

static int percent_surviving(const tactic *flown, int ticks) {
    g_autofree void *moment = rig_snapshot();
    const start_grid *grid = &flown->starts;
    int starts = 0;
    int survivors = 0;
    for (int y = grid->top; y <= grid->bottom; y += grid->step) {
        for (int x = grid->left; x <= grid->right; x += grid->step) {
            point start = {(float)x, (float)y};
            if (!grid->keeps || grid->keeps(start)) {
                survivors += survives(flown, start, starts++, ticks);
                machine_restore(moment);
            }
        }
    }
    print_message("%s: lives from %d of %d starts\n", flown->name, survivors, starts);
    assert_true(starts >= FEWEST_STARTS);
    return 100 * survivors / MAX(starts, 1);
}

void lesson_check(tactic taught, tactic stale, int ticks) {
    int taught_percent = percent_surviving(&taught, ticks);
    int stale_percent = percent_surviving(&stale, ticks);
    assert_in_range(taught_percent, 90, 100);
    assert_in_range(stale_percent, 0, 49);
}

button_mask move_stand(hand *state G_GNUC_UNUSED) {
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

button_mask move_cut_across(hand *state) {
    blip danger;
    int style = state->number % CUT_STYLES;
    float range = (float)(CUT_RANGE + 2 * style);
    if (state->tick >= state->until && find_nearest_danger(&danger, range)) {
        point ship = sight_ship();
        bool falling = fabsf(danger.motion.y) > fabsf(danger.motion.x);
        state->keys = falling ? (ship.x < MIDDLE ? BUTTON_RIGHT : BUTTON_LEFT)
                              : (ship.y < MIDDLE ? BUTTON_DOWN : BUTTON_UP);
        state->until = state->tick + CUT_TICKS + style;
    }
    return state->tick < state->until ? state->keys : 0;
}

button_mask move_stream(hand *state) {
    if (bullet_count) {
        state->keys = BUTTON_RIGHT | BUTTON_SLOW;
    }
    return state->tick / TAP_TICKS % 2 ? state->keys : 0;
}

button_mask move_feint(hand *state) {
    if (state->tick == 0) {
        state->keys = BUTTON_RIGHT | BUTTON_SLOW;
    } else if (state->tick == state->until) {
        state->keys ^= BUTTON_LEFT | BUTTON_RIGHT;
    } else if (bullet_count > state->bullets_seen && state->tick > state->until) {
        state->until = state->tick + REACTION_TICKS;
    }
    state->bullets_seen = bullet_count;
    return state->keys;
}

/* What a boss fight holds on the cartridge: four parts, full weapons, the music, and no dropped
 * frame. */
#include "engine/core/sound.h"
#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/play/boss.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/run.h"
#include "game/ships.h"
#include "game/tools/meter/test_mod.h"
#include "game/tools/meter/trial.h"
#include "tests/support/scratch.h"

enum {
    TILES_STAGE,
    SPRITES_STAGE,

    PARTS = 4,
    TICKS = 22 * TICKS_PER_SECOND,
    HELD_TICKS = 10 * TICKS_PER_SECOND,
    SWEEP_TICKS = 90,
    DENSE = 128,
    SPRITE_BULLETS = 8,
    TILES_BESIDE_SPRITES = 64
};

/* A start at the boss is given every weapon that the waves drop. */
#define STAGE(scripts, boss_gun)                                                                   \
    "stage range method radar-fine\n" scripts                                                      \
    "enemy cannon  sprite barrel  health 255  ground  fires fans\n"                                \
    "at 30 cannon drops forward\nat 31 cannon drops forward\n"                                     \
    "at 32 cannon drops radar\nat 33 cannon drops radar\nat 34 cannon drops radar\n"               \
    "at 35 cannon drops missile\nat 36 cannon drops missile\nat 37 cannon drops missile\n"         \
    "boss hull sky waves\n"                                                                        \
    "phase  seconds 40  " boss_gun "\n"                                                            \
    "  part cannon  x -52  y 4\n  part cannon  x -20  y 12  after 15\n"                            \
    "  part cannon  x 20  y 12  after 30\n  part cannon  x 52  y 4  after 45\n"                    \
    "end\n"

static const char *const stages[] = {
    [TILES_STAGE] =
        STAGE("script fans  speed 6  forever  spread 9 12  jitter 2  wait 60  end  end\n", ""),
    [SPRITES_STAGE] =
        STAGE("script fans  speed 8  forever  spread 5 14  jitter 2  wait 60  end  end\n"
              "script snipe  speed 14  forever  shoot  wait 16  end  end\n",
              "fires snipe"),
    NULL};

typedef struct {
    int bullets[TICKS]; /* 0 in a tick that falls short in any other way */
    int sprite_bullets[TICKS];
} fight_watch;

static int parts_alive(void) {
    int count = 0;
    for (int slot = FIRST_ENEMY; slot < FIRST_ENEMY + ENEMY_SLOTS; slot++) {
        count += (actors[slot].traits.flags & ACTOR_VITAL) != 0;
    }
    return count;
}

static bool watch(void *user, msx_machine *msx G_GNUC_UNUSED, uint32_t tick,
                  GError **error G_GNUC_UNUSED) {
    fight_watch *fight = user;
    bool is_armed = true;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        is_armed &= run.weapons[weapon] == WEAPON_TOP_LEVEL;
    }
    if (boss.step == BOSS_FIGHTS && is_armed && parts_alive() == PARTS && sound.tune[0].bank &&
        !(budget.waited & WAITED_TILES)) {
        fight->bullets[tick] = bullet_total;
        fight->sprite_bullets[tick] = bullets.sprites;
    }
    return true;
}

/* The most that it stays at or above for HELD_TICKS on end. */
static int most_held(const int counts[TICKS]) {
    int best = 0;
    for (int first = 0; first + HELD_TICKS <= TICKS; first++) {
        int least = INT_MAX;
        for (int tick = first; tick < first + HELD_TICKS; tick++) {
            least = MIN(least, counts[tick]);
        }
        best = MAX(best, least);
    }
    return best;
}

static void fight(const trial *dense, uint8_t stage_number, uint8_t ship, fight_watch *seen) {
    g_autoptr(replay) recording = replay_new(&(game_setup_state){.start = START_PRACTICE,
                                                                 .stage = stage_number,
                                                                 .phase = 1,
                                                                 .invincible = true,
                                                                 .ship = ship});
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        bool leftwards = (tick + SWEEP_TICKS / 2) / SWEEP_TICKS % 2;
        replay_append(recording, BUTTON_FIRE | (leftwards ? BUTTON_LEFT : BUTTON_RIGHT), 1);
    }
    const meter_options options = {
        .rom = BUILD_DIR "/thetawing.rom", .name = "dense", .watcher = watch, .user = seen};
    g_autoptr(ledger) book = ledger_new();
    g_autoptr(GError) error = NULL;
    meter_result result;
    *seen = (fight_watch){0};
    if (!trial_play(dense, &options, recording, book, &result, &error)) {
        fail_msg("%s", error->message);
    }
    print_message("ship %d holds %d bullets, and %d sprite bullets; worst frame %u cycles\n", ship,
                  most_held(seen->bullets), most_held(seen->sprite_bullets), result.worst_cycles);
    assert_int_equal(result.dropped_frames, 0);
}

static void a_fight_holds_128_bullets_for_ten_seconds(void **state) {
    static fight_watch seen;
    for (uint8_t ship = 0; ship < (uint8_t)SHIP_COUNT; ship++) {
        fight(*state, TILES_STAGE, ship, &seen);
        assert_in_range(most_held(seen.bullets), DENSE, UINT16_MAX);
    }
}

static void it_holds_eight_sprite_bullets_beside_the_tiles(void **state) {
    static fight_watch seen;
    fight(*state, SPRITES_STAGE, SHIP_THETA, &seen);
    assert_in_range(most_held(seen.sprite_bullets), SPRITE_BULLETS, BULLET_SLOTS);
    assert_in_range(most_held(seen.bullets), BULLET_SLOTS + TILES_BESIDE_SPRITES, UINT16_MAX);
}

static int compile(void **state) {
    g_autoptr(GError) error = NULL;
    scratch_begin(state);
    *state = test_mod_write(scratch_path("mod"), stages, &error)
                 ? trial_new(SOURCE_DIR "/data", scratch_path("mod"), &error)
                 : NULL;
    if (error) {
        print_error("%s\n", error->message);
    }
    return error != NULL;
}

static int forget(void **state) {
    if (*state) {
        trial_free(*state);
    }
    return scratch_end(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_holds_128_bullets_for_ten_seconds),
        cmocka_unit_test(it_holds_eight_sprite_bullets_beside_the_tiles),
    };
    return cmocka_run_group_tests(tests, compile, forget);
}

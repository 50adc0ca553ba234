/* What a boss fight holds on the cartridge: four parts, full weapons, the music, and no dropped
 * frame. docs/performance.md quotes what this prints. */
#include "engine/core/sound.h"
#include "game/host/descriptor.h"
#include "game/play/boss.h"
#include "game/play/bullets.h"
#include "game/play/hud.h"
#include "game/run.h"
#include "tests/budget/flight.h"

enum {
    PARTS = 4,
    TICKS = 30 * TICKS_PER_SECOND,
    HELD_TICKS = 10 * TICKS_PER_SECOND,

    /* Ticks from one side to the other. */
    IN_THE_LANE = 24,
    THROUGH_THE_CURTAINS = 90,

    DENSE = 128,
    DENSE_AT_WORST = 112,
    LATE_PERCENT_AT_WORST = 5,
    SPRITE_BULLETS = 8,
    TILES_BESIDE_SPRITES = 48,
    LONGEST_STALE_LINE = 2 * TICKS_PER_SECOND
};

/* Each part lets down a curtain now and then, and they leave a lane in the middle. Their shields
 * make them last, and a start at the boss is given every weapon that the waves drop. */
#define STAGE(sky, pause, boss_gun)                                                                \
    "stage range method radar-fine\n"                                                              \
    "script curtains  speed 5  forever  curtain 8 8 from -60 0  wait " pause "  end  end\n"        \
    "script snipe  speed 14  wait 8  forever  shoot  wait 16  end  end\n"                          \
    "script armour  shield  end\n"                                                                 \
    "enemy cannon  sprite barrel  health 255  ground  path armour  fires curtains\n"               \
    "at 30 cannon drops forward\nat 31 cannon drops forward\n"                                     \
    "at 32 cannon drops radar\nat 33 cannon drops radar\nat 34 cannon drops radar\n"               \
    "at 35 cannon drops missile\nat 36 cannon drops missile\nat 37 cannon drops missile\n"         \
    "boss hull sky " sky "\n"                                                                      \
    "phase  seconds 40  frames 0 0  " boss_gun "\n"                                                \
    "  part cannon  x -52\n  part cannon  x -20  y 26  after 20\n"                                 \
    "  part cannon  x -20  mirrored  after 40\n  part cannon  x -52  y 26  mirrored  after 60\n"   \
    "end\n"

typedef struct {
    int bullets[TICKS]; /* 0 in a tick that lacks a part, a weapon or the music */
    int sprite_bullets[TICKS];
    int bullets_on_time[TICKS]; /* also 0 if the field's picture was late */
    int late_ticks;
    int stale_ticks; /* for which the status line has been out of date */
} fight_watch;

static fight_watch seen;

static bool is_in_full_swing(void) {
    int parts = 0;
    for (int slot = FIRST_ENEMY; slot < FIRST_ENEMY + ENEMY_SLOTS; slot++) {
        parts += (actors[slot].traits.flags & ACTOR_VITAL) != 0;
    }
    bool is_armed = true;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        is_armed &= run.weapons[weapon] == WEAPON_TOP_LEVEL;
    }
    return boss.step == BOSS_FIGHTS && parts == PARTS && is_armed && sound.tune[0].bank;
}

static bool watch(void *user G_GNUC_UNUSED, msx_machine *msx G_GNUC_UNUSED, uint32_t tick,
                  GError **error G_GNUC_UNUSED) {
    bool is_late = budget.waited & WAITED_TILES;
    if (is_in_full_swing()) {
        seen.bullets[tick] = bullet_total;
        seen.sprite_bullets[tick] = bullets.sprites;
        seen.bullets_on_time[tick] = is_late ? 0 : bullet_total;
    }
    seen.late_ticks += is_late;
    seen.stale_ticks = hud.stale ? seen.stale_ticks + 1 : 0;
    assert_in_range(seen.stale_ticks, 0, LONGEST_STALE_LINE);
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

static replay *weaving(uint8_t ship, uint32_t sweep_ticks) {
    replay *recording = replay_new(
        &(game_setup_state){.start = START_PRACTICE, .phase = 1, .invincible = true, .ship = ship});
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        bool leftwards = (tick + sweep_ticks / 2) / sweep_ticks % 2;
        replay_append(recording, BUTTON_FIRE | (leftwards ? BUTTON_LEFT : BUTTON_RIGHT), 1);
    }
    return recording;
}

static void fight(const trial *dense, const replay *recording) {
    g_autoptr(ledger) book = ledger_new();
    seen = (fight_watch){0};
    assert_keeps_time(dense, (meter_options){.name = "dense", .watcher = watch}, recording, book);
    print_message("ship %d holds %d bullets, %d with every picture on time, and %d sprite bullets; "
                  "%d of %d ticks were late\n",
                  game_setup.ship, most_held(seen.bullets), most_held(seen.bullets_on_time),
                  most_held(seen.sprite_bullets), seen.late_ticks, TICKS);
}

static void a_fight_holds_128_bullets_for_ten_seconds(void **state G_GNUC_UNUSED) {
    g_autoptr(trial) dense = flight_load_stage(STAGE("black", "83", ""));
    for (uint8_t ship = 0; ship < (uint8_t)SHIP_COUNT; ship++) {
        g_autoptr(replay) recording = weaving(ship, IN_THE_LANE);
        fight(dense, recording);
        assert_in_range(most_held(seen.bullets_on_time), DENSE, UINT16_MAX);
        if (ship == SHIP_THETA) {
            assert_in_lockstep(recording);
        }
    }
}

/* The sky takes time, and so does the lens, for as long as the ship is among bullets. */
static void it_holds_112_under_a_moving_sky_with_the_ship_among_them(void **state G_GNUC_UNUSED) {
    g_autoptr(trial) dense = flight_load_stage(STAGE("waves", "87", ""));
    g_autoptr(replay) recording = weaving(SHIP_THETA, THROUGH_THE_CURTAINS);
    fight(dense, recording);
    assert_in_range(most_held(seen.bullets), DENSE_AT_WORST, UINT16_MAX);
    assert_in_range(seen.late_ticks, 0, TICKS * LATE_PERCENT_AT_WORST / 100);
}

static void it_holds_eight_sprite_bullets_beside_the_tiles(void **state G_GNUC_UNUSED) {
    g_autoptr(trial) dense = flight_load_stage(STAGE("waves", "208", "fires snipe"));
    g_autoptr(replay) recording = weaving(SHIP_THETA, IN_THE_LANE);
    fight(dense, recording);
    assert_in_range(most_held(seen.sprite_bullets), SPRITE_BULLETS, BULLET_SLOTS);
    assert_in_range(most_held(seen.bullets_on_time), SPRITE_BULLETS + TILES_BESIDE_SPRITES,
                    UINT16_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_fight_holds_128_bullets_for_ten_seconds),
        scratch_test(it_holds_112_under_a_moving_sky_with_the_ship_among_them),
        scratch_test(it_holds_eight_sprite_bullets_beside_the_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

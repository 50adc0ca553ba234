/* A winning replay, in lockstep with no dropped frame. Usage: test_whole_game DIFFICULTY */
#include "tests/cartridge/support.h"

#include "game/host/descriptor.h"
#include "game/run.h"
#include "game/scene.h"

enum {
    DENSE = 64 /* bullets */
};

typedef struct {
    bool cleared;
    uint8_t difficulty;   /* as the title screen set it */
    unsigned dense_ticks; /* of a boss fight, with the ship firing */
} game_watch;

static void watch_game(void *context, uint32_t tick) {
    (void)tick;
    game_watch *watch = context;
    if (run.phase == RUN_CLEARED) {
        watch->cleared = !run.continues_used && !run.unranked;
        watch->difficulty = game_setup.difficulty;
    }
    watch->dense_ticks +=
        scene.current == SCENE_BOSS && bullet_count >= DENSE && (buttons.held & BUTTON_FIRE);
}

static void the_cartridge_clears_the_game_as_the_desktop_does(void **state) {
    game_watch watch = {0};
    g_autoptr(replay) flight = load_replay(*state);
    g_autoptr(cartridge_record) record =
        assert_lockstep(&(openmsx_options){.rom = ROM}, flight, watch_game, &watch);
    g_autofree char *description = profile_describe(record);
    print_message("%s%u ticks of a boss with %d bullets or more\n", description, watch.dense_ticks,
                  DENSE);
    assert_true(watch.cleared);
    assert_string_equal(difficulty_names[watch.difficulty], *state);
    if (watch.difficulty == DIFFICULTY_HARD) {
        assert_in_range(watch.dense_ticks, TICKS_PER_SECOND, flight->ticks);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_cartridge_clears_the_game_as_the_desktop_does,
                                  argv[argc - 1]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

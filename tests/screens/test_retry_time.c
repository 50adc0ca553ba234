/* On the cartridge, counted in Z80 cycles: from the key to a ship that flies again. */
#include "engine/tools/z80/msx.h"
#include "game/game.h"
#include "game/play/phases.h"
#include "game/scene.h"
#include "game/stages.h"
#include "tests/cartridge/support.h"

#include <string.h>

static double seconds_to_retry(game_setup_state setup) {
    g_autoptr(msx_machine) msx = msx_open(ROM, NULL);
    assert_non_null(msx);
    memcpy(msx_variable(msx, "game_setup"), &setup, sizeof setup);
    assert_true(msx_boot(msx, NULL));
    uint64_t pressed_at = z80_cycles(msx->z80);
    assert_true(msx_tick(msx, BUTTON_RETRY, NULL, NULL));
    assert_true(msx_tick(msx, 0, NULL, NULL));
    assert_int_equal(*msx_variable(msx, "game_restarts"), 1);
    assert_in_range(msx_variable(msx, "scene")[offsetof(scene_state, current)], SCENE_STAGE,
                    SCENE_BOSS);
    assert_true(vdp_is_showing(&msx->vdp));
    return (double)(z80_cycles(msx->z80) - pressed_at) / MSX_FRAME_CYCLES / TICKS_PER_SECOND;
}

static void a_retry_takes_under_a_second(void **state G_GNUC_UNUSED) {
    double longest = 0;
    for (uint8_t stage = 0; stage < stages_count(); stage++) {
        game_setup_state whole = {.start = START_PRACTICE, .stage = stage};
        game_setup_state midboss = whole;
        game_setup_state boss = whole;
        midboss.midboss = phases_count(stage, true);
        boss.phase = phases_count(stage, false);
        const game_setup_state starts[] = {whole, midboss, boss};
        for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
            double seconds = seconds_to_retry(starts[i]);
            longest = MAX(longest, seconds);
        }
    }
    print_message("the longest takes %.2f s\n", longest);
    assert_true(longest < 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retry_takes_under_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Mods in the window: the menu's list, reloading on a save, and a mod's own records. */
#include "engine/core/scroll.h"
#include "engine/host/asset_image.h"
#include "engine/host/machine.h"
#include "game/desktop/mods.h"
#include "game/game.h"
#include "game/high_scores.h"
#include "game/play/boss.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"
#include "tests/desktop/rig.h"

#define MOD "thetawing/mods/tiny"
#define CARD MOD "/cards/tiny.card"

/* The linker's --wrap sends the game's calls here, as this program is not beside the game. */
char *in_build_folder(const char *name, const char *installed) __asm__("__wrap_installed_path");

char *in_build_folder(const char *name, const char *installed) {
    (void)installed;
    return g_build_filename(BUILD_DIR, name, NULL);
}

static int install_tiny_mod(void **state) {
    int failed = rig_set_up(state);
    mod_set_up(&thetawing_mods, asset_image, asset_image_size);
    rig_command("mkdir -p '%s'", rig_path(MOD "/cards"));
    rig_command("cp -R '" SOURCE_DIR "/tests/mods/tiny/.' '%s'", rig_path(MOD));
    return failed;
}

#define mod_test(test) cmocka_unit_test_setup_teardown(test, install_tiny_mod, rig_tear_down)

static void save(const char *name, const char *text) {
    assert_true(file_write(rig_path(name), text, strlen(text), NULL));
}

static void choose_mod(const char *label) {
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Mods");
    rig_choose(label);
    rig_frames(1);
}

static bool is_named(const char *name) {
    return g_str_equal(stages_entry(0)->name, name);
}

static void the_menu_changes_to_a_mod_and_back_each_with_its_own_scores(void **state) {
    (void)state;
    save("thetawing/scores.txt", "thetawing scores 1\n9000000 OWN cleared normal a\n");
    rig_open(START_TITLE);
    const high_score *best = &high_scores.entries[0];
    assert_memory_equal(best->initials, "OWN", INITIALS_LENGTH);

    choose_mod("tiny");
    assert_true(is_named("TINY  "));
    assert_memory_not_equal(best->initials, "OWN", INITIALS_LENGTH);
    high_score won = {.points.digits = {8}, .initials = "MOD"};
    store_add_score(rig_desktop->store, &won, "b");

    choose_mod("No mod");
    assert_true(is_named("COAST "));
    assert_memory_equal(best->initials, "OWN", INITIALS_LENGTH);
    assert_memory_not_equal(best[1].initials, "MOD", INITIALS_LENGTH);
    choose_mod("tiny");
    assert_memory_equal(best->initials, "MOD", INITIALS_LENGTH);
}

static void a_broken_mod_in_the_menu_leaves_the_game_as_it_is(void **state) {
    (void)state;
    save(CARD, "nonsense\n");
    rig_open(START_RUN);
    choose_mod("tiny");
    assert_null(mod_folder());
    assert_int_equal(run.phase, RUN_PLAYING);
}

static void a_mistake_is_shown_while_the_last_good_version_plays_on(void **state) {
    (void)state;
    assert_true(mod_use("tiny", NULL));
    save(CARD, "name One\nnonsense\n"); /* while the window is still opening */
    rig_open(START_RUN);
    RIG_AWAIT(rig_game.mods.mistakes, 0);
    assert_true(g_str_has_prefix(rig_game.mods.mistakes, "cards/tiny.card:2: "));
    assert_true(is_named("TINY  "));

    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    save(CARD, "name Two\n");
    RIG_AWAIT(is_named("TWO   "), 0);
    assert_null(rig_game.mods.mistakes);
    assert_int_equal(rig_game.menu.depth, 0);
}

static void open_at(game_setup_state setup) {
    assert_true(mod_use("tiny", NULL));
    rig_desktop = desktop_open(RIG_SCALE, false, NULL);
    setup.start = START_PRACTICE;
    setup.invincible = true;
    assert_true(play_begin(&rig_game, rig_desktop, &setup, NULL, NULL));
}

#define FLY_UNTIL(condition)                                                                       \
    for (int tick = 0; !(condition); tick++) {                                                     \
        assert_true(tick < 60 * TICKS_PER_SECOND);                                                 \
        session_tick(rig_game.session, 0);                                                         \
    }

static void a_save_restarts_where_the_maker_has_got_to(void **state) {
    (void)state;
    open_at((game_setup_state){0});
    FLY_UNTIL(scene.current == SCENE_STAGE && scroll.line == 3 * 8 + 2);
    save(CARD, "name One\n");
    RIG_AWAIT(is_named("ONE   "), 0);
    assert_int_equal(scene.current, SCENE_STAGE);
    assert_int_equal(scroll.line, 3 * 8);
    assert_true(run.unranked);

    FLY_UNTIL(boss.step == BOSS_FIGHTS);
    save(CARD, "name Two\n");
    RIG_AWAIT(is_named("TWO   "), 0);
    assert_int_equal(game_setup.phase, 1);
}

static void a_save_restarts_at_the_row_that_was_asked_for(void **state) {
    (void)state;
    open_at((game_setup_state){.row = 26});
    FLY_UNTIL(boss.step == BOSS_FIGHTS);
    save(CARD, "name One\n");
    RIG_AWAIT(is_named("ONE   "), 0);
    assert_int_equal(game_setup.phase, 0);
    assert_int_equal(scroll.line, (26 - STAGE_FIRST_ROW) * 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        mod_test(the_menu_changes_to_a_mod_and_back_each_with_its_own_scores),
        mod_test(a_broken_mod_in_the_menu_leaves_the_game_as_it_is),
        mod_test(a_mistake_is_shown_while_the_last_good_version_plays_on),
        mod_test(a_save_restarts_where_the_maker_has_got_to),
        mod_test(a_save_restarts_at_the_row_that_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

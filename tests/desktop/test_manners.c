/* The window keeps out of the way: notices merge and wait, nothing is drawn twice, and long work
 * can be cancelled. */
#include "tests/desktop/rig.h"

#include "engine/host/machine.h"
#include "engine/sdl/chores.h"
#include "engine/sdl/viewer.h"
#include "game/game.h"

#include <sys/stat.h>

#define SECOND TICKS_PER_SECOND

/* Runs frames as the program does, and returns how many were drawn. */
static int frames_drawn(int count) {
    int drawn = 0;
    for (; count > 0; count--) {
        rig_frames(1);
        drawn += rig_desktop->is_drawing;
        desktop_present(rig_desktop);
    }
    return drawn;
}

static void list_unreadable_replays(void) {
    assert_int_equal(g_mkdir_with_parents(rig_path("thetawing/saved"), S_IRWXU), 0);
    for (int i = 0; i < 300; i++) {
        g_autofree char *name = g_strdup_printf("thetawing/saved/%d.twr", i);
        assert_true(g_file_set_contents_full(rig_path(name), "rubbish", -1,
                                             G_FILE_SET_CONTENTS_NONE, S_IRWXU, NULL));
    }
    rig_take_off();
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Replays");
}

static void hundreds_of_notices_merge_and_are_gone_in_eight_seconds(void **state) {
    (void)state;
    list_unreadable_replays();
    assert_contains(rig_notices(), ".twr:1: ");
    assert_contains(rig_notices(), "\nand 299 more notices");
    assert_true(notices_advance(&rig_desktop->notices, 8 * SECOND));
    rig_frames(1);
    assert_string_equal(rig_notices(), "");
}

static void a_few_notices_are_all_shown_and_a_repeated_one_once(void **state) {
    (void)state;
    rig_open(START_TITLE);
    desktop_say(rig_desktop, "one");
    desktop_say(rig_desktop, "two");
    desktop_say(rig_desktop, "two");
    assert_string_equal(rig_notices(), "one\ntwo");
}

static void a_notice_waits_until_the_fight_stops(void **state) {
    (void)state;
    rig_take_off();
    desktop_say(rig_desktop, "Look at me");
    int ticks_left = rig_desktop->notices.ticks_left;
    for (int frame = 0; frame < 3; frame++) {
        desktop_wait(rig_desktop);
        frames_drawn(1);
    }
    rig_assert_shows_machine(RIG_SCALE, 0, 0);
    assert_int_equal(rig_desktop->notices.ticks_left, ticks_left);

    rig_tap(SDL_SCANCODE_P);
    SDL_Surface *bare = window_capture(&rig_desktop->window);
    desktop_present(rig_desktop);
    SDL_Surface *shown = window_capture(&rig_desktop->window);
    assert_memory_not_equal(bare->pixels, shown->pixels, (size_t)(bare->pitch * bare->h));
    SDL_FreeSurface(bare);
    SDL_FreeSurface(shown);
}

static void a_still_menu_is_drawn_once_for_each_change(void **state) {
    (void)state;
    rig_take_off();
    assert_int_equal(frames_drawn(5), 5);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(frames_drawn(SECOND), 1);
    rig_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(frames_drawn(SECOND), 1);
    rig_window_event(SDL_WINDOWEVENT_EXPOSED);
    assert_int_equal(frames_drawn(SECOND), 1);
    desktop_say(rig_desktop, "News");
    assert_int_equal(frames_drawn(SECOND), 1);
    SDL_PushEvent(&(SDL_Event){.jaxis = {.type = SDL_JOYAXISMOTION, .value = 300}});
    assert_int_equal(frames_drawn(SECOND), 0);
}

static void a_hidden_window_stops_the_fight_and_is_not_drawn(void **state) {
    (void)state;
    rig_take_off();
    uint16_t stopped_at = tick_count;
    SDL_HideWindow(rig_desktop->window.handle);
    assert_int_equal(frames_drawn(SECOND), 0);
    assert_int_equal(tick_count, stopped_at);
    SDL_ShowWindow(rig_desktop->window.handle);
    assert_int_equal(frames_drawn(SECOND), 1);
}

static playback_state *open_a_whole_day(void) {
    rig_open(START_TITLE);
    replay *flight = replay_new(&(game_setup_state){.start = START_RUN});
    replay_append(flight, BUTTON_FIRE, REPLAY_TICK_LIMIT);
    return playback_new(flight, "day", NULL);
}

static void a_paused_replay_is_drawn_once(void **state) {
    (void)state;
    g_autoptr(playback_state) playback = open_a_whole_day();
    viewer_state viewer = {.desktop = rig_desktop, .playback = playback};
    rig_key(SDL_SCANCODE_SPACE, true);
    for (int frame = 0; frame < SECOND; frame++) {
        viewer_frame(&viewer, 1);
        assert_int_equal(rig_desktop->is_drawing, frame == 0);
        desktop_present(rig_desktop);
    }
}

static void escape_cancels_a_long_seek_and_stays_in_the_viewer(void **state) {
    (void)state;
    g_autoptr(playback_state) playback = open_a_whole_day();
    viewer_state viewer = {.desktop = rig_desktop, .playback = playback};
    viewer_frame(&viewer, 3);
    uint32_t hash = machine_state_hash();
    rig_key(SDL_SCANCODE_END, true);
    rig_key(SDL_SCANCODE_ESCAPE, true);
    viewer_frame(&viewer, 0);
    assert_false(viewer.done);
    assert_int_equal(playback_position(playback), 3);
    assert_int_equal(machine_state_hash(), hash);
}

static void closing_the_window_cancels_an_export_and_leaves_no_file(void **state) {
    (void)state;
    g_autoptr(playback_state) playback = open_a_whole_day();
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    chore_export_gif(rig_desktop, playback, 30 * 60 * SECOND);
    assert_true(rig_desktop->quit);
    assert_null(rig_only_capture());
    assert_string_equal(rig_notices(), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(hundreds_of_notices_merge_and_are_gone_in_eight_seconds),
        rig_test(a_few_notices_are_all_shown_and_a_repeated_one_once),
        rig_test(a_notice_waits_until_the_fight_stops),
        rig_test(a_still_menu_is_drawn_once_for_each_change),
        rig_test(a_hidden_window_stops_the_fight_and_is_not_drawn),
        rig_test(a_paused_replay_is_drawn_once),
        rig_test(escape_cancels_a_long_seek_and_stays_in_the_viewer),
        rig_test(closing_the_window_cancels_an_export_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The options, the window and the replay pages, as a player works them. */
#include "tests/desktop/rig.h"

#include "engine/host/machine.h"
#include "engine/sdl/viewer.h"
#include "game/game.h"
#include "tests/unit.h"

#include <SDL_image.h>
#include <gif_lib.h>
#include <sys/stat.h>

#define SECOND TICKS_PER_SECOND

static void change_option(const char *label, SDL_Scancode key, int times) {
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Options");
    rig_go_to(label);
    rig_taps(key, times);
    rig_resume();
}

/* Upright stripes a pixel wide, white on black, under five sprites on one line. */
static void show_test_card(void) {
    const uint8_t registers[VDP_REGISTER_COUNT] = {0, 0x40, 1, 0x20, 0, 0x20, 3, 1};
    vdp_reset(&machine_vdp);
    memcpy(machine_vdp.registers, registers, sizeof registers);
    memset(machine_vdp.vram, 0xAA, 8);
    machine_vdp.vram[0x800] = 0xF1;
    memset(machine_vdp.vram + 0x1800, 0xFF, 8);
    for (size_t i = 0; i < 5; i++) {
        memcpy(machine_vdp.vram + 0x1000 + 4 * i, (uint8_t[]){99, (uint8_t)(8 * i), 0, 8, 208}, 5);
    }
    desktop_take_still(rig_desktop);
    desktop_draw_picture(rig_desktop);
}

/* On the test card, from 0 for black to 1 for white. */
static double lightness(const SDL_Surface *capture, int x, int y) {
    return (double)(rig_pixel(capture, x, y) & 0xFF) / vdp_palette[15][2];
}

static void a_window_of_any_size_shows_whole_pixels_in_its_middle(void **state) {
    (void)state;
    rig_take_off();
    SDL_SetWindowSize(rig_desktop->window.handle, 1000, 601);
    rig_frames(1);
    rig_assert_shows_machine(3, (1000 - 768) / 2, (601 - 576) / 2);
}

static void the_scale_option_sizes_the_window(void **state) {
    (void)state;
    rig_open(START_TITLE);
    change_option("Scale", SDL_SCANCODE_RIGHT, 1);
    assert_int_equal(window_size(&rig_desktop->window).y, (RIG_SCALE + 1) * VDP_HEIGHT);
    rig_assert_shows_machine(RIG_SCALE + 1, 0, 0);
}

static void tv_pixels_are_all_eight_sevenths_wide(void **state) {
    (void)state;
    rig_open(START_TITLE);
    change_option("Pixel shape", SDL_SCANCODE_RETURN, 1);
    show_test_card();
    SDL_Surface *capture = window_capture(&rig_desktop->window);
    assert_int_equal(capture->w, 585);
    int stripes = 0;
    double light = 0;
    for (int x = 0; x < capture->w; x++) {
        light += lightness(capture, x, 0);
        if (lightness(capture, x, 0) == 0 && light > 0) {
            assert_near(light, RIG_SCALE * 8.0 / 7, 0.02);
            light = 0;
            stripes++;
        }
    }
    assert_int_equal(stripes, VDP_WIDTH / 2);
    SDL_FreeSurface(capture);
}

static void scanlines_darken_the_foot_of_each_row(void **state) {
    (void)state;
    rig_open(START_TITLE);
    change_option("Scanlines", SDL_SCANCODE_RETURN, 1);
    show_test_card();
    SDL_Surface *capture = window_capture(&rig_desktop->window);
    for (int row = 0; row < 8; row++) {
        assert_true(lightness(capture, 0, RIG_SCALE * row) == 1);
        assert_near(lightness(capture, 0, RIG_SCALE * row + 1), 0.65, 0.1);
    }
    SDL_FreeSurface(capture);
}

static void a_refresh_that_straddles_two_ticks_mixes_them(void **state) {
    (void)state;
    rig_open(START_TITLE);
    show_test_card();
    memset(machine_vdp.vram, 0, 8);
    desktop_take_tick(rig_desktop);
    rig_desktop->newest_share = 0.75;
    desktop_draw_picture(rig_desktop);
    SDL_Surface *capture = window_capture(&rig_desktop->window);
    assert_near(lightness(capture, 0, 0), 0.25, 0.01);
    SDL_FreeSurface(capture);
}

static void no_sprite_limit_shows_the_fifth_sprite(void **state) {
    (void)state;
    rig_open(START_TITLE);
    show_test_card();
    assert_int_equal(rig_desktop->picture.newest.pixels[100][32], 15);
    change_option("No sprite limit", SDL_SCANCODE_RETURN, 1);
    show_test_card();
    assert_int_equal(rig_desktop->picture.newest.pixels[100][32], 8);
}

static int loudness_of_channel(int channel, unsigned effect_channel) {
    static int16_t samples[SAMPLE_RATE / 10];
    psg_chip psg;
    psg_reset(&psg);
    psg_write(&psg, (uint8_t)(2 * channel), 100);
    psg_write(&psg, 7, 0xB8);
    psg_write(&psg, (uint8_t)(8 + channel), 15);
    psg_output_init(&rig_desktop->audio.output, SAMPLE_RATE);
    audio_set_volumes(&rig_desktop->audio, &rig_desktop->options, effect_channel);
    psg_render(&psg, &rig_desktop->audio.output, samples, G_N_ELEMENTS(samples));
    int peak = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        peak = MAX(peak, samples[i]);
    }
    return peak;
}

static void music_can_be_silenced_without_the_effects(void **state) {
    (void)state;
    rig_open(START_TITLE);
    assert_true(loudness_of_channel(0, 2) > 1000);
    change_option("Music", SDL_SCANCODE_LEFT, SETTINGS_TOP_VOLUME + 1);
    assert_int_equal(loudness_of_channel(0, 2), 0);
    assert_true(loudness_of_channel(2, 2) > 1000);
}

static void options_are_remembered_but_not_those_of_the_command_line(void **state) {
    (void)state;
    rig_open(START_TITLE);
    change_option("Scanlines", SDL_SCANCODE_RETURN, 1);
    rig_close();
    rig_open(START_TITLE);
    assert_true(rig_desktop->options.scanlines);
    assert_int_not_equal(rig_desktop->options.scale, RIG_SCALE);
}

static void f11_and_alt_enter_switch_fullscreen(void **state) {
    (void)state;
    rig_open(START_TITLE);
    rig_tap(SDL_SCANCODE_F11);
    assert_true(window_is_fullscreen(&rig_desktop->window));
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT, 0}}});
    rig_frames(1);
    assert_false(window_is_fullscreen(&rig_desktop->window));
}

static void f12_saves_what_the_window_shows(void **state) {
    (void)state;
    rig_take_off();
    rig_tap(SDL_SCANCODE_F12);
    SDL_Surface *shown = window_capture(&rig_desktop->window);
    desktop_present(rig_desktop);
    SDL_Surface *loaded = IMG_Load(rig_only_capture());
    assert_non_null(loaded);
    SDL_Surface *saved = SDL_ConvertSurface(loaded, shown->format, 0);
    assert_int_equal(saved->w, shown->w);
    for (int i = 0; i < shown->w * shown->h; i++) {
        assert_int_equal(rig_pixel(saved, i, 0), rig_pixel(shown, i, 0));
    }
    SDL_FreeSurface(shown);
    SDL_FreeSurface(loaded);
    SDL_FreeSurface(saved);
}

static void f12_in_a_read_only_folder_names_the_cause(void **state) {
    (void)state;
    rig_open(START_TITLE);
    assert_int_equal(mkdir(rig_path("thetawing"), 0555), 0);
    assert_int_equal(chmod(rig_path(""), 0755), 0);
    rig_tap(SDL_SCANCODE_F12);
    obey_permissions(true);
    desktop_present(rig_desktop);
    obey_permissions(false);
    assert_contains(rig_notices(), "captures: Permission denied");
}

static void without_an_audio_device_it_plays_on_and_says_so(void **state) {
    (void)state;
    g_setenv("SDL_AUDIODRIVER", "none", TRUE);
    rig_open(START_TITLE);
    uint16_t before = tick_count;
    rig_frames(3);
    assert_int_equal(tick_count, before + 3);
    assert_contains(rig_notices(), "playing silently");
}

static void the_mouse_works_the_menu(void **state) {
    (void)state;
    rig_open(START_TITLE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = 40 * RIG_SCALE,
                                          .y = 56 * RIG_SCALE}});
    rig_frames(1);
    assert_ptr_equal(menu_here(&rig_game.menu)->page, &page_options);
}

static void open_the_run_in_progress(void) {
    rig_take_off();
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Replays");
    assert_int_equal(rig_game.menu.runs->len, 1);
    rig_tap(SDL_SCANCODE_RETURN);
}

static void watching_a_replay_leaves_the_game_as_it_was(void **state) {
    (void)state;
    open_the_run_in_progress();
    uint32_t before = machine_state_hash();
    rig_key(SDL_SCANCODE_RETURN, true); /* Watch */
    rig_key(SDL_SCANCODE_HOME, true);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_game.menu.depth, MENU_DEPTH); /* so the viewer had the Esc */
    assert_int_equal(machine_state_hash(), before);
}

static void a_run_can_be_saved_and_exported(void **state) {
    (void)state;
    open_the_run_in_progress();
    rig_choose("Save");
    g_autoptr(GPtrArray) runs = store_list_runs(rig_desktop->store);
    assert_true(((stored_run *)runs->pdata[0])->saved);

    rig_choose("Export as a GIF");
    GifFileType *gif = DGifOpenFileName(rig_only_capture(), NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_true(gif->ImageCount > 1);
    DGifCloseFile(gif, NULL);
}

static void a_typed_replay_is_listed_by_its_name_with_no_result(void **state) {
    (void)state;
    assert_int_equal(g_mkdir_with_parents(rig_path("thetawing/saved"), S_IRWXU), 0);
    assert_true(g_file_set_contents(rig_path("thetawing/saved/mine.twr"),
                                    "thetawing replay 1\n9 fire\n", -1, NULL));
    rig_open(START_TITLE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Replays");
    menu_row shown = {0};
    menu_here(&rig_game.menu)->page->describe(&rig_game.menu, 0, &shown);
    assert_string_equal(shown.label, "mine.twr ★");
    assert_int_equal(shown.cell_count, 0);
}

static uint32_t position_after(viewer_state *viewer, SDL_Scancode key) {
    rig_key(key, true);
    rig_key(key, false);
    viewer_frame(viewer, 1);
    return playback_position(viewer->playback);
}

static void the_viewer_pauses_hurries_and_seeks(void **state) {
    (void)state;
    rig_open(START_TITLE);
    replay *flight = replay_new(&(game_setup_state){.start = START_RUN});
    replay_append(flight, BUTTON_FIRE, 12 * SECOND);
    g_autoptr(playback_state) playback = playback_new(flight, "test", NULL);
    viewer_state viewer = {.desktop = rig_desktop, .playback = playback};

    assert_int_equal(position_after(&viewer, SDL_SCANCODE_UP), 2);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_UP), 2 + 4);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_DOWN), 2 + 4 + 2);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_SPACE), 8);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_RIGHT), 8 + 5 * SECOND);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_PAGEUP), 7 + 5 * SECOND);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_LEFT), 7);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_LEFT), 0);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_END), 12 * SECOND);
    assert_int_equal(position_after(&viewer, SDL_SCANCODE_SPACE), 2); /* again, from the start */
}

static void the_menu_retries_a_run_and_goes_back_to_the_title(void **state) {
    (void)state;
    rig_take_off();
    uint8_t restarts = game_restarts;
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Retry");
    assert_int_equal(game_restarts, restarts + 1);
    assert_true(machine_game->status().is_fighting);
    rig_frames(2);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Back to title");
    assert_int_equal(game_setup.start, START_TITLE);
    assert_int_equal(rig_game.menu.depth, 0);
}

static void one_key_retries_a_phase_within_a_second_and_counts_the_try(void **state) {
    (void)state;
    rig_open(START_TITLE);
    machine_power_on(&(game_setup_state){.start = START_PRACTICE, .phase = 1});
    for (uint32_t tries = 1; tries <= 3; tries++) {
        rig_frames(SECOND - 1);
        assert_true(machine_game->status().is_fighting);
        assert_int_equal(session_record(rig_game.session, "normal-1-boss-1").tries, tries);
        rig_tap(SDL_SCANCODE_R);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_window_of_any_size_shows_whole_pixels_in_its_middle),
        rig_test(the_menu_retries_a_run_and_goes_back_to_the_title),
        rig_test(one_key_retries_a_phase_within_a_second_and_counts_the_try),
        rig_test(the_scale_option_sizes_the_window),
        rig_test(tv_pixels_are_all_eight_sevenths_wide),
        rig_test(scanlines_darken_the_foot_of_each_row),
        rig_test(a_refresh_that_straddles_two_ticks_mixes_them),
        rig_test(no_sprite_limit_shows_the_fifth_sprite),
        rig_test(music_can_be_silenced_without_the_effects),
        rig_test(options_are_remembered_but_not_those_of_the_command_line),
        rig_test(f11_and_alt_enter_switch_fullscreen),
        rig_test(f12_saves_what_the_window_shows),
        rig_test(f12_in_a_read_only_folder_names_the_cause),
        rig_test(without_an_audio_device_it_plays_on_and_says_so),
        rig_test(the_mouse_works_the_menu),
        rig_test(watching_a_replay_leaves_the_game_as_it_was),
        rig_test(a_run_can_be_saved_and_exported),
        rig_test(a_typed_replay_is_listed_by_its_name_with_no_result),
        rig_test(the_viewer_pauses_hurries_and_seeks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/desktop/rig.h"

#include "engine/host/machine.h"
#include "game/game.h"
#include "game/scene.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define TICKS_TO_REACH_A_STAGE 3600
#define TICKS_TO_FLY_IN 120

desktop_state *rig_desktop;
play_state rig_game;

const char *rig_path(const char *name) {
    /* One home a process, because GLib looks the data folder up only once. */
    static char *home;
    if (!home) {
        home = g_dir_make_tmp("thetawing-XXXXXX", NULL);
        assert_non_null(home);
    }
    g_autofree char *path = g_build_filename(home, name, NULL);
    return g_intern_string(path);
}

int rig_set_up(void **state) {
    (void)state;
    g_setenv("HOME", rig_path(""), TRUE);
    g_setenv("XDG_DATA_HOME", rig_path(""), TRUE);
    g_setenv("XDG_CONFIG_HOME", rig_path(""), TRUE);
    g_setenv("SDL_VIDEODRIVER", "dummy", TRUE);
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_setenv("SDL_RENDER_DRIVER", "software", TRUE);
    g_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", TRUE);
    g_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", TRUE);
    return g_mkdir_with_parents(rig_path(""), S_IRWXU);
}

int rig_tear_down(void **state) {
    (void)state;
    rig_close();
    return file_remove_tree(rig_path("")) ? 0 : -1;
}

void rig_use_own_display(int argc, char **argv) {
    if (argc == 1) {
        execlp("xvfb-run", "xvfb-run", "-a", "-s", "-noreset -screen 0 1366x768x24", argv[0],
               "inside", NULL);
        perror("xvfb-run");
        exit(EXIT_FAILURE);
    }
}

void rig_command(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *output = NULL;
    assert_int_equal(run_command(line, &output, NULL), 0);
}

void rig_open(uint8_t start) {
    rig_desktop = desktop_open(RIG_SCALE, false, NULL);
    assert_non_null(rig_desktop);
    game_setup_state setup = {.seed = 1, .start = start};
    assert_true(play_begin(&rig_game, rig_desktop, &setup, rig_path("recorded.twr"), NULL));
    rig_frames(1);
}

void rig_close(void) {
    if (rig_desktop) {
        assert_true(play_end(&rig_game, NULL));
        g_clear_pointer(&rig_desktop, desktop_close);
    }
}

void rig_frames(int count) {
    for (; count > 0; count--) {
        play_frame(&rig_game, 1);
    }
}

void rig_take_off(void) {
    rig_open(START_RUN);
    for (int tick = 0; scene.current != SCENE_STAGE || scene.ticks < TICKS_TO_FLY_IN; tick++) {
        assert_true(tick < TICKS_TO_REACH_A_STAGE);
        session_tick(rig_game.session, 0);
    }
    rig_frames(1);
}

void rig_key(SDL_Scancode key, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void rig_tap(SDL_Scancode key) {
    rig_key(key, true);
    rig_key(key, false);
    rig_frames(1);
}

void rig_taps(SDL_Scancode key, int count) {
    for (; count > 0; count--) {
        rig_tap(key);
    }
}

void rig_window_event(SDL_WindowEventID what) {
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_frames(1);
}

void rig_go_to(const char *label) {
    menu_state *menu = &rig_game.menu;
    assert_true(menu->depth > 0);
    const menu_place *here = menu_here(menu);
    for (int tries = here->page->row_count(menu); tries > 0; tries--) {
        menu_row shown = {0};
        here->page->describe(menu, here->row, &shown);
        if (g_str_equal(shown.label, label)) {
            return;
        }
        rig_tap(SDL_SCANCODE_DOWN);
    }
    fail_msg("no row is called %s", label);
}

void rig_choose(const char *label) {
    rig_go_to(label);
    rig_tap(SDL_SCANCODE_RETURN);
}

void rig_resume(void) {
    rig_taps(SDL_SCANCODE_ESCAPE, rig_game.menu.depth + rig_game.menu.listening);
    assert_int_equal(rig_game.menu.depth, 0);
    rig_frames(rig_game.ready_ticks);
}

const char *rig_notices(void) {
    g_autofree char *text = notices_text(&rig_desktop->notices);
    return g_intern_string(text);
}

uint32_t rig_pixel(const SDL_Surface *capture, int x, int y) {
    const uint32_t *pixels = capture->pixels;
    return pixels[y * (capture->pitch / (int)sizeof *pixels) + x] & 0xFFFFFF;
}

void rig_assert_shows_machine(int scale, int left, int top) {
    static vdp_picture expected;
    vdp_render(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &expected);
    SDL_Surface *capture = window_capture(&rig_desktop->window);
    assert_true(capture->w >= left + VDP_WIDTH * scale && capture->h >= top + VDP_HEIGHT * scale);
    for (int y = 0; y < VDP_HEIGHT * scale; y++) {
        for (int x = 0; x < VDP_WIDTH * scale; x++) {
            const uint8_t *colour = vdp_palette[expected.pixels[y / scale][x / scale]];
            assert_int_equal(rig_pixel(capture, left + x, top + y),
                             colour[0] << 16 | colour[1] << 8 | colour[2]);
        }
    }
    SDL_FreeSurface(capture);
}

const char *rig_only_capture(void) {
    const char *folder = rig_path("thetawing/captures");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    const char *name = listing ? g_dir_read_name(listing) : NULL;
    g_autofree char *path = name ? g_build_filename(folder, name, NULL) : NULL;
    assert_true(!name || !g_dir_read_name(listing));
    return g_intern_string(path);
}

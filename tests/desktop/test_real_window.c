/* A real window on an X server of the test's own, and real keys from xdotool. */
#include "tests/desktop/rig.h"

#include "engine/host/machine.h"
#include "engine/sdl/platform/key_names.h"
#include "game/game.h"
#include "game/play/player.h"
#include "game/rules.h"
#include "game/scene.h"

#include <signal.h>
#include <sys/wait.h>

#define ENOUGH_TICKS 90
#define FIRST_FLIGHT_SECONDS 7
#define LONGEST_FLIGHT_SECONDS 120

static int set_up(void **state) {
    int failed = rig_set_up(state);
    g_setenv("SDL_VIDEODRIVER", "x11", TRUE);
    rig_command("setxkbmap us");
    return failed;
}

static replay *fly_left_firing(unsigned seconds) {
    const char *program[] = {
        THETAWING, "--stage=1", "--seed=1", "--scale=1", "--record", rig_path("flight.twr"), NULL};
    GPid game = 0;
    int ending = -1;
    assert_true(g_spawn_async(NULL, (char **)program, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                              &game, NULL));
    g_autofree char *keys = g_strdup_printf(
        "sh -c \"timeout 120 xdotool search --sync --onlyvisible --name 'Theta Wing' >/dev/null && "
        "xdotool sleep 1 keydown Left space sleep %u keyup Left space\"",
        seconds);
    int xdotool_ending = -1;
    g_spawn_command_line_sync(keys, NULL, NULL, &xdotool_ending, NULL);
    kill(game, SIGTERM);
    waitpid(game, &ending, 0);
    assert_int_equal(xdotool_ending, 0);
    assert_int_equal(ending, 0);
    replay *flight = replay_load(rig_path("flight.twr"), NULL);
    assert_non_null(flight);
    return flight;
}

typedef struct {
    int ticks_held; /* in the stage, with both keys down */
    int ship_x;
    int most_shots;
} sight;

static int live_shots(void) {
    int count = 0;
    for (int slot = FIRST_SHOT; slot < FIRST_SHOT + SHOT_SLOTS; slot++) {
        count += actors[slot].traits.flags != 0;
    }
    return count;
}

static sight watch(const replay *flight) {
    sight seen = {0};
    machine_power_on(&flight->setup);
    for (uint32_t tick = 0; tick < flight->ticks && seen.ticks_held < ENOUGH_TICKS; tick++) {
        button_mask down = replay_buttons(flight, tick);
        seen.ticks_held += scene.current == SCENE_STAGE && down == (BUTTON_LEFT | BUTTON_FIRE);
        machine_tick(down);
        seen.most_shots = MAX(seen.most_shots, live_shots());
    }
    seen.ship_x = PIXEL(player.mover.x);
    return seen;
}

static void the_program_flies_the_ship_and_fires_by_the_keys(void **state) {
    (void)state;
    sight seen = {0};
    /* A slow machine runs fewer ticks in the time, and so is given more time. */
    for (unsigned seconds = FIRST_FLIGHT_SECONDS; seen.ticks_held < ENOUGH_TICKS; seconds *= 2) {
        assert_true(seconds <= LONGEST_FLIGHT_SECONDS);
        g_autoptr(replay) flight = fly_left_firing(seconds);
        seen = watch(flight);

        /* So what was watched is what the window's game did. */
        machine_power_on(&flight->setup);
        for (uint32_t tick = 0; tick < flight->ticks; tick++) {
            machine_tick(replay_buttons(flight, tick));
        }
        assert_int_equal(machine_state_hash(), flight->result.hash);
    }
    assert_in_range(seen.ship_x, SHIP_LEFT, SHIP_START_X / 2);
    assert_true(seen.most_shots > 0);
}

#define AWAIT(condition) RIG_AWAIT(condition, 0)

/* X numbers keys by their place, whatever the layout. */
enum {
    PLACE_OF_US_Q = 24,
    PLACE_OF_US_W = 25,
    PLACE_OF_US_SEMICOLON = 47,
    PLACE_OF_US_Z = 52
};

static void press_place(int place) {
    rig_command("xdotool key %d", place);
}

static button_mask buttons_at(int place) {
    input_take(&rig_desktop->input);
    press_place(place);
    AWAIT(rig_desktop->input.tapped)
    return rig_desktop->input.tapped;
}

static void open_with_layout(const char *layout) {
    rig_close();
    rig_command("setxkbmap %s", layout);
    rig_open(START_RUN);
    AWAIT(SDL_GetKeyboardFocus())
}

static void a_letter_is_the_key_that_bears_it_on_a_french_keyboard(void **state) {
    (void)state;
    open_with_layout("fr");
    assert_int_equal(buttons_at(PLACE_OF_US_W), BUTTON_FIRE);
    assert_int_equal(buttons_at(PLACE_OF_US_SEMICOLON), BUTTON_BOMB);
}

static void a_russian_keyboard_has_the_keys_in_their_us_places(void **state) {
    (void)state;
    open_with_layout("ru");
    assert_int_equal(buttons_at(PLACE_OF_US_Z), BUTTON_FIRE);
    assert_int_equal(buttons_at(PLACE_OF_US_Q), BUTTON_QUIT);
}

static void a_key_with_an_accent_can_be_bound_and_is_remembered(void **state) {
    (void)state;
    open_with_layout("de");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Keyboard");
    rig_choose("Fire");
    press_place(PLACE_OF_US_SEMICOLON);
    AWAIT(!rig_game.menu.listening)
    open_with_layout("de");
    assert_int_equal(buttons_at(PLACE_OF_US_SEMICOLON), BUTTON_FIRE);
}

static void an_accented_letter_in_the_settings_may_be_typed_in_any_form(void **state) {
    (void)state;
    open_with_layout("de");
    const char *forms[] = {"ö", "Ö", "O\u0308"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        assert_int_equal(key_from_name(forms[i]), SDL_SCANCODE_SEMICOLON);
    }
}

static void another_window_taking_the_focus_pauses_the_game(void **state) {
    (void)state;
    open_with_layout("us");
    assert_int_equal(rig_game.menu.depth, 0);
    SDL_Window *other = SDL_CreateWindow("Another", 0, 0, 1, 1, 0);
    AWAIT(rig_game.menu.depth == 1)
    SDL_DestroyWindow(other);
}

#define window_test(test) cmocka_unit_test_setup_teardown(test, set_up, rig_tear_down)

int main(int argc, char **argv) {
    rig_use_own_display(argc, argv);
    const struct CMUnitTest tests[] = {
        window_test(the_program_flies_the_ship_and_fires_by_the_keys),
        window_test(a_letter_is_the_key_that_bears_it_on_a_french_keyboard),
        window_test(a_russian_keyboard_has_the_keys_in_their_us_places),
        window_test(a_key_with_an_accent_can_be_bound_and_is_remembered),
        window_test(an_accented_letter_in_the_settings_may_be_typed_in_any_form),
        window_test(another_window_taking_the_focus_pauses_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Keys and a virtual controller, from SDL's events to the game's buttons and the picture. */
#include "tests/desktop/rig.h"

#include "engine/host/machine.h"
#include "game/game.h"

#include <time.h>

#define FULL_TILT 32000

static SDL_Joystick *plug_in(void) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    rig_frames(2);
    return pad;
}

static void unplug(SDL_Joystick *pad) {
    SDL_JoystickID instance = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == instance) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    rig_frames(1);
}

static button_mask hold(SDL_Joystick *pad, int control, bool down) {
    SDL_JoystickSetVirtualButton(pad, control, down);
    rig_frames(1);
    return buttons.held;
}

static void press(SDL_Joystick *pad, int control) {
    hold(pad, control, true);
    hold(pad, control, false);
}

static button_mask lean(SDL_Joystick *pad, Sint16 x, Sint16 y) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    rig_frames(1);
    return buttons.held;
}

static void a_tap_shorter_than_a_tick_counts_once(void **state) {
    (void)state;
    rig_take_off();
    rig_key(SDL_SCANCODE_Z, true);
    rig_key(SDL_SCANCODE_Z, false);
    play_frame(&rig_game, 0); /* as on a fast monitor */
    rig_frames(1);
    assert_int_equal(buttons.held, BUTTON_FIRE);
    rig_frames(1);
    assert_int_equal(buttons.held, 0);
}

static void opposite_directions_cancel(void **state) {
    (void)state;
    rig_take_off();
    rig_key(SDL_SCANCODE_LEFT, true);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_key(SDL_SCANCODE_UP, true);
    rig_frames(2);
    assert_int_equal(buttons.held, BUTTON_UP);
    rig_key(SDL_SCANCODE_LEFT, false);
    rig_frames(1);
    assert_int_equal(buttons.held, BUTTON_UP | BUTTON_RIGHT);
}

static void a_button_stays_down_while_either_of_its_keys_does(void **state) {
    (void)state;
    rig_take_off();
    rig_key(SDL_SCANCODE_SPACE, true);
    rig_tap(SDL_SCANCODE_Z);
    rig_frames(1);
    assert_int_equal(buttons.held, BUTTON_FIRE);
}

static void alt_tab_does_not_change_the_enemies_aim(void **state) {
    (void)state;
    rig_take_off();
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT, 0}}});
    rig_frames(1);
    assert_int_equal(buttons.held, 0);
    rig_tap(SDL_SCANCODE_TAB);
    assert_int_equal(buttons.held, BUTTON_AIM);
}

static void a_key_pressed_before_a_tick_shows_in_that_ticks_picture(void **state) {
    (void)state;
    rig_take_off();
    g_autofree void *before = g_malloc(machine_snapshot_size());
    machine_save(before);
    rig_frames(1);
    vdp_picture untouched = rig_desktop->picture.newest;
    machine_restore(before);
    rig_key(SDL_SCANCODE_LEFT, true);
    rig_frames(1);
    assert_memory_not_equal(&rig_desktop->picture.newest, &untouched, sizeof untouched);
    rig_assert_shows_machine(RIG_SCALE, 0, 0);
}

/* A busy machine can only make the wait longer, so both bounds hold under any load. */
static void waiting_for_a_frame_takes_time_but_not_the_processor(void **state) {
    (void)state;
    rig_open(START_TITLE);
    desktop_wait(rig_desktop);
    gint64 began = g_get_monotonic_time();
    clock_t used = clock();
    for (int frame = 0; frame < PACER_TICK_RATE / 2; frame++) {
        desktop_wait(rig_desktop);
    }
    assert_true(g_get_monotonic_time() - began > G_USEC_PER_SEC * 4 / 10);
    assert_true(clock() - used < CLOCKS_PER_SEC / 10);
}

static void a_controller_plugged_in_during_play_steers_and_fires(void **state) {
    (void)state;
    rig_take_off();
    SDL_Joystick *pad = plug_in();
    assert_int_equal(hold(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true), BUTTON_LEFT);
    assert_int_equal(hold(pad, SDL_CONTROLLER_BUTTON_A, true), BUTTON_LEFT | BUTTON_FIRE);
    assert_int_equal(hold(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, false), BUTTON_FIRE);
    assert_int_equal(hold(pad, SDL_CONTROLLER_BUTTON_A, false), 0);
    assert_int_equal(lean(pad, FULL_TILT / 5, -FULL_TILT / 5), 0);
    assert_int_equal(lean(pad, FULL_TILT, FULL_TILT / 4), BUTTON_RIGHT);
    assert_int_equal(lean(pad, -FULL_TILT / 2, -FULL_TILT / 2), BUTTON_LEFT | BUTTON_UP);
    assert_int_equal(lean(pad, 0, FULL_TILT), BUTTON_DOWN);
    unplug(pad);
}

static void losing_the_controller_pauses_and_lets_go_of_its_buttons(void **state) {
    (void)state;
    rig_take_off();
    SDL_Joystick *pad = plug_in();
    hold(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    unplug(pad);
    uint16_t stopped_at = tick_count;
    rig_frames(3);
    assert_int_equal(tick_count, stopped_at);

    pad = plug_in();
    hold(pad, SDL_CONTROLLER_BUTTON_B, true);
    rig_frames(PLAY_READY_TICKS - 1);
    assert_int_equal(tick_count, stopped_at); /* time to see where the bullets are */
    rig_frames(1);
    assert_int_equal(tick_count, stopped_at + 1);
    assert_int_equal(buttons.held, 0); /* and the button that closed the menu dropped no bomb */
    unplug(pad);
}

static void a_controller_alone_can_rebind_a_trigger(void **state) {
    (void)state;
    rig_take_off();
    SDL_Joystick *pad = plug_in();
    press(pad, SDL_CONTROLLER_BUTTON_BACK);
    for (int row = 0; row < 5; row++) {
        press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    press(pad, SDL_CONTROLLER_BUTTON_A);
    assert_ptr_equal(menu_here(&rig_game.menu)->page, &page_controller);
    for (int row = 0; row < 4; row++) {
        lean(pad, 0, FULL_TILT);
        lean(pad, 0, 0);
    }
    press(pad, SDL_CONTROLLER_BUTTON_A);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, FULL_TILT);
    rig_frames(1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    press(pad, SDL_CONTROLLER_BUTTON_B);
    press(pad, SDL_CONTROLLER_BUTTON_B);
    rig_frames(PLAY_READY_TICKS);

    assert_int_equal(hold(pad, SDL_CONTROLLER_BUTTON_A, true), 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, FULL_TILT);
    rig_frames(2);
    assert_int_equal(buttons.held, BUTTON_FIRE);
    unplug(pad);
}

/* SDL has no mapping for it. Its fourth axis is a trigger, which rests at one end. */
static SDL_Joystick *plug_in_arcade_stick(int button_count) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 4, button_count, 1);
    assert_false(SDL_IsGameController(index));
    SDL_Joystick *stick = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualAxis(stick, 3, SDL_JOYSTICK_AXIS_MIN);
    rig_frames(2);
    return stick;
}

static button_mask push_hat(SDL_Joystick *stick, Uint8 ways) {
    SDL_JoystickSetVirtualHat(stick, 0, ways);
    rig_frames(1);
    return buttons.held;
}

static button_mask push_axis(SDL_Joystick *stick, int axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(stick, axis, value);
    rig_frames(1);
    return buttons.held;
}

static void a_stick_with_no_mapping_plays_at_once(void **state) {
    (void)state;
    rig_take_off();
    SDL_Joystick *stick = plug_in_arcade_stick(8);
    assert_contains(rig_notices(), "its buttons go by number");
    assert_int_equal(buttons.held, 0);
    assert_int_equal(lean(stick, -FULL_TILT, FULL_TILT), BUTTON_LEFT | BUTTON_DOWN);
    assert_int_equal(lean(stick, 0, 0), 0);
    assert_int_equal(push_hat(stick, SDL_HAT_RIGHTUP), BUTTON_RIGHT | BUTTON_UP);
    assert_int_equal(push_hat(stick, SDL_HAT_CENTERED), 0);
    assert_int_equal(hold(stick, 0, true), BUTTON_FIRE);
    assert_int_equal(hold(stick, 2, true), BUTTON_FIRE | BUTTON_SLOW);
    assert_int_equal(hold(stick, 1, true), BUTTON_FIRE | BUTTON_SLOW | BUTTON_BOMB);
    unplug(stick);
    assert_int_equal(rig_game.menu.depth, 1);
    rig_resume();
    rig_frames(1);
    assert_int_equal(buttons.held, 0);
}

static void any_button_or_axis_of_such_a_stick_can_be_bound_and_is_remembered(void **state) {
    (void)state;
    rig_take_off();
    SDL_Joystick *stick = plug_in_arcade_stick(20);
    press(stick, 8);
    rig_choose("Controller");
    rig_go_to("Left");
    press(stick, 0);
    push_axis(stick, 2, -FULL_TILT);
    push_axis(stick, 2, 0);
    rig_choose("Fire");
    press(stick, 19);
    menu_row shown = {0};
    page_controller.describe(&rig_game.menu, menu_here(&rig_game.menu)->row, &shown);
    assert_string_equal(shown.cells[0], "Button 20");
    rig_choose("Slow");
    push_axis(stick, 3, FULL_TILT);
    unplug(stick);
    rig_close();

    rig_take_off();
    stick = plug_in_arcade_stick(20);
    assert_int_equal(hold(stick, 0, true), 0);
    assert_int_equal(hold(stick, 19, true), BUTTON_FIRE);
    assert_int_equal(push_axis(stick, 2, -FULL_TILT), BUTTON_FIRE | BUTTON_LEFT);
    assert_int_equal(push_axis(stick, 3, FULL_TILT), BUTTON_FIRE | BUTTON_LEFT | BUTTON_SLOW);
    assert_int_equal(push_axis(stick, 3, SDL_JOYSTICK_AXIS_MIN), BUTTON_FIRE | BUTTON_LEFT);
    unplug(stick);
}

static void a_sensor_with_no_button_does_not_steer(void **state) {
    (void)state;
    rig_take_off();
    SDL_Joystick *sensor = plug_in_arcade_stick(0);
    assert_int_equal(lean(sensor, FULL_TILT, 0), 0);
    unplug(sensor);
}

static void losing_focus_stops_a_run_and_leaves_no_mark_on_its_recording(void **state) {
    (void)state;
    rig_open(START_RUN);
    rig_frames(4);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_taps(SDL_SCANCODE_LEFT, 3);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_frames(3);
    rig_tap(SDL_SCANCODE_SPACE); /* Resume, and one tick */
    rig_close();

    g_autoptr(replay) flight = replay_load(rig_path("recorded.twr"), NULL);
    assert_int_equal(flight->ticks, 1 + 4 + 1);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        assert_int_equal(replay_buttons(flight, tick), 0);
    }
}

static void the_title_goes_on_by_itself_when_focus_returns(void **state) {
    (void)state;
    rig_open(START_TITLE);
    uint16_t stopped_at = tick_count;
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_int_equal(tick_count, stopped_at);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_int_equal(tick_count, stopped_at + 1);
}

static void rebind_fire_to(SDL_Scancode key) {
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Keyboard");
    rig_choose("Fire");
    rig_tap(key);
    rig_resume();
}

static button_mask buttons_of(SDL_Scancode key) {
    rig_tap(key);
    return buttons.held;
}

static void a_rebound_key_works_and_is_remembered(void **state) {
    (void)state;
    const SDL_Scancode awkward[] = {SDL_SCANCODE_SEMICOLON, SDL_SCANCODE_COMMA, SDL_SCANCODE_EQUALS,
                                    SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_LCTRL};
    rig_take_off();
    for (size_t i = 0; i < G_N_ELEMENTS(awkward); i++) {
        rebind_fire_to(awkward[i]);
        rig_close();
        rig_take_off();
        assert_int_equal(buttons_of(awkward[i]), BUTTON_FIRE);
        assert_int_equal(buttons_of(SDL_SCANCODE_SPACE), 0);
    }
}

static void a_key_that_is_in_use_changes_places(void **state) {
    (void)state;
    rig_take_off();
    rebind_fire_to(SDL_SCANCODE_UP);
    assert_int_equal(buttons_of(SDL_SCANCODE_UP), BUTTON_FIRE);
    assert_int_equal(buttons_of(SDL_SCANCODE_SPACE), BUTTON_UP);

    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Keyboard");
    rig_choose("Restore the defaults");
    rig_resume();
    assert_int_equal(buttons_of(SDL_SCANCODE_UP), BUTTON_UP);
}

static void escape_leaves_a_binding_as_it_is(void **state) {
    (void)state;
    rig_take_off();
    rebind_fire_to(SDL_SCANCODE_ESCAPE);
    assert_int_equal(buttons_of(SDL_SCANCODE_SPACE), BUTTON_FIRE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_tap_shorter_than_a_tick_counts_once),
        rig_test(opposite_directions_cancel),
        rig_test(a_button_stays_down_while_either_of_its_keys_does),
        rig_test(alt_tab_does_not_change_the_enemies_aim),
        rig_test(a_key_pressed_before_a_tick_shows_in_that_ticks_picture),
        rig_test(waiting_for_a_frame_takes_time_but_not_the_processor),
        rig_test(a_controller_plugged_in_during_play_steers_and_fires),
        rig_test(losing_the_controller_pauses_and_lets_go_of_its_buttons),
        rig_test(a_controller_alone_can_rebind_a_trigger),
        rig_test(a_stick_with_no_mapping_plays_at_once),
        rig_test(any_button_or_axis_of_such_a_stick_can_be_bound_and_is_remembered),
        rig_test(a_sensor_with_no_button_does_not_steer),
        rig_test(losing_focus_stops_a_run_and_leaves_no_mark_on_its_recording),
        rig_test(the_title_goes_on_by_itself_when_focus_returns),
        rig_test(a_rebound_key_works_and_is_remembered),
        rig_test(a_key_that_is_in_use_changes_places),
        rig_test(escape_leaves_a_binding_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

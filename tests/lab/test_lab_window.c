/* The lab in a real window on an X server of the test's own, with real keys and a real mouse. */
#include "game/desktop/lab/screen.h"
#include "game/desktop/lab_overlay.h"
#include "game/game.h"
#include "game/scene.h"
#include "tests/desktop/rig.h"
#include "tests/lab/figures.h"

#include <glib/gstdio.h>

#define AWAIT(condition) RIG_AWAIT(condition, 1)

static void point_at(point on_panel) {
    SDL_Point corner;
    SDL_GetWindowPosition(rig_desktop->window.handle, &corner.x, &corner.y);
    rig_command("xdotool mousemove %d %d", corner.x + (int)on_panel.x, corner.y + (int)on_panel.y);
}

static void drag(point from, point to) {
    point_at(from);
    rig_command("xdotool mousedown 1");
    point_at(to);
    rig_command("xdotool mouseup 1");
}

static int open_lab_from_the_title(void **state) {
    int failed = rig_set_up(state);
    g_setenv("SDL_VIDEODRIVER", "x11", TRUE);
    g_setenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", TRUE);
    play_set_overlay(&lab_overlay);
    rig_open(START_TITLE);
    AWAIT(SDL_GetKeyboardFocus())
    rig_command("xdotool key l");
    AWAIT(window_size(&rig_desktop->window).x == PANEL_WIDTH)
    rig_frames(2);
    return failed;
}

static void dragged_and_keyed_figures_agree_with_aim_dump(void **state) {
    (void)state;
    drag(turret_on_panel(), arena_to_panel(210, 150));
    AWAIT(lab.turret_x == 210 && lab.turret_y == 150)
    drag(ship_on_panel(), arena_to_panel(45, 33));
    AWAIT(lab.aim_dx == -165 && lab.aim_dy == -117)
    rig_command("xdotool key 2 3 shift+v c");
    AWAIT(rig_only_capture())
    assert_row_agrees_with_dump(rig_only_capture(), 0, "ratio", -165, -117, 3);
    assert_row_agrees_with_dump(rig_only_capture(), 1, "radar-quarter", -165, -117, 3);
    assert_row_agrees_with_dump(rig_only_capture(), 2, "ratio-fine", -165, -117, 3);
}

static void the_keyboard_alone_moves_pauses_steps_saves_and_leaves(void **state) {
    (void)state;
    uint8_t turret_x = lab.turret_x;
    rig_command("xdotool key space");
    AWAIT(lab.settings[LAB_PATH] == LAB_STILL)
    rig_command("xdotool key Left");
    AWAIT(lab.turret_x < turret_x)
    rig_command("xdotool key e o p");
    AWAIT(lab.settings[LAB_LEAD] && lab.settings[LAB_HOMING] && lab.settings[LAB_PAUSED])
    uint8_t clock = lab.clock;
    rig_command("xdotool key n");
    AWAIT(lab.clock != clock)
    rig_frames(2);
    assert_int_equal(lab.clock, (uint8_t)(clock + 1));

    rig_command("xdotool key F12");
    AWAIT(rig_desktop->wants_screenshot)
    desktop_present(rig_desktop);
    assert_true(g_str_has_suffix(rig_only_capture(), ".png"));

    rig_command("xdotool key q");
    AWAIT(scene.current == SCENE_TITLE &&
          window_size(&rig_desktop->window).x == VDP_WIDTH * RIG_SCALE)
}

static void one_key_saves_a_resized_radars_source(void **state) {
    (void)state;
    rig_command("xdotool key k j s");
    AWAIT(rig_only_capture())
    g_autofree char *source = NULL;
    assert_true(g_file_get_contents(rig_only_capture(), &source, NULL, NULL));
    assert_non_null(strstr(source, "aim table --cell 8 --directions 64 --speed 4 --format z80"));
    assert_non_null(strstr(source, "\nradar_direction:\n"));
}

static void a_key_on_the_panel_can_be_clicked(void **state) {
    (void)state;
    point_at((point){PANEL_MARGIN + 10, PANEL_TOP + PICTURE_HEIGHT + 20});
    rig_command("xdotool click 1");
    AWAIT(lab.settings[LAB_METHOD] == AIM_RATIO_FINE)
    rig_command("xdotool click 3");
    AWAIT(lab.settings[LAB_METHOD] == AIM_RATIO)
}

#define window_test(test)                                                                          \
    cmocka_unit_test_setup_teardown(test, open_lab_from_the_title, rig_tear_down)

int main(int argc, char **argv) {
    rig_use_own_display(argc, argv);
    const struct CMUnitTest tests[] = {
        window_test(dragged_and_keyed_figures_agree_with_aim_dump),
        window_test(the_keyboard_alone_moves_pauses_steps_saves_and_leaves),
        window_test(one_key_saves_a_resized_radars_source),
        window_test(a_key_on_the_panel_can_be_clicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

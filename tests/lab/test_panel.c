/* The desktop's panel and `thetawing lab`, with no display. */
#include "engine/aim/analysis/heat.h"
#include "engine/aim/analysis/names.h"
#include "engine/core/video.h"
#include "engine/host/machine.h"
#include "game/desktop/lab/cairo_pen.h"
#include "game/desktop/lab/controls.h"
#include "game/desktop/lab/export.h"
#include "game/desktop/lab/screen.h"
#include "game/game.h"
#include "game/lab/display.h"
#include "game/panel/reading.h"
#include "game/panel/words.h"
#include "tests/desktop/rig.h"
#include "tests/lab/figures.h"
#include "tests/unit.h"

#include <SDL_image.h>
#include <math.h>

static lab_view *open_view(void) {
    machine_power_on(&(game_setup_state){.start = START_LAB});
    return lab_view_new();
}

static void press(lab_view *view, const char *key) {
    lab_control_use(view, lab_control_of_key(key), true);
    lab_run_ticks(view, 1);
}

static const char *save(const char *arguments, const char *option, const char *name) {
    g_autofree char *path = g_shell_quote(rig_path(name));
    g_autofree char *line = g_strdup_printf("lab %s %s %s", arguments, option, path);
    assert_int_equal(run_thetawing(line, NULL, NULL), 0);
    return rig_path(name);
}

static void every_aiming_method_reads_as_aim_dump_says(void **state) {
    (void)state;
    enum {
        A_RUN = 3
    };
    for (int first = 0; first + A_RUN <= AIM_RANDOM; first += A_RUN) {
        int speed = LAB_TOP_SPEED - first / A_RUN;
        g_autofree char *arguments =
            g_strdup_printf("--methods %s,%s,%s --turret 200,40 --target 31,135 --speed %d",
                            aim_names[first], aim_names[first + 1], aim_names[first + 2], speed);
        const char *csv = save(arguments, "--csv", "counts.csv");
        for (int row = 0; row < A_RUN; row++) {
            assert_row_agrees_with_dump(csv, row, aim_names[first + row], -169, 95, speed);
        }
    }
}

static void the_csv_has_the_counts_and_this_builds_costs(void **state) {
    (void)state;
    /* Ratio's (4, 3) runs through the ship; radar's 33.75 degrees pass it by 8 pixels. */
    const char *csv = save("--turret 20,20 --target 132,104 --ticks 215", "--csv", "counts.csv");
    assert_string_equal(csv_field(csv, 0, "shots"), "10");
    assert_string_equal(csv_field(csv, 0, "hit_rate"), "100.0");
    assert_string_equal(csv_field(csv, 1, "hits"), "0");
    assert_string_equal(csv_field(csv, 1, "grid_bytes"), "713");
    const aim_cost *cost = aim_cost_of(AIM_RADAR);
    g_autofree char *cycles = cost ? g_strdup_printf("%u", cost->velocity.mean) : g_strdup("");
    assert_string_equal(csv_field(csv, 1, "z80_cycles"), cycles);
}

static void a_screenshot_needs_no_display(void **state) {
    (void)state;
    SDL_Surface *image =
        IMG_Load(save("--methods RADAR,atan2 --width 640", "--screenshot", "a.png"));
    assert_non_null(image);
    assert_int_equal(image->w, 640);
    assert_int_equal(image->h, 360);
    SDL_FreeSurface(image);
}

static void the_tour_is_an_animation(void **state) {
    (void)state;
    IMG_Animation *tour = IMG_LoadAnimation(save("--width 320", "--gif", "tour.gif"));
    assert_non_null(tour);
    assert_int_equal(tour->w, 320);
    assert_true(tour->count > 60);
    assert_memory_not_equal(tour->frames[0]->pixels, tour->frames[tour->count / 2]->pixels,
                            (size_t)tour->frames[0]->pitch * (size_t)tour->h);
    IMG_FreeAnimation(tour);
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"lab --methods ratio,sonar", 2, "sonar"},
        {"lab --methods ''", 2, "radar-quarter"},
        {"lab --methods ratio,RATIO", 2, "twice"},
        {"lab --methods ratio,radar,atan2,random,logtable", 2, "at most 4"},
        {"lab --turret 10", 2, "X,Y"},
        {"lab --target 10,500", 2, "500"},
        {"lab --target 10,50 --path circle", 2, "circle"},
        {"lab --heat atan2", 2, "atan2"},
        {"lab --cell 5", 2, "64"},
        {"lab --methods ratio --cell 8", 2, "need a radar"},
        {"lab --ticks 5", 2, "--screenshot"},
        {"lab --csv /dev/null/counts.csv", 1, "counts.csv"},
        {"lab", 1, "no display"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autofree char *errors = NULL;
        assert_int_equal(run_thetawing(cases[index].arguments, NULL, &errors), cases[index].status);
        if (!strstr(errors, cases[index].message)) {
            fail_msg("%s said: %s", cases[index].arguments, errors);
        }
    }
}

static void a_resized_radar_changes_the_bullets_and_the_table(void **state) {
    (void)state;
    g_autoptr(lab_view) view = open_view();
    lab_place_turret(20, 20);
    lab_place_target(120, 70);
    press(view, "K");
    press(view, "J");
    lab_run_ticks(view, 2);
    /* Cell (13, 6) of 8 pixels lies at 24.8 degrees, nearest to direction 4 of 64. */
    lab_reading reading = lab_read(view, 1);
    assert_string_equal(lab_words_working(&reading).text, "cell (13, 6) gives arrow 4 of 64");
    assert_int_equal(aim_grid_bytes(reading.grid), 63 * 47);
    if (aim_cost_of(AIM_RADAR)) {
        /* Four quadrants of 32 by 24 cells; then a sine and a cosine for each direction. */
        assert_int_equal(reading.cost->direction_bytes.table, 4 * 32 * 24);
        assert_int_equal(reading.cost->velocity_bytes.table, 4 * 32 * 24 + 64 * 4);
    }

    /* Cell (25, 13) of 4 pixels lies at 27.5 degrees: direction 5. */
    press(view, "K");
    lab_run_ticks(view, 2);
    const aim_mover *bullet = &lab.bullets[(lab.next_volley - 1) % LAB_VOLLEYS * LAB_ENTRANTS + 1];
    assert_near(atan2(bullet->vy, bullet->vx), (2 * G_PI * 5 / 64), 0.002);

    press(view, "2");
    assert_false(lab_read(view, 1).resized);
}

static void the_ring_is_square_for_ratio_and_round_for_radar(void **state) {
    (void)state;
    g_autoptr(lab_view) view = open_view();
    assert_int_equal(lab_view_directions(view, 0), 32);
    for (int index = 0; index < 32; index++) {
        point square = lab_view_ring_point(view, 0, index);
        point circle = lab_view_ring_point(view, 1, index);
        assert_near(MAX(fabs(square.x), fabs(square.y)), 1, 0.002);
        assert_near(hypot(circle.x, circle.y), 1, 0.002);
    }
}

static cairo_surface_t *draw(lab_view *view) {
    cairo_surface_t *panel =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PANEL_WIDTH, PANEL_HEIGHT);
    lab_screen_draw(view, panel);
    return panel;
}

static ink ink_at(cairo_surface_t *panel, point at) {
    const uint32_t *pixels = (const uint32_t *)(void *)cairo_image_surface_get_data(panel);
    return pixels[(int)at.y * PANEL_WIDTH + (int)at.x] & INK_WHITE;
}

static void the_heat_map_follows_the_turret(void **state) {
    (void)state;
    g_autoptr(lab_view) view = open_view();
    memset(view->shown, false, sizeof view->shown);
    press(view, "H");
    lab_place_target(LAB_MARGIN, LAB_MARGIN);
    for (int16_t x = 20; x < 80; x += 29) {
        lab_place_turret(x, 100);
        cairo_surface_t *panel = draw(view);
        /* Ratio fires along the axis at both targets, so the second is missed by 18 pixels. */
        assert_int_equal(ink_at(panel, arena_to_panel(x + 160, 100)), lab_heat_ink(0));
        assert_int_equal(ink_at(panel, arena_to_panel(x + 160, 118)),
                         lab_heat_ink(aim_heat_position(18)));
        cairo_surface_destroy(panel);
    }
}

static void each_overlay_key_changes_the_picture(void **state) {
    (void)state;
    static const char *const keys[] = {"I", "T", "G", "R", "H"};
    const size_t row_bytes = PANEL_WIDTH * sizeof(uint32_t);
    g_autoptr(lab_view) view = open_view();
    lab_run_ticks(view, 60);
    lab_set(LAB_PAUSED, true);
    for (size_t index = 0; index < G_N_ELEMENTS(keys); index++) {
        cairo_surface_t *before = draw(view);
        press(view, keys[index]);
        cairo_surface_t *after = draw(view);
        assert_true(memcmp(cairo_image_surface_get_data(before),
                           cairo_image_surface_get_data(after),
                           (PANEL_TOP + PICTURE_HEIGHT) * row_bytes) != 0);
        cairo_surface_destroy(before);
        cairo_surface_destroy(after);
    }
}

static void every_method_draws_wherever_the_ship_is(void **state) {
    (void)state;
    static const int16_t places[][4] = {{99, 99, 99, 99}, {0, 0, 255, 191}, {255, 191, 0, 0}};
    g_autoptr(lab_view) view = open_view();
    cairo_surface_t *panel = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 320, 200);
    lab_set(LAB_METHOD + 1, LAB_NO_METHOD);
    for (int method = 0; method < AIM_METHOD_COUNT; method++, press(view, "1")) {
        for (size_t index = 0; index < G_N_ELEMENTS(places); index++) {
            lab_place_turret(places[index][0], places[index][1]);
            lab_place_target(places[index][2], places[index][3]);
            lab_run_ticks(view, 1);
            lab_screen_draw(view, panel);
            lab_reading reading = lab_read(view, 0);
            assert_int_equal(reading.method, method);
            assert_true(isfinite(reading.shot.miss + reading.shot.angle_error));
        }
    }
    cairo_surface_destroy(panel);
}

static void labels_for_one_spot_stay_apart_and_inside_the_picture(void **state) {
    (void)state;
    cairo_surface_t *panel = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_pen_open(panel, &(cairo_matrix_t){.xx = 1, .yy = 1});
    lab_labels labels = {.bounds = PANEL_PICTURE, .enlargement = 1};
    while (labels.count < MOST_LABELS) {
        lab_labels_add(&labels, arena_to_panel(0, 0), (point){-1, 0}, INK_WHITE, "a label");
    }
    for (int index = 0; index < labels.count; index++) {
        box plate = labels.placed[index].plate;
        assert_true(plate.x >= PANEL_MARGIN && plate.y >= PANEL_TOP);
        for (int other = 0; other < index; other++) {
            assert_true(fabs(plate.y - labels.placed[other].plate.y) >= plate.height);
        }
    }
    cairo_pen_close();
    cairo_surface_destroy(panel);
}

static void the_verdicts_give_way_to_the_ship(void **state) {
    (void)state;
    g_autoptr(lab_view) view = open_view();
    cairo_surface_t *panel = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_pen_open(panel, &(cairo_matrix_t){.xx = 1, .yy = 1});
    press(view, "H");
    for (int y = 0; y < VDP_HEIGHT; y += LAB_MARGIN) {
        for (int x = 0; x < VDP_WIDTH; x += LAB_MARGIN) {
            lab_place_target((int16_t)x, (int16_t)y);
            box plate = lab_place_summary(view);
            assert_true(plate.height > 0);
            assert_false(boxes_meet(plate, box_round(ship_on_panel(), 1, 1)));
            assert_false(boxes_meet(plate, box_round(turret_on_panel(), 1, 1)));
        }
    }
    cairo_pen_close();
    cairo_surface_destroy(panel);
}

typedef double matrix[3][3];

static void transform(const matrix by, double colour[3]) {
    double was[3] = {colour[0], colour[1], colour[2]};
    for (int row = 0; row < 3; row++) {
        colour[row] = MAX(0, by[row][0] * was[0] + by[row][1] * was[1] + by[row][2] * was[2]);
    }
}

static void to_cielab(ink colour, const matrix eye, double lab_colour[3]) {
    static const matrix to_xyz_over_white = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    double light[3];
    for (int part = 0; part < 3; part++) {
        light[part] = pow(((colour >> (16 - 8 * part) & 0xFF) / 255.0 + 0.055) / 1.055, 2.4);
    }
    transform(eye, light);
    transform(to_xyz_over_white, light);
    lab_colour[0] = 116 * cbrt(light[1]) - 16;
    lab_colour[1] = 500 * (cbrt(light[0]) - cbrt(light[1]));
    lab_colour[2] = 200 * (cbrt(light[1]) - cbrt(light[2]));
}

static void entrants_differ_to_colour_blind_eyes(void **state) {
    (void)state;
    /* Full protanopia, deuteranopia and tritanopia, by Machado, Oliveira and Fernandes. */
    static const matrix eyes[] = {
        {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
        {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
        {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}};
    const double plainly_different = 20; /* about 2 can just be noticed */
    for (size_t eye = 0; eye < G_N_ELEMENTS(eyes); eye++) {
        for (int entrant = 1; entrant < LAB_ENTRANTS; entrant++) {
            for (int other = 0; other < entrant; other++) {
                double a[3], b[3];
                to_cielab(entrant_ink(entrant), eyes[eye], a);
                to_cielab(entrant_ink(other), eyes[eye], b);
                assert_true(hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]) >
                            plainly_different);
            }
        }
    }
}

static void every_method_has_a_bullet_of_its_own_shape(void **state) {
    (void)state;
    uint8_t shapes[AIM_METHOD_COUNT][TILE_BYTES];
    for (uint8_t method = 0; method < (uint8_t)AIM_METHOD_COUNT; method++) {
        lab_bullet_shape(method, shapes[method]);
        for (int other = 0; other < method; other++) {
            assert_memory_not_equal(shapes[method], shapes[other], TILE_BYTES);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_aiming_method_reads_as_aim_dump_says),
        rig_test(the_csv_has_the_counts_and_this_builds_costs),
        rig_test(a_screenshot_needs_no_display),
        rig_test(the_tour_is_an_animation),
        rig_test(mistakes_are_named),
        rig_test(a_resized_radar_changes_the_bullets_and_the_table),
        rig_test(the_ring_is_square_for_ratio_and_round_for_radar),
        rig_test(the_heat_map_follows_the_turret),
        rig_test(each_overlay_key_changes_the_picture),
        rig_test(every_method_draws_wherever_the_ship_is),
        rig_test(labels_for_one_spot_stay_apart_and_inside_the_picture),
        rig_test(the_verdicts_give_way_to_the_ship),
        rig_test(entrants_differ_to_colour_blind_eyes),
        rig_test(every_method_has_a_bullet_of_its_own_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

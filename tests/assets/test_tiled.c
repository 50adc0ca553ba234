/* Maps as Tiled saves them, and what a map's author is told.
 *
 * The folder tiled/ holds three maps in several formats, and each as Tiled 1.8.2's tmxrasterizer
 * drew it. The first has every flip, nested groups with offsets, hidden layers and a tileset with
 * margin and spacing. `features` has tiles larger than the grid, a drawing offset, a transparent
 * colour, a collection of images, a repeated image layer, tile objects and a template. */
#include "engine/core/video.h"
#include "engine/tools/assets/scenery/tiled.h"
#include "tests/assets/sketch.h"
#include "tests/support/scratch.h"

#include <string.h>

#define SAVED SOURCE_DIR "/tests/assets/tiled/"
#define LAYER "\"type\": \"tilelayer\""
#define OPACITY "\"opacity\": 1"
#define MARGIN "\"margin\": 0"
#define DATA "\"data\": ["

/* Loads maps/plain.tmj with one piece of its text replaced. */
static image *load_changed(const char *old, const char *new, GError **error) {
    g_autoptr(image) sheet = image_new(128, 64);
    sketch_row(sheet, 63, 5, "47");
    sketch_save("sheet.png", sheet);
    const char *text = read_whole(SOURCE_DIR "/tests/assets/maps/plain.tmj");
    assert_contains(text, old);
    g_autofree char *changed = replace_all(text, old, new);
    scratch_write("m.tmj", changed);
    return tiled_load(NULL, "m.tmj", error);
}

static void every_format_shows_what_tiled_draws(void **state) {
    (void)state;
    static const char *const maps[][2] = {
        {SAVED "csv.tmj", SAVED "rendered.png"},
        {SAVED "base64.tmj", SAVED "rendered.png"},
        {SAVED "gzip.tmj", SAVED "rendered.png"},
        {SAVED "zlib.tmj", SAVED "rendered.png"},
        {SAVED "zlib.tmx", SAVED "rendered.png"},
        {SAVED "zstd.tmx", SAVED "rendered.png"},
        {SAVED "xml_tileset.tmj", SAVED "rendered.png"},
        {SAVED "features.tmx", SAVED "features.png"},
        {SAVED "features.tmj", SAVED "features.png"},
        {SAVED "infinite.tmx", SAVED "infinite.png"},
        {SAVED "infinite.tmj", SAVED "infinite.png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(image) drawn = image_load(maps[i][1], NULL);
        assert_non_null(drawn);
        size_t pixels = (size_t)drawn->width * (size_t)drawn->height;
        for (size_t at = 0; at < pixels; at++) {
            drawn->pixels[at] =
                drawn->pixels[at] == COLOUR_CLEAR ? COLOUR_BLACK : drawn->pixels[at];
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(image) picture = tiled_load(NULL, maps[i][0], &error);
        assert_string_equal(error ? error->message : "", "");
        if (picture->height != drawn->height ||
            memcmp(picture->pixels, drawn->pixels, pixels) != 0) {
            fail_msg("%s differs from Tiled's picture", maps[i][0]);
        }
    }
}

static void a_mistake_in_xml_is_named_with_its_line(void **state) {
    (void)state;
    static const char *const mistakes[][4] = {
        {"infinite.tmx", "\"tiles\"", "\"tiles\" mode=\"multiply\"",
         "m.tmx:4: layer 'tiles' has the Blend Mode 'multiply'"},
        {"infinite.tmx", ",0,2</chunk>", ",\n0,9</chunk>",
         "m.tmx:8: tile 9, in column 15 of row 15"},
        {"infinite.tmx", "x=\"0\"", "x=\"1\"", "m.tmx:2: the map is 33 tiles wide; paint or erase"},
        {"infinite.tmx", "</layer>", "</map>", "m.tmx:9: not valid XML: mismatched tag"},
        {"infinite.tmx", "<map ", "<!DOCTYPE map [<!ENTITY a \"b\">]><map ",
         "m.tmx:2: not valid XML: a DOCTYPE"},
        {"features.tmx", "x=\"101\"", "x=\"101\" rotation=\"45\"",
         "m.tmx:17: give this object a Rotation of 0"},
        {"features.tmx", " trans=\"ff00ff\"", "", "make it the Transparent Color in Tiled"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *path = g_strconcat(SAVED, mistakes[i][0], NULL);
        g_autofree char *changed = replace_all(read_whole(path), mistakes[i][1], mistakes[i][2]);
        g_autoptr(GBytes) bytes = bytes_of(changed);
        GError *error = NULL;
        g_autoptr(json_file) map = json_parse(NULL, SAVED "m.tmx", bytes, &error);
        g_autoptr(image) picture = map ? tiled_draw(map, &error) : NULL;
        assert_refused(&error, mistakes[i][3]);
    }
}

static void harmless_differences_give_the_same_picture(void **state) {
    (void)state;
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"{\"type\": \"map\"", "\xEF\xBB\xBF\n{\t\"type\": \"map\""},
        {"orthogonal", "Orthogonal"},
        {"2]}]", "2]}, {\"type\": \"imagelayer\", \"visible\": false}]"},
        {"2]}]", "2]}, {\"type\": \"objectgroup\", \"opacity\": 0.5, \"objects\": [{}]}]"},
        {"2]}]", "2]}, {\"type\": \"group\", \"layers\": []}]"},
    };
    g_autoptr(image) expected = image_new(256, 192);
    memset(expected->pixels, 1, 256 * 192);
    sketch_row(expected, 63, 5, "4");
    sketch_row(expected, 192, 133, "7");
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(image) picture = load_changed(changes[i][0], changes[i][1], NULL);
        assert_non_null(picture);
        assert_memory_equal(picture, expected, sizeof(image) + 256 * 192);
    }
}

static void each_mistake_is_named_with_its_line(void **state) {
    (void)state;
    static const char *const mistakes[][3] = {
        {"{\"type\": \"map\"", "<?xml", "m.tmj:1: not valid XML"},
        {"\"height\": 3", "\"height\": three", "m.tmj:5: not valid JSON"},
        {"2]}]}", "2]}]}}", "m.tmj:17: not valid JSON"},
        {"\"layers\"", "\"tiles\"", "m.tmj:1: not a Tiled map"},
        {"orthogonal", "isometric", "m.tmj:2: in Map Properties set Orientation"},
        {"\"width\": 4", "\"width\": 5", "m.tmj:4: the map is 5 tiles wide; use Resize Map"},
        {"\"width\": 4", "\"width\": \"4\"", "m.tmj:4: \"width\" must be a whole number"},
        {"\"height\": 3", "\"height\": 2", "m.tmj:5: the map is 2 tiles high"},
        {"\"height\": 3", "\"height\": 129", "make it from 3 to 128"},
        {"\"tilewidth\": 64", "\"tilewidth\": 24", "m.tmj:6: in Map Properties set Tile Width"},
        {"sheet.png", "gone.png", "m.tmj:9: ./gone.png: No such"},
        {"\"image\": \"sheet.png\"", "\"source\": \"gone.tsj\"", "m.tmj:9: ./gone.tsj: No such"},
        {MARGIN, "\"margin\": -1", "m.tmj:11: \"margin\" must be a whole number"},
        {MARGIN, "\"tiles\": [{\"id\": 1, \"animation\": []}]", "the frames of tile 1"},
        {LAYER, "\"type\": \"hologram\"", "m.tmj:13: this kind of layer is not drawn"},
        {LAYER, "\"type\": \"objectgroup\", \"objects\": [{\"gid\": 7}]",
         ":13: this object's tile"},
        {OPACITY, "\"opacity\": 0.5", "m.tmj:14: set the Opacity of layer '' to 1"},
        {OPACITY, "\"parallaxy\": 2", "m.tmj:14: set the Parallax Factor of layer '' to 1"},
        {OPACITY, "\"tintcolor\": \"#ff0000\"", "m.tmj:14: unset the Tint Color"},
        {OPACITY, "\"mode\": \"add\"", "m.tmj:14: layer '' has the Blend Mode 'add'"},
        {OPACITY, "\"offsetx\": 0.5", "m.tmj:14: \"offsetx\" must be a whole number"},
        {DATA, "\"data\": \"AAAA\", \"x\": [", "m.tmj:15: the layer's data is damaged"},
        {DATA, "\"compression\": \"zlib\", \"data\": \"eJwA\", \"x\": [", "data is damaged"},
        {"0, 2]", "2]", "m.tmj:15: the layer has 11 cells and the map 12"},
        {"0, 2]", "0, -2]", "m.tmj:17: a cell is not a tile's number"},
        {"0, 2]", "0, 3]", "m.tmj:17: tile 3, in column 3 of row 2, is in no tileset"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        GError *error = NULL;
        g_autoptr(image) picture = load_changed(mistakes[i][0], mistakes[i][1], &error);
        assert_refused(&error, mistakes[i][2]);
        assert_null(picture);
    }
}

static void assert_too_many(const char *list, const char *entry, int count, const char *message) {
    g_autoptr(GString) longer = g_string_new(list);
    for (int i = 0; i < count; i++) {
        g_string_append(longer, entry);
    }
    GError *error = NULL;
    g_autoptr(image) picture = load_changed(list, longer->str, &error);
    assert_null(picture);
    assert_refused(&error, message);
}

static void maps_past_the_limits_are_refused(void **state) {
    (void)state;
    assert_too_many("\"layers\": [", "{\"visible\": false},", 64, "m.tmj:13: more than 64 layers");
    assert_too_many("\"infinite\": false,", "\"a\": 0,", 100,
                    "an object has more than 100 members");
    assert_too_many("\"tilesets\": [", "{},", 16, "m.tmj:7: more than 16 tilesets");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_shows_what_tiled_draws),
        cmocka_unit_test(a_mistake_in_xml_is_named_with_its_line),
        cmocka_unit_test(harmless_differences_give_the_same_picture),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(maps_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_end);
}

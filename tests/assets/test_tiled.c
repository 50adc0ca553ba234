/* Maps as Tiled saves them, and what a map's author is told.
 *
 * The folder tiled/ holds one map, xml_map.tmx, as Tiled 1.8.2 saved it in each format, and as its
 * tmxrasterizer drew it. The map has every flip, nested groups with offsets, hidden layers and a
 * tileset with margin and spacing. */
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

static void every_json_format_shows_what_tiled_draws(void **state) {
    (void)state;
    static const char *const maps[] = {SAVED "csv.tmj", SAVED "base64.tmj", SAVED "gzip.tmj",
                                       SAVED "zlib.tmj"};
    g_autoptr(image) drawn = image_load(SAVED "rendered.png", NULL);
    assert_non_null(drawn);
    size_t pixels = (size_t)drawn->width * (size_t)drawn->height;
    for (size_t i = 0; i < pixels; i++) {
        drawn->pixels[i] = drawn->pixels[i] == COLOUR_CLEAR ? COLOUR_BLACK : drawn->pixels[i];
    }
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(image) picture = tiled_load(NULL, maps[i], NULL);
        assert_non_null(picture);
        assert_memory_equal(picture, drawn, sizeof(image) + pixels);
    }
}

static void what_tiled_saves_as_xml_is_refused(void **state) {
    (void)state;
    GError *error = NULL;
    assert_null(tiled_load(NULL, SAVED "xml_map.tmx", &error));
    assert_refused(&error, "xml_map.tmx:1: this is XML");
    assert_null(tiled_load(NULL, SAVED "xml_tileset.tmj", &error));
    assert_refused(&error, "marks.tsx:1: this is XML");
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
        {"{\"type\": \"map\"", "<?xml", "m.tmj:1: this is XML"},
        {"\"height\": 3", "\"height\": three", "m.tmj:5: not valid JSON"},
        {"2]}]}", "2]}]}}", "m.tmj:17: not valid JSON"},
        {"\"layers\"", "\"tiles\"", "m.tmj:1: not a Tiled map"},
        {"orthogonal", "isometric", "m.tmj:2: in Map Properties set Orientation"},
        {"false", "true", "m.tmj:3: in Map Properties turn Infinite off"},
        {"\"width\": 4", "\"width\": 5", "m.tmj:4: the map is 5 tiles wide; use Resize Map"},
        {"\"width\": 4", "\"width\": \"4\"", "m.tmj:4: \"width\" must be a whole number"},
        {"\"height\": 3", "\"height\": 2", "m.tmj:5: the map is 2 tiles high"},
        {"\"height\": 3", "\"height\": 129", "make it from 3 to 128"},
        {"\"tileheight\": 64", "\"tileheight\": 8", "m.tmj:6: in Map Properties set Tile Width"},
        {"\"image\"", "\"name\"", "m.tmj:8: the tileset has no image of its own"},
        {"sheet.png", "gone.png", "m.tmj:9: ./gone.png: cannot be read"},
        {"\"image\": \"sheet.png\"", "\"source\": \"gone.tsj\"", "m.tmj:9: ./gone.tsj: No such"},
        {"\"tileheight\":64", "\"tileheight\":8", "m.tmj:10: set the tileset's Tile Width"},
        {MARGIN, "\"margin\": -1", "m.tmj:11: \"margin\" must be a whole number"},
        {MARGIN, "\"transparentcolor\": \"#ff00ff\"", "m.tmj:11: turn off the tileset's"},
        {MARGIN, "\"tileoffset\": {\"y\": 4}", "m.tmj:11: set the tileset's Drawing Offset"},
        {MARGIN, "\"tiles\": [{\"id\": 1, \"animation\": []}]", "the frames of tile 1"},
        {LAYER, "\"type\": \"imagelayer\"", "m.tmj:13: only tile layers are drawn"},
        {LAYER, "\"type\": \"objectgroup\", \"objects\": [{\"gid\": 1}]", ":13: a tile placed as"},
        {OPACITY, "\"opacity\": 0.5", "m.tmj:14: set the layer's Opacity to 1"},
        {OPACITY, "\"parallaxy\": 2", "m.tmj:14: set the layer's Parallax Factor to 1"},
        {OPACITY, "\"tintcolor\": \"#ff0000\"", "m.tmj:14: unset the layer's Tint Color"},
        {OPACITY, "\"offsetx\": 0.5", "m.tmj:14: \"offsetx\" must be a whole number"},
        {DATA, "\"compression\": \"zstd\", \"x\": [", "m.tmj:15: this compression is not read"},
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
    assert_too_many("\"tilesets\": [", "{},", 16, "m.tmj:7: more than 16 tilesets");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_json_format_shows_what_tiled_draws),
        cmocka_unit_test(what_tiled_saves_as_xml_is_refused),
        cmocka_unit_test(harmless_differences_give_the_same_picture),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(maps_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_end);
}

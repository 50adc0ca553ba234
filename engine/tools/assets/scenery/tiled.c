#include "engine/tools/assets/scenery/tiled.h"

#include "engine/tools/assets/palette.h"
#include "engine/tools/assets/scenery/canvas.h"
#include "engine/tools/assets/scenery/layer_data.h"
#include "engine/tools/assets/scenery/tileset.h"
#include "engine/tools/assets/tile.h"

#include <string.h>

enum {
    TILESET_LIMIT = 16
};

/* In cells. The right column and the bottom row are the first outside it. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} cell_box;

static bool read_grid(map_canvas *canvas, cell_box *box, GError **error) {
    const json_file *map = canvas->map;
    const cJSON *root = map->root;
    if (!cJSON_IsArray(cJSON_GetObjectItem(root, "layers"))) {
        return json_refuse(map, root, "layers", error, "not a Tiled map: it has no layers");
    }
    if (!json_text_is(root, "orientation", "orthogonal")) {
        return json_refuse(map, root, "orientation", error,
                           "in Map Properties set Orientation to Orthogonal");
    }
    if (!json_integer(map, root, "tilewidth", 1, SCREEN_WIDTH, &canvas->cell_width, error) ||
        !json_integer(map, root, "tileheight", 1, SCREEN_WIDTH, &canvas->cell_height, error) ||
        !json_integer(map, root, "width", 1, G_MAXINT16, &box->right, error) ||
        !json_integer(map, root, "height", 1, G_MAXINT16, &box->bottom, error)) {
        return false;
    }
    return SCREEN_WIDTH % canvas->cell_width == 0 ||
           json_refuse(map, root, "tilewidth", error,
                       "in Map Properties set Tile Width to 8, 16 or 32, to fill %d pixels",
                       SCREEN_WIDTH);
}

static bool check_size(const map_canvas *canvas, const cell_box *box, GError **error) {
    const json_file *map = canvas->map;
    int columns = box->right - box->left;
    int rows = box->bottom - box->top;
    int height = rows * canvas->cell_height;
    const char *remedy = cJSON_IsTrue(cJSON_GetObjectItem(map->root, "infinite"))
                             ? "paint or erase"
                             : "use Resize Map";
    if (columns * canvas->cell_width != SCREEN_WIDTH) {
        return json_refuse(map, map->root, "width", error,
                           "the map is %d tiles wide; %s to make it %d", columns, remedy,
                           SCREEN_WIDTH / canvas->cell_width);
    }
    if (height < SCREEN_HEIGHT || height > TILED_HEIGHT_LIMIT) {
        return json_refuse(map, map->root, "height", error,
                           "the map is %d tiles high; %s to make it from %d to %d", rows, remedy,
                           (SCREEN_HEIGHT + canvas->cell_height - 1) / canvas->cell_height,
                           TILED_HEIGHT_LIMIT / canvas->cell_height);
    }
    return height % TILE_SIDE == 0 ||
           json_refuse(map, map->root, "height", error,
                       "the map is %d pixels high; %s to make that a multiple of %d", height,
                       remedy, TILE_SIDE);
}

/* An infinite map is what is painted; but one that was made infinite keeps its size while what is
 * painted stays inside. */
static void fit_to_painting(const map_canvas *canvas, const GArray *layers, cell_box *box) {
    cell_box painted = {G_MAXINT16, G_MAXINT16, G_MININT16, G_MININT16};
    for (guint i = 0; i < layers->len; i++) {
        const GArray *cells = g_array_index(layers, placed_layer, i).cells;
        for (guint j = 0; cells && j < cells->len; j++) {
            const layer_cell *cell = &g_array_index(cells, layer_cell, j);
            painted = (cell_box){MIN(painted.left, cell->column), MIN(painted.top, cell->row),
                                 MAX(painted.right, cell->column + 1),
                                 MAX(painted.bottom, cell->row + 1)};
        }
    }
    bool inside = painted.left >= 0 && painted.top >= 0 && painted.right <= box->right &&
                  painted.bottom <= box->bottom;
    if (painted.right > painted.left &&
        !(inside && box->right * canvas->cell_width == SCREEN_WIDTH)) {
        *box = painted;
    }
}

static bool load_tilesets(const json_file *map, GPtrArray *tilesets, GError **error) {
    const cJSON *entries = cJSON_GetObjectItem(map->root, "tilesets");
    if (cJSON_GetArraySize(entries) > TILESET_LIMIT) {
        return json_refuse(map, entries, NULL, error, "more than %d tilesets", TILESET_LIMIT);
    }
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, entries) {
        if (!tilesets_add(tilesets, map, entry, error)) {
            return false;
        }
    }
    return true;
}

/* A Background Color that the chip lacks is taken for an aid to editing. */
static uint8_t background_of(const json_file *map) {
    palette_survey survey = {.count = 1};
    uint8_t colour = json_colour(map->root, "backgroundcolor", &survey.colours[0])
                         ? palette_match(palette_choose(&survey), survey.colours[0])
                         : COLOUR_CLEAR;
    return colour == COLOUR_CLEAR ? COLOUR_BLACK : colour;
}

image *tiled_draw(const json_file *map, GError **error) {
    g_autoptr(GPtrArray) tilesets = tilesets_new();
    map_canvas canvas = {.map = map, .tilesets = tilesets};
    cell_box box = {0};
    bool is_infinite = cJSON_IsTrue(cJSON_GetObjectItem(map->root, "infinite"));
    if (!read_grid(&canvas, &box, error) || (!is_infinite && !check_size(&canvas, &box, error))) {
        return NULL;
    }
    g_autoptr(GArray) layers = layers_list(map, box.right, box.bottom, error);
    if (layers && is_infinite) {
        fit_to_painting(&canvas, layers, &box);
    }
    if (!layers || !check_size(&canvas, &box, error) || !load_tilesets(map, tilesets, error)) {
        return NULL;
    }
    g_autoptr(image) picture = image_new(SCREEN_WIDTH, (box.bottom - box.top) * canvas.cell_height);
    memset(picture->pixels, background_of(map), (size_t)picture->height * SCREEN_WIDTH);
    canvas.picture = picture;
    canvas.left = box.left * canvas.cell_width;
    canvas.top = box.top * canvas.cell_height;
    for (guint i = 0; i < layers->len; i++) {
        if (!canvas_draw_layer(&canvas, &g_array_index(layers, placed_layer, i), error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&picture);
}

image *tiled_load(asset_sources *sources, const char *path, GError **error) {
    GBytes **drawn = sources_memo(sources, path);
    size_t size = 0;
    if (drawn && *drawn) {
        const void *bytes = g_bytes_get_data(*drawn, &size);
        return memcpy(g_malloc(size), bytes, size);
    }
    g_autoptr(json_file) map = json_load(sources, path, error);
    image *picture = map ? tiled_draw(map, error) : NULL;
    if (picture && drawn) {
        size = sizeof *picture + (size_t)picture->width * (size_t)picture->height;
        *drawn = g_bytes_new(picture, size);
    }
    return picture;
}

bool tiled_is_map(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, ".tmj") || g_str_has_suffix(lower, ".tmx")) {
        return true;
    }
    g_autoptr(json_file) file = json_load(NULL, path, NULL);
    return !file || cJSON_HasObjectItem(file->root, "layers");
}

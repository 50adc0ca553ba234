#include "engine/tools/assets/scenery/tiled.h"

#include "engine/tools/assets/scenery/layer_data.h"
#include "engine/tools/assets/scenery/tileset.h"
#include "engine/tools/assets/tile.h"

#include <string.h>

#define FLIP_ACROSS 0x80000000U
#define FLIP_DOWN 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define TILE_ID_MASK 0x0FFFFFFFU

enum {
    LAYER_LIMIT = 64
};

typedef struct {
    const json_file *map;
    int tile_size;
    int columns;
    int rows;
    const GPtrArray *tilesets;
    image *picture;
} map_canvas;

/* A layer, and how far its own offset and those of its groups move it. */
typedef struct {
    const cJSON *layer;
    int x;
    int y;
} placed_layer;

static bool check_kind(const json_file *map, GError **error) {
    const cJSON *root = map->root;
    if (!cJSON_IsArray(cJSON_GetObjectItem(root, "layers"))) {
        return json_refuse(map, root, "layers", error, "not a Tiled map: it has no layers");
    }
    if (!json_text_is(root, "orientation", "orthogonal")) {
        return json_refuse(map, root, "orientation", error,
                           "in Map Properties set Orientation to Orthogonal");
    }
    if (cJSON_IsTrue(cJSON_GetObjectItem(root, "infinite"))) {
        return json_refuse(map, root, "infinite", error, "in Map Properties turn Infinite off");
    }
    return true;
}

static bool read_size(map_canvas *canvas, GError **error) {
    const json_file *map = canvas->map;
    const cJSON *root = map->root;
    if (!json_integer(map, root, "tilewidth", 1, SCREEN_WIDTH, &canvas->tile_size, error) ||
        !json_integer(map, root, "width", 1, G_MAXINT16, &canvas->columns, error) ||
        !json_integer(map, root, "height", 1, G_MAXINT16, &canvas->rows, error)) {
        return false;
    }
    int size = canvas->tile_size;
    if (size % TILE_SIDE || SCREEN_WIDTH % size || json_number(root, "tileheight", 0) != size) {
        return json_refuse(map, root, "tilewidth", error,
                           "in Map Properties set Tile Width and Tile Height both to 8, 16 or 32");
    }
    if (canvas->columns * size != SCREEN_WIDTH) {
        return json_refuse(map, root, "width", error,
                           "the map is %d tiles wide; use Resize Map to make it %d",
                           canvas->columns, SCREEN_WIDTH / size);
    }
    if (canvas->rows * size < SCREEN_HEIGHT || canvas->rows * size > TILED_HEIGHT_LIMIT) {
        return json_refuse(map, root, "height", error,
                           "the map is %d tiles high; use Resize Map to make it from %d to %d",
                           canvas->rows, (SCREEN_HEIGHT + size - 1) / size,
                           TILED_HEIGHT_LIMIT / size);
    }
    return true;
}

static void draw_tile(const map_canvas *canvas, const tile_source *source, uint32_t flips, int left,
                      int top) {
    image *picture = canvas->picture;
    int last = canvas->tile_size - 1;
    for (int y = MAX(-top, 0); y <= last && top + y < picture->height; y++) {
        for (int x = MAX(-left, 0); x <= last && left + x < picture->width; x++) {
            int across = flips & FLIP_ACROSS ? last - x : x;
            int down = flips & FLIP_DOWN ? last - y : y;
            uint8_t colour =
                flips & FLIP_DIAGONAL
                    ? image_at(source->sheet, source->left + down, source->top + across)
                    : image_at(source->sheet, source->left + across, source->top + down);
            if (colour != COLOUR_CLEAR) {
                picture->pixels[(top + y) * picture->width + left + x] = colour;
            }
        }
    }
}

static bool draw_tile_layer(const map_canvas *canvas, placed_layer placed, GError **error) {
    int count = canvas->columns * canvas->rows;
    g_autofree uint32_t *cells = g_new0(uint32_t, (size_t)count);
    if (!layer_data_read(canvas->map, placed.layer, cells, (size_t)count, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        uint32_t id = cells[i] & TILE_ID_MASK;
        int column = i % canvas->columns;
        int row = i / canvas->columns;
        tile_source source;
        if (tilesets_find(canvas->tilesets, id, &source)) {
            draw_tile(canvas, &source, cells[i], placed.x + column * canvas->tile_size,
                      placed.y + row * canvas->tile_size);
        } else if (id != 0) {
            const cJSON *data = cJSON_GetObjectItem(placed.layer, "data");
            return json_refuse(
                canvas->map, cJSON_IsArray(data) ? cJSON_GetArrayItem(data, i) : data, NULL, error,
                "tile %u, in column %d of row %d, is in no tileset", id, column, row);
        }
    }
    return true;
}

static bool is_visible(const cJSON *item) {
    return !cJSON_IsFalse(cJSON_GetObjectItem(item, "visible"));
}

/* Shapes and text are the author's notes; a tile placed as an object would be lost. */
static bool check_objects(const json_file *map, const cJSON *layer, GError **error) {
    const cJSON *objects = cJSON_GetObjectItem(layer, "objects");
    const cJSON *object = NULL;
    cJSON_ArrayForEach(object, objects) {
        if (cJSON_HasObjectItem(object, "gid") && is_visible(object)) {
            return json_refuse(map, object, "gid", error,
                               "a tile placed as an object is not drawn; paint it on a tile layer, "
                               "or hide it");
        }
    }
    return true;
}

static bool check_effects(const json_file *map, const cJSON *layer, GError **error) {
    static const char *const factors[][2] = {
        {"opacity", "Opacity"}, {"parallaxx", "Parallax Factor"}, {"parallaxy", "Parallax Factor"}};
    for (size_t i = 0; i < G_N_ELEMENTS(factors); i++) {
        if (json_number(layer, factors[i][0], 1) != 1) {
            return json_refuse(map, layer, factors[i][0], error,
                               "set the layer's %s to 1, or hide the layer", factors[i][1]);
        }
    }
    if (*json_text(layer, "tintcolor") && !json_text_is(layer, "tintcolor", "#ffffff")) {
        return json_refuse(map, layer, "tintcolor", error, "unset the layer's Tint Color");
    }
    return true;
}

static bool add_offset(const json_file *map, placed_layer *placed, GError **error) {
    int x = 0;
    int y = 0;
    int limit = TILED_HEIGHT_LIMIT;
    bool valid = json_integer(map, placed->layer, "offsetx", -limit, limit, &x, error) &&
                 json_integer(map, placed->layer, "offsety", -limit, limit, &y, error);
    placed->x += x;
    placed->y += y;
    return valid;
}

/* A group draws nothing itself: its first layer joins those that are pending. */
static bool draw_layer(const map_canvas *canvas, placed_layer placed, GArray *pending,
                       GError **error) {
    const json_file *map = canvas->map;
    if (json_text_is(placed.layer, "type", "objectgroup")) {
        return check_objects(map, placed.layer, error);
    }
    bool is_group = json_text_is(placed.layer, "type", "group");
    if (!is_group && !json_text_is(placed.layer, "type", "tilelayer")) {
        return json_refuse(map, placed.layer, "type", error,
                           "only tile layers are drawn; hide this layer or remove it");
    }
    if (!check_effects(map, placed.layer, error) || !add_offset(map, &placed, error)) {
        return false;
    }
    if (!is_group) {
        return draw_tile_layer(canvas, placed, error);
    }
    placed.layer = cJSON_GetArrayItem(cJSON_GetObjectItem(placed.layer, "layers"), 0);
    g_array_append_val(pending, placed);
    return true;
}

static bool draw_layers(const map_canvas *canvas, GError **error) {
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(placed_layer));
    placed_layer first = {cJSON_GetObjectItem(canvas->map->root, "layers")->child, 0, 0};
    g_array_append_val(pending, first);
    for (int count = 0; pending->len > 0;) {
        placed_layer *next = &g_array_index(pending, placed_layer, pending->len - 1);
        placed_layer placed = *next;
        if (!placed.layer) {
            g_array_set_size(pending, pending->len - 1);
            continue;
        }
        next->layer = placed.layer->next;
        if (++count > LAYER_LIMIT) {
            return json_refuse(canvas->map, placed.layer, NULL, error, "more than %d layers",
                               LAYER_LIMIT);
        }
        if (is_visible(placed.layer) && !draw_layer(canvas, placed, pending, error)) {
            return false;
        }
    }
    return true;
}

image *tiled_draw(asset_sources *sources, const json_file *map, GError **error) {
    map_canvas canvas = {.map = map};
    if (!check_kind(map, error) || !read_size(&canvas, error)) {
        return NULL;
    }
    g_autoptr(GPtrArray) tilesets = tilesets_load(sources, map, canvas.tile_size, error);
    if (!tilesets) {
        return NULL;
    }
    g_autoptr(image) picture = image_new(SCREEN_WIDTH, canvas.rows * canvas.tile_size);
    memset(picture->pixels, COLOUR_BLACK, (size_t)picture->height * SCREEN_WIDTH);
    canvas.tilesets = tilesets;
    canvas.picture = picture;
    return draw_layers(&canvas, error) ? g_steal_pointer(&picture) : NULL;
}

image *tiled_load(asset_sources *sources, const char *path, GError **error) {
    g_autoptr(json_file) map = json_load(path, error);
    return map ? tiled_draw(sources, map, error) : NULL;
}

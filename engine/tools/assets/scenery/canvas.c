#include "engine/tools/assets/scenery/canvas.h"

#include "engine/core/video.h"
#include "engine/tools/assets/scenery/layer_data.h"
#include "engine/tools/assets/scenery/tileset.h"

#include <string.h>

#define FLIP_ACROSS 0x80000000U
#define FLIP_DOWN 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define TILE_ID_MASK 0x0FFFFFFFU

enum {
    POSITION_LIMIT = 1 << 20
};

/* x and y are of the tile's bottom left corner, in the map's pixels. */
static bool stamp(const map_canvas *canvas, const tile_source *source, uint32_t flips, int x, int y,
                  GError **error) {
    image *picture = canvas->picture;
    int width = flips & FLIP_DIAGONAL ? source->height : source->width;
    int height = flips & FLIP_DIAGONAL ? source->width : source->height;
    int left = x + source->offset_x - canvas->left;
    int top = y + source->offset_y - height - canvas->top;
    for (int row = MAX(-top, 0); row < height && top + row < picture->height; row++) {
        for (int column = MAX(-left, 0); column < width && left + column < picture->width;
             column++) {
            int across = flips & FLIP_ACROSS ? width - 1 - column : column;
            int down = flips & FLIP_DOWN ? height - 1 - row : row;
            uint8_t colour =
                flips & FLIP_DIAGONAL
                    ? image_at(source->sheet, source->left + down, source->top + across)
                    : image_at(source->sheet, source->left + across, source->top + down);
            if (colour != COLOUR_CLEAR) {
                picture->pixels[(top + row) * picture->width + left + column] = colour;
            }
        }
    }
    g_autoptr(GError) cause = NULL;
    return sources_spend(canvas->map->sources, (size_t)width * (size_t)height, &cause) ||
           json_refuse(canvas->map, canvas->map->root, NULL, error, "%s", cause->message);
}

/* The Render Order decides which of two overlapping tiles is on top. */
static int compare_cells(const void *a, const void *b, void *render_order) {
    const layer_cell *one = a;
    const layer_cell *two = b;
    if (one->row != two->row) {
        return g_str_has_suffix(render_order, "up") ? two->row - one->row : one->row - two->row;
    }
    return g_str_has_prefix(render_order, "left") ? two->column - one->column
                                                  : one->column - two->column;
}

static bool draw_cells(const map_canvas *canvas, const placed_layer *placed, GError **error) {
    const json_file *map = canvas->map;
    g_array_sort_with_data(placed->cells, compare_cells,
                           (void *)json_text(map->root, "renderorder"));
    for (guint i = 0; i < placed->cells->len; i++) {
        const layer_cell *cell = &g_array_index(placed->cells, layer_cell, i);
        uint32_t id = cell->id & TILE_ID_MASK;
        tile_source source;
        if (id == 0) {
            continue;
        }
        if (!tilesets_find(canvas->tilesets, id, &source)) {
            return json_refuse(map, cell->place, NULL, error,
                               "tile %u, in column %d of row %d, is in no tileset", id,
                               cell->column, cell->row);
        }
        if (source.fits_grid &&
            (source.width != canvas->cell_width || source.height != canvas->cell_height)) {
            return json_refuse(map, cell->place, NULL, error,
                               "tile %u would be scaled; set its tileset's Tile Render Size to "
                               "Tile Size",
                               id);
        }
        if (!stamp(canvas, &source, cell->id, placed->x + cell->column * canvas->cell_width,
                   placed->y + (cell->row + 1) * canvas->cell_height, error)) {
            return false;
        }
    }
    return true;
}

/* An object has its template's value for whatever it does not set. */
static double object_number(const cJSON *object, const cJSON *model, const char *name,
                            double fallback) {
    return json_number(object, name, json_number(model, name, fallback));
}

static bool draw_tile_object(const map_canvas *canvas, const placed_layer *placed,
                             const cJSON *object, const cJSON *model, const GPtrArray *tilesets,
                             GError **error) {
    const json_file *map = canvas->map;
    double number = object_number(object, model, "gid", 0);
    uint32_t id = number > 0 && number <= UINT32_MAX ? (uint32_t)number : 0;
    tile_source source;
    if (!tilesets_find(tilesets, id & TILE_ID_MASK, &source)) {
        return json_refuse(map, object, "gid", error, "this object's tile is in no tileset");
    }
    if (object_number(object, model, "rotation", 0) != 0 ||
        object_number(object, model, "opacity", 1) != 1 ||
        object_number(object, model, "width", source.width) != source.width ||
        object_number(object, model, "height", source.height) != source.height) {
        return json_refuse(map, object, NULL, error,
                           "give this object a Rotation of 0, an Opacity of 1 and its tile's size, "
                           "%dx%d; or hide it",
                           source.width, source.height);
    }
    int x = 0;
    int y = 0;
    return json_integer(map, object, "x", -POSITION_LIMIT, POSITION_LIMIT, &x, error) &&
           json_integer(map, object, "y", -POSITION_LIMIT, POSITION_LIMIT, &y, error) &&
           stamp(canvas, &source, id & ~FLIP_DIAGONAL,
                 placed->x + x - source.anchor_x * source.width / 2,
                 placed->y + y + source.height - source.anchor_y * source.height / 2, error);
}

static bool draw_object(const map_canvas *canvas, const placed_layer *placed, const cJSON *object,
                        GError **error) {
    bool has_own_tile = cJSON_HasObjectItem(object, "gid");
    if (!cJSON_HasObjectItem(object, "template")) {
        return !has_own_tile ||
               draw_tile_object(canvas, placed, object, NULL, canvas->tilesets, error);
    }
    g_autoptr(json_file) file = json_load_named(canvas->map, object, "template", error);
    if (!file) {
        return false;
    }
    const cJSON *model = cJSON_GetObjectItem(file->root, "object");
    if (has_own_tile) {
        return draw_tile_object(canvas, placed, object, model, canvas->tilesets, error);
    }
    g_autoptr(GPtrArray) tilesets = tilesets_new();
    return !cJSON_HasObjectItem(model, "gid") || !layers_item_shows(model) ||
           (tilesets_add(tilesets, file, cJSON_GetObjectItem(file->root, "tileset"), error) &&
            draw_tile_object(canvas, placed, object, model, tilesets, error));
}

static int compare_objects(const void *a, const void *b) {
    double one = json_number(*(const cJSON *const *)a, "y", 0);
    double two = json_number(*(const cJSON *const *)b, "y", 0);
    return (one > two) - (one < two);
}

static bool draw_objects(const map_canvas *canvas, const placed_layer *placed, GError **error) {
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    const cJSON *objects = cJSON_GetObjectItem(placed->layer, "objects");
    cJSON *object = NULL;
    cJSON_ArrayForEach(object, objects) {
        if (layers_item_shows(object)) {
            g_ptr_array_add(shown, object);
        }
    }
    if (!json_text_is(placed->layer, "draworder", "index")) {
        g_ptr_array_sort(shown, compare_objects);
    }
    bool drawn = true;
    for (guint i = 0; drawn && i < shown->len; i++) {
        drawn = draw_object(canvas, placed, shown->pdata[i], error);
    }
    return drawn;
}

/* The first and the last place, on one axis, of an image that may repeat along it. */
static void find_copies(bool repeats, int place, int size, int from, int to, int range[2]) {
    range[0] = repeats ? from - ((from - place) % size + size) % size : place;
    range[1] = repeats ? to - 1 : place;
}

static bool draw_image(const map_canvas *canvas, const placed_layer *placed, GError **error) {
    const cJSON *layer = placed->layer;
    if (!*json_text(layer, "image")) {
        return true;
    }
    g_autoptr(image) picture = tileset_load_image(canvas->map, layer, error);
    if (!picture) {
        return false;
    }
    tile_source whole = {.sheet = picture, .width = picture->width, .height = picture->height};
    int across[2];
    int down[2];
    find_copies(cJSON_IsTrue(cJSON_GetObjectItem(layer, "repeatx")), placed->x, whole.width,
                canvas->left, canvas->left + canvas->picture->width, across);
    find_copies(cJSON_IsTrue(cJSON_GetObjectItem(layer, "repeaty")), placed->y, whole.height,
                canvas->top, canvas->top + canvas->picture->height, down);
    bool drawn = true;
    for (int y = down[0]; y <= down[1]; y += whole.height) {
        for (int x = across[0]; drawn && x <= across[1]; x += whole.width) {
            drawn = stamp(canvas, &whole, 0, x, y + whole.height, error);
        }
    }
    return drawn;
}

bool canvas_draw_layer(const map_canvas *canvas, const placed_layer *placed, GError **error) {
    if (placed->cells) {
        return draw_cells(canvas, placed, error);
    }
    return json_text_is(placed->layer, "type", "imagelayer") ? draw_image(canvas, placed, error)
                                                             : draw_objects(canvas, placed, error);
}

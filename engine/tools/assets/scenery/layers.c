#include "engine/tools/assets/scenery/layers.h"

#include "engine/text/text.h"
#include "engine/tools/assets/scenery/layer_data.h"

enum {
    LAYER_LIMIT = 64,
    OFFSET_LIMIT = 8192
};

bool layers_item_shows(const cJSON *item) {
    return !cJSON_IsFalse(cJSON_GetObjectItem(item, "visible")) &&
           json_number(item, "opacity", 1) != 0;
}

/* Shapes and text are the author's notes. */
static bool holds_only_notes(const cJSON *layer) {
    const cJSON *objects = cJSON_GetObjectItem(layer, "objects");
    const cJSON *object = NULL;
    cJSON_ArrayForEach(object, objects) {
        if (layers_item_shows(object) &&
            (cJSON_HasObjectItem(object, "gid") || cJSON_HasObjectItem(object, "template"))) {
            return false;
        }
    }
    return json_text_is(layer, "type", "objectgroup");
}

static bool check_effects(const json_file *map, const cJSON *layer, GError **error) {
    static const char *const factors[][2] = {
        {"opacity", "Opacity"}, {"parallaxx", "Parallax Factor"}, {"parallaxy", "Parallax Factor"}};
    g_autofree char *name = text_quote(json_text(layer, "name"));
    for (size_t i = 0; i < G_N_ELEMENTS(factors); i++) {
        if (json_number(layer, factors[i][0], 1) != 1) {
            return json_refuse(map, layer, factors[i][0], error,
                               "set the %s of layer %s to 1, or hide the layer", factors[i][1],
                               name);
        }
    }
    if (*json_text(layer, "tintcolor") && !json_text_is(layer, "tintcolor", "#ffffff") &&
        !json_text_is(layer, "tintcolor", "#ffffffff")) {
        return json_refuse(map, layer, "tintcolor", error, "unset the Tint Color of layer %s",
                           name);
    }
    if (*json_text(layer, "mode") && !json_text_is(layer, "mode", "normal")) {
        g_autofree char *mode = text_quote(json_text(layer, "mode"));
        return json_refuse(map, layer, "mode", error,
                           "layer %s has the Blend Mode %s; set it to Normal, or hide the layer",
                           name, mode);
    }
    return true;
}

static bool add_offset(const json_file *map, placed_layer *placed, GError **error) {
    int x = 0;
    int y = 0;
    bool valid =
        json_integer(map, placed->layer, "offsetx", -OFFSET_LIMIT, OFFSET_LIMIT, &x, error) &&
        json_integer(map, placed->layer, "offsety", -OFFSET_LIMIT, OFFSET_LIMIT, &y, error);
    placed->x += x;
    placed->y += y;
    return valid;
}

typedef struct {
    const json_file *map;
    int columns;
    int rows;
    GArray *listed;
    GArray *pending; /* the next layer of each group that is open */
} layer_walk;

static bool visit(const layer_walk *walk, placed_layer placed, GError **error) {
    const cJSON *layer = placed.layer;
    if (!layers_item_shows(layer) || holds_only_notes(layer)) {
        return true;
    }
    if (!check_effects(walk->map, layer, error) || !add_offset(walk->map, &placed, error)) {
        return false;
    }
    if (json_text_is(layer, "type", "group")) {
        placed.layer = cJSON_GetArrayItem(cJSON_GetObjectItem(layer, "layers"), 0);
        g_array_append_val(walk->pending, placed);
        return true;
    }
    if (json_text_is(layer, "type", "tilelayer")) {
        placed.cells = layer_data_read(walk->map, layer, walk->columns, walk->rows, error);
        if (!placed.cells) {
            return false;
        }
    } else if (!json_text_is(layer, "type", "objectgroup") &&
               !json_text_is(layer, "type", "imagelayer")) {
        return json_refuse(walk->map, layer, "type", error,
                           "this kind of layer is not drawn; hide it or remove it");
    }
    g_array_append_val(walk->listed, placed);
    return true;
}

static void clear_layer(void *placed) {
    g_clear_pointer(&((placed_layer *)placed)->cells, g_array_unref);
}

GArray *layers_list(const json_file *map, int columns, int rows, GError **error) {
    g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(placed_layer));
    g_array_set_clear_func(listed, clear_layer);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(placed_layer));
    const layer_walk walk = {map, columns, rows, listed, pending};
    placed_layer first = {.layer = cJSON_GetObjectItem(map->root, "layers")->child};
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
            json_set_error(map, placed.layer, NULL, error, "more than %d layers", LAYER_LIMIT);
            return NULL;
        }
        if (!visit(&walk, placed, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&listed);
}

#include "engine/tools/assets/scenery/tileset.h"

enum {
    TILESET_LIMIT = 16,
    FIRST_ID_LIMIT = 1 << 24
};

typedef struct {
    image *sheet;
    int first_id;
    int tile_size;
    int margin;
    int spacing;
} tileset;

static void free_tileset(void *set) {
    g_free(((tileset *)set)->sheet);
    g_free(set);
}

static bool check_settings(const json_file *file, const cJSON *set, int tile_size, GError **error) {
    if (!*json_text(set, "image")) {
        return json_refuse(file, set, "image", error,
                           "the tileset has no image of its own; make one of the Type \"Based on "
                           "Tileset Image\"");
    }
    if (json_number(set, "tilewidth", 0) != tile_size ||
        json_number(set, "tileheight", 0) != tile_size) {
        return json_refuse(file, set, "tilewidth", error,
                           "set the tileset's Tile Width and Tile Height to the map's, %d",
                           tile_size);
    }
    if (cJSON_HasObjectItem(set, "transparentcolor")) {
        return json_refuse(file, set, "transparentcolor", error,
                           "turn off the tileset's \"Use transparent color\", and make those "
                           "pixels transparent in the PNG");
    }
    const cJSON *offset = cJSON_GetObjectItem(set, "tileoffset");
    if (json_number(offset, "x", 0) != 0 || json_number(offset, "y", 0) != 0) {
        return json_refuse(file, offset, NULL, error, "set the tileset's Drawing Offset to 0, 0");
    }
    const cJSON *tiles = cJSON_GetObjectItem(set, "tiles");
    const cJSON *special = NULL;
    cJSON_ArrayForEach(special, tiles) {
        if (cJSON_HasObjectItem(special, "animation")) {
            return json_refuse(file, special, "animation", error,
                               "scenery cannot be animated; remove the frames of tile %g in the "
                               "Tile Animation Editor",
                               json_number(special, "id", 0));
        }
    }
    return true;
}

static bool read_tileset(asset_sources *sources, const json_file *file, const cJSON *source,
                         tileset *set, GError **error) {
    if (!check_settings(file, source, set->tile_size, error) ||
        !json_integer(file, source, "margin", 0, IMAGE_SIDE_LIMIT, &set->margin, error) ||
        !json_integer(file, source, "spacing", 0, IMAGE_SIDE_LIMIT, &set->spacing, error)) {
        return false;
    }
    g_autoptr(GError) cause = NULL;
    g_autofree char *path = sources_beside(sources, file->path, json_text(source, "image"), &cause);
    set->sheet = path ? image_load(path, &cause) : NULL;
    return set->sheet || json_refuse(file, source, "image", error, "%s", cause->message);
}

static bool read_entry(asset_sources *sources, const json_file *map, const cJSON *entry,
                       tileset *set, GError **error) {
    if (!json_integer(map, entry, "firstgid", 1, FIRST_ID_LIMIT, &set->first_id, error)) {
        return false;
    }
    if (!cJSON_HasObjectItem(entry, "source")) {
        return read_tileset(sources, map, entry, set, error);
    }
    g_autoptr(GError) cause = NULL;
    g_autofree char *path = sources_beside(sources, map->path, json_text(entry, "source"), &cause);
    g_autoptr(json_file) file = path ? json_load(path, &cause) : NULL;
    return file ? read_tileset(sources, file, file->root, set, error)
                : json_refuse(map, entry, "source", error, "%s", cause->message);
}

GPtrArray *tilesets_load(asset_sources *sources, const json_file *map, int tile_size,
                         GError **error) {
    g_autoptr(GPtrArray) tilesets = g_ptr_array_new_with_free_func(free_tileset);
    const cJSON *entries = cJSON_GetObjectItem(map->root, "tilesets");
    if (cJSON_GetArraySize(entries) > TILESET_LIMIT) {
        json_set_error(map, entries, NULL, error, "more than %d tilesets", TILESET_LIMIT);
        return NULL;
    }
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, entries) {
        tileset *set = g_new0(tileset, 1);
        set->tile_size = tile_size;
        g_ptr_array_add(tilesets, set);
        if (!read_entry(sources, map, entry, set, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&tilesets);
}

/* As Tiled does, this counts columns from the picture as it is now, not as the map recalls it. */
bool tilesets_find(const GPtrArray *tilesets, uint32_t id, tile_source *source) {
    const tileset *owner = NULL;
    for (guint i = 0; i < tilesets->len; i++) {
        const tileset *set = tilesets->pdata[i];
        if ((uint32_t)set->first_id <= id && (!owner || set->first_id > owner->first_id)) {
            owner = set;
        }
    }
    if (!owner) {
        return false;
    }
    int pitch = owner->tile_size + owner->spacing;
    int columns = MAX(owner->sheet->width - owner->margin + owner->spacing, 0) / pitch;
    int rows = MAX(owner->sheet->height - owner->margin + owner->spacing, 0) / pitch;
    int index = (int)id - owner->first_id;
    if (columns == 0 || index / columns >= rows) {
        return false;
    }
    *source = (tile_source){owner->sheet, owner->margin + index % columns * pitch,
                            owner->margin + index / columns * pitch};
    return true;
}

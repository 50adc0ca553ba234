#include "engine/tools/assets/scenery/tileset.h"

#include "engine/text/file.h"
#include "engine/tools/assets/png.h"

#include <string.h>

enum {
    ID_LIMIT = 1 << 24,
    COLLECTION_LIMIT = 4096
};

typedef struct {
    int first_id;
    tile_source common; /* all but the place, for a tileset of one picture */
    int margin;
    int spacing;
    GHashTable *collection; /* a tile_source by id. Empty for one picture. */
    GPtrArray *pictures;
} tileset;

static void free_tileset(void *pointer) {
    tileset *set = pointer;
    g_hash_table_unref(set->collection);
    g_ptr_array_unref(set->pictures);
    g_free(set);
}

GPtrArray *tilesets_new(void) {
    return g_ptr_array_new_with_free_func(free_tileset);
}

static image *decode_named(const json_file *file, const char *name, uint32_t key, GError **error) {
    if (g_str_has_prefix(name, JSON_PNG_PREFIX)) {
        size_t size = 0;
        void *decoded = g_base64_decode(name + strlen(JSON_PNG_PREFIX), &size);
        g_autoptr(GBytes) png = g_bytes_new_take(decoded, size);
        return image_decode("the embedded image", png, key, error);
    }
    g_autofree char *path = sources_beside(file->sources, file->path, name, error);
    g_autoptr(GBytes) png = path ? file_read(path, IMAGE_FILE_LIMIT, error) : NULL;
    return png && sources_spend(file->sources, g_bytes_get_size(png), error)
               ? image_decode(path, png, key, error)
               : NULL;
}

image *tileset_load_image(const json_file *file, const cJSON *owner, GError **error) {
    uint32_t key = IMAGE_NO_KEY;
    json_colour(owner, "transparentcolor", &key);
    g_autoptr(GError) cause = NULL;
    g_autoptr(image) picture = sources_spend(file->sources, JSON_OPENING_COST, &cause)
                                   ? decode_named(file, json_text(owner, "image"), key, &cause)
                                   : NULL;
    if (!picture ||
        !sources_spend(file->sources,
                       JSON_PARSING_COST * (size_t)(picture->width * picture->height), &cause)) {
        json_set_error(file, owner, "image", error, "%s", cause->message);
        return NULL;
    }
    return g_steal_pointer(&picture);
}

static void read_anchor(const cJSON *source, tile_source *common) {
    const char *corner = json_text(source, "objectalignment");
    bool unspecified = !*corner || strcmp(corner, "unspecified") == 0;
    common->anchor_x = 1 - (unspecified || strstr(corner, "left")) + !!strstr(corner, "right");
    common->anchor_y = 1 + (unspecified || strstr(corner, "bottom")) - !!strstr(corner, "top");
}

static bool read_collected(const json_file *file, const cJSON *entry, tileset *set,
                           GError **error) {
    image *picture = tileset_load_image(file, entry, error);
    if (!picture) {
        return false;
    }
    g_ptr_array_add(set->pictures, picture);
    tile_source part = set->common;
    part.sheet = picture;
    int id = 0;
    if (!json_integer(file, entry, "id", 0, ID_LIMIT, &id, error) ||
        !json_integer(file, entry, "x", 0, picture->width - 1, &part.left, error) ||
        !json_integer(file, entry, "y", 0, picture->height - 1, &part.top, error) ||
        !json_integer(file, entry, "width", 0, picture->width - part.left, &part.width, error) ||
        !json_integer(file, entry, "height", 0, picture->height - part.top, &part.height, error)) {
        return false;
    }
    part.width = part.width ? part.width : picture->width - part.left;
    part.height = part.height ? part.height : picture->height - part.top;
    int *key = g_new(int, 1);
    tile_source *kept = g_new(tile_source, 1);
    *key = id;
    *kept = part;
    g_hash_table_insert(set->collection, key, kept);
    return true;
}

static bool read_tiles(const json_file *file, const cJSON *source, tileset *set, GError **error) {
    const cJSON *tiles = cJSON_GetObjectItem(source, "tiles");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, tiles) {
        if (cJSON_HasObjectItem(entry, "animation")) {
            return json_refuse(file, entry, "animation", error,
                               "scenery cannot be animated; remove the frames of tile %g in the "
                               "Tile Animation Editor",
                               json_number(entry, "id", 0));
        }
        if (set->pictures->len == COLLECTION_LIMIT) {
            return json_refuse(file, entry, NULL, error, "more than %d pictures in a tileset",
                               COLLECTION_LIMIT);
        }
        if (*json_text(entry, "image") && !read_collected(file, entry, set, error)) {
            return false;
        }
    }
    return true;
}

static bool read_sheet(const json_file *file, const cJSON *source, tileset *set, GError **error) {
    tile_source *common = &set->common;
    if (!json_integer(file, source, "tilewidth", 1, PNG_SIDE_LIMIT, &common->width, error) ||
        !json_integer(file, source, "tileheight", 1, PNG_SIDE_LIMIT, &common->height, error) ||
        !json_integer(file, source, "margin", 0, PNG_SIDE_LIMIT, &set->margin, error) ||
        !json_integer(file, source, "spacing", 0, PNG_SIDE_LIMIT, &set->spacing, error)) {
        return false;
    }
    image *sheet = tileset_load_image(file, source, error);
    g_ptr_array_add(set->pictures, sheet);
    common->sheet = sheet;
    return sheet != NULL;
}

static bool read_tileset(const json_file *file, const cJSON *source, tileset *set, GError **error) {
    const cJSON *offset = cJSON_GetObjectItem(source, "tileoffset");
    tile_source *common = &set->common;
    read_anchor(source, common);
    common->fits_grid = json_text_is(source, "tilerendersize", "grid");
    return json_integer(file, offset, "x", -PNG_SIDE_LIMIT, PNG_SIDE_LIMIT, &common->offset_x,
                        error) &&
           json_integer(file, offset, "y", -PNG_SIDE_LIMIT, PNG_SIDE_LIMIT, &common->offset_y,
                        error) &&
           read_tiles(file, source, set, error) &&
           (!*json_text(source, "image") || read_sheet(file, source, set, error));
}

bool tilesets_add(GPtrArray *tilesets, const json_file *file, const cJSON *entry, GError **error) {
    tileset *set = g_new0(tileset, 1);
    set->collection = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free);
    set->pictures = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(tilesets, set);
    if (!json_integer(file, entry, "firstgid", 1, ID_LIMIT, &set->first_id, error)) {
        return false;
    }
    if (!cJSON_HasObjectItem(entry, "source")) {
        return read_tileset(file, entry, set, error);
    }
    /* The rules for Tiled's Automapping come with a tileset that is inside the editor. */
    if (g_str_has_prefix(json_text(entry, "source"), ":/")) {
        return true;
    }
    g_autoptr(json_file) own = json_load_named(file, entry, "source", error);
    return own && read_tileset(own, own->root, set, error);
}

/* As Tiled does, this counts columns from the picture as it is now, not as the map recalls it. */
static bool find_in_sheet(const tileset *set, int index, tile_source *source) {
    *source = set->common;
    int across = source->width + set->spacing;
    int down = source->height + set->spacing;
    int columns = MAX(source->sheet->width - set->margin + set->spacing, 0) / across;
    int rows = MAX(source->sheet->height - set->margin + set->spacing, 0) / down;
    if (columns == 0 || index / columns >= rows) {
        return false;
    }
    source->left = set->margin + index % columns * across;
    source->top = set->margin + index / columns * down;
    return true;
}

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
    int index = (int)id - owner->first_id;
    if (owner->common.sheet) {
        return find_in_sheet(owner, index, source);
    }
    const tile_source *collected = g_hash_table_lookup(owner->collection, &index);
    if (collected) {
        *source = *collected;
    }
    return collected != NULL;
}

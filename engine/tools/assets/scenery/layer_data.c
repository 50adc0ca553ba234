#include "engine/tools/assets/scenery/layer_data.h"

#include <math.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum {
    ZLIB_OR_GZIP = MAX_WBITS + 32,
    CELL_LIMIT = 1 << 17, /* in a layer: four times what the highest map of 8x8 tiles has */
    CELL_COST = 4 * JSON_PARSING_COST
};

static bool read_numbers(const json_file *map, const cJSON *data, uint32_t *cells, size_t count,
                         GError **error) {
    if ((size_t)cJSON_GetArraySize(data) != count) {
        return json_refuse(map, data, NULL, error, "the layer has %d cells and the map %zu",
                           cJSON_GetArraySize(data), count);
    }
    const cJSON *cell = NULL;
    cJSON_ArrayForEach(cell, data) {
        double id = cJSON_GetNumberValue(cell);
        if (!(id >= 0 && id <= UINT32_MAX && id == floor(id))) {
            return json_refuse(map, cell, NULL, error, "a cell is not a tile's number");
        }
        *cells++ = (uint32_t)id;
    }
    return true;
}

static bool inflate_exactly(uint8_t *packed, size_t packed_size, void *bytes, size_t size) {
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    bool whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool unpack(const cJSON *layer, uint8_t *stored, size_t stored_size, void *bytes,
                   size_t size) {
    if (json_text_is(layer, "compression", "zstd")) {
        return ZSTD_decompress(bytes, size, stored, stored_size) == size;
    }
    if (*json_text(layer, "compression")) {
        return inflate_exactly(stored, stored_size, bytes, size);
    }
    return stored_size == size && memcpy(bytes, stored, size);
}

/* `part` is the layer or one of its chunks. */
static bool read_base64(const json_file *map, const cJSON *layer, const cJSON *part,
                        uint32_t *cells, size_t count, GError **error) {
    size_t stored_size = 0;
    g_autofree uint8_t *stored = g_base64_decode(json_text(part, "data"), &stored_size);
    if (!unpack(layer, stored, stored_size, cells, count * sizeof *cells)) {
        return json_refuse(map, part, "data", error,
                           "the layer's data is damaged, or is not the map's %zu cells", count);
    }
    for (size_t i = 0; i < count; i++) {
        cells[i] = GUINT32_FROM_LE(cells[i]);
    }
    return true;
}

typedef struct {
    const json_file *map;
    const cJSON *layer;
    GArray *cells;
    size_t counted; /* empty ones too */
} layer_reading;

static bool read_part(layer_reading *read, const cJSON *part, layer_cell corner, int columns,
                      int rows, GError **error) {
    const json_file *map = read->map;
    size_t count = (size_t)columns * (size_t)rows;
    read->counted += count;
    if (read->counted > CELL_LIMIT) {
        return json_refuse(map, read->layer, NULL, error, "a layer of more than %d cells",
                           CELL_LIMIT);
    }
    g_autoptr(GArray) room = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    uint32_t *ids = (void *)g_array_set_size(room, (guint)count)->data;
    const cJSON *data = cJSON_GetObjectItem(part, "data");
    if (cJSON_IsArray(data) ? !read_numbers(map, data, ids, count, error)
                            : !read_base64(map, read->layer, part, ids, count, error)) {
        return false;
    }
    const cJSON *number = cJSON_IsArray(data) ? data->child : NULL;
    for (int i = 0; i < (int)count; i++, number = number ? number->next : NULL) {
        layer_cell cell = {corner.column + i % columns, corner.row + i / columns, ids[i],
                           number ? number : data};
        if (cell.id) {
            g_array_append_val(read->cells, cell);
        }
    }
    return true;
}

static bool read_chunk(layer_reading *read, const cJSON *chunk, GError **error) {
    const json_file *map = read->map;
    layer_cell corner = {0};
    int columns = 0;
    int rows = 0;
    return json_integer(map, chunk, "x", G_MININT16, G_MAXINT16, &corner.column, error) &&
           json_integer(map, chunk, "y", G_MININT16, G_MAXINT16, &corner.row, error) &&
           json_integer(map, chunk, "width", 1, G_MAXINT16, &columns, error) &&
           json_integer(map, chunk, "height", 1, G_MAXINT16, &rows, error) &&
           read_part(read, chunk, corner, columns, rows, error);
}

static bool read_layer(layer_reading *read, int columns, int rows, GError **error) {
    const cJSON *chunks = cJSON_GetObjectItem(read->layer, "chunks");
    bool is_infinite = cJSON_IsTrue(cJSON_GetObjectItem(read->map->root, "infinite"));
    if (!chunks && (!is_infinite || cJSON_HasObjectItem(read->layer, "data"))) {
        return read_part(read, read->layer, (layer_cell){0}, columns, rows, error);
    }
    const cJSON *chunk = NULL;
    cJSON_ArrayForEach(chunk, chunks) {
        if (!read_chunk(read, chunk, error)) {
            return false;
        }
    }
    return true;
}

GArray *layer_data_read(const json_file *map, const cJSON *layer, int columns, int rows,
                        GError **error) {
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(layer_cell));
    layer_reading read = {map, layer, cells, 0};
    if (!read_layer(&read, columns, rows, error)) {
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    if (!sources_spend(map->sources,
                       read.counted * JSON_PARSING_COST + (size_t)cells->len * CELL_COST, &cause)) {
        json_set_error(map, layer, NULL, error, "%s", cause->message);
        return NULL;
    }
    return g_steal_pointer(&cells);
}

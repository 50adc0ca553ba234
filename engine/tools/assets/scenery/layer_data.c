#include "engine/tools/assets/scenery/layer_data.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

enum {
    ZLIB_OR_GZIP = MAX_WBITS + 32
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

static bool read_base64(const json_file *map, const cJSON *layer, uint32_t *cells, size_t count,
                        GError **error) {
    bool is_packed =
        json_text_is(layer, "compression", "zlib") || json_text_is(layer, "compression", "gzip");
    if (!is_packed && *json_text(layer, "compression")) {
        return json_refuse(map, layer, "compression", error,
                           "this compression is not read; in Map Properties set Tile Layer Format "
                           "to CSV or to Base64 (zlib compressed)");
    }
    size_t stored_size = 0;
    g_autofree uint8_t *stored = g_base64_decode(json_text(layer, "data"), &stored_size);
    size_t size = count * sizeof *cells;
    if (is_packed ? !inflate_exactly(stored, stored_size, cells, size) : stored_size != size) {
        return json_refuse(map, layer, "data", error,
                           "the layer's data is damaged, or is not the map's %zu cells", count);
    }
    if (!is_packed) {
        memcpy(cells, stored, size);
    }
    for (size_t i = 0; i < count; i++) {
        cells[i] = GUINT32_FROM_LE(cells[i]);
    }
    return true;
}

bool layer_data_read(const json_file *map, const cJSON *layer, uint32_t *cells, size_t count,
                     GError **error) {
    const cJSON *data = cJSON_GetObjectItem(layer, "data");
    return cJSON_IsArray(data) ? read_numbers(map, data, cells, count, error)
                               : read_base64(map, layer, cells, count, error);
}

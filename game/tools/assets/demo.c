#include "game/tools/assets/demo.h"

#include "engine/core/hardware.h"
#include "engine/replay/replay.h"
#include "engine/text/file.h"
#include "game/demo.h"
#include "game/host/descriptor.h"

#define DEMO_FILE_LIMIT (16 * MEBIBYTE)

bool demo_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(GBytes) file = file_read(path, DEMO_FILE_LIMIT, error);
    g_autoptr(replay) flight =
        file ? replay_parse(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), error)
             : NULL;
    if (!flight) {
        return false;
    }
    if (SETUP_OF(flight)->start != START_RUN && SETUP_OF(flight)->start != START_PRACTICE) {
        return file_refuse(error, path, "a demo must start a run or a practice");
    }
    SETUP_OF(flight)->start = START_DEMO;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_byte_array_append(bytes, flight->setup, sizeof(game_setup_state));
    uint32_t tick = 0;
    for (guint i = 0; i < flight->spans->len && bytes->len < HW_BANK_SIZE; i++) {
        const replay_span *span = &g_array_index(flight->spans, replay_span, i);
        while (tick < span->end) {
            demo_span held = {(uint8_t)MIN(span->end - tick, UINT8_MAX), (uint8_t)span->buttons};
            g_byte_array_append(bytes, (const uint8_t *)&held, sizeof held);
            tick += held.ticks;
        }
    }
    bytes_add_word(bytes, 0);
    if (bytes->len > HW_BANK_SIZE) {
        return file_refuse(error, path, "too long for a demo: its buttons outgrow a bank of 8 KB");
    }
    *handle = pack_add(pack, bytes->data, bytes->len);
    return true;
}

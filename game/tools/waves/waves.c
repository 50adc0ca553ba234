#include "game/tools/waves/waves.h"

#include "engine/core/hardware.h"
#include "engine/core/scroll.h"
#include "game/game.h"
#include "game/tools/waves/boss.h"
#include "game/tools/waves/enemy.h"
#include "game/tools/waves/script.h"
#include "game/tools/waves/spawns.h"

#include <string.h>

#define WAVES_SIZE_LIMIT MEBIBYTE

enum {
    LINE_STAGE,
    LINE_SCRIPT,
    LINE_ENEMY,
    LINE_AT,
    LINE_BOSS,
    LINE_PHASE
};

static bool read_stage(stage_builder *builder) {
    stage_header *header = &builder->header;
    if (!builder_asset(builder, "scenery", &header->scenery) || !builder_expect(builder, "tune") ||
        !builder_asset(builder, "tune", &header->tune) || !builder_expect(builder, "method") ||
        !builder_method(builder, &header->method)) {
        return false;
    }
    const uint8_t *last_line = builder_asset_bytes(builder, header->scenery);
    builder->last_tick = (last_line[0] | last_line[1] << 8) * SCROLL_TICKS_PER_LINE;
    return true;
}

static const char *misplacement(const stage_header *header, uint8_t kind) {
    if ((kind == LINE_STAGE) != !header->scenery) {
        return "a file has one stage line, which comes first";
    }
    if (header->boss_picture && (kind == LINE_AT || kind == LINE_BOSS)) {
        return "after the boss line come only its scripts, enemies and phases";
    }
    return kind == LINE_PHASE && !header->boss_picture ? "a phase must follow the boss line" : NULL;
}

static bool check_size(stage_builder *builder) {
    return builder->block->len <= HW_BANK_SIZE ||
           builder_fail(builder, "by here the stage has outgrown a bank of 8 KB");
}

static bool read_line(stage_builder *builder) {
    static const char *const words[] = {"stage", "script", "enemy", "at", "boss", "phase", NULL};
    static bool (*const readers[])(stage_builder *) = {
        read_stage,       script_read, enemy_read_definition,
        spawns_read_wave, boss_read,   boss_read_phase};
    uint8_t kind = 0;
    if (!builder_keyword(builder, "line", words, &kind)) {
        return false;
    }
    const char *fault = misplacement(&builder->header, kind);
    if (fault) {
        return builder_fail(builder, "%s", fault);
    }
    return readers[kind](builder) && text_end_of_line(builder->text, builder->error) &&
           check_size(builder);
}

static bool read_all(stage_builder *builder) {
    builder_add(builder, &builder->header, sizeof builder->header);
    if (!enemy_place_kit(builder)) {
        return false;
    }
    while (builder_next_line(builder)) {
        if (!read_line(builder)) {
            return false;
        }
    }
    if (!builder->phases->len) {
        return builder_fail(builder, "the file ends before a boss with a phase");
    }
    builder->header.phase_count = (uint8_t)builder->phases->len;
    builder->header.phases =
        builder_add(builder, builder->phases->data, builder->phases->len * sizeof(boss_phase));
    bytes_add(builder->sheets, 0);
    builder->header.sheets = builder_add(builder, builder->sheets->data, builder->sheets->len);
    memcpy(builder->block->data, &builder->header, sizeof builder->header);
    return check_size(builder);
}

static bool compile_difficulty(asset_pack *pack, text_reader *text, int difficulty,
                               asset_handle *handle, GError **error) {
    g_autoptr(GByteArray) block = g_byte_array_new();
    g_autoptr(GByteArray) sheets = g_byte_array_new();
    g_autoptr(GHashTable) scripts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) enemies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) spawns = g_array_new(FALSE, FALSE, sizeof(stage_spawn));
    g_autoptr(GArray) phases = g_array_new(FALSE, FALSE, sizeof(boss_phase));
    stage_builder builder = {.pack = pack,
                             .text = text,
                             .error = error,
                             .difficulty = difficulty,
                             .block = block,
                             .scripts = scripts,
                             .enemies = enemies,
                             .spawns = spawns,
                             .phases = phases,
                             .sheets = sheets};
    if (!read_all(&builder)) {
        return false;
    }
    *handle = pack_add(pack, block->data, block->len);
    return true;
}

bool waves_compile_text(asset_pack *pack, const char *name, const void *bytes, size_t size,
                        asset_handle *handle, GError **error) {
    static const int as_written[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = 0, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 2};
    asset_handle blocks[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        g_autoptr(text_reader) text =
            text_from_memory(name, bytes, size, TEXT_HASH_COMMENTS, error);
        if (!text || !compile_difficulty(pack, text, as_written[i], &blocks[i], error)) {
            return false;
        }
    }
    *handle = pack_add(pack, blocks, sizeof blocks);
    return true;
}

bool waves_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(GBytes) file = file_read(path, WAVES_SIZE_LIMIT, error);
    return file && waves_compile_text(pack, path, g_bytes_get_data(file, NULL),
                                      g_bytes_get_size(file), handle, error);
}

#include "game/tools/waves/waves.h"

#include "engine/core/hardware.h"
#include "engine/tools/assets/mistakes.h"
#include "engine/tools/assets/sources.h"
#include "game/game.h"
#include "game/tools/waves/boss.h"
#include "game/tools/waves/course.h"
#include "game/tools/waves/definition.h"
#include "game/tools/waves/enemy.h"
#include "game/tools/waves/script.h"
#include "game/tools/waves/sheet_sets.h"
#include "game/tools/waves/spawns.h"
#include "game/tools/waves/timeline.h"

#include <string.h>

#define WAVES_SIZE_LIMIT MEBIBYTE

enum {
    SHARED_FILE_LIMIT = 16
};

/* Where in a file a kind of line may stand. */
enum {
    AT_START = 1,
    BEFORE_BOSS = 2,
    AFTER_BOSS = 4,
    IN_SHARED_FILE = 8,
    IN_FIGHT = 16, /* only after a boss or midboss line */
    IN_STAGE = BEFORE_BOSS | AFTER_BOSS
};

static bool read_stage_tune(stage_builder *builder) {
    builder->header.tune = pack_find(builder->pack, "tune", "coast");
    return !text_accept(builder->text, "tune") ||
           builder_asset(builder, "tune", &builder->header.tune);
}

static bool read_stage(stage_builder *builder) {
    stage_header *header = &builder->header;
    builder->has_stage = true;
    return course_read_map(builder) && read_stage_tune(builder) &&
           builder_expect(builder, "method") && builder_method(builder, &header->method);
}

static bool read_boss(stage_builder *builder) {
    builder->has_boss = true;
    return boss_read(builder);
}

static void read_lines(stage_builder *builder, bool is_shared);

static bool read_use(stage_builder *builder) {
    const char *name = text_word(builder->text);
    if (!name) {
        return builder_fail(builder, "the name of the file to use is missing");
    }
    if (++builder->shared_files > SHARED_FILE_LIMIT) {
        return builder_fail(builder, "a stage may use at most %d files", SHARED_FILE_LIMIT);
    }
    g_autofree char *file = g_strconcat(name, ".waves", NULL);
    g_autoptr(GError) cause = NULL;
    g_autofree char *path =
        sources_beside(pack_sources(builder->pack), text_name(builder->text), file, &cause);
    g_autoptr(text_reader) shared =
        path ? text_open(path, WAVES_SIZE_LIMIT, TEXT_HASH_COMMENTS, &cause) : NULL;
    if (!shared) {
        builder_fail(builder, "cannot use this file: %s", cause->message);
        return builder_give_up(builder);
    }
    text_reader *own = builder->text;
    builder->text = shared;
    read_lines(builder, true);
    builder->text = own;
    return true;
}

static const struct {
    const char *word;
    bool (*read)(stage_builder *builder);
    unsigned places;
} lines[] = {
    {"stage", read_stage, AT_START},
    {"use", read_use, IN_STAGE},
    {"script", script_read, IN_STAGE | IN_SHARED_FILE},
    {"enemy", enemy_read_definition, IN_STAGE | IN_SHARED_FILE},
    {"at", spawns_read_wave, BEFORE_BOSS},
    {"scroll", course_read_speed, BEFORE_BOSS},
    {"halt", course_read_halt, BEFORE_BOSS},
    {"midboss", boss_read_midboss, BEFORE_BOSS},
    {"boss", read_boss, BEFORE_BOSS},
    {"phase", boss_read_phase, IN_STAGE | IN_FIGHT},
    {"arrival", timeline_read_arrival, IN_STAGE | IN_FIGHT},
    {"death", timeline_read_death, IN_STAGE | IN_FIGHT},
};

static bool check_place(stage_builder *builder, unsigned places, bool is_shared) {
    if (is_shared) {
        return places & IN_SHARED_FILE ||
               builder_fail(builder, "a file that stages use holds only scripts and enemies");
    }
    if ((places == AT_START) == builder->has_stage) {
        builder_fail(builder, "a file has one stage line, which comes first");
        return builder->has_stage ? false : builder_give_up(builder);
    }
    if (builder->has_boss) {
        return places & AFTER_BOSS ||
               builder_fail(
                   builder,
                   "after the boss line come only its scripts, enemies, phases, arrival and death");
    }
    return !(places & IN_FIGHT) || builder->fight.text_line ||
           builder_fail(
               builder,
               "a phase, an arrival or a death must follow the boss line, or a midboss line");
}

static bool check_size(stage_builder *builder) {
    if (builder->block->len > HW_BANK_SIZE) {
        builder_fail(builder, "by here the stage's waves and phases have outgrown a bank of 8 KB");
        return builder_give_up(builder);
    }
    return true;
}

static bool read_line(stage_builder *builder, bool is_shared) {
    const char *words[G_N_ELEMENTS(lines) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        words[i] = lines[i].word;
    }
    uint8_t kind = 0;
    if (!builder_keyword(builder, "line", words, &kind) ||
        !check_place(builder, lines[kind].places, is_shared)) {
        return false;
    }
    builder->sheets =
        lines[kind].places & IN_FIGHT ? &builder->fight_sheets : &builder->wave_sheets;
    return lines[kind].read(builder) && text_end_of_line(builder->text, builder->error) &&
           check_size(builder);
}

/* What is left of a block whose reader stopped at a mistake is no further mistake. */
static void read_lines(stage_builder *builder, bool is_shared) {
    bool failed = false;
    while (builder_next_line(builder)) {
        if (!failed || !(text_accept(builder->text, "part") || text_accept(builder->text, "wave") ||
                         text_accept(builder->text, "end"))) {
            failed = !read_line(builder, is_shared);
            builder_note_mistake(builder);
        }
    }
}

static void finish_course(stage_builder *builder) {
    g_autoptr(route) way = course_route(builder);
    if (way) {
        spawns_add_waves(builder, way);
        course_add_scenery(builder, way);
    }
    builder_note_mistake(builder);
}

static bool finish_block(stage_builder *builder) {
    g_array_set_size(builder->cues, 0);
    sheet_sets_finish(builder);
    finish_course(builder);
    if (!builder->header.boss_phases) {
        return !*builder->mistakes &&
               builder_fail(builder, "the file ends before a boss with a phase");
    }
    boss_add_phases(builder);
    memcpy(builder->block->data, &builder->header, sizeof builder->header);
    return check_size(builder);
}

/* Adds what it finds wrong to `mistakes`. False if it gave up. */
static bool compile_difficulty(asset_pack *pack, text_reader *text, int difficulty,
                               asset_handle *handle, GError **mistakes) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GByteArray) block = g_byte_array_new();
    g_autoptr(GPtrArray) definitions = g_ptr_array_new_with_free_func(definition_free);
    g_autoptr(GHashTable) scripts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) enemies = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) script_blocks = g_hash_table_new(NULL, NULL);
    g_autoptr(GStringChunk) words = g_string_chunk_new(KIBIBYTE);
    g_autoptr(stage_course) course = course_new();
    g_autoptr(GArray) waves = g_array_new(FALSE, FALSE, sizeof(wave_member));
    g_autoptr(GArray) cues = g_array_new(FALSE, FALSE, sizeof(stage_cue));
    g_autoptr(GByteArray) cells = g_byte_array_new();
    g_autoptr(GArray) phases = g_array_new(FALSE, FALSE, sizeof(boss_phase));
    stage_builder builder = {.pack = pack,
                             .text = text,
                             .error = &error,
                             .mistakes = mistakes,
                             .difficulty = difficulty,
                             .block = block,
                             .definitions = definitions,
                             .scripts = scripts,
                             .enemies = enemies,
                             .script_blocks = script_blocks,
                             .read_script = script_read_call,
                             .words = words,
                             .course = course,
                             .waves = waves,
                             .cues = cues,
                             .phases = phases,
                             .fight.cells = cells};
    builder_add(&builder, &builder.header, sizeof builder.header);
    if (!sheet_sets_begin(&builder)) {
        return builder_give_up(&builder);
    }
    read_lines(&builder, false);
    if (!builder.gave_up && finish_block(&builder)) {
        *handle = pack_add(pack, block->data, block->len);
    }
    builder_note_mistake(&builder);
    return !builder.gave_up;
}

bool waves_compile_text(asset_pack *pack, const char *name, const void *bytes, size_t size,
                        asset_handle *handle, GError **error) {
    static const int as_written[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = 0, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 2};
    asset_handle blocks[DIFFICULTY_COUNT] = {0};
    GError *mistakes = NULL;
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        g_autoptr(text_reader) text =
            text_from_memory(name, bytes, size, TEXT_HASH_COMMENTS, &mistakes);
        if (!text || !compile_difficulty(pack, text, as_written[i], &blocks[i], &mistakes)) {
            break;
        }
    }
    if (!mistakes) {
        *handle = pack_add(pack, blocks, sizeof blocks);
    }
    return mistakes_hand_on(&mistakes, error);
}

bool waves_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(GBytes) file = file_read(path, WAVES_SIZE_LIMIT, error);
    return file && waves_compile_text(pack, path, g_bytes_get_data(file, NULL),
                                      g_bytes_get_size(file), handle, error);
}

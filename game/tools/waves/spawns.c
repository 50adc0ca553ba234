#include "game/tools/waves/spawns.h"

#include "engine/core/hardware.h"
#include "game/play/kernels/actors_step.h"
#include "game/tools/waves/enemy.h"

enum {
    ENTRY_Y = -8,
    COUNT_LIMIT = 32,
    DELAY_LIMIT = 3600,
    SPAWN_LIMIT = HW_BANK_SIZE / sizeof(stage_spawn)
};

typedef struct {
    enemy_type type;
    bool is_part;
    int tick;
    int x;
    int y;
    int count;
    int gap;
    int step;
    bool mirrored;
    bool both;
    bool optional;
} formation;

static bool read_word(stage_builder *builder, formation *wave) {
    static const char *const wave_words[] = {"x",     "y",        "count", "gap", "step",
                                             "after", "mirrored", "both",  NULL};
    static const char *const part_words[] = {"x",    "y",        "after", "mirrored",
                                             "both", "optional", NULL};
    text_reader *text = builder->text;
    if (text_accept(text, "x")) {
        return wave->is_part ? builder_number(builder, "x", -120, 120, &wave->x)
                             : builder_number(builder, "x", ACTOR_SIDE_BAND,
                                              UINT8_MAX - ACTOR_SIDE_BAND, &wave->x);
    }
    if (text_accept(text, "y")) {
        return wave->is_part ? builder_number(builder, "y", -40, 120, &wave->y)
                             : builder_number(builder, "y", ENTRY_Y, ACTOR_BELOW - 1, &wave->y);
    }
    if (text_accept(text, "after")) {
        int delay = 0;
        bool read = builder_number(builder, "ticks", 0, DELAY_LIMIT, &delay);
        wave->tick += read ? delay : 0;
        return read;
    }
    if (text_accept(text, "mirrored")) {
        return wave->mirrored = true;
    }
    if (text_accept(text, "both")) {
        return wave->both = true;
    }
    if (wave->is_part && text_accept(text, "optional")) {
        return wave->optional = true;
    }
    if (!wave->is_part && text_accept(text, "count")) {
        return builder_number(builder, "count", 0, COUNT_LIMIT, &wave->count);
    }
    if (!wave->is_part && text_accept(text, "gap")) {
        return builder_number(builder, "ticks", 0, DELAY_LIMIT, &wave->gap);
    }
    if (!wave->is_part && text_accept(text, "step")) {
        return builder_number(builder, "step", -UINT8_MAX, UINT8_MAX, &wave->step);
    }
    return enemy_read_trait(builder, &wave->type, wave->is_part ? part_words : wave_words);
}

static bool read_formation(stage_builder *builder, formation *wave) {
    if (!enemy_read_name(builder, &wave->type)) {
        return false;
    }
    while (text_peek(builder->text)) {
        if (!read_word(builder, wave)) {
            return false;
        }
    }
    return builder->spawns->len < SPAWN_LIMIT ||
           builder_fail(builder, "more enemies than a bank of 8 KB can list");
}

static int mirror_x(const formation *wave) {
    return wave->is_part ? -wave->x : MIN(SCREEN_WIDTH - wave->x, UINT8_MAX - ACTOR_SIDE_BAND);
}

/* Of a pair, only the second drops its pick-up. */
static void add_member(stage_builder *builder, const formation *wave, bool drops) {
    for (int side = 0; side <= wave->both; side++) {
        bool mirrored = wave->mirrored != side;
        enemy_type type = wave->type;
        if (!drops || side != wave->both) {
            type.drop = PICKUP_NONE;
        }
        bool scrolls = !wave->is_part && type.traits.flags & ACTOR_GROUND;
        stage_spawn spawn = {
            .tick = (uint16_t)wave->tick,
            .type = enemy_add(builder, &type),
            .x = (uint8_t)(mirrored ? mirror_x(wave) : wave->x),
            .y = (uint8_t)(wave->y - (scrolls ? wave->tick / SCROLL_TICKS_PER_LINE : 0)),
            .mirrored = mirrored ? SPAWN_MIRRORED : 0};
        g_array_append_val(builder->spawns, spawn);
    }
}

bool spawns_read_wave(stage_builder *builder) {
    formation wave = {.x = SCREEN_WIDTH / 2, .y = ENTRY_Y, .count = 1};
    int row = 0;
    if (!builder_number(builder, "row", WAVE_FIRST_ROW,
                        WAVE_FIRST_ROW + builder->last_tick / WAVE_TICKS_PER_ROW, &row)) {
        return false;
    }
    wave.tick = (row - WAVE_FIRST_ROW) * WAVE_TICKS_PER_ROW;
    if (!read_formation(builder, &wave)) {
        return false;
    }
    for (int i = 0; i < wave.count; i++, wave.tick += wave.gap, wave.x += wave.step) {
        if (wave.x < ACTOR_SIDE_BAND || wave.x > UINT8_MAX - ACTOR_SIDE_BAND) {
            return builder_fail(builder, "enemy %d of this wave is off the screen, at x %d", i + 1,
                                wave.x);
        }
        if (wave.tick > builder->last_tick - WAVE_TICKS_PER_ROW) {
            return builder_fail(builder, "enemy %d of this wave comes as the map ends", i + 1);
        }
        add_member(builder, &wave, i == wave.count - 1);
    }
    return true;
}

bool spawns_read_part(stage_builder *builder, int *strength) {
    formation part = {.is_part = true};
    if (!read_formation(builder, &part)) {
        return false;
    }
    if (!part.optional && part.type.traits.flags & ACTOR_TARGET) {
        int highest = STRIKE_TOP - 8 - builder->header.boss_rows * 4;
        if (part.type.traits.flags & ACTOR_GROUND && part.y < highest) {
            return builder_fail(builder, "shots cannot reach a part above y %d", highest);
        }
        part.type.traits.flags |= ACTOR_VITAL;
        *strength += part.type.traits.strength * (1 + part.both);
    }
    add_member(builder, &part, true);
    return true;
}

static int compare_ticks(const void *a, const void *b) {
    return ((const stage_spawn *)a)->tick - ((const stage_spawn *)b)->tick;
}

stage_place spawns_add(stage_builder *builder) {
    GArray *spawns = builder->spawns;
    stage_spawn last = {.tick = END_OF_SPAWNS};
    g_array_append_val(spawns, last);
    g_array_sort(spawns, compare_ticks);
    stage_place place = builder_add(builder, spawns->data, spawns->len * sizeof last);
    g_array_set_size(spawns, 0);
    return place;
}

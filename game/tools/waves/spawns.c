#include "game/tools/waves/spawns.h"

#include "engine/core/hardware.h"
#include "engine/core/scroll_format.h"
#include "game/play/kernels/actors_step.h"
#include "game/tools/waves/course.h"
#include "game/tools/waves/enemy.h"

enum {
    ENTRY_Y = -8,
    COUNT_LIMIT = 32,
    DELAY_LIMIT = 3600,
    PART_REACH_X = 120,
    PART_REACH_Y = 176,
    CUE_LIMIT = HW_BANK_SIZE / sizeof(stage_cue),
    LAST_WAVE_TICKS = SCROLL_ROW_LINES * SCROLL_PICTURE_TICKS /* before the map ends */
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
        return wave->is_part ? builder_number(builder, "x", -PART_REACH_X, PART_REACH_X, &wave->x)
                             : builder_number(builder, "x", ACTOR_SIDE_BAND,
                                              UINT8_MAX - ACTOR_SIDE_BAND, &wave->x);
    }
    if (text_accept(text, "y")) {
        return wave->is_part ? builder_number(builder, "y", -PART_REACH_Y, PART_REACH_Y, &wave->y)
                             : builder_number(builder, "y", ENTRY_Y, ACTOR_BELOW - 1, &wave->y);
    }
    if (text_accept(text, "after")) {
        int delay = 0;
        bool read = builder_number(builder, "ticks", 0, DELAY_LIMIT, &delay);
        wave->tick = MIN(wave->tick + (read ? delay : 0), (int)END_OF_CUES);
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
    if (builder->cues->len + builder->waves->len >= CUE_LIMIT) {
        builder_fail(builder, "by here the stage's enemies have outgrown a bank of 8 KB");
        return builder_give_up(builder);
    }
    return true;
}

static int mirror_x(const formation *wave) {
    return wave->is_part ? -wave->x : MIN(SCREEN_WIDTH - wave->x, UINT8_MAX - ACTOR_SIDE_BAND);
}

/* side is 1 for the second of a pair, and of a pair only that one drops its pick-up. */
static stage_cue member_cue(stage_builder *builder, const formation *wave, int side, bool drops) {
    bool mirrored = wave->mirrored != side;
    enemy_type type = wave->type;
    if (!drops || side != wave->both) {
        type.drop = PICKUP_NONE;
    }
    return (stage_cue){.tick = (uint16_t)MIN(wave->tick, (int)END_OF_CUES - 1),
                       .type = enemy_add(builder, &type),
                       .x = (uint8_t)(mirrored ? mirror_x(wave) : wave->x),
                       .y = (uint8_t)wave->y,
                       .mirrored = mirrored ? THREAD_MIRRORED : 0,
                       .kind = wave->is_part ? CUE_PART : CUE_ENEMY};
}

/* Reads the rest of a wave's line. Its members' delays count from `line` of the course. */
static bool read_members(stage_builder *builder, int line, GArray *members) {
    formation wave = {.x = SCREEN_WIDTH / 2, .y = ENTRY_Y, .count = 1};
    if (!read_formation(builder, &wave)) {
        return false;
    }
    for (int number = 1; number <= wave.count; number++) {
        if (wave.x < ACTOR_SIDE_BAND || wave.x > UINT8_MAX - ACTOR_SIDE_BAND) {
            return builder_fail(builder, "enemy %d of this wave is off the screen, at x %d", number,
                                wave.x);
        }
        for (int side = 0; side <= wave.both; side++) {
            wave_member member = {member_cue(builder, &wave, side, number == wave.count), line,
                                  wave.tick, text_line_number(builder->text), number};
            member.cue.kind = wave.type.traits.flags & ACTOR_GROUND ? CUE_GROUND : CUE_ENEMY;
            g_array_append_val(members, member);
        }
        wave.tick += wave.gap;
        wave.x += wave.step;
    }
    return true;
}

bool spawns_read_wave(stage_builder *builder) {
    int line = 0;
    return course_read_row(builder, &line) && read_members(builder, line, builder->waves);
}

void spawns_add_waves(stage_builder *builder, const route *way) {
    int faulty_line = 0;
    for (guint i = 0; i < builder->waves->len; i++) {
        const wave_member *member = &g_array_index(builder->waves, wave_member, i);
        stage_cue cue = member->cue;
        int tick = route_tick_at(way, member->line) + member->delay;
        if (tick <= route_end(way)->tick - LAST_WAVE_TICKS) {
            cue.tick = (uint16_t)tick;
            cue.y -= (uint8_t)(cue.kind == CUE_GROUND ? route_line_at(way, tick) : 0);
            g_array_append_val(builder->cues, cue);
        } else if (member->text_line != faulty_line) {
            faulty_line = member->text_line;
            text_fail_at(builder->text, faulty_line, builder->error,
                         "enemy %d of this wave comes as the map ends", member->number);
            builder_note_mistake(builder);
        }
    }
    builder->header.cues = spawns_add_cues(builder);
}

bool spawns_read_phase_wave(stage_builder *builder) {
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(wave_member));
    if (!read_members(builder, 0, members)) {
        return false;
    }
    for (guint i = 0; i < members->len; i++) {
        stage_cue cue = g_array_index(members, wave_member, i).cue;
        cue.kind = CUE_ENEMY;
        g_array_append_val(builder->cues, cue);
    }
    return true;
}

static bool count_part(stage_builder *builder, formation *part, part_totals *totals) {
    totals->count += 1 + part->both;
    if (part->optional || !(part->type.traits.flags & ACTOR_TARGET)) {
        return true;
    }
    int highest = STRIKE_TOP - builder->fight.y;
    if (part->type.traits.flags & ACTOR_GROUND && part->y < highest) {
        return builder_fail(builder, "shots cannot reach a part above y %d", highest);
    }
    part->type.traits.flags |= ACTOR_VITAL;
    totals->vital_strength += part->type.traits.strength * (1 + part->both);
    totals->last_vital_tick = MAX(totals->last_vital_tick, part->tick);
    return true;
}

bool spawns_read_part(stage_builder *builder, int tick, part_totals *totals) {
    formation part = {.is_part = true, .tick = tick};
    if (!read_formation(builder, &part) || (totals && !count_part(builder, &part, totals))) {
        return false;
    }
    for (int side = 0; side <= part.both; side++) {
        stage_cue cue = member_cue(builder, &part, side, true);
        g_array_append_val(builder->cues, cue);
    }
    return true;
}

static int compare_ticks(const void *a, const void *b) {
    return ((const stage_cue *)a)->tick - ((const stage_cue *)b)->tick;
}

stage_place spawns_add_cues(stage_builder *builder) {
    GArray *cues = builder->cues;
    stage_cue last = {.tick = END_OF_CUES};
    g_array_append_val(cues, last);
    g_array_sort(cues, compare_ticks);
    stage_place place = builder_add(builder, cues->data, cues->len * sizeof last);
    g_array_set_size(cues, 0);
    return place;
}

#include "game/tools/waves/boss.h"

#include "engine/core/picture.h"
#include "engine/tools/assets/tile.h"
#include "game/tools/waves/boss_picture.h"
#include "game/tools/waves/course.h"
#include "game/tools/waves/enemy.h"
#include "game/tools/waves/sheet_sets.h"
#include "game/tools/waves/spawns.h"
#include "game/tools/waves/timeline.h"

#include <string.h>

enum {
    PHASE_LIMIT = 16, /* of the boss, and of all mid-bosses together */
    SECONDS_LIMIT = 99,
    PLAIN_SECONDS = 60,
    STRENGTH_LIMIT = BOSS_GAUGE_CELLS * UINT8_MAX,
    PLAIN_FRAMES = 4,
    FRAME_LIMIT = 16,

    PLAIN_TOP_ROW = 2,
    PLAIN_BARE_Y = 48, /* of a boss with no picture */
    BARE_MARGIN = 8
};

static boss_phase *phase_at(const stage_builder *builder, guint index) {
    return &g_array_index(builder->phases, boss_phase, index);
}

/* ---- The fight as a whole ---- */

static void finish_fight(stage_builder *builder) {
    fight_draft *fight = &builder->fight;
    if (!fight->text_line) {
        return;
    }
    if (fight->first_phase == builder->phases->len) {
        if (!*builder->mistakes) {
            text_fail_at(builder->text, fight->text_line, builder->error,
                         "this mid-boss has no phase");
        }
    } else {
        timeline_add_defaults(builder);
    }
    bool is_sound = !*builder->error;
    for (guint i = fight->first_phase; i < builder->phases->len; i++) {
        boss_phase *phase = phase_at(builder, i);
        phase->arrival = fight->arrival;
        phase->death = fight->death;
        phase->blank_frame = (uint8_t)fight->blank_frame;
        phase->is_last = i + 1 == builder->phases->len;
        if (is_sound && fight->picture && phase->sky) {
            is_sound = boss_add_picture(builder, phase->sky, &phase->cover);
        }
    }
    builder_note_mistake(builder);
}

static void begin_fight(stage_builder *builder, bool is_midboss) {
    finish_fight(builder);
    sheet_sets_begin_fight(builder);
    builder->fight = (fight_draft){.text_line = text_line_number(builder->text),
                                   .is_midboss = is_midboss,
                                   .line = builder->fight.line,
                                   .seconds = PLAIN_SECONDS,
                                   .first_phase = builder->phases->len,
                                   .cells = g_byte_array_set_size(builder->fight.cells, 0),
                                   .frames = PLAIN_FRAMES,
                                   .x = SCREEN_WIDTH / 2,
                                   .y = PLAIN_BARE_Y};
}

static bool take_frames(stage_builder *builder, asset_id id) {
    fight_draft *fight = &builder->fight;
    const picture_header *picture = (const void *)builder_asset_bytes(builder, id);
    int rows = picture->rows / fight->frames;
    if (picture->rows % fight->frames || rows >= SCREEN_ROWS) {
        return file_refuse(
            builder->error, pack_path(builder->pack, id),
            "it is %dx%d pixels; this boss needs %d frames of whole tiles, one above "
            "another, each at most %dx%d",
            picture->columns * TILE_SIDE, picture->rows * TILE_SIDE, fight->frames, SCREEN_WIDTH,
            SCREEN_HEIGHT - TILE_SIDE);
    }
    fight->picture = id;
    fight->columns = picture->columns;
    fight->rows = rows;
    g_byte_array_append(fight->cells, (const uint8_t *)(picture + 1),
                        (guint)(picture->columns * picture->rows));
    fight->x = (SCREEN_COLUMNS - fight->columns) / 2 * TILE_SIDE + fight->columns * TILE_SIDE / 2;
    fight->y = MIN(PLAIN_TOP_ROW, SCREEN_ROWS - rows) * TILE_SIDE + rows * TILE_SIDE / 2;
    return true;
}

static bool read_fight_word(stage_builder *builder) {
    enum {
        SKY,
        TUNE,
        SECONDS,
        FRAMES
    };
    static const char *const words[] = {"sky", "tune", "seconds", "frames", NULL};
    fight_draft *fight = &builder->fight;
    uint8_t word = 0;
    if (!builder_keyword(builder, "word", words, &word)) {
        return false;
    }
    switch (word) {
    case SKY:
        return boss_read_sky(builder, &fight->sky);
    case TUNE:
        return builder_asset(builder, "tune", &fight->tune);
    case SECONDS:
        return builder_number(builder, "seconds", 0, SECONDS_LIMIT, &fight->seconds);
    default:
        return builder_number(builder, "frames", 1, FRAME_LIMIT, &fight->frames);
    }
}

static bool read_place_on_course(stage_builder *builder) {
    fight_draft *fight = &builder->fight;
    int earlier = fight->line;
    if (!fight->is_midboss) {
        fight->line = course_last_line(builder);
        return true;
    }
    return course_read_stop(builder, &fight->line) &&
           (!fight->first_phase || fight->line > earlier ||
            builder_fail(builder, "mid-bosses must be written in the order of their rows"));
}

static bool read_fight(stage_builder *builder) {
    asset_id picture = 0;
    if ((!text_accept(builder->text, "none") && !builder_asset(builder, "boss", &picture)) ||
        !read_place_on_course(builder)) {
        return false;
    }
    while (text_peek(builder->text)) {
        if (!read_fight_word(builder)) {
            return false;
        }
    }
    return (!picture || pack_is_full(builder->pack) || take_frames(builder, picture)) &&
           (builder->fight.sky ||
            builder_fail(builder, "this line needs a sky, such as 'sky black'"));
}

bool boss_read(stage_builder *builder) {
    begin_fight(builder, false);
    builder->fight.tune = pack_find(builder->pack, "tune", "boss");
    return builder->fight.is_sound = read_fight(builder);
}

bool boss_read_midboss(stage_builder *builder) {
    begin_fight(builder, true);
    return builder->fight.is_sound = read_fight(builder);
}

void boss_add_phases(stage_builder *builder) {
    finish_fight(builder);
    builder->header.phases =
        builder_add(builder, builder->phases->data, builder->phases->len * sizeof(boss_phase));
}

/* ---- A phase ---- */

static bool read_name(stage_builder *builder, boss_phase *phase) {
    const char *word = text_peek(builder->text);
    if (!word || *word != '"') {
        return true;
    }
    g_autoptr(GString) name = g_string_new(text_word(builder->text) + 1);
    while (!g_str_has_suffix(name->str, "\"")) {
        word = text_word(builder->text);
        if (!word) {
            return builder_fail(builder, "the phase's name has no closing quote");
        }
        g_string_append_printf(name, " %s", word);
    }
    g_string_ascii_up(g_string_truncate(name, name->len - 1));
    if (strspn(name->str, G_CSET_A_2_Z G_CSET_DIGITS " .,'!?:-") < name->len) {
        return builder_fail(builder,
                            "a phase's name may hold only A to Z, digits, spaces and .,'!?:-");
    }
    if (name->len > PHASE_NAME_SIZE - 1) {
        return builder_fail(builder, "the phase's name has %zu letters; %d fit", name->len,
                            PHASE_NAME_SIZE - 1);
    }
    memcpy(phase->name, name->str, name->len);
    return true;
}

/* A picture's centre on one axis. It must lie on whole cells, so it takes the nearest place. */
static bool read_centre(stage_builder *builder, const char *axis, int cells, int first_cell,
                        int screen_cells, int *centre) {
    int half = cells ? cells * TILE_SIDE / 2 : BARE_MARGIN;
    if (!builder_number(builder, axis, first_cell * TILE_SIDE + half,
                        screen_cells * TILE_SIDE - half, centre)) {
        return false;
    }
    if (cells) {
        *centre = (*centre - half + TILE_SIDE / 2) / TILE_SIDE * TILE_SIDE + half;
    }
    return true;
}

static bool read_phase_word(stage_builder *builder, boss_phase *phase, enemy_type *body) {
    static const char *const words[] = {"seconds", "frames", "place", "sky", "grid", NULL};
    fight_draft *fight = &builder->fight;
    if (text_accept(builder->text, "seconds")) {
        return builder_byte(builder, "seconds", 1, SECONDS_LIMIT, &phase->seconds);
    }
    if (text_accept(builder->text, "frames")) {
        return builder_byte(builder, "frame", 0, fight->frames - 1, &phase->frames[0]) &&
               builder_byte(builder, "frame", 0, fight->frames - 1, &phase->frames[1]);
    }
    if (text_accept(builder->text, "place")) {
        phase->is_placed = true;
        return read_centre(builder, "x", fight->columns, 0, SCREEN_COLUMNS, &fight->x) &&
               read_centre(builder, "y", fight->rows, 1, SCREEN_ROWS, &fight->y);
    }
    if (text_accept(builder->text, "sky")) {
        return boss_read_sky(builder, &fight->sky);
    }
    if (text_accept(builder->text, "grid")) {
        phase->grid = true;
        return true;
    }
    return enemy_read_trait(builder, body, words);
}

static bool read_phase_line(stage_builder *builder, boss_phase *phase) {
    enemy_type body = {.traits = {.strength = 1, .role = ROLE_HARMLESS, .flags = ACTOR_LIVE},
                       .drop = PICKUP_NONE,
                       .method = builder->header.method};
    if (!read_name(builder, phase)) {
        return false;
    }
    while (text_peek(builder->text)) {
        if (!read_phase_word(builder, phase, &body)) {
            return false;
        }
    }
    phase->method = body.method;
    phase->moves = body.path || (body.gun && !builder->fight.picture);
    phase->body = enemy_add(builder, &body);
    return true;
}

/* Notes each line's mistake, and goes on to the "end". False if there is none. */
static bool read_phase_lines(stage_builder *builder, part_totals *parts, bool *is_sound) {
    enum {
        END,
        PART,
        WAVE
    };
    static const char *const words[] = {"end", "part", "wave", NULL};
    while (builder_next_line(builder)) {
        uint8_t word = 0;
        if (!builder_keyword(builder, "line", words, &word)) {
            return false;
        }
        if (word == END) {
            return true;
        }
        if (!(word == PART ? spawns_read_part(builder, 0, parts)
                           : spawns_read_phase_wave(builder))) {
            builder_note_mistake(builder);
            *is_sound = false;
        }
    }
    return false;
}

static bool check_parts(stage_builder *builder, const boss_phase *phase, part_totals parts,
                        int line) {
    if (parts.vital_strength > STRENGTH_LIMIT || (!parts.vital_strength && !phase->seconds)) {
        return text_fail_at(builder->text, line, builder->error,
                            "the parts that this phase hangs on have %d health; it needs 1 to %d, "
                            "or else its own seconds to be survived",
                            parts.vital_strength, STRENGTH_LIMIT);
    }
    return parts.count < ENEMY_SLOTS ||
           text_fail_at(builder->text, line, builder->error,
                        "this phase has %d parts; there is room for %d", parts.count,
                        ENEMY_SLOTS - 1);
}

static void add_phase(stage_builder *builder, boss_phase *phase, part_totals parts) {
    fight_draft *fight = &builder->fight;
    stage_header *header = &builder->header;
    if (!phase->seconds) {
        phase->seconds = (uint8_t)(fight->seconds ? fight->seconds : SECONDS_LIMIT);
    }
    phase->line = (uint16_t)fight->line;
    phase->last_vital_tick = (uint16_t)MIN(parts.last_vital_tick, (int)END_OF_CUES - 1);
    phase->sheets = builder->fight_sheets.list;
    phase->sky = fight->sky;
    phase->tune = fight->tune;
    phase->is_midboss = fight->is_midboss;
    phase->number = fight->is_midboss ? header->midboss_phases++ : header->boss_phases++;
    phase->gauge_step = (uint8_t)((parts.vital_strength + BOSS_GAUGE_CELLS - 1) / BOSS_GAUGE_CELLS);
    phase->x = (uint8_t)fight->x;
    phase->y = (uint8_t)fight->y;
    if (fight->first_phase == builder->phases->len) {
        fight->first_frame = phase->frames[0];
    }
    fight->last_frame = phase->frames[0];
    fight->has_vital_parts |= parts.vital_strength > 0;
    g_array_append_val(builder->phases, *phase);
}

bool boss_read_phase(stage_builder *builder) {
    const fight_draft *fight = &builder->fight;
    int first_line = text_line_number(builder->text);
    boss_phase phase = {.frames = {0, fight->frames > 1}};
    part_totals parts = {0};
    if ((fight->is_midboss ? builder->header.midboss_phases : builder->header.boss_phases) ==
        PHASE_LIMIT) {
        return builder_fail(builder, "a boss has at most %d phases", PHASE_LIMIT);
    }
    bool is_sound = read_phase_line(builder, &phase);
    builder_note_mistake(builder);
    bool has_end = read_phase_lines(builder, &parts, &is_sound);
    phase.cues = spawns_add_cues(builder);
    if (!has_end) {
        return !*builder->error && !builder->gave_up &&
               text_fail_at(builder->text, first_line, builder->error, "this phase has no end");
    }
    if (is_sound && !check_parts(builder, &phase, parts, first_line)) {
        return false;
    }
    add_phase(builder, &phase, parts);
    return true;
}

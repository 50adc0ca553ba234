#include "game/tools/waves/boss.h"

#include "engine/core/field/field.h"
#include "game/tools/waves/boss_picture.h"
#include "game/tools/waves/enemy.h"
#include "game/tools/waves/spawns.h"

enum {
    PHASE_LIMIT = 16,
    SECONDS_LIMIT = 99,
    STRENGTH_LIMIT = BOSS_GAUGE_CELLS * UINT8_MAX
};

bool boss_read(stage_builder *builder) {
    asset_id picture = 0;
    stage_header *header = &builder->header;
    return builder_asset(builder, "boss", &picture) && builder_expect(builder, "sky") &&
           boss_read_sky(builder, &header->sky) &&
           boss_add_picture(builder, picture, BOSS_FRAMES, header->sky, &header->cover) &&
           builder_expect(builder, "tune") && builder_asset(builder, "tune", &header->boss_tune) &&
           builder_expect(builder, "seconds") &&
           builder_byte(builder, "seconds", 0, SECONDS_LIMIT, &header->boss_seconds);
}

static bool read_phase_line(stage_builder *builder, boss_phase *phase) {
    static const char *const words[] = {"frames", "grid", NULL};
    enemy_type body = {.traits = {.strength = 1, .role = ROLE_HARMLESS, .flags = ACTOR_LIVE},
                       .drop = PICKUP_NONE,
                       .method = builder->header.method};
    while (text_peek(builder->text)) {
        if (text_accept(builder->text, "grid")) {
            phase->grid = FIELD_GRID_TILE;
        } else if (text_accept(builder->text, "frames")) {
            if (!builder_byte(builder, "frame", 0, BOSS_FRAMES - 1, &phase->frames[0]) ||
                !builder_byte(builder, "frame", 0, BOSS_FRAMES - 1, &phase->frames[1])) {
                return false;
            }
        } else if (!enemy_read_trait(builder, &body, words)) {
            return false;
        }
    }
    phase->method = body.method;
    phase->body = enemy_add(builder, &body);
    return true;
}

bool boss_read_phase(stage_builder *builder) {
    static const char *const words[] = {"end", "part", NULL};
    int first_line = text_line_number(builder->text);
    boss_phase phase = {.frames = {0, 1}};
    part_totals parts = {0};
    if (builder->phases->len == PHASE_LIMIT) {
        return builder_fail(builder, "a boss has at most %d phases", PHASE_LIMIT);
    }
    if (!read_phase_line(builder, &phase)) {
        return false;
    }
    for (uint8_t is_part = true; is_part;) {
        if (!builder_next_line(builder)) {
            return text_fail_at(builder->text, first_line, builder->error, "this phase has no end");
        }
        if (!builder_keyword(builder, "line", words, &is_part) ||
            (is_part && !spawns_read_part(builder, 0, &parts))) {
            return false;
        }
    }
    int strength = parts.vital_strength;
    if (strength < 1 || strength > STRENGTH_LIMIT) {
        return text_fail_at(builder->text, first_line, builder->error,
                            "the parts that this phase hangs on have %d health; it needs 1 to %d",
                            strength, STRENGTH_LIMIT);
    }
    if (parts.count >= ENEMY_SLOTS) {
        return text_fail_at(builder->text, first_line, builder->error,
                            "this phase has %d parts; there is room for %d", parts.count,
                            ENEMY_SLOTS - 1);
    }
    phase.gauge_step = (uint8_t)((strength + BOSS_GAUGE_CELLS - 1) / BOSS_GAUGE_CELLS);
    phase.cues = spawns_add_cues(builder);
    g_array_append_val(builder->phases, phase);
    return true;
}

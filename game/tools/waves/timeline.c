#include "game/tools/waves/timeline.h"

#include "engine/core/picture.h"
#include "engine/tools/assets/tile.h"
#include "game/game.h"
#include "game/tools/waves/spawns.h"
#include "game/tools/waves/wipes.h"

enum {
    TICK_LIMIT = 20 * TICKS_PER_SECOND,
    BLAST_LIMIT = 64, /* on one line */
    BLAST_GAP_LIMIT = 60,
    PLACE_REACH = 127,
    BARE_REACH = 24, /* of the blasts round a boss with no picture */
    LOUD_GAP = 16,   /* a blast's sound needs this long to be heard */
    FRAME_GAP =
        TICKS_PER_SECOND / 6, /* two changes make a flash, and three a second is the limit */
    WIPE_TICKS_LIMIT = 10 * TICKS_PER_SECOND,
    DISSOLVE_TICKS = TICKS_PER_SECOND,
    LAST_BLAST_TICKS = 40, /* after a boss's death, before the tally */

    PLAIN_BLAST_GAP = 4,
    PLAIN_BOSS_BLASTS = 36,
    PLAIN_MIDBOSS_BLASTS = 10
};

typedef struct {
    stage_builder *builder;
    GRand *chance;
    bool is_death;
    bool has_wiped; /* the picture has appeared, in an arrival; or vanished, in a death */
    int wipe_end;   /* a tick */
    int tick;
    int frame;
    int last_frame_tick;
    int last_loud_tick;
} timeline;

static timeline begin(stage_builder *builder, bool is_death) {
    return (timeline){.builder = builder,
                      .chance = g_rand_new_with_seed(1),
                      .is_death = is_death,
                      .frame = is_death ? builder->fight.last_frame : 0,
                      .last_frame_tick = -FRAME_GAP,
                      .last_loud_tick = -LOUD_GAP};
}

static void add_at(timeline *story, int tick, uint8_t kind, int x, int y) {
    stage_cue cue = {.tick = (uint16_t)tick, .x = (uint8_t)x, .y = (uint8_t)y, .kind = kind};
    g_array_append_val(story->builder->cues, cue);
}

static void add(timeline *story, uint8_t kind, int x, int y) {
    add_at(story, story->tick, kind, x, y);
}

static void add_dissolve(timeline *story) {
    add(story, CUE_FRAME, story->frame, 0);
    add(story, story->is_death ? CUE_VANISH : CUE_APPEAR, 0, 0);
    story->wipe_end = story->tick + DISSOLVE_TICKS;
}

static void add_wipe(timeline *story, int way, int ticks) {
    fight_draft *fight = &story->builder->fight;
    wipe change = {way, !story->is_death, story->frame};
    if (change.appears) {
        fight->blank_frame = wipe_add_frame(fight, change, 0);
    }
    int steps = wipe_steps(fight, way);
    for (int step = 1; step <= steps; step++) {
        int frame =
            change.appears && step == steps ? story->frame : wipe_add_frame(fight, change, step);
        add_at(story, story->tick + ticks * (step - 1) / steps, CUE_FRAME, frame, 0);
    }
    story->wipe_end = story->tick + ticks;
}

static stage_place finish(timeline *story) {
    const fight_draft *fight = &story->builder->fight;
    if (fight->picture && !story->has_wiped) {
        add_dissolve(story);
    }
    story->tick = MAX(story->tick, story->wipe_end);
    story->tick += story->is_death && !fight->is_midboss ? LAST_BLAST_TICKS : 0;
    add(story, CUE_NOTHING, 0, 0);
    g_rand_free(story->chance);
    return spawns_add_cues(story->builder);
}

static void add_blast(timeline *story, int x, int y) {
    bool is_loud = story->tick - story->last_loud_tick >= LOUD_GAP;
    story->last_loud_tick = is_loud ? story->tick : story->last_loud_tick;
    add(story, is_loud ? CUE_LOUD_BLAST : CUE_BLAST, x, y);
}

/* On a solid cell of the frame, unless it has next to none. */
static void add_random_blast(timeline *story) {
    const fight_draft *fight = &story->builder->fight;
    int half_width = fight->picture ? fight->columns * TILE_SIDE / 2 : BARE_REACH;
    int half_height = fight->picture ? fight->rows * TILE_SIDE / 2 : BARE_REACH;
    int x = 0;
    int y = 0;
    bool is_solid = false;
    for (int tries = fight->columns * fight->rows; tries >= 0 && !is_solid; tries--) {
        x = g_rand_int_range(story->chance, 0, 2 * half_width);
        y = g_rand_int_range(story->chance, 0, 2 * half_height);
        if (fight->picture) {
            int row = story->frame * fight->rows + y / TILE_SIDE;
            is_solid =
                fight->cells->data[row * fight->columns + x / TILE_SIDE] != PICTURE_CLEAR_CELL;
        }
    }
    add_blast(story, x - half_width, y - half_height);
}

static void add_random_blasts(timeline *story, int count, int gap) {
    for (; count; count--, story->tick += gap) {
        add_random_blast(story);
    }
}

static bool read_place(timeline *story, int *x, int *y) {
    return builder_number(story->builder, "x", -PLACE_REACH, PLACE_REACH, x) &&
           builder_number(story->builder, "y", -PLACE_REACH, PLACE_REACH, y);
}

static bool read_count_and_gap(timeline *story, int least, int *count, int *gap) {
    return builder_number(story->builder, "count", least, BLAST_LIMIT, count) &&
           builder_number(story->builder, "ticks", 0, BLAST_GAP_LIMIT, gap);
}

static bool read_wait(timeline *story) {
    int ticks = 0;
    bool read = builder_number(story->builder, "ticks", 0, TICK_LIMIT, &ticks);
    story->tick += read ? ticks : 0;
    return read;
}

static bool read_blast(timeline *story) {
    int x = 0;
    int y = 0;
    if (!read_place(story, &x, &y)) {
        return false;
    }
    add_blast(story, x, y);
    return true;
}

static bool read_blasts(timeline *story) {
    int count = 0;
    int gap = 0;
    if (!read_count_and_gap(story, 1, &count, &gap)) {
        return false;
    }
    add_random_blasts(story, count, gap);
    return true;
}

static bool read_chain(timeline *story) {
    int x[2] = {0};
    int y[2] = {0};
    int count = 0;
    int gap = 0;
    if (!read_place(story, &x[0], &y[0]) || !read_place(story, &x[1], &y[1]) ||
        !read_count_and_gap(story, 2, &count, &gap)) {
        return false;
    }
    bool both = text_accept(story->builder->text, "both");
    for (int i = 0; i < count; i++, story->tick += gap) {
        int here_x = x[0] + (x[1] - x[0]) * i / (count - 1);
        int here_y = y[0] + (y[1] - y[0]) * i / (count - 1);
        add_blast(story, here_x, here_y);
        if (both) {
            add_blast(story, -here_x, here_y);
        }
    }
    return true;
}

/* A picture that the boss's own line failed to give is no further mistake. */
static bool check_picture(timeline *story) {
    const fight_draft *fight = &story->builder->fight;
    return fight->picture ||
           (fight->is_sound && builder_fail(story->builder, "this boss has no picture"));
}

static bool read_frame(timeline *story) {
    int frame = 0;
    if (!check_picture(story) ||
        !builder_number(story->builder, "frame", 0, story->builder->fight.frames - 1, &frame)) {
        return false;
    }
    if (!story->is_death && !story->has_wiped) {
        story->frame = frame;
        return true;
    }
    if (story->has_wiped && (story->is_death || story->tick < story->wipe_end)) {
        return builder_fail(story->builder, story->is_death
                                                ? "the picture has begun to vanish by now"
                                                : "the picture is still appearing; wait for it");
    }
    if (story->tick - story->last_frame_tick < FRAME_GAP) {
        return builder_fail(story->builder,
                            "frames must be at least %d ticks apart, so that nothing flashes more "
                            "than three times a second",
                            FRAME_GAP);
    }
    story->frame = frame;
    story->last_frame_tick = story->tick;
    add(story, CUE_FRAME, frame, 0);
    return true;
}

static bool read_sound(timeline *story) {
    asset_id effect = 0;
    if (!builder_asset(story->builder, "effect", &effect)) {
        return false;
    }
    story->last_loud_tick = story->tick;
    add(story, CUE_SOUND, effect, 0);
    return true;
}

static bool read_wipe(timeline *story, bool vanishes) {
    static const char *const ways[] = {
        [WIPE_UP] = "up",           [WIPE_DOWN] = "down",       [WIPE_LEFT] = "left",
        [WIPE_RIGHT] = "right",     [WIPE_INWARD] = "inward",   [WIPE_OUTWARD] = "outward",
        [WIPE_SCATTER] = "scatter", [WIPE_CRUMBLE] = "crumble", [WIPE_SINK] = "sink",
        [WIPE_SPLIT] = "split",     [WIPE_COUNT] = "dissolve",  NULL};
    stage_builder *builder = story->builder;
    uint8_t way = 0;
    int ticks = 0;
    if (!check_picture(story) || !builder_keyword(builder, "way", ways, &way)) {
        return false;
    }
    if (vanishes != story->is_death || story->has_wiped) {
        return builder_fail(builder,
                            "a boss appears once, in its arrival, and vanishes once, in its death");
    }
    story->has_wiped = true;
    if (way == WIPE_COUNT) {
        add_dissolve(story);
        return true;
    }
    if (!vanishes && way >= WIPE_SINK) {
        return builder_fail(
            builder, "%s moves the picture by whole tiles, so it is only for a death", ways[way]);
    }
    if (!builder_number(builder, "ticks", 1, WIPE_TICKS_LIMIT, &ticks)) {
        return false;
    }
    add_wipe(story, way, ticks);
    return true;
}

static bool read_appear(timeline *story) {
    return read_wipe(story, false);
}

static bool read_vanish(timeline *story) {
    return read_wipe(story, true);
}

static bool read_part(timeline *story) {
    return spawns_read_part(story->builder, story->tick, NULL);
}

/* Sets `ended` at the word "end". */
static bool read_line(timeline *story, bool *ended) {
    static const char *const words[] = {"wait",   "blast",  "blasts", "chain", "frame", "sound",
                                        "appear", "vanish", "part",   "end",   NULL};
    static bool (*const readers[])(timeline *) = {read_wait,   read_blast,  read_blasts,
                                                  read_chain,  read_frame,  read_sound,
                                                  read_appear, read_vanish, read_part};
    while (!*ended && text_peek(story->builder->text)) {
        uint8_t word = 0;
        if (!builder_keyword(story->builder, "word", words, &word)) {
            return false;
        }
        *ended = word == G_N_ELEMENTS(readers);
        if (!*ended && !readers[word](story)) {
            return false;
        }
        if (story->tick > TICK_LIMIT || story->builder->cues->len > TICK_LIMIT) {
            builder_fail(story->builder, "this goes on for more than %d ticks or events",
                         TICK_LIMIT);
            return builder_give_up(story->builder);
        }
    }
    return true;
}

static bool read_timeline(stage_builder *builder, bool is_death) {
    const char *what = is_death ? "death" : "arrival";
    stage_place *place = is_death ? &builder->fight.death : &builder->fight.arrival;
    int first_line = text_line_number(builder->text);
    if (*place) {
        builder_fail(builder, "this boss already has its %s", what);
        return builder_give_up(builder);
    }
    timeline story = begin(builder, is_death);
    bool ended = false;
    do {
        if (!read_line(&story, &ended)) {
            ended = g_str_has_suffix(text_rest(builder->text), "end");
            builder_note_mistake(builder);
        }
    } while (!ended && builder_next_line(builder));
    *place = finish(&story);
    return ended || builder->gave_up ||
           text_fail_at(builder->text, first_line, builder->error, "this %s has no end", what);
}

bool timeline_read_arrival(stage_builder *builder) {
    return read_timeline(builder, false);
}

bool timeline_read_death(stage_builder *builder) {
    return read_timeline(builder, true);
}

static stage_place add_plain_death(stage_builder *builder) {
    const fight_draft *fight = &builder->fight;
    timeline story = begin(builder, true);
    if (fight->picture) {
        story.frame = fight->frames - 1;
        add(&story, CUE_FRAME, story.frame, 0);
    }
    if (fight->picture || fight->has_vital_parts) {
        add_random_blasts(&story, fight->is_midboss ? PLAIN_MIDBOSS_BLASTS : PLAIN_BOSS_BLASTS,
                          PLAIN_BLAST_GAP);
    }
    return finish(&story);
}

void timeline_add_defaults(stage_builder *builder) {
    fight_draft *fight = &builder->fight;
    if (!fight->arrival) {
        timeline story = begin(builder, false);
        story.frame = fight->first_frame;
        fight->arrival = finish(&story);
    }
    if (!fight->death) {
        fight->death = add_plain_death(builder);
    }
}

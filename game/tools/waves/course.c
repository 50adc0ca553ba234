#include "game/tools/waves/course.h"

#include "engine/core/scroll_format.h"
#include "engine/tools/assets/scenery/scenery.h"
#include "engine/tools/assets/scenery/tiled.h"

#include <string.h>

enum {
    ROW_LIMIT = TILED_HEIGHT_LIMIT / SCROLL_ROW_LINES,
    HALT_TICKS_LIMIT = 3600
};

static const char *const speed_names[] = {"slow", "steady", "brisk", "fast", "rush", NULL};
static const route_leg speeds[] = {{.stride = 1, .rest_ticks = SCROLL_PICTURE_TICKS},
                                   {.stride = 1},
                                   {.stride = 2},
                                   {.stride = 4},
                                   {.stride = 8}};

struct stage_course {
    const char *path;
    image *map; /* NULL if it has a mistake */
    int last_line;
    route_leg changes[ROW_LIMIT]; /* by rows scrolled; a stride of 0 keeps the speed */
};

stage_course *course_new(void) {
    stage_course *course = g_new0(stage_course, 1);
    course->last_line = TILED_HEIGHT_LIMIT - SCREEN_HEIGHT;
    return course;
}

void course_free(stage_course *course) {
    g_free(course->map);
    g_free(course);
}

bool course_read_map(stage_builder *builder) {
    stage_course *course = builder->course;
    const char *name = text_word(builder->text);
    if (!name) {
        return builder_fail(builder, "the scenery's name is missing");
    }
    course->path = pack_source_path(builder->pack, "scenery", name);
    if (!course->path) {
        g_autofree char *quoted = text_quote(name);
        return builder_fail(builder, "the data folder has no scenery named %s", quoted);
    }
    course->map = tiled_load(pack_sources(builder->pack), course->path, builder->error);
    if (course->map) {
        course->last_line = course->map->height - SCREEN_HEIGHT;
    }
    builder_note_mistake(builder);
    return true;
}

int course_last_line(const stage_builder *builder) {
    return builder->course->last_line;
}

static bool read_row_up_to(stage_builder *builder, int last_line, int *line) {
    int row = 0;
    bool read = builder_number(builder, "row", STAGE_FIRST_ROW,
                               STAGE_FIRST_ROW + last_line / SCROLL_ROW_LINES, &row);
    *line = (row - STAGE_FIRST_ROW) * SCROLL_ROW_LINES;
    return read;
}

bool course_read_row(stage_builder *builder, int *line) {
    return read_row_up_to(builder, builder->course->last_line, line);
}

/* "at ROW", below the map's top. NULL on a mistake. */
static route_leg *read_change(stage_builder *builder) {
    int line = 0;
    if (!builder_expect(builder, "at") ||
        !read_row_up_to(builder, builder->course->last_line - SCROLL_ROW_LINES, &line)) {
        return NULL;
    }
    if (line >= builder->course->last_line) {
        builder_fail(builder, "the map is only one screen high, so it does not scroll");
        return NULL;
    }
    route_leg *change = &builder->course->changes[line / SCROLL_ROW_LINES];
    change->line = line;
    return change;
}

bool course_read_speed(stage_builder *builder) {
    uint8_t speed = 0;
    route_leg *change =
        builder_keyword(builder, "speed", speed_names, &speed) ? read_change(builder) : NULL;
    if (!change) {
        return false;
    }
    if (change->stride) {
        return builder_fail(builder, "another line already sets the speed at this row");
    }
    change->stride = speeds[speed].stride;
    change->rest_ticks = speeds[speed].rest_ticks;
    return true;
}

bool course_read_halt(stage_builder *builder) {
    int ticks = 0;
    route_leg *change =
        builder_number(builder, "ticks", 1, HALT_TICKS_LIMIT, &ticks) ? read_change(builder) : NULL;
    if (!change) {
        return false;
    }
    if (change->halt_ticks) {
        return builder_fail(builder, "another line already halts at this row");
    }
    change->halt_ticks = ticks;
    return true;
}

/* The top row on screen is under the status line. */
static bool check_flat(stage_builder *builder, int line) {
    const image *map = builder->course->map;
    int bottom = map->height - 1 - line;
    int top = bottom + 1 - (SCREEN_HEIGHT - SCROLL_ROW_LINES);
    uint8_t flat[SCREEN_WIDTH];
    memset(flat, image_at(map, 0, bottom), sizeof flat);
    for (int y = bottom; y >= top; y--) {
        if (memcmp(&map->pixels[y * map->width], flat, sizeof flat) != 0) {
            int x = 0;
            while (image_at(map, x, y) == flat[x]) {
                x++;
            }
            return builder_fail(
                builder,
                "a mid-boss needs open sky: Tiled's rows %d to %d of %s must be one "
                "flat colour, but the pixel at %d,%d differs",
                top / SCROLL_ROW_LINES, bottom / SCROLL_ROW_LINES, builder->course->path, x, y);
        }
    }
    return true;
}

bool course_read_stop(stage_builder *builder, int *line) {
    route_leg *change = read_change(builder);
    if (!change || (builder->course->map && !check_flat(builder, change->line))) {
        return false;
    }
    change->stops = true;
    *line = change->line;
    return true;
}

route *course_route(stage_builder *builder) {
    const stage_course *course = builder->course;
    g_autoptr(GArray) legs = g_array_new(FALSE, FALSE, sizeof(route_leg));
    route_leg leg = {.stride = 1};
    for (const route_leg *change = course->changes; change < course->changes + ROW_LIMIT;
         change++) {
        if (change == course->changes || change->stride || change->halt_ticks || change->stops) {
            const route_leg *speed = change->stride ? change : &leg;
            leg = (route_leg){change->line, change->halt_ticks, speed->stride, speed->rest_ticks,
                              change->stops};
            g_array_append_val(legs, leg);
        }
    }
    if (legs->len > ROUTE_LEG_LIMIT) {
        builder_fail(builder, "the scroll changes at %u rows; the limit is %d", legs->len,
                     ROUTE_LEG_LIMIT);
        return NULL;
    }
    g_autoptr(route) way = route_new((const void *)legs->data, legs->len, course->last_line);
    if (route_end(way)->tick > ROUTE_TICK_LIMIT) {
        builder_fail(builder, "the map takes %d ticks to scroll; the limit is %d",
                     route_end(way)->tick, ROUTE_TICK_LIMIT);
        return NULL;
    }
    return g_steal_pointer(&way);
}

/* A plan is large, so difficulties and stages that scroll a map alike share one. */
bool course_add_scenery(stage_builder *builder, const route *way) {
    const stage_course *course = builder->course;
    if (!course->map) {
        return true;
    }
    g_autoptr(GString) key = g_string_new(course->path);
    for (const route_picture *picture = way->pictures; picture < route_end(way); picture++) {
        const route_leg *leg = &picture->leg;
        if (leg->line == picture->line) {
            g_string_append_printf(key, "\n%d %d %d %d %d", leg->line, leg->halt_ticks, leg->stride,
                                   leg->rest_ticks, leg->stops);
        }
    }
    asset_handle *scenery = pack_memo(builder->pack, key->str);
    if (!*scenery && !scenery_compile_route(builder->pack, course->map, way, course->path, scenery,
                                            builder->error)) {
        return false;
    }
    builder->header.scenery = *scenery;
    return true;
}

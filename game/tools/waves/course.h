/* The course: a stage's map, and how it scrolls. Its lines may come in any order, so rows become
 * ticks only when the whole file has been read. */
#ifndef WAVES_COURSE_H
#define WAVES_COURSE_H

#include "engine/tools/assets/scenery/route.h"
#include "game/tools/waves/builder.h"

stage_course *course_new(void);
void course_free(stage_course *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(stage_course, course_free)

/* The scenery's name, on the stage line. */
bool course_read_map(stage_builder *builder);

/* After the words "scroll" and "halt". */
bool course_read_speed(stage_builder *builder);
bool course_read_halt(stage_builder *builder);

/* The lines that have been scrolled at the map's top. */
int course_last_line(const stage_builder *builder);

/* A row that comes into view, as the lines that have been scrolled by then. */
bool course_read_row(stage_builder *builder, int *line);

/* "at ROW", where the scenery stops for a mid-boss. Refuses a screen of more than one colour. */
bool course_read_stop(stage_builder *builder, int *line);

/* NULL on a mistake. */
route *course_route(stage_builder *builder);

/* Plans the map for that route, and sets the header's scenery. */
bool course_add_scenery(stage_builder *builder, const route *way);

#endif

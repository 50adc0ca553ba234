/* Enemy types: the words that describe them on any line. */
#ifndef WAVES_ENEMY_H
#define WAVES_ENEMY_H

#include "game/tools/waves/builder.h"

/* After the word "enemy". */
bool enemy_read_definition(stage_builder *builder);

/* The name of one that has been defined, as the number that all its copies share. */
bool enemy_read_kind(stage_builder *builder, uint8_t *kind);

/* The name of one that has been defined, with its arguments. */
bool enemy_read_name(stage_builder *builder, enemy_type *type);

/* One word that changes the type, with its value. `others` ends with NULL: they are the further
 * words that the line allows, for the message. */
bool enemy_read_trait(stage_builder *builder, enemy_type *type, const char *const *others);

/* Equal types share a place. */
stage_place enemy_add(stage_builder *builder, const enemy_type *type);

#endif

/* Enemy types: their sprites, and the words that describe them on any line. */
#ifndef WAVES_ENEMY_H
#define WAVES_ENEMY_H

#include "engine/core/sprites.h"
#include "game/tools/waves/builder.h"

/* Notes where the sprites that every stage has are loaded, and checks that they fit there. */
bool enemy_place_kit(stage_builder *builder);

/* A sprite's name. Gives it slots if this is its first use. */
bool enemy_read_sprite(stage_builder *builder, const sprite_sheet **sheet, uint8_t *pattern);

/* After the word "enemy". */
bool enemy_read_definition(stage_builder *builder);

/* The name of one that has been defined. */
bool enemy_read_name(stage_builder *builder, enemy_type *type);

/* One word that changes the type, with its value. `others` ends with NULL: they are the further
 * words that the line allows, for the message. */
bool enemy_read_trait(stage_builder *builder, enemy_type *type, const char *const *others);

/* Equal types share a place. */
stage_place enemy_add(stage_builder *builder, const enemy_type *type);

#endif

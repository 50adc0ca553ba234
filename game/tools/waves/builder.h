/* One stage at one difficulty while it is compiled, and the words that all its lines share. */
#ifndef WAVES_BUILDER_H
#define WAVES_BUILDER_H

#include "engine/text/text.h"
#include "engine/tools/assets/pack.h"
#include "game/play/stage_format.h"

typedef struct {
    asset_pack *pack;
    text_reader *text;
    GError **error;
    int difficulty; /* 0 easy, 1 normal, 2 hard: the order in which the text gives them */

    stage_header header;
    GByteArray *block;
    GHashTable *scripts; /* lower-case name -> place */
    GHashTable *enemies; /* lower-case name -> enemy_type */
    GArray *spawns;      /* of the stage, or of the phase being read */
    GArray *phases;
    GByteArray *sheets;
    uint8_t first_slots[UINT8_MAX + 1]; /* by asset id: 1 + the slot, or 0 */
    int free_slot;
    int last_tick; /* of the scenery */
} stage_builder;

#define builder_fail(builder, ...) text_fail((builder)->text, (builder)->error, __VA_ARGS__)

/* Moves to the next line that is meant for this difficulty, and past its "hard:" and the like. */
bool builder_next_line(stage_builder *builder);

/* A number, or three as EASY/NORMAL/HARD. */
bool builder_number(stage_builder *builder, const char *what, int min, int max, int *value);

/* The same into a byte, which holds a negative number as its complement. */
bool builder_byte(stage_builder *builder, const char *what, int min, int max, uint8_t *value);

bool builder_keyword(stage_builder *builder, const char *what, const char *const *words,
                     uint8_t *index);
bool builder_expect(stage_builder *builder, const char *word);
bool builder_method(stage_builder *builder, uint8_t *method);
bool builder_colour(stage_builder *builder, uint8_t *colour);

/* The name of an asset of this kind, such as "tune". */
bool builder_asset(stage_builder *builder, const char *kind, asset_id *id);
const uint8_t *builder_asset_bytes(const stage_builder *builder, asset_id id);

/* A name that is not yet in the table, in lower case; free it. NULL on an error. */
char *builder_new_name(stage_builder *builder, const char *kind, GHashTable *table);

/* A name that an earlier line put in the table; its value, or NULL on an error. */
void *builder_old_name(stage_builder *builder, const char *kind, GHashTable *table);

/* Appends a record at an even place, and returns that. */
stage_place builder_add(stage_builder *builder, const void *bytes, size_t size);

#endif

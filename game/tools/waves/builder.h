/* One stage at one difficulty while it is compiled, and the words that all its lines share. */
#ifndef WAVES_BUILDER_H
#define WAVES_BUILDER_H

#include "engine/text/text.h"
#include "engine/tools/assets/pack.h"
#include "game/play/stage_format.h"
#include "game/tools/waves/fight.h"
#include "game/tools/waves/scope.h"

typedef struct stage_course stage_course;

typedef enum {
    RUN_BY_ENEMY = 1,
    RUN_BY_VOLLEY = 2,
    RUN_BY_EITHER = RUN_BY_ENEMY | RUN_BY_VOLLEY
} script_runner;

/* The sprite sheets that are loaded together: those of the waves, or those of one fight. */
typedef struct {
    stage_place list; /* of their ids, in the block; no two sets have the same */
    int count;
    int free_slot;
    asset_id largest;
    uint8_t first_slots[UINT8_MAX + 1]; /* by asset id: 1 + the slot, or 0 */
} sheet_set;

typedef struct stage_builder stage_builder;

/* Reads a script's name and arguments, and gives the block that it compiles to. */
typedef bool script_reader(stage_builder *builder, script_runner runner, asset_handle *handle);

struct stage_builder {
    asset_pack *pack;
    text_reader *text; /* the file, or the definition that is being expanded */
    bool line_is_held; /* builder_next_line is to stay on it */
    int difficulty;    /* 0 easy, 1 normal, 2 hard: the order in which the text gives them */

    GError **error;    /* the mistake just found, until it is noted */
    GError **mistakes; /* those noted, at every difficulty: a line for each */
    bool gave_up;      /* nothing more is to be read */

    const scope *scope;     /* of the definition that is being expanded, or NULL */
    GPtrArray *definitions; /* of scripts and enemies, in order */
    GHashTable *scripts;    /* lower-case name -> its latest definition */
    GHashTable *enemies;
    script_reader *read_script; /* for enemies and statements, which scripts are made of in turn */
    GStringChunk *words;
    size_t work;               /* bytes of text that have been expanded */
    bool checking;             /* a definition is read only for its mistakes, and takes no room */
    int kinds;                 /* of enemy that are in use */
    GHashTable *script_blocks; /* the handles of those that are in use */
    size_t script_bytes;

    int shared_files; /* that it uses */
    bool has_stage;   /* the line has been met, even if it was wrong */
    bool has_boss;
    stage_header header;
    GByteArray *block;
    stage_course *course;
    GArray *waves; /* wave_member */
    GArray *cues;  /* of the phase or the timeline being read */
    GArray *phases;
    fight_draft fight;
    sheet_set wave_sheets;
    sheet_set fight_sheets;
    sheet_set *sheets; /* the one of those that the line in hand draws on */
};

#define builder_fail(builder, ...) text_fail((builder)->text, (builder)->error, __VA_ARGS__)

/* Moves the mistake just found, if there is one, to the list, so that reading can go on. */
void builder_note_mistake(stage_builder *builder);

/* Notes the mistake just found, and reads no further. Returns false. */
bool builder_give_up(stage_builder *builder);

/* Counts text that is read once more. False if the stage has had its share. */
bool builder_count_work(stage_builder *builder, size_t bytes);

/* Moves to the next line that is meant for this difficulty, and past its "hard:" and the like. */
bool builder_next_line(stage_builder *builder);

/* The next word, with those after it as long as a bracket is open; NULL at the end of the line. */
const char *builder_phrase(stage_builder *builder);

/* The same, or the argument that it stands for. */
const char *builder_value(stage_builder *builder);

/* A number, or three as EASY/NORMAL/HARD, or a sum of them. */
bool builder_number(stage_builder *builder, const char *what, int min, int max, int *value);

/* The same into a byte, which holds a negative number as its complement. */
bool builder_byte(stage_builder *builder, const char *what, int min, int max, uint8_t *value);

/* One of `words`, which ends with NULL. A choice may also be a parameter that stands for one. */
bool builder_keyword(stage_builder *builder, const char *what, const char *const *words,
                     uint8_t *index);
bool builder_choice(stage_builder *builder, const char *what, const char *const *words,
                    uint8_t *index);

bool builder_expect(stage_builder *builder, const char *word);
bool builder_method(stage_builder *builder, uint8_t *method);
bool builder_colour(stage_builder *builder, uint8_t *colour);

/* The name of an asset of this kind, such as "tune". */
bool builder_asset(stage_builder *builder, const char *kind, asset_id *id);
const uint8_t *builder_asset_bytes(const stage_builder *builder, asset_id id);

/* Appends a record at an even place, and returns that. */
stage_place builder_add(stage_builder *builder, const void *bytes, size_t size);

#endif

/* The byte code of one script, while it is written. game/play/script/format.h describes it. */
#ifndef WAVES_CODE_H
#define WAVES_CODE_H

#include "game/tools/waves/builder.h"

typedef struct {
    stage_builder *builder;
    script_runner runner;
    GByteArray *bytes;
    int blocks;      /* loops and tests that are open */
    int counters;    /* counted loops among them */
    bool has_waited; /* for certain, since the innermost of them began */
} script_code;

/* Those that return a bool return true, so that they can end a chain of readers. */
bool code_step(script_code *code, uint8_t op, uint8_t value);
bool code_action(script_code *code, uint8_t op, const void *operands, uint8_t size);
bool code_wait(script_code *code, int ticks);

/* Where the next op goes. */
guint code_here(const script_code *code);

/* Ends an op with the distance to a place behind it. */
void code_distance_back(script_code *code, guint target);

/* Ends an op with a distance that code_land sets later, to where the code has reached by then. */
guint code_distance_ahead(script_code *code);
void code_land(script_code *code, guint jump);

/* A counted loop. The first gives the place that the second goes back to. */
bool code_begin_count(script_code *code, uint8_t times, guint *start);
void code_end_count(script_code *code, guint start);

#endif

/* The statements of a script that hold no others. */
#ifndef WAVES_STATEMENTS_H
#define WAVES_STATEMENTS_H

#include "game/tools/waves/code.h"

typedef struct {
    const char *word;
    bool (*read)(script_code *code, uint8_t detail); /* what follows the word */
    uint8_t detail;
    script_runner runners;
} statement;

/* Ends with one that has no word. */
extern const statement statements[];

#endif

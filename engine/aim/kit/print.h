/* A listing as text for an assembler. */
#ifndef AIM_KIT_PRINT_H
#define AIM_KIT_PRINT_H

#include "engine/aim/kit/listing.h"

typedef enum {
    SYNTAX_ZILOG, /* what pasmo, z80asm and sjasmplus share; it aligns its own tables */
    SYNTAX_SDAS   /* for sdasz80, which cannot align: the listing may have no paged tables */
} listing_syntax;

/* Zilog's begins with a jump to `entry`, so that the routine starts at the file's first byte. */
void listing_print(const listing *code, listing_syntax syntax, const char *entry, GString *text);

#endif

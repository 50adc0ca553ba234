/* An object file as SDCC's assembler writes it: a .rel file in the XL3 or XL4 format. */
#ifndef LINK_OBJECT_H
#define LINK_OBJECT_H

#include "engine/text/text.h"

#include <stdint.h>

typedef struct object object;

typedef struct {
    char *name;
    unsigned size;
    uint8_t *bytes;
    unsigned address; /* once placed */
} area;

typedef struct {
    char *name;
    object *owner; /* NULL if another file defines it */
    area *area;    /* NULL for a plain number */
    unsigned offset;
    bool is_function;
    unsigned thunk; /* its address, if it has one */
} symbol;

typedef enum {
    PATCH_WORD,
    PATCH_LOW_BYTE,
    PATCH_HIGH_BYTE,
    PATCH_RELATIVE
} patch_kind;

/* A place in an area that takes the address of a symbol, or else of one of the file's own areas. */
typedef struct {
    patch_kind kind;
    area *area;
    unsigned offset;
    symbol *symbol;
    area *base;
    unsigned addend;
    bool through_thunk;
} patch;

struct object {
    char *name; /* for messages */
    GPtrArray *areas;
    GPtrArray *symbols;
    GArray *patches;
    unsigned address_bytes; /* as the file writes them */
    int bank;
    bool has_paged_ram;
};

/* A global label in _CODE is a function, unless the compiler's .asm lies beside the file and does
 * not call it one: SDCC keeps constants in _CODE too. */
object *object_read(const char *name, const char *path, GError **error);

void object_free(object *file);

#endif

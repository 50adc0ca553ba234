/* Links SDCC's objects into an ASCII8 MegaROM; docs/cartridge.md has the memory map and the rules.
 * SDCC's own linker knows nothing of banks, page alignment or overflow. The steps are in order. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "engine/tools/link/object.h"
#include "engine/tools/link/rom.h"

enum {
    FIXED = 0, /* banks 0 and 1, as one */
    FIXED_START = 0x4000,
    FIXED_SIZE = 2 * BANK_SIZE,
    FIRST_CODE_BANK = 2,
    CODE_BANK_END = 16,
    CODE_WINDOW = 0x8000,

    RAM_START = 0xC000,
    RAM_END = 0xF380,
    STACK_RESERVE = 384,
    RAM_SIZE = RAM_END - STACK_RESERVE - RAM_START,

    THUNK_SIZE = 9
};

/* A file copied whole into consecutive banks. */
typedef struct {
    char *name;
    int bank;
    GBytes *bytes;
} blob;

typedef struct {
    GPtrArray *objects; /* those that are linked */
    GPtrArray *library; /* those that are linked when something needs them */
    GPtrArray *blobs;
    GHashTable *symbols; /* definitions by name */
    GPtrArray *thunked;  /* functions that are called from outside their bank */
    symbol ram_end;
    unsigned code_used[CODE_BANK_END];
    unsigned ram_used;
} program;

/* A plan has these lines. BANK is a number or, for code, `fixed`; PATH is the rest of the line.
 *
 *     code BANK NAME PATH     an object
 *     paged BANK NAME PATH    an object whose variables begin on a page
 *     data BANK NAME PATH     a blob; in rising order of bank
 *     library PATH            a folder of objects */
program *program_read_plan(const char *path, GError **error);

/* Adds the library's members that are needed, and binds each reference to its definition. */
bool program_resolve(program *linked, GError **error);

/* Gives every area and thunk an address. */
bool program_place(program *linked, GError **error);

/* The whole cartridge, as rom_finish makes it. */
GBytes *program_image(const program *linked, GError **error);

/* The symbol file, and the summary of ROM and RAM use. */
GString *program_symbols(const program *linked);
GString *program_usage(const program *linked);

void program_free(program *linked);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(program, program_free)

/* Sets the error, and returns false. */
bool link_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool area_is_ram(const area *part);

/* The bank that must be mapped to reach the symbol; FIXED also for RAM and for numbers. */
int symbol_bank(const symbol *label);
unsigned symbol_address(const symbol *label);

/* Without the compiler's leading underscore. */
const char *symbol_c_name(const symbol *label);

#endif

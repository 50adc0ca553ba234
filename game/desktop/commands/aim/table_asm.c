/* A radar table as Z80 assembly for sdasz80, callable from SDCC's C. */
#include "game/desktop/commands/aim/table.h"

#include <glib.h>
#include <stdio.h>

static const char confine[] = "\t.area _CODE\n"
                              "too_far:\n"
                              "\tcall halve\n\tex de,hl\n\tcall halve\n\tex de,hl\n"
                              "_radar_direction::\n"
                              "\tpush hl\n\tld bc,#255\n\tadd hl,bc\n\tld bc,#-511\n\tadd hl,bc\n"
                              "\tpop hl\n\tjr c,too_far\n"
                              "\tpush hl\n\tld hl,#191\n\tadd hl,de\n\tld bc,#-383\n\tadd hl,bc\n"
                              "\tpop hl\n\tjr c,too_far\n";

static const char fold[] = "\tld b,h\n\tld c,d\n\tpush bc\t\t; the signs\n"
                           "\tcall magnitude\n\tex de,hl\n\tcall magnitude\n\tex de,hl\n";

static const char look_up[] = "\tld bc,#COLUMN_BIAS\n\tadd hl,bc\n"
                              "\tld bc,#(COLUMNS - 1) * CELL\n\tcall cell_of\n"
                              "\tex de,hl\n"
                              "\tld bc,#ROW_BIAS\n\tadd hl,bc\n"
                              "\tld bc,#(ROWS - 1) * CELL\n\tcall cell_of\n"
                              "\tadd hl,hl\n\tld bc,#row_starts\n\tadd hl,bc\n"
                              "\tld a,(hl)\n\tinc hl\n\tld h,(hl)\n\tld l,a\n"
                              "\tadd hl,de\n\tld a,(hl)\n";

static const char unfold[] =
    "\tpop bc\n\tbit 7,b\n\tjr z,1$\n\tneg\n\tadd a,#DIRECTIONS / 2\n"
    "1$:\tbit 7,c\n\tret z\n\tneg\n\tret z\n\tadd a,#<DIRECTIONS\n\tret\n\n"
    "; HL = |HL|, which is less than 256.\n"
    "magnitude:\n\tbit 7,h\n\tret z\n\txor a\n\tld h,a\n\tsub l\n\tld l,a\n";

static const char helpers[] =
    "\tret\n\n"
    "; HL = HL / 2, towards zero.\n"
    "halve:\n\tbit 7,h\n\tjr z,1$\n\tinc hl\n1$:\tsra h\n\trr l\n\tret\n\n"
    "; HL = HL / CELL, after holding HL to 0..BC.\n"
    "cell_of:\n\tbit 7,h\n\tjr z,1$\n\tld hl,#0\n"
    "1$:\tor a\n\tsbc hl,bc\n\tjr c,2$\n\tld hl,#0\n2$:\tadd hl,bc\n";

static const char long_division[] = "\txor a\n\tld b,#16\n"
                                    "3$:\tadd hl,hl\n\trla\n\tcp #CELL\n\tjr c,4$\n"
                                    "\tsub #CELL\n\tinc l\n4$:\tdjnz 3$\n";

static void print_data(const aim_grid *grid, const char *label, const char *directive,
                       table_entry *entry, int count) {
    printf("\n_%s::\n", label);
    for (int i = 0; i < count; i += TABLE_PER_LINE) {
        printf("\t%s ", directive);
        table_print_entries(grid, entry, i, MIN(TABLE_PER_LINE, count - i));
        putchar('\n');
    }
}

static void print_division(int cell) {
    if ((cell & (cell - 1)) != 0) {
        fputs(long_division, stdout);
        return;
    }
    for (; cell > 1; cell /= 2) {
        fputs("\tsrl h\n\trr l\n", stdout);
    }
}

void table_print_asm(const aim_grid *grid) {
    printf("; Made by: ");
    table_print_origin(grid);
    printf(
        "\n; For sdasz80. _radar_direction takes the target minus the shooter, dx in HL and dy\n"
        "; (down) in DE, and gives the direction in A: 0 is right, and they turn clockwise.\n"
        "; It changes BC, DE and HL. _radar_cosine and _radar_sine give vx and vy in 8.8.\n"
        "\t.module radar\n\n"
        "CELL = %d\nDIRECTIONS = %d\nCOLUMNS = %d\nROWS = %d\nCOLUMN_BIAS = %d\nROW_BIAS = %d\n\n",
        grid->cell, grid->directions, aim_grid_columns(grid), aim_grid_rows(grid),
        table_column_bias(grid), table_row_bias(grid));
    printf("%s%s%s%s%s", confine, grid->quarter ? fold : "", look_up, grid->quarter ? unfold : "",
           helpers);
    print_division(grid->cell);
    printf("\tret\n\nrow_starts:\n");
    for (int row = 0; row < aim_grid_rows(grid); row++) {
        printf("\t.dw _radar_cells + %d\n", row * aim_grid_columns(grid));
    }
    print_data(grid, "radar_cells", ".db", table_cell, aim_grid_bytes(grid));
    print_data(grid, "radar_sine", ".dw", table_sine, grid->directions);
    print_data(grid, "radar_cosine", ".dw", table_cosine, grid->directions);
    puts("\n\t.area _DATA\t; empty, but SDCC's linker wants one");
}

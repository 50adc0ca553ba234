/* A radar table as an MSX BASIC program, with the line ends and the end mark that LOAD expects. */
#include "game/desktop/commands/aim/table.h"

#include <glib.h>
#include <stdio.h>

#define FIRST_DATA_LINE 2000
#define LINE_STEP 10
#define END_MARK 0x1A

static void print_data(const radar_table *table, table_entry *entry, int count, int *line) {
    for (int i = 0; i < count; i += TABLE_PER_LINE, *line += LINE_STEP) {
        printf("%d DATA ", *line);
        table_print_entries(table, entry, i, MIN(TABLE_PER_LINE, count - i));
        printf("\r\n");
    }
}

static void print_cell_of(int line, char cell, const char *pixels, int bias, int size, int count) {
    printf("%d %c=INT((%s+%d)/%d)\r\n", line, cell, pixels, bias, size);
    printf("%d IF %c<0 THEN %c=0\r\n", line + LINE_STEP, cell, cell);
    printf("%d IF %c>%d THEN %c=%d\r\n", line + 2 * LINE_STEP, cell, count - 1, cell, count - 1);
}

void table_print_basic(const radar_table *table) {
    const aim_grid *grid = &table->grid;
    const int last = grid->directions - 1;
    printf("10 REM Made by: ");
    table_print_origin(table);
    printf("\r\n20 DEFINT A-Z\r\n"
           "30 DIM TB(%d),SN(%d),CS(%d)\r\n"
           "40 FOR I=0 TO %d\r\n42 READ TB(I)\r\n44 NEXT I\r\n"
           "50 FOR I=0 TO %d\r\n52 READ SN(I)\r\n54 NEXT I\r\n"
           "60 FOR I=0 TO %d\r\n62 READ CS(I)\r\n64 NEXT I\r\n"
           "100 DX=100:DY=50:GOSUB 1000\r\n"
           "110 PRINT D;VX;VY\r\n"
           "120 END\r\n"
           "1000 REM DX,DY (down) to direction D (0 is right, clockwise) and VX,VY in 1/256\r\n"
           "1010 X=DX:Y=DY\r\n"
           "1020 IF ABS(X)>255 OR ABS(Y)>191 THEN X=X\\2:Y=Y\\2:GOTO 1020\r\n",
           aim_grid_bytes(grid) - 1, last, last, aim_grid_bytes(grid) - 1, last, last);
    print_cell_of(1030, 'C', grid->quarter ? "ABS(X)" : "X", table_column_bias(grid), grid->cell,
                  aim_grid_columns(grid));
    print_cell_of(1060, 'R', grid->quarter ? "ABS(Y)" : "Y", table_row_bias(grid), grid->cell,
                  aim_grid_rows(grid));
    printf("1090 D=TB(R*%d+C)\r\n", aim_grid_columns(grid));
    if (grid->quarter) {
        printf("1100 IF X<0 THEN D=%d-D\r\n1110 IF Y<0 AND D>0 THEN D=%d-D\r\n",
               grid->directions / 2, grid->directions);
    }
    printf("1120 VX=CS(D):VY=SN(D)\r\n1130 RETURN\r\n");
    int line = FIRST_DATA_LINE;
    print_data(table, table_cell, aim_grid_bytes(grid), &line);
    print_data(table, table_sine, grid->directions, &line);
    print_data(table, table_cosine, grid->directions, &line);
    putchar(END_MARK);
}

/* The library's tables, computed: for the build, and for `thetawing aim source`. */
#ifndef AIM_ANALYSIS_TABLES_H
#define AIM_ANALYSIS_TABLES_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name;
    int (*entry)(int index);
    int count;
    bool wide; /* 16 bits; in assembly, each page of low bytes is followed by its high bytes */
} aim_table;

extern const aim_table aim_tables[]; /* ends with {0} */

GString *aim_table_as_c(const aim_table *t);
GString *aim_table_as_assembly(const aim_table *t);
GString *aim_table_as_bytes(const aim_table *t);

/* For z80/fixed.s, which scales them: a call of its macro COSINE for each direction. */
GString *aim_cosine_lines(void);

#endif

/* Writes the aim library's tables into FOLDER: aim_tables/NAME.h for C, aim_tables/NAME.inc for
 * the assembly twins, and aim_exact.bin for the cartridge's banks. */
#include "engine/aim/analysis/tables.h"

#include <stdio.h>

static bool save(const char *folder, const char *name, const char *ending, GString *contents) {
    g_autoptr(GString) owned = contents;
    g_autofree char *path = g_strconcat(folder, "/", name, ending, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, owned->str, (gssize)owned->len, &error)) {
        fprintf(stderr, "aim_tables: %s\n", error->message);
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: aim_tables FOLDER\n", stderr);
        return 2;
    }
    g_autofree char *folder = g_build_filename(argv[1], "aim_tables", NULL);
    g_mkdir_with_parents(folder, 0777);
    bool saved = save(folder, "cosines", ".inc", aim_cosine_lines());
    for (const aim_table *t = aim_tables; saved && t->name != NULL; t++) {
        saved = save(folder, t->name, ".h", aim_table_as_c(t)) &&
                (g_str_equal(t->name, "exact_cells")
                     ? save(argv[1], "aim_exact", ".bin", aim_table_as_bytes(t))
                     : save(folder, t->name, ".inc", aim_table_as_assembly(t)));
    }
    return saved ? 0 : 1;
}

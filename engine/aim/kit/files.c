#include "engine/aim/kit/files.h"

#include "engine/aim/analysis/tables.h"

static const struct {
    const char *name;
    const char *text;
} files[] = {
#include "aim_kit_files.inc"
};

char *kit_file_text(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (g_str_equal(name, files[i].name)) {
            return g_strdup(files[i].text);
        }
    }
    for (const aim_table *table = aim_tables; table->name != NULL; table++) {
        g_autofree char *path = g_strdup_printf("aim_tables/%s.inc", table->name);
        if (g_str_equal(name, path)) {
            return g_string_free(aim_table_as_assembly(table), false);
        }
    }
    g_assert(g_str_equal(name, "aim_tables/cosines.inc"));
    return g_string_free(aim_cosine_lines(), false);
}

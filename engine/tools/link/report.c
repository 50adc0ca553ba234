#include "engine/tools/link/link.h"

#include <string.h>

static int by_name(const void *a, const void *b) {
    return strcmp(symbol_c_name(a), symbol_c_name(b));
}

GString *program_symbols(const program *linked) {
    GString *text = g_string_new(NULL);
    g_autoptr(GList) labels = g_list_sort(g_hash_table_get_values(linked->symbols), by_name);
    for (const GList *item = labels; item; item = item->next) {
        const symbol *label = item->data;
        const char *name = symbol_c_name(label);
        g_string_append_printf(text, "%s: equ 0%04Xh\n", name, symbol_address(label));
        if (symbol_bank(label) != FIXED) {
            g_string_append_printf(text, "%s.bank: equ %02Xh\n", name, symbol_bank(label));
        }
    }
    return text;
}

static void put_use(GString *text, const char *name, unsigned used, unsigned size) {
    g_string_append_printf(text, "%-18s %6u of %6u bytes, %6u free\n", name, used, size,
                           size - used);
}

GString *program_usage(const program *linked) {
    GString *text = g_string_new(NULL);
    put_use(text, "ROM fixed area", linked->code_used[FIXED], FIXED_SIZE);
    for (int bank = FIRST_CODE_BANK; bank < CODE_BANK_END; bank++) {
        if (linked->code_used[bank] > 0) {
            g_autofree char *name = g_strdup_printf("ROM bank %d", bank);
            put_use(text, name, linked->code_used[bank], BANK_SIZE);
        }
    }
    for (guint i = 0; i < linked->blobs->len; i++) {
        const blob *data = linked->blobs->pdata[i];
        const blob *next = i + 1 < linked->blobs->len ? linked->blobs->pdata[i + 1] : NULL;
        int banks = (next ? next->bank : DATA_BANK_END) - data->bank;
        g_autofree char *name = g_strconcat("ROM ", data->name, NULL);
        put_use(text, name, (unsigned)g_bytes_get_size(data->bytes), (unsigned)banks * BANK_SIZE);
    }
    put_use(text, "RAM, stack apart", linked->ram_used, RAM_SIZE);
    return text;
}

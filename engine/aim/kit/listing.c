#include "engine/aim/kit/listing.h"

#define PAGE 256
#define BANK 0x2000

listing *listing_new(void) {
    listing *code = g_new0(listing, 1);
    code->lines = g_array_new(false, false, sizeof(listing_line));
    code->overrides = g_hash_table_new(NULL, NULL);
    return code;
}

void listing_free(listing *code) {
    g_array_unref(code->lines);
    g_hash_table_unref(code->overrides);
    g_free(code);
}

void listing_set(listing *code, const char *name, int value) {
    g_hash_table_insert(code->overrides, (gpointer)g_intern_string(name),
                        GINT_TO_POINTER(value)); /* NOLINT(performance-no-int-to-ptr) */
}

void listing_add_table(listing *code, listing_line label, line_kind kind, const int *numbers,
                       int count) {
    label.kind = LINE_LABEL;
    label.name = g_intern_string(label.name);
    g_array_append_val(code->lines, label);
    for (int first = 0; first < count; first += LINE_MOST_OPERANDS) {
        listing_line line = {.kind = kind,
                             .paged = label.paged,
                             .operand_count = MIN(count - first, LINE_MOST_OPERANDS)};
        for (int i = 0; i < line.operand_count; i++) {
            line.operands[i] =
                (listing_operand){.kind = OPERAND_PLAIN, .value.offset = numbers[first + i]};
        }
        g_array_append_val(code->lines, line);
    }
}

int listing_data_size(const listing_line *line) {
    switch (line->kind) {
    case LINE_BYTES:
        return line->operand_count;
    case LINE_WORDS:
        return 2 * line->operand_count;
    case LINE_SPACE:
        return line->operands[0].value.offset;
    default:
        return 0;
    }
}

table_alignment listing_alignment(const listing *code) {
    int paged_bytes = 0;
    for (guint i = 0; i < code->lines->len; i++) {
        const listing_line *line = listing_line_at(code, i);
        paged_bytes += line->paged ? listing_data_size(line) : 0;
    }
    if (code->banked_bytes != 0) {
        return (table_alignment){BANK, paged_bytes - code->banked_bytes};
    }
    return (table_alignment){paged_bytes != 0 ? PAGE : 1, 0};
}

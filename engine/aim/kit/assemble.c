/* A listing as machine code. The opcodes come from z80ex's disassembler, read backwards. */
#include "engine/aim/kit/meter.h"

#include <string.h>
#include <z80ex/z80ex_dasm.h>

enum {
    PREFIX_BITS = 0xCB,
    PREFIX_EXTRA = 0xED,
    JUMP_SIZE = 3
};

typedef struct {
    uint8_t opcode[2];
    int opcode_size;
    int size;
} encoding;

static Z80EX_BYTE opcode_byte(Z80EX_WORD address, void *context) {
    const encoding *code = context;
    return address < code->opcode_size ? code->opcode[address] : 0;
}

/* A form is an instruction with n for its number: "ld a,n", "jp nz,n". The shortest one wins. */
static void add_form(GHashTable *forms, encoding code) {
    char text[32];
    int cycles = 0;
    code.size = z80ex_dasm(text, sizeof text, 0, &cycles, &cycles, opcode_byte, 0, &code);
    char *number = strchr(text, '#');
    if (number) {
        const char *rest = number + 1 + strspn(number + 1, "0123456789ABCDEF");
        *number = 'n';
        memmove(number + 1, rest, strlen(rest) + 1);
    }
    g_autofree char *form = g_ascii_strdown(text, -1);
    if (!g_hash_table_contains(forms, form)) {
        encoding *kept = g_new(encoding, 1);
        *kept = code;
        g_hash_table_insert(forms, g_steal_pointer(&form), kept);
    }
}

static GHashTable *list_forms(void) {
    static const uint8_t prefixes[] = {PREFIX_BITS, PREFIX_EXTRA};
    GHashTable *forms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        add_form(forms, (encoding){{(uint8_t)byte}, 1, 0});
    }
    for (size_t i = 0; i < sizeof prefixes; i++) {
        for (int byte = 0; byte <= UINT8_MAX; byte++) {
            add_form(forms, (encoding){{prefixes[i], (uint8_t)byte}, 2, 0});
        }
    }
    return forms;
}

static int value_of(const assembly *built, listing_value value) {
    int address = GPOINTER_TO_INT(g_hash_table_lookup(built->symbols, value.symbol));
    return value.offset + (value.symbol ? address / value.divisor : 0);
}

static void add_number(assembly *built, int number, int size) {
    const uint8_t bytes[] = {(uint8_t)number, (uint8_t)(number >> 8)};
    g_byte_array_append(built->bytes, bytes, (guint)size);
}

static void add_instruction(assembly *built, GHashTable *forms, const listing_line *line) {
    g_autoptr(GString) form = g_string_new(line->name);
    int number = 0;
    for (int i = 0; i < line->operand_count; i++) {
        const listing_operand *operand = &line->operands[i];
        g_string_append_c(form, i == 0 ? ' ' : ',');
        if (operand->kind == OPERAND_WORD) {
            g_string_append(form, operand->word);
        } else if (g_str_equal(line->name, "bit")) {
            g_string_append_printf(form, "%d", operand->value.offset);
        } else {
            g_string_append(form, operand->kind == OPERAND_INDIRECT ? "(n)" : "n");
            number = value_of(built, operand->value);
        }
    }
    const encoding *code = g_hash_table_lookup(forms, form->str);
    if (!code) {
        g_error("the Z80 has no '%s'", form->str);
    }
    if (g_str_equal(line->name, "jr") || g_str_equal(line->name, "djnz")) {
        number -= (int)built->bytes->len + code->size;
    }
    g_byte_array_append(built->bytes, code->opcode, (guint)code->opcode_size);
    add_number(built, number, code->size - code->opcode_size);
}

static void add_zeros(assembly *built, int count) {
    for (; count > 0; count--) {
        add_number(built, 0, 1);
    }
}

static void add_line(assembly *built, GHashTable *forms, const listing_line *line) {
    if (line->kind == LINE_LABEL || line->kind == LINE_SETTING) {
        int value =
            line->kind == LINE_LABEL ? (int)built->bytes->len : line->operands[0].value.offset;
        g_hash_table_insert(built->symbols, (gpointer)line->name,
                            GINT_TO_POINTER(value)); /* NOLINT(performance-no-int-to-ptr) */
    } else if (line->kind == LINE_INSTRUCTION) {
        add_instruction(built, forms, line);
    } else if (line->kind == LINE_SPACE) {
        add_zeros(built, listing_data_size(line));
    } else {
        for (int i = 0; i < line->operand_count; i++) {
            add_number(built, value_of(built, line->operands[i].value),
                       line->kind == LINE_WORDS ? 2 : 1);
        }
    }
}

static void add_area(assembly *built, GHashTable *forms, const listing *code, bool paged) {
    for (guint i = 0; i < code->lines->len; i++) {
        guint start = built->bytes->len;
        if (listing_line_at(code, i)->paged == paged) {
            add_line(built, forms, listing_line_at(code, i));
            g_array_index(built->line_sizes, int, i) = (int)(built->bytes->len - start);
        }
    }
}

assembly *assembly_new(const listing *code, G_GNUC_UNUSED GError **error) {
    g_autoptr(GHashTable) forms = list_forms();
    assembly *built = g_new(assembly, 1);
    *built = (assembly){g_byte_array_new(), g_hash_table_new(NULL, NULL),
                        g_array_new(false, true, sizeof(int))};
    g_array_set_size(built->line_sizes, code->lines->len);
    table_alignment tables = listing_alignment(code);
    /* The first pass finds the labels. */
    for (int pass = 0; pass < 2; pass++) {
        g_byte_array_set_size(built->bytes, 0);
        add_zeros(built, JUMP_SIZE);
        add_area(built, forms, code, false);
        add_zeros(built, -((int)built->bytes->len + tables.lead) & (tables.step - 1));
        add_area(built, forms, code, true);
    }
    return built;
}

void assembly_free(assembly *built) {
    g_byte_array_unref(built->bytes);
    g_hash_table_unref(built->symbols);
    g_array_unref(built->line_sizes);
    g_free(built);
}

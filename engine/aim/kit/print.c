#include "engine/aim/kit/print.h"

#include <stdlib.h>

typedef struct {
    const listing *code;
    listing_syntax syntax;
    GString *text;
} printer;

/* sdasz80 shares a name with C if it begins with an underscore. */
static const char *prefix_of(const printer *p, const char *symbol) {
    for (guint i = 0; p->syntax == SYNTAX_SDAS && i < p->code->lines->len; i++) {
        const listing_line *line = listing_line_at(p->code, i);
        if (line->exported && line->name == symbol) {
            return "_";
        }
    }
    return "";
}

static void print_value(const printer *p, listing_value value) {
    if (!value.symbol) {
        g_string_append_printf(p->text, "%d", value.offset);
        return;
    }
    g_string_append_printf(p->text, "%s%s", prefix_of(p, value.symbol), value.symbol);
    if (value.divisor != 1) {
        g_string_append_printf(p->text, " / %d", value.divisor);
    }
    if (value.offset != 0) {
        g_string_append_printf(p->text, " %c %d", value.offset < 0 ? '-' : '+', abs(value.offset));
    }
}

static void print_operand(const printer *p, const listing_operand *operand) {
    if (operand->kind == OPERAND_WORD) {
        g_string_append(p->text, operand->word);
    } else if (operand->kind == OPERAND_INDIRECT) {
        g_string_append_c(p->text, '(');
        print_value(p, operand->value);
        g_string_append_c(p->text, ')');
    } else {
        bool marked = operand->kind == OPERAND_IMMEDIATE && p->syntax == SYNTAX_SDAS;
        g_string_append(p->text, marked ? "#" : "");
        print_value(p, operand->value);
    }
}

static void print_line(const printer *p, const listing_line *line) {
    static const char *const directives[] = {
        [LINE_BYTES] = "db", [LINE_WORDS] = "dw", [LINE_SPACE] = "ds"};
    bool sdas = p->syntax == SYNTAX_SDAS;
    switch (line->kind) {
    case LINE_NOTE:
        g_string_append_printf(p->text, "\n; %s\n", line->comment);
        return;
    case LINE_SETTING:
        g_string_append_printf(p->text, "%s: equ", line->name);
        break;
    case LINE_LABEL:
        g_string_append_printf(p->text, "%s%s:%s", prefix_of(p, line->name), line->name,
                               sdas && line->exported ? ":" : "");
        break;
    case LINE_INSTRUCTION:
        g_string_append_printf(p->text, "\t%s", line->name);
        break;
    default:
        g_string_append_printf(p->text, "\t%s%s", sdas ? "." : "", directives[line->kind]);
        break;
    }
    for (int i = 0; i < line->operand_count; i++) {
        g_string_append_c(p->text, i == 0 ? '\t' : ',');
        print_operand(p, &line->operands[i]);
    }
    if (line->comment) {
        g_string_append_printf(p->text, "\t; %s", line->comment);
    }
    g_string_append_c(p->text, '\n');
}

static void print_area(const printer *p, bool paged) {
    for (guint i = 0; i < p->code->lines->len; i++) {
        if (listing_line_at(p->code, i)->paged == paged) {
            print_line(p, listing_line_at(p->code, i));
        }
    }
}

void listing_print(const listing *code, listing_syntax syntax, const char *entry, GString *text) {
    const printer p = {code, syntax, text};
    table_alignment tables = listing_alignment(code);
    if (syntax == SYNTAX_SDAS) {
        g_assert(tables.step == 1);
        g_string_append(text, "\t.module radar\n\t.area _CODE\n");
        print_area(&p, false);
        g_string_append(text, "\n\t.area _DATA\t; empty, but SDCC's linker wants one\n");
        return;
    }
    g_string_append_printf(text, "\tjp\t%s\t; only for those who call the first byte\n", entry);
    print_area(&p, false);
    if (tables.step != 1) {
        int mask = tables.step - 1;
        g_string_append_printf(text, "\n\tds\t%d - (($ + %d) & %d)\t; aligns the tables\n", mask,
                               mask + tables.lead, mask);
        print_area(&p, true);
    }
}

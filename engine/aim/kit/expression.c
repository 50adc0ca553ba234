#include "engine/aim/kit/expression.h"

#include <string.h>

#define PAGE 256

typedef struct {
    const char *text;
    const char *next;
    expression_names *names;
    void *context;
} reader;

/* From the loosest to the tightest. < and > stand for the two shifts. */
static const char *const levels[] = {"|", "&", "<>", "+-", "*/%"};

static char peek(reader *in) {
    in->next += strspn(in->next, " \t");
    return *in->next;
}

static int calculate(const reader *in, int left, char sign, int right) {
    if ((sign == '/' || sign == '%') && right == 0) {
        g_error("division by zero in '%s'", in->text);
    }
    switch (sign) {
    case '|':
        return left | right;
    case '&':
        return left & right;
    case '<':
        return left << right;
    case '>':
        return left >> right;
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return left / right;
    default:
        return left % right;
    }
}

/* A symbol can be moved by a number, or divided if its offset divides too. */
static listing_value combine(const reader *in, listing_value left, char sign, listing_value right) {
    bool divides =
        sign == '/' && left.divisor == 1 && right.offset != 0 && left.offset % right.offset == 0;
    if (right.symbol || (left.symbol && sign != '+' && sign != '-' && !divides)) {
        g_error("'%s' asks too much of a label", in->text);
    }
    left.divisor = left.symbol && divides ? right.offset : left.divisor;
    left.offset = calculate(in, left.offset, sign, right.offset);
    return left;
}

/* NOLINTBEGIN(misc-no-recursion): brackets nest */
static listing_value read_level(reader *in, size_t level);

static listing_value read_term(reader *in) {
    char first = peek(in);
    const char *start = in->next++;
    if (first == '-') {
        return combine(in, (listing_value){0}, '-', read_term(in));
    }
    if (first == '>') {
        return combine(in, read_term(in), '/', (listing_value){.offset = PAGE});
    }
    if (first == '(') {
        listing_value inner = read_level(in, 0);
        g_assert(peek(in) == ')');
        in->next++;
        return inner;
    }
    while (g_ascii_isalnum(*in->next) || *in->next == '_') {
        in->next++;
    }
    g_autofree char *word = g_strndup(start, (gsize)(in->next - start));
    return g_ascii_isdigit(first) ? (listing_value){.offset = (int)g_ascii_strtoll(word, NULL, 0)}
                                  : in->names(in->context, word);
}

static listing_value read_level(reader *in, size_t level) {
    if (level == G_N_ELEMENTS(levels)) {
        return read_term(in);
    }
    listing_value value = read_level(in, level + 1);
    for (char sign; (sign = peek(in)) != '\0' && strchr(levels[level], sign);) {
        in->next += sign == '<' || sign == '>' ? 2 : 1;
        value = combine(in, value, sign, read_level(in, level + 1));
    }
    return value;
}
/* NOLINTEND(misc-no-recursion) */

listing_value expression_value(const char *text, expression_names *names, void *context) {
    reader in = {text, text, names, context};
    listing_value value = read_level(&in, 0);
    if (peek(&in) != '\0') {
        g_error("cannot read the end of '%s'", text);
    }
    return value;
}

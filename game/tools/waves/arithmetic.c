#include "game/tools/waves/arithmetic.h"

#include "game/game.h"

#include <string.h>

enum {
    VALUE_LIMIT = 1000000000,
    BRACKET_LIMIT = 200 /* arguments within arguments count too */
};

typedef struct {
    stage_builder *builder;
    const char *what;
    const char *text;
    const char *at;
    const scope *scope;
    int depth;
} sum_reader;

/* NOLINTBEGIN(misc-no-recursion): brackets nest, as far as BRACKET_LIMIT */

static bool read_choice(sum_reader *sum, gint64 *value);

static bool refuse(const sum_reader *sum, const char *cause) {
    g_autofree char *quoted = text_quote(sum->text);
    return builder_fail(sum->builder, "%s cannot be %s: %s", sum->what, quoted, cause);
}

static bool accept(sum_reader *sum, const char *sign) {
    sum->at += strspn(sum->at, " ");
    bool found = strncmp(sum->at, sign, strlen(sign)) == 0;
    sum->at += found ? strlen(sign) : 0;
    return found;
}

static bool check_size(const sum_reader *sum, gint64 value) {
    return ABS(value) <= VALUE_LIMIT || refuse(sum, "it is far too large");
}

static bool read_whole(sum_reader sum, gint64 *value) {
    sum.at = sum.text;
    return builder_count_work(sum.builder, strlen(sum.text)) && read_choice(&sum, value) &&
           (!*sum.at || refuse(&sum, "it is neither a whole number nor a sum"));
}

static bool read_name(sum_reader *sum, const char *name, gint64 *value) {
    static const char *const compass[] = {"right", "down", "left", "up", NULL};
    sum_reader argument = *sum;
    argument.text = scope_argument(&argument.scope, name);
    if (argument.text) {
        return read_whole(argument, value);
    }
    int quarter = 0;
    if (!text_parse_keyword(name, "direction", compass, &quarter, NULL)) {
        g_autofree char *quoted = text_quote(name);
        return builder_fail(sum->builder, "%s must be a number, and %s is no parameter here",
                            sum->what, quoted);
    }
    *value = (gint64)quarter * AIM_DOWN;
    return true;
}

static bool read_word(sum_reader *sum, gint64 *value) {
    size_t length = strspn(sum->at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    g_autofree char *word = g_strndup(sum->at, length);
    sum->at += length;
    if (g_ascii_isalpha(*word)) {
        return read_name(sum, word, value);
    }
    return g_ascii_string_to_signed(word, 10, 0, VALUE_LIMIT, value, NULL) ||
           refuse(sum, "it is neither a whole number nor a sum");
}

static bool read_factor(sum_reader *sum, gint64 *value) {
    if (++sum->depth > BRACKET_LIMIT) {
        return refuse(sum, "it has too many brackets within brackets");
    }
    bool read = false;
    if (accept(sum, "-")) {
        read = read_factor(sum, value);
        *value = read ? -*value : 0;
    } else if (accept(sum, "+")) {
        read = read_factor(sum, value);
    } else if (accept(sum, "(")) {
        read = read_choice(sum, value) && (accept(sum, ")") || refuse(sum, "a ) is missing"));
    } else {
        read = read_word(sum, value);
    }
    sum->depth--;
    return read;
}

static bool read_product(sum_reader *sum, gint64 *value) {
    bool read = read_factor(sum, value);
    while (read && (accept(sum, "*") || accept(sum, "//") || accept(sum, "%"))) {
        char sign = sum->at[-1];
        gint64 factor = 0;
        if (!read_factor(sum, &factor)) {
            return false;
        }
        if (sign == '*') {
            *value *= factor;
        } else if (factor == 0) {
            return refuse(sum, "it divides by 0");
        } else {
            *value = sign == '%' ? *value % factor : *value / factor;
        }
        read = check_size(sum, *value);
    }
    return read;
}

static bool read_sum(sum_reader *sum, gint64 *value) {
    bool read = read_product(sum, value);
    while (read && (accept(sum, "+") || accept(sum, "-"))) {
        bool adds = sum->at[-1] == '+';
        gint64 term = 0;
        read = read_product(sum, &term) && check_size(sum, *value += adds ? term : -term);
    }
    return read;
}

static bool read_choice(sum_reader *sum, gint64 *value) {
    int count = 0;
    do {
        gint64 one = 0;
        if (!read_sum(sum, &one)) {
            return false;
        }
        if (count == 0 || count == sum->builder->difficulty) {
            *value = one;
        }
        count++;
    } while (accept(sum, "/"));
    return count == 1 || count == DIFFICULTY_COUNT ||
           refuse(sum, "write one number, or three as EASY/NORMAL/HARD, or // to divide");
}

/* NOLINTEND(misc-no-recursion) */

bool arithmetic_evaluate(stage_builder *builder, const char *text, const char *what, int *value) {
    gint64 result = 0;
    bool read = read_whole(
        (sum_reader){.builder = builder, .what = what, .text = text, .scope = builder->scope},
        &result);
    *value = read ? (int)result : 0;
    return read;
}

#include "engine/sdl/cli.h"

#include "engine/descriptor/words.h"
#include "engine/text/output.h"

#include <getopt.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define DECIMAL 10
#define OPERAND 1 /* what getopt_long returns for a word that is no option */
#define HELP_WIDTH 79
#define HELP_INDENT 6
#define HELP_GAP 5 /* spaces between the longest option and its help */

static G_GNUC_PRINTF(1, 0) void print_message(const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    fprintf(stderr, "%s: %s\n", the_words->name, message);
}

void cli_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

void cli_usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    exit(CLI_EXIT_USAGE);
}

int cli_fail(const GError *error) {
    cli_warn("%s", error->message);
    return EXIT_FAILURE;
}

/* The list is interned because its users exit without freeing anything. */
static const char *list_add(const char *list, const char *prefix, const char *word) {
    g_autofree char *longer = g_strconcat(list, *list ? ", " : "", prefix, word, NULL);
    return g_intern_string(longer);
}

static char *option_label(const cli_option *option) {
    return g_strconcat("--", option->name, option->placeholder ? "=" : NULL, option->placeholder,
                       NULL);
}

/* The cursor is at column `left`, where further lines begin too. */
static void print_wrapped(const char *text, int left) {
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    int column = left + printf("%s", words[0]);
    for (char **word = words + 1; *word; word++) {
        if (column + 1 + (int)strlen(*word) > HELP_WIDTH) {
            column = printf("\n%*s", left - 1, "") - 1;
        }
        column += printf(" %s", *word);
    }
}

static G_NORETURN void print_help(const char *command, const cli_option *options,
                                  const cli_operand *operands) {
    printf("Usage: %s %s [OPTION...]", the_words->name, command);
    for (; operands->placeholder; operands++) {
        printf(*operands->value ? " [%s]" : " %s", operands->placeholder);
    }
    int width = (int)strlen("--help");
    for (const cli_option *option = options; option->name; option++) {
        g_autofree char *label = option_label(option);
        width = MAX(width, (int)strlen(label));
    }
    for (const cli_option *option = options; option->name; option++) {
        g_autofree char *label = option_label(option);
        printf("\n%*s%-*s", HELP_INDENT, "", width + HELP_GAP, label);
        print_wrapped(option->help, HELP_INDENT + width + HELP_GAP);
    }
    printf("\n  -h, %-*sshow this\n", width + HELP_GAP, "--help");
    g_autoptr(GError) error = NULL;
    exit(output_flush(&error) ? EXIT_SUCCESS : cli_fail(error));
}

static G_NORETURN void refuse_option(const char *word, const char *fault,
                                     const cli_option *options) {
    const char *valid = "";
    for (; options->name; options++) {
        valid = list_add(valid, "--", options->name);
    }
    cli_usage_error("'%s': %s; the options are %s", word, fault, list_add(valid, "--", "help"));
}

/* The option that "--name" or "--name=value" names in full, or NULL. An abbreviation would change
 * its meaning when an option is added. Only --output has a short form, as in other programs. */
static const cli_option *find_option(const cli_option *options, const char *word) {
    g_autofree char *name = g_str_has_prefix(word, "-o") ? g_strdup("output")
                            : g_str_has_prefix(word, "--")
                                ? g_strndup(word + 2, strcspn(word + 2, "="))
                                : g_strdup("");
    while (options->name && !g_str_equal(name, options->name)) {
        options++;
    }
    return options->name ? options : NULL;
}

static GArray *getopt_table(const cli_option *options) {
    GArray *table = g_array_new(TRUE, TRUE, sizeof(struct option));
    for (; options->name; options++) {
        struct option row = {options->name, options->placeholder ? required_argument : no_argument,
                             NULL, 0};
        g_array_append_val(table, row);
    }
    return table;
}

/* `found` is what getopt_long made of the word. */
static void take_option(const cli_option *options, const char *word, int found) {
    const cli_option *option = find_option(options, word);
    if (!option && !g_str_has_prefix(word, "--help=")) {
        refuse_option(word, "unknown option", options);
    }
    if (!option || found == '?') {
        refuse_option(word, "option does not take an argument", options);
    }
    if (found == ':') {
        refuse_option(word, "missing argument", options);
    }
    *option->value = g_intern_string(optarg ? optarg : "");
}

static void take_operands(const char *command, const cli_operand *operands,
                          const GPtrArray *words) {
    guint taken = 0;
    for (; operands->placeholder; operands++) {
        if (taken < words->len) {
            *operands->value = g_intern_string(words->pdata[taken++]);
        } else if (!*operands->value) {
            cli_usage_error("%s needs %s; see '%s %s --help'", command, operands->placeholder,
                            the_words->name, command);
        }
    }
    if (taken < words->len) {
        cli_usage_error("'%s': one word too many; see '%s %s --help'", (char *)words->pdata[taken],
                        the_words->name, command);
    }
}

/* The words are read from left to right, so the first mistake or --help is the one answered. */
void cli_parse(const char *command, int argc, const char **argv, const cli_option *options,
               const cli_operand *operands) {
    static const cli_option no_options;
    static const cli_operand no_operands;
    options = options ? options : &no_options;
    operands = operands ? operands : &no_operands;
    g_autoptr(GArray) table = getopt_table(options);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    optind = 0; /* which starts getopt_long afresh */
    for (;;) {
        const char *word = argv[MAX(optind, 1)];
        int found = getopt_long(argc, (char **)argv, "-:o:", (void *)table->data, NULL);
        if (found < 0) {
            break;
        }
        if (found == OPERAND) {
            g_ptr_array_add(others, optarg);
        } else if (g_str_equal(word, "--help") || g_str_has_prefix(word, "-h")) {
            print_help(command, options, operands);
        } else {
            take_option(options, word, found);
        }
    }
    for (; optind < argc; optind++) { /* after "--" */
        g_ptr_array_add(others, (void *)argv[optind]);
    }
    take_operands(command, operands, others);
}

void cli_list_commands(const cli_command *commands) {
    for (; commands->name; commands++) {
        printf("  %-10s %s\n", commands->name, commands->summary);
    }
}

int cli_dispatch(const char *parent, const cli_command *commands, int argc, const char **argv) {
    const char *word = argc > 1 ? argv[1] : "";
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h")) {
        printf("Usage: %s COMMAND [OPTION...]\n\n", parent);
        cli_list_commands(commands);
        printf("\n'%s COMMAND --help' lists a command's options.\n", parent);
        return EXIT_SUCCESS;
    }
    const char *valid = "";
    for (; commands->name; commands++) {
        if (g_str_equal(word, commands->name)) {
            return commands->run(argc - 1, argv + 1);
        }
        valid = list_add(valid, "", commands->name);
    }
    if (argc <= 1) {
        cli_usage_error("'%s' needs a command: %s", parent, valid);
    }
    cli_usage_error("'%s': unknown command; the commands are %s", word, valid);
}

long cli_number(const char *what, const char *word, long min, long max) {
    gint64 number = 0;
    if (!g_ascii_string_to_signed(word, DECIMAL, min, max, &number, NULL)) {
        cli_usage_error("%s: '%s' is not a whole number from %ld to %ld", what, word, min, max);
    }
    return (long)number;
}

double cli_real(const char *what, const char *word, double min, double max) {
    char *end = NULL;
    double number = g_ascii_strtod(word, &end);
    bool in_range = number >= min && number <= max; /* false for NaN */
    if (end == word || *end || !in_range) {
        cli_usage_error("%s: '%s' is not a number from %g to %g", what, word, min, max);
    }
    return number;
}

int cli_choice(const char *what, const char *word, const char *const *names) {
    const char *valid = "";
    for (int i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(word, names[i]) == 0) {
            return i;
        }
        valid = list_add(valid, "", names[i]);
    }
    cli_usage_error("%s: '%s' is not one of %s", what, word, valid);
}

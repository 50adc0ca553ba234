#include "engine/sdl/cli.h"

#include <popt.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define DECIMAL 10

static G_GNUC_PRINTF(1, 0) void print_message(const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    fprintf(stderr, "thetawing: %s\n", message);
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

/* popt reports an option as 1 + its place in the list. */
static GArray *popt_table(const cli_option *options) {
    GArray *table = g_array_new(TRUE, TRUE, sizeof(struct poptOption));
    for (int i = 0; options && options[i].name; i++) {
        struct poptOption row = {.longName = options[i].name,
                                 .argInfo =
                                     options[i].placeholder ? POPT_ARG_STRING : POPT_ARG_NONE,
                                 .val = i + 1,
                                 .descrip = options[i].help,
                                 .argDescrip = options[i].placeholder};
        g_array_append_val(table, row);
    }
    struct poptOption help = {
        .longName = "help", .shortName = 'h', .val = (int)table->len + 1, .descrip = "show this"};
    return g_array_append_val(table, help);
}

static void print_help(poptContext context, const char *command, const cli_operand *operands) {
    g_autoptr(GString) usage = g_string_new(command);
    g_string_append(usage, " [OPTION...]");
    for (; operands && operands->placeholder; operands++) {
        g_string_append_printf(usage, *operands->value ? " [%s]" : " %s", operands->placeholder);
    }
    poptSetOtherOptionHelp(context, usage->str);
    poptPrintHelp(context, stdout, 0);
}

static G_NORETURN void refuse_option(poptContext context, int fault, const cli_option *options) {
    const char *valid = "";
    for (; options && options->name; options++) {
        valid = list_add(valid, "--", options->name);
    }
    cli_usage_error("'%s': %s; the options are %s", poptBadOption(context, POPT_BADOPTION_NOALIAS),
                    poptStrerror(fault), list_add(valid, "--", "help"));
}

static void read_operands(poptContext context, const char *command, const cli_operand *operands) {
    for (; operands && operands->placeholder; operands++) {
        const char *word = poptGetArg(context);
        if (word) {
            *operands->value = g_intern_string(word);
        } else if (!*operands->value) {
            cli_usage_error("%s needs %s; see 'thetawing %s --help'", command,
                            operands->placeholder, command);
        }
    }
    if (poptPeekArg(context)) {
        cli_usage_error("'%s': one word too many; see 'thetawing %s --help'", poptPeekArg(context),
                        command);
    }
}

void cli_parse(const char *command, int argc, const char **argv, const cli_option *options,
               const cli_operand *operands) {
    g_autoptr(GArray) table = popt_table(options);
    argv[0] = "thetawing"; /* popt's help begins with it */
    poptContext context = poptGetContext(NULL, argc, argv, (void *)table->data, 0);
    int found;
    while ((found = poptGetNextOpt(context)) > 0) {
        if (!options || found == (int)table->len) {
            print_help(context, command, operands);
            exit(EXIT_SUCCESS);
        }
        char *text = poptGetOptArg(context);
        *options[found - 1].value = g_intern_string(text ? text : "");
        free(text);
    }
    if (found != -1) {
        refuse_option(context, found, options);
    }
    read_operands(context, command, operands);
    poptFreeContext(context);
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

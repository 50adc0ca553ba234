#include "engine/sdl/cli.h"

#include "engine/descriptor/words.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define DECIMAL 10
#define NO_VALUE_WANTED "option does not take an argument"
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
    exit(EXIT_SUCCESS);
}

static G_NORETURN void refuse_option(const char *word, const char *fault,
                                     const cli_option *options) {
    const char *valid = "";
    for (; options->name; options++) {
        valid = list_add(valid, "--", options->name);
    }
    cli_usage_error("'%s': %s; the options are %s", word, fault, list_add(valid, "--", "help"));
}

/* Only --output has one, as in other programs. */
static char short_name(const cli_option *option) {
    return g_str_equal(option->name, "output") ? 'o' : '\0';
}

/* The option that "--name" or "--name=value" names, or NULL. */
static const cli_option *find_option(const cli_option *options, const char *word) {
    g_autofree char *flag = g_strndup(word, strcspn(word, "="));
    for (; flag[0] == '-' && flag[1] && options->name; options++) {
        if (flag[1] == '-' ? g_str_equal(flag + 2, options->name)
                           : flag[1] == short_name(options) && !flag[2]) {
            return options;
        }
    }
    return NULL;
}

typedef struct {
    const char *command;
    const cli_option *options;
    const cli_operand *operands;
} syntax;

/* Values are taken as file names, which GLib passes on byte for byte. */
static gboolean take_option(const char *flag, const char *value, void *data,
                            G_GNUC_UNUSED GError **error) {
    const syntax *rules = data;
    *find_option(rules->options, flag)->value = g_intern_string(value ? value : "");
    return TRUE;
}

static GOptionContext *new_context(syntax *rules) {
    void *callback = G_GNUC_EXTENSION(void *) take_option;
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, rules, NULL);
    for (const cli_option *option = rules->options; option->name; option++) {
        int flags = option->placeholder ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG;
        const GOptionEntry entry[] = {
            {option->name, short_name(option), flags, G_OPTION_ARG_CALLBACK, callback, NULL, NULL},
            {0}};
        g_option_group_add_entries(group, entry);
    }
    GOptionContext *context = g_option_context_new(NULL);
    g_option_context_set_main_group(context, group);
    /* GLib's own help and errors would not list the valid options. */
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    return context;
}

static bool is_option(const char *word) {
    return word[0] == '-' && word[1];
}

static G_NORETURN void answer_unknown_option(const syntax *rules, const char *word) {
    if (g_str_equal(word, "--help") || g_str_has_prefix(word, "-h")) {
        print_help(rules->command, rules->options, rules->operands);
    }
    refuse_option(word, g_str_has_prefix(word, "--help=") ? NO_VALUE_WANTED : "unknown option",
                  rules->options);
}

/* `words` is what GLib left: operands, unknown options, and a "--" that has dashed words after it.
 */
static void read_operands(const syntax *rules, char **words) {
    const cli_operand *operand = rules->operands;
    const char *spare = NULL;
    for (bool options_ended = false; *words; words++) {
        if (!options_ended && g_str_equal(*words, "--")) {
            options_ended = true;
        } else if (!options_ended && is_option(*words)) {
            answer_unknown_option(rules, *words);
        } else if (operand->placeholder) {
            *operand++->value = g_intern_string(*words);
        } else if (!spare) {
            spare = *words;
        }
    }
    if (operand->placeholder && !*operand->value) {
        cli_usage_error("%s needs %s; see '%s %s --help'", rules->command, operand->placeholder,
                        the_words->name, rules->command);
    }
    if (spare) {
        cli_usage_error("'%s': one word too many; see '%s %s --help'", spare, the_words->name,
                        rules->command);
    }
}

void cli_parse(const char *command, int argc, const char **argv, const cli_option *options,
               const cli_operand *operands) {
    static const cli_option no_options;
    static const cli_operand no_operands;
    syntax rules = {command, options ? options : &no_options, operands ? operands : &no_operands};
    for (int i = 1; i < argc && !g_str_equal(argv[i], "--"); i++) {
        /* GLib would take "--flag=off" as the flag, and drop the rest. */
        const cli_option *option = find_option(rules.options, argv[i]);
        if (option && !option->placeholder && strchr(argv[i], '=')) {
            refuse_option(argv[i], NO_VALUE_WANTED, rules.options);
        }
    }
    g_autoptr(GOptionContext) context = new_context(&rules);
    g_auto(GStrv) words = g_strdupv((char **)argv);
    /* With unknown options left alone, only a last option that lacks its value can fail. */
    if (!g_option_context_parse_strv(context, &words, NULL)) {
        refuse_option(argv[argc - 1], "missing argument", rules.options);
    }
    read_operands(&rules, words + 1);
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

/* The command line, as every command reads it.
 *
 *     const char *file = NULL, *until = NULL, *headless = NULL;
 *     const cli_option options[] = {{"until", "TICK", "stop at this tick", &until},
 *                                   {"headless", NULL, "open no window", &headless},
 *                                   {0}};
 *     const cli_operand operands[] = {{"FILE", &file}, {0}};
 *     cli_parse("replay", argc, argv, options, operands);
 *     long last_tick = until ? cli_number("--until", until, 0, LAST_TICK) : LAST_TICK;
 *
 * A usage error names the word at fault, lists the valid ones and exits with CLI_EXIT_USAGE, so
 * read the whole command line before starting any work. */
#ifndef SDL_CLI_H
#define SDL_CLI_H

#include <glib.h>

#define CLI_EXIT_USAGE 2

typedef struct {
    const char *name;        /* without the dashes */
    const char *placeholder; /* the value's name in the help; NULL for a flag */
    const char *help;
    const char **value; /* left alone if not given; a flag gives "". The text is never freed. */
} cli_option;

/* A word that is not an option. It is required if *value starts as NULL. */
typedef struct {
    const char *placeholder;
    const char **value;
} cli_operand;

/* argv[0] is the command's own name. Returns the exit status. */
typedef int cli_run(int argc, const char **argv);

typedef struct {
    const char *name;
    cli_run *run;
    const char *summary;
} cli_command;

/* Both lists end with {0}, and either may be NULL. command is what follows the program's name,
 * such as "replay". --help prints the options and exits. */
void cli_parse(const char *command, int argc, const char **argv, const cli_option *options,
               const cli_operand *operands);

/* Runs the command that argv[1] names, from a list that ends with {0}, or lists them for --help.
 * parent is what the user typed to get here, beginning with the program's name. */
int cli_dispatch(const char *parent, const cli_command *commands, int argc, const char **argv);

void cli_list_commands(const cli_command *commands);

/* Decimal numbers from min to max inclusive. `what` names the option in the message. */
long cli_number(const char *what, const char *word, long min, long max);
double cli_real(const char *what, const char *word, double min, double max);

/* The place of word, in any letter case, among names, which ends with NULL. */
int cli_choice(const char *what, const char *word, const char *const *names);

G_NORETURN void cli_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* One line on standard error, after the program's name. */
void cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints the error and returns EXIT_FAILURE. The caller still owns the error. */
int cli_fail(const GError *error);

#endif

/* The `play` command: the game in a window. Its first options are the fields of the game's setup.
 */
#include "engine/sdl/commands/commands.h"

#include "engine/host/machine.h"
#include "engine/sdl/mods/mod.h"
#include "engine/sdl/play.h"
#include "engine/text/output.h"

static int value_of(const game_field *member, const char *word, const void *setup) {
    g_autofree char *option = g_strconcat("--", member->name, NULL);
    if (!member->placeholder) {
        return 1;
    }
    int max = machine_game->highest ? machine_game->highest(member, setup) : member->max;
    if (max < member->min) {
        cli_usage_error("%s: this stage has no %s", option, member->name);
    }
    return member->choices ? cli_choice(option, word, member->choices)
                           : (int)cli_number(option, word, member->min, max) - member->base;
}

/* `typed` has each field's word from the command line, or NULL. */
static void fill_setup(void *setup, const char *const *typed) {
    uint32_t given = 0;
    for (int i = 0; the_words->setup[i].name; i++) {
        const game_field *member = &the_words->setup[i];
        if (typed[i]) {
            field_set(member, setup, value_of(member, typed[i], setup));
            given |= 1U << i;
        } else if (member->random) {
            field_set(member, setup,
                      g_random_int_range(member->min, member->max + 1) - member->base);
        }
    }
    words_complete_setup(setup, given);
}

int command_play(int argc, const char **argv) {
    const char *typed[SETUP_FIELD_LIMIT] = {0};
    const char *record = NULL, *scale = NULL, *fullscreen = NULL, *mod = NULL;
    const cli_option common[] = {
        {"record", "FILE", "record all that is played as a replay", &record},
        {"scale", "N", "a window N times the size of the picture", &scale},
        {"fullscreen", NULL, "fill the screen", &fullscreen},
        MOD_OPTION(&mod),
        {0}};
    cli_option options[SETUP_FIELD_LIMIT + G_N_ELEMENTS(common)];
    cli_option *next = options;
    for (int i = 0; the_words->setup[i].name; i++) {
        const game_field *member = &the_words->setup[i];
        if (member->help) {
            *next++ = (cli_option){member->name, member->placeholder, member->help, &typed[i]};
        }
    }
    memcpy(next, common, sizeof common);
    cli_parse("play", argc, argv, options, NULL);

    g_autoptr(GError) error = NULL;
    if (!mod_use(mod, &error)) {
        return cli_fail(error);
    }
    uint8_t setup[SETUP_SIZE_LIMIT] = {0};
    fill_setup(setup, typed);
    long times = scale ? cli_number("--scale", scale, 1, SETTINGS_SCALE_LIMIT) : 0;
    if (!output_claim(record, OUTPUT_REPLAY, &error)) {
        return cli_fail(error);
    }
    return play_run(setup, (int)times, fullscreen != NULL, record);
}

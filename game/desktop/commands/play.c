/* thetawing play: the game in a window. */
#include "game/desktop/commands/commands.h"

#include "engine/replay/names.h"
#include "engine/sdl/play.h"
#include "game/stages.h"

int command_play(int argc, const char **argv) {
    const char *stage = NULL, *difficulty = "normal", *aim = "own", *seed = NULL;
    const char *record = NULL, *scale = NULL, *fullscreen = NULL;
    const cli_option options[] = {
        {"stage", "N", "skip the title and start at stage 1 to 5", &stage},
        {"difficulty", "D", "easy, normal or hard", &difficulty},
        {"aim", "METHOD", "make every enemy aim this way; see 'aim list'", &aim},
        {"seed", "N", "from 0 to 65535; otherwise one at random", &seed},
        {"record", "FILE", "record all that is played as a replay", &record},
        {"scale", "N", "a window N times the size of the picture", &scale},
        {"fullscreen", NULL, "fill the screen", &fullscreen},
        {0}};
    cli_parse("play", argc, argv, options, NULL);

    game_setup_state setup = {
        .seed = (uint16_t)(seed ? cli_number("--seed", seed, 0, UINT16_MAX) : g_random_int()),
        .start = stage ? START_RUN : START_TITLE,
        .stage = (uint8_t)(stage ? cli_number("--stage", stage, 1, stages_count()) - 1 : 0),
        .difficulty = (uint8_t)cli_choice("--difficulty", difficulty, difficulty_names),
        .aim = (uint8_t)cli_choice("--aim", aim, aim_choice_names())};
    long times = scale ? cli_number("--scale", scale, 1, SETTINGS_SCALE_LIMIT) : 0;
    return play_run(&setup, (int)times, fullscreen != NULL, record);
}

/* Options that several of the aim commands share. */
#ifndef DESKTOP_AIM_OPTIONS_H
#define DESKTOP_AIM_OPTIONS_H

#include "engine/aim/kit/custom.h"
#include "engine/sdl/cli.h"

/* --speed, from pixels a tick to the library's sixteenths. */
uint8_t aim_option_speed(const char *word);

typedef struct {
    const char *file, *calling, *directions, *origin;
} custom_words;

/* Four lines of a command's list of options. */
#define CUSTOM_OPTIONS(words)                                                                      \
    {"custom", "FILE", "add your own method: a .csv like aim dump's, or a Z80 binary",             \
     &(words).file},                                                                               \
        {"calling", "HOW",                                                                         \
         "the binary gives a direction (the default) or a velocity, or takes a request",           \
         &(words).calling},                                                                        \
        {"custom-directions", "N", "the binary's directions to the turn (256)",                    \
         &(words).directions},                                                                     \
    {                                                                                              \
        "origin", "ADDRESS", "where the binary is loaded and entered, such as 4000h (0)",          \
            &(words).origin                                                                        \
    }

/* NULL if --custom was not given. A file that fails ends the program with its error. Free it. */
aim_custom *aim_option_custom(const custom_words *words);

#endif

/* The player's options, and the INI text that holds them. store.h loads and saves them. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "engine/descriptor/words.h"
#include "engine/host/volume.h"
#include "engine/text/file.h"

#define SETTINGS_SIZE_LIMIT (64 * KIBIBYTE)
#define SETTINGS_SCALE_LIMIT 16
#define SETTINGS_TOP_VOLUME VOLUME_TOP

#define BINDING_NAME_SIZE 32

enum {
    PIXELS_SQUARE,
    PIXELS_TV
};

/* What presses one button, by SDL's names. An empty name is a free slot. Whether SDL knows a name
 * is for the caller to find out. */
typedef struct {
    char names[BINDING_SLOTS][BINDING_NAME_SIZE];
} binding;

/* A plain value: copy it freely. */
typedef struct {
    int scale;        /* 1 to SETTINGS_SCALE_LIMIT, or 0 for the largest that fits the screen */
    int pixels;       /* PIXELS_... */
    int music_volume; /* 0 to SETTINGS_TOP_VOLUME */
    int effects_volume;
    bool fullscreen;
    bool scanlines;
    bool no_sprite_limit;
    bool smooth_motion;
    binding keys[BUTTON_LIMIT];       /* by bit of a button_mask; such as "Left Shift" */
    binding controller[BUTTON_LIMIT]; /* such as "dpup" */
} settings;

void settings_set_defaults(settings *options);

/* Applies every line that is right to `options`, and reports the first that is wrong. A file of a
 * newer version changes nothing. */
bool settings_parse(const char *name, GBytes *file, settings *options, GError **error);

/* The whole file, with comments that explain it. */
GString *settings_format(const settings *options);

/* A file that settings_parse accepts, with only the values that differ between `before` and `after`
 * rewritten. Comments, order and every other value stay. */
GString *settings_amend(GBytes *file, const settings *before, const settings *after);

#endif

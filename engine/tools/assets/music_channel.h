/* One channel of a piece being played out from MML commands into steps. */
#ifndef ASSETS_MUSIC_CHANNEL_H
#define ASSETS_MUSIC_CHANNEL_H

#include "engine/tools/assets/music_instrument.h"

/* Musical time is counted in pulses. At the default tempo a pulse lasts one step. */
#define MUSIC_PULSES_PER_BAR 96
#define MUSIC_DEFAULT_TEMPO 150

/* What the channels of a piece have in common. Names are in lower case. */
typedef struct {
    GHashTable *instruments; /* name -> music_instrument */
    GHashTable *phrases;     /* name -> music_phrase */
    const GArray *melody;    /* the steps of channel A, which an echo repeats */
    int tempo;
    int commands_played;
} music_context;

typedef struct {
    char *commands; /* in lower case */
    char *place;    /* "file:line" */
} music_phrase;

/* The settings that a phrase gives back as it found them. */
typedef struct {
    const music_instrument *instrument;
    int octave, transposition, length, volume;
} music_style;

typedef enum {
    MUSIC_REST,
    MUSIC_NOTE,
    MUSIC_ECHO
} music_sound;

typedef struct {
    music_context *context;
    GArray *steps;
    music_style style;
    music_sound sound; /* what a tie prolongs */
    music_note note;
    bool glides;
    int pulses;
    int loop; /* in pulses, or MUSIC_NO_LOOP */
    int last_line;
} music_channel;

music_channel music_channel_new(music_context *context, GArray *steps);

/* The step on which a time in pulses falls. */
int music_step_at(const music_context *context, int pulses);

/* Plays the one command at the cursor and moves past it. Errors give the cause alone. */
bool music_channel_command(music_channel *channel, const char **cursor, GError **error);

/* Plays a line of commands, with its repeats and phrases. Errors give the cause alone. */
bool music_channel_play(music_channel *channel, const char *commands, GError **error);

/* Parts of a command; each moves the cursor past what it takes. */
bool music_take_number(const char **cursor, const char *what, int min, int max, int *value,
                       GError **error);
bool music_take_semitone(const char **cursor, int *semitone);
void *music_take_name(const char **cursor, GHashTable *names, const char *what, GError **error);

/* Sets the cause and returns false. */
bool music_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif

/* The methods in plain words. */
#ifndef PANEL_WORDS_H
#define PANEL_WORDS_H

#include "game/panel/reading.h"

typedef struct {
    char text[64];
} lab_phrase;

/* How the method works, and what follows from that. */
const char *lab_words_idea(const lab_reading *reading);

/* The sum that it has just done. */
lab_phrase lab_words_working(const lab_reading *reading);

/* How this shot turns out. */
lab_phrase lab_words_verdict(const lab_reading *reading);

#endif

/* The methods in plain words. Free each result. */
#ifndef LAB_WORDS_H
#define LAB_WORDS_H

#include "game/desktop/lab/reading.h"

/* How the method works, and what follows from that. */
char *lab_words_idea(const lab_reading *reading);

/* The sum that it has just done. */
char *lab_words_working(const lab_reading *reading);

/* How this shot turns out. */
char *lab_words_verdict(const lab_reading *reading);

#endif

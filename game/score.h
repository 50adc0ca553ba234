/* Scores are decimal digits, most significant first: the Z80 never has to divide to show one. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include <stdint.h>

#define SCORE_DIGITS 7

typedef struct {
    uint8_t digits[SCORE_DIGITS];
} score;

/* Where an amount is added: amount 3 at SCORE_HUNDREDS is 300 points. */
enum {
    SCORE_TEN_THOUSANDS = SCORE_DIGITS - 5,
    SCORE_THOUSANDS,
    SCORE_HUNDREDS,
    SCORE_TENS
};

/* amount is at most 200. The score stops at all nines. */
void score_add(score *total, uint8_t amount, uint8_t place);

#endif

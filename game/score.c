#include "game/score.h"

#include <string.h>

enum {
    BASE = 10
};

/* Statics, which SDCC reaches three times faster than locals. */
void score_add(score *total, uint8_t amount, uint8_t place) {
    static uint8_t *digit;
    static uint8_t *first;
    static uint8_t carry;
    first = total->digits;
    digit = first + place;
    for (carry = amount; carry; digit--) {
        uint8_t sum = *digit + carry;
        for (carry = 0; sum >= BASE; sum -= BASE) {
            carry++;
        }
        *digit = sum;
        if (digit == first) {
            if (carry) {
                memset(first, BASE - 1, SCORE_DIGITS);
            }
            return;
        }
    }
}

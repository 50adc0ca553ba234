#include "game/score.h"

#include <string.h>

enum {
    BASE = 10
};

void score_add(score *total, uint8_t amount, uint8_t place) {
    uint8_t *digit = &total->digits[place];
    for (;;) {
        uint8_t sum = *digit + amount;
        for (amount = 0; sum >= BASE; sum -= BASE) {
            amount++;
        }
        *digit = sum;
        if (!amount) {
            return;
        }
        if (!place--) {
            memset(total->digits, BASE - 1, SCORE_DIGITS);
            return;
        }
        digit--;
    }
}

/* Paying from the budget. The rules use these through the macros of game/play/budget.h. */
#ifndef PLAY_BUDGET_PAY_H
#define PLAY_BUDGET_PAY_H

#include <stdbool.h>
#include <stdint.h>

/* Minus its cycles, since a Z80 adds faster than it subtracts. */
typedef uint16_t budget_price;

enum {
    WAITED_GUN = 1,  /* it was still due at the end of the tick */
    WAITED_TILES = 2 /* the tile bullets stood still */
};

typedef struct {
    uint16_t left; /* cycles; this and the next start afresh at each vertical blank */
    uint8_t guns_held;
    uint8_t waited; /* WAITED_..., for reports on the last tick of a stage */
} budget_state;

extern budget_state budget;

bool budget_pay_or_refuse(const budget_price *price);
bool budget_pay_or_hold_guns(const budget_price *price);
bool budget_pay_each_or_refuse(uint8_t count, const budget_price *price);

/* These leave 0 if there is too little. */
void budget_pay(const budget_price *price);
void budget_pay_each(uint8_t count, const budget_price *price);
void budget_pay_cycles(uint16_t cycles);

#endif

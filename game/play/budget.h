/* The budget: the Z80's time, counted by the rules themselves, so that no frame is ever dropped.
 *
 * Each vertical blank brings a frame's cycles, and each piece of work pays its price from them.
 * What must happen on every tick comes first. What can wait, such as a script's step or a digit of
 * the score, runs only if its price is still there. Every machine counts alike, so they stay in
 * step.
 *
 * A price covers what follows the payment, until the function that paid returns or pays again.
 * What is left of a caller is covered by the caller's own price. A price whose name starts
 * with PLUS or EACH covers nothing of its own, but adds to the last payment. prices.def has all. */
#ifndef PLAY_BUDGET_H
#define PLAY_BUDGET_H

#include "game/play/kernels/budget_pay.h"

#define BUDGET_FRAME_CYCLES 59736U

enum {
#define PRICE(name, cycles) PRICE_##name,
#include "game/play/prices.def"
#undef PRICE
    PRICE_TOTAL
};

enum {
#define PRICE(name, cycles) CYCLES_OF_##name = (cycles),
#include "game/play/prices.def"
#undef PRICE
};

extern const budget_price budget_prices[PRICE_TOTAL];

/* At the vertical blank. PRICE_FRAME covers whatever no other price does. */
#define budget_begin()                                                                             \
    (budget.left = BUDGET_FRAME_CYCLES - CYCLES_OF_FRAME, budget.guns_held = false)

/* For work that can wait: true if the price was paid. */
#define budget_try(price) budget_pay_or_refuse(&budget_prices[price])

/* The same, for work that must be done soon: a refusal holds the guns. */
#define budget_try_urgent(price) budget_pay_or_hold_guns(&budget_prices[price])

/* For work that cannot wait. */
#define budget_deduct(price) budget_pay(&budget_prices[price])

/* For each of `count` things, before or after their work. */
#define budget_deduct_each(price, count) budget_pay_each(count, &budget_prices[price])

/* The same before work that can wait: true if it was paid for all of them. */
#define budget_try_each(price, count) budget_pay_each_or_refuse(count, &budget_prices[price])

/* Adds to the last payment the cycles that a part of the engine has counted for itself. */
#define budget_deduct_cycles(cycles) budget_pay_cycles(cycles)

#define budget_spare_cycles() (budget.left)

/* A Z80 is far quicker with bytes, so plans are made in lumps of 256 cycles. */
#define BUDGET_LUMPS(cycles) ((uint8_t)((cycles) >> 8))
#define BUDGET_CYCLES(lumps) ((uint16_t)((uint16_t)(lumps) << 8))
#define budget_spare_lumps() BUDGET_LUMPS(budget.left)

/* No gun fires for the rest of this tick, so that the bullets thin out. */
#define budget_hold_guns() (budget.guns_held = true)

#endif

/* The ledger: what each kind of payment really cost, set against a table of prices. */
#ifndef METER_LEDGER_H
#define METER_LEDGER_H

#include "game/play/budget.h"

#include <glib.h>

/* A price, and the counts of those that were added to it. */
typedef struct {
    uint16_t counts[PRICE_TOTAL]; /* of each price */
    uint16_t opener;              /* the price that was paid first */
} payment;

/* Cycles for each price. */
typedef struct {
    int cycles[PRICE_TOTAL];
} price_table;

typedef struct {
    guint64 times;
    double mean;        /* real cycles of the payments that it opened */
    int needed;         /* the least that it could be, with the other prices as they are */
    const char *source; /* the replay and the tick that needed most */
    uint32_t tick;
} price_finding;

typedef struct ledger ledger;

extern const char *const price_names[PRICE_TOTAL];

/* Whether it adds to the last payment: its name starts with EACH or PLUS. */
bool price_is_added(int price);

/* The prices that this program was built with. */
extern const price_table built_prices;

ledger *ledger_new(void);
void ledger_free(ledger *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ledger, ledger_free)

void ledger_add(ledger *book, const payment *paid, int cycles, const char *source, uint32_t tick);

price_finding ledger_find(const ledger *book, const price_table *prices, int price);

/* A line for each price. `only_low` leaves out those that cover their work. */
char *ledger_describe(const ledger *book, const price_table *prices, bool only_low);

#endif

#include "game/tools/meter/ledger.h"

#include <string.h>

const char *const price_names[PRICE_TOTAL] = {
#define PRICE(name, cycles) #name,
#include "game/play/prices.def"
#undef PRICE
};

const price_table built_prices = {{
#define PRICE(name, cycles) cycles,
#include "game/play/prices.def"
#undef PRICE
}};

bool price_is_added(int price) {
    return g_str_has_prefix(price_names[price], "EACH_") ||
           g_str_has_prefix(price_names[price], "PLUS_");
}

/* All payments that were alike. */
typedef struct {
    payment paid; /* first, as the key */
    guint64 times;
    gint64 total_cycles;
    int worst_cycles;
    const char *source;
    uint32_t tick;
} entry;

struct ledger {
    GHashTable *index;
    GPtrArray *entries;
};

static guint hash_payment(const void *key) {
    const payment *paid = key;
    guint hash = 0;
    for (guint price = 0; price < PRICE_TOTAL; price++) {
        hash += paid->counts[price] * (price * price * price + 1);
    }
    return hash;
}

static gboolean same_payment(const void *one, const void *other) {
    return memcmp(one, other, sizeof(payment)) == 0;
}

ledger *ledger_new(void) {
    ledger *book = g_new(ledger, 1);
    book->index = g_hash_table_new(hash_payment, same_payment);
    book->entries = g_ptr_array_new_with_free_func(g_free);
    return book;
}

void ledger_free(ledger *book) {
    g_hash_table_unref(book->index);
    g_ptr_array_unref(book->entries);
    g_free(book);
}

void ledger_add(ledger *book, const payment *paid, int cycles, const char *source, uint32_t tick) {
    entry *alike = g_hash_table_lookup(book->index, paid);
    if (!alike) {
        alike = g_new0(entry, 1);
        alike->paid = *paid;
        g_ptr_array_add(book->entries, alike);
        g_hash_table_add(book->index, alike);
    }
    alike->times++;
    alike->total_cycles += cycles;
    if (alike->times == 1 || cycles > alike->worst_cycles) {
        alike->worst_cycles = cycles;
        alike->source = g_intern_string(source);
        alike->tick = tick;
    }
}

static int priced(const payment *paid, const price_table *prices) {
    int cycles = 0;
    for (int price = 0; price < PRICE_TOTAL; price++) {
        cycles += paid->counts[price] * prices->cycles[price];
    }
    return cycles;
}

price_finding ledger_find(const ledger *book, const price_table *prices, int price) {
    price_finding found = {0};
    for (guint i = 0; i < book->entries->len; i++) {
        const entry *alike = book->entries->pdata[i];
        int count = alike->paid.counts[price];
        if (!count) {
            continue;
        }
        int by_others = priced(&alike->paid, prices) - count * prices->cycles[price];
        int needed = (alike->worst_cycles - by_others + count - 1) / count;
        if (!found.times || needed > found.needed) {
            found.needed = needed;
            found.source = alike->source;
            found.tick = alike->tick;
        }
        found.times += alike->times;
        found.mean += alike->paid.opener == price ? (double)alike->total_cycles : 0;
    }
    found.mean /= (double)MAX(found.times, 1);
    return found;
}

char *ledger_describe(const ledger *book, const price_table *prices, bool only_low) {
    GString *text = g_string_new(NULL);
    for (int price = 0; price < PRICE_TOTAL; price++) {
        price_finding found = ledger_find(book, prices, price);
        bool is_low = found.needed > prices->cycles[price];
        if (only_low && !is_low) {
            continue;
        }
        if (!text->len) {
            g_string_printf(text, "%-24s %7s %7s %7s %9s  %s\n", "price", "priced", "needed",
                            "mean", "times", "worst at");
        }
        g_string_append_printf(text, "%-24s %7d ", price_names[price], prices->cycles[price]);
        if (found.times) {
            g_string_append_printf(text, "%7d %7.0f %9" G_GUINT64_FORMAT "  %s:%u%s\n",
                                   found.needed, found.mean, found.times, found.source, found.tick,
                                   is_low ? "  TOO LOW" : "");
        } else {
            g_string_append(text, "never paid\n");
        }
    }
    return g_string_free(text, FALSE);
}

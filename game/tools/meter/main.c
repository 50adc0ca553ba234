/* Measures the budget's prices on the cartridge. docs/performance.md describes it. */
#include "engine/host/asset_image.h"
#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/tools/meter/meter.h"
#include "game/tools/meter/price_file.h"

#include <stdlib.h>

#define PRICE_FILE SOURCE_DIR "/game/play/prices.def"

enum {
    EXIT_USAGE = 2,
    MARGIN_PERCENT = 2, /* for paths that the measured play did not take */
    ROUNDING = 10
};

static char **roms;
static gboolean fits;
static gboolean raises;

static const GOptionEntry options[] = {
    {"rom", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&roms,
     "Measure this cartridge; give one for each compiler", "FILE"},
    {"fit", 0, 0, G_OPTION_ARG_NONE, &fits, "Write the measured prices to prices.def", NULL},
    {"raise", 0, 0, G_OPTION_ARG_NONE, &raises, "Write only those that were too low", NULL},
    {0}};

static int with_margin(int price, int cycles) {
    cycles += cycles * MARGIN_PERCENT / 100;
    return g_str_has_prefix(price_names[price], "EACH_") ? cycles
                                                         : (cycles / ROUNDING + 1) * ROUNDING;
}

/* The ledger's last word is on the opening prices, so they take what the others leave. */
static price_table raised_prices(const ledger *book) {
    price_table prices = built_prices;
    for (int price = 0; price < PRICE_TOTAL; price++) {
        price_finding found = ledger_find(book, &prices, price);
        if (found.needed > prices.cycles[price] && found.mean > 0) {
            prices.cycles[price] = with_margin(price, found.needed);
        }
    }
    return prices;
}

static price_table fitted_prices(const ledger *book) {
    price_table prices = ledger_fit(book, &built_prices);
    for (int price = 0; price < PRICE_TOTAL; price++) {
        if (ledger_find(book, &prices, price).times) {
            prices.cycles[price] = with_margin(price, prices.cycles[price]);
        }
    }
    return prices;
}

static bool play(const char *rom, const char *path, ledger *book, bool *sound, GError **error) {
    g_autoptr(replay) flight = replay_load(path, error);
    g_autofree char *name = g_path_get_basename(path);
    meter_result result;
    if (!flight ||
        !meter_play(&(meter_options){.rom = rom, .name = name}, flight, book, &result, error)) {
        return false;
    }
    g_print("%s: %u ticks; worst %u cycles at tick %u; %u dropped frames (first at %u); "
            "%u overdrafts (first at %u)\n",
            name, flight->ticks, result.worst_cycles, result.worst_tick, result.dropped_frames,
            result.first_dropped_tick, result.overdrafts, result.first_overdraft_tick);
    *sound &= !result.dropped_frames && !result.overdrafts;
    return true;
}

static bool measure(char **replays, bool *sound, GError **error) {
    static const char *const built_rom[] = {BUILD_DIR "/thetawing.rom", NULL};
    g_autoptr(ledger) book = ledger_new();
    for (const char *const *rom = roms ? (const char *const *)roms : built_rom; *rom; rom++) {
        for (char **path = replays; *path; path++) {
            if (!play(*rom, *path, book, sound, error)) {
                return false;
            }
        }
    }
    g_autofree char *table = ledger_describe(book, &built_prices, false);
    g_autofree char *too_low = ledger_describe(book, &built_prices, true);
    g_print("%s", table);
    *sound &= !*too_low;
    if (!fits && !raises) {
        return true;
    }
    price_table prices = fits ? fitted_prices(book) : raised_prices(book);
    return price_file_write(PRICE_FILE, &prices, error);
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new("FILE.twr...");
    g_option_context_set_summary(context, "Sets the cycles of the cartridge against its prices.");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        g_printerr("meter: %s\n", error->message);
        return EXIT_USAGE;
    }
    machine_insert(&thetawing);
    machine_set_assets(asset_image, asset_image_size);
    bool sound = true;
    if (!measure(argv + 1, &sound, &error)) {
        g_printerr("meter: %s\n", error->message);
        return EXIT_FAILURE;
    }
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

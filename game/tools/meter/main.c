/* Measures the budget's prices on the cartridge. docs/performance.md describes it. */
#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/tools/meter/price_file.h"
#include "game/tools/meter/random_stage.h"
#include "game/tools/meter/trial.h"

#include <stdlib.h>

#define DATA SOURCE_DIR "/data"
#define RANDOM_MOD BUILD_DIR "/random-stages" /* left there, with a replay of each flight */
#define PRICE_FILE SOURCE_DIR "/game/play/prices.def"

enum {
    EXIT_USAGE = 2,
    MARGIN_PERCENT = 2, /* for paths that the measured play did not take */
    ROUNDING = 10,
    STAGES_TO_A_MOD = 8
};

static char **roms;
static char *mod;
static int random_count;
static int first_seed;
static gboolean fits;
static gboolean raises;

static const GOptionEntry options[] = {
    {"rom", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&roms,
     "Measure this cartridge; give one for each compiler", "FILE"},
    {"mod", 0, 0, G_OPTION_ARG_FILENAME, (void *)&mod, "Play the replays with this mod", "DIR"},
    {"random", 0, 0, G_OPTION_ARG_INT, &random_count, "Play so many random stages too", "N"},
    {"seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "The first of those; the default is 0", "N"},
    {"fit", 0, 0, G_OPTION_ARG_NONE, &fits, "Write the measured prices to prices.def", NULL},
    {"raise", 0, 0, G_OPTION_ARG_NONE, &raises, "Write only those that were too low", NULL},
    {0}};

/* One that adds to another stays, and so does one that was never paid. */
static price_table measured_prices(const ledger *book) {
    price_table prices = built_prices;
    for (int price = 0; price < PRICE_TOTAL; price++) {
        price_finding found = ledger_find(book, &built_prices, price);
        if (found.times && !price_is_added(price) &&
            (fits || found.needed > prices.cycles[price])) {
            int cycles = found.needed + found.needed * MARGIN_PERCENT / 100;
            prices.cycles[price] = (cycles / ROUNDING + 1) * ROUNDING;
        }
    }
    return prices;
}

static bool play(const trial *run, const char *name, const replay *recording, ledger *book,
                 bool *sound, GError **error) {
    static const char *const built_rom[] = {BUILD_DIR "/thetawing.rom", NULL};
    for (const char *const *rom = roms ? (const char *const *)roms : built_rom; *rom; rom++) {
        meter_result result;
        if (!trial_play(run, &(meter_options){.rom = *rom, .name = name}, recording, book, &result,
                        error)) {
            return false;
        }
        g_print("%s: %u ticks, worst %u cycles at tick %u", name, recording->ticks,
                result.worst_cycles, result.worst_tick);
        if (result.dropped_frames) {
            g_print("; %u DROPPED FRAMES from tick %u", result.dropped_frames,
                    result.first_dropped_tick);
        }
        if (result.overdrafts) {
            g_print("; %u OVERDRAFTS from tick %u", result.overdrafts, result.first_overdraft_tick);
        }
        g_print("\n");
        *sound &= !result.dropped_frames && !result.overdrafts;
    }
    return true;
}

static bool play_replays(char **paths, ledger *book, bool *sound, GError **error) {
    g_autoptr(trial) run = trial_new(DATA, mod, error);
    for (; run && *paths; paths++) {
        g_autoptr(replay) recording = replay_load(*paths, error);
        g_autofree char *name = g_path_get_basename(*paths);
        if (!recording || !play(run, name, recording, book, sound, error)) {
            return false;
        }
    }
    return run != NULL;
}

static bool play_random(uint32_t seed, int stages, ledger *book, bool *sound, GError **error) {
    file_remove_tree(RANDOM_MOD);
    g_autoptr(trial) run = random_stages_write(RANDOM_MOD, seed, stages, error)
                               ? trial_new(DATA, RANDOM_MOD, error)
                               : NULL;
    for (int i = 0; run && i < stages * RANDOM_STAGE_FLIGHTS; i++) {
        int stage_number = i / RANDOM_STAGE_FLIGHTS;
        int flight = i % RANDOM_STAGE_FLIGHTS;
        g_autoptr(replay) recording = random_stage_flight(seed, stage_number, flight);
        g_autofree char *name =
            g_strdup_printf("seed%u-%d.twr", seed + (uint32_t)stage_number, flight);
        g_autofree char *path = g_build_filename(RANDOM_MOD, name, NULL);
        if (!replay_save(recording, path, error) ||
            !play(run, name, recording, book, sound, error)) {
            return false;
        }
    }
    return run != NULL;
}

static bool measure(char **replays, bool *sound, GError **error) {
    g_autoptr(ledger) book = ledger_new();
    if (*replays && !play_replays(replays, book, sound, error)) {
        return false;
    }
    for (int done = 0; done < random_count; done += STAGES_TO_A_MOD) {
        if (!play_random((uint32_t)(first_seed + done), MIN(random_count - done, STAGES_TO_A_MOD),
                         book, sound, error)) {
            return false;
        }
    }
    g_autofree char *table = ledger_describe(book, &built_prices, false);
    g_autofree char *too_low = ledger_describe(book, &built_prices, true);
    g_print("%s", table);
    *sound &= !*too_low;
    if (!fits && !raises) {
        return true;
    }
    price_table prices = measured_prices(book);
    return price_file_write(PRICE_FILE, &prices, error);
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new("[FILE.twr...]");
    g_option_context_set_summary(context, "Sets the cycles of the cartridge against its prices.");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        g_printerr("meter: %s\n", error->message);
        return EXIT_USAGE;
    }
    machine_insert(&thetawing);
    bool sound = true;
    if (!measure(argv + 1, &sound, &error)) {
        g_printerr("meter: %s\n", error->message);
        return EXIT_FAILURE;
    }
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Another running copy of the game, for test_store.
 *
 *     store_actor CONDITION FIRST STEP COUNT
 *
 * In the current folder it stores COUNT runs with scores of FIRST, FIRST + STEP..., and a setting.
 * It prints each score once the store has finished with it. CONDITION is well, full or read-only.
 */
#include "engine/host/store/store.h"
#include "game/host/descriptor.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

/* A limit on file size makes every write fail part of the way, as a full disk does. */
static bool fill_disk(void) {
    const struct rlimit room = {10, 10};
    return signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &room) == 0;
}

/* Permissions do not bind root. */
static bool obey_permissions(void) {
    return geteuid() != 0 || setuid(NOBODY) == 0;
}

static void store_one(store_state *store, uint32_t points) {
    g_autofree char *name = store_new_run_name(store);
    replay *flight = replay_new(&(game_setup_state){0});
    replay_append(flight, BUTTON_FIRE, points);
    store_add_run(store, name, flight);
    store_add_score(store, &(high_score){score_from_number(points), {'A', 'C', 'T'}, 0, 0, 0},
                    name);
    settings options;
    settings_set_defaults(&options);
    options.scale = (int)(1 + points % 2);
    store_save_settings(store, &options);
    store_wait(store);
}

int main(int argc, char **argv) {
    if (argc != 5 || (g_str_equal(argv[1], "full") && !fill_disk()) ||
        (g_str_equal(argv[1], "read-only") && !obey_permissions())) {
        return EXIT_FAILURE;
    }
    g_autoptr(store_state) store = store_open(".");
    uint32_t points = (uint32_t)strtoul(argv[2], NULL, 10);
    for (long left = strtol(argv[4], NULL, 10); left > 0; left--) {
        store_one(store, points);
        printf("%u\n", points);
        fflush(stdout);
        points += (uint32_t)strtoul(argv[3], NULL, 10);
    }
    return EXIT_SUCCESS;
}

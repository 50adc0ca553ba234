/* Usage: NAME_self_check ROM [REPLAY...]
 * Plays short replays on a newly linked cartridge and on the desktop's build of the same game, and
 * fails at the first byte in which they differ. It catches a miscompiled ROM without an emulator.
 * With no replay it presses buttons at random from power-on.
 *
 * It is linked with the game's own main, which hands its descriptor to program_main. */
#include "engine/host/machine.h"
#include "engine/replay/replay.h"
#include "engine/sdl/program.h"
#include "engine/tools/self_check/agreement.h"

#include <stdlib.h>

enum {
    RANDOM_HOLDS = 50,
    RANDOM_HOLD_TICKS = 12
};

static bool play(const char *rom, const replay *recording, GError **error) {
    g_autoptr(msx_machine) msx = msx_open(rom, error);
    if (!msx) {
        return false;
    }
    z80_write(msx->z80, z80_symbol(msx->z80, machine_game->setup.name), recording->setup,
              the_words->setup_size);
    machine_power_on(recording->setup);
    if (!msx_boot(msx, error)) {
        return false;
    }
    for (uint32_t tick = 0; tick < recording->ticks; tick++) {
        /* A game may show this count, and a slow ROM is not a wrong one. */
        z80_poke16(msx->z80, z80_symbol(msx->z80, "hw_dropped_frames"), 0);
        machine_tick(replay_buttons(recording, tick));
        if (!msx_tick(msx, replay_buttons(recording, tick), NULL, error) ||
            !machines_agree(msx, error)) {
            g_prefix_error(error, "tick %u: ", tick);
            return false;
        }
    }
    return true;
}

static bool play_file(const char *rom, const char *path, GError **error) {
    g_autoptr(replay) recording = replay_load(path, error);
    if (recording && !play(rom, recording, error)) {
        g_prefix_error(error, "%s: ", path);
    }
    return !*error;
}

static bool play_at_random(const char *rom, GError **error) {
    static const uint8_t power_on[SETUP_SIZE_LIMIT];
    g_autoptr(replay) recording = replay_new(power_on);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int hold = 0; hold < RANDOM_HOLDS; hold++) {
        button_mask below_pause = (button_mask)g_rand_int_range(chance, 0, BUTTON_PAUSE);
        replay_append(recording, below_pause, RANDOM_HOLD_TICKS);
    }
    return play(rom, recording, error);
}

int program_main(const desktop_program *program, const uint8_t *assets, size_t asset_size, int argc,
                 char **argv) {
    if (argc < 2) {
        g_printerr("usage: %s ROM [REPLAY...]\n", argv[0]);
        return EXIT_FAILURE;
    }
    machine_insert(program->game);
    machine_set_assets(assets, asset_size);
    g_autoptr(GError) error = NULL;
    bool sound = argc > 2 || play_at_random(argv[1], &error);
    for (int i = 2; sound && i < argc; i++) {
        sound = play_file(argv[1], argv[i], &error);
    }
    if (!sound) {
        g_printerr("%s does not play as the desktop does.\n%s\n"
                   "Either SDCC miscompiled it, or the game's C depends on the compiler, or a "
                   "kernel differs from its C twin.\n",
                   argv[1], error->message);
    }
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

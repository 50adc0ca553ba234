#include "game/tools/meter/trial.h"

#include "engine/core/hardware.h"
#include "engine/host/machine.h"
#include "engine/tools/self_check/agreement.h"
#include "game/tools/assets/content.h"

struct trial {
    content *compiled;
};

trial *trial_new(const char *data, const char *mod, GError **error) {
    trial *run = g_new0(trial, 1);
    run->compiled = content_compile(data, mod, CONTENT_IN_USE);
    if (run->compiled->mistakes) {
        g_propagate_error(error, g_error_copy(run->compiled->mistakes));
        trial_free(run);
        return NULL;
    }
    GBytes *image = run->compiled->image;
    machine_set_assets(g_bytes_get_data(image, NULL), g_bytes_get_size(image));
    return run;
}

void trial_free(trial *run) {
    content_free(run->compiled);
    g_free(run);
}

typedef struct {
    const replay *recording;
    const meter_options *options;
} follower;

static bool follow(void *user, msx_machine *msx, uint32_t tick, GError **error) {
    const follower *both = user;
    machine_tick(replay_buttons(both->recording, tick));
    /* The storm shows this count, and a dropped frame is not to be reported as a difference. */
    hw_dropped_frames = z80_peek16(msx->z80, z80_symbol(msx->z80, "hw_dropped_frames"));
    const meter_options *options = both->options;
    return machines_agree(msx, error) &&
           (!options->watcher || options->watcher(options->user, msx, tick, error));
}

bool trial_play(const trial *run, const meter_options *options, const replay *recording,
                ledger *book, meter_result *result, GError **error) {
    follower both = {recording, options};
    meter_options followed = *options;
    followed.assets = run->compiled->image;
    followed.watcher = follow;
    followed.user = &both;
    machine_power_on(recording->setup);
    return meter_play(&followed, recording, book, result, error);
}

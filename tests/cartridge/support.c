#include "tests/cartridge/support.h"

#define SWEEP_TICKS 45

replay *load_replay(const char *name) {
    g_autofree char *path = g_strdup_printf(SOURCE_DIR "/tests/replays/%s.twr", name);
    g_autoptr(GError) error = NULL;
    replay *flight = replay_load(path, &error);
    if (!flight) {
        fail_msg("%s", error->message);
    }
    return flight;
}

cartridge_record *assert_lockstep(const openmsx_options *openmsx, const replay *flight,
                                  lockstep_observer *observer, void *context) {
    g_autoptr(GError) error = NULL;
    openmsx_options options = *openmsx;
    if (!options.machine) {
        options.machine = MACHINE("C-BIOS_MSX1_JP");
    }
    cartridge_record *record = lockstep_play(&options, flight, observer, context, &error);
    if (!record || !profile_check(record, &error)) {
        fail_msg("%s", error->message);
    }
    return record;
}

void append_weaving(replay *flight, button_mask held, uint32_t ticks) {
    static const button_mask sweeps[] = {BUTTON_LEFT, BUTTON_RIGHT | BUTTON_UP, BUTTON_RIGHT,
                                         BUTTON_LEFT | BUTTON_DOWN};
    for (uint32_t sweep = 0; sweep * SWEEP_TICKS < ticks; sweep++) {
        replay_append(flight, held | sweeps[sweep % G_N_ELEMENTS(sweeps)], SWEEP_TICKS);
    }
}

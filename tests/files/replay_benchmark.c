/* What recording and playing cost. docs/files.md has the figures.
 *
 *     replay_benchmark MINUTES SCRATCH.twr [BUTTONS.twr]
 *
 * It records that many minutes of BUTTONS.twr, or of a ship that weaves, fires and starts again
 * whenever it has lost. Times are processor time. */
#include "engine/host/machine.h"
#include "engine/host/replay/playback.h"
#include "engine/host/replay/recorder.h"
#include "game/host/descriptor.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define TICKS_A_MINUTE (60 * TICKS_PER_SECOND)
#define SEEKS 50

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static replay *weaving(uint32_t ticks) {
    replay *flight = replay_new(&(game_setup_state){.start = START_RUN});
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    while (flight->ticks < ticks) {
        button_mask sideways = g_rand_boolean(random) ? BUTTON_LEFT : BUTTON_RIGHT;
        replay_append(flight, BUTTON_FIRE | sideways, (uint32_t)g_rand_int_range(random, 5, 40));
        replay_append(flight, 0, 1);
    }
    return flight;
}

static bool record(const replay *source, uint32_t ticks, const char *path, GError **error) {
    playback_power_on(source);
    g_autoptr(recorder_state) recorder = recorder_new();
    double total = 0;
    double worst = 0;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        recorded_tick played = recorder_play_tick(replay_buttons(source, tick));
        double start = milliseconds();
        recorder_add(recorder, &played);
        double spent = milliseconds() - start;
        total += spent;
        worst = MAX(worst, spent);
    }
    double start = milliseconds();
    g_autoptr(replay) flight = recorder_replay(recorder);
    printf("record: %.3f ms a tick, worst %.2f ms; hand to the store: %.2f ms\n", total / ticks,
           worst, milliseconds() - start);
    start = milliseconds();
    GStatBuf status;
    if (!replay_save(flight, path, error) || g_stat(path, &status) != 0) {
        return false;
    }
    printf("save: %.0f ms, %.1f MB\n", milliseconds() - start, (double)status.st_size / 1e6);
    return true;
}

static bool session(const char *path, bool other_rules, GError **error) {
    double start = milliseconds();
    replay *flight = replay_load(path, error);
    if (!flight) {
        return false;
    }
    SETUP_OF(flight)->seed += other_rules;
    g_autoptr(playback_state) playback = playback_new(flight, path, error);
    if (!playback) {
        return false;
    }
    double opening = milliseconds() - start;
    double worst = 0;
    for (uint32_t i = SEEKS; i > 0; i--) {
        start = milliseconds();
        playback_seek(playback, playback_length(playback) / SEEKS * i - i);
        double spent = milliseconds() - start;
        worst = MAX(worst, spent);
    }
    printf("%s: open %.0f ms, worst seek %.1f ms\n",
           playback_shows_stored(playback) ? "stored picture" : "buttons", opening, worst);
    return true;
}

int main(int argc, char **argv) {
    guint64 minutes = 0;
    if (argc < 3 || argc > 4 ||
        !g_ascii_string_to_unsigned(argv[1], 10, 1, REPLAY_TICK_LIMIT / TICKS_A_MINUTE, &minutes,
                                    NULL)) {
        fputs("usage: replay_benchmark MINUTES SCRATCH.twr [BUTTONS.twr]\n", stderr);
        return EXIT_FAILURE;
    }
    uint32_t ticks = (uint32_t)minutes * TICKS_A_MINUTE;
    g_autoptr(GError) error = NULL;
    g_autoptr(replay) source = argc == 4 ? replay_load(argv[3], &error) : weaving(ticks);
    if (!source || !record(source, ticks, argv[2], &error) || !session(argv[2], false, &error) ||
        !session(argv[2], true, &error)) {
        fprintf(stderr, "%s\n", error ? error->message : "the recording has vanished");
        return EXIT_FAILURE;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory: %ld MB\n", usage.ru_maxrss / 1000);
    return EXIT_SUCCESS;
}

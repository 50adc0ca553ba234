/* thetawing bench: what a frame costs on this computer. Each figure is the best of several rounds,
 * since other programs can only make a round slower. */
#include "engine/host/machine.h"
#include "engine/host/replay/playback.h"
#include "game/desktop/commands/commands.h"
#include "game/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROUNDS = 5,
    FRAME_ROUNDS = 200,
    FRAMES_A_ROUND = 20,
    SAMPLE_RATE = 48000,
    SAMPLES_A_TICK = SAMPLE_RATE / TICKS_PER_SECOND,
    STORM_TICKS = 60 * TICKS_PER_SECOND,
    BUSY_SPRITES = 32,
    BUSY_SPRITE_TABLE = 0x1B00
};

typedef struct {
    double tick, vdp, psg;
} frame_costs;

static vdp_picture picture;

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static frame_costs time_frames(const replay *flight) {
    static psg_output output;
    int16_t samples[SAMPLES_A_TICK];
    frame_costs total = {0};
    psg_output_init(&output, SAMPLE_RATE);
    playback_power_on(flight);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        button_mask down = replay_buttons(flight, tick);
        double start = microseconds();
        machine_tick(down);
        double ticked = microseconds();
        vdp_render(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &picture);
        double drawn = microseconds();
        psg_render(&machine_psg, &output, samples, SAMPLES_A_TICK);
        total.psg += microseconds() - drawn;
        total.vdp += drawn - ticked;
        total.tick += ticked - start;
    }
    return total;
}

static void report_frames(const replay *flight) {
    frame_costs best = {G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE};
    for (int round = 0; round < ROUNDS; round++) {
        frame_costs costs = time_frames(flight);
        best = (frame_costs){MIN(best.tick, costs.tick), MIN(best.vdp, costs.vdp),
                             MIN(best.psg, costs.psg)};
    }
    printf("tick: %.2f microseconds a frame\n", best.tick / flight->ticks);
    printf("VDP: %.2f microseconds a frame\n", best.vdp / flight->ticks);
    printf("PSG: %.2f microseconds a frame, at %d Hz\n", best.psg / flight->ticks, SAMPLE_RATE);
}

/* As `thetawing replay --headless` plays it, with the check of a recorded result. */
static bool report_headless(const replay *flight, const char *name, GError **error) {
    double best = G_MAXDOUBLE;
    for (int round = 0; round < ROUNDS; round++) {
        double start = microseconds();
        g_autoptr(playback_state) playback = playback_new(replay_copy(flight), name, error);
        if (!playback) {
            return false;
        }
        playback_seek(playback, flight->ticks);
        double took = microseconds() - start;
        best = MIN(best, took);
    }
    double rate = flight->ticks / best * 1e6;
    printf("headless replay: %.0f ticks a second, %.0f times real time\n", rate,
           rate / TICKS_PER_SECOND);
    return true;
}

/* Graphics II with random tiles, under 32 large sprites of random bits that all show in full. */
static void make_busy_frame(vdp_chip *vdp) {
    static const uint8_t registers[] = {0x02, 0xC2, 0x06, 0xFF, 0x03, BUSY_SPRITE_TABLE >> 7,
                                        0x07, 1};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    memcpy(vdp->registers, registers, sizeof registers);
    for (int i = 0; i < VDP_VRAM_SIZE; i++) {
        vdp->vram[i] = (uint8_t)g_rand_int(chance);
    }
    for (size_t i = 0; i < BUSY_SPRITES; i++) {
        const uint8_t entry[] = {(uint8_t)(i * 5), (uint8_t)g_rand_int_range(chance, 0, 240),
                                 (uint8_t)(i * 4), (uint8_t)(1 + i % 15)};
        memcpy(&vdp->vram[BUSY_SPRITE_TABLE + i * sizeof entry], entry, sizeof entry);
    }
}

static void report_busy_frame(void) {
    static vdp_chip vdp;
    static uint32_t from[VDP_HEIGHT][VDP_WIDTH], to[VDP_HEIGHT][VDP_WIDTH];
    void *(*volatile copy)(void *, const void *, size_t) = memcpy; /* not to be optimised away */
    double drawing = G_MAXDOUBLE;
    double copying = G_MAXDOUBLE;
    make_busy_frame(&vdp);
    memset(from, 1, sizeof from);
    for (int round = 0; round < FRAME_ROUNDS; round++) {
        double start = microseconds();
        for (int i = 0; i < FRAMES_A_ROUND; i++) {
            vdp_render(&vdp, VDP_FOUR_SPRITES_A_LINE, &picture);
        }
        double drawn = microseconds();
        for (int i = 0; i < FRAMES_A_ROUND; i++) {
            copy(to, from, sizeof to);
        }
        double copied = microseconds();
        drawing = MIN(drawing, drawn - start);
        copying = MIN(copying, copied - drawn);
    }
    printf("VDP, busy frame: %.2f microseconds, %.1f times a memcpy of a 32-bit picture (%.2f)\n",
           drawing / FRAMES_A_ROUND, drawing / copying, copying / FRAMES_A_ROUND);
}

static replay *storm_replay(void) {
    replay *flight = replay_new(&(game_setup_state){.start = START_STORM});
    replay_append(flight, 0, STORM_TICKS);
    return flight;
}

int command_bench(int argc, const char **argv) {
    const char *file = NULL;
    const cli_option options[] = {
        {"replay", "FILE", "time this replay instead of a minute of the storm", &file}, {0}};
    cli_parse("bench", argc, argv, options, NULL);

    g_autoptr(GError) error = NULL;
    g_autoptr(replay) flight = file ? replay_load(file, &error) : storm_replay();
    if (!flight) {
        return cli_fail(error);
    }
    if (flight->ticks == 0) {
        cli_warn("%s: there are no ticks to time", file);
        return EXIT_FAILURE;
    }
    report_frames(flight);
    report_busy_frame();
    return report_headless(flight, file ? file : "the storm", &error) ? EXIT_SUCCESS
                                                                      : cli_fail(error);
}

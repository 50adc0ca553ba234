/* The `replay` command: a replay in a window, on the cartridge, or unseen into a file. */
#include "engine/host/machine.h"
#include "engine/host/openmsx/cartridge.h"
#include "engine/host/replay/film.h"
#include "engine/host/replay/recorder.h"
#include "engine/sdl/chores.h"
#include "engine/sdl/commands/cartridge.h"
#include "engine/sdl/commands/commands.h"
#include "engine/sdl/mods/mod.h"
#include "engine/sdl/mods/mod_rom.h"
#include "engine/sdl/platform/window.h"
#include "engine/sdl/png.h"
#include "engine/sdl/viewer.h"
#include "engine/text/output.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *file;
    const char *headless;
    const char *screenshot;
    const char *gif;
    const char *record;
    const char *msx;
    const char *mod;
    uint32_t from;
    uint32_t until;
} request;

static bool is_unseen(const request *asked) {
    return asked->headless || asked->screenshot || asked->gif || asked->record;
}

static uint32_t tick_option(const char *option, const char *word, uint32_t otherwise) {
    return word ? (uint32_t)cli_number(option, word, 0, REPLAY_TICK_LIMIT) : otherwise;
}

static request read_request(int argc, const char **argv) {
    request asked = {0};
    const char *from = NULL;
    const char *until = NULL;
    const cli_option options[] = {
        {"headless", NULL, "print the final tick, score and state hash", &asked.headless},
        {"screenshot", "FILE.png", "save the final picture", &asked.screenshot},
        {"gif", "FILE.gif", "save an animation", &asked.gif},
        {"record", "FILE.twr", "save it as a recording, with result and picture", &asked.record},
        {"msx", NULL, "play it on the cartridge in openMSX", &asked.msx},
        {"from", "TICK", "begin the animation or the viewing after this many ticks", &from},
        {"until", "TICK", "stop after this many ticks", &until},
        MOD_OPTION(&asked.mod),
        {0}};
    const cli_operand operands[] = {{"FILE", &asked.file}, {0}};
    cli_parse("replay", argc, argv, options, operands);
    asked.from = tick_option("--from", from, 0);
    asked.until = tick_option("--until", until, REPLAY_TICK_LIMIT);
    if (asked.from > asked.until) {
        cli_usage_error("--from %s is after --until %s", from, until);
    }
    if (asked.msx && (is_unseen(&asked) || from || until)) {
        cli_usage_error("--msx plays the whole replay, and takes no other option");
    }
    return asked;
}

static bool save_screenshot(const char *path, GError **error) {
    uint32_t palette[VDP_COLOUR_COUNT];
    for (int index = 0; index < VDP_COLOUR_COUNT; index++) {
        palette[index] = vdp_rgb(index);
    }
    vdp_picture screen;
    vdp_render(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &screen);
    return png_save_indexed((const uint8_t *)screen.pixels, VDP_WIDTH, VDP_HEIGHT, palette,
                            VDP_COLOUR_COUNT, path, error);
}

/* Of a replay made under other rules, only the last tick's hash is on record. */
static void print_result(const playback_state *playback) {
    printf("tick %u score %u hash ", playback_position(playback), playback_score(playback));
    if (!playback_shows_stored(playback)) {
        printf("%08x\n", machine_state_hash());
    } else if (playback_position(playback) == playback_replay(playback)->ticks) {
        printf("%08x\n", playback_replay(playback)->result.hash);
    } else {
        puts("unknown");
    }
}

static bool save_recording(const playback_state *playback, const char *path, GError **error) {
    if (playback_shows_stored(playback)) {
        return file_refuse(error, path, "a replay from other rules cannot be recorded again");
    }
    const replay *source = playback_replay(playback);
    playback_power_on(source);
    g_autoptr(recorder_state) recorder = recorder_new();
    g_auto(progress) work = {"Recording", playback_length(playback)};
    for (uint32_t tick = 0; tick < playback_length(playback); tick++) {
        if (!progress_at(&work, tick, error)) {
            return false;
        }
        recorded_tick played = recorder_play_tick(replay_buttons(source, tick));
        if (!recorder_add(recorder, &played)) {
            return file_refuse(error, path, "the recording would pass its size limit at tick %u",
                               tick);
        }
    }
    g_autoptr(replay) recording = recorder_replay(recorder);
    return replay_save(recording, path, error);
}

static bool play_unseen(playback_state *playback, const request *asked, GError **error) {
    if (asked->gif && !film_export(playback, asked->until, asked->gif, error)) {
        return false;
    }
    if (asked->record && !save_recording(playback, asked->record, error)) {
        return false;
    }
    playback_seek(playback, asked->until);
    if (asked->screenshot && !save_screenshot(asked->screenshot, error)) {
        return false;
    }
    if (asked->headless) {
        print_result(playback);
    }
    return true;
}

static bool play_on_cartridge(const playback_state *playback, const char *file, GError **error) {
    if (playback_shows_stored(playback)) {
        return file_refuse(
            error, file,
            "recorded under other rules, so this cartridge cannot play it; leave out "
            "--msx to see its stored picture and sound");
    }
    bool seen = window_find_display(error);
    SDL_Quit();
    g_autofree char *code = cartridge_default_rom();
    g_autoptr(mod_rom) rom = seen ? mod_rom_new(code, error) : NULL;
    return rom && cartridge_show(rom->path, playback_replay(playback), error);
}

/* NULL with no error if the way to --from is cancelled. */
static playback_state *open_replay(const request *asked, GError **error) {
    g_autoptr(replay) loaded =
        mod_load_replay(asked->file, asked->until, asked->mod, asked->msx != NULL, error);
    if (!loaded || !output_claim(asked->screenshot, OUTPUT_PNG, error) ||
        !output_claim(asked->gif, OUTPUT_GIF, error) ||
        !output_claim(asked->record, OUTPUT_REPLAY, error)) {
        return NULL;
    }
    g_autoptr(playback_state) playback =
        playback_new_until(g_steal_pointer(&loaded), asked->until, asked->file, error);
    if (!playback) {
        return NULL;
    }
    if (playback_replay(playback)->damage) {
        cli_warn("%s; the buttons are whole", playback_replay(playback)->damage);
    }
    if (playback_shows_stored(playback) && !asked->msx) {
        cli_warn("%s: %s", asked->file, playback_stored_notice(playback));
    }
    return playback_seek(playback, asked->from) ? g_steal_pointer(&playback) : NULL;
}

static int watch(const request *asked) {
    g_autoptr(GError) error = NULL;
    chore opening;
    chore_begin(&opening, NULL);
    g_autoptr(playback_state) playback = open_replay(asked, &error);
    chore_end(&opening);
    g_autoptr(desktop_state) desktop = opening.desktop;
    if (playback && !desktop) {
        desktop = desktop_open(0, false, &error);
    }
    if (playback && desktop) {
        viewer_watch(desktop, playback);
    }
    return error && error->domain != PROGRESS_ERROR ? cli_fail(error) : EXIT_SUCCESS;
}

int command_replay(int argc, const char **argv) {
    request asked = read_request(argc, argv);
    if (!asked.msx && !is_unseen(&asked)) {
        return watch(&asked);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(playback_state) playback = open_replay(&asked, &error);
    bool played = playback && (asked.msx ? play_on_cartridge(playback, asked.file, &error)
                                         : play_unseen(playback, &asked, &error));
    return played ? EXIT_SUCCESS : cli_fail(error);
}

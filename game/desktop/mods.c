#include "game/desktop/mods.h"

#include "engine/core/scroll.h"
#include "engine/sdl/commands/cartridge.h"
#include "engine/tools/assets/sources.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/run.h"
#include "game/scene.h"

char *mods_installed_folder(const char *name) {
    g_autofree char *beside_program = g_strconcat("thetawing-", name, NULL);
    return installed_path(beside_program, name);
}

content *mods_compile(const char *folder, content_extent extent) {
    g_autofree char *data = mods_installed_folder("data");
    return content_compile(data, folder, extent);
}

static GBytes *compile(const char *folder, GString *warnings, GError **error) {
    g_autoptr(content) compiled = mods_compile(folder, CONTENT_IN_USE);
    g_string_append(warnings, compiled->warnings->str);
    if (compiled->mistakes) {
        g_propagate_error(error, g_steal_pointer(&compiled->mistakes));
    }
    return g_steal_pointer(&compiled->image);
}

static void start_here(game_setup_state *setup) {
    bool in_play = scene.current == SCENE_STAGE || scene.current == SCENE_BOSS;
    bool in_phase = in_play && boss.step >= BOSS_FIGHTS && boss.step <= BOSS_DIES;
    uint8_t phase = in_phase ? boss.phase.number + 1 : 0;
    setup->stage = run.stage;
    setup->midboss = boss.phase.is_midboss ? phase : 0;
    setup->phase = boss.phase.is_midboss ? 0 : phase;
    setup->row =
        (uint16_t)(in_play && !in_phase ? STAGE_FIRST_ROW + scroll.line / SCROLL_ROW_LINES : 0);
}

/* A row or a phase from the command line is what the maker is working on, until another stage. */
static void resume(void *bytes) {
    game_setup_state *setup = bytes;
    bool keeps_place = (setup->row || setup->midboss || setup->phase) && run.stage == setup->stage;
    if (run.phase != RUN_NONE && game_setup.start != START_DEMO && !keeps_place) {
        *setup = game_setup;
        start_here(setup);
    }
}

const mod_support thetawing_mods = {
    .compile = compile, .fingerprint = sources_fingerprint, .resume = resume};

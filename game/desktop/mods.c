#include "game/desktop/mods.h"

#include "engine/sdl/commands/cartridge.h"
#include "engine/tools/assets/sources.h"
#include "game/game.h"
#include "game/run.h"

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

static void resume(void *bytes) {
    game_setup_state *setup = bytes;
    if (run.phase != RUN_NONE && game_setup.start != START_DEMO) {
        *setup = game_setup;
        setup->stage = run.stage;
    }
}

const mod_support thetawing_mods = {
    .compile = compile, .fingerprint = sources_fingerprint, .resume = resume};

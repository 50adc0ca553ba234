/* Describes the game to the engine, which does the rest. */
#include "../dodge.h"
#include "asset_ids.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "engine/host/asset_image.h"
#include "engine/sdl/program.h"

static const game_button keys[] = {
    {"up", "Up", {"Up"}, {"dpup"}},         {"down", "Down", {"Down"}, {"dpdown"}},
    {"left", "Left", {"Left"}, {"dpleft"}}, {"right", "Right", {"Right"}, {"dpright"}},
    {"fire", "Fire", {"Space"}, {"a"}},     {0}};

static const game_field fields[] = {{"level", FIELD_IN(setup_state, level), .min = 1, .max = 3,
                                     .base = 1, .placeholder = "N",
                                     .help = "from 1 to 3: how fast the bullets fly"},
                                    {0}};

static const game_words words = {GAME_NAME, "Dodge", keys, sizeof setup, .setup = fields};

static const state_region regions[] = {KEPT(setup),  STATE(dodge),   STATE(buttons),
                                       STATE(sound), STATE(sprites), {0}};

static game_status status(void) {
    return (game_status){.score = dodge.best, .is_run = true, .is_playing = !dodge.burning};
}

static const game_descriptor game = {
    &words, game_boot, game_tick, status, regions, KEPT(setup), .sound_names = ASSET_SOUND_NAMES};

int main(int argc, char **argv) {
    const desktop_program program = {&game, .summary = "stay alive near a turret"};
    return program_main(&program, asset_image, asset_image_size, argc, argv);
}

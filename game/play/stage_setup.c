/* The rare parts of a stage: loading it, and the keys that do not fly the ship. */
#include "asset_ids.h"
#include "engine/core/field/cover.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/kit.h"
#include "game/play/late_start.h"
#include "game/play/outwit.h"
#include "game/play/pause.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/script/volley_threads.h"
#include "game/play/sheets.h"
#include "game/play/sprite_list.h"
#include "game/play/stage.h"
#include "game/play/tile_bullets.h"
#include "game/play/weapons.h"
#include "game/stages.h"

#include <string.h>

static void forget_play(void) {
    memset(&stage, 0, sizeof stage);
    memset(actors, 0, sizeof actors);
    memset(&enemies, 0, sizeof enemies);
    enemies.span = 1;
    memset(&volley_threads, 0, sizeof volley_threads);
    memset(&bullets, 0, sizeof bullets);
    memset(&field, 0, sizeof field);
    memset(&cover, 0, sizeof cover);
    field_clear();
    memset(&boss, 0, sizeof boss);
    memset(&weapons, 0, sizeof weapons);
    memset(&reward, 0, sizeof reward);
    memset(&outwit, 0, sizeof outwit);
}

void stage_enter(void) {
    static stage_header header;
    forget_play();
    asset_handle waves = stages_select(run.stage)->waves;
    stage.block = ((const asset_handle *)asset_map(waves))[game_setup.difficulty];
    memcpy(&header, stage_map(), sizeof header);
    stage.method = header.method;

    kit_load();
    sheets_begin(header.sheets);
    sheets_load_all();
    hud_open(HUD_NOTE_COLUMN);
    sprite_list_open();
    player_place();
    sound_play_tune(header.tune);
    late_start_enter();
}

/* Coming round to the army's own method gives each enemy its own again. */
static void next_method(void) {
    uint8_t method = run.aim ? run.aim : stage.method + 1;
    if (method == AIM_METHOD_COUNT) {
        method = 0;
    }
    run.aim = method == stage.method ? 0 : method + 1;
}

void stage_obey_keys(void) {
    pause_obey_buttons();
    if (buttons.pressed & BUTTON_AIM) {
        next_method();
        run.unranked = true;
        if (field.shown) {
            tile_bullets_dress(run_method(stage.method));
        }
        sound_play_effect(ASSET_EFFECT_MENU);
        hud_touch(HUD_NOTE | HUD_CLOCK);
    }
}

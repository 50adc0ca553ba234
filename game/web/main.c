#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/scene.h"
#include "game/web/exports.h"

void web_insert_game(void) {
    machine_insert(&thetawing);
}

bool game_leave_lab(void) {
    if (scene.current != SCENE_LAB) {
        return false;
    }
    game_setup.start = START_TITLE;
    game_restart();
    return true;
}

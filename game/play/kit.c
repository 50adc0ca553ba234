#include "game/play/kit.h"

#include "asset_ids.h"
#include "game/game.h"

kit_state kit;

static const sprite_sheet *open_sheet(asset_id sheet) {
    return (const sprite_sheet *)asset_open(sheet);
}

static void load(uint8_t which, asset_id sheet, uint8_t slot) {
    sprites_load(sheet, slot);
    kit.colours[which] = open_sheet(sheet)->colours[0];
}

void kit_load(void) {
    ships_describe(game_setup.ship, &kit.ship);
    load(KIT_SHIP, kit.ship.hull_sheet, SLOT_SHIP);
    load(KIT_SHOT, kit.ship.forward_sheet, SLOT_SHOT);
    load(KIT_DART, kit.ship.aimed_sheet, SLOT_DART);
    load(KIT_MISSILE, ASSET_SPRITE_MISSILE, SLOT_MISSILE);
    load(KIT_EXPLOSION, ASSET_SPRITE_EXPLOSION, SLOT_EXPLOSION);
    load(KIT_PICKUP, ASSET_SPRITE_PICKUP, SLOT_PICKUP);
    load(KIT_BULLETS, ASSET_SPRITE_BULLETS, SLOT_BULLETS);
    kit.ship_trim = open_sheet(kit.ship.hull_sheet)->colours[1];
}

#include "game/play/kit.h"

#include "asset_ids.h"

kit_state kit;

void kit_load(void) {
    static const asset_id sheets[KIT_SHEETS] = {
        ASSET_SPRITE_SHIP,      ASSET_SPRITE_SHOT,   ASSET_SPRITE_DART,   ASSET_SPRITE_MISSILE,
        ASSET_SPRITE_EXPLOSION, ASSET_SPRITE_PICKUP, ASSET_SPRITE_BULLETS};
    uint8_t slot = SLOT_SHIP;
    for (uint8_t i = 0; i < (uint8_t)KIT_SHEETS; i++) {
        slot = sprites_load(sheets[i], slot);
        kit.colours[i] = ((const sprite_sheet *)asset_open(sheets[i]))->colours[0];
    }
    kit.ship_trim = ((const sprite_sheet *)asset_open(ASSET_SPRITE_SHIP))->colours[1];
}

/* Alone in its file, so that the cartridge can reach it with no change of bank. */
#include "engine/core/scroll.h"
#include "game/play/budget.h"
#include "game/play/stage.h"
#include "game/play/tile_bullets.h"

void stage_present(void) {
    if (field.shown) {
        budget_deduct(PRICE_SHOW_FIELD);
        tile_bullets_present();
    } else if (scroll.due) {
        budget_deduct(PRICE_SHOW_SCENERY);
        budget_deduct_each(PRICE_EACH_UPLOAD, scroll_present());
    }
}

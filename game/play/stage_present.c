/* Alone in its file, so that the cartridge can reach it with no change of bank. */
#include "engine/core/scroll.h"
#include "game/play/budget.h"
#include "game/play/field.h"
#include "game/play/stage.h"

void stage_present(void) {
    if (field.shown) {
        budget_deduct(PRICE_SHOW_FIELD);
        field_present();
    } else if (scroll.due) {
        budget_deduct(PRICE_SHOW_SCENERY);
        scroll_present();
    }
}

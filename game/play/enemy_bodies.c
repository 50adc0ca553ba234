/* What every tick does to the enemies as bodies: it moves them, and shots hurt them. On the
 * cartridge this shares the stage's bank, and the rest of enemies.h that of the scripts. */
#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/play/budget.h"
#include "game/play/enemies.h"

/* An enemy that has just gone is paid for once more, so it may seem that more than all are live. */
static void pass_free_slots(void) {
    budget_deduct(PRICE_PLUS_FREE_SLOTS);
    if (enemies.live > enemies.span) {
        enemies.live = enemies.span;
        return;
    }
    budget_deduct_each(PRICE_EACH_FREE_SLOT, enemies.span - enemies.live);
    uint8_t last = enemies.span - 1;
    if (last && !actors[last].traits.flags) {
        enemies.span = last;
    }
}

/* The boss's body costs little if it is not drawn, and the price of a fight covers that. */
void enemies_tick(void) {
    if (enemies.live != enemies.span) {
        pass_free_slots();
    }
    if (actors[BOSS_BODY_SLOT].traits.flags == ACTOR_LIVE) {
        budget_deduct_each(PRICE_EACH_ENEMY, enemies.live - 1);
    } else {
        budget_deduct_each(PRICE_EACH_ENEMY, enemies.live);
    }
    enemies.live = actors_move(enemies.span);
}

void enemies_hurt(uint8_t slot, uint8_t damage) {
    actor_traits *enemy = &actors[slot].traits;
    if (enemy->role == ROLE_SHIELDED) {
        sound_play_effect(ASSET_EFFECT_DEFLECT);
    } else if (enemy->strength > damage) {
        enemy->strength -= damage;
        enemy->flags |= ACTOR_FLASH;
        sound_play_effect(ASSET_EFFECT_HIT);
    } else { /* Its path's thread finds it dead, and destroys it when there is time. */
        enemy->strength = 0;
        enemy->flags &= (uint8_t)~(ACTOR_TARGET | ACTOR_TOUCHES);
        enemies.timers[slot] = TIMER_DUE;
    }
}

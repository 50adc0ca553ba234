#include "game/play/reward.h"

#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/play/budget.h"
#include "game/play/hud.h"
#include "game/play/stage_format.h"
#include "game/rules.h"
#include "game/run.h"

enum {
    SPARE_PICKUP_TENS = 200,
    PAYMENT_LIMIT = 50
};

reward_state reward;

void reward_graze(void) {
    if (reward.chain < CHAIN_LIMIT && ++reward.chain > run.record.best_chain) {
        run.record.best_chain = reward.chain;
    }
    reward.chain_ticks = CHAIN_TICKS;
    reward.owed += reward.chain;
    run.record.grazes++;
    hud_touch(HUD_CHAIN);
    sound_play_effect(ASSET_EFFECT_GRAZE);
}

void reward_break_chain(void) {
    reward.chain = 0;
    reward.chain_ticks = 0;
    hud_touch(HUD_CHAIN);
}

void reward_pickup(uint8_t kind) {
    if (kind == PICKUP_BOMB && run.bombs < STOCK_LIMIT) {
        run.bombs++;
        hud_touch(HUD_STOCK);
    } else if (kind != PICKUP_BOMB && run.weapons[kind] < WEAPON_TOP_LEVEL) {
        run.weapons[kind]++;
    } else {
        reward.owed += SPARE_PICKUP_TENS;
    }
    sound_play_effect(ASSET_EFFECT_PICKUP);
}

void reward_pay(void) {
    uint8_t lives = run.lives;
    uint8_t payment = reward.owed < PAYMENT_LIMIT ? (uint8_t)reward.owed : PAYMENT_LIMIT;
    reward.owed -= payment;
    run_award(payment, SCORE_TENS);
    hud_touch(run.lives == lives ? HUD_SCORE : HUD_SCORE | HUD_STOCK);
}

void reward_tick(void) {
    if (reward.graze_rest) {
        reward.graze_rest--;
    }
    if (reward.chain_ticks && !--reward.chain_ticks) {
        reward_break_chain();
    }
    if (reward.owed && !(hud.stale & HUD_SCORE) && budget_try(PRICE_PAY_POINTS)) {
        reward_pay();
    }
}

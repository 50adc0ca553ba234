#include "game/play/reward.h"

#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/play/hud.h"
#include "game/play/stage_format.h"
#include "game/rules.h"
#include "game/run.h"

enum {
    LARGE_PAYMENT = 5 /* thousands */
};

reward_state reward;

/* It adds, because a Z80 cannot multiply. What is owed stops at its limit. */
void reward_points(uint16_t tens) {
    uint16_t owed = reward.owed;
    for (uint8_t times = reward.boost + 1; times; times--) {
        owed += tens;
        if (owed < tens) {
            owed = UINT16_MAX;
        }
    }
    reward.owed = owed;
}

void reward_graze(void) {
    if (reward.boost_ticks < MULTIPLIER_FALL_TICKS) {
        reward.boost_ticks = MULTIPLIER_FALL_TICKS;
    }
    reward_points(GRAZE_TENS);
    run.record.grazes++;
    sound_play_effect(ASSET_EFFECT_GRAZE);
}

void reward_lose_multiplier(void) {
    reward.boost = 0;
    hud_touch(HUD_MULTIPLIER);
}

void reward_pickup(uint8_t kind) {
    if (kind == PICKUP_BOMB && run.bombs < STOCK_LIMIT) {
        run.bombs++;
        hud_touch(HUD_STOCK);
    } else if (kind != PICKUP_BOMB && run.weapons[kind] < WEAPON_TOP_LEVEL) {
        run.weapons[kind]++;
    } else {
        reward_points(SPARE_PICKUP_TENS);
    }
    sound_play_effect(ASSET_EFFECT_PICKUP);
}

void reward_pay(void) {
    uint8_t lives = run.lives;
    if (reward.owed >= LARGE_PAYMENT * TENS_TO_A_THOUSAND) {
        reward.owed -= LARGE_PAYMENT * TENS_TO_A_THOUSAND;
        run_award(LARGE_PAYMENT, SCORE_THOUSANDS);
    } else if (reward.owed >= TENS_TO_A_THOUSAND) {
        reward.owed -= TENS_TO_A_THOUSAND;
        run_award(1, SCORE_THOUSANDS);
    } else {
        run_award((uint8_t)reward.owed, SCORE_TENS);
        reward.owed = 0;
    }
    hud_touch(run.lives == lives ? HUD_SCORE : HUD_SCORE | HUD_STOCK);
}

void reward_tick(void) {
    if (reward.graze_rest) {
        reward.graze_rest--;
    }
    if (reward.boost && !--reward.boost_ticks) {
        reward.boost--;
        reward.boost_ticks = MULTIPLIER_FALL_TICKS;
        hud_touch(HUD_MULTIPLIER);
    }
    if (reward.bonus_ticks) {
        if (!--reward.bonus_ticks) {
            hud_touch(HUD_NOTE | HUD_CLOCK);
        }
    }
}

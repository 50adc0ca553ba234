/* The rarer rewards, which the cartridge keeps out of the bank that every tick uses. */
#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/play/hud.h"
#include "game/play/reward.h"
#include "game/rules.h"
#include "game/run.h"

enum {
    BONUS_SHOWN_TICKS = 70
};

void reward_outwit(void) {
    if (reward.boost < MULTIPLIER_LIMIT - 1) {
        if (++reward.boost > run.record.best_boost) {
            run.record.best_boost = reward.boost;
        }
    }
    reward.boost_ticks = MULTIPLIER_HOLD_TICKS;
    reward_points(OUTWIT_TENS);
    run.record.outwitted++;
    hud_touch(HUD_MULTIPLIER);
    sound_play_effect(ASSET_EFFECT_OUTWIT);
}

void reward_begin_phase(void) {
    reward.phase_spoilt = false;
    run.boss_phase = PHASE_BEGUN;
    run.boss_phase_steps++;
}

void reward_end_phase(uint8_t in_time) {
    run.boss_phase = PHASE_ENDED;
    run.boss_phase_steps++;
    if (in_time && !reward.phase_spoilt) {
        run.boss_phase = PHASE_CLEAN;
        reward_points(PHASE_BONUS_THOUSANDS * TENS_TO_A_THOUSAND);
        reward.bonus_thousands = (uint8_t)(PHASE_BONUS_THOUSANDS * (reward.boost + 1));
        reward.bonus_ticks = BONUS_SHOWN_TICKS;
        hud_touch(HUD_NOTE);
        sound_play_effect(ASSET_EFFECT_BONUS);
    }
}

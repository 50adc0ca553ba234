#include "game/play/bomb.h"

#include "asset_ids.h"
#include "engine/core/sound.h"
#include "engine/core/video.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/rules.h"
#include "game/run.h"

enum {
    GRACE_TICKS = 30,
    SPARK_SPEED = 3 * AIM_PIXEL,
    SPARK_TURN = 107, /* five twelfths of a turn, so that twelve sparks make an even ring */
};

void bomb_drop(void) {
    budget_deduct(PRICE_BOMB_DROP);
    player.bomb_ticks = BOMB_TICKS;
    player.safe_ticks = BOMB_TICKS + GRACE_TICKS;
    run.bombs--;
    reward.phase_spoilt = true;
    bullets_clear();
    hud_touch(HUD_STOCK);
    sound_play_effect(ASSET_EFFECT_BOMB);
}

/* The sparks borrow the slots of the bullets that they have swept away. */
static void throw_spark(uint8_t index) {
    actor *spark = &actors[FIRST_BULLET + index];
    spark->traits.pattern = PATTERN(SLOT_EXPLOSION);
    spark->traits.animation = PATTERN(1);
    spark->traits.colour = COLOUR_CYAN;
    spark->traits.strength = 0;
    spark->traits.role = ROLE_HARMLESS;
    spark->traits.flags = ACTOR_VISIBLE;
    spark->mover.x = player.mover.x;
    spark->mover.y = player.mover.y;
    aim_set_velocity(&spark->mover, aim_polar((uint8_t)(index * SPARK_TURN), SPARK_SPEED));
    bullets.sprites++;
}

void bomb_tick(void) {
    uint8_t age = BOMB_TICKS - player.bomb_ticks;
    if (age < ENEMY_SLOTS) {
        if (!budget_try(PRICE_BOMB_STEP)) {
            return;
        }
        throw_spark(age);
        if (actors[age].traits.flags & ACTOR_TARGET) {
            enemies_hurt(age, BOMB_DAMAGE);
        }
    }
    player.bomb_ticks--;
}

/* The actions that ask a question, for `if` and `while`. */
#include "engine/core/random.h"
#include "game/play/enemies.h"
#include "game/play/script/actions.h"

#include <stddef.h>

void script_answer(bool is_true) {
    if (is_true) {
        script.thread->flags |= THREAD_TRUE;
    } else {
        script.thread->flags &= (uint8_t)~THREAD_TRUE;
    }
}

bool script_pay_for_search(uint8_t slots) {
    if (budget_try_each(PRICE_EACH_SLOT_SEARCHED, slots)) {
        return true;
    }
    script_put_off();
    return false;
}

actor *script_find_enemy(uint8_t kind) {
    static actor *enemy;
    enemy = &actors[FIRST_ENEMY];
    const uint8_t *its_kind = enemies.kinds;
    uint8_t left = enemies.span;
    do {
        if (*its_kind++ == kind && enemy->traits.flags) {
            return enemy;
        }
        enemy++;
    } while (--left);
    return NULL;
}

static bool is_within_reach(uint8_t a, uint8_t b) {
    return (uint8_t)(a > b ? a - b : b - a) <= script.operands.value;
}

void script_test_near(void) {
    script_answer(is_within_reach(sweep.ship_x, BODY_X) && is_within_reach(sweep.ship_y, BODY_Y));
}

void script_test_alive(void) {
    if (script_pay_for_search(enemies.span)) {
        script_answer(script_find_enemy(script.operands.value) != NULL);
    }
}

void script_test_below(void) {
    script_answer(script.body->traits.role == ROLE_EXPLOSION ||
                  script.body->traits.strength < script.operands.value);
}

void script_test_chance(void) {
    script_answer(random_byte() < script.operands.value);
}

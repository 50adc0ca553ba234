#include "game/play/kernels/budget_pay.h"

static uint16_t cycles_of(uint8_t count, const budget_price *price) {
    return (uint16_t)((uint16_t)(0U - *price) * count);
}

static bool take(uint16_t cycles) {
    if (budget.left < cycles) {
        return false;
    }
    budget.left -= cycles;
    return true;
}

bool budget_pay_or_refuse(const budget_price *price) {
    return take(cycles_of(1, price));
}

bool budget_pay_or_hold_guns(const budget_price *price) {
    if (budget_pay_or_refuse(price)) {
        return true;
    }
    budget.guns_held = true;
    return false;
}

bool budget_pay_each_or_refuse(uint8_t count, const budget_price *price) {
    return take(cycles_of(count, price));
}

void budget_pay(const budget_price *price) {
    budget_pay_cycles(cycles_of(1, price));
}

void budget_pay_each(uint8_t count, const budget_price *price) {
    budget_pay_cycles(cycles_of(count, price));
}

void budget_pay_cycles(uint16_t cycles) {
    if (!take(cycles)) {
        budget.left = 0;
    }
}

#include "game/play/kernels/budget_pay.h"

bool budget_pay_or_refuse(const budget_price *price) {
    uint16_t cycles = (uint16_t)(0U - *price);
    if (budget.left < cycles) {
        return false;
    }
    budget.left -= cycles;
    return true;
}

bool budget_pay_or_hold_guns(const budget_price *price) {
    if (budget_pay_or_refuse(price)) {
        return true;
    }
    budget.guns_held = true;
    return false;
}

void budget_pay(const budget_price *price) {
    if (!budget_pay_or_refuse(price)) {
        budget.left = 0;
    }
}

void budget_pay_each(uint8_t count, const budget_price *price) {
    uint16_t cycles = (uint16_t)((uint16_t)(0U - *price) * count);
    budget.left = budget.left < cycles ? 0 : budget.left - cycles;
}

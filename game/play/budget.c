#include "game/play/budget.h"

const budget_price budget_prices[PRICE_TOTAL] = {
#define PRICE(name, cycles) (budget_price)(0U - (cycles)),
#include "game/play/prices.def"
#undef PRICE
};

budget_state budget;

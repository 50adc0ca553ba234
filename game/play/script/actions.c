#include "game/play/script/actions.h"

#define ACTION(op, function) {&budget_prices[PRICE_##op], function},
const script_action script_actions[OP_TOTAL - OP_FIRST_ACTION] = {SCRIPT_ACTIONS(ACTION)};

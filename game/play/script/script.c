#include "game/play/script/script.h"

script_context script;
volley_order script_order;

void script_start(script_thread *thread, asset_handle code) {
    thread->next = SCRIPT_OFFSET(code);
    thread->bank = SCRIPT_BANK(code);
    thread->progress = 0;
}

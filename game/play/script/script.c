#include "game/play/script/script.h"

script_context script;
volley_order script_order;

void script_start(script_thread *thread, asset_handle code) {
    thread->next = (uint16_t)((uint8_t)code * ASSET_ALIGNMENT);
    thread->bank = (uint8_t)(code >> 8);
    thread->progress = 0;
}

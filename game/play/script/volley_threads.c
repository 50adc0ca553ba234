#include "game/play/script/volley_threads.h"

#include <string.h>

volley_threads_state volley_threads;

uint8_t volley_threads_find_free(void) {
    uint8_t number = 0;
    for (const uint8_t *timer = volley_threads.timers;
         number != VOLLEY_THREADS && *timer != TIMER_OFF; timer++) {
        number++;
    }
    return number;
}

void volley_threads_start(uint8_t number, uint8_t look) {
    static volley_thread fresh;
    memcpy(&fresh.thread, script.thread, sizeof fresh.thread);
    script_start(&fresh.thread, script.operands.volley.script);
    fresh.thread.flags &= THREAD_SIDES;
    fresh.thread.heading = 0;
    fresh.thread.look = look;
    fresh.look = look;
    memcpy(&volley_threads.threads[number], &fresh, sizeof fresh);
    volley_threads.timers[number] = TIMER_DUE;
    if (number >= volley_threads.span) {
        volley_threads.span = number + 1;
    }
}

#include "engine/core/scroll.h"

#include "engine/core/hardware.h"
#include "engine/core/kernels/scroll_draw.h"

#include <string.h>

enum {
    BOTTOM_THIRD = SCREEN_THIRDS - 1
};

scroll_state scroll;

void scroll_begin_leg(void) {
    memcpy(&scroll.leg, hw_map_bank(scroll.header_bank) + scroll.next_leg, sizeof scroll.leg);
    scroll.next_leg += sizeof scroll.leg;
    scroll.stopped = scroll.leg.stops;
    scroll.wait_ticks = scroll.leg.halt_ticks + scroll.leg.rest_ticks;
}

static void finish_picture(void) {
    if (scroll.reloads) {
        scroll.reloads--;
        return;
    }
    scroll.moved = scroll.leg.stride;
    scroll.line = scroll.next_line;
    if (scroll.line == scroll.leg.end_line) {
        scroll_begin_leg();
    } else {
        scroll.wait_ticks = scroll.leg.rest_ticks;
    }
}

/* The top third comes last: it is a row shorter, which pays for the swap. */
void scroll_tick(void) {
    scroll.moved = 0;
    uint8_t third = scroll.third;
    if (third) {
        scroll.due = true;
        scroll.third = --third;
        if (!third) {
            finish_picture();
        }
        return;
    }
    if (scroll.stopped) {
        return;
    }
    if (!scroll.reloads) {
        if (scroll.wait_ticks) {
            scroll.wait_ticks--;
            return;
        }
        scroll.next_line += scroll.leg.stride;
    }
    scroll.third = BOTTOM_THIRD;
    scroll.table ^= 1;
    scroll.due = true;
}

uint8_t scroll_present(void) {
    static uint8_t uploads;
    if (!scroll.due) {
        return 0;
    }
    scroll.due = false;
    uploads = scroll_upload();
    if (scroll.third) {
        scroll_draw(scroll.third);
        return uploads;
    }
    scroll_draw(0);
    video_show_names(scroll.table);
    return uploads;
}

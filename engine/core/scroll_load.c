/* Starting the scenery at any line, and again after a stop. It is apart from scroll.c so that a
 * cartridge can keep it in a switched bank. */
#include "engine/core/hardware.h"
#include "engine/core/kernels/scroll_draw.h"
#include "engine/core/scroll.h"

#include <string.h>

/* Begins the last leg that can load its own tiles, of those that start at or before the line. */
static void find_reload(uint16_t line) {
    uint16_t found = (uint16_t)(scroll.header_address - HW_DATA_WINDOW + SCROLL_HEADER_LEGS);
    scroll.next_leg = found;
    do {
        uint16_t here = scroll.next_leg;
        scroll_begin_leg();
        if (scroll.leg.reload_pictures && scroll.leg.first_line <= line) {
            found = here;
        }
    } while (!scroll.leg.is_last);
    scroll.next_leg = found;
    scroll_begin_leg();
}

static void seek_reload(void) {
    scroll.batch_address = scroll.leg.reload_address;
    scroll.batch_bank = scroll.leg.reload_bank;
}

static void upload_picture(void) {
    scroll_upload();
    scroll_upload();
    scroll_upload();
}

uint16_t scroll_load(asset_handle scenery, uint16_t line) {
    static uint16_t tick;
    memset(&scroll, 0, sizeof scroll);
    scroll.header_bank = (uint8_t)(scenery >> 8);
    scroll.header_address = (uint16_t)(HW_DATA_WINDOW + (uint8_t)scenery * ASSET_ALIGNMENT);
    find_reload(line);
    seek_reload();
    for (uint8_t left = scroll.leg.reload_pictures; left; left--) {
        upload_picture();
    }

    scroll.line = scroll.leg.first_line;
    tick = scroll.leg.first_tick;
    while (scroll.line < line && !scroll.leg.is_last) {
        upload_picture();
        scroll.stopped = false;
        tick += (uint16_t)(scroll.wait_ticks + SCROLL_PICTURE_TICKS);
        scroll.wait_ticks = scroll.leg.rest_ticks;
        scroll.line += scroll.leg.stride;
        if (scroll.line == scroll.leg.end_line) {
            scroll_begin_leg();
        }
    }

    scroll.next_line = scroll.line;
    for (uint8_t third = 0; third != SCREEN_THIRDS; third++) {
        scroll_draw(third);
    }
    video_show_names(scroll.table);
    return tick;
}

void scroll_resume(void) {
    seek_reload();
    scroll.reloads = scroll.leg.reload_pictures;
    scroll.stopped = false;
    scroll.table = 0;
}

#include "engine/sdl/platform/notices.h"

#include "engine/sdl/platform/theme.h"

#include <string.h>

/* Time to notice it, and then to read it. */
#define TICKS_AT_LEAST 90
#define TICKS_A_LETTER 3

void notices_clear(notices_state *notices) {
    for (int i = 0; i < NOTICES_LISTED; i++) {
        g_free(notices->texts[i]);
    }
    *notices = (notices_state){0};
}

void notices_add(notices_state *notices, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1); /* a file's name may be any bytes */
    if (g_strcmp0(valid, notices->texts[0]) != 0) {
        g_free(notices->texts[NOTICES_LISTED - 1]);
        for (int i = NOTICES_LISTED - 1; i > 0; i--) {
            notices->texts[i] = notices->texts[i - 1];
        }
        notices->texts[0] = g_steal_pointer(&valid);
        notices->count++;
    }
    g_autofree char *shown = notices_text(notices);
    int reading = TICKS_A_LETTER * (int)strlen(shown);
    notices->ticks_left = MIN(TICKS_AT_LEAST + reading, NOTICES_LONGEST_TICKS);
}

void notices_withdraw(notices_state *notices, const char *text) {
    if (notices->count == 1 && g_str_equal(notices->texts[0], text)) {
        notices_clear(notices);
    }
}

bool notices_advance(notices_state *notices, int ticks) {
    if (notices->count == 0) {
        return false;
    }
    notices->ticks_left -= ticks;
    if (notices->ticks_left <= 0) {
        notices_clear(notices);
    }
    return notices->count == 0;
}

char *notices_text(const notices_state *notices) {
    if (notices->count > NOTICES_LISTED) {
        return g_strdup_printf("%s\nand %d more notices", notices->texts[0], notices->count - 1);
    }
    GString *lines = g_string_new(NULL);
    for (int i = notices->count - 1; i >= 0; i--) {
        g_string_append_printf(lines, "%s%s", notices->texts[i], i ? "\n" : "");
    }
    return g_string_free(lines, FALSE);
}

void notices_draw(const notices_state *notices, canvas_state *canvas) {
    const SDL_FRect foot = {12, 0, 232, 192};
    if (notices->count > 0) {
        g_autofree char *text = notices_text(notices);
        canvas_caption(canvas, foot, (text_style){THEME_SMALL_SIZE, THEME_GOLD, ALIGN_CENTRE},
                       THEME_PLATE, text);
    }
}

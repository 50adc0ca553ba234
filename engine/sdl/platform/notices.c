#include "engine/sdl/platform/notices.h"

#include "engine/sdl/platform/theme.h"

#include <string.h>

/* Time to notice it, and then to read it. */
#define TICKS_AT_LEAST 90
#define TICKS_A_LETTER 3

void notices_free(notices_state *notices) {
    g_queue_clear_full(&notices->waiting, g_free);
}

void notices_add(notices_state *notices, char *text) {
    if (g_strcmp0(text, g_queue_peek_tail(&notices->waiting)) == 0) {
        g_free(text);
    } else {
        g_queue_push_tail(&notices->waiting, text);
    }
}

void notices_advance(notices_state *notices, int ticks) {
    const char *shown = g_queue_peek_head(&notices->waiting);
    notices->age = shown ? notices->age + ticks : 0;
    int haste = (int)notices->waiting.length;
    if (shown && notices->age > TICKS_AT_LEAST + TICKS_A_LETTER * (int)strlen(shown) / haste) {
        g_free(g_queue_pop_head(&notices->waiting));
        notices->age = 0;
    }
}

void notices_draw(const notices_state *notices, canvas_state *canvas) {
    const SDL_FRect foot = {12, 0, 232, 192};
    if (notices->waiting.head) {
        canvas_caption(canvas, foot, (text_style){THEME_SMALL_SIZE, THEME_GOLD, ALIGN_CENTRE},
                       THEME_PLATE, notices->waiting.head->data);
    }
}

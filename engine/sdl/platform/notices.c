#include "engine/sdl/platform/notices.h"

#include "engine/sdl/platform/theme.h"

#include <string.h>

/* Time to notice it, and then to read it. */
#define TICKS_AT_LEAST 90
#define TICKS_A_LETTER 3

void notices_free(notices *board) {
    g_queue_clear_full(&board->waiting, g_free);
}

void notices_add(notices *board, char *text) {
    if (g_strcmp0(text, g_queue_peek_tail(&board->waiting)) == 0) {
        g_free(text);
    } else {
        g_queue_push_tail(&board->waiting, text);
    }
}

void notices_advance(notices *board, int ticks) {
    const char *shown = g_queue_peek_head(&board->waiting);
    board->age = shown ? board->age + ticks : 0;
    int haste = (int)board->waiting.length;
    if (shown && board->age > TICKS_AT_LEAST + TICKS_A_LETTER * (int)strlen(shown) / haste) {
        g_free(g_queue_pop_head(&board->waiting));
        board->age = 0;
    }
}

void notices_draw(const notices *board, canvas *sheet) {
    const SDL_FRect foot = {12, 0, 232, 192};
    if (board->waiting.head) {
        canvas_caption(sheet, foot, (text_style){THEME_SMALL_SIZE, THEME_GOLD, ALIGN_CENTRE},
                       THEME_PLATE, board->waiting.head->data);
    }
}

#include "engine/sdl/menu/menu.h"

void menu_enter(menu *panel, const menu_page *page) {
    panel->places[panel->depth++] = (menu_place){.page = page};
}

void menu_close(menu *panel) {
    panel->depth = 0;
    panel->listening = false;
    g_clear_pointer(&panel->runs, g_ptr_array_unref);
    input_forget(&panel->host->hands);
}

static void go_back(menu *panel) {
    if (--panel->depth == 0) {
        menu_close(panel);
    }
}

static void move_to_row(menu_place *here, int row) {
    here->row = row;
    here->first_visible = CLAMP(here->first_visible, row - (MENU_VISIBLE_ROWS - 1), row);
}

void menu_act(menu *panel, gesture meaning) {
    menu_place *here = menu_here(panel);
    int rows = here->page->row_count(panel);
    bool sideways = meaning == GESTURE_LEFT || meaning == GESTURE_RIGHT;
    int step = meaning == GESTURE_UP || meaning == GESTURE_LEFT ? -1 : 1;
    if (meaning == GESTURE_NONE || panel->listening) {
        return;
    }
    if (meaning == GESTURE_BACK || meaning == GESTURE_MENU || rows == 0) {
        go_back(panel);
    } else if (meaning == GESTURE_UP || meaning == GESTURE_DOWN) {
        move_to_row(here, (here->row + rows + step) % rows);
    } else if (sideways && here->page->has_columns) {
        here->column = (here->column + MENU_CELLS + step) % MENU_CELLS;
    } else {
        here->page->act(panel, here->row, meaning);
    }
}

static SDL_FPoint pointer(const menu *panel, int x, int y) {
    return canvas_point(&panel->host->sheet, window_pixel_at(&panel->host->view, x, y));
}

static gesture click(menu *panel, const SDL_MouseButtonEvent *press) {
    SDL_FPoint point = pointer(panel, press->x, press->y);
    if (press->button == SDL_BUTTON_RIGHT) {
        return GESTURE_BACK;
    }
    if (press->button != SDL_BUTTON_LEFT || !menu_point_at(panel, point)) {
        return GESTURE_NONE;
    }
    int side = menu_here(panel)->page == &page_options ? menu_side_of_value(point) : 0;
    return side < 0 ? GESTURE_LEFT : side > 0 ? GESTURE_RIGHT : GESTURE_ACCEPT;
}

void menu_handle(menu *panel, const SDL_Event *event, gesture meaning) {
    if (panel->listening) {
        if (meaning == GESTURE_MENU || event->type == SDL_MOUSEBUTTONDOWN) {
            panel->listening = false;
        } else {
            menu_here(panel)->page->listen(panel, event);
        }
    } else if (event->type == SDL_MOUSEMOTION) {
        menu_point_at(panel, pointer(panel, event->motion.x, event->motion.y));
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        menu_act(panel, click(panel, &event->button));
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y) {
        menu_act(panel, event->wheel.y > 0 ? GESTURE_UP : GESTURE_DOWN);
    } else {
        menu_act(panel, meaning);
    }
}

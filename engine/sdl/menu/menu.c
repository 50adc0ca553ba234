#include "engine/sdl/menu/menu.h"

void menu_enter(menu_state *menu, const menu_page *page) {
    menu->places[menu->depth++] = (menu_place){.page = page};
}

void menu_close(menu_state *menu) {
    g_clear_pointer(&menu->mods, g_ptr_array_unref);
    menu->depth = 0;
    menu->listening = false;
    g_clear_pointer(&menu->runs, g_ptr_array_unref);
    input_forget(&menu->desktop->input);
}

static void go_back(menu_state *menu) {
    if (--menu->depth == 0) {
        menu_close(menu);
    }
}

static void move_to_row(menu_place *here, int row) {
    here->row = row;
    here->first_visible = CLAMP(here->first_visible, row - (MENU_VISIBLE_ROWS - 1), row);
}

void menu_act(menu_state *menu, gesture meaning) {
    menu_place *here = menu_here(menu);
    int rows = here->page->row_count(menu);
    bool sideways = meaning == GESTURE_LEFT || meaning == GESTURE_RIGHT;
    int step = meaning == GESTURE_UP || meaning == GESTURE_LEFT ? -1 : 1;
    if (meaning == GESTURE_NONE || menu->listening) {
        return;
    }
    menu->desktop->has_changed = true;
    if (meaning == GESTURE_BACK || meaning == GESTURE_MENU || rows == 0) {
        go_back(menu);
    } else if (meaning == GESTURE_UP || meaning == GESTURE_DOWN) {
        move_to_row(here, (here->row + rows + step) % rows);
    } else if (sideways && here->page->has_columns) {
        here->column = (here->column + MENU_CELLS + step) % MENU_CELLS;
    } else {
        here->page->act(menu, here->row, meaning);
    }
}

static SDL_FPoint pointer(const menu_state *menu, int x, int y) {
    return canvas_point(&menu->desktop->canvas, window_pixel_at(&menu->desktop->window, x, y));
}

static gesture click(menu_state *menu, const SDL_MouseButtonEvent *press) {
    SDL_FPoint point = pointer(menu, press->x, press->y);
    if (press->button == SDL_BUTTON_RIGHT) {
        return GESTURE_BACK;
    }
    if (press->button != SDL_BUTTON_LEFT || !menu_point_at(menu, point)) {
        return GESTURE_NONE;
    }
    int side = menu_here(menu)->page == &page_options ? menu_side_of_value(point) : 0;
    return side < 0 ? GESTURE_LEFT : side > 0 ? GESTURE_RIGHT : GESTURE_ACCEPT;
}

void menu_handle(menu_state *menu, const SDL_Event *event, gesture meaning) {
    if (menu->listening) {
        if (meaning == GESTURE_MENU || event->type == SDL_MOUSEBUTTONDOWN) {
            menu->listening = false;
        } else {
            menu_here(menu)->page->listen(menu, event);
        }
    } else if (event->type == SDL_MOUSEMOTION) {
        menu_point_at(menu, pointer(menu, event->motion.x, event->motion.y));
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        menu_act(menu, click(menu, &event->button));
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y) {
        menu_act(menu, event->wheel.y > 0 ? GESTURE_UP : GESTURE_DOWN);
    } else {
        menu_act(menu, meaning);
    }
}

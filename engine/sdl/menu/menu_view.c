#include "engine/sdl/menu/menu.h"

#include "engine/sdl/platform/theme.h"

#include <math.h>

#define LEFT 16.0F
#define WIDTH 224.0F
#define PADDING 6.0F
#define LIST_TOP 31.0F
#define LIST_HEIGHT 136.5F
#define TALLEST_ROW 16.0F
#define CELL_WIDTH 48.0F
#define FIGURE_WIDTH 32.0F
#define VALUE_WIDTH 80.0F
#define RULE 0.75F

static const SDL_FRect whole_box = {0, 0, VDP_WIDTH, VDP_HEIGHT};
static const SDL_FRect head_box = {0, 0, VDP_WIDTH, 26};
static const SDL_FRect title_box = {LEFT, 5, WIDTH, 18};
static const SDL_FRect foot_box = {0, 172, VDP_WIDTH, 20};
static const SDL_FRect help_box = {LEFT, 174, WIDTH, 9};

static int visible_rows(const menu_state *menu) {
    return MIN(menu_here(menu)->page->row_count(menu), MENU_VISIBLE_ROWS);
}

/* A heading's place is -1. */
static SDL_FRect row_box(const menu_state *menu, int place) {
    int headings = menu_here(menu)->page->heading != NULL;
    float height = fminf(TALLEST_ROW, LIST_HEIGHT / (float)MAX(1, headings + visible_rows(menu)));
    return (SDL_FRect){LEFT, LIST_TOP + height * (float)(headings + place), WIDTH, height};
}

/* Cells stand at the right of a row. */
static SDL_FRect cell_box(const menu_state *menu, SDL_FRect row, int cell, int cell_count) {
    float one_of_several = menu_here(menu)->page->has_figures ? FIGURE_WIDTH : CELL_WIDTH;
    float width = cell_count == 1 ? VALUE_WIDTH : one_of_several;
    return (SDL_FRect){row.x + row.w - width * (float)(cell_count - cell), row.y, width, row.h};
}

static SDL_FRect inset(SDL_FRect box, float x, float y) {
    return (SDL_FRect){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

static void draw_gauge(canvas_state *canvas, SDL_FRect box, const menu_row *shown) {
    box = inset(box, 2 * PADDING, (box.h - THEME_SMALL_SIZE) / 2);
    float pitch = box.w / (float)shown->top_level;
    for (int i = 0; i < shown->top_level; i++) {
        SDL_FRect bar = {box.x + pitch * (float)i, box.y, pitch, box.h};
        canvas_fill(canvas, inset(bar, RULE, 0), i < shown->level ? THEME_ACCENT : THEME_TRACK);
    }
}

static void draw_arrows(canvas_state *canvas, SDL_FRect box) {
    box = inset(box, PADDING / 2, 0);
    canvas_text(canvas, box, (text_style){THEME_TEXT_SIZE, THEME_GOLD, ALIGN_LEFT}, "◂");
    canvas_text(canvas, box, (text_style){THEME_TEXT_SIZE, THEME_GOLD, ALIGN_RIGHT}, "▸");
}

static void draw_cells(const menu_state *menu, SDL_FRect box, const menu_row *shown, bool current) {
    canvas_state *canvas = &menu->desktop->canvas;
    const menu_place *here = menu_here(menu);
    for (int i = 0; i < shown->cell_count; i++) {
        SDL_FRect cell = cell_box(menu, box, i, shown->cell_count);
        bool chosen = current && here->page->has_columns && i == here->column;
        text_style style = {shown->cell_count == 1 ? THEME_TEXT_SIZE : THEME_SMALL_SIZE,
                            chosen ? THEME_PLATE : THEME_ACCENT, ALIGN_CENTRE};
        if (chosen) {
            canvas_fill(canvas, inset(cell, 1, 1), menu->listening ? THEME_GOLD : THEME_ACCENT);
        }
        canvas_text(canvas, inset(cell, 2, 0), style,
                    chosen && menu->listening ? "press…" : shown->cells[i]);
    }
}

static void draw_row(const menu_state *menu, int row) {
    canvas_state *canvas = &menu->desktop->canvas;
    const menu_place *here = menu_here(menu);
    SDL_FRect box = row_box(menu, row - here->first_visible);
    bool current = row == here->row;
    menu_row shown = {.help = ""};
    here->page->describe(menu, row, &shown);
    if (current) {
        canvas_fill(canvas, box, THEME_HIGHLIGHT);
        canvas_fill(canvas, (SDL_FRect){box.x, box.y, 2, box.h}, THEME_GOLD);
        canvas_text(canvas, help_box, (text_style){THEME_SMALL_SIZE, THEME_QUIET, ALIGN_LEFT},
                    shown.help);
    }
    SDL_FRect label = box;
    label.w = cell_box(menu, box, 0, shown.cell_count).x - box.x;
    canvas_text(canvas, inset(label, PADDING, 0),
                (text_style){THEME_TEXT_SIZE, current ? THEME_TEXT : THEME_QUIET, ALIGN_LEFT},
                shown.label);
    draw_cells(menu, box, &shown, current);
    if (shown.top_level) {
        draw_gauge(canvas, cell_box(menu, box, 0, 1), &shown);
    }
    if (current && shown.cell_count == 1) {
        draw_arrows(canvas, cell_box(menu, box, 0, 1));
    }
}

static void draw_heading(const menu_state *menu) {
    canvas_state *canvas = &menu->desktop->canvas;
    SDL_FRect box = row_box(menu, -1);
    menu_row shown = {0};
    menu_here(menu)->page->heading(menu, &shown);
    canvas_text(canvas, inset(box, PADDING, 0),
                (text_style){THEME_SMALL_SIZE, THEME_GOLD, ALIGN_LEFT}, shown.label);
    for (int i = 0; i < shown.cell_count; i++) {
        canvas_text(canvas, inset(cell_box(menu, box, i, shown.cell_count), 2, 0),
                    (text_style){THEME_SMALL_SIZE, THEME_GOLD, ALIGN_CENTRE}, shown.cells[i]);
    }
}

static void draw_scroll_bar(canvas_state *canvas, int first_visible, int rows) {
    float pitch = LIST_HEIGHT / (float)rows;
    SDL_FRect bar = {LEFT + WIDTH + 2, LIST_TOP, 2, LIST_HEIGHT};
    canvas_fill(canvas, bar, THEME_TRACK);
    bar.y += pitch * (float)first_visible;
    bar.h = pitch * MENU_VISIBLE_ROWS;
    canvas_fill(canvas, bar, THEME_ACCENT);
}

static void draw_frame(canvas_state *canvas, const char *title) {
    canvas_fill(canvas, whole_box, THEME_VEIL);
    canvas_fill(canvas, head_box, THEME_PLATE);
    canvas_fill(canvas, foot_box, THEME_PLATE);
    canvas_text(canvas, title_box, (text_style){THEME_TITLE_SIZE, THEME_GOLD, ALIGN_LEFT}, title);
    canvas_text(canvas, title_box, (text_style){THEME_SMALL_SIZE, THEME_QUIET, ALIGN_RIGHT},
                "Enter: choose    Esc: back");
    canvas_fill(canvas, (SDL_FRect){0, head_box.h, VDP_WIDTH, RULE}, THEME_ACCENT);
    canvas_fill(canvas, (SDL_FRect){0, foot_box.y, VDP_WIDTH, RULE}, THEME_TRACK);
}

void menu_draw(const menu_state *menu) {
    canvas_state *canvas = &menu->desktop->canvas;
    const menu_place *here = menu_here(menu);
    int rows = here->page->row_count(menu);
    draw_frame(canvas, here->page->title);
    if (here->page->heading && rows > 0) {
        draw_heading(menu);
    }
    for (int place = 0; place < visible_rows(menu); place++) {
        draw_row(menu, here->first_visible + place);
    }
    if (rows > MENU_VISIBLE_ROWS) {
        draw_scroll_bar(canvas, here->first_visible, rows);
    } else if (rows == 0) {
        canvas_text(canvas, whole_box, (text_style){THEME_TEXT_SIZE, THEME_QUIET, ALIGN_CENTRE},
                    here->page->if_empty);
    }
}

bool menu_point_at(menu_state *menu, SDL_FPoint point) {
    menu_place *here = menu_here(menu);
    for (int place = 0; place < visible_rows(menu); place++) {
        SDL_FRect box = row_box(menu, place);
        if (SDL_PointInFRect(&point, &box)) {
            int column = (int)((point.x - cell_box(menu, box, 0, MENU_CELLS).x) / CELL_WIDTH);
            here->row = here->first_visible + place;
            here->column = CLAMP(column, 0, MENU_CELLS - 1);
            return true;
        }
    }
    return false;
}

int menu_side_of_value(SDL_FPoint point) {
    float from_right = LEFT + WIDTH - point.x;
    return from_right > VALUE_WIDTH ? 0 : from_right > VALUE_WIDTH / 2 ? -1 : 1;
}

/* The desktop's menu, over the stopped game. A page says what its rows hold and do; menu.c moves
 * among them, and menu_view.c draws them. */
#ifndef MENU_MENU_H
#define MENU_MENU_H

#include "engine/host/store/session.h"
#include "engine/sdl/desktop.h"
#include "engine/sdl/menu/gesture.h"

#define MENU_DEPTH 3
#define MENU_CELLS BINDING_SLOTS
#define MENU_TEXT_SIZE 64
#define MENU_VISIBLE_ROWS 13

typedef struct menu_state menu_state;

typedef struct {
    char label[MENU_TEXT_SIZE];
    char cells[MENU_CELLS][MENU_TEXT_SIZE];
    int cell_count;
    int level, top_level; /* a gauge in place of cells, if top_level is not 0 */
    const char *help;
} menu_row;

typedef struct {
    const char *title;
    const char *if_empty;
    bool has_columns; /* left and right choose a cell */
    bool has_figures; /* its cells are narrow, which leaves room for long labels */
    /* A row above the others that cannot be chosen. May be NULL. */
    void (*heading)(const menu_state *menu, menu_row *shown);
    int (*row_count)(const menu_state *menu);
    void (*describe)(const menu_state *menu, int row, menu_row *shown);
    /* GESTURE_ACCEPT, _LEFT, _RIGHT or _ERASE on a row. */
    void (*act)(menu_state *menu, int row, gesture meaning);
    /* Gets every event while `listening` is set, and clears it when it has heard enough. */
    void (*listen)(menu_state *menu, const SDL_Event *event);
} menu_page;

typedef struct {
    const menu_page *page;
    int row, column;
    int first_visible;
} menu_place;

/* Start it as zeros, but for desktop and session. */
struct menu_state {
    desktop_state *desktop;
    session_state *session;
    menu_place places[MENU_DEPTH];
    int depth; /* 0 when closed */
    bool listening;
    GPtrArray *runs; /* of stored_run, as the replay pages list them */
    stored_run *chosen_run;
    GPtrArray *mods;     /* folders, as the page of mods lists them; NULL stands for no mod */
    char *chosen_mod;    /* a folder, or "" for no mod, until play takes it */
    button_mask pressed; /* by a row, until play takes them */
};

extern const menu_page page_main, page_options, page_keyboard, page_controller, page_records;

/* Lists the kept runs, the one in progress included, and goes to their page. */
void page_replays_enter(menu_state *menu);

void page_mods_enter(menu_state *menu);

void menu_enter(menu_state *menu, const menu_page *page);
void menu_close(menu_state *menu);

/* Only while it is open. */
#define menu_here(menu) (&(menu)->places[(menu)->depth - 1])
void menu_handle(menu_state *menu, const SDL_Event *event, gesture meaning);
void menu_act(menu_state *menu, gesture meaning);

void menu_draw(const menu_state *menu);

/* Moves the place to what lies under a point of the canvas. False if no row does. */
bool menu_point_at(menu_state *menu, SDL_FPoint point);

/* -1 or 1, for a point on the left or right half of a row's value; otherwise 0. */
int menu_side_of_value(SDL_FPoint point);

#endif

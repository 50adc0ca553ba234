/* The player's record in each of the game's trials. */
#include "engine/sdl/menu/menu.h"

#include "engine/host/machine.h"

static int row_count(G_GNUC_UNUSED const menu_state *menu) {
    return machine_game->trials.count();
}

static void describe(const menu_state *menu, int row, menu_row *shown) {
    game_trial trial;
    machine_game->trials.describe(row, &trial);
    trial_record record = session_record(menu->session, trial.key);
    g_strlcpy(shown->label, trial.label, sizeof shown->label);
    shown->help = machine_game->trials.help;
    shown->cell_count = MENU_CELLS;
    const uint32_t figures[MENU_CELLS] = {record.tries, record.clears, record.best};
    for (int cell = 0; cell < MENU_CELLS; cell++) {
        g_snprintf(shown->cells[cell], MENU_TEXT_SIZE, record.tries ? "%u" : "–", figures[cell]);
    }
}

static void name_columns(G_GNUC_UNUSED const menu_state *menu, menu_row *shown) {
    *shown = (menu_row){.cells = {"Tries", "Clears", "Best"}, .cell_count = MENU_CELLS};
    g_strlcpy(shown->label, machine_game->trials.heading(), sizeof shown->label);
}

static void act(G_GNUC_UNUSED menu_state *menu, G_GNUC_UNUSED int row,
                G_GNUC_UNUSED gesture meaning) {
}

const menu_page page_records = {.title = "RECORDS",
                                .if_empty = "There is nothing to practise",
                                .has_figures = true,
                                .heading = name_columns,
                                .row_count = row_count,
                                .describe = describe,
                                .act = act};

/* The list of kept runs, and the page of things to do with one. */
#include "engine/sdl/menu/menu.h"

#include "engine/host/machine.h"
#include "engine/host/replay/film.h"
#include "engine/replay/fields.h"
#include "engine/sdl/chores.h"
#include "engine/sdl/viewer.h"

enum {
    ROW_WATCH,
    ROW_SAVE,
    ROW_EXPORT,
    ROW_COUNT
};

static void describe_entry(const stored_run *entry, menu_row *shown) {
    const replay_result *result = &entry->head->result;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(entry->head->recorded);
    g_autofree char *date = time && entry->head->recorded
                                ? g_date_time_format(time, "%-d %b %H:%M")
                                : g_filename_display_basename(entry->path);
    g_autofree char *length = viewer_format_time(result->ticks);
    g_autofree char *place = g_strdup_printf(" #%d", entry->place);
    g_snprintf(shown->label, sizeof shown->label, "%s%s", date, entry->saved ? " ★" : "");
    shown->help = "★ saved for ever      # its place among your scores";
    if (!entry->head->has_result) {
        return;
    }
    g_snprintf(shown->cells[0], MENU_TEXT_SIZE, "%u%s", result->score, entry->place ? place : "");
    const char *stage = the_words->stages ? the_words->stages[result->stage] : "";
    g_snprintf(shown->cells[1], MENU_TEXT_SIZE, "%s%s", g_ascii_isdigit(*stage) ? "stage " : "",
               stage);
    g_autoptr(GString) setup = g_string_new(NULL);
    for (const game_field *member = the_words->setup; member->name; member++) {
        if (member->listed) {
            spell_field(string_sink(setup), member, entry->head->setup);
            g_string_append(setup, "  ");
        }
    }
    g_snprintf(shown->cells[2], MENU_TEXT_SIZE, "%s%s", setup->str, length);
    shown->cell_count = MENU_CELLS;
}

static void describe_chosen(const menu_state *menu, menu_row *shown) {
    describe_entry(menu->chosen_run, shown);
}

static int action_count(G_GNUC_UNUSED const menu_state *menu) {
    return ROW_COUNT;
}

static void describe_action(const menu_state *menu, int row, menu_row *shown) {
    const stored_run *entry = menu->chosen_run;
    const char *labels[ROW_COUNT] = {"Watch", entry->saved ? "Saved" : "Save", "Export as a GIF"};
    const char *helps[ROW_COUNT] = {
        strrchr(entry->path, '/') + 1,
        "A saved run is kept for ever; otherwise the last ten and the best are",
        "The whole run. For a short clip, press G while you watch"};
    g_strlcpy(shown->label, labels[row], sizeof shown->label);
    shown->help = helps[row];
}

/* There is one machine, so the game waits in a snapshot while a replay has it. */
static void lend_machine(desktop_state *desktop, const char *path, int row) {
    g_autofree void *game = g_malloc(machine_snapshot_size());
    machine_save(game);
    playback_state *playback = chore_open_replay(desktop, path);
    if (playback && row == ROW_WATCH) {
        viewer_watch(desktop, playback);
    } else if (playback) {
        chore_export_gif(desktop, playback, FILM_TICK_LIMIT);
    }
    g_clear_pointer(&playback, playback_free);
    machine_restore(game);
}

static void act_on_run(menu_state *menu, int row, gesture meaning) {
    stored_run *entry = menu->chosen_run;
    if (meaning != GESTURE_ACCEPT) {
        return;
    }
    if (row != ROW_SAVE) {
        lend_machine(menu->desktop, entry->path, row);
    } else if (entry->saved || store_save_run(menu->desktop->store, entry)) {
        desktop_say_saved(menu->desktop, "Replay", entry->path);
    }
}

static const menu_page page_run = {.title = "REPLAY",
                                   .heading = describe_chosen,
                                   .row_count = action_count,
                                   .describe = describe_action,
                                   .act = act_on_run};

static int run_count(const menu_state *menu) {
    return (int)menu->runs->len;
}

static void describe_run(const menu_state *menu, int row, menu_row *shown) {
    describe_entry(menu->runs->pdata[row], shown);
}

static void name_columns(G_GNUC_UNUSED const menu_state *menu, menu_row *shown) {
    *shown = (menu_row){
        .label = "Flown", .cells = {"Score", "Reached", "Flight"}, .cell_count = MENU_CELLS};
}

static void choose_run(menu_state *menu, int row, gesture meaning) {
    if (meaning == GESTURE_ACCEPT) {
        menu->chosen_run = menu->runs->pdata[row];
        menu_enter(menu, &page_run);
    }
}

static const menu_page page_list = {.title = "REPLAYS",
                                    .if_empty = "Every run that you fly will be listed here",
                                    .heading = name_columns,
                                    .row_count = run_count,
                                    .describe = describe_run,
                                    .act = choose_run};

void page_replays_enter(menu_state *menu) {
    session_store_run(menu->session);
    store_wait(menu->desktop->store);
    g_clear_pointer(&menu->runs, g_ptr_array_unref);
    menu->runs = store_list_runs(menu->desktop->store);
    menu_enter(menu, &page_list);
}

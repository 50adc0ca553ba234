#include "engine/sdl/play.h"

#include "engine/sdl/cli.h"
#include "engine/sdl/platform/theme.h"
#include "game/run.h"
#include "game/scene.h"

#include <stdlib.h>

static const SDL_FRect ready_box = {0, 0, VDP_WIDTH, 24};

bool play_begin(play *game, desktop *host, const game_setup_state *setup, const char *record_path,
                GError **error) {
    session *begun = session_begin(host->things, setup, record_path, error);
    *game = (play){.host = host, .session = begun, .panel = {.host = host, .play = begun}};
    return begun != NULL;
}

bool play_end(play *game, GError **error) {
    menu_close(&game->panel);
    g_clear_pointer(&game->lab, lab_window_close);
    return session_end(game->session, error);
}

static bool is_flying(void) {
    return run.phase == RUN_PLAYING && game_setup.start != START_DEMO;
}

static bool is_fighting(void) {
    return is_flying() && !scene.paused &&
           (scene.current == SCENE_STAGE || scene.current == SCENE_BOSS);
}

static bool regains_focus(const SDL_Event *event) {
    return event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
}

/* A run waits until the player is ready; any other scene goes on when the window is theirs again.
 */
static void handle(play *game, const SDL_Event *event) {
    gesture meaning = gesture_of_event(&game->gestures, &game->host->hands, event);
    if (game->panel.depth == 0) {
        if (game->lab) {
            lab_window_handle(game->lab, event);
        }
        if (meaning == GESTURE_MENU || (desktop_was_interrupted(event) && !game->lab)) {
            game->resumes_with_focus = event->type == SDL_WINDOWEVENT && !is_flying();
            game->ready_ticks = is_fighting() ? PLAY_READY_TICKS : 0;
            menu_enter(&game->panel, &page_main);
        }
    } else if (game->resumes_with_focus && regains_focus(event) && game->panel.depth == 1) {
        menu_close(&game->panel);
    } else {
        menu_handle(&game->panel, event, meaning);
    }
}

static void tick(play *game) {
    button_mask clicked = game->lab ? lab_window_take_buttons(game->lab) : 0;
    session_tick(game->session, input_take(&game->host->hands) | clicked);
    desktop_take_tick(game->host);
    if (scene.current != SCENE_LAB) {
        g_clear_pointer(&game->lab, lab_window_close);
    } else if (game->lab) {
        lab_window_after_tick(game->lab);
    } else {
        game->lab = lab_window_open(game->host, lab_view_new());
    }
}

void play_frame(play *game, int ticks) {
    desktop *host = game->host;
    SDL_Event event;
    while (desktop_poll(host, &event)) {
        handle(game, &event);
    }
    gesture repeated = gesture_repeat(&game->gestures, ticks);
    if (game->panel.depth > 0) {
        menu_act(&game->panel, repeated);
        desktop_take_still(host);
    }
    for (; ticks > 0 && game->panel.depth == 0; ticks--) {
        if (game->ready_ticks > 0) {
            game->ready_ticks--;
        } else {
            tick(game);
        }
    }
    if (game->lab) {
        lab_window_draw(game->lab);
    } else {
        desktop_draw_picture(host);
    }
    if (game->panel.depth > 0) {
        menu_draw(&game->panel);
    } else if (game->ready_ticks > 0) {
        canvas_caption(&host->sheet, ready_box,
                       (text_style){THEME_TEXT_SIZE, THEME_GOLD, ALIGN_CENTRE}, THEME_PLATE,
                       "Get ready");
    }
}

int play_run(const game_setup_state *setup, int scale, bool fullscreen, const char *record_path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(desktop) host = desktop_open(scale, fullscreen, &error);
    play game;
    if (!host || !play_begin(&game, host, setup, record_path, &error)) {
        return cli_fail(error);
    }
    desktop_say(host, "Esc: options, controls and replays");
    while (!host->quit) {
        play_frame(&game, desktop_wait(host));
        desktop_present(host);
    }
    return play_end(&game, &error) ? EXIT_SUCCESS : cli_fail(error);
}

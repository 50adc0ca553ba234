#include "engine/sdl/play.h"

#include "engine/host/machine.h"
#include "engine/sdl/cli.h"
#include "engine/sdl/platform/theme.h"

#include <stdlib.h>

static const SDL_FRect ready_box = {0, 0, VDP_WIDTH, 24};

static const play_overlay *overlay;

void play_set_overlay(const play_overlay *new_overlay) {
    overlay = new_overlay;
}

bool play_begin(play *game, desktop *host, const void *setup, const char *record_path,
                GError **error) {
    session *begun = session_begin(host->things, setup, record_path, error);
    *game = (play){.host = host, .session = begun, .panel = {.host = host, .play = begun}};
    return begun != NULL;
}

bool play_end(play *game, GError **error) {
    menu_close(&game->panel);
    if (game->overlay) {
        overlay->close(game->overlay);
    }
    return session_end(game->session, error);
}

static bool regains_focus(const SDL_Event *event) {
    return event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
}

/* A run waits until the player is ready; any other scene goes on when the window is theirs again.
 */
static void handle(play *game, const SDL_Event *event) {
    gesture meaning = gesture_of_event(&game->gestures, &game->host->hands, event);
    if (game->panel.depth == 0) {
        if (game->overlay) {
            overlay->handle(game->overlay, event);
        }
        if (meaning == GESTURE_MENU || (desktop_was_interrupted(event) && !game->overlay)) {
            game->resumes_with_focus =
                event->type == SDL_WINDOWEVENT && !machine_game->status().is_playing;
            game->ready_ticks = machine_game->status().is_fighting ? PLAY_READY_TICKS : 0;
            menu_enter(&game->panel, &page_main);
        }
    } else if (game->resumes_with_focus && regains_focus(event) && game->panel.depth == 1) {
        menu_close(&game->panel);
    } else {
        menu_handle(&game->panel, event, meaning);
    }
}

static void tick(play *game) {
    button_mask clicked = game->overlay ? overlay->take_buttons(game->overlay) : 0;
    session_tick(game->session, input_take(&game->host->hands) | clicked);
    desktop_take_tick(game->host);
    if (overlay) {
        game->overlay = overlay->after_tick(game->overlay, game->host);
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
    if (game->overlay) {
        overlay->draw(game->overlay);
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

int play_run(const void *setup, int scale, bool fullscreen, const char *record_path) {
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

#include "engine/sdl/play.h"

#include "engine/host/machine.h"
#include "engine/sdl/cli.h"
#include "engine/sdl/platform/leaving.h"
#include "engine/sdl/platform/theme.h"

#include <stdlib.h>

#define GREETING "Esc: options, controls and replays"

static const SDL_FRect ready_box = {0, 0, VDP_WIDTH, 24};
static const SDL_FRect record_box = {0, 0, VDP_WIDTH, VDP_HEIGHT - 5};

static const play_overlay *overlay;

void play_set_overlay(const play_overlay *new_overlay) {
    overlay = new_overlay;
}

static void rescue(void *context) {
    play_state *play = context;
    g_autoptr(GError) error = NULL;
    if (play->session && !session_end(g_steal_pointer(&play->session), &error)) {
        cli_fail(error);
    }
    store_close(g_steal_pointer(&play->desktop->store));
}

bool play_begin(play_state *play, desktop_state *desktop, const void *setup,
                const char *record_path, GError **error) {
    *play = (play_state){.desktop = desktop, .record_path = record_path, .menu.desktop = desktop};
    play_mods_begin(&play->mods, desktop->store, setup);
    play->menu.session = play->session = session_begin(desktop->store, setup, record_path, error);
    if (!play->session) {
        play_mods_end(&play->mods);
        return false;
    }
    leaving_set_rescue(rescue, play);
    return true;
}

static bool end_session(play_state *play, GError **error) {
    menu_close(&play->menu);
    if (play->overlay) {
        overlay->close(g_steal_pointer(&play->overlay));
    }
    play->ready_ticks = 0;
    return session_end(g_steal_pointer(&play->session), error);
}

bool play_end(play_state *play, GError **error) {
    bool recorded = end_session(play, error);
    leaving_set_rescue(NULL, NULL);
    play_mods_end(&play->mods);
    return recorded;
}

/* A recording holds one version of one mod, so it begins again. */
static void follow_mods(play_state *play) {
    mod_change change;
    if (!play_mods_poll(&play->mods, &play->menu, &change)) {
        return;
    }
    store_state *store = play->desktop->store;
    g_autoptr(GError) error = NULL;
    bool recorded = end_session(play, &error);
    play_mods_change(&play->mods, store, &change);
    play->session = recorded ? session_begin(store, change.setup, play->record_path, &error) : NULL;
    if (!play->session) {
        desktop_warn(play->desktop, error->message);
        play->record_path = NULL;
        play->session = session_begin(store, change.setup, NULL, NULL);
    }
    play->menu.session = play->session;
}

static bool regains_focus(const SDL_Event *event) {
    return event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
}

/* A run waits until the player is ready; any other scene goes on when the window is theirs again.
 */
static void handle(play_state *play, const SDL_Event *event) {
    gesture meaning = gesture_of_event(&play->gestures, &play->desktop->input, event);
    if (play->menu.depth == 0) {
        if (play->overlay) {
            overlay->handle(play->overlay, event);
        }
        if (meaning == GESTURE_MENU || (desktop_was_interrupted(event) && !play->overlay)) {
            play->resumes_with_focus =
                event->type == SDL_WINDOWEVENT && !machine_game->status().is_playing;
            play->ready_ticks = machine_game->status().is_fighting ? PLAY_READY_TICKS : 0;
            menu_enter(&play->menu, &page_main);
        }
    } else if (play->resumes_with_focus && regains_focus(event) && play->menu.depth == 1) {
        menu_close(&play->menu);
    } else {
        menu_handle(&play->menu, event, meaning);
    }
}

static void tick(play_state *play) {
    button_mask clicked = play->overlay ? overlay->take_buttons(play->overlay) : 0;
    session_tick(play->session, input_take(&play->desktop->input) | clicked | play->menu.pressed);
    play->menu.pressed = 0;
    desktop_take_tick(play->desktop);
    if (overlay) {
        play->overlay = overlay->after_tick(play->overlay, play->desktop);
        play->desktop->has_changed |= play->overlay != NULL;
    }
}

/* The game's own screen cannot show it, since that must be the same on every machine. */
static void draw_record(play_state *play) {
    game_trial trial;
    if (machine_game->status().trial.is_choosing && machine_game->trials.current(&trial)) {
        trial_record record = session_record(play->session, trial.key);
        g_autofree char *text = g_strdup_printf("Tries %u      Clears %u      Best %u",
                                                record.tries, record.clears, record.best);
        canvas_caption(&play->desktop->canvas, record_box,
                       (text_style){THEME_TEXT_SIZE, THEME_GOLD, ALIGN_CENTRE}, THEME_PLATE, text);
    }
}

static void draw(play_state *play) {
    desktop_state *desktop = play->desktop;
    if (play->overlay) {
        overlay->draw(play->overlay);
    } else {
        desktop_draw_picture(desktop);
    }
    if (play->menu.depth > 0) {
        menu_draw(&play->menu);
    } else if (play->ready_ticks > 0) {
        canvas_caption(&desktop->canvas, ready_box,
                       (text_style){THEME_TEXT_SIZE, THEME_GOLD, ALIGN_CENTRE}, THEME_PLATE,
                       "Get ready");
    } else {
        draw_record(play);
    }
    play_mods_draw(&play->mods, &desktop->canvas);
}

static void hold_notices_in_a_fight(play_state *play) {
    game_status now = machine_game->status();
    if (now.is_playing) {
        notices_withdraw(&play->desktop->notices, GREETING); /* it would cover the first card */
    }
    bool is_fighting = play->menu.depth == 0 && now.is_fighting;
    play->desktop->has_changed |= is_fighting != play->desktop->holds_notices;
    play->desktop->holds_notices = is_fighting;
}

void play_frame(play_state *play, int ticks) {
    desktop_state *desktop = play->desktop;
    SDL_Event event;
    while (desktop_poll(desktop, &event)) {
        handle(play, &event);
    }
    follow_mods(play);
    gesture repeated = gesture_repeat(&play->gestures, ticks);
    if (play->menu.depth > 0) {
        menu_act(&play->menu, repeated);
        desktop_take_still(desktop);
    }
    for (; ticks > 0 && play->menu.depth == 0; ticks--) {
        if (play->ready_ticks > 0 && !play->menu.pressed) {
            play->ready_ticks--;
            desktop->has_changed |= play->ready_ticks == 0;
        } else {
            play->ready_ticks = 0;
            tick(play);
        }
    }
    hold_notices_in_a_fight(play);
    if (desktop_begin_drawing(desktop)) {
        draw(play);
    }
}

int play_run(const void *setup, int scale, bool fullscreen, const char *record_path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(desktop_state) desktop = desktop_open(scale, fullscreen, &error);
    play_state play;
    if (!desktop || !play_begin(&play, desktop, setup, record_path, &error)) {
        return cli_fail(error);
    }
    desktop_say(desktop, GREETING);
    while (!desktop->quit) {
        play_frame(&play, desktop_wait(desktop));
        desktop_present(desktop);
    }
    return play_end(&play, &error) ? EXIT_SUCCESS : cli_fail(error);
}

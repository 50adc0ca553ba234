#include "engine/sdl/viewer.h"

#include "engine/sdl/chores.h"
#include "engine/sdl/cli.h"
#include "engine/sdl/platform/key_names.h"
#include "engine/sdl/platform/theme.h"

#include <stdlib.h>

#define SEEK_TICKS (5 * TICKS_PER_SECOND)
#define CLIP_TICKS (10 * TICKS_PER_SECOND)
#define BAR_TICKS (3 * TICKS_PER_SECOND)
#define MOST_DOUBLINGS 4
#define SECONDS_A_MINUTE 60

/* Under the score, and as far as may be from the ship. */
static const SDL_FRect plate_box = {0, 8, VDP_WIDTH, 27};
static const SDL_FRect status_box = {14, 9, 228, 10};
static const SDL_FRect track_box = {14, 21, 228, 2.5F};
static const SDL_FRect keys_box = {14, 25, 228, 9};
static const SDL_FRect banner_box = {0, 35, VDP_WIDTH, 9};

char *viewer_format_time(uint32_t ticks) {
    uint32_t seconds = ticks / TICKS_PER_SECOND;
    return g_strdup_printf("%u:%02u", seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

static bool at_end(const viewer *show) {
    return playback_position(show->reel) == playback_length(show->reel);
}

static void seek(viewer *show, int64_t tick) {
    playback_seek(show->reel, (uint32_t)MAX(0, tick));
    desktop_take_still(show->host);
}

static void skip(viewer *show, int ticks) {
    seek(show, (int64_t)playback_position(show->reel) + ticks);
}

static void export_clip(viewer *show) {
    uint32_t position = playback_position(show->reel);
    if (at_end(show)) {
        skip(show, -CLIP_TICKS);
    }
    chore_export_gif(show->host, show->reel, CLIP_TICKS);
    seek(show, position);
}

static void toggle_pause(viewer *show) {
    show->paused = !show->paused && !at_end(show);
    if (at_end(show)) {
        seek(show, 0);
    }
}

static void obey(viewer *show, gesture meaning) {
    switch (meaning) {
    case GESTURE_UP:
        show->doublings = MIN(show->doublings + 1, MOST_DOUBLINGS);
        break;
    case GESTURE_DOWN:
        show->doublings = MAX(show->doublings - 1, 0);
        break;
    case GESTURE_LEFT:
        skip(show, -SEEK_TICKS);
        break;
    case GESTURE_RIGHT:
        skip(show, SEEK_TICKS);
        break;
    case GESTURE_ACCEPT:
        toggle_pause(show);
        break;
    case GESTURE_BACK:
    case GESTURE_MENU:
        show->done = true;
        break;
    default:
        return;
    }
    show->idle_ticks = 0;
}

/* False if the key is not one of the viewer's own. */
static bool press_key(viewer *show, const SDL_KeyboardEvent *press) {
    SDL_Keycode key = press->keysym.sym;
    if (key == SDLK_HOME || key == SDLK_END) {
        seek(show, key == SDLK_HOME ? 0 : playback_length(show->reel));
    } else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        show->paused = true;
        skip(show, key == SDLK_PAGEUP ? -1 : 1);
    } else if (press->keysym.scancode == key_from_name("G") && !press->repeat) {
        export_clip(show);
    } else {
        return false;
    }
    show->idle_ticks = 0;
    return true;
}

static void point(viewer *show, int x, int y, bool clicked) {
    SDL_FPoint at = canvas_point(&show->host->sheet, window_pixel_at(&show->host->view, x, y));
    show->idle_ticks = 0;
    show->dragging |= clicked && SDL_PointInFRect(&at, &plate_box);
    if (show->dragging) {
        double share = (at.x - track_box.x) / track_box.w;
        seek(show, (int64_t)(share * playback_length(show->reel)));
    }
}

static void handle(viewer *show, const SDL_Event *event) {
    gesture meaning = gesture_of_event(&show->gestures, &show->host->hands, event);
    if (desktop_was_interrupted(event)) {
        show->paused = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        point(show, event->button.x, event->button.y, true);
    } else if (event->type == SDL_MOUSEMOTION) {
        point(show, event->motion.x, event->motion.y, false);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        show->dragging = false;
    } else if (show->host->hands.pressed_control == SDL_CONTROLLER_BUTTON_Y) {
        export_clip(show);
    } else if (event->type != SDL_KEYDOWN || !press_key(show, &event->key)) {
        obey(show, meaning);
    }
}

static void draw_bar(const viewer *show) {
    canvas *sheet = &show->host->sheet;
    uint32_t position = playback_position(show->reel);
    uint32_t length = playback_length(show->reel);
    g_autofree char *played = viewer_format_time(position);
    g_autofree char *whole = viewer_format_time(length);
    g_autofree char *time = g_strdup_printf("%s / %s", played, whole);
    const char *state = at_end(show) ? "The end" : show->paused ? "Paused" : "Playing";
    g_autofree char *status = g_strdup_printf("%s  ×%d", state, 1 << show->doublings);
    SDL_FRect progress = track_box;
    progress.w *= (float)position / (float)MAX(1, length);

    canvas_fill(sheet, plate_box, THEME_PLATE);
    canvas_text(sheet, status_box, (text_style){THEME_TEXT_SIZE, THEME_GOLD, ALIGN_LEFT}, status);
    canvas_text(sheet, status_box, (text_style){THEME_TEXT_SIZE, THEME_TEXT, ALIGN_RIGHT}, time);
    canvas_fill(sheet, track_box, THEME_TRACK);
    canvas_fill(sheet, progress, THEME_ACCENT);
    canvas_text(sheet, keys_box, (text_style){THEME_SMALL_SIZE, THEME_QUIET, ALIGN_CENTRE},
                "Space: pause    ← →: seek    ↑ ↓: speed    G: GIF clip    Esc: leave");
    if (playback_shows_stored(show->reel)) {
        canvas_fill(sheet, banner_box, THEME_GOLD);
        canvas_text(sheet, banner_box, (text_style){THEME_SMALL_SIZE, THEME_PLATE, ALIGN_CENTRE},
                    PLAYBACK_STORED_NOTICE);
    }
}

static void draw(const viewer *show) {
    desktop_draw_picture(show->host);
    if (show->paused || at_end(show) || show->idle_ticks < BAR_TICKS) {
        draw_bar(show);
    }
}

static void play_tick(viewer *show) {
    if (show->paused || show->dragging || at_end(show)) {
        desktop_take_still(show->host);
        return;
    }
    for (int step = 0; step < 1 << show->doublings; step++) {
        playback_step(show->reel);
    }
    desktop_take_tick(show->host);
}

void viewer_frame(viewer *show, int ticks) {
    SDL_Event event;
    while (!show->done && desktop_poll(show->host, &event)) {
        handle(show, &event);
    }
    obey(show, gesture_repeat(&show->gestures, ticks));
    show->idle_ticks = MIN(show->idle_ticks + ticks, BAR_TICKS);
    for (; ticks > 0; ticks--) {
        play_tick(show);
    }
    draw(show);
}

void viewer_watch(desktop *host, playback *reel) {
    viewer show = {.host = host, .reel = reel};
    desktop_take_still(host);
    while (!host->quit && !show.done) {
        viewer_frame(&show, desktop_wait(host));
        desktop_present(host);
    }
}

int viewer_run(playback *reel) {
    g_autoptr(GError) error = NULL;
    g_autoptr(desktop) host = desktop_open(0, false, &error);
    if (!host) {
        return cli_fail(error);
    }
    viewer_watch(host, reel);
    return EXIT_SUCCESS;
}

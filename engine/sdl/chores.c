#include "engine/sdl/chores.h"

#include "engine/host/replay/film.h"
#include "engine/sdl/menu/gesture.h"
#include "engine/sdl/platform/theme.h"

#define DRAWING_INTERVAL (G_USEC_PER_SEC / 8)

static void draw(desktop_state *desktop, const char *doing, double share) {
    const SDL_FRect whole = {0, 0, VDP_WIDTH, VDP_HEIGHT};
    const SDL_FRect track = {80, 106, 96, 2};
    const SDL_FRect help = {0, 112, VDP_WIDTH, 9};
    SDL_FRect done = track;
    done.w *= (float)share;
    canvas_state *canvas = &desktop->canvas;
    desktop_draw_picture(desktop);
    canvas_fill(canvas, whole, THEME_VEIL);
    canvas_text(canvas, whole, (text_style){THEME_TEXT_SIZE, THEME_TEXT, ALIGN_CENTRE}, doing);
    canvas_fill(canvas, track, THEME_TRACK);
    canvas_fill(canvas, done, THEME_ACCENT);
    canvas_text(canvas, help, (text_style){THEME_SMALL_SIZE, THEME_QUIET, ALIGN_CENTRE},
                "Esc: cancel");
}

static bool is_cancelled(desktop_state *desktop) {
    gesture_reader gestures = {0};
    SDL_Event event;
    while (desktop_poll(desktop, &event)) {
        gesture meaning = gesture_of_event(&gestures, &desktop->input, &event);
        if (meaning == GESTURE_MENU || meaning == GESTURE_BACK) {
            return true;
        }
    }
    return desktop->quit;
}

static bool show(void *context, const char *doing, double share) {
    chore *job = context;
    if (g_get_monotonic_time() < job->next_drawing) {
        return true;
    }
    job->desktop = job->desktop ? job->desktop : desktop_open(0, false, NULL);
    if (!job->desktop) {
        job->next_drawing = G_MAXINT64;
        return true;
    }
    job->was_shown = true;
    if (is_cancelled(job->desktop)) {
        return false;
    }
    job->desktop->has_changed = true;
    if (desktop_begin_drawing(job->desktop)) {
        draw(job->desktop, doing, share);
    }
    desktop_present(job->desktop);
    job->next_drawing = g_get_monotonic_time() + DRAWING_INTERVAL;
    return true;
}

void chore_begin(chore *job, desktop_state *desktop) {
    *job = (chore){.desktop = desktop, .next_drawing = g_get_monotonic_time() + DRAWING_INTERVAL};
    job->outer = progress_watch((progress_watcher){.show = show, .context = job});
}

void chore_end(chore *job) {
    progress_watch(job->outer);
    if (job->desktop) {
        job->desktop->has_changed = true;
    }
}

static void warn_unless_cancelled(desktop_state *desktop, const GError *error) {
    if (error && error->domain != PROGRESS_ERROR) {
        desktop_warn(desktop, error->message);
    }
}

playback_state *chore_open_replay(desktop_state *desktop, const char *path) {
    g_autoptr(GError) error = NULL;
    chore job;
    chore_begin(&job, desktop);
    playback_state *playback = playback_open(path, &error);
    chore_end(&job);
    warn_unless_cancelled(desktop, error);
    return playback;
}

void chore_export_gif(desktop_state *desktop, playback_state *playback, uint32_t ticks) {
    g_autofree char *path = desktop_capture_path(desktop, "gif");
    g_autoptr(GError) error = NULL;
    chore job;
    chore_begin(&job, desktop);
    if (path && film_export(playback, playback_position(playback) + ticks, path, &error)) {
        desktop_say_saved(desktop, "GIF", path);
    }
    chore_end(&job);
    warn_unless_cancelled(desktop, error);
}

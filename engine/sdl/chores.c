#include "engine/sdl/chores.h"

#include "engine/host/replay/film.h"
#include "engine/sdl/platform/theme.h"

#include <stdatomic.h>

#define SWEEP_TICKS 48

typedef struct {
    const char *path;
    playback_state *playback;
    uint32_t until;
    GError *error;
    atomic_bool done;
} chore;

static void *open_replay(void *data) {
    chore *job = data;
    job->playback = playback_open(job->path, &job->error);
    job->done = true;
    return NULL;
}

static void *export_gif(void *data) {
    chore *job = data;
    film_export(job->playback, job->until, job->path, &job->error);
    job->done = true;
    return NULL;
}

static void draw_waiting(desktop_state *desktop, const char *doing, int ticks) {
    const SDL_FRect whole = {0, 0, VDP_WIDTH, VDP_HEIGHT};
    const SDL_FRect track = {96, 106, 64, 2};
    SDL_FRect sweep = track;
    sweep.w *= (float)(ticks % SWEEP_TICKS) / SWEEP_TICKS;
    desktop_draw_picture(desktop);
    canvas_fill(&desktop->canvas, whole, THEME_VEIL);
    canvas_text(&desktop->canvas, whole, (text_style){THEME_TEXT_SIZE, THEME_TEXT, ALIGN_CENTRE},
                doing);
    canvas_fill(&desktop->canvas, track, THEME_TRACK);
    canvas_fill(&desktop->canvas, sweep, THEME_ACCENT);
    desktop_present(desktop);
}

/* The thread has the machine to itself. Events wait in SDL's queue until it is done. */
static bool run(desktop_state *desktop, const char *doing, GThreadFunc work, chore *job) {
    GThread *thread = g_thread_new("chore", work, job);
    for (int ticks = desktop_wait(desktop); !job->done; ticks += desktop_wait(desktop)) {
        SDL_PumpEvents();
        draw_waiting(desktop, doing, ticks);
    }
    g_thread_join(thread);
    g_autoptr(GError) error = job->error;
    if (error) {
        desktop_warn(desktop, error->message);
    }
    return !error;
}

playback_state *chore_open_replay(desktop_state *desktop, const char *path) {
    chore job = {.path = path};
    run(desktop, "Checking the replay", open_replay, &job);
    return job.playback;
}

void chore_export_gif(desktop_state *desktop, playback_state *playback, uint32_t ticks) {
    g_autofree char *path = desktop_capture_path(desktop, "gif");
    chore job = {.path = path, .playback = playback, .until = playback_position(playback) + ticks};
    if (path && run(desktop, "Making the GIF", export_gif, &job)) {
        desktop_say_saved(desktop, "GIF", path);
    }
    SDL_FlushEvent(SDL_KEYDOWN); /* or an impatient Enter would start it all again */
}

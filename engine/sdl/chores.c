#include "engine/sdl/chores.h"

#include "engine/host/replay/film.h"
#include "engine/sdl/platform/theme.h"

#include <stdatomic.h>

#define SWEEP_TICKS 48

typedef struct {
    const char *path;
    playback *reel;
    uint32_t until;
    GError *error;
    atomic_bool done;
} chore;

static void *open_replay(void *data) {
    chore *job = data;
    job->reel = playback_open(job->path, &job->error);
    job->done = true;
    return NULL;
}

static void *export_gif(void *data) {
    chore *job = data;
    film_export(job->reel, job->until, job->path, &job->error);
    job->done = true;
    return NULL;
}

static void draw_waiting(desktop *host, const char *doing, int ticks) {
    const SDL_FRect whole = {0, 0, VDP_WIDTH, VDP_HEIGHT};
    const SDL_FRect track = {96, 106, 64, 2};
    SDL_FRect sweep = track;
    sweep.w *= (float)(ticks % SWEEP_TICKS) / SWEEP_TICKS;
    desktop_draw_picture(host);
    canvas_fill(&host->sheet, whole, THEME_VEIL);
    canvas_text(&host->sheet, whole, (text_style){THEME_TEXT_SIZE, THEME_TEXT, ALIGN_CENTRE},
                doing);
    canvas_fill(&host->sheet, track, THEME_TRACK);
    canvas_fill(&host->sheet, sweep, THEME_ACCENT);
    desktop_present(host);
}

/* The thread has the machine to itself. Events wait in SDL's queue until it is done. */
static bool run(desktop *host, const char *doing, GThreadFunc work, chore *job) {
    GThread *thread = g_thread_new("chore", work, job);
    for (int ticks = desktop_wait(host); !job->done; ticks += desktop_wait(host)) {
        SDL_PumpEvents();
        draw_waiting(host, doing, ticks);
    }
    g_thread_join(thread);
    g_autoptr(GError) error = job->error;
    if (error) {
        desktop_warn(host, error->message);
    }
    return !error;
}

playback *chore_open_replay(desktop *host, const char *path) {
    chore job = {.path = path};
    run(host, "Checking the replay", open_replay, &job);
    return job.reel;
}

void chore_export_gif(desktop *host, playback *reel, uint32_t ticks) {
    g_autofree char *path = desktop_capture_path(host, "gif");
    chore job = {.path = path, .reel = reel, .until = playback_position(reel) + ticks};
    if (run(host, "Making the GIF", export_gif, &job)) {
        desktop_say_saved(host, "GIF", path);
    }
    SDL_FlushEvent(SDL_KEYDOWN); /* or an impatient Enter would start it all again */
}

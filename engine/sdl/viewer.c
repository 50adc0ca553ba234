#include "engine/sdl/viewer.h"

#include "engine/sdl/chores.h"
#include "engine/sdl/platform/key_names.h"
#include "engine/sdl/platform/theme.h"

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

static bool at_end(const viewer_state *viewer) {
    return playback_position(viewer->playback) == playback_length(viewer->playback);
}

/* After a chore has taken the events, there is no telling what is still held. */
static void let_go(viewer_state *viewer) {
    viewer->dragging = false;
    viewer->gestures = (gesture_reader){0};
}

static void seek(viewer_state *viewer, int64_t tick) {
    uint32_t before = playback_position(viewer->playback);
    chore job;
    chore_begin(&job, viewer->desktop);
    bool arrived = playback_seek(viewer->playback, (uint32_t)MAX(0, tick));
    chore_end(&job);
    if (!arrived) {
        playback_seek(viewer->playback, before);
    }
    if (job.was_shown) {
        let_go(viewer);
    }
    desktop_take_still(viewer->desktop);
}

static void skip(viewer_state *viewer, int ticks) {
    seek(viewer, (int64_t)playback_position(viewer->playback) + ticks);
}

static void export_clip(viewer_state *viewer) {
    uint32_t position = playback_position(viewer->playback);
    if (at_end(viewer)) {
        skip(viewer, -CLIP_TICKS);
    }
    chore_export_gif(viewer->desktop, viewer->playback, CLIP_TICKS);
    let_go(viewer);
    seek(viewer, position);
}

static void toggle_pause(viewer_state *viewer) {
    viewer->paused = !viewer->paused && !at_end(viewer);
    if (at_end(viewer)) {
        seek(viewer, 0);
    }
}

static void obey(viewer_state *viewer, gesture meaning) {
    switch (meaning) {
    case GESTURE_UP:
        viewer->doublings = MIN(viewer->doublings + 1, MOST_DOUBLINGS);
        break;
    case GESTURE_DOWN:
        viewer->doublings = MAX(viewer->doublings - 1, 0);
        break;
    case GESTURE_LEFT:
        skip(viewer, -SEEK_TICKS);
        break;
    case GESTURE_RIGHT:
        skip(viewer, SEEK_TICKS);
        break;
    case GESTURE_ACCEPT:
        toggle_pause(viewer);
        break;
    case GESTURE_BACK:
    case GESTURE_MENU:
        viewer->done = true;
        break;
    default:
        return;
    }
    viewer->idle_ticks = 0;
    viewer->desktop->has_changed = true;
}

/* False if the key is not one of the viewer's own. */
static bool press_key(viewer_state *viewer, const SDL_KeyboardEvent *press) {
    SDL_Keycode key = press->keysym.sym;
    if (key == SDLK_HOME || key == SDLK_END) {
        seek(viewer, key == SDLK_HOME ? 0 : playback_length(viewer->playback));
    } else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        viewer->paused = true;
        skip(viewer, key == SDLK_PAGEUP ? -1 : 1);
    } else if (press->keysym.scancode == key_from_name("G") && !press->repeat) {
        export_clip(viewer);
    } else {
        return false;
    }
    viewer->idle_ticks = 0;
    return true;
}

static void point(viewer_state *viewer, int x, int y, bool clicked) {
    SDL_FPoint at =
        canvas_point(&viewer->desktop->canvas, window_pixel_at(&viewer->desktop->window, x, y));
    viewer->idle_ticks = 0;
    viewer->dragging |= clicked && SDL_PointInFRect(&at, &plate_box);
    if (viewer->dragging) {
        double share = (at.x - track_box.x) / track_box.w;
        seek(viewer, (int64_t)(share * playback_length(viewer->playback)));
    }
}

static void handle(viewer_state *viewer, const SDL_Event *event) {
    gesture meaning = gesture_of_event(&viewer->gestures, &viewer->desktop->input, event);
    if (desktop_was_interrupted(event)) {
        viewer->paused = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        point(viewer, event->button.x, event->button.y, true);
    } else if (event->type == SDL_MOUSEMOTION) {
        point(viewer, event->motion.x, event->motion.y, false);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        viewer->dragging = false;
    } else if (viewer->desktop->input.pressed_control == SDL_CONTROLLER_BUTTON_Y) {
        export_clip(viewer);
    } else if (event->type != SDL_KEYDOWN || !press_key(viewer, &event->key)) {
        obey(viewer, meaning);
    }
}

static void draw_bar(const viewer_state *viewer) {
    canvas_state *canvas = &viewer->desktop->canvas;
    uint32_t position = playback_position(viewer->playback);
    uint32_t length = playback_length(viewer->playback);
    g_autofree char *played = viewer_format_time(position);
    g_autofree char *whole = viewer_format_time(length);
    g_autofree char *time = g_strdup_printf("%s / %s", played, whole);
    const char *state = at_end(viewer) ? "The end" : viewer->paused ? "Paused" : "Playing";
    g_autofree char *status = g_strdup_printf("%s  ×%d", state, 1 << viewer->doublings);
    SDL_FRect behind = track_box;
    behind.w *= (float)position / (float)MAX(1, length);

    canvas_fill(canvas, plate_box, THEME_PLATE);
    canvas_text(canvas, status_box, (text_style){THEME_TEXT_SIZE, THEME_GOLD, ALIGN_LEFT}, status);
    canvas_text(canvas, status_box, (text_style){THEME_TEXT_SIZE, THEME_TEXT, ALIGN_RIGHT}, time);
    canvas_fill(canvas, track_box, THEME_TRACK);
    canvas_fill(canvas, behind, THEME_ACCENT);
    canvas_text(canvas, keys_box, (text_style){THEME_SMALL_SIZE, THEME_QUIET, ALIGN_CENTRE},
                "Space: pause    ← →: seek    ↑ ↓: speed    G: GIF clip    Esc: leave");
    if (playback_shows_stored(viewer->playback)) {
        canvas_fill(canvas, banner_box, THEME_GOLD);
        canvas_text(canvas, banner_box, (text_style){THEME_SMALL_SIZE, THEME_PLATE, ALIGN_CENTRE},
                    playback_stored_notice(viewer->playback));
    }
}

static void draw(const viewer_state *viewer) {
    desktop_draw_picture(viewer->desktop);
    if (viewer->paused || at_end(viewer) || viewer->idle_ticks < BAR_TICKS) {
        draw_bar(viewer);
    }
}

static void play_tick(viewer_state *viewer) {
    if (viewer->paused || viewer->dragging || at_end(viewer)) {
        desktop_take_still(viewer->desktop);
        return;
    }
    for (int step = 0; step < 1 << viewer->doublings; step++) {
        playback_step(viewer->playback);
    }
    desktop_take_tick(viewer->desktop);
    viewer->desktop->has_changed = true; /* the bar's time, if not the picture */
}

void viewer_frame(viewer_state *viewer, int ticks) {
    SDL_Event event;
    while (!viewer->done && desktop_poll(viewer->desktop, &event)) {
        handle(viewer, &event);
    }
    obey(viewer, gesture_repeat(&viewer->gestures, ticks));
    viewer->idle_ticks = MIN(viewer->idle_ticks + ticks, BAR_TICKS);
    for (; ticks > 0; ticks--) {
        play_tick(viewer);
    }
    if (desktop_begin_drawing(viewer->desktop)) {
        draw(viewer);
    }
}

void viewer_watch(desktop_state *desktop, playback_state *playback) {
    viewer_state viewer = {.desktop = desktop, .playback = playback};
    desktop->holds_notices = false;
    desktop_take_still(desktop);
    while (!desktop->quit && !viewer.done) {
        viewer_frame(&viewer, desktop_wait(desktop));
        desktop_present(desktop);
    }
    desktop->has_changed = true;
}

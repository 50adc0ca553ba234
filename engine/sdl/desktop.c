#include "engine/sdl/desktop.h"

#include "engine/core/sound.h"
#include "engine/host/machine.h"
#include "engine/sdl/cli.h"
#include "engine/sdl/platform/key_names.h"
#include "engine/sdl/platform/leaving.h"
#include "engine/sdl/png.h"

#define POINTER_REST (2 * G_USEC_PER_SEC)
#define FOLDER_MODE 0777

static double now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

void desktop_say(desktop_state *desktop, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    notices_add(&desktop->notices, text);
    desktop->has_changed = true;
}

void desktop_say_saved(desktop_state *desktop, const char *what, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    bool at_home = g_str_has_prefix(folder, home);
    desktop_say(desktop, "%s saved in %s%s", what, at_home ? "~/" : "",
                folder + (at_home ? strlen(home) : 0));
}

void desktop_warn(desktop_state *desktop, const char *message) {
    cli_warn("%s", message);
    desktop_say(desktop, "%s", message);
}

static void warn_of_unknown(desktop_state *desktop, const char *kind, const char *name) {
    g_autofree char *message = g_strdup_printf("settings: there is no %s '%s'", kind, name);
    desktop_warn(desktop, message);
}

static void check_bindings(desktop_state *desktop) {
    for (int button = 0; button < words_button_count(); button++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            const char *key = desktop->options.keys[button].names[slot];
            const char *control = desktop->options.controller[button].names[slot];
            if (*key && key_from_name(key) == SDL_SCANCODE_UNKNOWN) {
                warn_of_unknown(desktop, "key", key);
            }
            if (*control && control_from_name(control) == CONTROL_NONE) {
                warn_of_unknown(desktop, "controller button", control);
            }
        }
    }
}

static void open_audio(desktop_state *desktop) {
    if (!audio_open(&desktop->audio)) {
        cli_warn("no audio device, so playing silently (%s)", SDL_GetError());
        desktop_say(desktop, "No audio device: playing silently");
    }
}

static void start_clock(desktop_state *desktop) {
    pacer_start(&desktop->pacer, window_refresh_rate(&desktop->window), now());
}

desktop_state *desktop_open(int scale, bool fullscreen, GError **error) {
    g_autoptr(desktop_state) desktop = g_new0(desktop_state, 1);
    leaving_catch_signals();
    desktop->store = store_open(NULL);
    store_load_settings(desktop->store, &desktop->options);
    desktop->input.options = &desktop->options;
    if (!window_open(&desktop->window, scale ? scale : desktop->options.scale,
                     desktop->options.pixels, error) ||
        !canvas_open(&desktop->canvas, desktop->window.renderer, error)) {
        return NULL;
    }
    window_set_fullscreen(&desktop->window, fullscreen || (desktop->options.fullscreen && !scale));
    desktop->canvas.area = picture_area(window_size(&desktop->window), desktop->options.pixels);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        cli_warn("controllers will not work: %s", SDL_GetError());
    }
    check_bindings(desktop);
    open_audio(desktop);
    desktop->newest_share = 1;
    desktop->has_changed = true;
    start_clock(desktop);
    return g_steal_pointer(&desktop);
}

/* The store is first, because any call to a lost display ends the program. */
void desktop_close(desktop_state *desktop) {
    store_close(desktop->store);
    audio_close(&desktop->audio);
    controllers_close(&desktop->input.controllers);
    notices_clear(&desktop->notices);
    canvas_close(&desktop->canvas);
    picture_free(&desktop->picture);
    window_close(&desktop->window);
    SDL_Quit();
    g_free(desktop);
}

int desktop_wait(desktop_state *desktop) {
    pacer_frame frame = pacer_next(&desktop->pacer, now());
    if (frame.sleep > 0) {
        g_usleep((gulong)(frame.sleep * G_USEC_PER_SEC));
    }
    desktop->newest_share = desktop->options.smooth_motion ? frame.newest_share : 1;
    if (!desktop->holds_notices && !window_is_hidden(&desktop->window)) {
        desktop->has_changed |= notices_advance(&desktop->notices, frame.ticks);
    }
    return frame.ticks;
}

void desktop_set_fullscreen(desktop_state *desktop, bool fullscreen) {
    window_set_fullscreen(&desktop->window, fullscreen);
    desktop->options.fullscreen = fullscreen;
    store_save_settings(desktop->store, &desktop->options);
}

static bool use_shortcut(desktop_state *desktop, const SDL_KeyboardEvent *press) {
    SDL_Keycode key = press->keysym.sym;
    bool alt_enter = (key == SDLK_RETURN || key == SDLK_KP_ENTER) && press->keysym.mod & KMOD_ALT;
    bool fullscreen = key == SDLK_F11 || alt_enter;
    if (fullscreen && !press->repeat) {
        desktop_set_fullscreen(desktop, !window_is_fullscreen(&desktop->window));
    }
    desktop->wants_screenshot |= key == SDLK_F12 && !press->repeat;
    return fullscreen || key == SDLK_F12;
}

static void follow_system(desktop_state *desktop, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        desktop->quit = true;
        break;
    case SDL_MOUSEMOTION:
        desktop->pointer_moved = g_get_monotonic_time();
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_DISPLAY_CHANGED) {
            start_clock(desktop);
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        picture_free(&desktop->picture);
        canvas_forget(&desktop->canvas);
        break;
    case SDL_AUDIODEVICEREMOVED:
        if (!event->adevice.iscapture && event->adevice.which == desktop->audio.device) {
            audio_close(&desktop->audio);
            open_audio(desktop);
        }
        break;
    default:
        break;
    }
}

/* A worn stick trembles for ever, untouched. */
static bool is_mere_tilt(const input_state *input, const SDL_Event *event) {
    return (event->type == SDL_JOYAXISMOTION || event->type == SDL_CONTROLLERAXISMOTION) &&
           input->pressed_control == CONTROL_NONE;
}

static void greet_controller(desktop_state *desktop, int device_index) {
    if (controllers_is_plain(&desktop->input.controllers, device_index)) {
        const char *name = SDL_JoystickNameForIndex(device_index);
        desktop_say(desktop, "%s: its buttons go by number. See Esc, Controller",
                    name ? name : "Joystick");
    }
}

bool desktop_poll(desktop_state *desktop, SDL_Event *event) {
    desktop->quit |= leaving_is_asked();
    while (SDL_PollEvent(event)) {
        if (event->type != SDL_KEYDOWN || !use_shortcut(desktop, &event->key)) {
            follow_system(desktop, event);
            input_handle(&desktop->input, event);
            desktop->has_changed |= !is_mere_tilt(&desktop->input, event);
            if (event->type == SDL_JOYDEVICEADDED) {
                greet_controller(desktop, event->jdevice.which);
            }
            return true;
        }
        desktop->has_changed = true;
    }
    return false;
}

bool desktop_was_interrupted(const SDL_Event *event) {
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    return event->type == SDL_JOYDEVICEREMOVED || change == SDL_WINDOWEVENT_FOCUS_LOST ||
           change == SDL_WINDOWEVENT_HIDDEN || change == SDL_WINDOWEVENT_MINIMIZED;
}

/* The window may show a mix of the last two, so a picture that has just stopped is a change too. */
static void take_picture(desktop_state *desktop) {
    desktop->has_changed |= picture_moves(&desktop->picture);
    picture_take(&desktop->picture, &machine_vdp, &desktop->options);
    desktop->has_changed |= picture_moves(&desktop->picture);
}

void desktop_take_tick(desktop_state *desktop) {
    take_picture(desktop);
    audio_set_volumes(&desktop->audio, &desktop->options, sound_effect_channel());
    audio_play_tick(&desktop->audio, &machine_psg);
}

void desktop_take_still(desktop_state *desktop) {
    take_picture(desktop);
    desktop->picture.before = desktop->picture.newest;
}

bool desktop_begin_drawing(desktop_state *desktop) {
    for (char *notice = NULL; (notice = store_take_notice(desktop->store)); g_free(notice)) {
        desktop_warn(desktop, notice);
    }
    bool is_due = desktop->has_changed || picture_moves(&desktop->picture);
    desktop->is_drawing =
        desktop->wants_screenshot || (is_due && !window_is_hidden(&desktop->window));
    return desktop->is_drawing;
}

void desktop_draw_picture(desktop_state *desktop) {
    SDL_SetRenderDrawColor(desktop->window.renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(desktop->window.renderer);
    desktop->canvas.area = picture_area(window_size(&desktop->window), desktop->options.pixels);
    picture_draw(&desktop->picture, desktop->window.renderer, desktop->canvas.area,
                 &desktop->options, desktop->newest_share);
}

char *desktop_capture_path(desktop_state *desktop, const char *extension) {
    g_autofree char *folder = g_build_filename(store_folder(desktop->store), "captures", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(time, "%Y-%m-%d-%H%M%S-%f");
    g_autoptr(GError) error = NULL;
    if (g_mkdir_with_parents(folder, FOLDER_MODE) != 0) {
        file_fail(folder, &error);
        desktop_warn(desktop, error->message);
        return NULL;
    }
    return g_strdup_printf("%s/%s.%s", folder, name, extension);
}

static void save_screenshot(desktop_state *desktop) {
    g_autofree char *path = desktop_capture_path(desktop, "png");
    if (!path) {
        return;
    }
    g_autoptr(GError) error = NULL;
    SDL_Surface *capture = window_capture(&desktop->window);
    if (png_save_surface(capture, path, &error)) {
        desktop_say_saved(desktop, "Screenshot", path);
    } else {
        desktop_warn(desktop, error->message);
    }
    SDL_FreeSurface(capture);
}

void desktop_present(desktop_state *desktop) {
    SDL_ShowCursor(g_get_monotonic_time() - desktop->pointer_moved < POINTER_REST);
    if (!desktop->is_drawing) {
        return;
    }
    if (desktop->wants_screenshot) {
        desktop->wants_screenshot = false;
        save_screenshot(desktop);
    }
    desktop->canvas.area = picture_area(window_size(&desktop->window), desktop->options.pixels);
    if (!desktop->holds_notices) {
        notices_draw(&desktop->notices, &desktop->canvas);
    }
    SDL_RenderPresent(desktop->window.renderer);
    desktop->is_drawing = desktop->has_changed = false;
}

#include "engine/sdl/desktop.h"

#include "engine/core/sound.h"
#include "engine/host/machine.h"
#include "engine/sdl/cli.h"
#include "engine/sdl/platform/key_names.h"
#include "engine/sdl/png.h"

#define POINTER_REST (2 * G_USEC_PER_SEC)
#define FOLDER_MODE 0777

static double now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

void desktop_say(desktop *host, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    notices_add(&host->board, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void desktop_say_saved(desktop *host, const char *what, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    bool at_home = g_str_has_prefix(folder, home);
    desktop_say(host, "%s saved in %s%s", what, at_home ? "~/" : "",
                folder + (at_home ? strlen(home) : 0));
}

void desktop_warn(desktop *host, const char *message) {
    cli_warn("%s", message);
    desktop_say(host, "%s", message);
}

static void warn_of_unknown(desktop *host, const char *kind, const char *name) {
    g_autofree char *message = g_strdup_printf("settings: there is no %s '%s'", kind, name);
    desktop_warn(host, message);
}

static void check_bindings(desktop *host) {
    for (int button = 0; button < words_button_count(); button++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            const char *key = host->options.keys[button].names[slot];
            const char *control = host->options.controller[button].names[slot];
            if (*key && key_from_name(key) == SDL_SCANCODE_UNKNOWN) {
                warn_of_unknown(host, "key", key);
            }
            if (*control && control_from_name(control) == CONTROL_NONE) {
                warn_of_unknown(host, "controller button", control);
            }
        }
    }
}

static void open_audio(desktop *host) {
    if (!audio_open(&host->speaker)) {
        cli_warn("no audio device, so playing silently (%s)", SDL_GetError());
        desktop_say(host, "No audio device: playing silently");
    }
}

static void start_clock(desktop *host) {
    pacer_start(&host->clock, window_refresh_rate(&host->view), now());
}

desktop *desktop_open(int scale, bool fullscreen, GError **error) {
    g_autoptr(desktop) host = g_new0(desktop, 1);
    host->things = store_open(NULL);
    store_load_settings(host->things, &host->options);
    host->hands.options = &host->options;
    if (!window_open(&host->view, scale ? scale : host->options.scale, host->options.pixels,
                     error) ||
        !canvas_open(&host->sheet, host->view.renderer, error)) {
        return NULL;
    }
    window_set_fullscreen(&host->view, fullscreen || (host->options.fullscreen && !scale));
    host->sheet.area = picture_area(window_size(&host->view), host->options.pixels);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        cli_warn("controllers will not work: %s", SDL_GetError());
    }
    check_bindings(host);
    open_audio(host);
    host->newest_share = 1;
    start_clock(host);
    return g_steal_pointer(&host);
}

void desktop_close(desktop *host) {
    audio_close(&host->speaker);
    controllers_close(&host->hands.pads);
    notices_free(&host->board);
    canvas_close(&host->sheet);
    picture_free(&host->screen);
    window_close(&host->view);
    SDL_Quit();
    store_close(host->things);
    g_free(host);
}

int desktop_wait(desktop *host) {
    pacer_frame frame = pacer_next(&host->clock, now());
    if (frame.sleep > 0) {
        g_usleep((gulong)(frame.sleep * G_USEC_PER_SEC));
    }
    host->newest_share = host->options.smooth_motion ? frame.newest_share : 1;
    notices_advance(&host->board, frame.ticks);
    return frame.ticks;
}

void desktop_set_fullscreen(desktop *host, bool fullscreen) {
    window_set_fullscreen(&host->view, fullscreen);
    host->options.fullscreen = fullscreen;
    store_save_settings(host->things, &host->options);
}

static bool use_shortcut(desktop *host, const SDL_KeyboardEvent *press) {
    SDL_Keycode key = press->keysym.sym;
    bool alt_enter = (key == SDLK_RETURN || key == SDLK_KP_ENTER) && press->keysym.mod & KMOD_ALT;
    bool fullscreen = key == SDLK_F11 || alt_enter;
    if (fullscreen && !press->repeat) {
        desktop_set_fullscreen(host, !window_is_fullscreen(&host->view));
    }
    host->wants_screenshot |= key == SDLK_F12 && !press->repeat;
    return fullscreen || key == SDLK_F12;
}

static void follow_system(desktop *host, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        host->quit = true;
        break;
    case SDL_MOUSEMOTION:
        host->pointer_moved = g_get_monotonic_time();
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_DISPLAY_CHANGED) {
            start_clock(host);
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        picture_free(&host->screen);
        canvas_forget(&host->sheet);
        break;
    case SDL_AUDIODEVICEREMOVED:
        if (!event->adevice.iscapture && event->adevice.which == host->speaker.device) {
            audio_close(&host->speaker);
            open_audio(host);
        }
        break;
    default:
        break;
    }
}

bool desktop_poll(desktop *host, SDL_Event *event) {
    while (SDL_PollEvent(event)) {
        if (event->type != SDL_KEYDOWN || !use_shortcut(host, &event->key)) {
            follow_system(host, event);
            input_handle(&host->hands, event);
            return true;
        }
    }
    return false;
}

bool desktop_was_interrupted(const SDL_Event *event) {
    return event->type == SDL_CONTROLLERDEVICEREMOVED ||
           (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

void desktop_take_tick(desktop *host) {
    picture_take(&host->screen, &machine_vdp, &host->options);
    audio_set_volumes(&host->speaker, &host->options, sound_effect_channel());
    audio_play_tick(&host->speaker, &machine_psg);
}

void desktop_take_still(desktop *host) {
    picture_take(&host->screen, &machine_vdp, &host->options);
    host->screen.before = host->screen.newest;
}

void desktop_draw_picture(desktop *host) {
    SDL_SetRenderDrawColor(host->view.renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(host->view.renderer);
    host->sheet.area = picture_area(window_size(&host->view), host->options.pixels);
    picture_draw(&host->screen, host->view.renderer, host->sheet.area, &host->options,
                 host->newest_share);
}

char *desktop_capture_path(desktop *host, const char *extension) {
    g_autofree char *folder = g_build_filename(store_folder(host->things), "captures", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(time, "%Y-%m-%d-%H%M%S-%f");
    g_mkdir_with_parents(folder, FOLDER_MODE); /* if it fails, so does the write, and says why */
    return g_strdup_printf("%s/%s.%s", folder, name, extension);
}

static void save_screenshot(desktop *host) {
    g_autofree char *path = desktop_capture_path(host, "png");
    g_autoptr(GError) error = NULL;
    SDL_Surface *capture = window_capture(&host->view);
    if (png_save_surface(capture, path, &error)) {
        desktop_say_saved(host, "Screenshot", path);
    } else {
        desktop_warn(host, error->message);
    }
    SDL_FreeSurface(capture);
}

void desktop_present(desktop *host) {
    if (host->wants_screenshot) {
        host->wants_screenshot = false;
        save_screenshot(host);
    }
    g_autofree char *notice = store_take_notice(host->things);
    if (notice) {
        desktop_warn(host, notice);
    }
    host->sheet.area = picture_area(window_size(&host->view), host->options.pixels);
    notices_draw(&host->board, &host->sheet);
    SDL_ShowCursor(g_get_monotonic_time() - host->pointer_moved < POINTER_REST);
    SDL_RenderPresent(host->view.renderer);
}

#include "engine/sdl/platform/window.h"

#include "engine/sdl/failure.h"
#include "engine/sdl/platform/picture.h"

#include <SDL_image.h>

#define TITLE_BAR_ALLOWANCE 48

/* With no display SDL falls back on a driver that shows nothing. */
static bool runs_unseen(void) {
    static const char *const unseen[] = {"offscreen", "dummy", "evdev", NULL};
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (!asked || !*asked) && g_strv_contains(unseen, SDL_GetCurrentVideoDriver());
}

static const void *icon_png;
static size_t icon_size;

void window_set_icon(const void *png, size_t size) {
    icon_png = png;
    icon_size = size;
}

static void show_icon(window_state *window) {
    SDL_Surface *icon = IMG_Load_RW(SDL_RWFromConstMem(icon_png, (int)icon_size), SDL_TRUE);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static int largest_scale(int display, int pixels) {
    SDL_Rect screen = {0};
    SDL_GetDisplayUsableBounds(display, &screen);
    SDL_Point room = {screen.w, screen.h - TITLE_BAR_ALLOWANCE};
    return MIN(picture_area(room, pixels).h / VDP_HEIGHT, SETTINGS_SCALE_LIMIT);
}

static SDL_Point size_at(int display, int scale, int pixels) {
    int largest = largest_scale(display, pixels);
    int used = scale ? MIN(scale, largest) : largest;
    return (SDL_Point){picture_width(used, pixels), used * VDP_HEIGHT};
}

bool window_find_display(GError **error) {
    SDL_SetHint("SDL_APP_NAME", the_words->title);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return failure_from_sdl(error, "no display");
    }
    if (runs_unseen()) {
        SDL_SetError(
            "check DISPLAY or WAYLAND_DISPLAY, or set SDL_VIDEODRIVER=dummy to run unseen");
        return failure_from_sdl(error, "no display");
    }
    return true;
}

bool window_open(window_state *window, int scale, int pixels, GError **error) {
    if (!window_find_display(error)) {
        return false;
    }
    SDL_Point size = size_at(0, scale, pixels);
    window->scale = scale;
    window->handle = SDL_CreateWindow(
        the_words->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        return failure_from_sdl(error, "cannot open a window");
    }
    window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer) {
        return failure_from_sdl(error, "cannot draw in the window");
    }
    SDL_SetRenderDrawBlendMode(window->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetWindowMinimumSize(window->handle, VDP_WIDTH, VDP_HEIGHT);
    if (icon_png) {
        show_icon(window);
    }
    SDL_ShowWindow(window->handle);
    SDL_StopTextInput(); /* or an input method would take the letter keys */
    return true;
}

void window_close(window_state *window) {
    g_clear_pointer(&window->renderer, SDL_DestroyRenderer);
    g_clear_pointer(&window->handle, SDL_DestroyWindow);
}

int window_largest_scale(const window_state *window, int pixels) {
    return largest_scale(SDL_GetWindowDisplayIndex(window->handle), pixels);
}

void window_set_scale(window_state *window, int scale, int pixels) {
    int display = SDL_GetWindowDisplayIndex(window->handle);
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)display);
    SDL_Point size = size_at(display, scale, pixels);
    window->scale = scale;
    SDL_SetWindowSize(window->handle, size.x, size.y);
    SDL_SetWindowPosition(window->handle, centre, centre);
}

void window_set_fullscreen(window_state *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_fullscreen(const window_state *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

bool window_is_hidden(const window_state *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

SDL_Point window_size(const window_state *window) {
    SDL_Point size = {1, 1};
    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    return size;
}

SDL_Point window_pixel_at(const window_state *window, int x, int y) {
    SDL_Point pixels = window_size(window);
    SDL_Point points = pixels;
    SDL_GetWindowSize(window->handle, &points.x, &points.y);
    return (SDL_Point){x * pixels.x / points.x, y * pixels.y / points.y};
}

int window_refresh_rate(const window_state *window) {
    SDL_RendererInfo renderer = {0};
    SDL_DisplayMode mode = {0};
    SDL_GetRendererInfo(window->renderer, &renderer);
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return renderer.flags & SDL_RENDERER_ACCELERATED ? mode.refresh_rate : 0;
}

SDL_Surface *window_capture(const window_state *window) {
    SDL_Point size = window_size(window);
    SDL_Surface *copy =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_RGB888);
    if (copy && SDL_RenderReadPixels(window->renderer, NULL, copy->format->format, copy->pixels,
                                     copy->pitch) != 0) {
        g_clear_pointer(&copy, SDL_FreeSurface);
    }
    return copy;
}

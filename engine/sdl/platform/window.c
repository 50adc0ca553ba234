#include "engine/sdl/platform/window.h"

#include "engine/sdl/failure.h"
#include "engine/sdl/platform/picture.h"
#include "icon_png.h"

#include <SDL_image.h>

#define TITLE_BAR_ALLOWANCE 48

/* With no display SDL falls back on a driver that shows nothing. */
static bool runs_unseen(void) {
    static const char *const unseen[] = {"offscreen", "dummy", "evdev", NULL};
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (!asked || !*asked) && g_strv_contains(unseen, SDL_GetCurrentVideoDriver());
}

static void set_icon(window *view) {
    SDL_Surface *icon = IMG_Load_RW(SDL_RWFromConstMem(icon_png, sizeof icon_png), SDL_TRUE);
    SDL_SetWindowIcon(view->handle, icon);
    SDL_FreeSurface(icon);
}

bool window_open(window *view, int scale, int pixels, GError **error) {
    SDL_SetHint("SDL_APP_NAME", "Theta Wing");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return failure_from_sdl(error, "no display");
    }
    if (runs_unseen()) {
        SDL_SetError(
            "check DISPLAY or WAYLAND_DISPLAY, or set SDL_VIDEODRIVER=dummy to run unseen");
        return failure_from_sdl(error, "no display");
    }
    view->handle = SDL_CreateWindow(
        "Theta Wing", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, VDP_WIDTH, VDP_HEIGHT,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!view->handle) {
        return failure_from_sdl(error, "cannot open a window");
    }
    window_set_scale(view, scale, pixels);
    view->renderer = SDL_CreateRenderer(view->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!view->renderer) {
        return failure_from_sdl(error, "cannot draw in the window");
    }
    SDL_SetRenderDrawBlendMode(view->renderer, SDL_BLENDMODE_BLEND);
    set_icon(view);
    SDL_ShowWindow(view->handle);
    SDL_StopTextInput(); /* or an input method would take the letter keys */
    return true;
}

void window_close(window *view) {
    g_clear_pointer(&view->renderer, SDL_DestroyRenderer);
    g_clear_pointer(&view->handle, SDL_DestroyWindow);
}

int window_largest_scale(const window *view, int pixels) {
    SDL_Rect screen = {0};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(view->handle), &screen);
    SDL_Point room = {screen.w, screen.h - TITLE_BAR_ALLOWANCE};
    return MIN(picture_area(room, pixels).h / VDP_HEIGHT, SETTINGS_SCALE_LIMIT);
}

void window_set_scale(window *view, int scale, int pixels) {
    int largest = window_largest_scale(view, pixels);
    int used = scale ? MIN(scale, largest) : largest;
    int centre =
        (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)SDL_GetWindowDisplayIndex(view->handle));
    view->scale = scale;
    SDL_SetWindowMinimumSize(view->handle, picture_width(1, pixels), VDP_HEIGHT);
    SDL_SetWindowSize(view->handle, picture_width(used, pixels), used * VDP_HEIGHT);
    SDL_SetWindowPosition(view->handle, centre, centre);
}

void window_set_fullscreen(window *view, bool fullscreen) {
    SDL_SetWindowFullscreen(view->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_fullscreen(const window *view) {
    return SDL_GetWindowFlags(view->handle) & SDL_WINDOW_FULLSCREEN;
}

SDL_Point window_size(const window *view) {
    SDL_Point size = {1, 1};
    SDL_GetRendererOutputSize(view->renderer, &size.x, &size.y);
    return size;
}

SDL_Point window_pixel_at(const window *view, int x, int y) {
    SDL_Point pixels = window_size(view);
    SDL_Point points = pixels;
    SDL_GetWindowSize(view->handle, &points.x, &points.y);
    return (SDL_Point){x * pixels.x / points.x, y * pixels.y / points.y};
}

int window_refresh_rate(const window *view) {
    SDL_RendererInfo renderer = {0};
    SDL_DisplayMode mode = {0};
    SDL_GetRendererInfo(view->renderer, &renderer);
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(view->handle), &mode);
    return renderer.flags & SDL_RENDERER_ACCELERATED ? mode.refresh_rate : 0;
}

SDL_Surface *window_capture(const window *view) {
    SDL_Point size = window_size(view);
    SDL_Surface *copy =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_RGB888);
    if (copy && SDL_RenderReadPixels(view->renderer, NULL, copy->format->format, copy->pixels,
                                     copy->pitch) != 0) {
        g_clear_pointer(&copy, SDL_FreeSurface);
    }
    return copy;
}

#include "engine/sdl/lab/export.h"

#include "engine/host/gif.h"
#include "engine/host/machine.h"
#include "engine/sdl/lab/page.h"
#include "engine/sdl/png.h"

#include <math.h>

enum {
    FRAME_TICKS = 4,
    WATCHING_FRAMES = 24,
    STOPS = 5,
    STOP_TICKS = 50,
    HEAT_MAP_TICKS = 120
};

#define SWING (G_PI / 4) /* radians */

void lab_run_ticks(lab_view *view, long ticks) {
    for (; ticks > 0; ticks--) {
        machine_tick(0);
        lab_view_follow(view);
    }
}

static cairo_surface_t *new_surface(int width) {
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, width * PAGE_HEIGHT / PAGE_WIDTH);
}

bool lab_save_png(lab_view *view, int width, const char *path, GError **error) {
    cairo_surface_t *surface = new_surface(width);
    lab_page_draw(view, surface);
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormatFrom(
        cairo_image_surface_get_data(surface), width, cairo_image_surface_get_height(surface), 0,
        cairo_image_surface_get_stride(surface), SDL_PIXELFORMAT_RGB888);
    bool saved = png_save_surface(image, path, error);
    SDL_FreeSurface(image);
    cairo_surface_destroy(surface);
    return saved;
}

static void add_frame(gif_writer *gif, lab_view *view, cairo_surface_t *surface, int ticks) {
    lab_page_draw(view, surface);
    uint32_t *pixels = (uint32_t *)(void *)cairo_image_surface_get_data(surface);
    int count = cairo_image_surface_get_width(surface) * cairo_image_surface_get_height(surface);
    /* Sixteen levels of each primary suit a GIF's one small palette, and pack far better. */
    for (int index = 0; index < count; index++) {
        pixels[index] &= 0xF0F0F0;
        pixels[index] |= pixels[index] >> 4;
    }
    gif_add_frame(gif, pixels, ticks);
}

bool lab_save_tour(lab_view *view, int width, const char *path, GError **error) {
    cairo_surface_t *surface = new_surface(width);
    g_autoptr(gif_writer) gif = gif_new(width, cairo_image_surface_get_height(surface));
    double distance = hypot(lab.aim_dx, lab.aim_dy);
    double bearing = atan2(lab.aim_dy, lab.aim_dx);

    for (int frame = 0; frame < WATCHING_FRAMES; frame++) {
        add_frame(gif, view, surface, FRAME_TICKS);
        lab_run_ticks(view, FRAME_TICKS);
    }
    for (int stop = 1; stop <= STOPS; stop++) {
        double angle = bearing - SWING * stop / STOPS;
        lab_place_target((int16_t)lround(lab.turret_x + distance * cos(angle)),
                         (int16_t)lround(lab.turret_y + distance * sin(angle)));
        lab_reset();
        lab_run_ticks(view, STOP_TICKS);
        add_frame(gif, view, surface, STOP_TICKS);
    }
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (lane_is_on(lane)) {
            view->heat_lane = lane;
            add_frame(gif, view, surface, HEAT_MAP_TICKS);
        }
    }
    cairo_surface_destroy(surface);
    return gif_save(gif, path, error);
}

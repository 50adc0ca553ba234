#include "game/desktop/lab/export.h"

#include "engine/host/gif.h"
#include "engine/host/machine.h"
#include "engine/replay/fields.h"
#include "engine/sdl/png.h"
#include "game/panel/reading.h"

#include <math.h>

enum {
    FRAME_TICKS = 4,
    WATCHING_FRAMES = 35,
    SWINGING_FRAMES = 45,
    HEAT_MAP_TICKS = 120,
    LEVEL = 0x11
};

#define SWING (G_PI / 6) /* radians */

void lab_run_ticks(lab_view *view, long ticks) {
    for (; ticks > 0; ticks--) {
        machine_tick(0);
        lab_view_follow(view);
    }
}

bool lab_save_csv(const lab_view *view, const char *path, GError **error) {
    g_autoptr(GString) csv = g_string_new(NULL);
    lab_spell_csv(string_sink(csv), view);
    return file_write(path, csv->str, csv->len, error);
}

static cairo_surface_t *new_surface(int width) {
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width,
                                      width * PANEL_HEIGHT / PANEL_WIDTH);
}

bool lab_save_png(lab_view *view, int width, const char *path, GError **error) {
    cairo_surface_t *surface = new_surface(width);
    lab_screen_draw(view, surface);
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormatFrom(
        cairo_image_surface_get_data(surface), width, cairo_image_surface_get_height(surface), 0,
        cairo_image_surface_get_stride(surface), SDL_PIXELFORMAT_RGB888);
    bool saved = png_save_surface(image, path, error);
    SDL_FreeSurface(image);
    cairo_surface_destroy(surface);
    return saved;
}

static void add_frame(gif_writer *gif, lab_view *view, cairo_surface_t *surface, int ticks) {
    lab_screen_draw(view, surface);
    unsigned char *bytes = cairo_image_surface_get_data(surface);
    int count = cairo_image_surface_get_stride(surface) * cairo_image_surface_get_height(surface);
    /* Sixteen levels of each primary suit a GIF's one small palette, and pack far better. */
    for (int index = 0; index < count; index++) {
        bytes[index] = (unsigned char)((bytes[index] + LEVEL / 2) / LEVEL * LEVEL);
    }
    gif_add_frame(gif, (const uint32_t *)(void *)bytes, ticks);
}

bool lab_save_tour(lab_view *view, int width, const char *path, GError **error) {
    cairo_surface_t *surface = new_surface(width);
    g_autoptr(gif_writer) gif = gif_new(width, cairo_image_surface_get_height(surface));
    double distance = hypot(lab.aim_dx, lab.aim_dy);
    double bearing = atan2(lab.aim_dy, lab.aim_dx);

    for (int frame = -WATCHING_FRAMES; frame <= SWINGING_FRAMES; frame++) {
        if (frame > 0) {
            double angle = bearing - SWING * frame / SWINGING_FRAMES;
            lab_place_target((int16_t)lround(lab.turret_x + distance * cos(angle)),
                             (int16_t)lround(lab.turret_y + distance * sin(angle)));
        }
        lab_run_ticks(view, FRAME_TICKS);
        add_frame(gif, view, surface, FRAME_TICKS);
    }
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (entrant_is_on(entrant)) {
            view->heat_entrant = entrant;
            add_frame(gif, view, surface, HEAT_MAP_TICKS);
        }
    }
    cairo_surface_destroy(surface);
    return gif_save(gif, path, error);
}

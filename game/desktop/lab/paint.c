#include "game/desktop/lab/paint.h"

#include "engine/sdl/failure.h"
#include "game/desktop/lab/export.h"
#include "game/desktop/lab/screen.h"

#include <stdio.h>
#include <time.h>

#define BENCHMARK_FRAMES 600

void lab_paint(lab_view *view, SDL_Renderer *renderer, SDL_Texture **texture) {
    SDL_Point size = {0};
    SDL_Point held = {0};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    if (*texture) {
        SDL_QueryTexture(*texture, NULL, NULL, &held.x, &held.y);
    }
    if (held.x != size.x || held.y != size.y) {
        g_clear_pointer(texture, SDL_DestroyTexture);
        *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                     size.x, size.y);
    }
    void *pixels = NULL;
    int pitch = 0;
    /* A minimised window may have no size, and then there is nothing to draw. */
    if (SDL_LockTexture(*texture, NULL, &pixels, &pitch) != 0) {
        return;
    }
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, size.x, size.y, pitch);
    lab_screen_draw(view, surface);
    cairo_surface_destroy(surface);
    SDL_UnlockTexture(*texture);
    SDL_RenderCopy(renderer, *texture, NULL, NULL);
}

/* Milliseconds of processor time, which other programs disturb less than they do the clock. */
static double time_frame(lab_view *view, SDL_Renderer *renderer, SDL_Texture **texture) {
    clock_t start = clock();
    lab_run_ticks(view, 1);
    lab_paint(view, renderer, texture);
    SDL_RenderPresent(renderer);
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void load_heavily(lab_view *view) {
    static const uint8_t methods[LAB_ENTRANTS] = {AIM_RATIO, AIM_RADAR_QUARTER, AIM_RADAR,
                                                  AIM_RADAR_FINE};
    for (uint8_t entrant = 0; entrant < (uint8_t)LAB_ENTRANTS; entrant++) {
        lab_set(LAB_METHOD + entrant, methods[entrant]);
    }
    lab_set(LAB_PATH, LAB_CIRCLE);
    lab_set(LAB_SPEED, 2);
    lab_set(LAB_LEAD, true);
    lab_view_follow(view);
    view->heat_entrant = 1;
    for (int each = 0; each < OVERLAY_COUNT; each++) {
        view->shown[each] = true;
    }
}

bool lab_paint_benchmark(lab_view *view, int width, GError **error) {
    int height = width * PANEL_HEIGHT / PANEL_WIDTH;
    SDL_Surface *screen =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    if (!renderer) {
        SDL_FreeSurface(screen);
        return failure_from_sdl(error, "no software renderer");
    }
    SDL_Texture *texture = NULL;
    load_heavily(view);
    time_frame(view, renderer, &texture); /* loads the fonts */
    double total = 0;
    double worst = 0;
    for (int frame = 0; frame < BENCHMARK_FRAMES; frame++) {
        lab_place_turret((int16_t)(frame % VDP_WIDTH), (int16_t)(frame % VDP_HEIGHT));
        double took = time_frame(view, renderer, &texture);
        total += took;
        worst = MAX(worst, took);
    }
    const aim_grid *grid = &view->grids[view->heat_entrant];
    lab_view_resize_radar(view, view->heat_entrant, grid->cell / 2, grid->directions);
    printf("%dx%d, %d frames: mean %.1f ms, worst %.1f ms, %.0f frames a second\n", width, height,
           BENCHMARK_FRAMES, total / BENCHMARK_FRAMES, worst, 1000 * BENCHMARK_FRAMES / total);
    printf("the one frame after the radar is resized: %.0f ms\n",
           time_frame(view, renderer, &texture));
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
    return true;
}

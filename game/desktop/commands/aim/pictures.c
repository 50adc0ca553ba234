#include "game/desktop/commands/aim/pictures.h"

#include "engine/aim/analysis/heat.h"
#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/shot.h"
#include "engine/chips/vdp.h"
#include "engine/sdl/failure.h"
#include "engine/sdl/platform/canvas.h"
#include "engine/sdl/png.h"

#include <math.h>

#define PAPER 0x181C28
#define INK 0xE8ECF4
#define FAINT 0x586078
#define MARK 0xFCA830
#define MARGIN 16
#define LINE 32
#define TEXT_SIZE 16

#define MAP_WIDTH (2 * AIM_MAX_DX + 1)
#define MAP_HEIGHT (2 * AIM_MAX_DY + 1)
#define MAPS_ACROSS 3
#define LEGEND_HEIGHT 28

#define ZOOM 3
#define ZOOM_DX 80
#define ZOOM_DY 60
#define ZONES_WIDTH ((2 * ZOOM_DX + 1) * ZOOM)
#define ZONES_HEIGHT ((2 * ZOOM_DY + 1) * ZOOM)
#define RING_RADIUS 160 /* how long a velocity of AIM_REPORT_SPEED is drawn */

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    canvas_state text;
} page;

static void fill(page *p, int x, int y, int width, int height, uint32_t colour) {
    SDL_FillRect(p->surface, &(SDL_Rect){x, y, width, height}, colour);
}

static void write_line(page *p, int x, int y, int width, alignment align, const char *text) {
    const text_style style = {TEXT_SIZE, {INK >> 16, INK >> 8 & 0xFF, INK & 0xFF, 0xFF}, align};
    canvas_text(&p->text, (SDL_FRect){(float)x, (float)y, (float)width, LINE}, style, text);
    SDL_RenderFlush(p->renderer);
}

static void mark_shooter(page *p, int x, int y) {
    fill(p, x - 3, y - 3, 7, 7, PAPER);
    fill(p, x - 2, y - 2, 5, 5, INK);
}

static bool save(int width, int height, void (*draw)(page *p, uint8_t method), uint8_t method,
                 const char *path, GError **error) {
    page p = {.surface =
                  SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888),
              .text.area = {0, 0, VDP_WIDTH, VDP_HEIGHT}}; /* one unit to a pixel */
    p.renderer = p.surface != NULL ? SDL_CreateSoftwareRenderer(p.surface) : NULL;
    if (p.renderer == NULL) {
        SDL_FreeSurface(p.surface);
        return failure_from_sdl(error, path);
    }
    bool saved = canvas_open(&p.text, p.renderer, error);
    if (saved) {
        fill(&p, 0, 0, width, height, PAPER);
        draw(&p, method);
        saved = png_save_surface(p.surface, path, error);
    }
    canvas_close(&p.text);
    SDL_DestroyRenderer(p.renderer);
    SDL_FreeSurface(p.surface);
    return saved;
}

static SDL_Point map_corner(int place) {
    return (SDL_Point){MARGIN + place % MAPS_ACROSS * (MAP_WIDTH + MARGIN),
                       LINE + place / MAPS_ACROSS * (MAP_HEIGHT + LINE)};
}

static void draw_legend(page *p, SDL_Point corner) {
    static const int misses[] = {0, 1, 2, 4, 8, 16, (int)AIM_HEAT_TOP};
    const int left = corner.x + LINE;
    const int width = MAP_WIDTH - 2 * LINE;
    const int top = corner.y + MAP_HEIGHT / 2;
    write_line(p, corner.x, top - 3 * LINE, MAP_WIDTH, ALIGN_CENTRE,
               "The shooter is in the middle. Each pixel is a target.");
    write_line(p, corner.x, top - LINE, MAP_WIDTH, ALIGN_CENTRE, "Miss distance in pixels");
    for (int x = 0; x <= width; x++) {
        fill(p, left + x, top, 1, LEGEND_HEIGHT, aim_heat_ramp((double)x / width));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(misses); i++) {
        int x = left + (int)lround(aim_heat_position(misses[i]) * width);
        g_autofree char *label =
            g_strdup_printf("%d%s", misses[i], i + 1 == G_N_ELEMENTS(misses) ? "+" : "");
        fill(p, x, top + LEGEND_HEIGHT, 1, 4, INK);
        write_line(p, x - LINE, top + LEGEND_HEIGHT, 2 * LINE, ALIGN_CENTRE, label);
    }
}

static void draw_heatmap(page *p, uint8_t count) {
    for (uint8_t method = 0; method < count; method++) {
        SDL_Point corner = map_corner(method);
        SDL_Point centre = {corner.x + AIM_MAX_DX, corner.y + AIM_MAX_DY};
        write_line(p, corner.x, corner.y - LINE, MAP_WIDTH, ALIGN_LEFT, aim_names[method]);
        for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
            for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
                aim_shot shot = aim_measure(dx, dy, aim_method_shooter(&method, dx, dy));
                fill(p, centre.x + dx, centre.y + dy, 1, 1, aim_heat_colour(shot.miss));
            }
        }
        mark_shooter(p, centre.x, centre.y);
    }
    draw_legend(p, map_corner(count));
}

bool pictures_save_heatmap(const char *path, GError **error) {
    return save(MARGIN + MAPS_ACROSS * (MAP_WIDTH + MARGIN),
                map_corner(AIM_METHOD_COUNT).y + MAP_HEIGHT + MARGIN, draw_heatmap,
                AIM_METHOD_COUNT, path, error);
}

/* Every other one of a method's directions. The methods that are finer have no zones to mark. */
static bool is_dark_zone(const aim_request *request) {
    bool in_lanes = aim_along(0, request) == aim_along(1, request);
    return request->method != AIM_RATIO_FINE && request->method != AIM_PYTHAGORAS &&
           (aim_toward(request) & (in_lanes ? AIM_LANE : 1)) != 0;
}

static uint32_t zone_colour(aim_velocity velocity, bool dark) {
    double angle = atan2(AIM_VY(velocity), AIM_VX(velocity));
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        double level = (160 + 80 * cos(angle + channel * 2 * G_PI / 3)) * (dark ? 0.62 : 1);
        colour = colour << 8 | (uint32_t)level;
    }
    return colour;
}

static void draw_zones(page *p, uint8_t method) {
    for (int dy = -ZOOM_DY; dy <= ZOOM_DY; dy++) {
        for (int dx = -ZOOM_DX; dx <= ZOOM_DX; dx++) {
            aim_request request = {(int16_t)dx, (int16_t)dy, method, AIM_REPORT_SPEED, 0};
            fill(p, MARGIN + (dx + ZOOM_DX) * ZOOM, LINE + (dy + ZOOM_DY) * ZOOM, ZOOM, ZOOM,
                 zone_colour(aim_method_shooter(&method, dx, dy), is_dark_zone(&request)));
        }
    }
    mark_shooter(p, MARGIN + ZONES_WIDTH / 2, LINE + ZONES_HEIGHT / 2);
}

static void draw_velocities(page *p, uint8_t method, SDL_Point centre) {
    const int full_speed = AIM_REPORT_SPEED * 256 / AIM_PIXEL;
    for (int degree = 0; degree < 360; degree++) {
        fill(p, centre.x + (int)lround(RING_RADIUS * cos(degree * G_PI / 180)),
             centre.y + (int)lround(RING_RADIUS * sin(degree * G_PI / 180)), 1, 1, FAINT);
    }
    for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
        for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
            aim_velocity velocity = aim_method_shooter(&method, dx, dy);
            fill(p, centre.x + AIM_VX(velocity) * RING_RADIUS / full_speed - 1,
                 centre.y + AIM_VY(velocity) * RING_RADIUS / full_speed - 1, 3, 3, MARK);
        }
    }
    mark_shooter(p, centre.x, centre.y);
}

static void draw_method(page *p, uint8_t method) {
    const int ring_left = 2 * MARGIN + ZONES_WIDTH;
    g_autofree char *title =
        g_strdup_printf("%s: targets within %d by %d pixels", aim_names[method], ZOOM_DX, ZOOM_DY);
    write_line(p, MARGIN, 0, ZONES_WIDTH, ALIGN_CENTRE, title);
    write_line(p, ring_left, 0, ZONES_HEIGHT, ALIGN_CENTRE, "every velocity that it gives");
    draw_zones(p, method);
    draw_velocities(p, method, (SDL_Point){ring_left + ZONES_HEIGHT / 2, LINE + ZONES_HEIGHT / 2});
}

bool pictures_save_method(uint8_t method, const char *path, GError **error) {
    return save(3 * MARGIN + ZONES_WIDTH + ZONES_HEIGHT, LINE + ZONES_HEIGHT + MARGIN, draw_method,
                method, path, error);
}

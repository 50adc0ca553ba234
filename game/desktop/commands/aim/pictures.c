#include "game/desktop/commands/aim/pictures.h"

#include "engine/aim/analysis/heat.h"
#include "engine/aim/analysis/names.h"
#include "game/desktop/commands/aim/paper.h"

#include <math.h>
#include <stdlib.h>

#define MARGIN 16

#define MAP_WIDTH (2 * AIM_MAX_DX + 1)
#define MAP_HEIGHT (2 * AIM_MAX_DY + 1)
#define MAPS_ACROSS 3
#define LEGEND_HEIGHT 28

#define ZOOM 3
#define ZOOM_DX 80
#define ZOOM_DY 60
#define ZONES_WIDTH ((2 * ZOOM_DX + 1) * ZOOM)
#define ZONES_HEIGHT ((2 * ZOOM_DY + 1) * ZOOM)
#define MOST_ZONES 256
#define RING_RADIUS 160 /* how long a velocity of AIM_REPORT_SPEED is drawn */

static void mark_shooter(paper *p, int x, int y) {
    paper_fill(p, x - 3, y - 3, 7, 7, PAPER_BACKGROUND);
    paper_fill(p, x - 2, y - 2, 5, 5, PAPER_INK);
}

/* One of the library's methods, or somebody's own. */
typedef struct {
    uint8_t method;
    const aim_custom *custom; /* NULL for the library's */
} subject;

static const char *name_of(const subject *s) {
    return s->custom ? AIM_CUSTOM_NAME : aim_names[s->method];
}

static aim_velocity shoot(const subject *s, int dx, int dy) {
    return s->custom ? aim_table_shooter(s->custom->velocities, dx, dy)
                     : aim_method_shooter(&s->method, dx, dy);
}

static SDL_Point map_corner(int place) {
    return (SDL_Point){MARGIN + place % MAPS_ACROSS * (MAP_WIDTH + MARGIN),
                       PAPER_LINE + place / MAPS_ACROSS * (MAP_HEIGHT + PAPER_LINE)};
}

static void draw_legend(paper *p, SDL_Point corner) {
    static const int misses[] = {0, 1, 2, 4, 8, 16, (int)AIM_HEAT_TOP};
    const int left = corner.x + PAPER_LINE;
    const int width = MAP_WIDTH - 2 * PAPER_LINE;
    const int top = corner.y + MAP_HEIGHT / 2;
    paper_write(p, corner.x, top - 3 * PAPER_LINE, MAP_WIDTH, ALIGN_CENTRE,
                "The shooter is in the middle. Each pixel is a target.");
    paper_write(p, corner.x, top - PAPER_LINE, MAP_WIDTH, ALIGN_CENTRE, "Miss distance in pixels");
    for (int x = 0; x <= width; x++) {
        paper_fill(p, left + x, top, 1, LEGEND_HEIGHT, aim_heat_ramp((double)x / width));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(misses); i++) {
        int x = left + (int)lround(aim_heat_position(misses[i]) * width);
        g_autofree char *label =
            g_strdup_printf("%d%s", misses[i], i + 1 == G_N_ELEMENTS(misses) ? "+" : "");
        paper_fill(p, x, top + LEGEND_HEIGHT, 1, 4, PAPER_INK);
        paper_write(p, x - PAPER_LINE, top + LEGEND_HEIGHT, 2 * PAPER_LINE, ALIGN_CENTRE, label);
    }
}

static void draw_heatmap(paper *p, const void *custom) {
    uint8_t count = custom ? AIM_METHOD_COUNT + 1 : AIM_METHOD_COUNT;
    for (uint8_t method = 0; method < count; method++) {
        const subject *s = &(subject){method, method == AIM_METHOD_COUNT ? custom : NULL};
        SDL_Point corner = map_corner(method);
        SDL_Point centre = {corner.x + AIM_MAX_DX, corner.y + AIM_MAX_DY};
        paper_write(p, corner.x, corner.y - PAPER_LINE, MAP_WIDTH, ALIGN_LEFT, name_of(s));
        for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
            for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
                aim_shot shot = aim_measure(dx, dy, shoot(s, dx, dy));
                paper_fill(p, centre.x + dx, centre.y + dy, 1, 1, aim_heat_colour(shot.miss));
            }
        }
        mark_shooter(p, centre.x, centre.y);
    }
    draw_legend(p, map_corner(count));
}

bool pictures_save_heatmap(const aim_custom *custom, const char *path, GError **error) {
    int legend_top = map_corner(AIM_METHOD_COUNT + (custom != NULL)).y;
    return paper_save(MARGIN + MAPS_ACROSS * (MAP_WIDTH + MARGIN), legend_top + MAP_HEIGHT + MARGIN,
                      draw_heatmap, custom, path, error);
}

static int by_angle(gconstpointer a, gconstpointer b) {
    double gap = *(const double *)a - *(const double *)b;
    return (gap > 0) - (gap < 0);
}

/* Clockwise from the right, from 0 to a whole turn. */
static double angle_of(aim_velocity velocity) {
    return fmod(atan2(AIM_VY(velocity), AIM_VX(velocity)) + 2 * G_PI, 2 * G_PI);
}

/* The directions that a method has, in order, so that every other zone can be drawn darker.
 * One with more than MOST_ZONES is finer than any direction, and has none. */
static size_t list_directions(const subject *s, double angles[MOST_ZONES]) {
    size_t count = 0;
    for (int target = 0; target < AIM_DOMAIN_SIZE; target++) {
        aim_request request = aim_target_request(target);
        double angle = angle_of(shoot(s, request.dx, request.dy));
        if (!bsearch(&angle, angles, count, sizeof angle, by_angle)) {
            if (count == MOST_ZONES) {
                return 0;
            }
            angles[count++] = angle;
            qsort(angles, count, sizeof angle, by_angle);
        }
    }
    return count;
}

static uint32_t zone_colour(double angle, bool dark) {
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        double level = (160 + 80 * cos(angle + channel * 2 * G_PI / 3)) * (dark ? 0.62 : 1);
        colour = colour << 8 | (uint32_t)level;
    }
    return colour;
}

static void draw_zones(paper *p, const subject *s) {
    double angles[MOST_ZONES];
    size_t count = list_directions(s, angles);
    for (int dy = -ZOOM_DY; dy <= ZOOM_DY; dy++) {
        for (int dx = -ZOOM_DX; dx <= ZOOM_DX; dx++) {
            double angle = angle_of(shoot(s, dx, dy));
            const double *zone = bsearch(&angle, angles, count, sizeof angle, by_angle);
            paper_fill(p, MARGIN + (dx + ZOOM_DX) * ZOOM, PAPER_LINE + (dy + ZOOM_DY) * ZOOM, ZOOM,
                       ZOOM, zone_colour(angle, zone && (zone - angles) % 2 != 0));
        }
    }
    mark_shooter(p, MARGIN + ZONES_WIDTH / 2, PAPER_LINE + ZONES_HEIGHT / 2);
}

static void draw_velocities(paper *p, const subject *s, SDL_Point centre) {
    const int full_speed = AIM_REPORT_SPEED * 256 / AIM_PIXEL;
    for (int degree = 0; degree < 360; degree++) {
        paper_fill(p, centre.x + (int)lround(RING_RADIUS * cos(degree * G_PI / 180)),
                   centre.y + (int)lround(RING_RADIUS * sin(degree * G_PI / 180)), 1, 1,
                   PAPER_FAINT);
    }
    for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
        for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
            aim_velocity velocity = shoot(s, dx, dy);
            paper_fill(p, centre.x + AIM_VX(velocity) * RING_RADIUS / full_speed - 1,
                       centre.y + AIM_VY(velocity) * RING_RADIUS / full_speed - 1, 3, 3,
                       PAPER_MARK);
        }
    }
    mark_shooter(p, centre.x, centre.y);
}

static void draw_method(paper *p, const void *s) {
    const int ring_left = 2 * MARGIN + ZONES_WIDTH;
    g_autofree char *title =
        g_strdup_printf("%s: targets within %d by %d pixels", name_of(s), ZOOM_DX, ZOOM_DY);
    paper_write(p, MARGIN, 0, ZONES_WIDTH, ALIGN_CENTRE, title);
    paper_write(p, ring_left, 0, ZONES_HEIGHT, ALIGN_CENTRE, "every velocity that it gives");
    draw_zones(p, s);
    draw_velocities(p, s, (SDL_Point){ring_left + ZONES_HEIGHT / 2, PAPER_LINE + ZONES_HEIGHT / 2});
}

bool pictures_save_method(uint8_t method, const aim_custom *custom, const char *path,
                          GError **error) {
    return paper_save(3 * MARGIN + ZONES_WIDTH + ZONES_HEIGHT, PAPER_LINE + ZONES_HEIGHT + MARGIN,
                      draw_method, &(subject){method, custom}, path, error);
}

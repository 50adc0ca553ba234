/* The arena's picture, and the overlays that every method has. */
#include "asset_ids.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "engine/host/machine.h"
#include "game/desktop/lab/page.h"
#include "game/desktop/lab/reading.h"

#include <math.h>

enum {
    RING_RADIUS = 40 * PAGE_ZOOM,
    RING_GROWING_TICKS = 40,
    RING_PERIOD = 240,
    RING_MOST_DOTS = 64,
    LINE_REACH = 320 * PAGE_ZOOM, /* the picture's diagonal */
    SPRITE_SIDE = SPRITE_SIZE * PAGE_ZOOM
};

#define OPAQUE 0xFF000000U
#define QUARTER_BRIGHT 0x3F3F3FU

/* Only the sprites, with their limit lifted: flicker would hide what is being compared, and the
 * cards say all that the arena's text does. Its menu is shown whole. The ship is dimmed under the
 * marks on it. */
static void draw_picture(cairo_t *cr, bool dim_ship) {
    /* The ship is first in the list. */
    int dimmed = dim_ship ? ((const sprite_sheet *)asset_open(ASSET_SPRITE_SHIP))->layers : 0;
    uint32_t colours[VDP_COLOUR_COUNT] = {0};
    for (int index = COLOUR_BLACK + 1; index < VDP_COLOUR_COUNT; index++) {
        colours[index] = OPAQUE | vdp_rgb(index);
    }
    static vdp_picture picture, sprite_numbers;
    static uint32_t pixels[VDP_HEIGHT][VDP_WIDTH];
    vdp_render(&machine_vdp, VDP_NO_SPRITE_LIMIT, &picture);
    vdp_render_sprite_numbers(&machine_vdp, VDP_NO_SPRITE_LIMIT, &sprite_numbers);
    for (int y = 0; y < VDP_HEIGHT; y++) {
        for (int x = 0; x < VDP_WIDTH; x++) {
            int sprite = sprite_numbers.pixels[y][x];
            uint32_t colour = colours[picture.pixels[y][x]];
            if (sprite < dimmed) {
                colour -= colour >> 2 & QUARTER_BRIGHT;
            }
            pixels[y][x] = lab.menu_open || sprite != VDP_NO_SPRITE ? colour : 0;
        }
    }
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, VDP_WIDTH, VDP_HEIGHT, sizeof pixels[0]);
    pen_image(cr, surface, (point){PAGE_MARGIN, PAGE_TOP}, PAGE_ZOOM);
    cairo_surface_destroy(surface);
}

void lab_draw_ring(const lab_view *view, cairo_t *cr, int lane, point centre, double radius,
                   double dot) {
    int count = lab_view_directions(view, lane);
    int stride = MAX(1, count / RING_MOST_DOTS);
    for (int index = 0; index < count; index += stride) {
        point at = point_along(centre, lab_view_ring_point(view, lane, index), radius);
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
    /* With too many directions to tell apart, the outline stands for them. */
    pen_ink(cr, lane_ink(lane), stride > 1 ? 1 : 0.45);
    cairo_set_line_width(cr, stride > 1 ? dot * 0.7 : 1);
    cairo_stroke(cr);
    pen_ink(cr, lane_ink(lane), 1);
    for (int index = 0; stride == 1 && index < count; index++) {
        pen_dot(cr, point_along(centre, lab_view_ring_point(view, lane, index), radius), dot);
    }
}

static void draw_rings(const lab_view *view, cairo_t *cr) {
    double grown = MIN(view->ticks % RING_PERIOD + 1, RING_GROWING_TICKS);
    /* Rings of one shape coincide, so each is drawn finer than the one under it. */
    double dot = 3.2;
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (lane_is_on(lane)) {
            lab_draw_ring(view, cr, lane, turret_on_page(),
                          RING_RADIUS * grown / RING_GROWING_TICKS, dot);
            dot -= 0.5;
        }
    }
}

/* A dot for each tick, so a faster bullet leaves them farther apart. */
static void draw_trails(const lab_view *view, cairo_t *cr) {
    for (unsigned age = MIN(view->ticks, TRAIL_TICKS); age-- > 0;) {
        const trail_mark *mark = &view->trail[(view->ticks - age) % TRAIL_TICKS];
        for (int bullet = 0; bullet < LAB_BULLETS; bullet++) {
            if (mark->flying[bullet]) {
                const aim_mover *mover = &mark->bullets[bullet];
                point at = arena_to_page(mover->x / 256.0 - 0.5, mover->y / 256.0 - 0.5);
                pen_ink(cr, lane_ink(bullet % LAB_LANES), 1 - (double)age / TRAIL_TICKS);
                pen_speck(cr, at, 4);
            }
        }
    }
}

static void draw_lines(const lab_view *view, cairo_t *cr) {
    for (int lane = 0; lane < LAB_LANES; lane++) {
        lab_reading reading = lane_is_on(lane) ? lab_read(view, lane) : (lab_reading){0};
        if (reading.shot.speed > 0) {
            point end =
                point_along(turret_on_page(), reading.velocity, LINE_REACH / reading.shot.speed);
            if (view->heat_lane != NO_LANE) { /* a dark edge parts it from the map */
                pen_ink(cr, INK_BLACK, 0.6);
                pen_line(cr, turret_on_page(), end, 4.5);
            }
            pen_ink(cr, lane_ink(lane), 1);
            pen_line(cr, turret_on_page(), end, 1.5);
        }
    }
    pen_ink(cr, INK_WHITE, 1);
    pen_dashes(cr, turret_on_page(), mark_on_page(), 1.5);
}

static void draw_hit_circle(cairo_t *cr, point centre) {
    cairo_arc(cr, centre.x, centre.y, LAB_HIT_RADIUS * PAGE_ZOOM, 0, 2 * G_PI);
    pen_ink(cr, INK_BLACK, 0.8);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    pen_ink(cr, INK_WHITE, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void draw_meeting_point(cairo_t *cr, lab_labels *labels) {
    point mark = mark_on_page();
    pen_ink(cr, INK_WHITE, 0.5);
    pen_line(cr, ship_on_page(), mark, 1);
    draw_hit_circle(cr, mark);
    mark.y -= LAB_HIT_RADIUS * PAGE_ZOOM;
    lab_labels_add(labels, cr, mark, (point){0, -1}, INK_WHITE, "lead");
}

static void draw_under_sprites(lab_view *view, cairo_t *cr, lab_labels *labels) {
    lab_draw_heat(view, cr);
    if (view->shown[OVERLAY_WORKINGS]) {
        lab_draw_grid(view, cr);
    }
    if (view->shown[OVERLAY_RING]) {
        draw_rings(view, cr);
    }
    if (view->shown[OVERLAY_LINES]) {
        draw_lines(view, cr);
    }
    if (view->shown[OVERLAY_TRAILS]) {
        draw_trails(view, cr);
    }
    if (view->shown[OVERLAY_WORKINGS]) {
        lab_draw_triangle(view, cr, labels);
    }
}

static void draw_over_sprites(const lab_view *view, cairo_t *cr, lab_labels *labels) {
    if (view->shown[OVERLAY_LINES]) {
        draw_hit_circle(cr, ship_on_page());
    }
    if (view->shown[OVERLAY_WORKINGS]) {
        lab_draw_lit_cell(view, cr, labels);
    }
    if (view->shown[OVERLAY_LINES] && lab.settings[LAB_LEAD]) {
        draw_meeting_point(cr, labels);
    }
}

static void draw_explained_picture(lab_view *view, cairo_t *cr) {
    box summary = lab_place_summary(view, cr);
    lab_labels labels = {.bounds = PAGE_PICTURE};
    lab_labels_keep_clear(&labels, summary);
    lab_labels_keep_clear(&labels, box_round(turret_on_page(), SPRITE_SIDE, SPRITE_SIDE));
    lab_labels_keep_clear(&labels, box_round(ship_on_page(), SPRITE_SIDE, SPRITE_SIDE));
    draw_under_sprites(view, cr, &labels);
    draw_picture(cr, view->shown[OVERLAY_LINES] || view->shown[OVERLAY_WORKINGS]);
    draw_over_sprites(view, cr, &labels);
    lab_labels_draw(&labels, cr);
    lab_draw_summary(view, cr, summary);
}

void lab_draw_arena(lab_view *view, cairo_t *cr) {
    cairo_save(cr);
    pen_clip(cr, PAGE_PICTURE);
    pen_ink(cr, INK_BLACK, 1);
    cairo_paint(cr);
    /* The arena's menu needs a plain ground to be read. */
    if (lab.menu_open) {
        draw_picture(cr, false);
    } else {
        draw_explained_picture(view, cr);
    }
    cairo_restore(cr);
}

/* The arena's picture, and the overlays that every method has. */
#include "asset_ids.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "engine/host/machine.h"
#include "game/panel/parts.h"
#include "game/panel/reading.h"

#include <math.h>

enum {
    RING_RADIUS = 40 * PANEL_ZOOM,
    RING_GROWING_TICKS = 40,
    RING_PERIOD = 240,
    LINE_REACH = 320 * PANEL_ZOOM, /* the picture's diagonal */
    SPRITE_SIDE = SPRITE_SIZE * PANEL_ZOOM
};

#define OPAQUE 0xFF000000U
#define QUARTER_BRIGHT 0x3F3F3FU

/* Only the sprites, with their limit lifted: flicker would hide what is being compared, and the
 * cards say all that the arena's text does. Its menu is shown whole. The ship is dimmed under the
 * marks on it. */
static void draw_picture(bool dim_ship) {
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
    static unsigned version;
    pen_image(&(pen_picture){pixels[0], VDP_WIDTH, VDP_HEIGHT, false, ++version},
              (point){PANEL_MARGIN, PANEL_TOP}, PANEL_ZOOM);
}

static void draw_rings(const lab_view *view) {
    double grown = MIN(view->ticks % RING_PERIOD + 1, RING_GROWING_TICKS);
    /* Rings of one shape coincide, so each is drawn finer than the one under it. */
    double dot = 3.2;
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (entrant_is_on(entrant)) {
            lab_draw_ring(view, entrant, turret_on_panel(),
                          RING_RADIUS * grown / RING_GROWING_TICKS, dot);
            dot -= 0.5;
        }
    }
}

/* A dot for each tick, so a faster bullet leaves them farther apart. */
static void draw_trails(const lab_view *view) {
    for (unsigned age = MIN(view->ticks, TRAIL_TICKS); age-- > 0;) {
        const trail_mark *mark = &view->trail[(view->ticks - age) % TRAIL_TICKS];
        for (int bullet = 0; bullet < LAB_BULLETS; bullet++) {
            if (mark->flying[bullet]) {
                const aim_mover *mover = &mark->bullets[bullet];
                point at = arena_to_panel(mover->x / 256.0 - 0.5, mover->y / 256.0 - 0.5);
                pen_ink(entrant_ink(bullet % LAB_ENTRANTS), 1 - (double)age / TRAIL_TICKS);
                pen_block(box_round(at, 4, 4));
            }
        }
    }
}

static void draw_lines(const lab_view *view) {
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        lab_reading reading = entrant_is_on(entrant) ? lab_read(view, entrant) : (lab_reading){0};
        if (reading.shot.speed > 0) {
            point end =
                point_along(turret_on_panel(), reading.velocity, LINE_REACH / reading.shot.speed);
            if (view->heat_entrant != NO_ENTRANT) { /* a dark edge parts it from the map */
                pen_ink(INK_BLACK, 0.6);
                pen_line(turret_on_panel(), end, 4.5);
            }
            pen_ink(entrant_ink(entrant), 1);
            pen_line(turret_on_panel(), end, 1.5);
        }
    }
    pen_ink(INK_WHITE, 1);
    pen_dashes(turret_on_panel(), mark_on_panel(), 1.5);
}

static void draw_hit_circle(point centre) {
    pen_ink(INK_BLACK, 0.8);
    pen_circle(centre, LAB_HIT_RADIUS * PANEL_ZOOM, 6);
    pen_ink(INK_WHITE, 1);
    pen_circle(centre, LAB_HIT_RADIUS * PANEL_ZOOM, 2);
}

static void draw_meeting_point(lab_labels *labels) {
    point mark = mark_on_panel();
    pen_ink(INK_WHITE, 0.5);
    pen_line(ship_on_panel(), mark, 1);
    draw_hit_circle(mark);
    mark.y -= LAB_HIT_RADIUS * PANEL_ZOOM;
    lab_labels_add(labels, mark, (point){0, -1}, INK_WHITE, "lead");
}

static void draw_under_sprites(lab_view *view, lab_labels *labels) {
    lab_draw_heat(view);
    if (view->shown[OVERLAY_WORKINGS]) {
        lab_draw_grid(view);
    }
    if (view->shown[OVERLAY_RING]) {
        draw_rings(view);
    }
    if (view->shown[OVERLAY_LINES]) {
        draw_lines(view);
    }
    if (view->shown[OVERLAY_TRAILS]) {
        draw_trails(view);
    }
    if (view->shown[OVERLAY_WORKINGS]) {
        lab_draw_triangle(view, labels);
    }
}

static void draw_over_sprites(const lab_view *view, lab_labels *labels) {
    if (view->shown[OVERLAY_LINES]) {
        draw_hit_circle(ship_on_panel());
    }
    if (view->shown[OVERLAY_WORKINGS]) {
        lab_draw_lit_cell(view, labels);
    }
    if (view->shown[OVERLAY_LINES] && lab.settings[LAB_LEAD]) {
        draw_meeting_point(labels);
    }
}

static void draw_explained_picture(lab_view *view) {
    box summary = lab_place_summary(view);
    lab_labels labels = {.bounds = PANEL_PICTURE, .enlargement = view->enlargement};
    lab_labels_keep_clear(&labels, summary);
    lab_labels_keep_clear(&labels, box_round(turret_on_panel(), SPRITE_SIDE, SPRITE_SIDE));
    lab_labels_keep_clear(&labels, box_round(ship_on_panel(), SPRITE_SIDE, SPRITE_SIDE));
    draw_under_sprites(view, &labels);
    draw_picture(view->shown[OVERLAY_LINES] || view->shown[OVERLAY_WORKINGS]);
    draw_over_sprites(view, &labels);
    lab_labels_draw(&labels);
    lab_draw_summary(view, summary);
}

void lab_draw_arena(lab_view *view) {
    pen_clip(PANEL_PICTURE);
    pen_ink(INK_BLACK, 1);
    pen_block(PANEL_PICTURE);
    /* The arena's menu needs a plain ground to be read. */
    if (lab.menu_open) {
        draw_picture(false);
    } else {
        draw_explained_picture(view);
    }
    pen_unclip();
}

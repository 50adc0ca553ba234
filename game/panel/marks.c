/* What stands for a method, in the arena and on its card alike: its bullet, and its ring of shots.
 */
#include "engine/core/video.h"
#include "game/lab/display.h"
#include "game/panel/parts.h"

#define RING_MOST_DOTS 64
#define BULLET_PIXEL 2

void lab_draw_bullet(const lab_view *view, int entrant, point corner) {
    uint8_t rows[TILE_BYTES];
    lab_bullet_shape(view->methods[entrant], rows);
    pen_ink(entrant_ink(entrant), 1);
    for (int y = 0; y < TILE_BYTES; y++) {
        for (int x = 0; x < TILE_BYTES; x++) {
            if (rows[y] << x & 0x80) {
                pen_block((box){corner.x + x * BULLET_PIXEL, corner.y + y * BULLET_PIXEL,
                                BULLET_PIXEL, BULLET_PIXEL});
            }
        }
    }
}

void lab_draw_ring(const lab_view *view, int entrant, point centre, double radius, double dot) {
    int stride = MAX(1, lab_view_directions(view, entrant) / RING_MOST_DOTS);
    int count = lab_view_directions(view, entrant) / stride;
    point outline[RING_MOST_DOTS + 1];
    for (int index = 0; index <= count; index++) {
        outline[index] =
            point_along(centre, lab_view_ring_point(view, entrant, index % count * stride), radius);
    }
    /* With too many directions to tell apart, the outline stands for them. */
    pen_ink(entrant_ink(entrant), stride > 1 ? 1 : 0.45);
    pen_stroke(outline, count + 1, stride > 1 ? dot * 0.7 : 1, 0);
    pen_ink(entrant_ink(entrant), 1);
    for (int index = 0; stride == 1 && index < count; index++) {
        pen_dot(outline[index], dot);
    }
}

/* The heat map of miss distance, and its legend. */
#include "engine/aim/analysis/heat.h"
#include "game/panel/parts.h"

#define SHADES 64
#define OPAQUE 0xFF000000U

ink lab_heat_ink(double position) {
    uint32_t colour = aim_heat_ramp(position);
    return (colour >> 1 & 0x7F7F7F) + (colour >> 3 & 0x1F1F1F); /* five eighths */
}

static void paint(lab_heat_map *heat, aim_shooter shooter, const void *context) {
    static unsigned versions;
    uint32_t *pixel = heat->pixels;
    uint32_t shades[SHADES + 1];
    for (int shade = 0; shade <= SHADES; shade++) {
        shades[shade] = OPAQUE | lab_heat_ink((double)shade / SHADES);
    }
    double total = 0;
    for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
        for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
            double miss = aim_measure(dx, dy, shooter(context, dx, dy)).miss;
            total += miss;
            *pixel++ = shades[lround(aim_heat_position(miss) * SHADES)];
        }
    }
    heat->mean_miss = total / AIM_DOMAIN_SIZE;
    heat->version = ++versions;
}

static void bring_up_to_date(lab_heat_map *heat, uint8_t method, const aim_grid *grid) {
    if (heat->version != 0 && heat->method == method && aim_grids_match(&heat->grid, grid)) {
        return;
    }
    heat->method = method;
    heat->grid = *grid;
    if (lab_is_own(method)) {
        paint(heat, aim_table_shooter, lab_own.velocities);
    } else if (grid->cell != 0) {
        paint(heat, aim_grid_shooter, grid);
    } else {
        paint(heat, aim_method_shooter, &method);
    }
}

void lab_draw_heat(lab_view *view) {
    int entrant = view->heat_entrant;
    if (entrant != NO_ENTRANT) {
        bring_up_to_date(&view->heat, view->methods[entrant], &view->grids[entrant]);
        pen_image(&(pen_picture){view->heat.pixels, DOMAIN_WIDTH, DOMAIN_HEIGHT, true,
                                 view->heat.version},
                  domain_on_panel(), PANEL_ZOOM);
    }
}

static void draw_ramp(box area) {
    double step = area.width / SHADES;
    for (int shade = 0; shade < SHADES; shade++) {
        pen_ink(lab_heat_ink((shade + 0.5) / SHADES), 1);
        pen_block((box){area.x + shade * step, area.y, step + 1, area.height});
    }

    static const int misses[] = {0, 1, LAB_HIT_RADIUS, 8, 16, (int)AIM_HEAT_TOP};
    for (size_t index = 0; index < LENGTH_OF(misses); index++) {
        point at = {area.x + area.width * aim_heat_position(misses[index]),
                    area.y + area.height + 13};
        bool last = index == LENGTH_OF(misses) - 1;
        pen_text(at, (pen_style){11, INK_TEXT, false, last ? PEN_RIGHT : PEN_CENTRE},
                 last ? "%d px" : "%d", misses[index]);
    }
}

void lab_draw_heat_legend(const lab_view *view, point corner, double width) {
    int entrant = view->heat_entrant;
    if (entrant == NO_ENTRANT) {
        return;
    }
    double baseline = corner.y + 18;
    pen_text((point){corner.x, baseline}, (pen_style){12, entrant_ink(entrant), true, PEN_LEFT},
             "How far %s misses", lab_method_name(view->methods[entrant]));
    pen_text((point){corner.x + width, baseline}, (pen_style){12, INK_QUIET, false, PEN_RIGHT},
             "mean %.1f px", view->heat.mean_miss);
    draw_ramp((box){corner.x, baseline + 7, width, 12});
}

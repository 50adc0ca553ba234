#include "game/panel/reading.h"

_Static_assert(LAB_HIT_RADIUS == AIM_HIT_RADIUS, "the lab counts hits as the report does");

const char *const lab_path_names[] = {"flown", "still", "line", "circle", "zigzag", NULL};

lab_reading lab_read(const lab_view *view, int entrant) {
    const lab_entrant *counts = &lab.entrants[entrant];
    lab_reading reading = {
        .method = view->methods[entrant],
        .grid = view->grids[entrant].cell != 0 ? &view->grids[entrant] : NULL,
        .resized = lab_view_is_resized(view, entrant),
        .velocity = {counts->vx / 256.0, counts->vy / 256.0},
        .shot = aim_measure(lab.aim_dx, lab.aim_dy, AIM_VELOCITY(counts->vx, counts->vy)),
        .hit_rate = counts->shots != 0 ? 100.0 * counts->hits / counts->shots : 0,
    };
    reading.speed_excess = 100 * (reading.shot.speed / lab.settings[LAB_SPEED] - 1);
    reading.cost = lab_is_own(reading.method) ? lab_own.cost
                   : reading.resized          ? aim_grid_cost_of(reading.grid)
                                              : aim_cost_of(reading.method);
    return reading;
}

static void append_cost(text_sink csv, aim_cycles cycles, aim_bytes bytes) {
    if (cycles.worst != 0) {
        spell(csv, "%u,%u", cycles.mean, bytes.code + bytes.table);
    } else {
        spell(csv, ",");
    }
}

/* A figure that does not exist is an empty field. */
static void append_row(text_sink csv, const lab_view *view, int entrant) {
    lab_reading reading = lab_read(view, entrant);
    const lab_entrant *counts = &lab.entrants[entrant];
    spell(csv, "%s,%u,%u,", lab_method_name(reading.method), counts->shots, counts->hits);
    if (counts->shots != 0) {
        spell(csv, "%.1f", reading.hit_rate);
    }
    spell(csv, ",%d,%d,%d,%d,%.2f,%.2f,%.2f,", lab.aim_dx, lab.aim_dy, counts->vx, counts->vy,
          reading.shot.angle_error, reading.shot.miss, reading.shot.speed);
    aim_cost cost = reading.cost ? *reading.cost : (aim_cost){0};
    append_cost(csv, cost.velocity, cost.velocity_bytes);
    spell(csv, ",");
    if (reading.grid) {
        spell(csv, "%d,%d,%d,", reading.grid->cell, reading.grid->directions,
              aim_grid_bytes(reading.grid));
    } else {
        spell(csv, ",,,");
    }
    spell(csv, "%s,%d,%d,", lab_path_names[lab.settings[LAB_PATH]], lab.settings[LAB_LEAD],
          lab.settings[LAB_HOMING]);
    append_cost(csv, cost.direction, cost.direction_bytes);
    spell(csv, "\n");
}

void lab_spell_csv(text_sink csv, const lab_view *view) {
    spell(csv, "method,shots,hits,hit_rate,dx,dy,vx,vy,angle_error,miss,speed,"
               "z80_cycles,z80_bytes,cell,directions,grid_bytes,path,lead,homing,"
               "z80_direction_cycles,z80_direction_bytes\n");
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (entrant_is_on(entrant)) {
            append_row(csv, view, entrant);
        }
    }
}

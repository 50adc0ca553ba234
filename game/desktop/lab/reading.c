#include "game/desktop/lab/reading.h"

#include "engine/text/file.h"

G_STATIC_ASSERT(LAB_HIT_RADIUS == AIM_HIT_RADIUS);

const char *const lab_path_names[] = {"flown", "still", "line", "circle", "zigzag", NULL};

lab_reading lab_read(const lab_view *view, int lane) {
    const lab_lane *counts = &lab.lanes[lane];
    lab_reading reading = {
        .method = view->methods[lane],
        .grid = view->grids[lane].cell != 0 ? &view->grids[lane] : NULL,
        .resized = lab_view_is_resized(view, lane),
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

static void append_cost(GString *csv, aim_cycles cycles, aim_bytes bytes) {
    if (cycles.worst != 0) {
        g_string_append_printf(csv, "%u,%u", cycles.mean, bytes.code + bytes.table);
    } else {
        g_string_append_c(csv, ',');
    }
}

/* A figure that does not exist is an empty field. */
static void append_row(GString *csv, const lab_view *view, int lane) {
    lab_reading reading = lab_read(view, lane);
    const lab_lane *counts = &lab.lanes[lane];
    g_string_append_printf(csv, "%s,%u,%u,", lab_method_name(reading.method), counts->shots,
                           counts->hits);
    if (counts->shots != 0) {
        g_string_append_printf(csv, "%.1f", reading.hit_rate);
    }
    g_string_append_printf(csv, ",%d,%d,%d,%d,%.2f,%.2f,%.2f,", lab.aim_dx, lab.aim_dy, counts->vx,
                           counts->vy, reading.shot.angle_error, reading.shot.miss,
                           reading.shot.speed);
    aim_cost cost = reading.cost ? *reading.cost : (aim_cost){0};
    append_cost(csv, cost.velocity, cost.velocity_bytes);
    g_string_append_c(csv, ',');
    if (reading.grid) {
        g_string_append_printf(csv, "%d,%d,%d,", reading.grid->cell, reading.grid->directions,
                               aim_grid_bytes(reading.grid));
    } else {
        g_string_append(csv, ",,,");
    }
    g_string_append_printf(csv, "%s,%d,%d,", lab_path_names[lab.settings[LAB_PATH]],
                           lab.settings[LAB_LEAD], lab.settings[LAB_HOMING]);
    append_cost(csv, cost.direction, cost.direction_bytes);
    g_string_append_c(csv, '\n');
}

bool lab_save_csv(const lab_view *view, const char *path, GError **error) {
    g_autoptr(GString) csv =
        g_string_new("method,shots,hits,hit_rate,dx,dy,vx,vy,angle_error,miss,speed,"
                     "z80_cycles,z80_bytes,cell,directions,grid_bytes,path,lead,homing,"
                     "z80_direction_cycles,z80_direction_bytes\n");
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (lane_is_on(lane)) {
            append_row(csv, view, lane);
        }
    }
    return file_write(path, csv->str, csv->len, error);
}

/* `thetawing aim report`. */
#include "engine/aim/analysis/cost.h"
#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/shot.h"
#include "game/desktop/commands/aim/pictures.h"
#include "game/desktop/commands/commands.h"

#include <cJSON.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *key; /* in CSV and JSON */
    const char *heading;
    int decimals;
} column;

static const column columns[] = {
    {"mean_error_deg", "mean error", 2},
    {"worst_error_deg", "worst error", 2},
    {"mean_miss_px", "mean miss", 2},
    {"worst_miss_px", "worst miss", 1},
    {"hit_rate_percent", "hit rate", 1},
    {"speed_spread_percent", "speed spread", 1},
    {"direction_mean_cycles", "direction mean", 0},
    {"direction_worst_cycles", "direction worst", 0},
    {"direction_code_bytes", "code", 0},
    {"direction_table_bytes", "table", 0},
    {"velocity_mean_cycles", "velocity mean", 0},
    {"velocity_worst_cycles", "velocity worst", 0},
    {"velocity_code_bytes", "code", 0},
    {"velocity_table_bytes", "table", 0},
};
#define COLUMNS G_N_ELEMENTS(columns)
#define ACCURACY_COLUMNS 6
#define UNAVAILABLE "unavailable"

/* In the order of the columns. NAN is unavailable. */
typedef struct {
    double values[COLUMNS];
} row;

static row measure(uint8_t method) {
    aim_summary s = aim_summarise(aim_method_shooter, &method);
    const aim_cost *measured = aim_cost_of(method);
    aim_cost c = measured != NULL ? *measured : (aim_cost){0};
    row r = {{s.mean_error, s.worst_error, s.mean_miss, s.worst_miss, s.hit_rate, s.speed_spread,
              c.direction.mean, c.direction.worst, c.direction_bytes.code, c.direction_bytes.table,
              c.velocity.mean, c.velocity.worst, c.velocity_bytes.code, c.velocity_bytes.table}};
    for (size_t i = 0; i < COLUMNS; i++) {
        double scale = pow(10, columns[i].decimals);
        bool known = i < ACCURACY_COLUMNS || measured != NULL;
        r.values[i] = known ? round(r.values[i] * scale) / scale : NAN;
    }
    return r;
}

static void print_columns(const row *rows, size_t first, size_t end) {
    printf("| %-*s |", AIM_NAME_SIZE - 1, "method");
    for (size_t i = first; i < end; i++) {
        printf(" %s |", columns[i].heading);
    }
    printf("\n|---------------|");
    for (size_t i = first; i < end; i++) {
        g_autofree char *rule = g_strnfill(strlen(columns[i].heading) + 1, '-');
        printf("%s:|", rule);
    }
    for (int method = 0; method < AIM_METHOD_COUNT; method++) {
        printf("\n| %-*s |", AIM_NAME_SIZE - 1, aim_names[method]);
        for (size_t i = first; i < end; i++) {
            printf(" %*.*f |", (int)strlen(columns[i].heading), columns[i].decimals,
                   rows[method].values[i]);
        }
    }
    putchar('\n');
}

static void print_table(const row *rows) {
    printf("Error in degrees, for targets %d pixels away or more. Miss in pixels.\n"
           "Hit rate (within %d pixels) and speed spread in per cent.\n\n",
           AIM_NEAR, AIM_HIT_RADIUS);
    print_columns(rows, 0, ACCURACY_COLUMNS);
    if (isnan(rows[0].values[ACCURACY_COLUMNS])) {
        puts("\nZ80 cycles and bytes: " UNAVAILABLE ", as this build had no SDCC or no z80ex.");
        return;
    }
    puts("\nZ80 cycles and bytes, to a direction and to a velocity of 4 pixels a tick.\n");
    print_columns(rows, ACCURACY_COLUMNS, COLUMNS);
}

static void print_csv(const row *rows) {
    printf("method");
    for (size_t i = 0; i < COLUMNS; i++) {
        printf(",%s", columns[i].key);
    }
    for (int method = 0; method < AIM_METHOD_COUNT; method++) {
        printf("\n%s", aim_names[method]);
        for (size_t i = 0; i < COLUMNS; i++) {
            if (isnan(rows[method].values[i])) {
                printf("," UNAVAILABLE);
            } else {
                printf(",%.*f", columns[i].decimals, rows[method].values[i]);
            }
        }
    }
    putchar('\n');
}

static void print_json(const row *rows) {
    cJSON *methods = cJSON_CreateArray();
    for (int method = 0; method < AIM_METHOD_COUNT; method++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "method", aim_names[method]);
        for (size_t i = 0; i < COLUMNS; i++) {
            cJSON_AddNumberToObject(object, columns[i].key, rows[method].values[i]); /* NAN: null */
        }
        cJSON_AddItemToArray(methods, object);
    }
    char *text = cJSON_Print(methods);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(methods);
}

int command_aim_report(int argc, const char **argv) {
    static const char *const formats[] = {"table", "csv", "json", NULL};
    static void (*const printers[])(const row *) = {print_table, print_csv, print_json};
    const char *format = formats[0];
    const char *heatmap = NULL;
    const cli_option options[] = {
        {"format", "FORMAT", "table (the default), csv or json", &format},
        {"heatmap", "FILE.png", "also draw where each method misses", &heatmap},
        {0}};
    cli_parse("aim report", argc, argv, options, NULL);
    int printer = cli_choice("--format", format, formats);

    g_autoptr(GError) error = NULL;
    if (heatmap != NULL && !pictures_save_heatmap(heatmap, &error)) {
        return cli_fail(error);
    }
    row rows[AIM_METHOD_COUNT];
    for (uint8_t method = 0; method < AIM_METHOD_COUNT; method++) {
        rows[method] = measure(method);
    }
    printers[printer](rows);
    return EXIT_SUCCESS;
}

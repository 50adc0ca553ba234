#include "game/desktop/commands/aim/sheet.h"

#include <cJSON.h>
#include <glib.h>
#include <math.h>
#include <stdio.h>

const char *const sheet_format_names[] = {"table", "csv", "json", NULL};

typedef struct {
    const char *key; /* in CSV and JSON */
    const char *heading;
    int decimals;
} column;

static const column columns[FIGURE_COUNT] = {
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

sheet_row sheet_row_of(const char *name, aim_summary s, const aim_cost *cost) {
    aim_cost c = cost != NULL ? *cost : (aim_cost){0};
    sheet_row row = {name,
                     NULL,
                     {s.mean_error, s.worst_error, s.mean_miss, s.worst_miss, s.hit_rate,
                      s.speed_spread, c.direction.mean, c.direction.worst, c.direction_bytes.code,
                      c.direction_bytes.table, c.velocity.mean, c.velocity.worst,
                      c.velocity_bytes.code, c.velocity_bytes.table}};
    for (int i = 0; i < FIGURE_COUNT; i++) {
        double scale = pow(10, columns[i].decimals);
        bool known = i < FIGURE_DIRECTION_MEAN ||
                     (i < FIGURE_VELOCITY_MEAN ? c.direction : c.velocity).worst != 0;
        row.figures[i] = known ? round(row.figures[i] * scale) / scale : NAN;
    }
    return row;
}

static void print_rule(int width, const char *end) {
    g_autofree char *rule = g_strnfill((gsize)width + 1, '-');
    printf("%s%s|", rule, end);
}

static void print_table(const sheet_row *rows, int count, unsigned figures) {
    int name_width = AIM_NAME_SIZE - 1;
    int command_width = 0;
    for (int row = 0; row < count; row++) {
        name_width = MAX(name_width, (int)strlen(rows[row].name));
        command_width = MAX(command_width, rows[row].command ? (int)strlen(rows[row].command) : 0);
    }
    printf("| %-*s |", name_width, "method");
    for (int i = -1; (i = g_bit_nth_lsf(figures, i)) >= 0;) {
        printf(" %s |", columns[i].heading);
    }
    if (command_width != 0) {
        printf(" %-*s |", command_width, "command");
    }
    printf("\n|");
    print_rule(name_width, "-");
    for (int i = -1; (i = g_bit_nth_lsf(figures, i)) >= 0;) {
        print_rule((int)strlen(columns[i].heading), ":");
    }
    if (command_width != 0) {
        print_rule(command_width, "-");
    }
    for (const sheet_row *row = rows; row < rows + count; row++) {
        printf("\n| %-*s |", name_width, row->name);
        for (int i = -1; (i = g_bit_nth_lsf(figures, i)) >= 0;) {
            int width = (int)strlen(columns[i].heading);
            if (isnan(row->figures[i])) {
                printf(" %*s |", width, "-");
            } else {
                printf(" %*.*f |", width, columns[i].decimals, row->figures[i]);
            }
        }
        if (row->command) {
            printf(" %-*s |", command_width, row->command);
        }
    }
    putchar('\n');
}

static void print_csv(const sheet_row *rows, int count) {
    printf("method");
    for (int i = 0; i < FIGURE_COUNT; i++) {
        printf(",%s", columns[i].key);
    }
    puts(rows[0].command ? ",command" : "");
    for (const sheet_row *row = rows; row < rows + count; row++) {
        printf("%s", row->name);
        for (int i = 0; i < FIGURE_COUNT; i++) {
            if (isnan(row->figures[i])) {
                printf(",unavailable");
            } else {
                printf(",%.*f", columns[i].decimals, row->figures[i]);
            }
        }
        printf("%s%s\n", row->command ? "," : "", row->command ? row->command : "");
    }
}

static void print_json(const sheet_row *rows, int count) {
    cJSON *methods = cJSON_CreateArray();
    for (const sheet_row *row = rows; row < rows + count; row++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "method", row->name);
        for (int i = 0; i < FIGURE_COUNT; i++) {
            cJSON_AddNumberToObject(object, columns[i].key, row->figures[i]); /* NAN: null */
        }
        if (row->command) {
            cJSON_AddStringToObject(object, "command", row->command);
        }
        cJSON_AddItemToArray(methods, object);
    }
    char *text = cJSON_Print(methods);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(methods);
}

void sheet_print(sheet_format format, const sheet_row *rows, int count, unsigned figures) {
    if (format == SHEET_TABLE) {
        print_table(rows, count, figures);
    } else {
        (format == SHEET_CSV ? print_csv : print_json)(rows, count);
    }
}

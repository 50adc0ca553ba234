/* A method as rows of dx, dy, vx and vy, from any program or spreadsheet. */
#include "engine/aim/kit/custom.h"
#include "engine/text/text.h"

#include <csv.h>
#include <math.h>
#include <string.h>

#define SIZE_LIMIT (32 * MEBIBYTE)
#define MINUS_SIGN "\u2212" /* as a Swedish spreadsheet writes it */

enum {
    DX,
    DY,
    VX,
    VY,
    COLUMNS
};

static const char *const column_names[COLUMNS] = {"dx", "dy", "vx", "vy"};
static const int column_limits[COLUMNS] = {AIM_MAX_DX, AIM_MAX_DY, INT16_MAX, INT16_MAX};

typedef struct {
    text_reader *text;
    unsigned char separator; /* 0 until the header is found */
    guint places[COLUMNS];
    int *lines; /* on which each target stood, or 0 */
    aim_custom *custom;
} table;

static void keep_field(void *bytes, size_t size, void *fields) {
    g_ptr_array_add(fields, g_strstrip(g_strndup(size ? bytes : "", size)));
}

static GPtrArray *split_row(const char *line, unsigned char separator) {
    GPtrArray *fields = g_ptr_array_new_with_free_func(g_free);
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    csv_parse(&parser, line, strlen(line), keep_field, NULL, fields);
    csv_fini(&parser, keep_field, NULL, fields);
    csv_free(&parser);
    return fields;
}

static gboolean same_name(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(a, b) == 0;
}

/* The header names the columns in any order, and shows which separator the file has. */
static void try_header(table *t, const char *line) {
    for (const char *separator = ",;\t"; *separator != '\0' && !t->separator; separator++) {
        g_autoptr(GPtrArray) fields = split_row(line, (unsigned char)*separator);
        int found = 0;
        while (found < COLUMNS && g_ptr_array_find_with_equal_func(fields, column_names[found],
                                                                   same_name, &t->places[found])) {
            found++;
        }
        t->separator = found == COLUMNS ? (unsigned char)*separator : 0;
    }
}

/* A spreadsheet may write a whole number as 512.0 or 512,0. Three digits after the mark could as
 * well be thousands, so those are refused. */
static bool read_number(const table *t, const char *field, int column, int *value, GError **error) {
    bool has_minus_sign = g_str_has_prefix(field, MINUS_SIGN);
    g_autofree char *plain =
        has_minus_sign ? g_strconcat("-", field + strlen(MINUS_SIGN), NULL) : g_strdup(field);
    g_strdelimit(plain, ",", '.');
    const char *mark = strchr(plain, '.');
    char *end = NULL;
    double number = g_ascii_strtod(plain, &end);
    g_autofree char *quoted = text_quote(field);
    if (end == plain || *end != '\0' || number != floor(number) ||
        (mark && strlen(mark + 1) == 3 && number != 0)) {
        return text_fail(t->text, error, "%s must be a whole number of %s, in plain digits, not %s",
                         column_names[column], column < VX ? "pixels" : "1/256 pixels", quoted);
    }
    if (fabs(number) > column_limits[column]) {
        return text_fail(t->text, error, "%s must be from -%d to %d, not %s", column_names[column],
                         column_limits[column], column_limits[column], quoted);
    }
    *value = (int)number;
    return true;
}

static bool read_row(table *t, const char *line, GError **error) {
    if (line[strspn(line, ",;\t\" ")] == '\0') {
        return true;
    }
    g_autoptr(GPtrArray) fields = split_row(line, t->separator);
    int values[COLUMNS] = {0};
    for (int column = 0; column < COLUMNS; column++) {
        const char *field = t->places[column] < fields->len ? fields->pdata[t->places[column]] : "";
        if (!read_number(t, field, column, &values[column], error)) {
            return false;
        }
    }
    int target = aim_target_index(values[DX], values[DY]);
    aim_velocity velocity = AIM_VELOCITY(values[VX], values[VY]);
    if (t->lines[target] != 0 && t->custom->velocities[target] != velocity) {
        return text_fail(t->text, error, "the target %d,%d has another velocity on line %d",
                         values[DX], values[DY], t->lines[target]);
    }
    t->lines[target] = text_line_number(t->text);
    t->custom->velocities[target] = velocity;
    return true;
}

static bool is_complete(const table *t, const char *path, GError **error) {
    if (!t->separator) {
        return file_refuse(error, path, "no line names the columns dx, dy, vx and vy");
    }
    int missing = 0;
    int first = 0;
    for (int target = AIM_DOMAIN_SIZE - 1; target >= 0; target--) {
        missing += t->lines[target] == 0;
        first = t->lines[target] == 0 ? target : first;
    }
    aim_request request = aim_target_request(first);
    return missing == 0 ||
           file_refuse(error, path, "no row has the target %d,%d; %d of the %d targets are missing",
                       request.dx, request.dy, missing, AIM_DOMAIN_SIZE);
}

aim_custom *aim_custom_read_csv(const char *path, GError **error) {
    g_autoptr(text_reader) text = text_open(path, SIZE_LIMIT, TEXT_NO_COMMENTS, error);
    if (!text) {
        return NULL;
    }
    table t = {
        .text = text, .lines = g_new0(int, AIM_DOMAIN_SIZE), .custom = g_new0(aim_custom, 1)};
    bool read = true;
    while (read && text_next_line(text)) {
        if (t.separator) {
            read = read_row(&t, text_rest(text), error);
        } else {
            try_header(&t, text_rest(text));
        }
    }
    if (!read || !is_complete(&t, path, error)) {
        g_clear_pointer(&t.custom, g_free);
    }
    g_free(t.lines);
    return t.custom;
}

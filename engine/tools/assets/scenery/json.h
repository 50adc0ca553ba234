/* A JSON file read by cJSON, whose values can still be traced to their lines. */
#ifndef ASSETS_JSON_H
#define ASSETS_JSON_H

#include <cJSON.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *path;
    char *text;
    cJSON *root;
} json_file;

/* path stands for the bytes in messages. */
json_file *json_parse(const char *path, GBytes *bytes, GError **error);
json_file *json_load(const char *path, GError **error);
void json_free(json_file *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_file, json_free)

/* Sets "path:line: cause" and is false. The line is that of the object's member of that name, or
 * the object's own if name is NULL or it has no such member. */
#define json_refuse(...) (json_set_error(__VA_ARGS__), false)
void json_set_error(const json_file *file, const cJSON *object, const char *name, GError **error,
                    const char *format, ...) G_GNUC_PRINTF(5, 6);

/* A member's value, or "" or the fallback if there is none of that type. */
const char *json_text(const cJSON *object, const char *name);
double json_number(const cJSON *object, const char *name, double fallback);
bool json_text_is(const cJSON *object, const char *name, const char *text);

/* A member that is a whole number from min to max. One that is absent counts as 0. */
bool json_integer(const json_file *file, const cJSON *object, const char *name, int min, int max,
                  int *value, GError **error);

#endif

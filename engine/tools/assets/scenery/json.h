/* One of Tiled's files as a tree of JSON, whose values can still be traced to their lines. */
#ifndef ASSETS_JSON_H
#define ASSETS_JSON_H

#include "engine/tools/assets/sources.h"

#include <cJSON.h>
#include <stdint.h>

/* How an image that is inside the file begins, in place of a file's name. */
#define JSON_PNG_PREFIX "data:image/png;base64,"

/* For sources_spend. */
enum {
    JSON_OPENING_COST = 32768, /* of a file */
    JSON_PARSING_COST = 16     /* of a byte parsed, or a pixel or a cell decoded */
};

/* Finding a member takes time for each, and Tiled writes under 30. */
#define JSON_MEMBER_LIMIT 100

typedef struct {
    asset_sources *sources; /* where the files that it names are; or NULL */
    char *path;
    cJSON *root;
    char *text;        /* if it was saved as JSON */
    GHashTable *lines; /* if it was saved as XML: the line of a value */
} json_file;

/* The bytes are JSON or XML, whatever the path's extension. */
json_file *json_parse(asset_sources *sources, const char *path, GBytes *bytes, GError **error);
json_file *json_load(asset_sources *sources, const char *path, GError **error);

/* Loads the file whose name is this member of an object. */
json_file *json_load_named(const json_file *file, const cJSON *object, const char *name,
                           GError **error);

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

/* A member such as "#ff00ff", as 0xRRGGBB. False, leaving *rgb alone, if it is no opaque colour. */
bool json_colour(const cJSON *object, const char *name, uint32_t *rgb);

/* A member that is a whole number from min to max. One that is absent counts as 0. */
bool json_integer(const json_file *file, const cJSON *object, const char *name, int min, int max,
                  int *value, GError **error);

#endif

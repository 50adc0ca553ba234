#include "engine/tools/assets/scenery/json.h"

#include "engine/text/file.h"

#include <math.h>
#include <string.h>

#define SIZE_LIMIT (8 * MEBIBYTE)
#define BLANKS " \t\r\n"

static int line_at(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    }
    return line;
}

json_file *json_parse(const char *path, GBytes *bytes, GError **error) {
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0 || memchr(data, '\0', size)) {
        file_set_error(error, path, size ? "not UTF-8 text" : "the file is empty");
        return NULL;
    }
    json_file *file = g_new(json_file, 1);
    file->path = g_strdup(path);
    file->text = g_strndup(data, size);
    const char *end = file->text;
    file->root = cJSON_ParseWithOpts(file->text, &end, true);
    if (!file->root) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s:%d: %s", path,
                    line_at(file->text, end),
                    *end == '<' ? "this is XML; in Tiled, use Save As and choose the JSON format"
                                : "not valid JSON");
        json_free(file);
        return NULL;
    }
    return file;
}

json_file *json_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, SIZE_LIMIT, error);
    return bytes ? json_parse(path, bytes, error) : NULL;
}

void json_free(json_file *file) {
    cJSON_Delete(file->root);
    g_free(file->text);
    g_free(file->path);
    g_free(file);
}

/* How many values begin before this one in the text. */
static size_t values_before(cJSON *root, const cJSON *wanted) {
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    size_t count = 0;
    for (cJSON *value = root; value && value != wanted; count++) {
        if (value->next) {
            g_ptr_array_add(pending, value->next);
        }
        value = value->child || pending->len == 0
                    ? value->child
                    : g_ptr_array_remove_index(pending, pending->len - 1);
    }
    return count;
}

/* Every value but the root begins after a comma or after a bracket that is not closed at once. */
static const char *skip_values(const char *text, size_t count) {
    bool in_string = false;
    for (; count > 0 && *text; text++) {
        if (in_string && *text == '\\') {
            text++;
        } else if (*text == '"') {
            in_string = !in_string;
        } else if (!in_string && strchr(",[{", *text)) {
            count -= !strchr("]}", text[1 + strspn(text + 1, BLANKS)]);
        }
    }
    return text + strspn(text, BLANKS);
}

void json_set_error(const json_file *file, const cJSON *object, const char *name, GError **error,
                    const char *format, ...) {
    const cJSON *member = cJSON_GetObjectItem(object, name);
    const char *place =
        skip_values(file->text, values_before(file->root, member ? member : object));
    va_list arguments;
    va_start(arguments, format);
    g_propagate_prefixed_error(
        error, g_error_new_valist(G_FILE_ERROR, G_FILE_ERROR_FAILED, format, arguments),
        "%s:%d: ", file->path, line_at(file->text, place));
    va_end(arguments);
}

const char *json_text(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    return text ? text : "";
}

double json_number(const cJSON *object, const char *name, double fallback) {
    const cJSON *member = cJSON_GetObjectItem(object, name);
    return cJSON_IsNumber(member) ? member->valuedouble : fallback;
}

bool json_text_is(const cJSON *object, const char *name, const char *text) {
    return g_ascii_strcasecmp(json_text(object, name), text) == 0;
}

bool json_integer(const json_file *file, const cJSON *object, const char *name, int min, int max,
                  int *value, GError **error) {
    double number = json_number(object, name, cJSON_HasObjectItem(object, name) ? (double)NAN : 0);
    if (!(number >= min && number <= max && number == floor(number))) {
        return json_refuse(file, object, name, error, "\"%s\" must be a whole number from %d to %d",
                           name, min, max);
    }
    *value = (int)number;
    return true;
}

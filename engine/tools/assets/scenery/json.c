#include "engine/tools/assets/scenery/json.h"

#include "engine/text/file.h"
#include "engine/tools/assets/scenery/xml.h"

#include <math.h>
#include <string.h>

#define SIZE_LIMIT (8 * MEBIBYTE)
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t\r\n"

static int line_at(const char *text, const char *place) {
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    }
    return line;
}

static bool has_crowded_object(cJSON *root) {
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, root);
    while (pending->len > 0) {
        const cJSON *value = g_ptr_array_remove_index(pending, pending->len - 1);
        if (cJSON_IsObject(value) && cJSON_GetArraySize(value) > JSON_MEMBER_LIMIT) {
            return true;
        }
        for (cJSON *child = value->child; child; child = child->next) {
            if (child->child) {
                g_ptr_array_add(pending, child);
            }
        }
    }
    return false;
}

static bool parse_text(json_file *file, const char *data, size_t size, GError **error) {
    if (size == 0 || memchr(data, '\0', size)) {
        return file_refuse(error, file->path, size ? "not UTF-8 text" : "the file is empty");
    }
    file->text = g_strndup(data, size);
    const char *start = file->text;
    start += g_str_has_prefix(start, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    if (start[strspn(start, BLANKS)] == '<') {
        return xml_parse(file, data, size, error);
    }
    const char *end = file->text;
    file->root = cJSON_ParseWithOpts(file->text, &end, true);
    if (!file->root) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s:%d: not valid JSON", file->path,
                    line_at(file->text, end));
    }
    return file->root && (!has_crowded_object(file->root) ||
                          file_refuse(error, file->path, "an object has more than %d members",
                                      JSON_MEMBER_LIMIT));
}

json_file *json_parse(asset_sources *sources, const char *path, GBytes *bytes, GError **error) {
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (!sources_spend(sources, JSON_OPENING_COST + JSON_PARSING_COST * size, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    json_file *file = g_new(json_file, 1);
    *file = (json_file){.sources = sources, .path = g_strdup(path)};
    if (!parse_text(file, data, size, error)) {
        g_clear_pointer(&file, json_free);
    }
    return file;
}

json_file *json_load(asset_sources *sources, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, SIZE_LIMIT, error);
    return bytes ? json_parse(sources, path, bytes, error) : NULL;
}

json_file *json_load_named(const json_file *file, const cJSON *object, const char *name,
                           GError **error) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *path =
        sources_beside(file->sources, file->path, json_text(object, name), &cause);
    json_file *named = path ? json_load(file->sources, path, &cause) : NULL;
    if (!named) {
        json_set_error(file, object, name, error, "%s", cause->message);
    }
    return named;
}

void json_free(json_file *file) {
    cJSON_Delete(file->root);
    g_clear_pointer(&file->lines, g_hash_table_unref);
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

static int line_of(const json_file *file, const cJSON *value) {
    if (!file->lines) {
        return line_at(file->text, skip_values(file->text, values_before(file->root, value)));
    }
    /* In a row of cells only the first has a line of its own, and so has the first of all. */
    while (value && !g_hash_table_contains(file->lines, value)) {
        value = value->prev;
    }
    return value ? *(const int *)g_hash_table_lookup(file->lines, value) : 1;
}

void json_set_error(const json_file *file, const cJSON *object, const char *name, GError **error,
                    const char *format, ...) {
    const cJSON *member = cJSON_GetObjectItem(object, name);
    va_list arguments;
    va_start(arguments, format);
    g_propagate_prefixed_error(
        error, g_error_new_valist(G_FILE_ERROR, G_FILE_ERROR_FAILED, format, arguments),
        "%s:%d: ", file->path, line_of(file, member ? member : object));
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

bool json_colour(const cJSON *object, const char *name, uint32_t *rgb) {
    const char *text = json_text(object, name);
    text += *text == '#';
    text += strlen(text) == strlen("ffRRGGBB") && g_ascii_strncasecmp(text, "ff", 2) == 0 ? 2 : 0;
    guint64 value = 0;
    if (strlen(text) != strlen("RRGGBB") ||
        !g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT32, &value, NULL)) {
        return false;
    }
    *rgb = (uint32_t)value;
    return true;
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

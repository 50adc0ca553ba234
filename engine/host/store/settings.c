#include "engine/host/store/settings.h"

#include "engine/host/store/settings_fields.h"
#include "engine/text/text.h"

#include <ini.h>

#define SETTINGS_VERSION 1

static void set_binding(binding *bound, const char *const names[BINDING_SLOTS]) {
    for (int slot = 0; slot < BINDING_SLOTS && names[slot]; slot++) {
        g_strlcpy(bound->names[slot], names[slot], BINDING_NAME_SIZE);
    }
}

void settings_set_defaults(settings *options) {
    *options = (settings){.music_volume = SETTINGS_TOP_VOLUME,
                          .effects_volume = SETTINGS_TOP_VOLUME,
                          .smooth_motion = true};
    for (int bit = 0; the_words->buttons[bit].name; bit++) {
        set_binding(&options->keys[bit], the_words->buttons[bit].keys);
        set_binding(&options->controller[bit], the_words->buttons[bit].controller);
    }
}

typedef struct {
    text_reader *text;
    settings options;
    int field_lines[FIELD_LIMIT]; /* where each was set, or 0 */
    GArray *fed_lines;            /* the file's number for each line that inih was given */
    GError *error;
    int error_line;
    bool newer;
} reading;

static void keep_first_error(reading *in, int line, GError *cause) {
    if (!in->error || line < in->error_line) {
        g_clear_error(&in->error);
        text_fail_at(in->text, line, &in->error, "%s", cause->message);
        in->error_line = line;
    }
    g_error_free(cause);
}

/* inih gets lines from the shared reader, so an indented line is not taken as a continuation. */
static char *feed_line(char *line, int size, void *context) {
    reading *in = context;
    if (!text_next_line(in->text)) {
        return NULL;
    }
    int number = text_line_number(in->text);
    g_array_append_val(in->fed_lines, number);
    const char *words = text_rest(in->text);
    if (g_strlcpy(line, words, (gsize)size) >= (gsize)size - 1) {
        line[0] = '\0';
        if (!strchr(INI_START_COMMENT_PREFIXES, words[0])) {
            keep_first_error(
                in, number,
                g_error_new(TEXT_ERROR, TEXT_ERROR_INVALID, "longer than %d bytes", size - 2));
        }
    }
    return line;
}

static bool read_version(reading *in, const char *key, const char *value, GError **error) {
    static const char *const keys[] = {"version", NULL};
    int index = 0;
    int version = 0;
    if (!text_parse_keyword(key, "setting", keys, &index, error) ||
        !text_parse_integer(value, "the format version", 1, G_MAXINT, &version, error)) {
        return false;
    }
    in->newer |= version > SETTINGS_VERSION;
    return true;
}

static bool read_field(reading *in, const char *section_name, const char *key, const char *value,
                       GError **error) {
    int section = 0;
    int index = 0;
    g_autofree char *name = g_strstrip(g_strdup(section_name));
    if (!text_parse_keyword(*name ? name : NULL, "[section]", section_names, &section, error)) {
        return false;
    }
    if (section == SECTION_FILE) {
        return read_version(in, key, value, error);
    }
    if (!ini_field_find(section, key, &index, error) ||
        !ini_field_parse(ini_field_at(index), value, &in->options, error)) {
        return false;
    }
    in->field_lines[index] = text_line_number(in->text);
    return true;
}

/* `at` is not a line's first byte. A key is called #, so that is a comment only with words after
 * it. */
static bool begins_comment(const char *at) {
    const char *after = at + 1 + strspn(at + 1, " \t");
    return g_ascii_isspace(at[-1]) && (*at == ';' || (*at == '#' && !strchr(",;#\r\n", *after)));
}

static size_t length_before_comment(const char *words, size_t length) {
    for (size_t at = 1; at < length; at++) {
        if (begins_comment(words + at)) {
            return at - 1;
        }
    }
    return length;
}

/* Without what people bring from other programs' files: a # comment, and quotation marks. */
static char *bare_value(const char *typed) {
    g_autofree char *value =
        g_strchomp(g_strndup(typed, length_before_comment(typed, strlen(typed))));
    size_t length = strlen(value);
    bool is_quoted = length > 1 && value[0] == '"' &&
                     strchr(value + 1, '"') == value + length - 1 && value[1] != ',';
    return is_quoted ? g_strndup(value + 1, length - 2) : g_steal_pointer(&value);
}

static int take_pair(void *context, const char *section, const char *key, const char *typed) {
    reading *in = context;
    g_autofree char *value = bare_value(typed);
    GError *cause = NULL;
    if (!read_field(in, section, key, value, &cause)) {
        keep_first_error(in, text_line_number(in->text), cause);
    }
    return true;
}

/* Leaves in->error set if anything was wrong. */
static void read_all(reading *in, const char *name, GBytes *file) {
    g_autoptr(text_reader) text = text_from_memory(
        name, g_bytes_get_data(file, NULL), g_bytes_get_size(file), TEXT_NO_COMMENTS, &in->error);
    g_autoptr(GArray) fed_lines = g_array_new(FALSE, FALSE, sizeof(int));
    if (!text) {
        return;
    }
    in->text = text;
    in->fed_lines = fed_lines;
    int bad_line = ini_parse_stream(feed_line, in, take_pair, in);
    if (bad_line > 0) {
        keep_first_error(in, g_array_index(fed_lines, int, bad_line - 1),
                         g_error_new_literal(TEXT_ERROR, TEXT_ERROR_INVALID,
                                             "expected '[section]' or 'name = value'"));
    }
}

static binding *binding_at(reading *in, int index) {
    return (binding *)((char *)&in->options + ini_field_at(index).offset);
}

static void unbind(binding *from, const binding *taken) {
    binding kept = {0};
    int count = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        bool is_taken = false;
        for (int other = 0; other < BINDING_SLOTS; other++) {
            is_taken |= g_ascii_strcasecmp(from->names[slot], taken->names[other]) == 0;
        }
        if (!is_taken) {
            g_strlcpy(kept.names[count++], from->names[slot], BINDING_NAME_SIZE);
        }
    }
    *from = kept;
}

/* A button that is newer than the file must not take a key that the player has given to another. */
static void yield_default_bindings(reading *in) {
    int count = ini_field_count();
    for (int given = PLAIN_FIELD_COUNT; given < count; given++) {
        for (int absent = PLAIN_FIELD_COUNT; absent < count; absent++) {
            if (in->field_lines[given] && !in->field_lines[absent] &&
                ini_field_at(given).section == ini_field_at(absent).section) {
                unbind(binding_at(in, absent), binding_at(in, given));
            }
        }
    }
}

bool settings_parse(const char *name, GBytes *file, settings *options, GError **error) {
    reading in = {.options = *options};
    read_all(&in, name, file);
    if (in.newer) {
        g_clear_error(&in.error);
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_NEWER,
                    "%s: from a newer %s; this one reads up to version %d", name, the_words->title,
                    SETTINGS_VERSION);
        return false;
    }
    yield_default_bindings(&in);
    *options = in.options;
    if (in.error) {
        g_propagate_error(error, in.error);
        return false;
    }
    return true;
}

static void write_field(GString *out, ini_field which, const settings *options) {
    g_autofree char *value = ini_field_format(which, options);
    g_string_append_printf(out, "%s =%s%s", which.key, *value ? " " : "", value);
}

GString *settings_format(const settings *options) {
    GString *out = g_string_new(NULL);
    g_string_printf(out, "; %s's settings. Edit them here or in the game's menu.\n",
                    the_words->title);
    g_string_append_printf(out, "[%s]\nversion = %d\n", section_names[SECTION_FILE],
                           SETTINGS_VERSION);
    for (int i = 0, count = ini_field_count(); i < count; i++) {
        ini_field which = ini_field_at(i);
        if (i == 0 || which.section != ini_field_at(i - 1).section) {
            g_string_append_printf(out, "\n[%s]\n", section_names[which.section]);
        }
        if (which.help) {
            g_string_append_printf(out, "; %s\n", which.help);
        }
        write_field(out, which, options);
        g_string_append_c(out, '\n');
    }
    return out;
}

/* Where a line begins, counting lines as the shared reader does. */
static size_t line_start(const char *text, int line) {
    size_t at = 0;
    while (--line > 0) {
        at += strcspn(text + at, "\r\n");
        at += text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;
    }
    return at;
}

static void rewrite_line(GString *out, int line, ini_field which, const settings *options) {
    size_t start = line_start(out->str, line);
    size_t length = length_before_comment(out->str + start, strcspn(out->str + start, "\r\n"));
    g_autoptr(GString) words = g_string_new(NULL);
    write_field(words, which, options);
    g_string_erase(out, (gssize)start, (gssize)length);
    g_string_insert(out, (gssize)start, words->str);
}

GString *settings_amend(GBytes *file, const settings *before, const settings *after) {
    reading in = {.options = *before};
    read_all(&in, "", file);
    g_clear_error(&in.error);
    GString *out = g_string_new_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
    const char *newline = strstr(out->str, "\r\n") ? "\r\n" : "\n";
    int last_section = SECTION_FILE;
    for (int i = 0, count = ini_field_count(); i < count; i++) {
        ini_field which = ini_field_at(i);
        g_autofree char *old_value = ini_field_format(which, before);
        g_autofree char *new_value = ini_field_format(which, after);
        if (g_str_equal(old_value, new_value)) {
            continue;
        }
        if (in.field_lines[i]) {
            rewrite_line(out, in.field_lines[i], which, after);
            continue;
        }
        if (which.section != last_section) {
            g_string_append_printf(out, "%s[%s]%s", newline, section_names[which.section], newline);
            last_section = which.section;
        }
        write_field(out, which, after);
        g_string_append(out, newline);
    }
    return out;
}

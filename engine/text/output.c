#include "engine/text/output.h"

#include <stdio.h>
#include <string.h>

#define HEAD_SIZE (4 * KIBIBYTE)

/* A text's first word, after any byte order mark, blank lines and comments. */
#define TEXT_START "(?i)^(\\xEF\\xBB\\xBF)?(\\s|#[^\\r\\n]*+)*+"

static const struct {
    const char *noun;
    const char *extension;
    const char *start; /* a regular expression for the file's first bytes */
} kinds[OUTPUT_KIND_COUNT] = {
    [OUTPUT_REPLAY] = {"a replay", ".twr", TEXT_START "\\w+\\h+replay\\h+\\d"},
    [OUTPUT_PNG] = {"a PNG", ".png", "^\\x89PNG"},
    [OUTPUT_GIF] = {"a GIF", ".gif", "^GIF8[79]a"},
    [OUTPUT_WAV] = {"a WAV file", ".wav", "(?s)^RIFF....WAVE"},
    [OUTPUT_SVG] = {"an SVG", ".svg", TEXT_START "(<\\?xml[^>]*>\\s*)?<svg"},
    [OUTPUT_HTML] = {"a web page", ".html", TEXT_START "<(!doctype )?html"},
    [OUTPUT_CSV] = {"a CSV table", ".csv", "^(\\xEF\\xBB\\xBF)?\\w[\\w -]*(,\\w[\\w -]*)+\\R"},
    [OUTPUT_ROM] = {"a cartridge", ".rom", "(?s)^AB.[\\x40-\\xBF]\\x00"},
    [OUTPUT_SYMBOLS] = {"a symbol file", ".sym", "(?i)^[\\w.]+:? equ "},
};

/* OUTPUT_KIND_COUNT if it is none of them. */
static output_kind kind_of(const char *head, size_t size) {
    output_kind kind = 0;
    for (; kind < OUTPUT_KIND_COUNT; kind++) {
        g_autoptr(GRegex) start = g_regex_new(kinds[kind].start, G_REGEX_RAW, 0, NULL);
        if (g_regex_match_full(start, head, (gssize)size, 0, 0, NULL, NULL)) {
            break;
        }
    }
    return kind;
}

/* A file is known by how it begins, or else by its name. An empty one has nothing to lose. */
static bool may_replace(const char *path, output_kind kind, GError **error) {
    char head[HEAD_SIZE];
    size_t size = 0;
    FILE *stream = fopen(path, "rb");
    if (stream) {
        size = fread(head, 1, sizeof head, stream);
        fclose(stream);
    }
    if (stream ? size == 0 : !g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    output_kind found = kind_of(size ? head : "", size);
    if (found != OUTPUT_KIND_COUNT) {
        return found == kind ||
               file_refuse(error, path, "this is %s, which %s may not replace; choose another name",
                           kinds[found].noun, kinds[kind].noun);
    }
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, kinds[kind].extension) ||
           file_refuse(error, path, "this file exists and is not %s; choose another name",
                       kinds[kind].noun);
}

static bool is_first_claim(const char *path, GError **error) {
    static GSList *claimed; /* of interned names */
    g_autofree char *target = file_is_standard_output(path) ? g_strdup(path) : file_target(path);
    if (g_slist_find(claimed, g_intern_string(target))) {
        return file_refuse(error, path, "two outputs cannot both go here");
    }
    claimed = g_slist_prepend(claimed, (void *)g_intern_string(target));
    return true;
}

bool output_claim(const char *path, output_kind kind, GError **error) {
    if (!path) {
        return true;
    }
    if (file_is_standard_output(path)) {
        return is_first_claim(path, error) && file_reserve_standard_output(error);
    }
    if (file_was_read(path)) {
        return file_refuse(error, path, "this command reads that file; choose another name");
    }
    return file_can_write(path, error) && may_replace(path, kind, error) &&
           is_first_claim(path, error);
}

bool output_flush(GError **error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) || file_fail("cannot write the output", error);
}

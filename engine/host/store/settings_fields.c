#include "engine/host/store/settings_fields.h"

#include "engine/text/text.h"

const char *const section_names[] = {"file", "video", "sound", "keyboard", "controller", NULL};

static const char *const pixel_names[] = {[PIXELS_SQUARE] = "square", [PIXELS_TV] = "tv", NULL};

/* In pairs, so that an odd place means on. */
static const char *const switch_names[] = {"off",  "on", "no", "yes", "false",
                                           "true", "0",  "1",  NULL};

static const ini_field plain_fields[] = {
    {"fullscreen", NULL, offsetof(settings, fullscreen), SECTION_VIDEO, FIELD_SWITCH, 0},
    {"scale", "1 to " G_STRINGIFY(SETTINGS_SCALE_LIMIT) ", or 0 for the largest that fits",
     offsetof(settings, scale), SECTION_VIDEO, FIELD_NUMBER, SETTINGS_SCALE_LIMIT},
    {"pixels", "square or tv", offsetof(settings, pixels), SECTION_VIDEO, FIELD_PIXELS, 0},
    {"scanlines", NULL, offsetof(settings, scanlines), SECTION_VIDEO, FIELD_SWITCH, 0},
    {"no-sprite-limit", "on ends flicker, and changes no rule", offsetof(settings, no_sprite_limit),
     SECTION_VIDEO, FIELD_SWITCH, 0},
    {"smooth-motion", "keeps motion even on a monitor that is not 60 Hz",
     offsetof(settings, smooth_motion), SECTION_VIDEO, FIELD_SWITCH, 0},
    {"music", "volumes are 0 to " G_STRINGIFY(SETTINGS_TOP_VOLUME),
     offsetof(settings, music_volume), SECTION_SOUND, FIELD_NUMBER, SETTINGS_TOP_VOLUME},
    {"effects", NULL, offsetof(settings, effects_volume), SECTION_SOUND, FIELD_NUMBER,
     SETTINGS_TOP_VOLUME},
};
G_STATIC_ASSERT(G_N_ELEMENTS(plain_fields) == PLAIN_FIELD_COUNT);

#define BINDING_HELP                                                                               \
    "up to " G_STRINGIFY(BINDING_SLOTS) " of SDL's names for each, with commas between them"

int ini_field_count(void) {
    return PLAIN_FIELD_COUNT + 2 * words_button_count();
}

ini_field ini_field_at(int index) {
    if (index < PLAIN_FIELD_COUNT) {
        return plain_fields[index];
    }
    int buttons = words_button_count();
    bool keyboard = index < PLAIN_FIELD_COUNT + buttons;
    size_t button = (size_t)((index - PLAIN_FIELD_COUNT) % buttons);
    size_t first = keyboard ? offsetof(settings, keys) : offsetof(settings, controller);
    return (ini_field){.key = the_words->buttons[button].name,
                       .help = button == 0 ? BINDING_HELP : NULL,
                       .offset = first + button * sizeof(binding),
                       .section = keyboard ? SECTION_KEYBOARD : SECTION_CONTROLLER,
                       .kind = FIELD_BINDING};
}

bool ini_field_find(int section, const char *key, int *index, GError **error) {
    const char *keys[FIELD_LIMIT + 1] = {0};
    int first = 0;
    int count = 0;
    for (int i = 0, all = ini_field_count(); i < all; i++) {
        ini_field each = ini_field_at(i);
        first += each.section < section;
        if (each.section == section) {
            keys[count++] = each.key;
        }
    }
    bool found = text_parse_keyword(key, "setting", keys, index, error);
    *index += first;
    return found;
}

/* Marks that mean something in the file, and the words for the keys that bear them. */
static const struct {
    char mark;
    const char *word;
} spellings[] = {{',', "Comma"}, {';', "Semicolon"}};

/* A mark ends its key's name, as in "Keypad ,". */
static char *last_word(char *name) {
    char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

static bool has_stray_mark(char *name) {
    const char *mark = strpbrk(name, ";#\"");
    return mark && (mark != last_word(name) || mark[1]);
}

static void unspell(char *name) {
    char *last = last_word(name);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (g_ascii_strcasecmp(last, spellings[i].word) == 0) {
            last[0] = spellings[i].mark;
            last[1] = '\0';
        }
    }
}

static void spell(GString *out, const char *name) {
    g_string_append(out, name);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (out->str[out->len - 1] == spellings[i].mark) {
            g_string_overwrite(out, out->len - 1, spellings[i].word);
        }
    }
}

static bool parse_binding(const char *value, binding *bound, GError **error) {
    g_auto(GStrv) names = g_strsplit(value, ",", BINDING_SLOTS + 1);
    binding parsed = {0};
    for (int i = 0; names[i]; i++) {
        char *name = g_strdelimit(g_strstrip(names[i]), "\t", ' ');
        unspell(name);
        if (i == BINDING_SLOTS || !*name || strlen(name) >= BINDING_NAME_SIZE ||
            has_stray_mark(name) || !g_utf8_validate(name, -1, NULL)) {
            g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                        "expected up to %d names of up to %d bytes of UTF-8, with commas between "
                        "them; the , and ; keys are called Comma and Semicolon",
                        BINDING_SLOTS, BINDING_NAME_SIZE - 1);
            return false;
        }
        g_strlcpy(parsed.names[i], name, BINDING_NAME_SIZE);
    }
    *bound = parsed;
    return true;
}

static char *format_binding(const binding *bound) {
    GString *out = g_string_new(NULL);
    for (int i = 0; i < BINDING_SLOTS; i++) {
        if (bound->names[i][0]) {
            g_string_append(out, out->len ? ", " : "");
            spell(out, bound->names[i]);
        }
    }
    return g_string_free(out, FALSE);
}

bool ini_field_parse(ini_field which, const char *value, settings *options, GError **error) {
    void *target = (char *)options + which.offset;
    const char *word = *value ? value : NULL;
    int index = 0;
    switch (which.kind) {
    case FIELD_SWITCH:
        if (!text_parse_keyword(word, "value", switch_names, &index, error)) {
            return false;
        }
        *(bool *)target = index % 2;
        return true;
    case FIELD_NUMBER:
        return text_parse_integer(word, which.key, 0, which.max, target, error);
    case FIELD_PIXELS:
        return text_parse_keyword(word, "pixel shape", pixel_names, target, error);
    default:
        return parse_binding(value, target, error);
    }
}

char *ini_field_format(ini_field which, const settings *options) {
    const void *source = (const char *)options + which.offset;
    switch (which.kind) {
    case FIELD_SWITCH:
        return g_strdup(switch_names[*(const bool *)source]);
    case FIELD_NUMBER:
        return g_strdup_printf("%d", *(const int *)source);
    case FIELD_PIXELS:
        return g_strdup(pixel_names[*(const int *)source]);
    default:
        return format_binding(source);
    }
}

#include "engine/tools/assets/scenery/xml.h"

#include <expat.h>
#include <string.h>

enum {
    DEPTH_LIMIT = 80
};

/* What an element becomes in its parent's object. */
typedef struct {
    const char *parents; /* each between spaces */
    const char *name;
    const char *list;   /* it is an object in this array */
    const char *member; /* it is the object of this name */
    const char *type;
} element_rule;

/* With neither list nor member, its attributes join its parent's. Other elements are skipped. */
static const element_rule rules[] = {
    {" map group ", "layer", "layers", NULL, "tilelayer"},
    {" map group ", "objectgroup", "layers", NULL, "objectgroup"},
    {" map group ", "imagelayer", "layers", NULL, "imagelayer"},
    {" map group ", "group", "layers", NULL, "group"},
    {" map ", "tileset", "tilesets", NULL, NULL},
    {" tileset ", "tile", "tiles", NULL, NULL},
    {" tileset ", "tileoffset", NULL, "tileoffset", NULL},
    {" tile ", "animation", NULL, "animation", NULL},
    {" tileset tile imagelayer ", "image", NULL, NULL, NULL},
    {" layer image ", "data", NULL, NULL, NULL},
    {" data ", "chunk", "chunks", NULL, NULL},
    {" objectgroup ", "object", "objects", NULL, NULL},
    {" template ", "tileset", NULL, "tileset", NULL},
    {" template ", "object", NULL, "object", NULL},
};

typedef struct {
    char name[sizeof "objectgroup"];
    cJSON *object; /* NULL in an element that is skipped */
} open_element;

typedef struct {
    XML_Parser parser;
    json_file *file;
    open_element open[DEPTH_LIMIT];
    int depth;
    GString *text;
    int text_line;
    const char *refusal;
} conversion;

/* Newer releases of Expat deprecate this call in favour of one that older ones lack. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
static int current_line(const conversion *convert) {
    return (int)XML_GetCurrentLineNumber(convert->parser);
}
#pragma GCC diagnostic pop

static cJSON *at_line(conversion *convert, cJSON *value, int line) {
    int *stored = g_new(int, 1);
    *stored = line;
    g_hash_table_insert(convert->file->lines, value, stored);
    return value;
}

static void refuse(conversion *convert, const char *cause) {
    convert->refusal = cause;
    XML_StopParser(convert->parser, XML_FALSE);
}

static cJSON *put(conversion *convert, cJSON *object, const char *name, cJSON *value) {
    if (!convert->refusal && cJSON_GetArraySize(object) == JSON_MEMBER_LIMIT) {
        refuse(convert, "an element has too many attributes");
    }
    cJSON_AddItemToObject(object, name, value);
    return at_line(convert, value, current_line(convert));
}

static void append(conversion *convert, cJSON *object, const char *list, cJSON *value) {
    cJSON *array = cJSON_GetObjectItem(object, list);
    cJSON_AddItemToArray(array ? array : put(convert, object, list, cJSON_CreateArray()), value);
    at_line(convert, value, current_line(convert));
}

static bool is_among(const char *names, const char *name) {
    g_autofree char *spaced = g_strconcat(" ", name, " ", NULL);
    return strstr(names, spaced) != NULL;
}

static cJSON *number_or_text(const char *text) {
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    return end == text || *end ? cJSON_CreateString(text) : cJSON_CreateNumber(number);
}

static void put_attributes(conversion *convert, cJSON *object, const char **attributes) {
    for (; *attributes && !convert->refusal; attributes += 2) {
        const char *name = attributes[0];
        const char *value = attributes[1];
        if (is_among(" visible infinite repeatx repeaty ", name)) {
            put(convert, object, name,
                cJSON_CreateBool(strcmp(value, "0") != 0 && strcmp(value, "false") != 0));
        } else if (is_among(" name source template ", name)) {
            put(convert, object, name, cJSON_CreateString(value));
        } else {
            put(convert, object, name, number_or_text(value));
        }
    }
}

static const char *attribute(const char **attributes, const char *name) {
    while (*attributes && strcmp(*attributes, name) != 0) {
        attributes += 2;
    }
    return *attributes ? attributes[1] : NULL;
}

static void put_image(conversion *convert, cJSON *owner, const char **attributes) {
    static const char *const names[][2] = {{"source", "image"}, {"trans", "transparentcolor"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *value = attribute(attributes, names[i][0]);
        if (value) {
            put(convert, owner, names[i][1], cJSON_CreateString(value));
        }
    }
}

static const element_rule *find_rule(const char *parent, const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (strcmp(rules[i].name, name) == 0 && is_among(rules[i].parents, parent)) {
            return &rules[i];
        }
    }
    return NULL;
}

/* Returns the object that the element's children go into. */
static cJSON *convert_child(conversion *convert, const open_element *parent, const char *name,
                            const char **attributes) {
    if (strcmp(name, "tile") == 0 && is_among(" data chunk ", parent->name)) {
        const char *id = attribute(attributes, "gid");
        append(convert, parent->object, "data", number_or_text(id ? id : "0"));
        return NULL;
    }
    const element_rule *rule = find_rule(parent->name, name);
    if (!rule) {
        return NULL;
    }
    cJSON *object = rule->list || rule->member ? cJSON_CreateObject() : parent->object;
    if (rule->list) {
        append(convert, parent->object, rule->list, object);
    } else if (rule->member) {
        put(convert, parent->object, rule->member, object);
    }
    if (rule->type) {
        put(convert, object, "type", cJSON_CreateString(rule->type));
    }
    (strcmp(name, "image") == 0 ? put_image : put_attributes)(convert, object, attributes);
    return object;
}

static void start_element(void *context, const char *name, const char **attributes) {
    conversion *convert = context;
    if (convert->depth == DEPTH_LIMIT) {
        refuse(convert, "elements are nested too deeply");
        return;
    }
    open_element *element = &convert->open[convert->depth++];
    g_strlcpy(element->name, name, sizeof element->name);
    if (convert->depth == 1) {
        element->object = at_line(convert, cJSON_CreateObject(), current_line(convert));
        convert->file->root = element->object;
        put_attributes(convert, element->object, attributes);
        if (strcmp(name, "map") == 0) {
            put(convert, element->object, "layers", cJSON_CreateArray());
        }
    } else {
        const open_element *parent = element - 1;
        element->object = parent->object ? convert_child(convert, parent, name, attributes) : NULL;
    }
    g_string_truncate(convert->text, 0);
    convert->text_line = current_line(convert);
}

/* A line is kept for the first cell of each, which is enough for json_set_error to go by. */
static cJSON *csv_cells(conversion *convert) {
    cJSON *cells = cJSON_CreateArray();
    int line = convert->text_line;
    int noted_line = 0;
    for (char *at = convert->text->str; *at;) {
        size_t length = strcspn(at, ", \t\n");
        char separator = at[length];
        at[length] = '\0';
        if (length) {
            cJSON *cell = number_or_text(at);
            cJSON_AddItemToArray(cells, line == noted_line ? cell : at_line(convert, cell, line));
            noted_line = line;
        }
        line += separator == '\n';
        at += length + (separator != '\0');
    }
    return cells;
}

static void put_data(conversion *convert, const open_element *element) {
    const open_element *data = strcmp(element->name, "chunk") == 0 ? element - 1 : element;
    if (strcmp(data[-1].name, "image") == 0) {
        g_string_prepend(convert->text, JSON_PNG_PREFIX);
        put(convert, element->object, "image", cJSON_CreateString(convert->text->str));
        return;
    }
    const char *encoding = cJSON_GetStringValue(cJSON_GetObjectItem(data->object, "encoding"));
    cJSON *cells = g_strcmp0(encoding, "csv") == 0 ? csv_cells(convert)
                                                   : cJSON_CreateString(convert->text->str);
    at_line(convert, put(convert, element->object, "data", cells), convert->text_line);
}

static void end_element(void *context, const char *name) {
    conversion *convert = context;
    if (convert->refusal) {
        return;
    }
    const open_element *element = &convert->open[--convert->depth];
    if (convert->depth > 0 && element->object && is_among(" data chunk ", name) &&
        convert->text->str[strspn(convert->text->str, " \t\n")]) {
        put_data(convert, element);
    }
    g_string_truncate(convert->text, 0);
}

static void add_text(void *context, const char *text, int length) {
    g_string_append_len(((conversion *)context)->text, text, length);
}

/* Tiled writes none, and entities are how a small file unfolds into a huge one. */
static void start_doctype(void *context, const char *name, const char *system_id,
                          const char *public_id, int has_definitions) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_definitions) {
        refuse(context, "a DOCTYPE with definitions of its own is not read");
    }
}

bool xml_parse(json_file *file, const char *bytes, size_t size, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    conversion convert = {.parser = XML_ParserCreate(NULL), .file = file, .text = text};
    file->lines = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    XML_SetUserData(convert.parser, &convert);
    XML_SetElementHandler(convert.parser, start_element, end_element);
    XML_SetCharacterDataHandler(convert.parser, add_text);
    XML_SetStartDoctypeDeclHandler(convert.parser, start_doctype);
    bool parsed = XML_Parse(convert.parser, bytes, (int)size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s:%d: not valid XML: %s",
                    file->path, current_line(&convert),
                    convert.refusal ? convert.refusal
                                    : XML_ErrorString(XML_GetErrorCode(convert.parser)));
    }
    XML_ParserFree(convert.parser);
    return parsed;
}

/* Each setting's name in the INI file, and how its value is spelled. Private to settings.c. */
#ifndef STORE_SETTINGS_FIELDS_H
#define STORE_SETTINGS_FIELDS_H

#include "engine/host/store/settings.h"

enum {
    SECTION_FILE,
    SECTION_VIDEO,
    SECTION_SOUND,
    SECTION_KEYBOARD,
    SECTION_CONTROLLER
};

extern const char *const section_names[];

typedef enum {
    FIELD_SWITCH,
    FIELD_NUMBER,
    FIELD_PIXELS,
    FIELD_BINDING
} field_kind;

typedef struct {
    const char *key;
    const char *help; /* may be NULL */
    size_t offset;    /* in a settings */
    int section;
    field_kind kind;
    int max; /* of a number; the least is 0 */
} ini_field;

#define PLAIN_FIELD_COUNT 8
#define FIELD_LIMIT (PLAIN_FIELD_COUNT + 2 * BUTTON_LIMIT)

/* Fields are in the order of their sections. */
int ini_field_count(void);
ini_field ini_field_at(int index);
bool ini_field_find(int section, const char *key, int *index, GError **error);

/* A wrong value changes nothing. */
bool ini_field_parse(ini_field which, const char *value, settings *options, GError **error);
char *ini_field_format(ini_field which, const settings *options);

#endif

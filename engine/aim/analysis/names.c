#include "engine/aim/analysis/names.h"

#include <glib.h>

#define NAME(id, name, toward, along, summary) name,
#define SUMMARY(id, name, toward, along, summary) summary,

const char *const aim_names[AIM_METHOD_COUNT + 1] = {AIM_METHODS(NAME) NULL};
const char *const aim_summaries[AIM_METHOD_COUNT] = {AIM_METHODS(SUMMARY)};

bool aim_find_method(const char *name, uint8_t *method) {
    for (uint8_t i = 0; i < AIM_METHOD_COUNT; i++) {
        if (g_ascii_strcasecmp(name, aim_names[i]) == 0) {
            *method = i;
            return true;
        }
    }
    return false;
}

#include "engine/aim/analysis/names.h"

#include <stddef.h>

#define NAME(id, name, toward, along, summary) name,
#define SUMMARY(id, name, toward, along, summary) summary,

const char *const aim_names[AIM_METHOD_COUNT + 1] = {AIM_METHODS(NAME) NULL};
const char *const aim_summaries[AIM_METHOD_COUNT] = {AIM_METHODS(SUMMARY)};

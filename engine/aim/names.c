#include "aim.h"

#define NAME(id, name, toward, along, summary) name,

static const char names[AIM_METHOD_COUNT + 1][AIM_NAME_SIZE] = {AIM_METHODS(NAME) ""};

void aim_method_name(uint8_t method, char name[AIM_NAME_SIZE]) {
    const char *source = names[method < AIM_METHOD_COUNT ? method : AIM_METHOD_COUNT];
    for (uint8_t i = 0; i < AIM_NAME_SIZE; i++) {
        name[i] = source[i];
    }
}

#include "engine/tools/link/link.h"

bool link_fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(TEXT_ERROR, TEXT_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return false;
}

bool area_is_ram(const area *part) {
    return g_str_equal(part->name, "_DATA") || g_str_equal(part->name, "_RAM_PAGES");
}

int symbol_bank(const symbol *label) {
    return label->area && !area_is_ram(label->area) ? label->owner->bank : FIXED;
}

unsigned symbol_address(const symbol *label) {
    return label->offset + (label->area ? label->area->address : 0);
}

const char *symbol_c_name(const symbol *label) {
    return label->name + (label->name[0] == '_');
}

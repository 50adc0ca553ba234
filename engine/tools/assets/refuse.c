#include "engine/tools/assets/refuse.h"

void refuse_file(GError **error, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_prefixed_error(error, g_error_new_valist(ASSET_ERROR, 0, format, arguments),
                               "%s: ", path);
    va_end(arguments);
}

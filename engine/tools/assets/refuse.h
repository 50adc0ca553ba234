/* How the asset compiler says no to a file that has no lines to point at. */
#ifndef ASSETS_REFUSE_H
#define ASSETS_REFUSE_H

#include <glib.h>
#include <stdbool.h>

#define ASSET_ERROR g_quark_from_static_string("asset-error")

/* Sets error to "PATH: CAUSE" and is false, so that a caller can return it. */
#define refuse(error, path, ...) (refuse_file(error, path, __VA_ARGS__), false)

void refuse_file(GError **error, const char *path, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif

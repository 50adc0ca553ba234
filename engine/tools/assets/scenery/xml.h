/* Tiled's XML files (maps, tilesets and templates) as the JSON that Tiled would save for them. */
#ifndef ASSETS_XML_H
#define ASSETS_XML_H

#include "engine/tools/assets/scenery/json.h"

/* Fills in the file's root and lines. */
bool xml_parse(json_file *file, const char *bytes, size_t size, GError **error);

#endif

/* The asset image while it is being built: blocks packed into banks, and the ids that name some.
 * engine/core/asset.h describes the result. */
#ifndef ASSETS_PACK_H
#define ASSETS_PACK_H

#include "engine/core/asset.h"

#include <glib.h>
#include <stdbool.h>

typedef struct asset_pack asset_pack;

/* Compiles the file at path into the pack and gives the handle that its id is to stand for. */
typedef bool asset_compiler(asset_pack *pack, const char *path, asset_handle *handle,
                            GError **error);

asset_pack *pack_new(void);
void pack_free(asset_pack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(asset_pack, pack_free)

/* size is from 1 to HW_BANK_SIZE. Equal blocks share a handle, and no handle is 0.
 * A full cartridge is reported later, by pack_image. */
asset_handle pack_add(asset_pack *pack, const void *bytes, size_t size);

/* Where a new block of this size would go, for one that holds addresses within itself. */
asset_handle pack_next_handle(const asset_pack *pack, size_t size);

/* The block's bytes, which last as long as the pack. */
const uint8_t *pack_bytes(const asset_pack *pack, asset_handle handle);

/* Gives the next id to a handle, as ASSET_<KIND>_<the file's name without its extension>. */
bool pack_name(asset_pack *pack, const char *kind, const char *path, asset_handle handle,
               GError **error);

/* The id of an earlier asset, such as ("sprite", "ship") in any letter case; 0 if there is none. */
asset_id pack_find(const asset_pack *pack, const char *kind, const char *name);
asset_handle pack_handle(const asset_pack *pack, asset_id id);

/* The banks from ASSET_FIRST_BANK up, each whole. NULL if the mapper cannot reach them all. */
GBytes *pack_image(const asset_pack *pack, GError **error);

/* The text of asset_ids.h. */
char *pack_header(const asset_pack *pack);

/* Bytes taken so far, alignment included. */
size_t pack_size(const asset_pack *pack);

/* Appends a 16-bit value, a handle for one, low byte first. */
void bytes_add_word(GByteArray *bytes, uint16_t word);
void bytes_add(GByteArray *bytes, uint8_t byte);

#endif

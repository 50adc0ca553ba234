/* The asset image while it is being built: blocks packed into banks, and the ids that name some.
 * engine/core/asset.h describes the result. */
#ifndef ASSETS_PACK_H
#define ASSETS_PACK_H

#include "engine/core/asset.h"
#include "engine/tools/assets/sources.h"

#include <glib.h>
#include <stdbool.h>

enum {
    PACK_BANKS = 255 - ASSET_FIRST_BANK /* the last of 256 banks tells loaders the mapper */
};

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

/* A place to keep the handle of something that is dear to make twice. It starts as 0. */
asset_handle *pack_memo(asset_pack *pack, const char *key);

/* Where a new block of this size would go, for one that holds addresses within itself. */
asset_handle pack_next_handle(const asset_pack *pack, size_t size);

/* The block's bytes, which last as long as the pack. */
const uint8_t *pack_bytes(const asset_pack *pack, asset_handle handle);

/* Keeps an id for the asset of this kind and name, so that code can know it beforehand. */
void pack_reserve(asset_pack *pack, const char *kind, const char *name, asset_id id);

/* Makes a handle the asset ASSET_<KIND>_<the file's name without its extension>. It takes the id
 * that is reserved for it, or else the first free one after that of the asset named last. */
bool pack_name(asset_pack *pack, const char *kind, const char *path, asset_handle handle,
               GError **error);

/* Finds the file of an asset that nothing has named, and compiles it unless `handle` is NULL.
 * Returns its path, which outlasts the pack, or NULL if there is none. */
typedef const char *pack_supplier(void *context, const char *kind, const char *name,
                                  asset_handle *handle);
void pack_set_supplier(asset_pack *pack, pack_supplier *supplier, void *context);

/* The path of such an asset's file, for a caller that compiles it in its own way; or NULL. */
const char *pack_source_path(asset_pack *pack, const char *kind, const char *name);

/* The id of an asset, such as ("sprite", "ship") in any letter case; 0 if there is none. One that
 * comes from the supplier gets a local id, which lasts until pack_finish_locals. */
asset_id pack_find(asset_pack *pack, const char *kind, const char *name);
asset_handle pack_handle(const asset_pack *pack, asset_id id);
const char *pack_path(const asset_pack *pack, asset_id id);

/* Adds the directory of the local ids given so far, for asset_locals, and frees those ids.
 * `path` is the file to blame if they ran out. */
bool pack_finish_locals(asset_pack *pack, const char *path, asset_handle *directory,
                        GError **error);

/* Where compilers find the files that another file names; NULL unless it is set. */
void pack_set_sources(asset_pack *pack, asset_sources *sources);
asset_sources *pack_sources(const asset_pack *pack);

/* The banks from ASSET_FIRST_BANK up, each whole. NULL if the mapper cannot reach them all. */
GBytes *pack_image(const asset_pack *pack, GError **error);

/* The text of asset_ids.h: the ids that are reserved or named so far. */
char *pack_header(const asset_pack *pack);

/* A block has found no room, so its handle leads to other bytes. */
bool pack_is_full(const asset_pack *pack);

/* Bytes taken so far, alignment included. */
size_t pack_size(const asset_pack *pack);

/* Appends a 16-bit value, a handle for one, low byte first. */
void bytes_add_word(GByteArray *bytes, uint16_t word);
void bytes_add(GByteArray *bytes, uint8_t byte);

#endif

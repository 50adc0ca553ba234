/* Compiled assets: the same bytes in the same banks on both machines.
 *
 * The asset compiler packs blocks of at most one bank each, aligned to 32 bytes, and names some of
 * them in the generated asset_ids.h. The first block is the directory: the handle of each id. */
#ifndef CORE_ASSET_H
#define CORE_ASSET_H

#include <stdint.h>

/* Banks below hold code and the radar-exact table. */
#define ASSET_FIRST_BANK 22
#define ASSET_ALIGNMENT 32

typedef uint8_t asset_id;

/* The high byte is the bank; the low byte is the offset in units of ASSET_ALIGNMENT. */
typedef uint16_t asset_handle;

asset_handle asset_find(asset_id id);

/* Both map the block's bank; the pointer lasts as long as hw_map_bank's does. */
const uint8_t *asset_map(asset_handle handle);
const uint8_t *asset_open(asset_id id);

#endif

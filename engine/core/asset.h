/* Compiled assets: the same bytes in the same banks on both machines.
 *
 * The asset compiler packs blocks of at most one bank each, aligned to 32 bytes, and names some of
 * them with ids. The first block is the directory: the handle of each id. Those that code needs are
 * in the generated asset_ids.h, and data leads to the rest.
 *
 * An id is one byte, which is too few for a large game. So the ids from ASSET_FIRST_LOCAL up are
 * local: they are looked up in a second directory, of which each stage has its own. */
#ifndef CORE_ASSET_H
#define CORE_ASSET_H

#include <stdint.h>

/* Banks below hold code and the radar-exact table. */
#define ASSET_FIRST_BANK 22
#define ASSET_ALIGNMENT 32
#define ASSET_FIRST_LOCAL 208

typedef uint8_t asset_id;

/* The high byte is the bank; the low byte is the offset in units of ASSET_ALIGNMENT. */
typedef uint16_t asset_handle;

/* The block that holds the handle of each local id. Part of the state of a game that has any. */
extern asset_handle asset_locals;

asset_handle asset_find(asset_id id);

/* Both map the block's bank; the pointer lasts as long as hw_map_bank's does. */
const uint8_t *asset_map(asset_handle handle);
const uint8_t *asset_open(asset_id id);

#endif

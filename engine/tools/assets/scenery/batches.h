/* Batches of uploads as the cartridge stores them: in blocks that each carry their own data. */
#ifndef ASSETS_BATCHES_H
#define ASSETS_BATCHES_H

#include "engine/tools/assets/pack.h"
#include "engine/tools/assets/scenery/uploads.h"

/* Returns the block that begins with the first batch. */
asset_handle batches_pack(asset_pack *pack, const upload_batch *batches, int count);

#endif

/* Batches of uploads as the cartridge stores them: in blocks that each carry their own data. */
#ifndef ASSETS_BATCHES_H
#define ASSETS_BATCHES_H

#include "engine/tools/assets/scenery/far.h"
#include "engine/tools/assets/scenery/uploads.h"

typedef struct {
    const upload *uploads; /* they must last until batches_pack */
    int count;
    far_pointer place; /* set by batches_pack */
} upload_batch;

/* Appends a picture's batches to an array of upload_batch. They share the uploads evenly. */
void batches_add_picture(GArray *batches, const upload *uploads, int count);

/* The last batch links to `after`. */
void batches_pack(asset_pack *pack, GArray *batches, far_pointer after);

#endif

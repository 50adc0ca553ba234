#include "engine/tools/assets/scenery/batches.h"

#include "engine/core/hardware.h"
#include "engine/tools/assets/scenery/far.h"
#include "engine/tools/assets/scenery/runs.h"

enum {
    LINK_BYTES = 1 + SCROLL_FAR_BYTES,
    LARGEST_BATCH = 1 + SCROLL_UPLOAD_LIMIT * (SCROLL_UPLOAD_BYTES + TILE_BYTES)
};

/* Collects the data of as many batches before end as fit in a bank, and returns the first. */
static int gather(const upload_batch *batches, int end, run_store *data, size_t *list_size) {
    int first = end;
    *list_size = LINK_BYTES;
    while (first > 0 && *list_size + runs_size(data) + LARGEST_BATCH <= HW_BANK_SIZE) {
        const upload_batch *batch = &batches[--first];
        *list_size += 1 + (size_t)batch->count * SCROLL_UPLOAD_BYTES;
        for (int i = 0; i < batch->count; i++) {
            runs_add(data, batch->uploads[i].bytes);
        }
    }
    return first;
}

/* From the last block to the first, since each points to the one after it. */
asset_handle batches_pack(asset_pack *pack, const upload_batch *batches, int count) {
    asset_handle next = 0;
    for (int end = count; end > 0;) {
        g_autoptr(run_store) data = runs_new();
        size_t list_size = 0;
        int first = gather(batches, end, data, &list_size);
        asset_handle here = pack_next_handle(pack, list_size + runs_size(data));

        g_autoptr(GByteArray) block = g_byte_array_new();
        for (const upload_batch *batch = &batches[first]; batch < &batches[end]; batch++) {
            bytes_add(block, (uint8_t)(batch->count * TILE_BYTES));
            for (int i = 0; i < batch->count; i++) {
                const upload *item = &batch->uploads[i];
                bytes_add_word(block, item->vram | SCROLL_VRAM_WRITE);
                bytes_add_word(block, far_address(here, list_size + runs_find(data, item->bytes)));
            }
        }
        bytes_add(block, SCROLL_LINK);
        far_add(block, next, 0);
        runs_write(data, block);
        next = pack_add(pack, block->data, block->len);
        end = first;
    }
    return next;
}

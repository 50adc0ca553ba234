#include "engine/tools/assets/scenery/batches.h"

#include "engine/tools/assets/scenery/runs.h"

enum {
    LINK_BYTES = 1 + SCROLL_FAR_BYTES,
    LARGEST_BATCH = 1 + SCROLL_UPLOAD_LIMIT * (SCROLL_UPLOAD_BYTES + TILE_BYTES)
};

void batches_add_picture(GArray *batches, const upload *uploads, int count) {
    for (int ticks_left = SCROLL_PICTURE_TICKS; ticks_left; ticks_left--) {
        upload_batch batch = {.uploads = uploads, .count = (count + ticks_left - 1) / ticks_left};
        g_array_append_val(batches, batch);
        uploads += batch.count;
        count -= batch.count;
    }
}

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

static void note_places(upload_batch *batches, int count, asset_handle block) {
    size_t offset = 0;
    for (upload_batch *batch = batches; batch < batches + count; batch++) {
        batch->place = far_into(block, offset);
        offset += 1 + (size_t)batch->count * SCROLL_UPLOAD_BYTES;
    }
}

/* From the last block to the first, since each points to the one after it. */
void batches_pack(asset_pack *pack, GArray *batches, far_pointer after) {
    upload_batch *all = (void *)batches->data;
    for (int end = (int)batches->len; end > 0;) {
        g_autoptr(run_store) data = runs_new();
        size_t list_size = 0;
        int first = gather(all, end, data, &list_size);
        asset_handle here = pack_next_handle(pack, list_size + runs_size(data));

        g_autoptr(GByteArray) block = g_byte_array_new();
        for (upload_batch *batch = &all[first]; batch < &all[end]; batch++) {
            bytes_add(block, (uint8_t)(batch->count * TILE_BYTES));
            for (const upload *item = batch->uploads; item < batch->uploads + batch->count;
                 item++) {
                bytes_add_word(block, item->vram | HW_VDP_FOR_WRITING << 8);
                bytes_add_word(block,
                               far_into(here, list_size + runs_find(data, item->bytes)).address);
            }
        }
        bytes_add(block, SCROLL_LINK);
        far_add(block, after);
        runs_write(data, block);
        note_places(&all[first], end - first, pack_add(pack, block->data, block->len));
        after = all[first].place;
        end = first;
    }
}

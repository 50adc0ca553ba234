#include "engine/tools/assets/scenery/uploads.h"

#include <string.h>

typedef struct {
    upload what;
    int earliest; /* the first step at which the slot is off show */
    int latest;
} upload_job;

static void add_slot_jobs(GArray *jobs, const strip_list *strips, const slot_plan *plan, int slot) {
    const tile *held = NULL;
    int earliest = 0;
    for (int step = 0; step < strips->count; step++) {
        if (plan->shown[slot][step] == NO_BLOCK) {
            continue;
        }
        const tile *wanted = strips_block(strips, plan->shown[slot][step]);
        uint16_t offset = (uint16_t)(slot * TILE_BYTES);
        if (!held || memcmp(held->patterns, wanted->patterns, TILE_BYTES) != 0) {
            upload_job job = {{VRAM_PATTERNS + offset, wanted->patterns}, earliest, step};
            g_array_append_val(jobs, job);
        }
        if (!held || memcmp(held->colours, wanted->colours, TILE_BYTES) != 0) {
            upload_job job = {{VRAM_COLOURS + offset, wanted->colours}, earliest, step};
            g_array_append_val(jobs, job);
        }
        held = wanted;
        /* The next step's batch is played while this step is still on show. */
        earliest = step + 2;
    }
}

static int compare_jobs(const void *a, const void *b) {
    return ((const upload_job *)a)->latest - ((const upload_job *)b)->latest;
}

/* Taking the most urgent job first and giving each the first batch with room finds a schedule
 * whenever there is one. Batches up to SCROLL_TOP_STRIP are played before anything is shown, so
 * there a job may be late, as long as those for one slot stay in order. */
upload_batch *uploads_schedule(const strip_list *strips, const slot_plan *plan, int *stuck_strip) {
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(upload_job));
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        add_slot_jobs(jobs, strips, plan, slot);
    }
    g_array_sort(jobs, compare_jobs);

    g_autofree upload_batch *batches = g_new0(upload_batch, (size_t)strips->count);
    for (guint i = 0; i < jobs->len; i++) {
        const upload_job *job = &g_array_index(jobs, upload_job, i);
        int latest = MAX(job->latest, SCROLL_TOP_STRIP);
        int step = job->earliest;
        while (step <= latest && batches[step].count == SCROLL_UPLOAD_LIMIT) {
            step++;
        }
        if (step > latest) {
            *stuck_strip = latest;
            return NULL;
        }
        batches[step].uploads[batches[step].count++] = job->what;
    }
    return g_steal_pointer(&batches);
}

#include "engine/tools/link/link.h"

#define PAGE 256
#define RAM (-1) /* in place of a bank */

/* The order of placing. What needs no alignment comes last, and fills the gaps between pages. */
enum {
    RANK_HEADER,
    RANK_PAGED,
    RANK_FREE,
    RANK_COUNT
};

/* Addresses from `start`, without an end, so that an overflow can be measured. */
typedef struct {
    unsigned start;
    unsigned used; /* up to the end of the last thing placed */
    GArray *gaps;
} region;

typedef struct {
    unsigned offset;
    unsigned size;
} gap;

static unsigned take(region *space, unsigned size, bool on_page) {
    for (guint i = 0; !on_page && i < space->gaps->len; i++) {
        gap *hole = &g_array_index(space->gaps, gap, i);
        if (hole->size >= size) {
            hole->size -= size;
            return space->start + hole->offset + hole->size;
        }
    }
    if (on_page && space->used % PAGE != 0) {
        gap hole = {space->used, PAGE - space->used % PAGE};
        g_array_append_val(space->gaps, hole);
        space->used += hole.size;
    }
    space->used += size;
    return space->start + space->used - size;
}

static int rank_of(const object *file, const area *part) {
    if (g_str_equal(part->name, "_HEADER")) {
        return RANK_HEADER;
    }
    bool is_paged = g_str_has_suffix(part->name, "_PAGES");
    return is_paged || (file->has_paged_ram && area_is_ram(part)) ? RANK_PAGED : RANK_FREE;
}

static bool lies_in(const object *file, const area *part, int bank) {
    return part->size > 0 && (area_is_ram(part) ? RAM : file->bank) == bank;
}

/* Returns the bytes used. */
static unsigned fill(program *linked, int bank, unsigned start) {
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(gap));
    region space = {.start = start, .gaps = gaps};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (guint i = 0; i < linked->objects->len; i++) {
            const object *file = linked->objects->pdata[i];
            for (guint j = 0; j < file->areas->len; j++) {
                area *part = file->areas->pdata[j];
                if (lies_in(file, part, bank) && rank_of(file, part) == rank) {
                    part->address = take(&space, part->size, rank == RANK_PAGED);
                }
            }
        }
    }
    for (guint i = 0; bank == FIXED && i < linked->thunked->len; i++) {
        symbol *function = linked->thunked->pdata[i];
        function->thunk = take(&space, THUNK_SIZE, false);
    }
    return space.used;
}

/* Lists what the region holds, for deciding what to move. */
static bool overflow(const program *linked, int bank, unsigned excess, GError **error) {
    g_autoptr(GString) contents = g_string_new(NULL);
    for (guint i = 0; i < linked->objects->len; i++) {
        const object *file = linked->objects->pdata[i];
        unsigned size = 0;
        for (guint j = 0; j < file->areas->len; j++) {
            const area *part = file->areas->pdata[j];
            size += lies_in(file, part, bank) ? part->size : 0;
        }
        if (size > 0) {
            g_string_append_printf(contents, "\n%7u  %s", size, file->name);
        }
    }
    g_autofree char *numbered = g_strdup_printf("bank %d", bank);
    const char *name = bank == RAM ? "RAM" : bank == FIXED ? "the fixed area" : numbered;
    return link_fail(error, "%s overflows by %u bytes. It holds:%s", name, excess, contents->str);
}

static bool check_areas(const object *file, GError **error) {
    static const char *const known[] = {"_CODE",   "_HOME", "_CONST",     "_PAGES",
                                        "_HEADER", "_DATA", "_RAM_PAGES", NULL};
    for (guint i = 0; i < file->areas->len; i++) {
        const area *part = file->areas->pdata[i];
        if (part->size == 0 || g_strv_contains(known, part->name)) {
            continue;
        }
        if (g_str_has_prefix(part->name, "_INITIALIZE") || g_str_equal(part->name, "_GSINIT")) {
            return link_fail(error,
                             "%s: a variable has an initial value, but start-up only zeroes RAM; "
                             "make it const, or set it in code",
                             file->name);
        }
        return link_fail(error, "%s: area %s has no place in the cartridge", file->name,
                         part->name);
    }
    return true;
}

static bool check_blobs(const program *linked, GError **error) {
    int end = DATA_BANK_END;
    for (guint i = linked->blobs->len; i-- > 0;) {
        const blob *data = linked->blobs->pdata[i];
        long excess = (long)g_bytes_get_size(data->bytes) - (long)(end - data->bank) * BANK_SIZE;
        if (excess > 0) {
            return link_fail(error, "%s overflows banks %d to %d by %ld bytes", data->name,
                             data->bank, end - 1, excess);
        }
        end = data->bank;
    }
    return true;
}

bool program_place(program *linked, GError **error) {
    for (guint i = 0; i < linked->objects->len; i++) {
        if (!check_areas(linked->objects->pdata[i], error)) {
            return false;
        }
    }
    for (int bank = 0; bank < CODE_BANK_END; bank++) {
        unsigned size = bank == FIXED ? FIXED_SIZE : BANK_SIZE;
        linked->code_used[bank] = fill(linked, bank, bank == FIXED ? FIXED_START : CODE_WINDOW);
        if (linked->code_used[bank] > size) {
            return overflow(linked, bank, linked->code_used[bank] - size, error);
        }
    }
    linked->ram_used = fill(linked, RAM, RAM_START);
    if (linked->ram_used > RAM_SIZE) {
        return overflow(linked, RAM, linked->ram_used - RAM_SIZE, error);
    }
    linked->ram_end.offset = RAM_START + linked->ram_used;
    return check_blobs(linked, error);
}

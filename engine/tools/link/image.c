#include "engine/tools/link/link.h"

#include <string.h>

#define FAR_CALL "_msx_far_call"

enum {
    OP_LD_C = 0x0E,
    OP_LD_DE = 0x11,
    OP_JP = 0xC3,
    OP_EXX = 0xD9
};

static uint8_t *rom_at(uint8_t *rom, int bank, unsigned address) {
    return rom + bank * BANK_SIZE + (address - (bank == FIXED ? FIXED_START : CODE_WINDOW));
}

static uint8_t low(unsigned word) {
    return (uint8_t)word;
}

static uint8_t high(unsigned word) {
    return (uint8_t)(word >> 8);
}

static unsigned value_of(const patch *place) {
    if (place->through_thunk) {
        return place->symbol->thunk;
    }
    return place->addend + (place->symbol ? symbol_address(place->symbol) : place->base->address);
}

/* False if a relative jump does not reach. */
static bool apply(const patch *place) {
    uint8_t *bytes = place->area->bytes + place->offset;
    unsigned value = value_of(place);
    if (place->kind == PATCH_RELATIVE) {
        int16_t distance = (int16_t)(value - (place->area->address + place->offset + 1));
        bytes[0] = (uint8_t)distance;
        return distance >= INT8_MIN && distance <= INT8_MAX;
    }
    bytes[0] = place->kind == PATCH_HIGH_BYTE ? high(value) : low(value);
    if (place->kind == PATCH_WORD) {
        bytes[1] = high(value);
    }
    return true;
}

static bool put_object(uint8_t *rom, const object *file, GError **error) {
    for (guint i = 0; i < file->patches->len; i++) {
        if (!apply(&g_array_index(file->patches, patch, i))) {
            return link_fail(error, "%s: a relative jump does not reach its target", file->name);
        }
    }
    for (guint i = 0; i < file->areas->len; i++) {
        const area *part = file->areas->pdata[i];
        if (part->size > 0 && !area_is_ram(part)) {
            memcpy(rom_at(rom, file->bank, part->address), part->bytes, part->size);
        }
    }
    return true;
}

/* Each hands its function and bank to engine/msx/far_call.s. */
static bool put_thunks(uint8_t *rom, const program *linked, GError **error) {
    const symbol *far_call = g_hash_table_lookup(linked->symbols, FAR_CALL);
    for (guint i = 0; i < linked->thunked->len; i++) {
        if (!far_call || symbol_bank(far_call) != FIXED) {
            return link_fail(error, "calls across banks need %s in the fixed area", &FAR_CALL[1]);
        }
        const symbol *function = linked->thunked->pdata[i];
        unsigned target = symbol_address(function);
        unsigned via = symbol_address(far_call);
        uint8_t bank = (uint8_t)symbol_bank(function);
        const uint8_t thunk[THUNK_SIZE] = {OP_EXX, OP_LD_DE, low(target), high(target), OP_LD_C,
                                           bank,   OP_JP,    low(via),    high(via)};
        memcpy(rom_at(rom, FIXED, function->thunk), thunk, sizeof thunk);
    }
    return true;
}

GBytes *program_image(const program *linked, GError **error) {
    g_autoptr(GByteArray) rom = g_byte_array_new();
    rom_pad(rom, CODE_BANK_END);
    for (guint i = 0; i < linked->objects->len; i++) {
        if (!put_object(rom->data, linked->objects->pdata[i], error)) {
            return NULL;
        }
    }
    if (!put_thunks(rom->data, linked, error)) {
        return NULL;
    }
    for (guint i = 0; i < linked->blobs->len; i++) {
        const blob *data = linked->blobs->pdata[i];
        rom_put(rom, data->bank, data->bytes);
    }
    return rom_finish(g_steal_pointer(&rom));
}

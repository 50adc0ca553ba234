/* Plays a replay on the cartridge in openMSX, through the MSX's own keyboard, and measures it from
 * outside: the ROM is the released one, and nothing here trusts its own counters.
 *
 * A tick's frame runs from the vertical blank before it until the game waits for the next one, so
 * it holds the showing of the tick before and the rules of this one. Ticks count from 0. */
#ifndef OPENMSX_CARTRIDGE_H
#define OPENMSX_CARTRIDGE_H

#include "engine/descriptor/descriptor.h"
#include "engine/host/openmsx/process.h"
#include "engine/replay/replay.h"

enum {
    CARTRIDGE_CYCLES_60HZ = 59736,
    CARTRIDGE_CYCLES_50HZ = 71364
};

/* Something to read from the machine between ticks. */
typedef struct {
    enum {
        DEVICE_RAM, /* at the symbol `name` */
        DEVICE_VRAM,
        DEVICE_VDP,
        DEVICE_PSG
    } device;
    const char *name;
    size_t size;
} cartridge_block;

typedef struct {
    uint32_t cycles;
    uint32_t parts[PART_LIMIT]; /* all is in the last part unless the options say by_part */
    uint32_t dropped;           /* frames shown with no tick */
    uint32_t too_fast;          /* VRAM accesses */
    bool loading;               /* a scene was entered; frames missed while blank do not count */
    uint16_t bullets;
} cartridge_frame;

typedef struct {
    GArray *frames; /* of cartridge_frame, one for each tick so far */
    bool is_50hz;
    bool is_msx2;
    char mapper[31]; /* as openMSX guessed it */
    unsigned stack_used;
    unsigned stack_free; /* between its deepest point and the variables */
} cartridge_record;

/* Called after the boot and after each tick, with the blocks' bytes end to end. */
typedef bool cartridge_watcher(void *context, const cartridge_record *record, const uint8_t *bytes,
                               GError **error);

typedef struct {
    openmsx_options openmsx; /* the ROM's symbol file must lie beside it */
    bool by_part;
    const cartridge_block *blocks;
    size_t block_count;
    cartridge_watcher *watcher; /* may be NULL */
    void *context;
} cartridge_options;

cartridge_record *cartridge_play(const cartridge_options *options, const replay *recording,
                                 GError **error);

void cartridge_record_free(cartridge_record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cartridge_record, cartridge_record_free)

static inline const cartridge_frame *cartridge_frame_at(const cartridge_record *record,
                                                        guint tick) {
    return &g_array_index(record->frames, cartridge_frame, tick);
}

static inline uint32_t cartridge_frame_budget(const cartridge_record *record) {
    return record->is_50hz ? CARTRIDGE_CYCLES_50HZ : CARTRIDGE_CYCLES_60HZ;
}

/* Plays it in openMSX's window at its true speed, until it ends or the window is closed. */
bool cartridge_show(const char *rom, const replay *recording, GError **error);

#endif

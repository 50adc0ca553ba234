/* The figures of one replay on the cartridge. Frames that load a scene are left out of cycles. */
#ifndef OPENMSX_PROFILE_H
#define OPENMSX_PROFILE_H

#include "engine/host/openmsx/cartridge.h"

typedef struct {
    uint32_t mean;
    uint32_t worst;
    uint32_t worst_tick;
} profile_cycles;

typedef struct {
    uint32_t count;
    uint32_t first_tick; /* if there are any */
} profile_faults;

typedef struct {
    profile_cycles frame;
    profile_cycles parts[PART_LIMIT];
    profile_faults dropped;
    profile_faults too_fast;
    uint16_t most_bullets;
    uint16_t most_bullets_before_drop; /* the same, up to the first dropped frame */
} profile;

profile profile_of(const cartridge_record *record);

/* Fails, naming the first such tick, on a dropped frame or a too-fast VRAM access; and on a stack
 * with less than PROFILE_STACK_MARGIN bytes to spare. */
#define PROFILE_STACK_MARGIN 256
bool profile_check(const cartridge_record *record, GError **error);

/* Lines of "name: value" for people. Free it. */
char *profile_describe(const cartridge_record *record);

/* A Markdown table of each part's cycles. Free it. */
char *profile_table(const cartridge_record *record);

/* A row for each tick. Free it. */
char *profile_csv(const cartridge_record *record);

/* An SVG picture: the parts stacked over time, under the frame's budget. Free it. */
char *profile_plot(const cartridge_record *record);

#endif

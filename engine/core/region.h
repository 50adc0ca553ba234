/* A region is one global that a game carries from one tick to the next. It has no pointer, enum or
 * padding in it, so its bytes are the same on every machine. */
#ifndef CORE_REGION_H
#define CORE_REGION_H

#include <stdint.h>

typedef struct {
    const char *name; /* as in the cartridge's symbol file */
    void *bytes;
    uint16_t size;
    uint8_t kept; /* survives a restart, and is left out of the state hash */
} state_region;

#define REGION(name, kept) {#name, &(name), sizeof(name), kept}
#define KEPT(name) REGION(name, 1)
#define STATE(name) REGION(name, 0)

#endif

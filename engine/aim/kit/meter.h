/* Runs an aim routine on a Z80 for every target, and counts its cycles as an MSX would take them.
 * In a build without z80ex, meter_sweep and assembly_new fail and say so. */
#ifndef AIM_KIT_METER_H
#define AIM_KIT_METER_H

#include "engine/aim/analysis/cost.h"
#include "engine/aim/analysis/shot.h"
#include "engine/aim/kit/listing.h"

#define METER_MOST_CYCLES 59736 /* for one target: a frame at 60 Hz */
#define METER_MEMORY_END 0xF000 /* the stack and the request lie above */
#define METER_DIRECTIONS 256

/* How a routine is called. In each case A holds a random byte. */
typedef enum {
    CALLING_DIRECTION, /* HL = dx, DE = dy; gives a direction in A */
    CALLING_VELOCITY,  /* HL = dx, DE = dy; gives vy in HL and vx in DE */
    CALLING_REQUEST    /* HL points at an aim_request; gives vy in HL and vx in DE */
} aim_calling;

typedef struct {
    const uint8_t *bytes;
    size_t size;
    uint16_t origin;
    uint16_t entry;
    aim_calling calling;
} meter_program;

/* What a routine did. Targets are in the order of aim_target_index. */
typedef struct {
    uint32_t answers[AIM_DOMAIN_SIZE]; /* directions or velocities */
    uint16_t cycles[AIM_DOMAIN_SIZE];
    uint16_t last_code;  /* the highest address at which an instruction began */
    uint16_t first_data; /* the lowest address of the program that was read as data, or 0xFFFF */
} meter_run;

/* Fails at the first target for which the routine does not return in time. Free the result. */
meter_run *meter_sweep(const meter_program *program, GError **error);

/* The cycles of a routine that takes a direction in A and a speed in L, for `count` directions. */
void meter_second_half(const meter_program *program, int count, uint32_t *cycles);

/* A listing as machine code from address 0, laid out as listing_print has it. */
typedef struct {
    GByteArray *bytes;
    GHashTable *symbols;
    GArray *line_sizes; /* of int */
} assembly;

assembly *assembly_new(const listing *code, GError **error);
void assembly_free(assembly *built);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(assembly, assembly_free)

#endif

/* A few of the aim library's routines, linked alone by SDCC and ready to call on a bare Z80. */
#ifndef AIM_BENCH_RIG_H
#define AIM_BENCH_RIG_H

#include "engine/aim/analysis/cost.h"
#include "engine/tools/z80/z80.h"

/* Where calls put what they pass by pointer. */
#define RIG_REQUEST 0xF200
#define RIG_MOVER 0xF210

typedef enum {
    RIG_TUNED,  /* with the assembly twins, as in the cartridge */
    RIG_PLAIN_C /* the C alone */
} rig_library;

typedef struct {
    z80_machine *z80;
    uint16_t routine; /* what the calls below run: at first, the first routine named */
    uint32_t cycles;  /* of the last call */
    aim_bytes bytes;  /* radar-exact's banks included; plain C counts its tables as code */
} rig;

/* `routines` ends with NULL. If linking fails, the program ends with the linker's message. */
rig rig_open(rig_library library, const char *const *routines);
#define RIG_OPEN(library, ...) rig_open(library, (const char *const[]){__VA_ARGS__, NULL})
void rig_close(rig *r);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rig, rig_close)

/* One for each kind of signature in aim.h. */
aim_direction rig_direction(rig *r, int dx, int dy);
aim_velocity rig_step(rig *r, int dx, int dy);
aim_velocity rig_along(rig *r, aim_direction direction, uint8_t speed);
aim_velocity rig_at(rig *r, const aim_request *request);
void rig_lead(rig *r, aim_request *request, const aim_mover *target);

/* For a routine of up to three bytes. */
uint8_t rig_bytes(rig *r, uint8_t first, uint8_t second, uint8_t third);

/* The functions of a method, as the list in aim.h names them. */
extern const char *const rig_toward_names[AIM_METHOD_COUNT];
extern const char *const rig_along_names[AIM_METHOD_COUNT];

#endif

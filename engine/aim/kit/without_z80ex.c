/* Stands in for meter.c and assemble.c in a build that has no z80ex. */
#include "engine/aim/kit/meter.h"

static void *refuse(GError **error) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOSYS,
                "running Z80 code needs a build with the z80ex library");
    return NULL;
}

meter_run *meter_sweep(G_GNUC_UNUSED const meter_program *program, GError **error) {
    return refuse(error);
}

void meter_second_half(G_GNUC_UNUSED const meter_program *program, G_GNUC_UNUSED int count,
                       G_GNUC_UNUSED uint32_t *cycles) {
}

assembly *assembly_new(G_GNUC_UNUSED const listing *code, GError **error) {
    return refuse(error);
}

void assembly_free(G_GNUC_UNUSED assembly *built) {
}

/* The legs of a compiled route, with the batches that they play and reload from. */
#ifndef ASSETS_LEGS_H
#define ASSETS_LEGS_H

#include "engine/tools/assets/pack.h"
#include "engine/tools/assets/scenery/slots.h"

typedef struct {
    const route *way;
    const slot_plan *slots;
    const GArray *uploads; /* as uploads_schedule gives them */
} scenery_plan;

/* Packs the plan's batches, and appends its legs to the header. */
void legs_pack(asset_pack *pack, const scenery_plan *plan, GByteArray *header);

#endif

/* Just enough assets for the waves compiler, under the ids that the real ones have:
 * the kit, the sprites "cannon" and "eye", and "coast", "boss", "lock" and "battleship". */
#ifndef TESTS_TOY_PACK_H
#define TESTS_TOY_PACK_H

#include "engine/tools/assets/pack.h"

enum {
    TOY_LAST_LINE = 400,
    TOY_EYE_PATTERNS = 30,
    TOY_EYE_BYTE =
        100, /* that fills its first pattern; each next one has 1 more. Others have 1s. */
    TOY_BOSS_COLUMNS = 16, /* solid, in every frame */
    TOY_BOSS_ROWS = 4,
    TOY_BOSS_FRAMES = 4
};

asset_pack *toy_pack_new(void);

#endif

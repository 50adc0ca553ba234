#include "tests/play/toy_pack.h"

#include "asset_ids.h"
#include "engine/core/video.h"
#include "game/play/stage_format.h"

#include <string.h>

static const struct {
    asset_id id;
    char kind[8];
    char name[12];
    uint8_t head[4];
} toys[] = {
    {ASSET_SPRITE_SHIP, "sprite", "ship", {3, 2, COLOUR_CYAN, COLOUR_RED}},
    {ASSET_SPRITE_SHOT, "sprite", "shot", {3, 1, COLOUR_CYAN}},
    {ASSET_SPRITE_DART, "sprite", "dart", {1, 1, COLOUR_CYAN}},
    {ASSET_SPRITE_MISSILE, "sprite", "missile", {4, 1, COLOUR_CYAN}},
    {ASSET_SPRITE_EXPLOSION, "sprite", "explosion", {4, 1, COLOUR_YELLOW}},
    {ASSET_SPRITE_PICKUP, "sprite", "pickup", {4, 1, COLOUR_CYAN}},
    {ASSET_SPRITE_BULLETS, "sprite", "bullets", {AIM_METHOD_COUNT, 1, COLOUR_WHITE}},
    {ASSET_SPRITE_CANNON, "sprite", "cannon", {2, 1, COLOUR_YELLOW}},
    {ASSET_SPRITE_EYE, "sprite", "eye", {15, 2, COLOUR_WHITE, COLOUR_RED}},
    {ASSET_SCENERY_COAST, "scenery", "coast", {TOY_LAST_LINE % 256, TOY_LAST_LINE / 256}},
    {ASSET_TUNE_COAST, "tune", "coast", {0}},
    {ASSET_TUNE_BOSS, "tune", "boss", {0}},
    {ASSET_EFFECT_LOCK, "effect", "lock", {0}},
    {ASSET_BOSS_BATTLESHIP,
     "boss",
     "battleship",
     {TOY_BOSS_COLUMNS, BOSS_FRAMES *TOY_BOSS_ROWS, 1, 1}},
};

asset_pack *toy_pack_new(void) {
    asset_pack *pack = pack_new();
    uint8_t block[3 + TOY_BOSS_COLUMNS * BOSS_FRAMES * TOY_BOSS_ROWS];
    memset(block, 1, sizeof block);
    for (size_t id = 1, left = G_N_ELEMENTS(toys); left; id++) {
        char unused[8];
        g_snprintf(unused, sizeof unused, "%zu", id);
        const char *kind = "unused";
        const char *name = unused;
        for (size_t i = 0; i < G_N_ELEMENTS(toys); i++) {
            if (toys[i].id == id) {
                kind = toys[i].kind;
                name = toys[i].name;
                memcpy(block, toys[i].head, sizeof toys[i].head);
                left--;
            }
        }
        pack_name(pack, kind, name, pack_add(pack, block, sizeof block), NULL);
    }
    return pack;
}

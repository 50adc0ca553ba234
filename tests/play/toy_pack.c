#include "tests/play/toy_pack.h"

#include "asset_ids.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "engine/tools/assets/image.h"
#include "game/play/stage_format.h"

#include <string.h>

static const struct {
    asset_id id; /* 0 for one that the game's code does not name */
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
    {0, "sprite", "cannon", {2, 1, COLOUR_YELLOW}},
    {0, "sprite", "eye", {TOY_EYE_PATTERNS / 2, 2, COLOUR_WHITE, COLOUR_RED}},
    {0, "scenery", "coast", {0}},
    {ASSET_TUNE_COAST, "tune", "coast", {0}},
    {ASSET_TUNE_BOSS, "tune", "boss", {0}},
    {ASSET_EFFECT_LOCK, "effect", "lock", {0}},
    {0, "boss", "battleship", {TOY_BOSS_COLUMNS, TOY_BOSS_FRAMES *TOY_BOSS_ROWS, 1, 1}},
};

/* The linker's --wrap sends the compiler here for its map: black, with one white pixel. */
image *toy_map(asset_sources *sources, const char *path,
               GError **error) __asm__("__wrap_tiled_load");

image *toy_map(asset_sources *sources, const char *path, GError **error) {
    (void)sources, (void)path, (void)error;
    image *map = image_new(SCREEN_WIDTH, SCREEN_HEIGHT + TOY_LAST_LINE);
    memset(map->pixels, COLOUR_BLACK, (size_t)map->width * (size_t)map->height);
    map->pixels[map->width * map->height - 1] = COLOUR_WHITE;
    return map;
}

static asset_handle add_toy(asset_pack *pack, size_t index) {
    uint8_t block[sizeof(sprite_sheet) + TOY_EYE_PATTERNS * SPRITE_PATTERN_BYTES];
    memset(block, 1, sizeof block);
    for (size_t i = sizeof(sprite_sheet); strcmp(toys[index].name, "eye") == 0 && i < sizeof block;
         i++) {
        block[i] = (uint8_t)(TOY_EYE_BYTE + (i - sizeof(sprite_sheet)) / SPRITE_PATTERN_BYTES);
    }
    memcpy(block, toys[index].head, sizeof toys[index].head);
    return pack_add(pack, block, sizeof block);
}

static const char *supply(void *pack, const char *kind, const char *name, asset_handle *handle) {
    for (size_t i = 0; i < G_N_ELEMENTS(toys); i++) {
        if (strcmp(toys[i].kind, kind) == 0 && g_ascii_strcasecmp(toys[i].name, name) == 0) {
            if (handle) {
                *handle = add_toy(pack, i);
            }
            return toys[i].name;
        }
    }
    return NULL;
}

asset_pack *toy_pack_new(void) {
    asset_pack *pack = pack_new();
    pack_set_supplier(pack, supply, pack);
    for (size_t i = 0; i < G_N_ELEMENTS(toys); i++) {
        if (toys[i].id) {
            pack_reserve(pack, toys[i].kind, toys[i].name, toys[i].id);
            pack_name(pack, toys[i].kind, toys[i].name, add_toy(pack, i), NULL);
        }
    }
    return pack;
}

#include "tests/play/toy_stage.h"

#include "engine/core/hardware.h"
#include "engine/core/scroll.h"
#include "engine/core/text.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/run.h"
#include "game/tools/waves/waves.h"
#include "tests/play/toy_pack.h"

#include <string.h>

enum {
    TOY_FIRST_BANK = 224, /* past the game's own assets */
    TOY_LOCALS_BANK = UINT8_MAX
};

static asset_pack *toy_assets;
static asset_handle toy_block;
static asset_handle toy_locals[UINT8_MAX + 1 - ASSET_FIRST_LOCAL];

/* The linker's --wrap sends the game's calls here. */
const uint8_t *real_map_bank(uint8_t bank) __asm__("__real_hw_map_bank");
const uint8_t *toy_map_bank(uint8_t bank) __asm__("__wrap_hw_map_bank");

const uint8_t *toy_map_bank(uint8_t bank) {
    if (bank == TOY_LOCALS_BANK) {
        return (const uint8_t *)toy_locals;
    }
    return bank >= TOY_FIRST_BANK ? pack_bytes(toy_assets, (asset_handle)(bank << 8))
                                  : real_map_bank(bank);
}

static void skip_the_games_banks(asset_pack *pack) {
    static uint32_t filler[HW_BANK_SIZE / sizeof(uint32_t)];
    for (size_t size = sizeof filler; size >= ASSET_ALIGNMENT; size /= 2) {
        while (pack_next_handle(pack, size) >> 8 < TOY_FIRST_BANK) {
            filler[0]++;
            pack_add(pack, filler, size);
        }
    }
}

static void compile(const char *text) {
    g_autoptr(GError) error = NULL;
    asset_handle blocks = 0;
    g_clear_pointer(&toy_assets, pack_free);
    toy_assets = toy_pack_new();
    skip_the_games_banks(toy_assets);
    waves_compile_text(toy_assets, "toy.waves", text, strlen(text), &blocks, &error);
    assert_string_equal(error ? error->message : "", "");
    memcpy(&toy_block, pack_bytes(toy_assets, blocks), sizeof toy_block);
}

/* The toy's pictures are only headers, so the first stage's are shown in their place. */
static void borrow_pictures(void) {
    const stage_header *toy = (const stage_header *)pack_bytes(toy_assets, toy_block);
    stage_header real = *(const stage_header *)stage_map();
    toy_locals[toy->scenery - ASSET_FIRST_LOCAL] = asset_find(real.scenery);
    toy_locals[toy->boss_picture - ASSET_FIRST_LOCAL] = asset_find(real.boss_picture);
    asset_locals = TOY_LOCALS_BANK << 8;
}

void toy_begin(const char *waves, const char *phases) {
    g_autofree char *text =
        g_strdup_printf("stage coast tune coast method ratio\nenemy dummy sprite cannon\n%s\n"
                        "boss battleship sky black tune boss seconds 30\n%s\n",
                        waves, phases ? phases : "phase\npart dummy\nend");
    compile(text);
    machine_power_on(&(game_setup_state){.start = START_RUN});
    scene_enter(SCENE_STAGE);
    run.lives = TOY_LIVES;
    borrow_pictures();
    stage.block = toy_block;
    stage.next_spawn = ((const stage_header *)stage_map())->spawns;
    stage.method = AIM_RATIO;
    scroll.last_line = TOY_LAST_LINE;
}

void toy_begin_boss(const char *phases) {
    toy_begin("", phases);
    for (int tick = 0; boss.step != BOSS_FIGHTS; tick++) {
        assert_true(tick < TOY_LAST_LINE * SCROLL_TICKS_PER_LINE + 300);
        machine_tick(0);
    }
}

void toy_hold(button_mask down, int ticks) {
    while (ticks--) {
        machine_tick(down);
    }
}

void toy_put_ship(uint8_t x, uint8_t y) {
    player.mover.x = POSITION(x);
    player.mover.y = POSITION(y);
}

int toy_count(uint8_t role) {
    int count = 0;
    for (actor *one = actors; one < actors + ACTOR_SLOTS; one++) {
        count += one->traits.flags && one->traits.role == role;
    }
    return count;
}

actor *toy_find(uint8_t role, int index) {
    assert_true(index < toy_count(role));
    actor *one = actors;
    while (!one->traits.flags || one->traits.role != role || index--) {
        one++;
    }
    return one;
}

const char *toy_status_line(void) {
    static char line[SCREEN_COLUMNS + 1];
    for (int column = 0; column < SCREEN_COLUMNS; column++) {
        const uint8_t *tile = &machine_vdp.vram[machine_vdp.vram[VRAM_NAMES + column] * TILE_BYTES];
        line[column] = '?';
        for (int glyph = TEXT_CHARACTERS - 1; glyph >= 0; glyph--) {
            char character = (char)(TEXT_FIRST_CHARACTER + glyph);
            if (memcmp(tile, text_glyph(character), TILE_BYTES) == 0) {
                line[column] = character;
            }
        }
    }
    return line;
}

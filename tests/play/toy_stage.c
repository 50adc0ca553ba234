#include "tests/play/toy_stage.h"

#include "engine/core/hardware.h"
#include "engine/core/scroll.h"
#include "engine/core/text.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/run.h"
#include "game/stages.h"
#include "game/tools/waves/waves.h"
#include "tests/play/toy_pack.h"

#include <string.h>

enum {
    TOY_FIRST_BANK = 224 /* past the game's own assets */
};

static asset_pack *toy_assets;
static stage_entry toy_entry;

/* The linker's --wrap sends the game's calls here. */
const uint8_t *real_map_bank(uint8_t bank) __asm__("__real_hw_map_bank");
const uint8_t *toy_map_bank(uint8_t bank) __asm__("__wrap_hw_map_bank");

const uint8_t *toy_map_bank(uint8_t bank) {
    return bank >= TOY_FIRST_BANK ? pack_bytes(toy_assets, (asset_handle)(bank << 8))
                                  : real_map_bank(bank);
}

const stage_entry *toy_select(uint8_t index) __asm__("__wrap_stages_select");

const stage_entry *toy_select(uint8_t index) {
    (void)index;
    asset_locals = toy_entry.locals;
    return &toy_entry;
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
    g_clear_pointer(&toy_assets, pack_free);
    toy_assets = toy_pack_new();
    skip_the_games_banks(toy_assets);
    waves_compile_text(toy_assets, "toy.waves", text, strlen(text), &toy_entry.waves, &error);
    assert_string_equal(error ? error->message : "", "");
    assert_true(pack_finish_locals(toy_assets, "toy.waves", &toy_entry.locals, NULL));
}

void toy_begin_as(game_setup_state setup, const char *lines) {
    g_autofree char *text = g_strconcat(
        "stage coast tune coast method ratio\nenemy dummy sprite cannon\n", lines, NULL);
    compile(text);
    setup.retry = true; /* the toy has no card */
    machine_power_on(&setup);
    run.lives = TOY_LIVES;
}

void toy_begin(const char *waves, const char *phases) {
    g_autofree char *lines =
        g_strdup_printf("%s\nboss battleship sky black tune boss seconds 30\n%s\n", waves,
                        phases ? phases : "phase\npart dummy\nend");
    toy_begin_as((game_setup_state){.start = START_RUN}, lines);
}

void toy_begin_boss(const char *phases) {
    toy_begin("", phases);
    for (int tick = 0; boss.step != BOSS_FIGHTS; tick++) {
        assert_true(tick < TOY_LAST_LINE * SCROLL_PICTURE_TICKS + 300);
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

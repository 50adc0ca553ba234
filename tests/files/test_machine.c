/* The machine with a toy game in it. This program links neither Theta Wing nor GLib. */
#include "engine/core/hardware.h"
#include "engine/host/checksum.h"
#include "engine/host/machine.h"
#include "tests/unit.h"

#include <stdlib.h>
#include <string.h>

#define CHECK_TEXT "123456789"
#define CHECK_SUM 0xCBF43926 /* CRC-32's published value for that text */

static uint8_t toy_setup;
static char front[4], back[5];

/* Takes its state from the assets, at the place that the setup gives. */
static void boot(void) {
    const uint8_t *text = hw_map_bank(ASSET_FIRST_BANK) + toy_setup;
    memcpy(front, text, sizeof front);
    memcpy(back, text + sizeof front, sizeof back);
}

static void tick(button_mask down) {
    back[0] = (char)down;
    hw_vdp_data((uint8_t)down);
}

static const game_words words = {.name = "toy", .setup_size = sizeof toy_setup};
static const state_region regions[] = {STATE(front), KEPT(toy_setup), STATE(back), {0}};
static const game_descriptor toy = {
    .words = &words, .boot = boot, .tick = tick, .regions = regions, .setup = KEPT(toy_setup)};

static void power_on(const char *assets, uint8_t offset) {
    machine_insert(&toy);
    machine_set_assets((const uint8_t *)assets, strlen(assets));
    machine_power_on(&offset);
}

static void the_hash_is_the_crc_of_the_regions_that_are_not_kept(void **state) {
    (void)state;
    power_on("--" CHECK_TEXT, 2);
    assert_int_equal(machine_state_hash(), CHECK_SUM);
    assert_int_equal(checksum_extend(0, CHECK_TEXT, strlen(CHECK_TEXT)), CHECK_SUM);
}

static void the_game_reads_the_assets_that_were_set_last(void **state) {
    (void)state;
    power_on(CHECK_TEXT, 0);
    power_on("abcdefghi", 0);
    assert_memory_equal(back, "efghi", sizeof back);
}

static void a_snapshot_brings_back_every_region_and_the_chips(void **state) {
    (void)state;
    power_on(CHECK_TEXT, 0);
    void *snapshot = malloc(machine_snapshot_size());
    machine_save(snapshot);
    power_on("-abcdefghi", 1);
    machine_tick(BUTTON_FIRE);
    assert_int_equal(machine_vdp.vram[0], BUTTON_FIRE);
    machine_restore(snapshot);
    free(snapshot);
    assert_int_equal(machine_state_hash(), CHECK_SUM);
    assert_int_equal(toy_setup, 0);
    assert_int_equal(machine_vdp.vram[0], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_the_crc_of_the_regions_that_are_not_kept),
        cmocka_unit_test(the_game_reads_the_assets_that_were_set_last),
        cmocka_unit_test(a_snapshot_brings_back_every_region_and_the_chips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

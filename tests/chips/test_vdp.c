/* What the comparison with openMSX cannot show: our own options, and flags over several frames. */
#include "tests/unit.h"

#include "engine/chips/vdp.h"

#include <string.h>

enum {
    SPRITE_TABLE = 0x1B00,
    SOLID_PATTERN = 0x3800,
    BACKDROP = 4,
    END_OF_LIST = 208,
    LINE = 100,
    SPACING = 20
};

static vdp_chip vdp;
static vdp_picture picture;

static void put_sprite(int number, int x, int colour) {
    const uint8_t entry[] = {LINE - 1, (uint8_t)x, 0, (uint8_t)colour, END_OF_LIST};
    memcpy(&vdp.vram[SPRITE_TABLE + 4 * number], entry, sizeof entry);
}

/* Six solid 8x8 sprites side by side, in colours 8 to 13. */
static int six_on_a_line(void **state) {
    (void)state;
    const uint8_t registers[] = {0,       0xC0, 0, 0, 0, SPRITE_TABLE >> 7, SOLID_PATTERN >> 11,
                                 BACKDROP};
    vdp_reset(&vdp);
    memcpy(vdp.registers, registers, sizeof registers);
    memset(&vdp.vram[SOLID_PATTERN], 0xFF, 8);
    for (int number = 0; number < 6; number++) {
        put_sprite(number, number * SPACING, 8 + number);
    }
    return 0;
}

static void lifting_the_limit_shows_the_fifth_and_sixth_sprites(void **state) {
    (void)state;
    vdp_render(&vdp, VDP_FOUR_SPRITES_A_LINE, &picture);
    assert_int_equal(picture.pixels[LINE][3 * SPACING], 11);
    assert_int_equal(picture.pixels[LINE][4 * SPACING], BACKDROP);
    vdp_render(&vdp, VDP_NO_SPRITE_LIMIT, &picture);
    assert_int_equal(picture.pixels[LINE][4 * SPACING], 12);
    assert_int_equal(picture.pixels[LINE][5 * SPACING], 13);
}

static void sprite_numbers_name_only_what_is_seen(void **state) {
    (void)state;
    vdp.vram[SPRITE_TABLE + 4 * 1 + 1] = 4; /* half behind sprite 0 */
    vdp.vram[SPRITE_TABLE + 4 * 2 + 3] = 0; /* transparent */
    vdp_render_sprite_numbers(&vdp, VDP_FOUR_SPRITES_A_LINE, &picture);
    assert_int_equal(picture.pixels[LINE][7], 0);
    assert_int_equal(picture.pixels[LINE][8], 1);
    assert_int_equal(picture.pixels[LINE][2 * SPACING], VDP_NO_SPRITE);
    assert_int_equal(picture.pixels[LINE][3 * SPACING], 3);
    assert_int_equal(picture.pixels[LINE][4 * SPACING], VDP_NO_SPRITE);
    assert_int_equal(picture.pixels[LINE - 1][0], VDP_NO_SPRITE);
}

static void flags_stay_up_until_they_are_read(void **state) {
    (void)state;
    vdp.vram[SPRITE_TABLE + 4 * 1 + 1] = 4;
    vdp_end_frame(&vdp);
    vdp.vram[SPRITE_TABLE] = END_OF_LIST;
    vdp_end_frame(&vdp);
    assert_int_equal(vdp_read_status(&vdp),
                     VDP_STATUS_FRAME | VDP_STATUS_FIFTH_SPRITE | VDP_STATUS_COLLISION | 4);
    assert_int_equal(vdp_read_status(&vdp), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(lifting_the_limit_shows_the_fifth_and_sixth_sprites, six_on_a_line),
        cmocka_unit_test_setup(sprite_numbers_name_only_what_is_seen, six_on_a_line),
        cmocka_unit_test_setup(flags_stay_up_until_they_are_read, six_on_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Our VDP against openMSX's, on seeded random memory, registers and port traffic. */
#include "tests/unit.h"

#include "engine/chips/vdp.h"
#include "engine/host/openmsx/process.h"

#include <SDL_image.h>

enum {
    CASE_COUNT = 256,
    SPRITE_COUNT = 32,
    END_OF_LIST = 208,
    SCREENSHOT_LEFT = 32, /* the border around the picture */
    SCREENSHOT_TOP = 24,
    BLACK = 1,
    MODE_BITS = 0x18, /* of register 1 */
    MODE_TEXT = 0x10,
    TEXT_MENDED_VERSION = 21, /* before it, openMSX drew an MSX1's text mode too far right */
    OLD_TEXT_SHIFT = 3,
    PORT_OPERATIONS = 1500,
    RESULTS_ADDRESS = 0xF000
};

static uint8_t any_byte(GRand *chance) {
    return (uint8_t)g_rand_int(chance);
}

static uint8_t one_of(GRand *chance, const uint8_t *values, size_t count) {
    return values[g_rand_int(chance) % count];
}

static void set_register(vdp_chip *vdp, unsigned reg, unsigned value) {
    vdp_write_control(vdp, (uint8_t)value);
    vdp_write_control(vdp, (uint8_t)(0x80 | reg));
}

static void fill_vram(vdp_chip *vdp, GRand *chance) {
    vdp_reset(vdp);
    for (int i = 0; i < VDP_VRAM_SIZE; i++) {
        vdp_write_data(vdp, any_byte(chance));
    }
}

/* Random bytes seldom put a sprite on an edge, so a third of the coordinates are chosen to. */
static void place_sprites(vdp_chip *vdp, GRand *chance) {
    static const uint8_t ys[] = {0,   159, 175, 183, 190, 191, 192, 207,
                                 209, 223, 224, 239, 247, 254, 255};
    static const uint8_t xs[] = {0, 1, 15, 16, 24, 31, 32, 33, 224, 225, 240, 241, 248, 249, 255};
    uint8_t *table = &vdp->vram[vdp->registers[5] << 7];
    for (uint8_t *entry = table; entry < table + SPRITE_COUNT * 4; entry += 4) {
        entry[0] = g_rand_int(chance) % 3 ? entry[0] : one_of(chance, ys, sizeof ys);
        entry[1] = g_rand_int(chance) % 3 ? entry[1] : one_of(chance, xs, sizeof xs);
    }
    if (g_rand_boolean(chance)) {
        table[g_rand_int(chance) % SPRITE_COUNT * 4] = END_OF_LIST;
    }
}

/* Every screen mode meets every sprite size and magnification. Text modes have no sprites, so
 * they take fewer turns. */
static void make_case(vdp_chip *vdp, unsigned number) {
    static const uint8_t modes[16] = {0, 1, 2, 3, 4, 5, 6, 7, 0, 0, 1, 1, 1, 2, 2, 3};
    g_autoptr(GRand) chance = g_rand_new_with_seed(number);
    unsigned mode = modes[number / 4 % sizeof modes];
    bool blank = number % 61 == 60;
    fill_vram(vdp, chance);
    set_register(vdp, 0, (mode & 1) << 1);
    set_register(vdp, 1, (blank ? 0x80 : 0xC0) | (mode & 6) << 2 | number % 4);
    for (unsigned reg = 2; reg < VDP_REGISTER_COUNT; reg++) {
        set_register(vdp, reg, any_byte(chance));
    }
    if (g_rand_boolean(chance)) { /* Graphics II's usual layout, with nothing mirrored */
        set_register(vdp, 3, vdp->registers[3] | 0x7FU);
        set_register(vdp, 4, vdp->registers[4] | 0x03U);
    }
    place_sprites(vdp, chance);
}

static void append_vram(GString *script, const vdp_chip *vdp) {
    g_autofree char *text = g_base64_encode(vdp->vram, VDP_VRAM_SIZE);
    g_string_append(script, text);
}

static openmsx_process *start(GString *script, const char *procedure) {
    g_autofree char *procedures = NULL;
    g_autoptr(GError) error = NULL;
    assert_true(
        g_file_get_contents(SOURCE_DIR "/tests/chips/vdp_cases.tcl", &procedures, NULL, NULL));
    g_string_append_printf(script, "\n%s\nguarded %s\n", procedures, procedure);
    openmsx_process *process =
        openmsx_start(&(openmsx_options){.visible = true}, script->str, &error);
    if (!process) {
        fail_msg("%s", error->message);
    }
    return process;
}

static void receive(openmsx_process *process, void *bytes, size_t size) {
    g_autoptr(GError) error = NULL;
    if (!openmsx_read(process, bytes, size, &error)) {
        fail_msg("%s", error->message);
    }
}

static SDL_Surface *receive_screenshot(openmsx_process *process) {
    int32_t size = 0;
    receive(process, &size, sizeof size);
    g_autofree uint8_t *png = g_malloc((size_t)size);
    receive(process, png, (size_t)size);
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromConstMem(png, size), 1);
    assert_non_null(loaded);
    SDL_Surface *rgb = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB24, 0);
    SDL_FreeSurface(loaded);
    return rgb;
}

/* A screen cannot tell a transparent backdrop from black, so the search starts at black. */
static int index_at(const SDL_Surface *screenshot, int x, int y) {
    const uint8_t *rgb = (const uint8_t *)screenshot->pixels +
                         (y + SCREENSHOT_TOP) * screenshot->pitch + (x + SCREENSHOT_LEFT) * 3;
    for (int index = BLACK; index < VDP_COLOUR_COUNT; index++) {
        if (memcmp(vdp_palette[index], rgb, 3) == 0) {
            return index;
        }
    }
    return -1;
}

static bool pictures_agree(const vdp_chip *vdp, const SDL_Surface *screenshot, int version,
                           unsigned number) {
    static vdp_picture picture;
    bool is_text = (vdp->registers[1] & MODE_BITS) == MODE_TEXT;
    int shift = is_text && version < TEXT_MENDED_VERSION ? OLD_TEXT_SHIFT : 0;
    vdp_render(vdp, VDP_FOUR_SPRITES_A_LINE, &picture);
    for (int y = 0; y < VDP_HEIGHT; y++) {
        for (int x = 0; x < VDP_WIDTH; x++) {
            if (MAX(picture.pixels[y][x], BLACK) != index_at(screenshot, x + shift, y)) {
                print_error("case %u (registers %02X %02X) at %d,%d: ours is %d, openMSX's %d\n",
                            number, vdp->registers[0], vdp->registers[1], x, y,
                            picture.pixels[y][x], index_at(screenshot, x + shift, y));
                return false;
            }
        }
    }
    return true;
}

/* The sprite number is stale in a mode with no sprites. */
static bool statuses_agree(vdp_chip *vdp, uint8_t theirs, unsigned number) {
    bool has_sprites = vdp_is_showing(vdp) && !(vdp->registers[1] & 0x10);
    vdp_end_frame(vdp);
    uint8_t ours = vdp_read_status(vdp);
    if ((ours ^ theirs) & (has_sprites ? 0xFF : ~VDP_STATUS_SPRITE_NUMBER)) {
        print_error("case %u: our status is %02X, openMSX's %02X\n", number, ours, theirs);
        return false;
    }
    return true;
}

static void pictures_and_status_flags_are_openmsxs(void **state) {
    (void)state;
    static vdp_chip vdp;
    g_autoptr(GString) script = g_string_new("set cases {\n");
    for (unsigned number = 0; number < CASE_COUNT; number++) {
        make_case(&vdp, number);
        g_string_append(script, "{{");
        for (int reg = 0; reg < VDP_REGISTER_COUNT; reg++) {
            g_string_append_printf(script, "%d ", vdp.registers[reg]);
        }
        g_string_append(script, "} ");
        append_vram(script, &vdp);
        g_string_append(script, "}\n");
    }
    g_string_append(script, "}");

    g_autoptr(openmsx_process) process = start(script, "show_cases");
    uint8_t version = 0;
    receive(process, &version, 1);
    unsigned agreed = 0;
    for (unsigned number = 0; number < CASE_COUNT; number++) {
        uint8_t status = 0;
        receive(process, &status, 1);
        SDL_Surface *screenshot = receive_screenshot(process);
        make_case(&vdp, number);
        agreed += pictures_agree(&vdp, screenshot, version, number) &&
                  statuses_agree(&vdp, status, number);
        SDL_FreeSurface(screenshot);
    }
    assert_int_equal(agreed, CASE_COUNT);
}

/* Does one thing at a port of our VDP, and appends the Z80 code that does the same. */
static void use_a_port(vdp_chip *vdp, GRand *chance, GString *code, GByteArray *results) {
    uint8_t byte = any_byte(chance);
    switch (g_rand_int(chance) % 8) {
    case 0:
        vdp_read_status(vdp);
        g_string_append(code, "DB99"); /* in a,(0x99) */
        break;
    case 1:
    case 2:
        byte = vdp_read_data(vdp);
        g_byte_array_append(results, &byte, 1);
        g_string_append(code, "DB987723"); /* in a,(0x98); ld (hl),a; inc hl */
        break;
    case 3:
        vdp_write_data(vdp, byte);
        g_string_append_printf(code, "3E%02XD398", byte); /* ld a,n; out (0x98),a */
        break;
    default:
        byte ^= byte % 8 == 1; /* register 1 could select the 4 KB mode */
        vdp_write_control(vdp, byte);
        g_string_append_printf(code, "3E%02XD399", byte); /* ld a,n; out (0x99),a */
    }
    g_string_append(code, "E5E1"); /* push hl; pop hl: time for the VDP */
}

static void ports_answer_as_openmsxs_do(void **state) {
    (void)state;
    static vdp_chip vdp;
    static vdp_chip theirs;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_autoptr(GByteArray) results = g_byte_array_new();
    g_autoptr(GString) script = g_string_new("set vram ");
    fill_vram(&vdp, chance);
    append_vram(script, &vdp);

    /* ld hl,RESULTS_ADDRESS; in a,(0x99); then a blank screen, and a read from address 0. */
    g_string_append_printf(script, "\nset program 2100%02XDB99", RESULTS_ADDRESS >> 8);
    static const uint8_t opening[] = {0x80, 0x81, 0x00, 0x00};
    for (size_t i = 0; i < sizeof opening; i++) {
        vdp_write_control(&vdp, opening[i]);
        g_string_append_printf(script, "3E%02XD399E5E1", opening[i]);
    }
    for (int i = 0; i < PORT_OPERATIONS; i++) {
        use_a_port(&vdp, chance, script, results);
    }
    g_string_append_printf(script, "\nset results %d\nset result_count %u", RESULTS_ADDRESS,
                           results->len);

    g_autoptr(openmsx_process) process = start(script, "run_program");
    uint8_t read_back[PORT_OPERATIONS];
    receive(process, read_back, results->len);
    receive(process, theirs.vram, sizeof theirs.vram);
    receive(process, theirs.registers, sizeof theirs.registers);
    assert_memory_equal(results->data, read_back, results->len);
    assert_memory_equal(vdp.vram, theirs.vram, sizeof vdp.vram);
    assert_memory_equal(vdp.registers, theirs.registers, sizeof vdp.registers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_and_status_flags_are_openmsxs),
        cmocka_unit_test(ports_answer_as_openmsxs_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* table_check FILE CELL DIRECTIONS [--quarter]
 * Checks what `thetawing aim table` made against the radar's definition. FILE is a shared object,
 * or Intel HEX for the Z80 with its .noi symbols beside it. It tries every target, or every
 * STRIDE-th if the environment says so. */
#include "engine/tools/z80/z80.h"

#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int cell;
static int directions;
static bool quarter;
static z80_machine *z80;
static void *shared;

static int half_up(double value) {
    return (int)floor(value + 0.5 + 1e-9);
}

static int cell_of(int pixels, int reach) {
    int index = half_up((double)(quarter ? abs(pixels) : pixels) / cell);
    return CLAMP(index, -(reach / cell), reach / cell);
}

static int defined(int dx, int dy) {
    while (abs(dx) > 255 || abs(dy) > 191) {
        dx /= 2;
        dy /= 2;
    }
    int a = half_up(atan2(cell_of(dy, 191), cell_of(dx, 255)) * directions / (2 * G_PI));
    a = quarter && dx < 0 ? directions / 2 - a : a;
    return ((quarter && dy < 0 ? -a : a) + directions) % directions;
}

static int answer(int dx, int dy) {
    if (z80 != NULL) {
        z80_registers registers = {.hl = (uint16_t)dx, .de = (uint16_t)dy};
        z80_call(z80, z80_symbol(z80, "radar_direction"), &registers);
        return registers.a;
    }
    uint8_t (*radar_direction)(int16_t, int16_t) = NULL;
    *(void **)&radar_direction = dlsym(shared, "radar_direction");
    return radar_direction((int16_t)dx, (int16_t)dy);
}

static int entry(const char *table, int index) {
    return z80 != NULL ? (int16_t)z80_peek16(z80, (uint16_t)(z80_symbol(z80, table) + 2 * index))
                       : ((const int16_t *)dlsym(shared, table))[index];
}

static void load(const char *path) {
    if (g_str_has_suffix(path, ".so")) {
        shared = dlopen(path, RTLD_NOW);
        g_assert_nonnull(shared);
        return;
    }
    g_autofree char *symbols =
        g_strdup_printf("%.*snoi", (int)(strlen(path) - strlen("ihx")), path);
    z80 = z80_new();
    g_assert_true(z80_load_ihx(z80, path, NULL) && z80_load_symbols(z80, symbols, NULL));
}

int main(int argc, char **argv) {
    g_assert_cmpint(argc, >=, 4);
    load(argv[1]);
    cell = (int)strtol(argv[2], NULL, 10);
    directions = (int)strtol(argv[3], NULL, 10);
    quarter = argc > 4;
    const char *asked = getenv("STRIDE");
    int stride = asked ? (int)strtol(asked, NULL, 10) : 1;
    for (int i = 0; i < 195713; i += stride) {
        int dx = i % 511 - 255;
        int dy = i / 511 - 191;
        g_assert_cmpint(answer(dx, dy), ==, defined(dx, dy));
        if (i % 7 == 0) {
            int far = 2 + i % 127;
            g_assert_cmpint(answer(dx * far, dy * far + 1), ==, defined(dx * far, dy * far + 1));
        }
    }
    for (int i = -257; i <= 257; i++) { /* just outside the domain */
        g_assert_cmpint(answer(i, 192), ==, defined(i, 192));
        g_assert_cmpint(answer(i, -192), ==, defined(i, -192));
        g_assert_cmpint(answer(256, i), ==, defined(256, i));
        g_assert_cmpint(answer(-256, i), ==, defined(-256, i));
    }
    for (int i = 0; i < directions; i++) {
        g_assert_cmpint(entry("radar_sine", i), ==, half_up(256 * sin(2 * G_PI * i / directions)));
        g_assert_cmpint(entry("radar_cosine", i), ==,
                        half_up(256 * cos(2 * G_PI * i / directions)));
    }
    return 0;
}

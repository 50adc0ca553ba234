#include "game/desktop/commands/aim/options.h"

#include "engine/aim/kit/source.h"

#include <math.h>
#include <stdlib.h>

uint8_t aim_option_speed(const char *word) {
    double exact = cli_real("--speed", word, 1.0 / AIM_PIXEL, (double)UINT8_MAX / AIM_PIXEL);
    double speed = round(exact * AIM_PIXEL);
    if (speed != exact * AIM_PIXEL) {
        cli_warn("speeds go in steps of 1/16 pixel: using %g", speed / AIM_PIXEL);
    }
    return (uint8_t)speed;
}

/* Decimal, or hexadecimal in any of the ways that Z80 assemblers write it. */
static uint16_t read_address(const char *word) {
    g_autoptr(GRegex) hexadecimal = g_regex_new(
        "^(?|(?:0x|[$#]|&h)([[:xdigit:]]+)|([[:xdigit:]]+)h)$", G_REGEX_CASELESS, 0, NULL);
    g_autofree char *digits = g_regex_replace(hexadecimal, word, -1, 0, "\\1", 0, NULL);
    guint64 address = 0;
    if (!digits || !g_ascii_string_to_unsigned(digits, g_str_equal(digits, word) ? 10 : 16, 0,
                                               METER_MEMORY_END - 1, &address, NULL)) {
        cli_usage_error("--origin takes an address below %Xh, such as 4000h, not '%s'",
                        METER_MEMORY_END, word);
    }
    return (uint16_t)address;
}

static aim_custom_setup read_setup(const custom_words *words) {
    aim_custom_setup setup = {.directions = METER_DIRECTIONS};
    if (words->calling) {
        setup.calling = (aim_calling)cli_choice("--calling", words->calling, aim_calling_names);
    }
    if (words->directions) {
        setup.directions = (int)cli_number("--custom-directions", words->directions,
                                           AIM_GRID_MIN_DIRECTIONS, METER_DIRECTIONS);
    }
    setup.origin = words->origin ? read_address(words->origin) : 0;
    return setup;
}

static bool ends_with_any(const char *path, const char *const *endings) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    while (*endings && !g_str_has_suffix(lower, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

aim_custom *aim_option_custom(const custom_words *words) {
    static const char *const binaries[] = {".bin", ".com", ".rom", NULL};
    static const char *const sources[] = {".asm", ".s", ".z80", NULL};
    bool binary = words->file && ends_with_any(words->file, binaries);
    if (!binary && (words->calling || words->directions || words->origin)) {
        cli_usage_error("--calling, --custom-directions and --origin need --custom FILE.bin");
    }
    if (!words->file) {
        return NULL;
    }
    if (ends_with_any(words->file, sources)) {
        cli_usage_error("--custom takes machine code: assemble '%s' to a .bin first", words->file);
    }
    g_autoptr(GError) error = NULL;
    aim_custom *custom = binary ? aim_custom_run_binary(words->file, read_setup(words), &error)
                                : aim_custom_read_csv(words->file, &error);
    if (!custom) {
        exit(cli_fail(error));
    }
    return custom;
}

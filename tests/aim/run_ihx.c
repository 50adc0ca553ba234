/* run_ihx FILE.ihx
 * Runs an SDCC program from its start-up code until it halts, and prints the four words of its
 * global `result`. Its .noi symbols lie beside it. */
#include "engine/tools/z80/z80.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    g_assert_cmpint(argc, ==, 2);
    g_autofree char *symbols =
        g_strdup_printf("%.*snoi", (int)(strlen(argv[1]) - strlen("ihx")), argv[1]);
    g_autoptr(z80_machine) z80 = z80_new();
    g_assert_true(z80_load_ihx(z80, argv[1], NULL) && z80_load_symbols(z80, symbols, NULL));
    bool main_ran = false;
    while (!z80_halted(z80)) {
        g_assert_cmpuint(z80_cycles(z80), <, Z80_CALL_LIMIT);
        main_ran |= z80_pc(z80) == z80_symbol(z80, "main");
        z80_step(z80);
    }
    int16_t words[4];
    z80_read(z80, z80_symbol(z80, "result"), words, sizeof words);
    if (main_ran) {
        printf("%d %d %d %d\n", words[0], words[1], words[2], words[3]);
    } else {
        puts("main never ran");
    }
    return 0;
}

/* The linker, given small programs from the real compiler, whose ROMs then run on a Z80. */
#include "engine/tools/z80/z80.h"
#include "tests/support/scratch.h"

#define FAR_CALL "code fixed far_call " BUILD_DIR "/engine/msx/objects/engine/msx/far_call.rel\n"
#define LIBRARY "library " BUILD_DIR "/engine/msx/library\n"
#define FIXED_START 0x4000
#define FIRST_BANK 2

/* Returns NULL on success, and otherwise what the command said. */
static const char *complaint_of(const char *const *command) {
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    assert_true(g_spawn_sync(scratch_path("."), (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                             &output, &errors, &status, NULL));
    return status == 0 ? NULL : g_intern_string(errors);
}

static void must_run(const char *const *command) {
    const char *complaint = complaint_of(command);
    if (complaint) {
        fail_msg("%s: %s", command[0], complaint);
    }
}

static void compile(const char *name, const char *source) {
    scratch_write(name, source);
    must_run((const char *[]){SDCC, SDCC_FLAGS, "-I", SOURCE_DIR, "-c", name, NULL});
}

static void assemble(const char *name, const char *source) {
    scratch_write(name, source);
    must_run((const char *[]){SDAS, "-g", "-o", name, NULL});
}

static const char *link_plan(const char *plan) {
    scratch_write("plan", plan);
    return complaint_of((const char *[]){LINK_ROM, "plan", "out.rom", "out.sym", NULL});
}

static z80_machine *load(const char *plan) {
    const char *complaint = link_plan(plan);
    if (complaint) {
        fail_msg("%s", complaint);
    }
    z80_machine *z80 = z80_new();
    assert_true(z80_load_rom(z80, scratch_path("out.rom"), NULL));
    assert_true(z80_load_symbols(z80, scratch_path("out.sym"), NULL));
    if (z80_has_symbol(z80, "msx_far_start")) {
        z80_call(z80, z80_symbol(z80, "msx_far_start"), &(z80_registers){.a = FIRST_BANK});
    }
    return z80;
}

static uint16_t call(z80_machine *z80, const char *function, uint16_t argument) {
    z80_registers registers = {.hl = argument};
    z80_call(z80, z80_symbol(z80, function), &registers);
    return registers.de;
}

static void nested_calls_keep_their_arguments_results_and_bank(void **state) {
    (void)state;
    compile("top.c", "int outer(int);\n"
                     "int (*const table[])(int) = {0, outer};\n"
                     "int top(int i) { return table[i](7); }\n");
    compile("three.c",
            "long inner(char, int, long);\n"
            "const int own[] = {0, 1, 2, 3, 4, 5, 6, 20};\n"
            "int back(int i) { return own[i] * i; }\n"
            "int outer(int i) { int n = inner(2, i, 0x50000) >> 8; return n + own[i]; }");
    compile("four.c", "int back(int);\n"
                      "long inner(char a, int b, long c) { return c + a * back(b) * 256L; }\n");
    g_autoptr(z80_machine) z80 = load(FAR_CALL LIBRARY "code fixed top top.rel\n"
                                                       "code 3 three three.rel\n"
                                                       "code 4 four four.rel\n");
    assert_int_equal(call(z80, "top", 1), 0x500 + 2 * 20 * 7 + 20);
    assert_int_equal(z80_peek(z80, z80_symbol(z80, "msx_code_bank")), FIRST_BANK);
    assert_contains(scratch_read("out.sym"), "inner: equ 08000h\ninner.bank: equ 04h\n");
}

static void a_thunk_keeps_the_registers_and_costs_what_the_manual_says(void **state) {
    (void)state;
    assemble("near.s", ".area _CODE\n_via:: jp _far\n_direct:: jp near\nnear: ret\n");
    assemble("far.s", ".area _CODE\n_far:: ret\n");
    g_autoptr(z80_machine) z80 = load(FAR_CALL "code fixed near near.rel\ncode 9 far far.rel\n");
    const z80_registers before = {1, 0xD7, 0x0203, 0x0405, 0x0607, 0x0809, 0x0A0B};
    z80_registers after = before;
    uint32_t cycles = z80_call(z80, z80_symbol(z80, "via"), &after) -
                      z80_call(z80, z80_symbol(z80, "direct"), NULL);
    assert_memory_equal(&before, &after, sizeof before);
    g_autofree char *claim = g_strdup_printf("adds %u cycles", cycles);
    assert_contains(read_whole(SOURCE_DIR "/docs/cartridge.md"), claim);
}

static void every_kind_of_relocation_agrees_with_sdccs_linker(void **state) {
    (void)state;
    assemble("a.s", ".area _CODE\n"
                    "_a:: ld hl,#_b+300\nld a,#<(_b+300)\nld a,#>(_b+300)\njr _b\n"
                    "here: ld de,#here-2\nld a,#<here\nld a,#>(here+255)\nld bc,#_b-9\n"
                    "ld a,#_number\nld a,(_variable+1)\n");
    assemble("b.s", "_number == 77\n.area _CODE\n_b:: jr _a\n.dw _a,_b,_variable\n"
                    ".area _DATA\n.ds 3\n_variable:: .ds 2\n");
    g_autoptr(z80_machine) ours = load("code fixed a a.rel\ncode fixed b b.rel\n");
    must_run((const char *[]){SDLD, "-i", "-b", "_CODE=0x4000", "-b", "_DATA=0xC000", "theirs.ihx",
                              "a.rel", "b.rel", NULL});
    g_autoptr(z80_machine) theirs = z80_new();
    assert_true(z80_load_ihx(theirs, scratch_path("theirs.ihx"), NULL));
    for (uint16_t address = FIXED_START; address < z80_symbol(ours, "b") + 8; address++) {
        assert_int_equal(z80_peek(ours, address), z80_peek(theirs, address));
    }
}

static void the_wider_addresses_of_later_compilers_are_read(void **state) {
    (void)state;
    scratch_write("wide.rel", "XL4\nA _CODE size 5 flags 0 addr 0\nS _f Def00000000\n"
                              "T 00 00 00 00 3E 00 02 00 00 21 07 00\n"
                              "R 00 00 00 00 89 05 00 00 00 0A 00 00\n");
    g_autoptr(z80_machine) z80 = load("code fixed wide wide.rel\n");
    uint8_t code[5];
    z80_read(z80, FIXED_START, code, sizeof code);
    assert_memory_equal(code, ((uint8_t[]){0x3E, 0x42, 0x21, 0x07, 0x40}), sizeof code);
}

static void pages_are_aligned_and_the_gaps_between_them_are_used(void **state) {
    (void)state;
    assemble("a.s", ".area _CODE\n_code:: .ds 9\n.area _DATA\n_byte:: .ds 1\n"
                    ".area _PAGES\n_rom_a:: .ds 3\n.area _RAM_PAGES\n_ram_a:: .ds 3\n");
    assemble("b.s", ".area _PAGES\n_rom_b:: .ds 3\n.area _RAM_PAGES\n_ram_b:: .ds 3\n");
    compile("c.c", "char ram_c[5];\n");
    g_autoptr(z80_machine) z80 = load("code 2 a a.rel\ncode 2 b b.rel\npaged 2 c c.rel\n");
    assert_int_equal(z80_symbol(z80, "rom_a"), 0x8000);
    assert_int_equal(z80_symbol(z80, "rom_b"), 0x8100);
    assert_in_range(z80_symbol(z80, "code"), 0x8003, 0x8100 - 9);
    assert_int_equal(z80_symbol(z80, "ram_a"), 0xC000);
    assert_int_equal(z80_symbol(z80, "ram_b"), 0xC100);
    assert_int_equal(z80_symbol(z80, "ram_c"), 0xC200);
    assert_in_range(z80_symbol(z80, "byte"), 0xC003, 0xC0FF);
    assert_int_equal(z80_symbol(z80, "msx_ram_end"), 0xC205);
}

static void one_byte_too_many_is_refused_and_leaves_the_last_rom(void **state) {
    (void)state;
    static const struct {
        const char *area;
        int size;
        const char *plan;
        const char *message;
    } limits[] = {
        {"_CODE", 0x4000, "code fixed big big.rel", "the fixed area overflows by 1 bytes"},
        {"_CODE", 0x2000, "code 15 big big.rel", "bank 15 overflows by 1 bytes"},
        {"_DATA", 0xF380 - 384 - 0xC000, "code 2 big big.rel", "RAM overflows by 1 bytes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *full =
            g_strdup_printf(".area %s\n.ds %d\n", limits[i].area, limits[i].size);
        assemble("big.s", full);
        assert_null(link_plan(limits[i].plan));
        const char *symbols = scratch_read("out.sym");
        g_autofree char *over = g_strconcat(full, "_extra:: .ds 1\n", NULL);
        assemble("big.s", over);
        assert_contains(link_plan(limits[i].plan), limits[i].message);
        assert_string_equal(scratch_read("out.sym"), symbols);
    }
}

static void data_may_not_run_into_the_next_or_off_the_end(void **state) {
    (void)state;
    g_autofree char *bytes = g_strnfill(Z80_BANK_SIZE + 1, 'x');
    scratch_write("full", bytes + 1);
    scratch_write("over", bytes);
    assert_null(link_plan("data 253 one full\ndata 254 two full\n"));
    assert_contains(link_plan("data 253 one over\ndata 254 two full\n"), "one overflows");
    assert_contains(link_plan("data 253 one full\ndata 254 two over\n"), "two overflows");
}

static void a_constant_is_readable_only_from_its_bank_or_the_fixed_area(void **state) {
    (void)state;
    compile("user.c", "extern const char table[];\nchar get(char i) { return table[i]; }\n");
    compile("owner.c", "const char table[] = {1, 2};\nvoid table_user(void) {}\n");
    assert_null(link_plan("code 2 user user.rel\ncode 2 owner owner.rel\n"));
    assert_null(link_plan("code 2 user user.rel\ncode fixed owner owner.rel\n"));
    const char *message = "user: cannot read table, which owner keeps in bank 3";
    assert_contains(link_plan("code 2 user user.rel\ncode 3 owner owner.rel\n"), message);
    assert_contains(link_plan("code fixed user user.rel\ncode 3 owner owner.rel\n"), message);
}

static void a_library_member_joins_its_users_bank_unless_it_is_shared(void **state) {
    (void)state;
    compile("a.c", "long a(long x, long y) { return x * y / y; }\n");
    compile("b.c", "long b(long x, long y) { return x * y; }\n");
    assert_null(link_plan(LIBRARY "code 5 a a.rel\ncode 6 b b.rel\n"));
    assert_contains(scratch_read("out.sym"), "_divslong.bank: equ 05h");
    assert_contains(scratch_read("out.sym"), "_mullong: equ 04");
}

static void mistakes_are_reported_with_their_file(void **state) {
    (void)state;
    compile("global.c", "char lives = 3;\n");
    assert_contains(link_plan("code 2 global global.rel"), "global: a variable has an initial");
    compile("local.c", "char next(void) { static char n = 3; return n++; }\n");
    assert_contains(link_plan("code 2 local local.rel"), "local: a variable has an initial");
    assemble("a.s", ".area _CODE\n_a:: jr _b\n.ds 200\n");
    assemble("b.s", ".area _CODE\n_b:: ret\n");
    assert_contains(link_plan("code 2 a a.rel"), "a: nothing defines b");
    assert_contains(link_plan("code 2 a a.rel\ncode 2 b b.rel"), "a: a relative jump");
    assert_contains(link_plan("code 2 b b.rel\ncode 3 c b.rel"), "c: b is also defined by b");
    assert_contains(link_plan("code 16 b b.rel"), "plan:1:");
    assert_contains(link_plan("code 2 b b.s"), "b.s:1: not a .rel file");
}

static void the_compilers_known_faults_are_avoided(void **state) {
    (void)state;
    compile("faults.c", "#include \"engine/core/hardware.h\"\n"
                        "int word(int i) { return ((const int *)hw_map_bank(22))[i]; }\n"
                        "char calls;\n"
                        "void count(void) { calls++; }\n"
                        "void (*const steps[])(void) = {0, count};\n"
                        "void step(int i) { void (*f)(void) = steps[i]; if (f) { f(); } }\n");
    scratch_write("words", "abcd");
    g_autoptr(z80_machine) z80 = load(LIBRARY "code fixed faults faults.rel\ndata 22 words words");
    assert_int_equal(call(z80, "word", 1), 'c' | 'd' << 8);
    call(z80, "step", 0);
    call(z80, "step", 1);
    assert_int_equal(z80_peek(z80, z80_symbol(z80, "calls")), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(nested_calls_keep_their_arguments_results_and_bank),
        scratch_test(a_thunk_keeps_the_registers_and_costs_what_the_manual_says),
        scratch_test(every_kind_of_relocation_agrees_with_sdccs_linker),
        scratch_test(the_wider_addresses_of_later_compilers_are_read),
        scratch_test(pages_are_aligned_and_the_gaps_between_them_are_used),
        scratch_test(one_byte_too_many_is_refused_and_leaves_the_last_rom),
        scratch_test(data_may_not_run_into_the_next_or_off_the_end),
        scratch_test(a_constant_is_readable_only_from_its_bank_or_the_fixed_area),
        scratch_test(a_library_member_joins_its_users_bank_unless_it_is_shared),
        scratch_test(mistakes_are_reported_with_their_file),
        scratch_test(the_compilers_known_faults_are_avoided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

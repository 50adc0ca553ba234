#include "engine/aim/bench/rig.h"

#include "engine/text/file.h"

#include <stdlib.h>
#include <string.h>

#define EXACT_FIRST_BANK 16

#define TOWARD(id, name, toward, along, summary) #toward,
#define ALONG(id, name, toward, along, summary) #along,
const char *const rig_toward_names[AIM_METHOD_COUNT] = {AIM_METHODS(TOWARD)};
const char *const rig_along_names[AIM_METHOD_COUNT] = {AIM_METHODS(ALONG)};

static void require(bool done, GError *const *error) {
    if (!done) {
        g_printerr("aim rig: %s\n", (*error)->message);
        exit(EXIT_FAILURE);
    }
}

static GString *read_file(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = NULL;
    gsize size = 0;
    require(g_file_get_contents(path, &bytes, &size, &error), &error);
    return g_string_new_len(bytes, (gssize)size);
}

static void write_file(const char *folder, const char *name, const GString *contents) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    require(g_file_set_contents(path, contents->str, (gssize)contents->len, &error), &error);
}

static void run(const char *folder, const char **command) {
    g_autoptr(GError) error = NULL;
    int status = 0;
    require(g_spawn_sync(folder, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL,
                         &status, &error) &&
                g_spawn_check_wait_status(status, &error),
            &error);
}

/* The code goes below the cartridge's addresses and the tables above, out of the banks' way. */
static void link_alone(const char *folder, rig_library library, const char *const *routines) {
    g_autoptr(GString) roots =
        g_string_new(".area _CODE\n.area _HOME\n.area _PAGES\n.area _DATA\n");
    for (; *routines != NULL; routines++) {
        g_string_append_printf(roots, ".globl _%s\n", *routines);
    }
    g_autoptr(GString) archive = read_file(library == RIG_TUNED ? TUNED_LIBRARY : PLAIN_LIBRARY);
    write_file(folder, "roots.s", roots);
    write_file(folder, "aim.lib", archive);
    run(folder, (const char *[]){SDAS, "-o", "roots.rel", "roots.s", NULL});
    run(folder, (const char *[]){SDCC, "-mz80", "--no-std-crt0", "--code-loc", "0x100",
                                 "--data-loc", "0xF000", "-Wl-b_PAGES=0xC000", "-o", "rig.ihx",
                                 "roots.rel", "aim.lib", NULL});
}

static uint32_t insert_exact_banks(z80_machine *z80, const char *folder) {
    static char empty_banks[EXACT_FIRST_BANK * Z80_BANK_SIZE];
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) table = read_file(EXACT_TABLE);
    g_autofree char *path = g_build_filename(folder, "rig.rom", NULL);
    uint32_t size = (uint32_t)table->len;
    g_string_prepend_len(table, empty_banks, sizeof empty_banks);
    write_file(folder, "rig.rom", table);
    require(z80_load_rom(z80, path, &error), &error);
    return size;
}

rig rig_open(rig_library library, const char *const *routines) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("thetawing-rig-XXXXXX", &error);
    require(folder != NULL, &error);
    link_alone(folder, library, routines);

    rig r = {.z80 = z80_new()};
    g_autofree char *image = g_build_filename(folder, "rig.ihx", NULL);
    g_autofree char *symbols = g_build_filename(folder, "rig.noi", NULL);
    require(z80_load_ihx(r.z80, image, &error) && z80_load_symbols(r.z80, symbols, &error), &error);
    r.routine = z80_symbol(r.z80, routines[0]);
    r.bytes.code = (uint32_t)z80_symbol(r.z80, "l__CODE") + z80_symbol(r.z80, "l__HOME");
    r.bytes.table = z80_symbol(r.z80, "l__PAGES");
    if (z80_has_symbol(r.z80, "aim_radar_exact")) {
        r.bytes.table += insert_exact_banks(r.z80, folder);
    }
    file_remove_tree(folder);
    return r;
}

void rig_close(rig *r) {
    z80_free(r->z80);
}

static z80_registers call(rig *r, z80_registers registers) {
    r->cycles = z80_call(r->z80, r->routine, &registers);
    return registers;
}

static aim_velocity velocity_in(z80_registers registers) {
    return AIM_VELOCITY(registers.de, registers.hl);
}

aim_direction rig_direction(rig *r, int dx, int dy) {
    return call(r, (z80_registers){.hl = (uint16_t)dx, .de = (uint16_t)dy}).a;
}

aim_velocity rig_step(rig *r, int dx, int dy) {
    return velocity_in(call(r, (z80_registers){.hl = (uint16_t)dx, .de = (uint16_t)dy}));
}

aim_velocity rig_along(rig *r, aim_direction direction, uint8_t speed) {
    /* H is not part of the argument, so a routine must not count on its being zero. */
    return velocity_in(call(r, (z80_registers){.a = direction, .hl = 0xA500 | speed}));
}

static void put_request(rig *r, const aim_request *request) {
    z80_poke16(r->z80, RIG_REQUEST + offsetof(aim_request, dx), (uint16_t)request->dx);
    z80_poke16(r->z80, RIG_REQUEST + offsetof(aim_request, dy), (uint16_t)request->dy);
    z80_poke(r->z80, RIG_REQUEST + offsetof(aim_request, method), request->method);
    z80_poke(r->z80, RIG_REQUEST + offsetof(aim_request, speed), request->speed);
    z80_poke(r->z80, RIG_REQUEST + offsetof(aim_request, random), request->random);
}

aim_velocity rig_at(rig *r, const aim_request *request) {
    put_request(r, request);
    return velocity_in(call(r, (z80_registers){.hl = RIG_REQUEST}));
}

void rig_lead(rig *r, aim_request *request, const aim_mover *target) {
    put_request(r, request);
    z80_poke16(r->z80, RIG_MOVER + offsetof(aim_mover, vx), (uint16_t)target->vx);
    z80_poke16(r->z80, RIG_MOVER + offsetof(aim_mover, vy), (uint16_t)target->vy);
    call(r, (z80_registers){.hl = RIG_REQUEST, .de = RIG_MOVER});
    request->dx = (int16_t)z80_peek16(r->z80, RIG_REQUEST + offsetof(aim_request, dx));
    request->dy = (int16_t)z80_peek16(r->z80, RIG_REQUEST + offsetof(aim_request, dy));
}

uint8_t rig_bytes(rig *r, uint8_t first, uint8_t second, uint8_t third) {
    z80_registers registers = {.a = first, .hl = second};
    r->cycles = z80_call_with_stack(r->z80, r->routine, &registers, &third, sizeof third);
    return registers.a;
}

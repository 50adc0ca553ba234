#include "engine/aim/kit/source.h"

#include "engine/aim/kit/measure.h"

const char *const aim_calling_names[] = {"direction", "velocity", "request", NULL};

static void describe_velocity(GString *head, const aim_routine *routine) {
    g_string_append(head, ";   out   DE = vx, HL = vy, in 1/256 pixel a tick");
    if (routine->speed != 0) {
        g_string_append_printf(head, ", at a speed of %g", (double)routine->speed / AIM_PIXEL);
    }
    g_string_append_c(head, '\n');
}

static void describe_cost(GString *head, aim_cycles cycles, aim_bytes bytes, const char *whose) {
    if (cycles.worst != 0) {
        g_string_append_printf(head,
                               ";   takes %u cycles on average and %u at worst%s\n"
                               ";   needs %u bytes of code and %u of tables%s\n",
                               cycles.mean, cycles.worst, whose, bytes.code, bytes.table, whose);
    }
}

static void describe_entry(GString *head, const aim_routine *routine, const aim_cost *cost) {
    g_string_append_printf(head, "; %s\n", routine->entry);
    if (routine->calling == CALLING_REQUEST) {
        g_string_append(head, ";   in    HL points at dx and dy (a word each), a byte that is not "
                              "read,\n;         and the speed in 1/16 pixel a tick\n");
    } else if (g_str_equal(routine->entry, "aim_random")) {
        g_string_append(head, ";   in    A = a random byte\n");
    } else {
        g_string_append(head, ";   in    HL = dx, DE = dy\n");
    }
    if (routine->calling == CALLING_DIRECTION) {
        g_string_append_printf(head,
                               ";   out   A = the direction, %d to the turn: 0 is right, and they "
                               "turn clockwise\n",
                               routine->directions);
        describe_cost(head, cost->direction, cost->direction_bytes, "");
    } else {
        describe_velocity(head, routine);
        describe_cost(head, cost->velocity, cost->velocity_bytes, "");
    }
    if (routine->second_half) {
        g_string_append_printf(head, "; %s\n;   in    A = that direction%s\n", routine->second_half,
                               routine->speed ? "" : ", L = the speed in 1/16 pixel a tick");
        describe_velocity(head, routine);
        describe_cost(head, cost->velocity, cost->velocity_bytes, ", the two together");
    }
}

static void describe_place(GString *head, const aim_routine *routine) {
    if (routine->code->banked_bytes != 0) {
        g_string_append(
            head,
            "; Alignment: the ds line below puts the tables on a 256-byte page, and\n"
            "; aim_exact_table at the start of an 8 KB bank. That table belongs in six\n"
            "; consecutive banks of a MegaROM, which the three settings below describe. Each\n"
            "; call leaves one of those banks in the window.\n");
    } else if (listing_alignment(routine->code).step != 1) {
        g_string_append(head, "; Alignment: the tables must begin on a 256-byte page. The ds line "
                              "below sees to that,\n; so the file may be included anywhere.\n");
    } else {
        g_string_append(head, "; Alignment: none.\n");
    }
}

char *aim_routine_source(const aim_routine *routine, listing_syntax syntax, const char *format) {
    GString *text = g_string_new(NULL);
    aim_cost cost;
    aim_routine_cost(routine, &cost, NULL); /* without z80ex the head has no figures */
    g_string_printf(text,
                    "; Made by: %s%s\n; For %s. From Theta Wing, under the MIT licence.\n;\n"
                    "; dx and dy are the target minus the shooter, in pixels, with y down.\n;\n",
                    routine->command, format,
                    syntax == SYNTAX_SDAS ? "sdasz80" : "pasmo, z80asm and sjasmplus");
    describe_entry(text, routine, &cost);
    g_string_append(text,
                    ";\n; Registers: AF, BC, DE and HL may change; no others do. No RAM is "
                    "used but the stack.\n"
                    "; Cycles are an MSX's, with its wait states, the call and the return.\n");
    describe_place(text, routine);
    if (syntax == SYNTAX_SDAS) {
        g_string_append(text, "; In C: uint8_t radar_direction(int16_t dx, int16_t dy) "
                              "__sdcccall(1);\n\n");
    } else {
        g_string_append_printf(text,
                               "; To measure it, assemble it alone: thetawing aim report --custom "
                               "FILE.bin --calling %s",
                               aim_calling_names[routine->calling]);
        if (routine->calling == CALLING_DIRECTION && routine->directions != METER_DIRECTIONS) {
            g_string_append_printf(text, " --custom-directions %d", routine->directions);
        }
        g_string_append(text, "\n\n");
    }
    listing_print(routine->code, syntax, routine->entry, text);
    return g_string_free(text, false);
}

#include "game/tools/meter/random_stage.h"

#include "engine/aim/aim.h"
#include "game/host/descriptor.h"
#include "game/ships.h"
#include "game/tools/meter/test_mod.h"

#include <stdlib.h>
#include <string.h>

/* The text is grown from the rule "stage". <name> stands for that rule, and <1..9> for a number.
 * A rule is one of its choices, which are parted by '|'. The sampler uses every action, so that
 * even a few stages measure every price. */
static const struct {
    const char *name;
    const char *choices;
} rules[] = {
    {"stage",
     "stage range method <method>\n"
     "script brief wait 20 vanish end\n"
     "script drift speed 8 go wait 200 vanish end\n"
     "script sniper repeat 9 shoot wait 9 end end\n"
     "enemy marker sprite barrel still harmless path brief\n"
     "enemy guard sprite barrel health <1..60> path drift fires sniper drops bomb\n"
     "script tricks wait 8 stop wait 4 method <method> aim go wait 4 spread 2 16 end\n"
     "script every-shot look sprite spread 2 9 with tricks jitter 2 aim fire lead home 9 shoot\n"
     "  laser 20 20 look first ring 8 with tricks mark marker spawn marker 0 0 end\n"
     "script every-move if near 40 end if below 9 end if chance 9 end if alive guard end shield\n"
     "  unshield sound lock face missile frame barrel 1 follow marker 8 go stop\n"
     "  orbit ship 20 64 8 glide 128 40 32 vanish end\n"
     "enemy sampler sprite barrel still health 99 path every-move fires every-shot\n"
     "script volley1 <steering> end\nscript volley2 <steering> end\n"
     "script path1 <path> end\nscript path2 <path> end\nscript path3 <path> end\n"
     "script gun1 <gun> end\nscript gun2 <gun> end\nscript gun3 <gun> end\n"
     "enemy a <enemy>\nenemy b <enemy>\nenemy c <enemy>\n"
     "at 25 sampler y 40\nat 25 <wave>\nat 26 <wave>\nat 28 <wave>\nat 31 <wave>\nat 35 <wave>\n"
     "at 40 <wave>\nat 46 <wave>\nat 53 <wave>\nat 70 <wave>\nat 90 <wave>\n"
     "scroll <pace> at 30\nhalt <1..120> at 35\nscroll rush at 40\n"
     "midboss <picture> at 97 sky stars\nphase seconds 2\npart sampler optional\nend\nphase "
     "seconds 1 sky waves\nend\n"
     "<short phase>"
     "boss <picture> sky <sky>\n<phase><phase><short phase>"
     "death blasts 12 <2..8> chain -40 0 40 8 8 4 both sound explosion part marker\nend\n"},
    {"pace", "steady|brisk|fast|rush"},
    {"picture", "hull|hull|none"},
    {"sky", "stars|waves|grid|black"},
    {"phase", "phase \"The longest of names\" seconds <9..14> <body><parts>end\n"},
    {"short phase", "phase seconds <2..4> <body><parts>end\n"},
    {"body", "<dress> path <any path> <any gun>\n"},
    {"dress", "|grid|place <100..156> 48|method <method>|sky <sky>"},
    {"parts", "|<part>|<part><part>|<part><part><part>|<part><part>wave <wave>\n|"
              "<part><part><part><part><part>"},
    {"part", "part <kind> x <-90..90> y <-8..100> after <0..40> <sides>\n"},
    {"wave", "<kind> x <40..128> y <-8..120> count <1..12> gap <0..9> step <0..4> <sides> <drop>"},
    {"kind", "a|b|c|guard"},
    {"sides", "|mirrored|both|both flipped"},
    {"drop", "||drops forward|drops radar|drops missile|drops bomb"},
    {"enemy", "sprite <sprite> still health <health> <ground> method <method> path <any path> "
              "<any gun> dies <last words>"},
    {"sprite", "lamp|barrel|missile"},
    {"health", "<1..4>|<5..40>|255"},
    {"ground", "||ground"},
    {"any path", "path1|path2|path3|none"},
    {"any gun", "fires gun1|fires gun2|fires gun3|fires gun1|"},
    {"last words", "none|none|gun1|sniper"},
    {"method", "ratio|ratio-fine|radar|radar-quarter|radar-fine|radar-exact|pythagoras|logtable|"
               "atan2|random"},
    {"speed", "<0..16>|<8..32>|<8..32>|<33..96>|96"},
    {"pause", "wait 1|wait <1..8>|wait <8..60>"},
    {"setting", "speed <speed>|faster <1..40>|slower <1..20>|method <method>|head <0..255>|"
                "turn <-64..64>|jitter 32|aim|lead|home <1..64>|mirror|flip|sound lock"},
    {"test", "near <8..90>|alive guard|not alive marker|below <1..99>|chance <0..99>|not near 40"},

    {"path", "forever <move> <move> <pause> end|<move> <move> <move> <move> <pause> vanish|"
             "speed <8..48> forever home 64 go wait <1..4> end|"
             "forever orbit ship <8..20> 256 64 end"},
    {"move", "<setting> go|<setting> <setting> go <pause>|stop <steps> <motion>|<motion>|"
             "follow guard 8|lead go|home 8 <steps> <motion>|sound lock <steps> <motion>|"
             "face missile|frame barrel 1|shield <pause> unshield|if <test> <setting> go end"},
    {"motion", "glide <8..248> <8..184> 32|orbit <centre> <8..120> by <8..120> <-128..128> 64"},
    {"steps",
     "turn 3 faster 2 head 40|faster 1 turn 1 turn 2|slower 1 mirror turn 1 turn 2 turn 3"},
    {"centre", "ship|boss|guard|at <8..248> <8..184>"},

    {"gun", "forever <act> <act> <act> <pause> end|forever <act> <act> <act> <act> wait 30 end|"
            "speed <6..16> forever look <tiles> ring <12..48> turn 7 <act> wait <4..20> end"},
    {"act",
     "<setting> <steps> <volley>|<setting> <setting> <volley> with <any volley>|<volley> from "
     "<-40..40> 8|shoot|"
     "method <method> shoot|<setting>|lead <steps> fire|look <look> <volley> with <any volley>|"
     "if alive guard <steps> ring 3 end|if below 9 <steps> fire end|look <look>|<laser>|spawn "
     "guard <-40..40> <0..40>|"
     "mark marker|repeat <2..9> <setting> fire end|if <test> shoot else <volley> end|"
     "for i 1 <2..9> turn i faster i end|while chance 50 <setting> <pause> end|"
     "aim speed <speed> spread 14 1|head down jitter 8 spread 3 4"},
    {"volley", "fire|spread <2..9> <1..24>|ring <2..48>|curtain <2..30> <1..8>"},
    {"any volley", "volley1|volley2"},
    {"look", "auto|sprite|<tiles>"},
    {"tiles", "first|second"},
    {"laser", "laser 20 <2..120>|laser 20 90 wide|laser 20 90 sweep <-40..40>"},
    {"steering", "<pause> <steer> <pause> <steer>|repeat <2..12> <steer> <pause> end|"
                 "wait 30 <steer> wait 20 vanish"},
    {"steer", "speed <speed> go|turn <-32..32> go|faster 4 jitter 4 go|stop <pause> go|"
              "head down go|method <method> aim|home 16|look <tiles> <split>|"
              "if chance 50 slower 2 go end"},
    {"split", "fire|spread 3 16|ring <2..12>"},
};

/* NOLINTBEGIN(misc-no-recursion): rules name other rules */
static void grow(GString *text, const char *pattern, GRand *chance);

static void grow_rule(GString *text, const char *name, GRand *chance) {
    const char *dots = strstr(name, "..");
    if (dots) {
        int least = (int)strtol(name, NULL, 10);
        int most = (int)strtol(dots + 2, NULL, 10);
        g_string_append_printf(text, "%d", g_rand_int_range(chance, least, most + 1));
        return;
    }
    size_t rule = 0;
    while (!g_str_equal(rules[rule].name, name)) {
        rule++;
        g_assert(rule < G_N_ELEMENTS(rules));
    }
    g_auto(GStrv) choices = g_strsplit(rules[rule].choices, "|", -1);
    grow(text, choices[g_rand_int_range(chance, 0, (gint32)g_strv_length(choices))], chance);
}

static void grow(GString *text, const char *pattern, GRand *chance) {
    g_auto(GStrv) pieces = g_strsplit_set(pattern, "<>", -1);
    for (guint i = 0; pieces[i]; i++) {
        if (i % 2) {
            grow_rule(text, pieces[i], chance);
        } else {
            g_string_append(text, pieces[i]);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

bool random_stages_write(const char *folder, uint32_t first_seed, int count, GError **error) {
    g_auto(GStrv) stages = g_new0(char *, (gsize)count + 1);
    for (int i = 0; i < count; i++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(first_seed + (uint32_t)i);
        GString *text = g_string_new(NULL);
        grow_rule(text, "stage", chance);
        stages[i] = g_string_free(text, FALSE);
    }
    return test_mod_write(folder, (const char *const *)stages, error);
}

/* Chances in a hundred. The lower half of the screen is quiet, so the ship mostly climbs. */
static const struct {
    button_mask button;
    int chance;
} chances[] = {
    {BUTTON_UP, 40},   {BUTTON_DOWN, 35}, {BUTTON_LEFT, 40}, {BUTTON_RIGHT, 40}, {BUTTON_FIRE, 85},
    {BUTTON_SLOW, 25}, {BUTTON_BOMB, 1},  {BUTTON_AIM, 2},   {BUTTON_PAUSE, 1},
};

enum {
    FLIGHT_TICKS = 900,
    LONGEST_HOLD = 30,
    PAUSE_TICKS = 8,
    FIRST_ROW = 25,
    MIDBOSS_ROW = 90 /* or just before it */
};

static game_setup_state random_setup(GRand *chance, int stage_number, int flight) {
    game_setup_state setup = {.start = START_PRACTICE, .stage = (uint8_t)stage_number};
    setup.seed = (uint16_t)g_rand_int(chance);
    setup.ship = (uint8_t)g_rand_int_range(chance, 0, SHIP_COUNT);
    setup.invincible = g_rand_int_range(chance, 0, 3) != 0;
    if (flight < 2) {
        setup.row = flight ? MIDBOSS_ROW : FIRST_ROW;
    } else {
        setup.phase = (uint8_t)(flight - 1);
    }
    return setup;
}

replay *random_stage_flight(uint32_t first_seed, int stage_number, int flight) {
    guint32 seeds[] = {first_seed + (uint32_t)stage_number, (guint32)flight};
    g_autoptr(GRand) chance = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    game_setup_state setup = random_setup(chance, stage_number, flight);
    replay *recording = replay_new(&setup);
    button_mask stick = g_rand_int_range(chance, 0, 4) ? 0 : BUTTON_TRIGGER_A;
    while (recording->ticks < FLIGHT_TICKS) {
        button_mask down = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(chances); i++) {
            down |= g_rand_int_range(chance, 0, 100) < chances[i].chance ? chances[i].button : 0;
        }
        if (down & BUTTON_PAUSE) {
            replay_append(recording, BUTTON_PAUSE, 1);
            replay_append(recording, 0, PAUSE_TICKS);
        }
        down |= down & BUTTON_FIRE ? stick : 0;
        replay_append(recording, down, (uint32_t)g_rand_int_range(chance, 1, LONGEST_HOLD));
        replay_append(recording, down & (button_mask)~BUTTON_PAUSE, 1);
    }
    return recording;
}

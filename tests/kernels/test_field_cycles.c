/* The whole field on the cartridge, beside the desktop's: they do the same, and the cartridge takes
 * no more cycles than the field counts (engine/core/field/cycles.h). */
#include "tests/field/rig.h"
#include "tests/kernels/twins.h"

#include <limits.h>

enum {
    THUNK_CYCLES = 361,
    BLANK_CYCLES = 15900,
    BEFORE_PRESENT = 1000, /* of the blank: the interrupt, the sprites and the game's calls */
    LOAD_LIMIT = 50000,    /* about what a game that does nothing else can give */
    TICKS = 300,

    /* A mean that is this far below the count would waste bullets. */
    MOST_WASTED_PERCENT = 25
};

enum {
    BEGIN,
    FINISH,
    PRESENT,
    WORK,
    PARTS
};

typedef struct {
    const char *name;
    int sky;
    int cover;                    /* 1 + RIG_... */
    int orders[VOLLEY_SPLIT + 1]; /* of each kind, in 100 ticks */
    int lasers;
    bool grid;
    bool is_pressed; /* for time, so that pictures are late */
} scenario;

typedef struct {
    int least_spare;
    int64_t counted;
    int64_t real;
} tally;

static tally tallies[PARTS];
static GRand *chance;
static int most_surprise;
static int late_ticks;

static uint32_t note(int part, uint16_t on_z80, uint16_t counted) {
    uint32_t real = twins_cycles() + THUNK_CYCLES;
    assert_int_equal(on_z80, counted);
    twins_assert_agree();
    tallies[part].least_spare = MIN(tallies[part].least_spare, (int)counted - (int)real);
    tallies[part].counted += counted;
    tallies[part].real += real;
    return counted;
}

static bool happens(int percent) {
    return g_rand_int_range(chance, 0, 100) < percent;
}

static uint8_t wander(uint8_t place, int least, int most) {
    int next = happens(2) ? g_rand_int_range(chance, least, most)
                          : place + g_rand_int_range(chance, -2, 3);
    return (uint8_t)CLAMP(next, least, most);
}

static void make_events(const scenario *plan) {
    field.room = field.load < LOAD_LIMIT ? (uint16_t)(LOAD_LIMIT - field.load) : 0;
    field.target_x = wander(field.target_x, 8, 247);
    field.target_y = wander(field.target_y, 20, 183);
    for (uint8_t kind = 0; kind <= (uint8_t)VOLLEY_SPLIT; kind++) {
        if (happens(plan->orders[kind])) {
            rig_order(chance, kind);
        }
    }
    if (happens(plan->lasers)) {
        rig_laser(chance);
    }
    if (happens(1)) {
        field_clear();
    }
    if (plan->cover && happens(10)) {
        cover.frame ^= 1;
    }
}

static void run_frame(const scenario *plan) {
    int load = field.load;
    uint16_t on_z80 = twins_call("field_present", (z80_registers){0}).de;
    uint32_t frame = note(PRESENT, on_z80, field_present());
    assert_in_range(twins_fast_write_cycles() + THUNK_CYCLES / 2, 0, BLANK_CYCLES - BEFORE_PRESENT);

    int part = field.half_built ? FINISH : BEGIN;
    uint16_t allowed =
        plan->is_pressed ? (uint16_t)g_rand_int_range(chance, FIELD_LEAST_TICK, 30000) : UINT16_MAX;
    on_z80 = twins_call("field_tick", (z80_registers){.hl = allowed}).de;
    uint32_t taken = note(part, on_z80, field_tick(allowed));
    assert_in_range(taken, 0, allowed);
    assert_true(plan->is_pressed || !field.is_late);
    late_ticks += field.is_late;
    frame += plan->is_pressed ? 0 : taken;
    most_surprise = MAX(most_surprise, (int)frame - load);

    make_events(plan);
    if (field_has_work()) {
        uint16_t spare = (uint16_t)g_rand_int_range(chance, FIELD_LEAST_WORK, 30000);
        on_z80 = twins_call("field_work", (z80_registers){.hl = spare}).de;
        assert_in_range(note(WORK, on_z80, field_work(spare)), 0, spare);
    }
}

static bool holds(const scenario *plan) {
    static const char *const names[PARTS] = {"begin", "finish", "present", "work"};
    bool held = true;
    rig_open(plan->sky);
    field.grid = plan->grid ? FIELD_GRID_TILE : 0;
    if (plan->cover) {
        cover_load(rig_covers[plan->cover - 1]);
        cover_appear();
    }
    for (int part = 0; part < PARTS; part++) {
        tallies[part] = (tally){.least_spare = INT_MAX};
    }
    for (int tick = 0; tick < TICKS; tick++) {
        run_frame(plan);
    }
    print_message("%-9s", plan->name);
    for (int part = 0; part < PARTS; part++) {
        const tally *one = &tallies[part];
        int wasted = (int)(100 - 100 * one->real / one->counted);
        print_message("  %s: least spare %5d, mean %2d%%", names[part], one->least_spare, wasted);
        held &= one->least_spare >= 0 &&
                (part == WORK || plan->is_pressed || wasted <= MOST_WASTED_PERCENT);
    }
    print_message("\n");
    return held;
}

static void no_work_takes_longer_than_it_counts(void **state) {
    (void)state;
    static const scenario plans[] = {
        {.name = "empty"},
        {.name = "sky", .sky = RIG_GRID},
        {.name = "stars", .sky = RIG_STARS},
        {.name = "a few", .orders = {4}},
        {.name = "a crowd", .orders = {60}},
        {.name = "grid", .grid = true, .orders = {60}},
        {.name = "steering", .orders = {30, 30}},
        {.name = "aiming", .orders = {30, 0, 10}},
        {.name = "splits", .orders = {20, 0, 0, 10}},
        {.name = "lasers", .lasers = 20},
        {.name = "slab", .cover = 1 + RIG_SLAB},
        {.name = "fortress", .cover = 1 + RIG_FORTRESS},
        {.name = "lattice", .cover = 1 + RIG_LATTICE},
        {"all", RIG_WAVES, 1 + RIG_SLAB, {40, 10, 3, 3}, 10, .grid = true},
        {"pressed", RIG_WAVES, 1 + RIG_SLAB, {60, 10, 3, 3}, 3, .grid = true, .is_pressed = true},
        {.name = "pressed", .orders = {80}, .is_pressed = true},
    };
    bool held = true;
    chance = g_rand_new_with_seed(1);
    twins_set_assets(rig_load());
    for (size_t i = 0; i < G_N_ELEMENTS(plans); i++) {
        held &= holds(&plans[i]);
    }
    g_rand_free(chance);
    print_message("at most %d cycles beyond the load\n", most_surprise);
    assert_true(late_ticks > TICKS / 10);
    assert_true(held && most_surprise <= FIELD_SURPRISE_CYCLES);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_work_takes_longer_than_it_counts)};
    return cmocka_run_group_tests(tests, twins_load, NULL);
}

#include "game/tools/fights/fights.h"

#include "engine/core/field/field.h"
#include "engine/host/machine.h"
#include "engine/host/replay/playback.h"
#include "game/host/descriptor.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"

#include <string.h>

enum {
    TRIAL_TICKS = 60 * TICKS_PER_SECOND,
    SWEEP_TICKS = 80 /* from one side to the other */
};

static void free_phase(void *phase) {
    g_array_unref(((fight_phase *)phase)->bullets);
    g_free(phase);
}

static fight_phase *current_phase(GPtrArray *phases) {
    fight_phase now = {.stage = run.stage,
                       .difficulty = game_setup.difficulty,
                       .is_midboss = boss.phase.is_midboss,
                       .number = boss.phase.number};
    for (guint i = 0; i < phases->len; i++) {
        if (memcmp(phases->pdata[i], &now, offsetof(fight_phase, name)) == 0) {
            return phases->pdata[i];
        }
    }
    memcpy(now.name, boss.phase.name, sizeof now.name);
    now.bullets = g_array_new(FALSE, FALSE, sizeof bullet_total);
    g_ptr_array_add(phases, g_memdup2(&now, sizeof now));
    return phases->pdata[phases->len - 1];
}

static bool is_fighting(void) {
    return (scene.current == SCENE_STAGE || scene.current == SCENE_BOSS) &&
           boss.step == BOSS_FIGHTS && !scene.paused && game_setup.start != START_DEMO;
}

GPtrArray *fights_new(void) {
    return g_ptr_array_new_with_free_func(free_phase);
}

void fights_play_tick(GPtrArray *phases, button_mask down) {
    uint8_t deaths = run.record.deaths;
    uint8_t refusals = field.refusals;
    machine_tick(down);
    if (is_fighting()) {
        fight_phase *phase = current_phase(phases);
        g_array_append_val(phase->bullets, bullet_total);
        phase->gun_waits += (budget.waited & WAITED_GUN) != 0;
        phase->tile_waits += (budget.waited & WAITED_TILES) != 0;
        phase->deaths += run.record.deaths != deaths;
        phase->full_ticks += field.refusals != refusals;
    }
}

GPtrArray *fights_of_replay(const replay *recording) {
    GPtrArray *phases = fights_new();
    playback_power_on(recording);
    for (uint32_t tick = 0; tick < recording->ticks; tick++) {
        fights_play_tick(phases, replay_buttons(recording, tick));
    }
    return phases;
}

static void try_phase(GPtrArray *phases, const game_setup_state *setup) {
    machine_power_on(setup);
    bool has_begun = false;
    for (int tick = 0; tick < TRIAL_TICKS && (is_fighting() || !has_begun); tick++) {
        bool leftwards = (tick + SWEEP_TICKS / 2) / SWEEP_TICKS % 2;
        fights_play_tick(phases, BUTTON_FIRE | (leftwards ? BUTTON_LEFT : BUTTON_RIGHT));
        has_begun |= is_fighting();
    }
}

static void try_stage(GPtrArray *phases, game_setup_state setup) {
    machine_power_on(&setup);
    uint8_t midboss_phases = phases_count(setup.stage, true);
    uint8_t boss_phases = phases_count(setup.stage, false);
    for (setup.midboss = 1; setup.midboss <= midboss_phases; setup.midboss++) {
        try_phase(phases, &setup);
    }
    setup.midboss = 0;
    for (setup.phase = 1; setup.phase <= boss_phases; setup.phase++) {
        try_phase(phases, &setup);
    }
}

GPtrArray *fights_of_all_stages(void) {
    static const uint8_t rising[] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD};
    GPtrArray *phases = fights_new();
    game_setup_state setup = {.start = START_PRACTICE, .invincible = true};
    for (; setup.stage < stages_count(); setup.stage++) {
        for (size_t i = 0; i < G_N_ELEMENTS(rising); i++) {
            setup.difficulty = rising[i];
            try_stage(phases, setup);
        }
    }
    return phases;
}

static int by_value(const void *one, const void *other) {
    return *(const uint16_t *)one - *(const uint16_t *)other;
}

/* The count that this share of the ticks do not pass. */
static guint bullets_at(const fight_phase *phase, guint percent) {
    g_autoptr(GArray) sorted = g_array_copy(phase->bullets);
    g_array_sort(sorted, by_value);
    return g_array_index(sorted, uint16_t, (sorted->len - 1) * percent / 100);
}

guint fight_median_bullets(const fight_phase *phase) {
    return bullets_at(phase, 50);
}

char *fights_table(const GPtrArray *phases) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < phases->len; i++) {
        const fight_phase *phase = phases->pdata[i];
        double percent = 100.0 / phase->bullets->len;
        g_autofree char *place = g_strdup_printf(
            "%s %d %s", phase->is_midboss ? "midboss" : "phase", phase->number + 1, phase->name);
        if (i == 0) {
            g_string_append(text, "| stage | level  | fight                           | ticks "
                                  "| median bullets | most | a gun waited | tiles waited "
                                  "| left out |\n"
                                  "|------:|--------|---------------------------------|------:"
                                  "|---------------:|-----:|-------------:|-------------:"
                                  "|---------:|\n");
        }
        g_string_append_printf(text,
                               "| %5d | %-6s | %-31s | %5u | %14u | %4u | %11.1f%% | %11.1f%% "
                               "| %8u |\n",
                               phase->stage + 1, difficulty_names[phase->difficulty], place,
                               phase->bullets->len, fight_median_bullets(phase),
                               bullets_at(phase, 100), phase->gun_waits * percent,
                               phase->tile_waits * percent, phase->full_ticks);
    }
    return g_string_free(text, FALSE);
}

#include "tests/watch/random_flight.h"

#include "engine/aim/aim.h"
#include "game/game.h"
#include "game/host/descriptor.h"
#include "game/stages.h"

#define LONGEST_HOLD 40
#define TITLE_REST 1400 /* ticks: long enough for the high scores and the demo */

/* Chances in a hundred. Pause and quit are rare, or little would be played. */
static const struct {
    button_mask button;
    int chance;
} chances[] = {
    {BUTTON_UP, 30},   {BUTTON_DOWN, 35}, {BUTTON_LEFT, 40}, {BUTTON_RIGHT, 40},
    {BUTTON_FIRE, 75}, {BUTTON_BOMB, 4},  {BUTTON_SLOW, 20}, {BUTTON_PAUSE, 1},
    {BUTTON_LAB, 5},   {BUTTON_STORM, 5}, {BUTTON_AIM, 3},   {BUTTON_QUIT, 1},
};

static game_setup_state random_setup(uint32_t seed, GRand *chance) {
    static const uint8_t starts[] = {START_RUN,      START_TITLE, START_RUN,  START_LAB,
                                     START_PRACTICE, START_RUN,   START_STORM};
    game_setup_state setup = {.start = starts[seed % sizeof starts]};
    setup.stage =
        (uint8_t)(seed % 2 ? seed / 2 % stages_count() : 0); /* a late start is unranked */
    setup.seed = (uint16_t)g_rand_int(chance);
    setup.difficulty = (uint8_t)g_rand_int_range(chance, 0, DIFFICULTY_COUNT);
    if (g_rand_int_range(chance, 0, 3) == 0) {
        setup.aim = (uint8_t)g_rand_int_range(chance, 0, 1 + AIM_METHOD_COUNT);
    }
    return setup;
}

replay *random_flight(uint32_t seed, uint32_t ticks, button_mask allowed) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    game_setup_state setup = random_setup(seed, chance);
    replay *flight = replay_new(&setup);
    flight->high_score_count = HIGH_SCORE_TOTAL;
    for (int i = 0; i < HIGH_SCORE_TOTAL; i++) { /* any score will beat these */
        high_score *entry = &HIGH_SCORES_OF(flight)[i];
        *entry = (high_score){.initials = {'A', 'A', 'A'},
                              .difficulty = (uint8_t)(i / HIGH_SCORE_COUNT)};
    }
    if (setup.start == START_TITLE) {
        replay_append(flight, 0, MIN(TITLE_REST, ticks));
    }
    while (flight->ticks < ticks) {
        button_mask down = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(chances); i++) {
            down |= g_rand_int_range(chance, 0, 100) < chances[i].chance ? chances[i].button : 0;
        }
        down &= allowed;
        uint32_t hold = 1 + g_rand_int(chance) % LONGEST_HOLD;
        replay_append(flight, down, MIN(hold, ticks - flight->ticks));
        if (down & BUTTON_PAUSE && ticks - flight->ticks >= 2) { /* and play on */
            replay_append(flight, 0, 1);
            replay_append(flight, BUTTON_PAUSE, 1);
        }
    }
    return flight;
}

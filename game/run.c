#include "game/run.h"

#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/rules.h"
#include "game/stages.h"

#include <string.h>

run_state run;

/* A ship that joins at a later stage is armed for it. */
static void fit_ship(void) {
    static const uint8_t weapons[][WEAPON_COUNT] = {
        {1, 0, 0}, {2, 0, 0}, {2, 1, 0}, {2, 1, 1}, {2, 2, 1}};
    uint8_t last = sizeof weapons / sizeof *weapons - 1;
    memcpy(run.weapons, weapons[run.stage < last ? run.stage : last], WEAPON_COUNT);
    run.lives = game_setup.difficulty == DIFFICULTY_EASY ? STARTING_LIVES_EASY : STARTING_LIVES;
    run.bombs = STARTING_BOMBS;
    run_begin_stage();
}

bool run_starts_late(void) {
    return game_setup.row || game_setup.midboss || game_setup.phase ||
           game_setup.start == START_BOSS_RUSH;
}

void run_begin(void) {
    run.phase = RUN_PLAYING;
    /* The demo may have been flown in a game with more stages. */
    run.stage = game_setup.stage < stages_count() ? game_setup.stage : 0;
    run.aim = game_setup.aim;
    run.unranked = game_setup.start != START_RUN || run.stage || run.aim || run_starts_late() ||
                   game_setup.invincible;
    fit_ship();
}

void run_begin_stage(void) {
    memset(&run.record, 0, sizeof run.record);
}

void run_continue(void) {
    run.continues_used++;
    run.extra_lives_won = 0;
    memset(&run.points, 0, sizeof run.points);
    fit_ship();
}

/* The scores that give a ship, in hundreds of thousands; then one that no score reaches. */
static const uint8_t extra_lives[] = {1, 4, 30, 100};

void run_award(uint8_t amount, uint8_t place) {
    score_add(&run.points, amount, place);
    uint8_t hundred_thousands = (uint8_t)(run.points.digits[0] * 10 + run.points.digits[1]);
    if (hundred_thousands >= extra_lives[run.extra_lives_won]) {
        run.extra_lives_won++;
        if (run.lives < STOCK_LIMIT) {
            run.lives++;
        }
        sound_play_effect(ASSET_EFFECT_EXTRA_LIFE);
    }
}

/* The numbers that decide how the game feels. Speeds are in 1/16 pixel a tick, times in ticks. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

/* A build may set its own, which is how the tests make a game whose rules differ. */
#ifndef SHIP_SPEED
#define SHIP_SPEED 32
#endif

enum {
    SHIP_TOP_SPEED = 38,
    SHIP_LEAST_SPEED = 27,
    SHIP_SLOW_SPEED = 14,
    SHIP_START_X = 128,
    SHIP_START_Y = 168,
    SHIP_LEFT = 8,
    SHIP_RIGHT = 247,
    SHIP_TOP = 20,
    SHIP_BOTTOM = 183,

    /* Pixels from the ship's centre to another's, on each axis. */
    BULLET_REACH = 2,
    ENEMY_REACH = 6,

    WRECK_TICKS = 64,
    SAFE_TICKS = 150, /* after a death */
    BOMB_TICKS = 90,
    BOMB_DAMAGE = 24,

    MULTIPLIER_LIMIT = 9,
    MULTIPLIER_HOLD_TICKS = 240, /* from an outwitting to the first fall */
    MULTIPLIER_FALL_TICKS = 60,  /* between falls; a graze starts it again */

    /* Points before the multiplier. */
    GRAZE_TENS = 2,
    OUTWIT_TENS = 30,
    SPARE_PICKUP_TENS = 200,
    PHASE_BONUS_THOUSANDS = 5,

    STARTING_LIVES = 4,
    STARTING_LIVES_EASY = 6,
    STARTING_BOMBS = 2,
    STOCK_LIMIT = 9 /* of lives and of bombs */
};

#endif

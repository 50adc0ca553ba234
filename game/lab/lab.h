/* The Aim Lab's arena: up to four methods fire together from one turret at the player's ship.
 *
 * Each method has an entrant, with a colour and counts of its own. Every entrant aims on every
 * tick, and every so often the entrants' answers leave the turret as one volley. Buttons reach
 * everything; the desktop's panel also reads `lab` and calls the functions below between ticks. */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "engine/aim/aim.h"
#include "game/position.h"

#include <stdbool.h>

enum {
    LAB_ENTRANTS = 4,
    LAB_VOLLEYS = 4, /* in flight at once */
    LAB_BULLETS = LAB_ENTRANTS * LAB_VOLLEYS,
    LAB_NO_METHOD = AIM_METHOD_COUNT, /* the entrant is off */
    LAB_TOP_SPEED = 4,                /* pixels a tick */
    LAB_HIT_RADIUS = 4,               /* pixels between the centres of bullet and ship */
    LAB_MARGIN = 8                    /* the ship and the turret stay this far inside the screen */
};

/* How the target moves. Unless it is flown, the directions move the turret. */
enum {
    LAB_FLOWN,
    LAB_STILL,
    LAB_LINE,
    LAB_CIRCLE,
    LAB_ZIGZAG,
    LAB_PATH_COUNT
};

/* The settings, in the menu's order. An entrant's method is LAB_METHOD + the entrant. */
enum {
    LAB_METHOD,
    LAB_PATH = LAB_METHOD + LAB_ENTRANTS,
    LAB_SPEED, /* pixels a tick, from 1 */
    LAB_LEAD,
    LAB_HOMING,
    LAB_PAUSED,
    LAB_SETTING_COUNT
};

/* The menu's last two items are actions. */
enum {
    LAB_ITEM_RESET = LAB_SETTING_COUNT,
    LAB_ITEM_LEAVE,
    LAB_ITEM_COUNT
};

typedef struct {
    uint16_t shots; /* bullets whose flight is over; counting stops at 65,535 */
    uint16_t hits;
    int16_t vx; /* the method's answer on this tick */
    int16_t vy;
} lab_entrant;

typedef struct {
    aim_mover bullets[LAB_BULLETS]; /* volley * LAB_ENTRANTS + entrant */
    aim_mover target;
    lab_entrant entrants[LAB_ENTRANTS];
    int16_t aim_dx; /* from the turret to the target or, with lead, to the meeting point */
    int16_t aim_dy;
    uint16_t stale_rows; /* text that must be written again: see display.h */
    uint16_t due_shots;  /* the row being written, so that its counts agree */
    uint16_t due_hits;
    uint8_t flying[LAB_BULLETS];
    uint8_t headings[LAB_BULLETS]; /* kept only for homing */
    uint8_t settings[LAB_SETTING_COUNT];
    uint8_t turret_x;
    uint8_t turret_y;
    uint8_t clock;  /* ticks that were not paused */
    uint8_t phase;  /* along the path */
    uint8_t reload; /* ticks to the next volley */
    uint8_t next_volley;
    uint8_t chance; /* what `random` will use for the next volley */
    uint8_t step_due;
    uint8_t menu_open;
    uint8_t menu_item;
    uint8_t due_entrant; /* these two say which count is written next */
    uint8_t due_count;
    uint8_t front_entrant; /* these three turn the sprite order */
    uint8_t shuffle;
    uint8_t turret_turn;
} lab_state;

extern lab_state lab;

/* Far apart for every kind of colour vision, and none is the white of the true line. */
extern const uint8_t lab_colours[LAB_ENTRANTS];

void lab_enter(void);
void lab_tick(void);

/* value must be one that the setting has. All but a pause start the counts again. */
void lab_set(uint8_t setting, uint8_t value);

/* To the next or previous value, round and round. An entrant skips the methods of other entrants,
 * and the first entrant is never off. */
void lab_change(uint8_t setting, bool forwards);

/* Clears the counts and the bullets in flight. */
void lab_reset(void);

/* Pauses, and lets the next tick through. */
void lab_step(void);

/* Both keep to LAB_MARGIN. Placing the target takes it off a path. */
void lab_place_turret(int16_t x, int16_t y);
void lab_place_target(int16_t x, int16_t y);

typedef struct {
    aim_velocity velocity;
    aim_direction direction; /* for homing */
} lab_answer;

/* If set, and if it returns true, its answer replaces that of the entrant's method. This is how the
 * desktop flies what the cartridge does not hold: radars of other sizes, and people's own methods.
 */
typedef bool lab_aimer(uint8_t entrant, const aim_request *request, lab_answer *answer);
extern lab_aimer *lab_custom_aimer;

#endif

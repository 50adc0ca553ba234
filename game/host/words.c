#include "game/host/words.h"

#include "engine/aim/aim.h"
#include "game/game.h"
#include "game/high_scores.h"
#include "game/ships.h"
#include "game/stages.h"

#include <assert.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const game_button button_words[] = {
    {"up", "Up", {"Up"}, {"dpup"}},
    {"down", "Down", {"Down"}, {"dpdown"}},
    {"left", "Left", {"Left"}, {"dpleft"}},
    {"right", "Right", {"Right"}, {"dpright"}},
    {"fire", "Fire", {"Space", "Z"}, {"a"}},
    {"bomb", "Bomb", {"X", "M", "Left Ctrl"}, {"b"}},
    {"slow", "Slow", {"Left Shift", "Right Shift"}, {"x", "leftshoulder", "rightshoulder"}},
    {"pause", "Pause", {"P", "Pause"}, {"start"}},
    {"lab", "Aim Lab", {"L", "F1"}, {0}},
    {"storm", "Bullet storm", {"B", "F2"}, {0}},
    {"aim", "Enemy aim", {"Tab"}, {0}},
    {"quit", "Back to title", {"Q"}, {"y"}},
    {"trigger-a", "Two-button A", {0}, {0}},
    {"trigger-b", "Two-button B", {0}, {0}},
    {"retry", "Retry", {"R", "F5"}, {"rightstick"}},
    {0},
};
static_assert(1 << (COUNT_OF(button_words) - 1) == BUTTON_ALL + 1, "every button has its words");

static const char *const start_names[] = {[START_TITLE] = "title",         [START_RUN] = "run",
                                          [START_PRACTICE] = "practice",   [START_LAB] = "lab",
                                          [START_STORM] = "storm",         [START_DEMO] = "demo",
                                          [START_BOSS_RUSH] = "boss-rush", NULL};

const char *const difficulty_names[] = {
    [DIFFICULTY_NORMAL] = "normal", [DIFFICULTY_EASY] = "easy", [DIFFICULTY_HARD] = "hard", NULL};

#define METHOD_NAME(id, name, ...) name,
static const char *const aim_choices[] = {"own", AIM_METHODS(METHOD_NAME) NULL};

static const char *const reached_names[] = {
    "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",       "10", "11", "12",
    "13", "14", "15", "16", "17", "18", "19", "20", "21",      "22", "23", "24",
    "25", "26", "27", "28", "29", "30", "31", "32", "cleared", NULL};
static_assert(COUNT_OF(reached_names) == STAGE_CLEARED + 2, "every stage has its word");

const char *const ship_names[] = {"theta", "delta", "sigma", NULL};
static_assert(COUNT_OF(ship_names) == SHIP_COUNT + 1, "every ship has its word");

static const char *const no_or_yes[] = {"no", "yes", NULL};

#define SETUP(member) .name = #member, FIELD_IN(game_setup_state, member)
#define RANGE(least, most) .min = (least), .max = (most)
#define OPTION(value, text) .placeholder = (value), .help = (text)
/* The title would forget where to begin. */
#define SKIPS_TITLE .implies = "start", .implied_value = START_RUN

/* Each is a line of a replay, and with an OPTION an option of `play` too. */
static const game_field setup_fields[] = {
    {SETUP(start), .choices = start_names},
    {SETUP(stage), .noun = "the stage", RANGE(1, STAGE_LIMIT), .base = 1, SKIPS_TITLE,
     OPTION("N", "skip the title and start at this stage, from 1")},
    {SETUP(difficulty), .choices = difficulty_names, .listed = true,
     OPTION("D", "easy, normal or hard")},
    {SETUP(aim), .noun = "aim method", .choices = aim_choices,
     OPTION("METHOD", "make every enemy aim this way; see 'aim list'")},
    {SETUP(seed), .noun = "the seed", RANGE(0, UINT16_MAX), .random = true,
     OPTION("N", "from 0 to 65535; otherwise one at random")},
    {SETUP(ship), .choices = ship_names, .optional = true, OPTION("SHIP", "theta, delta or sigma")},
    {SETUP(row), .noun = "the row", RANGE(0, UINT16_MAX), .optional = true, SKIPS_TITLE,
     OPTION("N", "start at this row of the stage's map")},
    {SETUP(midboss), .noun = "the mid-boss's phase", RANGE(1, UINT8_MAX), .optional = true,
     SKIPS_TITLE, OPTION("N", "start at this phase of its mid-boss, from 1")},
    {SETUP(phase), .noun = "the phase", RANGE(1, UINT8_MAX), .optional = true, SKIPS_TITLE,
     OPTION("N", "start at this phase of its boss, from 1")},
    {SETUP(invincible), .choices = no_or_yes, .optional = true, SKIPS_TITLE,
     OPTION(NULL, "mark hits, and lose no ship")},
    {SETUP(retry), .choices = no_or_yes, .optional = true},
    {0},
};
static_assert(sizeof(game_setup_state) <= SETUP_SIZE_LIMIT, "a replay has room for the setup");

static const game_field score_details[] = {
    {"stage", FIELD_IN(high_score, stage), .choices = reached_names},
    {"difficulty", FIELD_IN(high_score, difficulty), .choices = difficulty_names},
    {"ship", FIELD_IN(high_score, ship), .choices = ship_names, .optional = true},
    {0},
};
static_assert(sizeof(high_score) <= SCORE_SIZE_LIMIT && HIGH_SCORE_TOTAL <= SCORE_COUNT_LIMIT,
              "a replay has room for the table");

const game_words thetawing_words = {
    .name = "thetawing",
    .title = "Theta Wing",
    .buttons = button_words,
    .setup_size = sizeof(game_setup_state),
    .setup = setup_fields,
    .stages = reached_names,
    .scores = {.count = HIGH_SCORE_TOTAL,
               .table = &score_details[1],
               .entry_size = sizeof(high_score),
               .digits = SCORE_DIGITS,
               .initials = INITIALS_LENGTH,
               .details = score_details,
               .legend = "score, initials, stage reached, difficulty, ship"},
};

#include "engine/replay/names.h"

#include "engine/aim/aim.h"
#include "game/game.h"

const char *const start_names[] = {[START_TITLE] = "title",
                                   [START_RUN] = "run",
                                   [START_PRACTICE] = "practice",
                                   [START_LAB] = "lab",
                                   [START_STORM] = "storm",
                                   [START_DEMO] = "demo",
                                   NULL};

const char *const difficulty_names[] = {
    [DIFFICULTY_NORMAL] = "normal", [DIFFICULTY_EASY] = "easy", [DIFFICULTY_HARD] = "hard", NULL};

const char *const button_names[] = {"up",    "down", "left",  "right", "fire", "bomb", "slow",
                                    "pause", "lab",  "storm", "aim",   "quit", NULL};
G_STATIC_ASSERT(1 << (G_N_ELEMENTS(button_names) - 1) == BUTTON_ALL + 1);

const char *const reached_names[] = {"1",  "2",  "3",  "4",  "5",  "6",       "7",  "8",  "9",
                                     "10", "11", "12", "13", "14", "15",      "16", "17", "18",
                                     "19", "20", "21", "22", "23", "24",      "25", "26", "27",
                                     "28", "29", "30", "31", "32", "cleared", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(reached_names) == STAGE_CLEARED + 2);

#define METHOD_NAME(id, name, ...) name,

const char *const *aim_choice_names(void) {
    static const char *const names[] = {"own", AIM_METHODS(METHOD_NAME) NULL};
    return names;
}

uint32_t score_to_number(const score *points) {
    uint32_t number = 0;
    for (int i = 0; i < SCORE_DIGITS; i++) {
        number = number * 10 + points->digits[i];
    }
    return number;
}

score score_from_number(uint32_t number) {
    score points;
    for (int i = SCORE_DIGITS - 1; i >= 0; i--) {
        points.digits[i] = (uint8_t)(number % 10);
        number /= 10;
    }
    return points;
}

static bool is_initial(char letter) {
    return g_ascii_isalnum(letter) || letter == '.' || letter == '-';
}

static bool read_initials(text_reader *text, char *initials, GError **error) {
    const char *word = text_word(text);
    bool valid = word && strlen(word) == INITIALS_LENGTH;
    for (int i = 0; valid && i < INITIALS_LENGTH; i++) {
        valid = is_initial(word[i]);
        initials[i] = g_ascii_toupper(word[i]);
    }
    return valid ||
           text_fail(text, error, "initials must be %d of A-Z, 0-9, '.' and '-'", INITIALS_LENGTH);
}

bool high_score_read(text_reader *text, high_score *entry, GError **error) {
    int points = 0;
    int stage = 0;
    int difficulty = 0;
    if (!text_integer(text, "the score", 0, SCORE_LIMIT, &points, error) ||
        !read_initials(text, entry->initials, error) ||
        !text_keyword(text, "stage", reached_names, &stage, error) ||
        !text_keyword(text, "difficulty", difficulty_names, &difficulty, error)) {
        return false;
    }
    entry->points = score_from_number((uint32_t)points);
    entry->stage = (uint8_t)stage;
    entry->difficulty = (uint8_t)difficulty;
    return true;
}

void high_score_write(GString *out, const high_score *entry) {
    g_string_append_printf(out, "%7u %.*s %-7s %s", score_to_number(&entry->points),
                           INITIALS_LENGTH, entry->initials, reached_names[entry->stage],
                           difficulty_names[entry->difficulty]);
}

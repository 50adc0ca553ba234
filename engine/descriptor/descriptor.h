/* All that the engine knows of a game. The game fills one in and hands it to machine_insert, or to
 * program_main. Whatever is marked "optional" may be left as zero. docs/engine.md has an example.
 */
#ifndef DESCRIPTOR_DESCRIPTOR_H
#define DESCRIPTOR_DESCRIPTOR_H

#include "engine/core/asset.h"
#include "engine/core/entry.h"
#include "engine/core/region.h"
#include "engine/descriptor/words.h"

#define PART_LIMIT 12
#define TRIAL_KEY_SIZE 32
#define TRIAL_LABEL_SIZE 48

/* A trial is a short piece of the game in which the player's tries, clears and best score are kept.
 */
typedef struct {
    char key[TRIAL_KEY_SIZE]; /* one word, for files */
    char label[TRIAL_LABEL_SIZE];
} game_trial;

enum {
    TRIAL_BEGUN,
    TRIAL_ENDED,
    TRIAL_CLEARED /* ended, and well enough to count as a clear */
};

/* How play stands between two ticks. */
typedef struct {
    uint32_t score;
    uint8_t stage; /* reached: a place in the words' `stages` */

    /* Changes when the game starts afresh at the end of a tick. From there it must go exactly as
     * after a boot with the same setup, because a recording begins there. */
    uint8_t restarts;
    bool is_run;        /* the play since the last restart is worth a recording */
    uint16_t milestone; /* when this changes, the recording so far is stored */

    bool is_playing;  /* after a lost focus, wait for the player rather than go on at once */
    bool is_fighting; /* show no notice, and after the menu give the player a moment to get ready */

    uint8_t scores_entered;   /* changes when the high-score table gains an entry */
    const void *newest_score; /* that entry */

    struct {
        uint8_t step;     /* 0 after a restart; changes when a trial begins or ends */
        uint8_t state;    /* TRIAL_..., of the last trial */
        uint32_t points;  /* the score, with what is won and not yet shown */
        bool is_choosing; /* the player is looking through a list of trials */
    } trial;
} game_status;

/* A row of the desktop's menu that presses buttons for one tick, so that a recording holds it. */
typedef struct {
    const char *label;
    const char *help;
    button_mask buttons;
    bool (*offered)(void);
} game_command;

/* A part of the profile. Its time begins at each of its functions, and runs until the next function
 * of any part. */
typedef struct {
    const char *name;
    const char *functions; /* with spaces between them */
} game_part;

typedef struct {
    const game_words *words;

    void (*boot)(void);
    void (*tick)(button_mask down);
    game_status (*status)(void);

    /* Every byte that lasts from one tick to the next; ends with {0}. Snapshots, the state hash and
     * lockstep go by this list. */
    const state_region *regions;
    state_region setup; /* the one among them that words->setup describes */

    /* Optional: the highest number that `play` takes for a field, with the assets that are loaded
     * and the fields before it as `setup` has them. Below the field's min, there is none to take.
     */
    int (*highest)(const game_field *member, const void *setup);

    /* Optional, with words->scores. */
    struct {
        state_region table;        /* begins with the entries, best first */
        void (*boot_around)(void); /* boots without putting the default entries in the table */
        /* The entry to keep if the player left now, or NULL. It changes nothing. */
        const void *(*unentered)(void);
    } scores;

    /* Optional. The list may depend on the setup. */
    struct {
        int (*count)(void);
        void (*describe)(int index, game_trial *trial);
        const char *(*heading)(void); /* of the list */
        const char *help;
        /* The one that has just begun, or that is pointed at; false if there is none that counts.
         */
        bool (*current)(game_trial *trial);
    } trials;

    const game_command *commands; /* optional; ends with {0} */

    /* ASSET_SOUND_NAMES, for the `music` command. */
    asset_id sound_names;

    /* Optional, for `profile` and `lockstep`. */
    const char *loader;     /* the function that may take many frames, while the screen is blank */
    const game_part *parts; /* at most PART_LIMIT, then {0}; the last gets all other time */
    state_region bullets;   /* a count of one or two bytes, reported for each tick */
} game_descriptor;

#endif

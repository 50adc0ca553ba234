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
    bool is_fighting; /* after the menu, give the player a moment to get ready */

    uint8_t scores_entered;   /* changes when the high-score table gains an entry */
    const void *newest_score; /* that entry */
} game_status;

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

    /* Optional: the highest number that `play` takes for a field, with the assets that are loaded.
     */
    int (*highest)(const game_field *member);

    /* Optional, with words->scores. */
    struct {
        state_region table;        /* begins with the entries, best first */
        void (*boot_around)(void); /* boots without putting the default entries in the table */
        /* The player is leaving: an entry that was earned and not yet entered, or NULL. */
        const void *(*unentered)(void);
    } scores;

    /* ASSET_SOUND_NAMES, for the `music` command. */
    asset_id sound_names;

    /* Optional, for `profile` and `lockstep`. */
    const char *loader;     /* the function that may take many frames, while the screen is blank */
    const game_part *parts; /* at most PART_LIMIT, then {0}; the last gets all other time */
    state_region bullets;   /* a count of one or two bytes, reported for each tick */
} game_descriptor;

#endif

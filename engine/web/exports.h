/* What the page may call, for any game. program.ts declares the same for TypeScript.
 *
 * Text goes out through page_put. A function that refuses something puts the reason. */
#ifndef WEB_EXPORTS_H
#define WEB_EXPORTS_H

#include "engine/descriptor/descriptor.h"

#define EXPORTED __attribute__((visibility("default")))

/* The game defines this one. It calls machine_insert. */
EXPORTED void web_insert_game(void);

/* ---- program.c ---- */

/* The image must stay where it is. */
EXPORTED void web_set_assets(const uint8_t *image, size_t size);
EXPORTED void web_put_name(void);
EXPORTED int web_button_count(void);

/* Its name and label, and then BINDING_SLOTS keys and as many of a controller's buttons. */
EXPORTED void web_put_button(int bit);

/* ---- setup.c: begin, give any fields, check, and then power on ---- */

EXPORTED void web_begin_setup(uint32_t random);
EXPORTED bool web_give_setup(const char *name, const char *word);
EXPORTED bool web_check_setup(void);

/* ---- session.c ---- */

EXPORTED void web_power_on(void);
EXPORTED void web_tick(button_mask down);
EXPORTED bool web_is_playing(void);
EXPORTED bool web_is_fighting(void);
EXPORTED uint32_t web_state_hash(void);

/* The key of the trial that the player is pointing at in a list, if any. */
EXPORTED void web_put_chosen_trial(void);

/* ---- scores.c: a score is a line, as in the desktop's file ---- */

/* False if it is no score. Those added before power-on are in the game's tables. */
EXPORTED bool web_add_score(const char *line);
EXPORTED void web_spell_scores(void);

/* The score that leaving now would cost, if any. */
EXPORTED void web_spell_unentered_score(void);

/* ---- recording.c: the lines of the newest run's replay ---- */

EXPORTED void web_spell_head(const char *mod, double seconds_since_1970);
EXPORTED void web_spell_span(uint32_t ticks, button_mask down);
EXPORTED void web_spell_block_head(uint32_t ticks, uint32_t trail, const uint8_t *packed,
                                   size_t size);

/* ---- output.c ---- */

/* Red, green, blue and alpha for each of the picture's pixels. */
EXPORTED const uint8_t *web_draw(bool no_sprite_limit);

/* Makes a tick's sound, given the samples that are still to be played, and returns how many. */
EXPORTED int web_make_sound(int queued, int music_volume, int effects_volume);
EXPORTED const int16_t *web_samples(void);

/* Times are in seconds. web_ticks_due is for each refresh of the monitor. */
EXPORTED void web_start_pacing(int refresh_rate, double now);
EXPORTED int web_ticks_due(double now);

#endif

/* What the page's TypeScript supplies to the WebAssembly program. exports.h is the other way. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include "engine/replay/spell.h"

/* Adds a piece to the answer of the exported function that is running. */
void page_put(const char *text);

/* An entry of the high scores has been signed; web_spell_scores has it. */
void page_keep_scores(void);

/* What to add to a trial's record. */
void page_keep_trial(const char *key, uint32_t tries, uint32_t clears, uint32_t best);

/* The page holds the recording, since the browser compresses it. */
void page_begin_recording(void);
void page_begin_block(void);
void page_record_tick(button_mask down, const uint8_t *changes, size_t size, uint32_t trail);

/* Leads to page_put. */
extern const text_sink to_page;

#endif

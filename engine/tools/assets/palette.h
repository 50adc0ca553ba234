/* From RGB (0xRRGGBB) to the VDP's colour numbers.
 *
 * Several RGB palettes for the chip are in use, and one's red is nearer to another's dark red than
 * to its red. So the palette is chosen for a picture as a whole, and its pixels are matched in it.
 */
#ifndef ASSETS_PALETTE_H
#define ASSETS_PALETTE_H

#include <stdint.h>

enum {
    PALETTE_SURVEY_LIMIT = 64
};

typedef uint8_t palette_entry[3];

/* The first distinct colours of a picture. It starts zeroed. */
typedef struct {
    uint32_t colours[PALETTE_SURVEY_LIMIT];
    int count;
} palette_survey;

void palette_note(palette_survey *survey, uint32_t rgb);

/* The known palette that fits best. */
const palette_entry *palette_choose(const palette_survey *survey);

/* The nearest colour's number, or COLOUR_CLEAR if none is near. */
uint8_t palette_match(const palette_entry *palette, uint32_t rgb);

const char *palette_colour_name(uint8_t colour);

/* The names as single words, such as "dark-blue", from COLOUR_BLACK on. NULL ends the list. */
const char *const *palette_colour_words(void);

#endif

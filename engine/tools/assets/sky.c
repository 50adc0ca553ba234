#include "engine/tools/assets/sky.h"

#include "engine/core/field/cycles.h"
#include "engine/core/field/sky.h"
#include "engine/tools/assets/palette.h"
#include "engine/tools/assets/velocities.h"

#include <string.h>

enum {
    FILE_LIMIT = 64 * 1024,
    THIRD_ROWS = SCREEN_ROWS / SCREEN_THIRDS,
    TICKS_LIMIT = 240,
    TILE_PIXELS = 8
};

typedef struct {
    text_reader *text;
    GError **error;
    sky_state sky;
    sky_tile tiles[SKY_TILE_LIMIT];
    int layers;
    int marks;
} sky_reader;

#define refuse(in, ...) text_fail((in)->text, (in)->error, __VA_ARGS__)

static bool is_reddish(uint8_t colour) {
    return colour == COLOUR_DARK_RED || colour == COLOUR_RED || colour == COLOUR_LIGHT_RED ||
           colour == COLOUR_MAGENTA;
}

static sky_state flat_sky(uint8_t colour) {
    bool is_pale_blue = colour == COLOUR_CYAN || colour == COLOUR_BLUE;
    return (sky_state){.colour = colour,
                       .second_look_colour = is_reddish(colour) ? COLOUR_CYAN : COLOUR_LIGHT_RED,
                       .laser_colour =
                           is_pale_blue || is_reddish(colour) ? COLOUR_WHITE : COLOUR_CYAN};
}

asset_handle sky_add_flat(asset_pack *pack, uint8_t colour) {
    sky_state flat = flat_sky(colour);
    velocities_add(pack, flat.velocity_banks);
    return pack_add(pack, &flat, sizeof flat);
}

asset_handle sky_stand_in(asset_pack *pack, const char *path) {
    (void)path;
    return sky_add_flat(pack, COLOUR_BLACK);
}

static bool read_colour(sky_reader *in, uint8_t *colour) {
    int index = 0;
    bool read = text_keyword(in->text, "colour", palette_colour_words(), &index, in->error);
    *colour = (uint8_t)(COLOUR_BLACK + index);
    return read;
}

static bool read_ink(sky_reader *in, uint8_t *ink) {
    return read_colour(in, ink) &&
           (*ink != in->sky.colour || refuse(in, "that is the colour of the sky itself"));
}

/* sky COLOUR [second-look COLOUR] [lasers COLOUR] */
static bool read_first_line(sky_reader *in) {
    static const char *const first[] = {"sky", NULL};
    static const char *const words[] = {"second-look", "lasers", NULL};
    int word = 0;
    uint8_t colour = 0;
    if (!text_next_line(in->text)) {
        return refuse(in, "the file is empty; it must begin with 'sky' and a colour");
    }
    if (!text_keyword(in->text, "first word", first, &word, in->error) ||
        !read_colour(in, &colour)) {
        return false;
    }
    in->sky = flat_sky(colour);
    while (text_peek(in->text)) {
        if (!text_keyword(in->text, "word", words, &word, in->error) ||
            !read_ink(in, word ? &in->sky.laser_colour : &in->sky.second_look_colour)) {
            return false;
        }
    }
    return true;
}

static bool read_place(sky_reader *in, sky_layer *layer) {
    int column = 0;
    int row = 0;
    if (!text_integer(in->text, "column", 0, SCREEN_COLUMNS - 1, &column, in->error) ||
        !text_integer(in->text, "row", 0, THIRD_ROWS - 1, &row, in->error)) {
        return false;
    }
    if (in->marks == SKY_MARK_LIMIT) {
        return refuse(in, "a sky has at most %d places", SKY_MARK_LIMIT);
    }
    in->sky.places[in->marks++] = (uint8_t)(row * SCREEN_COLUMNS + column);
    layer->marks++;
    return true;
}

static bool read_layer_word(sky_reader *in, sky_layer *layer) {
    enum {
        AT,
        TICKS
    };
    static const char *const words[] = {"at", "ticks", "drifts", NULL};
    static const char *const ways[] = {"down", "up", "right", "left", NULL};
    static const int drifts[] = {SCREEN_COLUMNS, -SCREEN_COLUMNS, 1, -1};
    int word = 0;
    int value = 0;
    if (!text_keyword(in->text, "word", words, &word, in->error)) {
        return false;
    }
    if (word == AT) {
        return read_place(in, layer);
    }
    if (word == TICKS) {
        if (!text_integer(in->text, "ticks", FIELD_PICTURE_TICKS, TICKS_LIMIT, &value, in->error)) {
            return false;
        }
        layer->period = (uint8_t)(value / FIELD_PICTURE_TICKS);
        return value % FIELD_PICTURE_TICKS == 0 ||
               refuse(in, "ticks must be even, since the sky is drawn on every second one");
    }
    bool read = text_keyword(in->text, "way", ways, &value, in->error);
    layer->drift = (uint8_t)drifts[value];
    return read;
}

/* The pixels of one row of one frame, or -1. */
static int pixels_of(const char *word) {
    int pixels = 0;
    if (strlen(word) != TILE_PIXELS || strspn(word, ".xX") != TILE_PIXELS) {
        return -1;
    }
    for (; *word; word++) {
        pixels = pixels << 1 | (*word != '.');
    }
    return pixels;
}

static bool read_art_row(sky_reader *in, int row, int *frames) {
    int frame = 0;
    for (const char *word; (word = text_word(in->text)); frame++) {
        int pixels = pixels_of(word);
        if (pixels < 0) {
            g_autofree char *quoted = text_quote(word);
            return refuse(in, "expected row %d of the layer's frames, as 8 of '.' and 'x', not %s",
                          row + 1, quoted);
        }
        if (in->sky.tiles + frame == SKY_TILE_LIMIT) {
            return refuse(in, "a sky's layers have at most %d frames in all", SKY_TILE_LIMIT);
        }
        uint8_t *rows = in->tiles[in->sky.tiles + frame].rows;
        int doubled = row ? rows[row - 1] & pixels : 0;
        if (doubled & doubled >> 1) {
            return refuse(in,
                          "frame %d has a block of 2x2 pixels, which could pass for a bullet; "
                          "draw thin lines and single dots",
                          frame + 1);
        }
        rows[row] = (uint8_t)pixels;
    }
    if (row && frame != *frames) {
        return refuse(in, "this row has %d frames, and the one above has %d", frame, *frames);
    }
    *frames = frame;
    return true;
}

static bool read_art(sky_reader *in, sky_layer *layer, uint8_t ink) {
    int frames = 0;
    for (int row = 0; row < TILE_BYTES; row++) {
        if (!text_next_line(in->text)) {
            return refuse(in, "a layer's frames have %d rows, and these have %d", TILE_BYTES, row);
        }
        if (!read_art_row(in, row, &frames)) {
            return false;
        }
    }
    layer->first_tile = layer->tile = FIELD_SKY_TILES + in->sky.tiles;
    layer->tiles_end = (uint8_t)(layer->first_tile + frames);
    for (; frames; frames--) {
        in->tiles[in->sky.tiles++].ink = ink;
    }
    return true;
}

/* layer COLOUR [ticks N] [drifts WAY] at COLUMN ROW..., and then its frames side by side. */
static bool read_layer(sky_reader *in) {
    static const char *const first[] = {"layer", NULL};
    int word = 0;
    uint8_t ink = 0;
    if (!text_keyword(in->text, "first word", first, &word, in->error) || !read_ink(in, &ink)) {
        return false;
    }
    if (in->layers == SKY_LAYER_LIMIT) {
        return refuse(in, "a sky has at most %d layers", SKY_LAYER_LIMIT);
    }
    if (ink == COLOUR_WHITE || ink == COLOUR_YELLOW || ink == in->sky.second_look_colour ||
        ink == in->sky.laser_colour) {
        return refuse(in, "%s is kept for bullets and lasers", palette_colour_name(ink));
    }
    sky_layer *layer = &in->sky.layers[in->layers++];
    layer->period = 1;
    while (text_peek(in->text)) {
        if (!read_layer_word(in, layer)) {
            return false;
        }
    }
    layer->wait = layer->period;
    return (layer->marks || refuse(in, "this layer has no place; add 'at COLUMN ROW'")) &&
           read_art(in, layer, ink);
}

bool sky_compile_text(asset_pack *pack, text_reader *text, asset_handle *handle, GError **error) {
    sky_reader in = {.text = text, .error = error};
    if (!read_first_line(&in)) {
        return false;
    }
    while (text_next_line(text)) {
        if (!read_layer(&in)) {
            return false;
        }
    }
    velocities_add(pack, in.sky.velocity_banks);
    in.sky.cycles = (uint16_t)(in.layers * CYCLES_SKY_LAYER + in.marks * CYCLES_SKY_MARK);
    g_autoptr(GByteArray) block = g_byte_array_new();
    g_byte_array_append(block, (const uint8_t *)&in.sky, sizeof in.sky);
    g_byte_array_append(block, (const uint8_t *)in.tiles, in.sky.tiles * sizeof *in.tiles);
    *handle = pack_add(pack, block->data, block->len);
    return true;
}

bool sky_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(text_reader) text = text_open(path, FILE_LIMIT, TEXT_HASH_COMMENTS, error);
    return text && sky_compile_text(pack, text, handle, error);
}

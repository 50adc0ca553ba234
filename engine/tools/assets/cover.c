#include "engine/tools/assets/cover.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/sky.h"
#include "engine/core/hardware.h"
#include "engine/core/picture.h"
#include "engine/text/file.h"

#include <string.h>

enum {
    BLANK_SPARE_CYCLES = 400, /* that holes may add to the vertical blank's work */
    SHORTEST_HOLE = 3,        /* a shorter run is cheaper to draw */
    DRAW_CYCLES_LIMIT = 16000
};

/* Cells in a row, or in several if the cover is as wide as the screen. */
typedef struct {
    int start; /* from the cover's corner, in cells of the screen */
    int length;
    bool is_hole;
} cell_run;

/* One frame, laid out as on the screen. */
typedef struct {
    uint8_t tiles[FIELD_CELLS]; /* 0 where it is clear */
    cell_run runs[FIELD_CELLS];
    int run_count;
} cover_frame;

static void lay_out(cover_frame *frame, const uint8_t *cells, const cover_header *header) {
    cell_run *run = NULL;
    for (int row = 0; row < header->rows; row++) {
        for (int column = 0; column < header->columns; column++, cells++) {
            int cell = row * SCREEN_COLUMNS + column;
            if (*cells == PICTURE_CLEAR_CELL) {
                continue;
            }
            if (!run || run->start + run->length != cell || run->length == UINT8_MAX) {
                run = &frame->runs[frame->run_count++];
                run->start = cell;
            }
            run->length++;
            frame->tiles[cell] = (uint8_t)(header->first_tile + *cells - 1);
        }
    }
}

/* The longest runs first, since what they save in the blank pays for shorter ones. */
static void choose_holes(cover_frame *frame) {
    int added = FIELD_CELLS / COVER_SKIP_LIMIT * CYCLES_SEND_HOLE / 2; /* some empty runs */
    for (int length = UINT8_MAX; length >= SHORTEST_HOLE; length--) {
        for (cell_run *run = frame->runs; run < frame->runs + frame->run_count; run++) {
            int more = CYCLES_SEND_HOLE - length * CYCLES_SEND_CELL;
            if (run->length == length && (more <= 0 || added + more <= BLANK_SPARE_CYCLES)) {
                run->is_hole = true;
                added += more;
            }
        }
    }
}

typedef struct {
    uint16_t place;
    int runs;
    int tiles;
} run_list;

static run_list add_runs(GByteArray *block, const cover_frame *frame, bool holes) {
    run_list list = {.place = (uint16_t)block->len};
    int reached = 0;
    bytes_add(block, 0);
    for (const cell_run *run = frame->runs; run < frame->runs + frame->run_count; run++) {
        if (run->is_hole != holes) {
            continue;
        }
        for (; run->start - reached > COVER_SKIP_LIMIT; reached += COVER_SKIP_LIMIT, list.runs++) {
            bytes_add(block, COVER_SKIP_LIMIT);
            bytes_add(block, 0);
        }
        bytes_add(block, (uint8_t)(run->start - reached));
        bytes_add(block, (uint8_t)run->length);
        g_byte_array_append(block, &frame->tiles[run->start], (guint)run->length);
        reached = run->start + run->length;
        list.runs++;
        list.tiles += run->length;
    }
    block->data[list.place] = (uint8_t)list.runs;
    return list;
}

static uint16_t add_mask(GByteArray *block, const cover_frame *frame, int rows) {
    uint16_t place = (uint16_t)block->len;
    for (int cell = 0; cell < rows * SCREEN_COLUMNS; cell += 8) {
        unsigned bits = 0;
        for (int bit = 0; bit < 8; bit++) {
            bits |= (frame->tiles[cell + bit] ? 1U : 0U) << bit;
        }
        bytes_add(block, (uint8_t)bits);
    }
    return place;
}

/* False if it has too many short runs to draw in time. */
static bool add_frame(GByteArray *block, const uint8_t *cells, cover_header *header, int number) {
    g_autofree cover_frame *frame = g_new0(cover_frame, 1);
    lay_out(frame, cells, header);
    choose_holes(frame);
    run_list holes = add_runs(block, frame, true);
    run_list rest = add_runs(block, frame, false);
    int draw = CYCLES_COVER + rest.runs * CYCLES_OVERLAY_RUN + rest.tiles * CYCLES_OVERLAY_TILE;
    int send = CYCLES_COVER + holes.runs * CYCLES_SEND_HOLE - holes.tiles * CYCLES_SEND_CELL;
    int write = CYCLES_COVER + holes.runs * CYCLES_WRITE_RUN + holes.tiles * CYCLES_WRITE_TILE;
    cover_shape shape = {.holes = holes.place,
                         .rest = rest.place,
                         .mask = add_mask(block, frame, header->rows),
                         .draw_cycles = (uint16_t)draw,
                         .write_cycles = (uint16_t)write,
                         .send_cycles = (int16_t)send};
    memcpy(block->data + sizeof *header + (size_t)number * sizeof shape, &shape, sizeof shape);
    header->most_draw_cycles =
        (uint16_t)MAX(header->most_draw_cycles, draw + CYCLES_COVER_NEW_FRAME);
    header->most_send_cycles = (uint16_t)MAX(header->most_send_cycles, send + write);
    return draw <= DRAW_CYCLES_LIMIT;
}

static uint8_t over_sky(uint8_t colours, uint8_t sky_colour) {
    uint8_t ink = colours >> 4;
    uint8_t paper = colours & 0x0F;
    return (uint8_t)((ink ? ink : sky_colour) << 4 | (paper ? paper : sky_colour));
}

static void add_tiles(GByteArray *block, const picture_header *picture, uint8_t sky_colour) {
    const uint8_t *patterns = (const uint8_t *)(picture + 1) + picture->columns * picture->rows;
    const uint8_t *colours = patterns + picture->tiles * TILE_BYTES;
    for (int tile = 0; tile < picture->tiles; tile++) {
        g_byte_array_append(block, patterns + tile * TILE_BYTES, TILE_BYTES);
        for (int row = 0; row < TILE_BYTES; row++) {
            bytes_add(block, over_sky(colours[tile * TILE_BYTES + row], sky_colour));
        }
    }
}

/* Over a sky with no tiles, the lasers' tiles can be given up too. */
static bool check_size(const char *path, const picture_header *picture, uint8_t sky_tiles,
                       GError **error) {
    int tile_limit = FIELD_TILES_END - (sky_tiles ? FIELD_SKY_TILES + sky_tiles : FIELD_BEAM_TILES);
    if (!picture->tiles) {
        return file_refuse(error, path, "nothing is drawn in it");
    }
    if (picture->tiles > tile_limit) {
        return file_refuse(error, path, "it has %d different tiles; %d fit%s", picture->tiles,
                           tile_limit, sky_tiles ? " beside those of its sky" : "");
    }
    return true;
}

bool cover_compile(asset_pack *pack, const cover_frames *frames, asset_handle sky_asset,
                   asset_handle *handle, GError **error) {
    const char *path = pack_path(pack, frames->picture);
    const picture_header *drawn =
        (const void *)pack_bytes(pack, pack_handle(pack, frames->picture));
    const sky_state *behind = (const void *)pack_bytes(pack, sky_asset);
    if (!check_size(path, drawn, behind->tiles, error)) {
        return false;
    }
    cover_header header = {.first_tile = (uint8_t)(FIELD_TILES_END - drawn->tiles),
                           .columns = drawn->columns,
                           .rows = (uint8_t)frames->rows,
                           .frames = (uint8_t)frames->count};
    g_autoptr(GByteArray) block = g_byte_array_new();
    g_byte_array_set_size(block, (guint)(sizeof header + header.frames * sizeof(cover_shape)));
    const uint8_t *cells = frames->cells;
    for (int frame = 0; frame < frames->count; frame++, cells += header.columns * header.rows) {
        if (!add_frame(block, cells, &header, frame)) {
            return file_refuse(error, path,
                               "%s %d has too many gaps between its tiles to be drawn in time",
                               frame < frames->drawn ? "frame" : "the wipe's frame", frame);
        }
    }
    header.tiles = (uint16_t)block->len;
    add_tiles(block, drawn, behind->colour);
    if (block->len > HW_BANK_SIZE) {
        return file_refuse(error, path,
                           "its %d frames, and %d more for wipes, need %u bytes; %d fit",
                           frames->drawn, frames->count - frames->drawn, block->len, HW_BANK_SIZE);
    }
    memcpy(block->data, &header, sizeof header);
    *handle = pack_add(pack, block->data, block->len);
    return true;
}

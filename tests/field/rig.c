#include "tests/field/rig.h"

#include "engine/core/picture.h"
#include "engine/host/machine.h"
#include "engine/tools/assets/cover.h"
#include "engine/tools/assets/sky.h"

#include <string.h>

enum {
    VOLLEYS = 4, /* few, so that orders find bullets */
    BALL = 0x6FF6,
    RING = 0xF99F,
    GREY_ON_CLEAR = COLOUR_GREY << 4
};

static const struct {
    int columns;
    int rows;
} sizes[RIG_COVERS] = {{20, 8}, {SCREEN_COLUMNS, SCREEN_ROWS - 1}, {24, 8}};

asset_handle rig_skies[RIG_SKIES];
asset_handle rig_covers[RIG_COVERS];

uint8_t rig_cover_cell(int shape, int frame, int column, int row) {
    int from_side = MIN(column, sizes[shape].columns - 1 - column);
    bool is_drawn[] = {[RIG_SLAB] = from_side >= (row + frame) % 4 || column == 0,
                       [RIG_FORTRESS] = from_side < 3 + 2 * frame,
                       [RIG_LATTICE] = (column + row + frame) % 2};
    return is_drawn[shape] ? (uint8_t)(1 + (column + 7 * row + frame) % RIG_COVER_TILES) : 0;
}

asset_id rig_add_picture(asset_pack *pack, const char *name, int columns, int rows, int tiles,
                         const uint8_t *cells) {
    const picture_header header = {(uint8_t)columns, (uint8_t)rows, (uint8_t)tiles};
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const uint8_t *)&header, sizeof header);
    g_byte_array_append(bytes, cells, (guint)(columns * rows));
    for (int i = 0; i < 2 * tiles * TILE_BYTES; i++) {
        bytes_add(bytes, i < tiles * TILE_BYTES ? UINT8_MAX : GREY_ON_CLEAR);
    }
    assert_true(pack_name(pack, "boss", name, pack_add(pack, bytes->data, bytes->len), NULL));
    return pack_find(pack, "boss", name);
}

static void add_cover(asset_pack *pack, int shape) {
    uint8_t cells[RIG_FRAMES * FIELD_CELLS];
    int columns = sizes[shape].columns;
    int rows = sizes[shape].rows;
    for (int i = 0; i < RIG_FRAMES * rows * columns; i++) {
        cells[i] = rig_cover_cell(shape, i / columns / rows, i % columns, i / columns % rows);
    }
    g_autofree char *name = g_strdup_printf("cover%d", shape);
    asset_id picture =
        rig_add_picture(pack, name, columns, RIG_FRAMES * rows, RIG_COVER_TILES, cells);
    const cover_frames frames = {picture, cells, rows, RIG_FRAMES, RIG_FRAMES};
    assert_true(cover_compile(pack, &frames, rig_skies[RIG_STARS], &rig_covers[shape], NULL));
}

GBytes *rig_load(void) {
    static const char *const names[RIG_SKIES] = {NULL, "stars", "waves", "grid"};
    static GBytes *banks;
    g_autoptr(asset_pack) pack = pack_new();
    rig_skies[RIG_FLAT] = sky_add_flat(pack, COLOUR_BLACK);
    for (int i = RIG_STARS; i < RIG_SKIES; i++) {
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/data/skies/%s.sky", names[i]);
        assert_true(sky_compile(pack, path, &rig_skies[i], NULL));
    }
    for (int shape = 0; shape < RIG_COVERS; shape++) {
        add_cover(pack, shape);
    }
    g_clear_pointer(&banks, g_bytes_unref);
    banks = pack_image(pack, NULL);
    machine_set_assets(g_bytes_get_data(banks, NULL), g_bytes_get_size(banks));
    return banks;
}

void rig_open(int sky_number) {
    memset(&volleys, 0, sizeof volleys);
    field_open(rig_skies[sky_number]);
    field_dress(0, BALL, COLOUR_WHITE);
    field_dress(1, RING, sky.second_look_colour);
    field_keep_lens_slot(RIG_LENS_SLOT);
    field.room = UINT16_MAX;
    field.target_x = SCREEN_WIDTH / 2;
    field.target_y = SCREEN_HEIGHT - SCREEN_HEIGHT / 8;
}

static uint8_t between(GRand *chance, int least, int most) {
    return (uint8_t)g_rand_int_range(chance, least, most + 1);
}

void rig_order(GRand *chance, uint8_t kind) {
    volley_order *order = volley_queue();
    if (!order) {
        return;
    }
    order->kind = kind;
    order->volley = between(chance, 1, VOLLEYS);
    order->look = order->volley % FIELD_LOOKS;
    order->child = between(chance, 1, VOLLEYS);
    order->child_look = order->child % FIELD_LOOKS;
    order->method = between(chance, 0, AIM_METHOD_COUNT - 1);
    order->direction = (uint16_t)g_rand_int(chance);
    order->spacing = (uint16_t)g_rand_int(chance);
    order->sets = between(chance, 0, VOLLEY_SETS_SPEED | VOLLEY_SETS_DIRECTION);
    order->speed = between(chance, 0, 3) ? between(chance, 0, FIELD_SPEED_LIMIT + 8) : 0;
    order->count = between(chance, 0, kind == VOLLEY_FIRE ? 1 << between(chance, 0, 6) : 3);
    order->x = between(chance, 0, UINT8_MAX);
    order->y = between(chance, 8, SCREEN_HEIGHT);
    if (kind == VOLLEY_FIRE && !between(chance, 0, 3)) {
        order->step_x = between(chance, 1, 8);
        order->spacing = 0;
    }
}

void rig_laser(GRand *chance) {
    bool straight = between(chance, 0, 1);
    laser wanted = {
        .x = between(chance, 0, UINT8_MAX),
        .y = between(chance, 0, UINT8_MAX),
        .direction = between(chance, 0, UINT8_MAX) & (straight ? AIM_UP : UINT8_MAX),
        .sweep = (int8_t)(straight ? 0 : between(chance, -LASER_SWEEP_LIMIT, LASER_SWEEP_LIMIT)),
        .wide = between(chance, 0, 1),
        .burning = between(chance, 1, 60)};
    laser_start(&wanted);
}

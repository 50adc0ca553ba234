#include "tests/watch/fairness.h"

#include "engine/core/field/field.h"
#include "engine/core/video.h"
#include "game/play/kit.h"

#include <glib.h>

enum {
    NAME_TABLE_STEP = 0x400,
    SPRITE_TABLE_STEP = 0x80,
    QUARTER = 4
};

/* Right and bottom are outside it. */
typedef struct {
    int left, top, right, bottom;
} box;

static box square_at(int left, int top, int size) {
    return (box){MAX(left, 0), MAX(top, 0), MIN(left + size, VDP_WIDTH),
                 MIN(top + size, VDP_HEIGHT)};
}

static sprite_entry *first_sprite(vdp_chip *vdp) {
    return (sprite_entry *)&vdp->vram[vdp->registers[VDP_SPRITE_TABLE] * SPRITE_TABLE_STEP];
}

static int count_sprites(const sprite_entry *list) {
    int count = 0;
    while (count < SPRITE_LIMIT && list[count].y != SPRITE_END_OF_LIST) {
        count++;
    }
    return count;
}

static int left_of(const sprite_entry *sprite) {
    return sprite->x - (sprite->colour & SPRITE_EARLY_CLOCK ? SPRITE_EARLY_PIXELS : 0);
}

static int top_of(const sprite_entry *sprite) {
    return (uint8_t)(sprite->y + 1);
}

static bool is_ship(const sprite_entry *sprite) {
    return sprite->pattern < PATTERN(SLOT_SHOT);
}

static int count_ship(vdp_chip *vdp, vdp_sprite_limit limit, box area) {
    static vdp_picture numbers;
    const sprite_entry *list = first_sprite(vdp);
    int count = 0;
    vdp_render_sprite_numbers(vdp, limit, &numbers);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            count += numbers.pixels[y][x] != VDP_NO_SPRITE && is_ship(&list[numbers.pixels[y][x]]);
        }
    }
    return count;
}

ship_pixels fairness_of_ship(const vdp_chip *vdp) {
    vdp_chip copy = *vdp;
    sprite_entry *list = first_sprite(&copy);
    int count = count_sprites(list);
    box area = {0};
    for (int i = 0; i < count; i++) {
        if (is_ship(&list[i])) {
            area = square_at(left_of(&list[i]), top_of(&list[i]), SPRITE_SIZE);
        }
    }
    ship_pixels ship = {.seen = count_ship(&copy, VDP_FOUR_SPRITES_A_LINE, area)};
    ship.dropped = count_ship(&copy, VDP_NO_SPRITE_LIMIT, area) - ship.seen;
    for (int i = 0; i < count; i++) {
        if (!is_ship(&list[i])) {
            list[i].y = VDP_HEIGHT;
        }
    }
    ship.whole = count_ship(&copy, VDP_NO_SPRITE_LIMIT, area);
    return ship;
}

static int count_differences(const vdp_chip *with, const vdp_chip *without, box area) {
    static vdp_picture pictures[2];
    int count = 0;
    vdp_render(with, VDP_FOUR_SPRITES_A_LINE, &pictures[0]);
    vdp_render(without, VDP_FOUR_SPRITES_A_LINE, &pictures[1]);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            count += pictures[0].pixels[y][x] != pictures[1].pixels[y][x];
        }
    }
    return count;
}

/* A clear sprite still takes its place on its lines, so nothing else changes. */
static void make_clear(sprite_entry *sprite) {
    sprite->colour &= SPRITE_EARLY_CLOCK;
}

int fairness_of_sprite_bullet(const vdp_chip *vdp, uint8_t x, uint8_t y) {
    vdp_chip without = *vdp;
    sprite_entry *list = first_sprite(&without);
    int left = x - SPRITE_CENTRE;
    int top = y - SPRITE_CENTRE;
    for (sprite_entry *sprite = list + count_sprites(list); sprite-- != list;) {
        if (sprite->pattern >= PATTERN(SLOT_BULLETS) && sprite->pattern < PATTERN(SLOT_LENS) &&
            left_of(sprite) == left && top_of(sprite) == (uint8_t)top) {
            make_clear(sprite);
        }
    }
    return count_differences(vdp, &without, square_at(left, top, SPRITE_SIZE));
}

int fairness_of_tile_bullet(const vdp_chip *vdp, uint8_t x, uint8_t y) {
    vdp_chip without = *vdp;
    sprite_entry *list = first_sprite(&without);
    for (sprite_entry *sprite = list + count_sprites(list); sprite-- != list;) {
        if (sprite->pattern == PATTERN(SLOT_LENS)) {
            make_clear(sprite);
        }
    }
    uint8_t *names = &without.vram[without.registers[VDP_NAME_TABLE] * NAME_TABLE_STEP];
    uint8_t *cell = &names[y / 8 * SCREEN_COLUMNS + x / 8];
    if (*cell < FIELD_WARNING_TILES) {
        *cell = 0;
    }
    return count_differences(vdp, &without, square_at(x - x % QUARTER, y - y % QUARTER, QUARTER));
}

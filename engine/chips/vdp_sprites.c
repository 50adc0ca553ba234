/* The sprite layer, and the status flags that it raises. */
#include "engine/chips/vdp_layers.h"

enum {
    SPRITE_COUNT = 32,
    SPRITES_A_LINE = 4,
    END_OF_LIST = 208,
    EARLY_CLOCK = 0x80,
    EARLY_CLOCK_SHIFT = 32,
    RIGHT_HALF = 16, /* bytes from a large pattern's left half to its right */
    ROW_BITS = 32
};

typedef struct {
    int left;
    int top;
    const uint8_t *pattern;
    uint8_t colour;
    uint32_t rows_shown; /* bit n: the line top + n is on screen and within the limit */
} sprite;

typedef struct {
    sprite sprites[SPRITE_COUNT];
    int count;
    int size; /* on screen */
    bool large;
    bool magnified;
    int fifth; /* the sprite left out of the topmost overfull line, or -1 */
} sprite_list;

static void read_list(const vdp_chip *vdp, sprite_list *list) {
    const uint8_t *entry = &vdp->vram[(vdp->registers[REGISTER_SPRITES] & 0x7F) << 7];
    const uint8_t *patterns = &vdp->vram[(vdp->registers[REGISTER_SPRITE_PATTERNS] & 0x07) << 11];
    list->large = vdp->registers[REGISTER_CONTROL] & CONTROL_LARGE_SPRITES;
    list->magnified = vdp->registers[REGISTER_CONTROL] & CONTROL_MAGNIFY;
    list->size = 8 << list->large << list->magnified;
    for (list->count = 0; list->count < SPRITE_COUNT && entry[0] != END_OF_LIST; entry += 4) {
        list->sprites[list->count++] = (sprite){
            .left = entry[1] - (entry[3] & EARLY_CLOCK ? EARLY_CLOCK_SHIFT : 0),
            .top = entry[0] + 1 - (entry[0] > END_OF_LIST ? 256 : 0),
            .pattern = patterns + (list->large ? entry[2] & 0xFC : entry[2]) * 8,
            .colour = entry[3] & 0x0F,
        };
    }
}

/* The chip picks sprites a line ahead, so it also counts them for the line below the picture. */
static void share_out_lines(sprite_list *list, vdp_sprite_limit limit) {
    uint8_t on_line[VDP_HEIGHT + 1] = {0};
    int room = limit == VDP_NO_SPRITE_LIMIT ? SPRITE_COUNT : SPRITES_A_LINE;
    int overfull_line = VDP_HEIGHT + 1;
    list->fifth = -1;
    for (int number = 0; number < list->count; number++) {
        sprite *s = &list->sprites[number];
        for (int y = s->top < 0 ? 0 : s->top; y < s->top + list->size && y <= VDP_HEIGHT; y++) {
            if (on_line[y]++ < room) {
                s->rows_shown |= (uint32_t)(y < VDP_HEIGHT) << (y - s->top);
            } else if (y < overfull_line) {
                overfull_line = y;
                list->fifth = number;
            }
        }
    }
}

static uint32_t double_bits(uint32_t sixteen) {
    uint32_t bits = (sixteen | sixteen << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    bits = (bits | bits << 1) & 0x55555555;
    return bits | bits << 1;
}

/* One line of a sprite, its leftmost pixel in the top bit. */
static uint32_t row_bits(const sprite_list *list, const sprite *s, int row) {
    if (!(s->rows_shown >> row & 1)) {
        return 0;
    }
    const uint8_t *left = s->pattern + (row >> list->magnified);
    uint32_t bits = (uint32_t)left[0] << 8 | (list->large ? left[RIGHT_HALF] : 0);
    return list->magnified ? double_bits(bits) : bits << 16;
}

static void paint_row(uint8_t *line, int left, uint32_t bits, uint8_t ink) {
    if (left < 0) {
        bits = (uint32_t)((uint64_t)bits << -left);
        left = 0;
    }
    for (; bits && left <= VDP_WIDTH - 8; bits <<= 8, left += 8) {
        uint64_t eight;
        memcpy(&eight, line + left, sizeof eight);
        eight ^= (eight ^ vdp_eight_of(ink)) & vdp_mask_of((uint8_t)(bits >> (ROW_BITS - 8)));
        memcpy(line + left, &eight, sizeof eight);
    }
    for (; bits && left < VDP_WIDTH; bits <<= 1, left++) {
        if (bits >> (ROW_BITS - 1)) {
            line[left] = ink;
        }
    }
}

void vdp_draw_sprites(const vdp_chip *vdp, vdp_sprite_limit limit, bool as_numbers,
                      vdp_picture *picture) {
    sprite_list list;
    read_list(vdp, &list);
    share_out_lines(&list, limit);
    for (int number = list.count - 1; number >= 0; number--) {
        const sprite *s = &list.sprites[number];
        for (int row = 0; s->colour && row < list.size; row++) {
            uint32_t bits = row_bits(&list, s, row);
            if (bits) {
                paint_row(picture->pixels[s->top + row], s->left, bits,
                          as_numbers ? (uint8_t)number : s->colour);
            }
        }
    }
}

/* Transparent sprites collide too, but nothing collides beyond the edges. */
static bool any_collide(const sprite_list *list) {
    for (int y = 0; y < VDP_HEIGHT; y++) {
        bool taken[VDP_WIDTH] = {false};
        for (const sprite *s = list->sprites; s < list->sprites + list->count; s++) {
            int row = y - s->top;
            uint32_t bits = row >= 0 && row < list->size ? row_bits(list, s, row) : 0;
            for (int x = s->left; bits && x < VDP_WIDTH; x++, bits <<= 1) {
                if (x < 0 || !(bits >> (ROW_BITS - 1))) {
                    continue;
                }
                if (taken[x]) {
                    return true;
                }
                taken[x] = true;
            }
        }
    }
    return false;
}

uint8_t vdp_sprite_status(const vdp_chip *vdp) {
    sprite_list list;
    read_list(vdp, &list);
    share_out_lines(&list, VDP_FOUR_SPRITES_A_LINE);
    int last_examined = list.count < SPRITE_COUNT ? list.count : SPRITE_COUNT - 1;
    int status = list.fifth < 0 ? last_examined : VDP_STATUS_FIFTH_SPRITE | list.fifth;
    return (uint8_t)(status | (any_collide(&list) ? VDP_STATUS_COLLISION : 0));
}

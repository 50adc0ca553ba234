/* The arena's sprites. The ship is always first. The rest take turns to be in front, so that when
 * more than four share a line every entrant and every volley loses the same share of frames. */
#include "engine/core/sprites.h"
#include "asset_ids.h"
#include "engine/core/video.h"
#include "game/lab/display.h"
#include "game/lab/lab.h"

/* Slots. A bullet's is its method's number. */
enum {
    SHIP_SLOT = 16,
    TURRET_SLOT = 32
};

enum {
    TURRET_TURNS = 5, /* shares no factor with the entrants' or the volleys' turns */
    TURRET_TURNS_IN_FRONT = 2,
    SHAPE_INSET = (SPRITE_SIZE - TILE_BYTES) / 2
};

void lab_display_load_sprites(void) {
    sprites_load(ASSET_SPRITE_BULLETS, 0);
    sprites_load(ASSET_SPRITE_SHIP, SHIP_SLOT);
    sprites_load(ASSET_SPRITE_TURRET, TURRET_SLOT);
}

void lab_bullet_shape(uint8_t method, uint8_t *rows) {
    /* A pattern is the left half from top to bottom, then the right. */
    const uint8_t *left = asset_open(ASSET_SPRITE_BULLETS) + sizeof(sprite_sheet) +
                          method * SPRITE_PATTERN_BYTES + SHAPE_INSET;
    for (uint8_t row = 0; row < (uint8_t)TILE_BYTES; row++) {
        rows[row] = (uint8_t)(left[row] << SHAPE_INSET | left[row + SPRITE_SIZE] >> SHAPE_INSET);
    }
}

/* With a white hull, since an entrant has its own colour. */
static void add_ship(void) {
    const sprite_sheet *sheet = (const sprite_sheet *)asset_open(ASSET_SPRITE_SHIP);
    uint8_t slot = SHIP_SLOT;
    for (uint8_t layer = 0; layer < sheet->layers; layer++, slot += sheet->frames) {
        sprites_add(PIXEL(lab.target.x), PIXEL(lab.target.y), (uint8_t)(slot * SPRITE_PATTERN_STEP),
                    layer ? sheet->colours[layer] : COLOUR_WHITE);
    }
}

/* Its body alone, in a colour that no entrant has. Its black outline would not show. */
static void add_turret(void) {
    const sprite_sheet *sheet = (const sprite_sheet *)asset_open(ASSET_SPRITE_TURRET);
    uint8_t slot = (uint8_t)(TURRET_SLOT + (sheet->colours[0] == COLOUR_BLACK ? sheet->frames : 0));
    sprites_add(lab.turret_x, lab.turret_y, (uint8_t)(slot * SPRITE_PATTERN_STEP), COLOUR_GREY);
}

/* Statics and small functions, which SDCC makes twice as fast as one loop with locals. */
static uint8_t entrant_pattern, entrant_colour;

static void add_bullet(const aim_mover *mover) {
    sprites_add(PIXEL(mover->x), PIXEL(mover->y), entrant_pattern, entrant_colour);
}

static void add_entrant(uint8_t entrant) {
    static uint8_t bullet, left;
    entrant_pattern = (uint8_t)(lab.settings[LAB_METHOD + entrant] * SPRITE_PATTERN_STEP);
    entrant_colour = lab_colours[entrant];
    bullet = (uint8_t)(lab.shuffle & -LAB_ENTRANTS) | entrant;
    for (left = LAB_VOLLEYS; left != 0; left--) {
        bullet = (uint8_t)(bullet + LAB_ENTRANTS) & (LAB_BULLETS - 1);
        if (lab.flying[bullet]) {
            add_bullet(&lab.bullets[bullet]);
        }
    }
}

static void add_bullets(void) {
    for (uint8_t turn = 0; turn < (uint8_t)LAB_ENTRANTS; turn++) {
        add_entrant((uint8_t)(lab.front_entrant + turn) & (LAB_ENTRANTS - 1));
    }
}

static void take_turns(void) {
    lab.shuffle++;
    lab.turret_turn = (uint8_t)((lab.turret_turn == 0 ? TURRET_TURNS : lab.turret_turn) - 1);
    do {
        lab.front_entrant = (uint8_t)(lab.front_entrant + 1) % LAB_ENTRANTS;
    } while (lab.settings[LAB_METHOD + lab.front_entrant] == LAB_NO_METHOD);
}

static void add_all(void) {
    add_ship();
    bool turret_in_front = lab.turret_turn < TURRET_TURNS_IN_FRONT;
    if (!turret_in_front) {
        add_bullets();
    }
    add_turret();
    if (turret_in_front) {
        add_bullets();
    }
}

void lab_display_sprites(void) {
    take_turns();
    sprites_begin();
    if (!lab.menu_open) { /* they would cover its text */
        add_all();
    }
    sprites_end();
}

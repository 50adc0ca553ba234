/* A whole 16 KB MSX cartridge: a turret fires by radar at a ship that the arrow keys move. */
#include <thetawing/aim.h>

/* In start.s. */
void set_screen_mode(uint8_t mode);
void print_letter(char letter);
uint8_t read_key_row(uint8_t row);
void copy_16_bytes_to_vram(const void *bytes, uint16_t address);
void wait_for_frame(void);

enum {
    TILES_AND_SPRITES = 1,
    SPRITE_PATTERNS = 0x3800,
    SPRITE_TABLE = 0x1B00,
    END_OF_SPRITES = 208,
    ARROWS_ROW = 8,
    KEY_LEFT = 0x10,
    KEY_UP = 0x20,
    KEY_DOWN = 0x40,
    KEY_RIGHT = 0x80,
    RELOAD_FRAMES = 48,
    LOWEST_Y = 183
};

typedef struct {
    uint8_t y, x, pattern, colour;
} sprite;

enum {
    BULLET,
    SHIP,
    TURRET,
    SPRITE_COUNT = 4
};

static const uint8_t patterns[][16] = {{0x00, 0x00, 0x18, 0x3C, 0x3C, 0x18, 0x00, 0x00, 0x18, 0x18,
                                        0x3C, 0x3C, 0x7E, 0xFF, 0xDB, 0x81},
                                       {0x3C, 0x7E, 0xE7, 0xC3, 0xC3, 0xE7, 0x7E, 0x3C}};

static const sprite first_places[SPRITE_COUNT] = {
    {60, 124, BULLET, 15}, {150, 190, SHIP, 7}, {60, 124, TURRET, 9}, {END_OF_SPRITES, 0, 0, 0}};

static sprite sprites[SPRITE_COUNT];
static aim_mover bullet;

static void move_ship(sprite *ship) {
    uint8_t held = (uint8_t)~read_key_row(ARROWS_ROW);
    ship->x += (held & KEY_RIGHT) && ship->x < UINT8_MAX - 8;
    ship->x -= (held & KEY_LEFT) && ship->x > 0;
    ship->y += (held & KEY_DOWN) && ship->y < LOWEST_Y;
    ship->y -= (held & KEY_UP) && ship->y > 0;
}

static void fire(const sprite *from, const sprite *at) {
    aim_direction direction = aim_radar(at->x - from->x, at->y - from->y);
    aim_set_velocity(&bullet, aim_lanes(direction, 3 * AIM_PIXEL));
    bullet.x = (uint16_t)(from->x << 8);
    bullet.y = (uint16_t)(from->y << 8);
}

int main(void) {
    set_screen_mode(TILES_AND_SPRITES);
    for (const char *letter = "DODGE WITH THE ARROW KEYS"; *letter; letter++) {
        print_letter(*letter);
    }
    copy_16_bytes_to_vram(patterns[0], SPRITE_PATTERNS);
    copy_16_bytes_to_vram(patterns[1], SPRITE_PATTERNS + sizeof patterns[0]);
    for (uint8_t i = 0; i < (uint8_t)SPRITE_COUNT; i++) {
        sprites[i] = first_places[i];
    }
    for (uint8_t reload = 0;; reload--) {
        move_ship(&sprites[SHIP]);
        if (reload == 0 || bullet.y >> 8 > LOWEST_Y || bullet.x >> 8 > UINT8_MAX - 4) {
            reload = RELOAD_FRAMES;
            fire(&sprites[TURRET], &sprites[SHIP]);
        }
        aim_move(&bullet);
        sprites[BULLET].x = (uint8_t)(bullet.x >> 8);
        sprites[BULLET].y = (uint8_t)(bullet.y >> 8);
        wait_for_frame();
        copy_16_bytes_to_vram(sprites, SPRITE_TABLE);
    }
}

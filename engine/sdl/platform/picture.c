#include "engine/sdl/platform/picture.h"

/* A 60 Hz television shows the chip's pixels 8 wide to 7 high. */
#define TV_WIDE 8
#define TV_HIGH 7

#define WHOLE 256 /* the weight of an unmixed colour */
#define SCANLINE_ALPHA 88
#define ROWS_A_SCANLINE 3

void picture_free(picture_state *picture) {
    g_clear_pointer(&picture->texture, SDL_DestroyTexture);
    picture->texture_width = 0;
}

int picture_width(int scale, int pixels) {
    return pixels == PIXELS_TV ? scale * VDP_WIDTH * TV_WIDE / TV_HIGH : scale * VDP_WIDTH;
}

SDL_Rect picture_area(SDL_Point room, int pixels) {
    int scale = MAX(1, room.y / VDP_HEIGHT);
    while (scale > 1 && picture_width(scale, pixels) > room.x) {
        scale--;
    }
    int width = picture_width(scale, pixels);
    int height = scale * VDP_HEIGHT;
    return (SDL_Rect){(room.x - width) / 2, (room.y - height) / 2, width, height};
}

void picture_take(picture_state *picture, const vdp_chip *vdp, const settings *options) {
    picture->before = picture->newest;
    vdp_render(vdp, options->no_sprite_limit ? VDP_NO_SPRITE_LIMIT : VDP_FOUR_SPRITES_A_LINE,
               &picture->newest);
}

bool picture_moves(const picture_state *picture) {
    return memcmp(picture->before.pixels, picture->newest.pixels, sizeof picture->newest.pixels) !=
           0;
}

static uint32_t mix(uint32_t first, uint32_t second, uint32_t second_weight) {
    const uint32_t red_blue = 0xFF00FF;
    const uint32_t green = 0x00FF00;
    uint32_t first_weight = WHOLE - second_weight;
    uint32_t outer = ((first & red_blue) * first_weight + (second & red_blue) * second_weight);
    uint32_t inner = ((first & green) * first_weight + (second & green) * second_weight);
    return (outer / WHOLE & red_blue) | (inner / WHOLE & green);
}

/* Only a pixel that an edge runs through is mixed, so columns stay crisp and equally wide. */
static void stretch_row(const uint32_t *row, uint32_t *stretched, int width) {
    int x = 0;
    for (int column = 0; column < VDP_WIDTH; column++) {
        int edge = (column + 1) * width * WHOLE / VDP_WIDTH;
        while (x < edge / WHOLE) {
            stretched[x++] = row[column];
        }
        if (edge % WHOLE) {
            stretched[x++] = mix(row[column + 1], row[column], (uint32_t)edge % WHOLE);
        }
    }
}

static void fill_texture(picture_state *picture, uint32_t newest_weight) {
    uint32_t colours[VDP_COLOUR_COUNT][VDP_COLOUR_COUNT];
    for (int before = 0; before < VDP_COLOUR_COUNT; before++) {
        for (int newest = 0; newest < VDP_COLOUR_COUNT; newest++) {
            colours[before][newest] = mix(vdp_rgb(before), vdp_rgb(newest), newest_weight);
        }
    }
    void *texels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(picture->texture, NULL, &texels, &pitch) != 0) {
        return;
    }
    for (int y = 0; y < VDP_HEIGHT; y++) {
        uint32_t *line = (uint32_t *)texels + y * (pitch / (int)sizeof *line);
        uint32_t narrow[VDP_WIDTH + 1] = {0};
        uint32_t *row = picture->texture_width == VDP_WIDTH ? line : narrow;
        for (int x = 0; x < VDP_WIDTH; x++) {
            row[x] = colours[picture->before.pixels[y][x]][picture->newest.pixels[y][x]];
        }
        if (row != line) {
            stretch_row(row, line, picture->texture_width);
        }
    }
    SDL_UnlockTexture(picture->texture);
}

static void draw_scanlines(SDL_Renderer *renderer, SDL_Rect area) {
    int scale = area.h / VDP_HEIGHT;
    int thickness = (scale + 1) / ROWS_A_SCANLINE;
    SDL_Rect lines[VDP_HEIGHT];
    for (int y = 0; y < VDP_HEIGHT; y++) {
        lines[y] = (SDL_Rect){area.x, area.y + (y + 1) * scale - thickness, area.w, thickness};
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SCANLINE_ALPHA);
    SDL_RenderFillRects(renderer, lines, thickness ? VDP_HEIGHT : 0);
}

void picture_draw(picture_state *picture, SDL_Renderer *renderer, SDL_Rect area,
                  const settings *options, double newest_share) {
    int width = options->pixels == PIXELS_TV ? area.w : VDP_WIDTH;
    if (width != picture->texture_width) {
        picture_free(picture);
        picture->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, width, VDP_HEIGHT);
        picture->texture_width = width;
    }
    fill_texture(picture, (uint32_t)(newest_share * WHOLE));
    SDL_RenderCopy(renderer, picture->texture, NULL, &area);
    if (options->scanlines) {
        draw_scanlines(renderer, area);
    }
}

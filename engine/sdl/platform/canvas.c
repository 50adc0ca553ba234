#include "engine/sdl/platform/canvas.h"

#include "engine/chips/vdp.h"
#include "engine/sdl/failure.h"

#include <fontconfig/fontconfig.h>
#include <math.h>

#define FONT_PATTERN "DejaVu Sans,sans-serif:bold"
#define LINES_KEPT 256
#define NO_WRAP 0

typedef struct {
    SDL_Texture *texture;
    int width, height;
} text_line;

static void free_line(void *line) {
    SDL_DestroyTexture(((text_line *)line)->texture);
    g_free(line);
}

static TTF_Font *open_font(void) {
    FcConfig *fonts = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)FONT_PATTERN);
    FcConfigSubstitute(fonts, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcPattern *found = FcFontMatch(fonts, wanted, &result);
    FcChar8 *path = NULL;
    TTF_Font *font = NULL;
    SDL_SetError("none is installed; DejaVu Sans suits best");
    if (found && FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch) {
        font = TTF_OpenFont((const char *)path, 1);
    }
    g_clear_pointer(&found, FcPatternDestroy);
    FcPatternDestroy(wanted);
    FcConfigDestroy(fonts);
    return font;
}

bool canvas_open(canvas_state *canvas, SDL_Renderer *renderer, GError **error) {
    canvas->renderer = renderer;
    canvas->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_line);
    canvas->font = TTF_Init() == 0 ? open_font() : NULL;
    return canvas->font || failure_from_sdl(error, "no font for the menus");
}

void canvas_close(canvas_state *canvas) {
    g_clear_pointer(&canvas->lines, g_hash_table_unref);
    g_clear_pointer(&canvas->font, TTF_CloseFont);
    TTF_Quit();
}

void canvas_forget(canvas_state *canvas) {
    g_hash_table_remove_all(canvas->lines);
}

static int across(const canvas_state *canvas, float units) {
    return (int)lroundf(units * (float)canvas->area.w / VDP_WIDTH);
}

static int down(const canvas_state *canvas, float units) {
    return (int)lroundf(units * (float)canvas->area.h / VDP_HEIGHT);
}

static SDL_Rect in_pixels(const canvas_state *canvas, SDL_FRect box) {
    return (SDL_Rect){canvas->area.x + across(canvas, box.x), canvas->area.y + down(canvas, box.y),
                      across(canvas, box.x + box.w) - across(canvas, box.x),
                      down(canvas, box.y + box.h) - down(canvas, box.y)};
}

SDL_FPoint canvas_point(const canvas_state *canvas, SDL_Point pixel) {
    return (SDL_FPoint){(float)(pixel.x - canvas->area.x) * VDP_WIDTH / (float)canvas->area.w,
                        (float)(pixel.y - canvas->area.y) * VDP_HEIGHT / (float)canvas->area.h};
}

static void fill_pixels(canvas_state *canvas, SDL_Rect pixels, SDL_Color colour) {
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(canvas->renderer, &pixels);
}

void canvas_fill(canvas_state *canvas, SDL_FRect box, SDL_Color colour) {
    fill_pixels(canvas, in_pixels(canvas, box), colour);
}

/* Lines are white, and take their colour as they are drawn. */
static text_line render_line(canvas_state *canvas, const char *text, int size, int wrap) {
    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, SDL_ALPHA_OPAQUE};
    text_line line = {0};
    TTF_SetFontSize(canvas->font, size);
    SDL_Surface *glyphs =
        wrap ? TTF_RenderUTF8_Blended_Wrapped(canvas->font, text, white, (Uint32)wrap)
             : TTF_RenderUTF8_Blended(canvas->font, text, white);
    if (glyphs) {
        line = (text_line){SDL_CreateTextureFromSurface(canvas->renderer, glyphs), glyphs->w,
                           glyphs->h};
        SDL_FreeSurface(glyphs);
    }
    return line;
}

static text_line find_line(canvas_state *canvas, const char *text, int size, int wrap) {
    g_autofree char *key = g_strdup_printf("%d %d %s", size, wrap, text);
    text_line *line = g_hash_table_lookup(canvas->lines, key);
    if (!line) {
        if (g_hash_table_size(canvas->lines) >= LINES_KEPT) {
            canvas_forget(canvas);
        }
        line = g_new(text_line, 1);
        *line = render_line(canvas, text, MAX(1, size), wrap);
        g_hash_table_insert(canvas->lines, g_steal_pointer(&key), line);
    }
    return *line;
}

static void draw_line(canvas_state *canvas, text_line line, int x, int y, SDL_Color colour) {
    SDL_SetTextureColorMod(line.texture, colour.r, colour.g, colour.b);
    SDL_RenderCopy(canvas->renderer, line.texture, NULL,
                   &(SDL_Rect){x, y, line.width, line.height});
}

void canvas_text(canvas_state *canvas, SDL_FRect box, text_style style, const char *text) {
    SDL_Rect room = in_pixels(canvas, box);
    int size = down(canvas, style.size);
    text_line line = find_line(canvas, text, size, NO_WRAP);
    if (line.width > room.w) {
        line = find_line(canvas, text, size * room.w / line.width, NO_WRAP);
    }
    int indent = (room.w - line.width) * (int)style.align / ALIGN_RIGHT;
    draw_line(canvas, line, room.x + indent, room.y + (room.h - line.height) / 2, style.colour);
}

void canvas_caption(canvas_state *canvas, SDL_FRect box, text_style style, SDL_Color plate,
                    const char *text) {
    SDL_Rect room = in_pixels(canvas, box);
    int size = down(canvas, style.size);
    int margin = size / 4;
    text_line line = find_line(canvas, text, size, room.w);
    int x = room.x + (room.w - line.width) / 2;
    int y = room.y + room.h - line.height - margin;
    fill_pixels(canvas,
                (SDL_Rect){x - size, y - margin, line.width + 2 * size, line.height + 2 * margin},
                plate);
    draw_line(canvas, line, x, y, style.colour);
}

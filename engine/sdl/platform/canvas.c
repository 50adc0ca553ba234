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

bool canvas_open(canvas *sheet, SDL_Renderer *renderer, GError **error) {
    sheet->renderer = renderer;
    sheet->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_line);
    sheet->font = TTF_Init() == 0 ? open_font() : NULL;
    return sheet->font || failure_from_sdl(error, "no font for the menus");
}

void canvas_close(canvas *sheet) {
    g_clear_pointer(&sheet->lines, g_hash_table_unref);
    g_clear_pointer(&sheet->font, TTF_CloseFont);
    TTF_Quit();
}

void canvas_forget(canvas *sheet) {
    g_hash_table_remove_all(sheet->lines);
}

static int across(const canvas *sheet, float units) {
    return (int)lroundf(units * (float)sheet->area.w / VDP_WIDTH);
}

static int down(const canvas *sheet, float units) {
    return (int)lroundf(units * (float)sheet->area.h / VDP_HEIGHT);
}

static SDL_Rect in_pixels(const canvas *sheet, SDL_FRect box) {
    return (SDL_Rect){sheet->area.x + across(sheet, box.x), sheet->area.y + down(sheet, box.y),
                      across(sheet, box.x + box.w) - across(sheet, box.x),
                      down(sheet, box.y + box.h) - down(sheet, box.y)};
}

SDL_FPoint canvas_point(const canvas *sheet, SDL_Point pixel) {
    return (SDL_FPoint){(float)(pixel.x - sheet->area.x) * VDP_WIDTH / (float)sheet->area.w,
                        (float)(pixel.y - sheet->area.y) * VDP_HEIGHT / (float)sheet->area.h};
}

static void fill_pixels(canvas *sheet, SDL_Rect pixels, SDL_Color colour) {
    SDL_SetRenderDrawColor(sheet->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(sheet->renderer, &pixels);
}

void canvas_fill(canvas *sheet, SDL_FRect box, SDL_Color colour) {
    fill_pixels(sheet, in_pixels(sheet, box), colour);
}

/* Lines are white, and take their colour as they are drawn. */
static text_line render_line(canvas *sheet, const char *text, int size, int wrap) {
    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, SDL_ALPHA_OPAQUE};
    text_line line = {0};
    TTF_SetFontSize(sheet->font, size);
    SDL_Surface *glyphs =
        wrap ? TTF_RenderUTF8_Blended_Wrapped(sheet->font, text, white, (Uint32)wrap)
             : TTF_RenderUTF8_Blended(sheet->font, text, white);
    if (glyphs) {
        line = (text_line){SDL_CreateTextureFromSurface(sheet->renderer, glyphs), glyphs->w,
                           glyphs->h};
        SDL_FreeSurface(glyphs);
    }
    return line;
}

static text_line find_line(canvas *sheet, const char *text, int size, int wrap) {
    g_autofree char *key = g_strdup_printf("%d %d %s", size, wrap, text);
    text_line *line = g_hash_table_lookup(sheet->lines, key);
    if (!line) {
        if (g_hash_table_size(sheet->lines) >= LINES_KEPT) {
            canvas_forget(sheet);
        }
        line = g_new(text_line, 1);
        *line = render_line(sheet, text, MAX(1, size), wrap);
        g_hash_table_insert(sheet->lines, g_steal_pointer(&key), line);
    }
    return *line;
}

static void draw_line(canvas *sheet, text_line line, int x, int y, SDL_Color colour) {
    SDL_SetTextureColorMod(line.texture, colour.r, colour.g, colour.b);
    SDL_RenderCopy(sheet->renderer, line.texture, NULL, &(SDL_Rect){x, y, line.width, line.height});
}

void canvas_text(canvas *sheet, SDL_FRect box, text_style style, const char *text) {
    SDL_Rect room = in_pixels(sheet, box);
    int size = down(sheet, style.size);
    text_line line = find_line(sheet, text, size, NO_WRAP);
    if (line.width > room.w) {
        line = find_line(sheet, text, size * room.w / line.width, NO_WRAP);
    }
    int indent = (room.w - line.width) * (int)style.align / ALIGN_RIGHT;
    draw_line(sheet, line, room.x + indent, room.y + (room.h - line.height) / 2, style.colour);
}

void canvas_caption(canvas *sheet, SDL_FRect box, text_style style, SDL_Color plate,
                    const char *text) {
    SDL_Rect room = in_pixels(sheet, box);
    int size = down(sheet, style.size);
    int margin = size / 4;
    text_line line = find_line(sheet, text, size, room.w);
    int x = room.x + (room.w - line.width) / 2;
    int y = room.y + room.h - line.height - margin;
    fill_pixels(sheet,
                (SDL_Rect){x - size, y - margin, line.width + 2 * size, line.height + 2 * margin},
                plate);
    draw_line(sheet, line, x, y, style.colour);
}

#include "game/desktop/commands/aim/paper.h"

#include "engine/chips/vdp.h"
#include "engine/sdl/failure.h"
#include "engine/sdl/png.h"

#define TEXT_SIZE 16

struct paper {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    canvas_state text;
};

void paper_fill(paper *p, int x, int y, int width, int height, uint32_t colour) {
    SDL_FillRect(p->surface, &(SDL_Rect){x, y, width, height}, colour);
}

void paper_write(paper *p, int x, int y, int width, alignment align, const char *text) {
    const text_style style = {
        TEXT_SIZE, {PAPER_INK >> 16, PAPER_INK >> 8 & 0xFF, PAPER_INK & 0xFF, 0xFF}, align};
    canvas_text(&p->text, (SDL_FRect){(float)x, (float)y, (float)width, PAPER_LINE}, style, text);
    SDL_RenderFlush(p->renderer);
}

bool paper_save(int width, int height, void (*draw)(paper *p, const void *context),
                const void *context, const char *path, GError **error) {
    paper p = {.surface =
                   SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888),
               .text.area = {0, 0, VDP_WIDTH, VDP_HEIGHT}}; /* one unit to a pixel */
    p.renderer = p.surface != NULL ? SDL_CreateSoftwareRenderer(p.surface) : NULL;
    if (p.renderer == NULL) {
        SDL_FreeSurface(p.surface);
        return failure_from_sdl(error, path);
    }
    bool saved = canvas_open(&p.text, p.renderer, error);
    if (saved) {
        paper_fill(&p, 0, 0, width, height, PAPER_BACKGROUND);
        draw(&p, context);
        saved = png_save_surface(p.surface, path, error);
    }
    canvas_close(&p.text);
    SDL_DestroyRenderer(p.renderer);
    SDL_FreeSurface(p.surface);
    return saved;
}

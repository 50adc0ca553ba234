#include "engine/host/replay/film.h"

#include "engine/host/gif.h"
#include "engine/host/machine.h"
#include "engine/text/progress.h"

/* Every other tick is left out, which would hide a sprite that flickers in step with it. So the
 * film shows all sprites. */
static void add_frame(gif_writer *gif) {
    static uint32_t pixels[VDP_WIDTH * VDP_HEIGHT];
    vdp_picture picture;
    vdp_render(&machine_vdp, VDP_NO_SPRITE_LIMIT, &picture);
    for (int y = 0; y < VDP_HEIGHT; y++) {
        for (int x = 0; x < VDP_WIDTH; x++) {
            pixels[y * VDP_WIDTH + x] = vdp_rgb(picture.pixels[y][x]);
        }
    }
    gif_add_frame(gif, pixels, GIF_SHORTEST_TICKS);
}

bool film_export(playback_state *playback, uint32_t until, const char *path, GError **error) {
    until = CLAMP(until, playback_position(playback), playback_length(playback));
    if (until - playback_position(playback) > FILM_TICK_LIMIT) {
        return file_refuse(error, path,
                           "a GIF may last %d ticks at most; choose a part of the replay",
                           FILM_TICK_LIMIT);
    }
    if (!file_can_write(path, error)) {
        return false;
    }
    g_autoptr(gif_writer) gif = gif_new(VDP_WIDTH, VDP_HEIGHT);
    uint32_t from = playback_position(playback);
    g_auto(progress) work = {"Making the GIF", until - from};
    do {
        if (!progress_at(&work, playback_position(playback) - from, error)) {
            return false;
        }
        for (int i = 0; i < GIF_SHORTEST_TICKS && playback_position(playback) < until; i++) {
            playback_step(playback);
        }
        add_frame(gif);
    } while (playback_position(playback) < until);
    return gif_save(gif, path, error);
}

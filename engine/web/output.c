/* The picture, the sound and the pace, in the forms that a browser takes. */
#include "engine/core/sound.h"
#include "engine/host/machine.h"
#include "engine/host/pacer.h"
#include "engine/host/sample_budget.h"
#include "engine/host/volume.h"
#include "engine/web/exports.h"

#include <string.h>

const uint8_t *web_draw(bool no_sprite_limit) {
    static vdp_picture picture;
    static uint8_t pixels[VDP_HEIGHT][VDP_WIDTH][4];
    vdp_render(&machine_vdp, no_sprite_limit ? VDP_NO_SPRITE_LIMIT : VDP_FOUR_SPRITES_A_LINE,
               &picture);
    for (int y = 0; y < VDP_HEIGHT; y++) {
        for (int x = 0; x < VDP_WIDTH; x++) {
            memcpy(pixels[y][x], vdp_palette[picture.pixels[y][x]], sizeof *vdp_palette);
            pixels[y][x][3] = UINT8_MAX;
        }
    }
    return pixels[0][0];
}

static int16_t samples[SAMPLES_AT_MOST];

int web_make_sound(int queued, int music_volume, int effects_volume) {
    static psg_output output;
    static sample_budget budget;
    if (output.samples_a_step == 0) {
        psg_output_init(&output, SAMPLE_RATE);
    }
    int count = sample_budget_next(&budget, queued);
    volume_set(&output, music_volume, effects_volume, sound_effect_channel());
    psg_render(&machine_psg, &output, samples, (size_t)count);
    return count;
}

const int16_t *web_samples(void) {
    return samples;
}

static pacer_state pacer;

void web_start_pacing(int refresh_rate, double now) {
    pacer_start(&pacer, refresh_rate, now);
}

/* A page cannot sleep, so a refresh that comes early is passed over. */
int web_ticks_due(double now) {
    pacer_state next = pacer;
    pacer_frame frame = pacer_next(&next, now);
    if (frame.sleep > 0) {
        return 0;
    }
    pacer = next;
    return frame.ticks;
}

/* Any bytes are refused with their place, or give voices that fit a bank and the chip. */
#include "engine/core/hardware.h"
#include "engine/tools/assets/music_encode.h"
#include "tests/fuzz/fuzz.h"

static void check_voice(const music_piece *piece, int channel) {
    const GArray *voice = piece->voices[channel];
    for (guint i = 0; i < voice->len; i++) {
        music_step step = g_array_index(voice, music_step, i);
        g_assert_true(step.period < 4096 && step.volume < 16 && step.noise < 32);
    }
    g_assert_true(!voice->len || piece->loop < (int)voice->len);
    g_autoptr(GError) error = NULL;
    g_autoptr(GByteArray) block = music_encode(piece, channel, &error);
    g_assert_true(block ? block->len <= HW_BANK_SIZE : g_str_has_prefix(error->message, "input:"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) pieces = music_pieces_new();
    g_autoptr(text_reader) text =
        text_from_memory("input", data, size, TEXT_SEMICOLON_COMMENTS, &error);
    if (!text || !music_read(pieces, NULL, text, &error)) {
        g_assert_true(g_str_has_prefix(error->message, "input:"));
        return 0;
    }
    for (guint i = 0; i < pieces->len; i++) {
        for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
            check_voice(pieces->pdata[i], channel);
        }
    }
    return 0;
}

#include "engine/tools/assets/music.h"

#include "engine/core/sound_format.h"
#include "engine/tools/assets/mistakes.h"
#include "engine/tools/assets/music_encode.h"

#include <string.h>

#define COMMON_FILE "common.mml"
#define FILE_COUNT_LIMIT 100
#define HOUR_LIMIT 12 /* of all channels together: more than a cartridge holds of real music */
#define STEP_LIMIT ((size_t)HOUR_LIMIT * 60 * 60 * SOUND_STEPS_PER_SECOND)

static text_reader *open_mml(const char *path, GError **error) {
    return text_open(path, MUSIC_FILE_LIMIT, TEXT_SEMICOLON_COMMENTS, error);
}

static bool read_pieces(GPtrArray *pieces, const char *path, const char *common_path,
                        GError **error) {
    g_autoptr(text_reader) common = common_path ? open_mml(common_path, error) : NULL;
    if (common_path && !common) {
        return false;
    }
    g_autoptr(text_reader) text = open_mml(path, error);
    return text && music_read(pieces, common, text, error);
}

static const char *find_common(const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_path_get_basename(paths->pdata[i]);
        if (!g_ascii_strcasecmp(name, COMMON_FILE)) {
            return paths->pdata[i];
        }
    }
    return NULL;
}

static bool add_piece(asset_pack *pack, const music_piece *piece, GByteArray *names,
                      GError **error) {
    g_autoptr(GByteArray) voices = g_byte_array_new();
    asset_handle handle = 0;
    for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
        if (piece->is_effect && !piece->voices[channel]->len) {
            continue;
        }
        g_autoptr(GByteArray) voice = music_encode(piece, channel, error);
        if (!voice) {
            return false;
        }
        handle = pack_add(pack, voice->data, voice->len);
        bytes_add_word(voices, handle);
    }
    if (!piece->is_effect) {
        handle = pack_add(pack, voices->data, voices->len);
    }
    const char *kind = piece->is_effect ? "effect" : "tune";
    if (!pack_name(pack, kind, piece->name, handle, error)) {
        return false;
    }
    g_autofree char *name = g_ascii_strdown(piece->name, -1);
    bytes_add(names, pack_find(pack, kind, name));
    bytes_add(names, piece->is_effect);
    g_byte_array_append(names, (const guint8 *)name, (guint)strlen(name) + 1);
    return true;
}

/* A mod's piece takes the place of the game's piece of that name. */
static bool merge_piece(const asset_pack *pack, GPtrArray *pieces, music_piece *piece,
                        GError **error) {
    const asset_sources *sources = pack_sources(pack);
    for (guint i = 0; i < pieces->len; i++) {
        const music_piece *earlier = pieces->pdata[i];
        if (strcmp(earlier->name, piece->name) != 0) {
            continue;
        }
        if (sources_in_mod(sources, earlier->file) || !sources_in_mod(sources, piece->file)) {
            g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                        "%s:%d: %s is already defined at %s:%d", piece->file, piece->line,
                        piece->name, earlier->file, earlier->line);
            return false;
        }
        pieces->pdata[i] = piece;
        return true;
    }
    g_ptr_array_add(pieces, piece);
    return true;
}

static size_t count_steps(const GPtrArray *pieces) {
    size_t steps = 0;
    for (guint i = 0; i < pieces->len; i++) {
        for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
            steps += ((const music_piece *)pieces->pdata[i])->voices[channel]->len;
        }
    }
    return steps;
}

/* `pieces` borrows from `read`, which holds an array of pieces for each file. */
static void read_files(const asset_pack *pack, const GPtrArray *paths, GPtrArray *read,
                       GPtrArray *pieces, GError **mistakes) {
    const char *common = find_common(paths);
    size_t steps = 0;
    for (guint i = 0; i < paths->len && steps <= STEP_LIMIT; i++) {
        g_autoptr(GError) error = NULL;
        GPtrArray *own = music_pieces_new();
        g_ptr_array_add(read, own);
        bool whole = paths->pdata[i] != common && read_pieces(own, paths->pdata[i], common, &error);
        steps += count_steps(own);
        if (steps > STEP_LIMIT) {
            mistakes_gather(mistakes, &error);
            whole = file_refuse(&error, paths->pdata[i],
                                "with this file the channels of all the music last over %d hours",
                                HOUR_LIMIT);
        }
        for (guint j = 0; whole && j < own->len; j++) {
            whole = merge_piece(pack, pieces, own->pdata[j], &error);
        }
        mistakes_gather(mistakes, &error);
    }
}

bool music_compile(asset_pack *pack, const GPtrArray *paths, GError **error) {
    g_autoptr(GError) mistakes = NULL;
    g_autoptr(GPtrArray) read = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    if (paths->len > FILE_COUNT_LIMIT) {
        return file_refuse(error, "music", "more than %d files", FILE_COUNT_LIMIT);
    }
    read_files(pack, paths, read, pieces, &mistakes);

    /* Effects first, so that no tune takes an id between two of them. */
    g_autoptr(GByteArray) names = g_byte_array_new();
    for (int effects = 1; effects >= 0; effects--) {
        for (guint i = 0; i < MIN(pieces->len, ASSET_FIRST_LOCAL); i++) {
            const music_piece *piece = pieces->pdata[i];
            g_autoptr(GError) fault = NULL;
            if (piece->is_effect == effects && !add_piece(pack, piece, names, &fault)) {
                mistakes_gather(&mistakes, &fault);
            }
        }
    }
    bytes_add(names, 0);
    return mistakes_hand_on(&mistakes, error) &&
           (!pieces->len ||
            pack_name(pack, "sound", "names", pack_add(pack, names->data, names->len), error));
}

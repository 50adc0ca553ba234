#include "engine/tools/assets/music.h"

#include "engine/tools/assets/music_encode.h"

#include <string.h>

#define COMMON_FILE "common.mml"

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

bool music_compile(asset_pack *pack, const GPtrArray *paths, GError **error) {
    g_autoptr(GPtrArray) pieces = music_pieces_new();
    const char *common = find_common(paths);
    for (guint i = 0; i < paths->len; i++) {
        if (paths->pdata[i] != common && !read_pieces(pieces, paths->pdata[i], common, error)) {
            return false;
        }
    }
    g_autoptr(GByteArray) names = g_byte_array_new();
    for (guint i = 0; i < pieces->len; i++) {
        if (!add_piece(pack, pieces->pdata[i], names, error)) {
            return false;
        }
    }
    bytes_add(names, 0);
    return !pieces->len ||
           pack_name(pack, "sound", "names", pack_add(pack, names->data, names->len), error);
}

#include "game/tools/assets/required.h"

#include "engine/core/sprites.h"
#include "engine/text/file.h"
#include "engine/tools/assets/mistakes.h"

/* An effect's id is its priority, so room is left after each for effects that a mod defines. */
enum {
    EFFECT_ID_STEP = 3
};

typedef struct {
    const char *kind;
    const char *name;
} required_asset;

/* clang-format off */
static const required_asset files[] = {
    {"sprite", "ship"},
    {"sprite", "shot"},
    {"sprite", "delta"},
    {"sprite", "delta_pellet"},
    {"sprite", "delta_shot"},
    {"sprite", "sigma"},
    {"sprite", "sigma_shot"},
    {"sprite", "dart"},
    {"sprite", "missile"},
    {"sprite", "explosion"},
    {"sprite", "pickup"},
    {"sprite", "bullets"},
    {"sprite", "emitter"},
    {"sprite", "turret"},
    {"sprite", "reticle"},
    {"sprite", "glint"},
    {"picture", "logo"},
    {"picture", "title"},
    {"picture", "floor"},
    {"picture", "best_pilots"},
    {"picture", "new_record"},
    {"picture", "practice"},
    {"picture", "controls"},
    {"picture", "hangar"},
    {"picture", "ships"},
    {"picture", "stage_clear"},
    {"picture", "game_over"},
    {"picture", "dawn_sky"},
    {"picture", "dawn_sea"},
    {"sky", "void"},
    {"demo", "attract"},
};

/* The last two are for stages that choose none. */
static const char *const tunes[] = {
    "title", "card", "clear", "game_over", "ending", "last_boss",
    "coast", "boss",
};

/* By rising priority. */
static const char *const effects[] = {
    "shot",
    "missile",
    "deflect",
    "hit",
    "graze",
    "tally",
    "menu",
    "explosion",
    "lock",
    "outwit",
    "pickup",
    "big_explosion",
    "bonus",
    "confirm",
    "bomb",
    "warning",
    "extra_life",
    "death",
    "pause",
};
/* clang-format on */

/* What the compilers make of whole folders and lists. */
static const required_asset tables[] = {
    {"font", "font"}, {"sound", "names"}, {"stage", "list"}, {"ending", "story"}};

void required_reserve(asset_pack *pack) {
    asset_id id = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        pack_reserve(pack, tables[i].kind, tables[i].name, ++id);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        pack_reserve(pack, files[i].kind, files[i].name, ++id);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(tunes); i++) {
        pack_reserve(pack, "tune", tunes[i], ++id);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(effects); i++) {
        id += EFFECT_ID_STEP;
        pack_reserve(pack, "effect", effects[i], id);
    }
}

static void require_pieces(compilation *run, const char *kind, const char *const *names,
                           size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        if (!pack_find(run->pack, kind, names[i])) {
            file_set_error(&error, "music", "the game needs '#%s %s', which no file defines", kind,
                           names[i]);
            mistakes_gather(&run->mistakes, &error);
        }
    }
}

/* They are loaded into the slots of the first ship's, which the waves compiler checks. */
static void check_other_ships(compilation *run) {
    static const struct {
        const char *name;
        uint8_t frames;
        uint8_t layers;
    } sheets[] = {{"delta", 3, 2},
                  {"delta_shot", 3, 1},
                  {"delta_pellet", 1, 1},
                  {"sigma", 3, 2},
                  {"sigma_shot", 3, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++) {
        source_file *file = compilation_find(run, "sprite", sheets[i].name);
        asset_handle handle = file ? compilation_compile(run, "sprite", file) : 0;
        const sprite_sheet *sheet = handle ? (const void *)pack_bytes(run->pack, handle) : NULL;
        if (sheet && (sheet->frames != sheets[i].frames || sheet->layers != sheets[i].layers)) {
            g_autoptr(GError) error = NULL;
            file_set_error(&error, file->path, "the game needs %d frame%s in %s", sheets[i].frames,
                           sheets[i].frames == 1 ? "" : "s",
                           sheets[i].layers == 1 ? "one colour" : "two colours");
            mistakes_gather(&run->mistakes, &error);
        }
    }
}

void required_compile(compilation *run) {
    if (!run->music_is_faulty) {
        require_pieces(run, "tune", tunes, G_N_ELEMENTS(tunes));
        require_pieces(run, "effect", effects, G_N_ELEMENTS(effects));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GError) error = NULL;
        source_file *file = compilation_find(run, files[i].kind, files[i].name);
        asset_handle handle = file ? compilation_compile(run, files[i].kind, file) : 0;
        if (!file) {
            file_set_error(&error, files[i].name, "the game needs a %s of this name",
                           files[i].kind);
        } else if (handle) {
            pack_name(run->pack, files[i].kind, file->path, handle, &error);
        }
        mistakes_gather(&run->mistakes, &error);
    }
    check_other_ships(run);
}

#include "game/tools/assets/card.h"

#include "engine/aim/aim.h"
#include "engine/core/picture.h"
#include "engine/tools/assets/mistakes.h"
#include "engine/tools/assets/tile.h"
#include "game/screens/card_format.h"
#include "game/screens/page.h"
#include "game/tools/assets/words.h"

#include <string.h>

#define METHOD_NAME(id, name, ...) name,

enum {
    TILE_ROOM = 256 - PAGE_FIRST_TILE,
    SPEED_LIMIT = 4 * AIM_PIXEL,
    SHORTEST_RELOAD = 8,
    EXPLAINING_PAGE = 0,
    ADVISING_PAGE = 1
};

typedef struct {
    asset_pack *pack;
    text_reader *text;
    stage_card card;
    char name[STAGE_NAME_CELLS + 1];
    int explaining_lines;
    int legs;
} card_reading;

static const char *const method_names[] = {AIM_METHODS(METHOD_NAME) NULL};

/* A gun at the top, and a ship that steps aside from each shot. */
static const diagram_script plain_diagram = {.speed = 24,
                                             .reload_ticks = 40,
                                             .gun_x = 128,
                                             .gun_y = 80,
                                             .ship_x = 64,
                                             .ship_y = 144,
                                             .legs = {{255, 8, 0}}};

static bool read_byte(text_reader *text, const char *what, int min, int max, void *byte,
                      GError **error) {
    int value = 0;
    bool read = text_integer(text, what, min, max, &value, error);
    *(uint8_t *)byte = (uint8_t)value;
    return read;
}

static bool read_place(text_reader *text, uint8_t *x, uint8_t *y, GError **error) {
    return read_byte(text, "x", DIAGRAM_LEFT, DIAGRAM_RIGHT, x, error) &&
           read_byte(text, "y", DIAGRAM_TOP, DIAGRAM_BOTTOM, y, error);
}

static bool read_asset(card_reading *read, const char *kind, asset_id *id, GError **error) {
    const char *name = text_word(read->text);
    if (!name) {
        return text_fail(read->text, error, "the %s's name is missing", kind);
    }
    g_autofree char *quoted = text_quote(name);
    *id = pack_find(read->pack, kind, name);
    return *id || text_fail(read->text, error, "there is no %s named %s", kind, quoted);
}

static bool read_picture(card_reading *read, const char *use, int columns, int rows, asset_id *id,
                         GError **error) {
    if (!read_asset(read, "picture", id, error)) {
        return false;
    }
    const char *path = pack_path(read->pack, *id);
    const picture_header *picture =
        (const void *)pack_bytes(read->pack, pack_handle(read->pack, *id));
    if (picture->columns > columns || picture->rows > rows) {
        return file_refuse(error, path, "%dx%d pixels; a card's %s is at most %dx%d",
                           picture->columns * TILE_SIDE, picture->rows * TILE_SIDE, use,
                           columns * TILE_SIDE, rows * TILE_SIDE);
    }
    return picture->tiles <= TILE_ROOM ||
           file_refuse(error, path, "%d different tiles; a card's %s has room for %d",
                       picture->tiles, use, TILE_ROOM);
}

static bool read_gun_word(text_reader *text, diagram_script *diagram, GError **error) {
    enum {
        WORD_METHOD,
        WORD_SPEED,
        WORD_RELOAD,
        WORD_HOMING,
        WORD_LEADING
    };
    static const char *const words[] = {"method", "speed", "reload", "homing", "leading", NULL};
    int word = 0;
    int method = 0;
    if (!text_keyword(text, "word", words, &word, error)) {
        return false;
    }
    switch (word) {
    case WORD_METHOD:
        if (!text_keyword(text, "method", method_names, &method, error)) {
            return false;
        }
        diagram->method = (uint8_t)method;
        return true;
    case WORD_SPEED:
        return read_byte(text, "the speed", 1, SPEED_LIMIT, &diagram->speed, error);
    case WORD_RELOAD:
        return read_byte(text, "the reload", SHORTEST_RELOAD, UINT8_MAX, &diagram->reload_ticks,
                         error);
    default:
        diagram->gun = word == WORD_HOMING ? GUN_HOMING : GUN_LEADING;
        return true;
    }
}

static bool read_gun(text_reader *text, diagram_script *diagram, GError **error) {
    bool read = read_place(text, &diagram->gun_x, &diagram->gun_y, error);
    while (read && text_peek(text)) {
        read = read_gun_word(text, diagram, error);
    }
    return read;
}

static bool read_leg(card_reading *read, GError **error) {
    if (read->legs == DIAGRAM_LEGS) {
        return text_fail(read->text, error, "more than %d 'fly' lines", DIAGRAM_LEGS);
    }
    diagram_leg *leg = &read->card.diagram.legs[read->legs++];
    return read_byte(read->text, "the ticks", 1, UINT8_MAX, &leg->ticks, error) &&
           read_byte(read->text, "the speed across", -SPEED_LIMIT, SPEED_LIMIT, &leg->vx, error) &&
           read_byte(read->text, "the speed down", -SPEED_LIMIT, SPEED_LIMIT, &leg->vy, error);
}

static bool read_explanation(card_reading *read, GError **error) {
    if (read->explaining_lines == CARD_PAGE_LINES) {
        return text_fail(read->text, error, "more than %d 'explain' lines", CARD_PAGE_LINES);
    }
    return words_read(read->text, read->card.pages[EXPLAINING_PAGE][read->explaining_lines++],
                      LINE_LETTERS, error);
}

static bool read_ship(card_reading *read, GError **error) {
    diagram_script *diagram = &read->card.diagram;
    if (read->legs == 0) {
        diagram->legs[0].ticks = 0;
    }
    return read_place(read->text, &diagram->ship_x, &diagram->ship_y, error);
}

enum {
    LINE_NAME,
    LINE_TITLE,
    LINE_HEADING,
    LINE_TUNE,
    LINE_LEARNT,
    LINE_EXPLAIN,
    LINE_WEAKNESS,
    LINE_ADVICE,
    LINE_DIAGRAM,
    LINE_GUN,
    LINE_SHIP,
    LINE_FLY
};

static bool read_line(card_reading *read, GError **error) {
    static const char *const lines[] = {"name",    "title",    "heading", "tune",    "learnt",
                                        "explain", "weakness", "advice",  "diagram", "gun",
                                        "ship",    "fly",      NULL};
    text_reader *text = read->text;
    stage_card *card = &read->card;
    int line = 0;
    if (!text_keyword(text, "line", lines, &line, error)) {
        return false;
    }
    switch (line) {
    case LINE_NAME:
        return words_read(text, read->name, STAGE_NAME_CELLS, error);
    case LINE_TITLE:
        return words_read(text, card->title, LINE_LETTERS, error);
    case LINE_HEADING:
        return read_picture(read, "heading", SCREEN_COLUMNS, CARD_HEADING_ROWS, &card->heading,
                            error);
    case LINE_TUNE:
        return read_asset(read, "tune", &card->tune, error);
    case LINE_LEARNT:
        return words_read(text, card->learnt, LINE_LETTERS, error);
    case LINE_EXPLAIN:
        return read_explanation(read, error);
    case LINE_WEAKNESS:
    case LINE_ADVICE:
        return words_read(text, card->pages[ADVISING_PAGE][line - LINE_WEAKNESS], LINE_LETTERS,
                          error);
    case LINE_DIAGRAM:
        return read_picture(read, "diagram", DIAGRAM_COLUMNS, DIAGRAM_ROWS, &card->diagram.backdrop,
                            error);
    case LINE_GUN:
        return read_gun(text, &card->diagram, error);
    case LINE_SHIP:
        return read_ship(read, error);
    default:
        return read_leg(read, error);
    }
}

static void read_file(card_reading *read, const char *path, GError **mistakes) {
    g_autoptr(GError) error = NULL;
    g_autoptr(text_reader) text = text_open(path, WORDS_FILE_LIMIT, TEXT_HASH_COMMENTS, &error);
    mistakes_gather(mistakes, &error);
    read->text = text;
    while (text && text_next_line(text)) {
        if (!read_line(read, &error) || !text_end_of_line(text, &error)) {
            mistakes_gather(mistakes, &error);
        }
    }
}

static void drop_empty_pages(stage_card *card) {
    for (int page = 0; page < CARD_PAGES; page++) {
        if (*card->pages[page][0] || *card->pages[page][1]) {
            memmove(card->pages[card->page_count++], card->pages[page], sizeof *card->pages);
        }
    }
}

bool card_compile(asset_pack *pack, const char *path, const char *name, uint8_t method,
                  stage_entry *entry, GError **error) {
    card_reading read = {
        .pack = pack, .card = {.diagram = plain_diagram, .tune = pack_find(pack, "tune", "card")}};
    read.card.diagram.method = method;
    words_from_name(name, read.name, STAGE_NAME_CELLS);
    words_from_name(name, read.card.title, LINE_LETTERS);
    g_autofree char *learnt = g_ascii_strup(method_names[method], -1);
    g_strlcpy(read.card.learnt, learnt, sizeof read.card.learnt);

    g_autoptr(GError) mistakes = NULL;
    if (path) {
        read_file(&read, path, &mistakes);
    }
    drop_empty_pages(&read.card);
    entry->card = pack_add(pack, &read.card, sizeof read.card);
    g_snprintf(entry->name, sizeof entry->name, "%-*s", STAGE_NAME_CELLS, read.name);
    return mistakes_hand_on(&mistakes, error);
}

/* A mod's files over the game's data: what they compile to, and what their author is told. */
#include "asset_ids.h"
#include "engine/host/jukebox.h"
#include "engine/host/machine.h"
#include "game/game.h"
#include "game/scene.h"
#include "game/screens/card_format.h"
#include "game/stages.h"
#include "game/tools/assets/content.h"
#include "tests/support/scratch.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define CARD "name Tiny\nweakness It is slow\ngun 40 90 speed 9 homing\nship 99 120\nfly 9 -3 2\n"
#define MAP_WITH(tileset)                                                                          \
    "<map orientation='orthogonal' width='8' height='8' tilewidth='32' tileheight='32'>"           \
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='" tileset                   \
    "'/></tileset></map>"

static int copy_tiny_mod(void **state) {
    int failed = scratch_enter(state);
    return failed || run_command("cp -R '" SOURCE_DIR "/tests/mods/tiny' mod", NULL, NULL) ||
           run_command("mkdir mod/cards mod/music", NULL, NULL);
}

#define mod_test(test) cmocka_unit_test_setup_teardown(test, copy_tiny_mod, scratch_end)

static content *compile(void) {
    return content_compile(SOURCE_DIR "/data", "mod", CONTENT_EVERYTHING);
}

static content *load(void) {
    content *compiled = compile();
    assert_string_equal(compiled->mistakes ? compiled->mistakes->message : "", "");
    machine_set_assets(g_bytes_get_data(compiled->image, NULL), g_bytes_get_size(compiled->image));
    return compiled;
}

static void assert_mistake(const char *text) {
    g_autoptr(content) compiled = compile();
    assert_null(compiled->image);
    assert_contains(compiled->mistakes->message, text);
}

static void a_stage_needs_only_its_waves_file(void **state) {
    (void)state;
    g_autoptr(content) compiled = load();
    assert_int_equal(stages_count(), 1);
    assert_string_equal(stages_entry(0)->name, "TINY  ");
    const stage_card *card = (const void *)asset_map(stages_entry(0)->card);
    assert_string_equal(card->title, "TINY");
    assert_string_equal(card->learnt, "RADAR");

    machine_power_on(&(game_setup_state){.start = START_RUN, .difficulty = DIFFICULTY_EASY});
    for (int tick = 0; scene.current != SCENE_ENDING; tick++) {
        assert_true(tick < 60 * TICKS_PER_SECOND);
        machine_tick(tick % 2 ? BUTTON_FIRE : 0);
    }
}

static void a_changed_map_is_planned_again(void **state) {
    (void)state;
    g_autoptr(content) black = load();
    g_autofree char *map = replace_all(scratch_read("mod/scenery/void.tmj"), "\"type\"",
                                       "\"backgroundcolor\": \"#ffffff\", \"type\"");
    scratch_write("mod/scenery/void.tmj", map);
    g_autoptr(content) white = load();
    assert_false(g_bytes_equal(black->image, white->image));
}

static void the_ending_turns_its_pages_at_blank_lines(void **state) {
    (void)state;
    scratch_write("mod/ending.txt", "\nOne\n\n\nIt\xE2\x80\x99s\xC2\xA0two\nb\nc\nd\n");
    g_autoptr(content) compiled = load();
    const ending_story *story = (const void *)asset_open(ASSET_ENDING_STORY);
    static const char *const lines[] = {"ONE", "", "", "IT'S TWO", "B", "C", "D"};
    assert_int_equal(story->last_line, G_N_ELEMENTS(lines) - 1);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        assert_string_equal(story->lines[i], lines[i]);
    }
}

static asset_id id_of_piece(const char *name) {
    g_autoptr(GArray) pieces = jukebox_list();
    asset_id id = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const jukebox_piece *piece = &g_array_index(pieces, jukebox_piece, i);
        if (g_str_equal(piece->name, name)) {
            assert_int_equal(id, 0);
            id = piece->id;
        }
    }
    return id;
}

static void a_mods_piece_replaces_the_games_and_moves_no_id(void **state) {
    (void)state;
    scratch_write("mod/music/a.mml", "#tune aaa\nA @lead c\n#tune title\nA @lead c4\n");
    g_autoptr(content) compiled = load();
    assert_int_equal(id_of_piece("title"), ASSET_TUNE_TITLE);
    assert_int_equal(id_of_piece("pause"), ASSET_EFFECT_PAUSE);
    bool loops = true;
    /* A crotchet at 150 a minute. */
    assert_in_range(jukebox_length(&(jukebox_piece){.id = ASSET_TUNE_TITLE}, &loops), 24, 25);
}

static void files_as_editors_save_them_give_the_same_assets(void **state) {
    (void)state;
    static const char *const files[][2] = {{"mod/stages.txt", "tiny # first\ntiny.waves\n"},
                                           {"mod/cards/tiny.card", CARD}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        scratch_write(files[i][0], files[i][1]);
    }
    g_autoptr(content) clean = load();
    g_auto(GStrv) lists = variations_of(files[0][1]);
    g_auto(GStrv) cards = variations_of(files[1][1]);
    assert_int_equal(g_rename("mod/waves", "mod/Waves"), 0);
    for (size_t i = 0; lists[i]; i++) {
        scratch_write(files[0][0], lists[i]);
        scratch_write(files[1][0], cards[i]);
        g_autoptr(content) varied = load();
        assert_true(g_bytes_equal(varied->image, clean->image));
    }
}

static void every_mistake_is_reported_against_its_own_file(void **state) {
    (void)state;
    scratch_write("mod/stages.txt", "tiny\nlost\n");
    scratch_write("mod/sprites/raft.png", "a text");
    scratch_write("mod/sprites/spare.png", "a text");
    scratch_write("mod/cards/tiny.card", "name Too long\nadvice caf\xC3\xA9\n");
    scratch_write("mod/music/a.mml", "#tune coast\nA h\nA c |\nB h\n#tune b\n");
    g_autofree char *late = replace_all(scratch_read("mod/waves/tiny.waves"), "at 26", "at 99");
    g_autofree char *waves = replace_all(late, "tune boss", "tune b");
    scratch_write("mod/waves/tiny.waves", waves);
    static const char *const places[] = {
        "mod/music/a.mml:2: ",          "mod/music/a.mml:4: ",      "mod/music/a.mml:5: ",
        "mod/sprites/raft.png: ",       "mod/waves/tiny.waves:5: ", "mod/cards/tiny.card:1: 8 l",
        "mod/cards/tiny.card:2: the f", "mod/stages.txt:2: ",       "mod/sprites/spare.png: "};
    g_autoptr(content) compiled = compile();
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        assert_contains(compiled->mistakes->message, places[i]);
    }
    g_auto(GStrv) lines = g_strsplit(compiled->mistakes->message, "\n", 0);
    assert_int_equal(g_strv_length(lines), G_N_ELEMENTS(places));
}

static void a_file_that_nothing_uses_gets_a_warning(void **state) {
    (void)state;
    scratch_write("mod/waves/sixth.waves", scratch_read("mod/waves/tiny.waves"));
    scratch_write("mod/stray.waves", "");
    scratch_write("mod/README.txt", "");
    g_autoptr(content) compiled = load();
    assert_string_equal(
        compiled->warnings->str,
        "mod/stray.waves: warning: nothing uses this file; check its folder and its extension\n"
        "mod/waves/sixth.waves: warning: stages.txt does not name this stage, so it is not "
        "played\n");
}

static void lists_past_the_limits_are_refused(void **state) {
    (void)state;
    scratch_write("mod/stages.txt", "# none\n");
    assert_mistake("mod/stages.txt:1: no stage is listed");
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i <= STAGE_LIMIT; i++) {
        g_string_append(list, "tiny\n");
    }
    scratch_write("mod/stages.txt", list->str);
    assert_mistake("mod/stages.txt:33: more than 32 stages");
}

static void a_small_map_cannot_ask_for_endless_work(void **state) {
    (void)state;
    assert_int_equal(run_command("convert -size 1024x1024 xc:none mod/scenery/a.png", NULL, NULL),
                     0);
    g_autoptr(GString) map = g_string_new(MAP_WITH("a.png"));
    g_string_truncate(map, map->len - strlen("</map>"));
    g_string_append(
        map,
        "<tileset firstgid='99999'><tile><image source='a.png'/></tile></tileset><objectgroup>");
    for (int i = 0; i < 2000; i++) {
        g_string_append(map, "<object gid='99999'/>");
    }
    assert_int_equal(g_remove("mod/scenery/void.tmj"), 0);
    scratch_write("mod/scenery/void.tmx", g_string_append(map, "</objectgroup></map>")->str);
    assert_mistake("void.tmx:1: the maps and their pictures are too large together");
}

static void a_map_may_use_the_games_pictures_but_no_others(void **state) {
    (void)state;
    assert_int_equal(g_remove("mod/scenery/void.tmj"), 0);
    static const char *const inside[] = {
        MAP_WITH("../pictures/floor.png"), MAP_WITH("..\\Sprites\\RAFT.png"),
        MAP_WITH("../../opt/share/thetawing/data/pictures/floor.png")};
    for (size_t i = 0; i < G_N_ELEMENTS(inside); i++) {
        scratch_write("mod/scenery/void.xml", inside[i]);
        content_free(load());
    }
    assert_int_equal(run_command("cp mod/sprites/raft.png private.png", NULL, NULL), 0);
    scratch_write("mod/scenery/void.xml", MAP_WITH("../../private.png"));
    assert_mistake("void.xml:1: ../../private.png: lies outside the mod's folder");
    g_autofree char *absolute = replace_all(MAP_WITH("PATH"), "PATH", scratch_path("private.png"));
    scratch_write("mod/scenery/void.xml", absolute);
    assert_mistake("private.png: lies outside the mod's folder");
}

static void links_pipes_and_huge_files_are_refused_unread(void **state) {
    (void)state;
    scratch_write("private.txt", "THE END");
    assert_int_equal(symlink("../private.txt", "mod/ending.txt"), 0);
    assert_int_equal(symlink("..", "mod/pictures"), 0);
    assert_int_equal(symlink("../music", "mod/music/again"), 0);
    assert_int_equal(mkfifo("mod/cards/tiny.card", S_IRWXU), 0);
    assert_int_equal(g_mkdir("mod/demo", S_IRWXU), 0);
    scratch_write("mod/demo/attract.twr", "");
    assert_int_equal(truncate("mod/demo/attract.twr", 900 * MEBIBYTE), 0);
    assert_int_equal(truncate("mod/sprites/raft.png", 900 * MEBIBYTE), 0);
    static const char *const causes[] = {
        "mod/ending.txt: a link that leads out", "mod/pictures: a link that leads out",
        "again: folders are more than 8 deep",   "mod/cards/tiny.card: not a regular file",
        "attract.twr: larger than the limit",    "raft.png: larger than the limit"};
    g_autoptr(content) compiled = compile();
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        assert_contains(compiled->mistakes->message, causes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        mod_test(a_stage_needs_only_its_waves_file),
        mod_test(a_changed_map_is_planned_again),
        mod_test(the_ending_turns_its_pages_at_blank_lines),
        mod_test(a_mods_piece_replaces_the_games_and_moves_no_id),
        mod_test(files_as_editors_save_them_give_the_same_assets),
        mod_test(every_mistake_is_reported_against_its_own_file),
        mod_test(a_file_that_nothing_uses_gets_a_warning),
        mod_test(lists_past_the_limits_are_refused),
        mod_test(a_small_map_cannot_ask_for_endless_work),
        mod_test(a_map_may_use_the_games_pictures_but_no_others),
        mod_test(links_pipes_and_huge_files_are_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

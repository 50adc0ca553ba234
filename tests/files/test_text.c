#include "engine/text/text.h"
#include "tests/support/scratch.h"

#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

static text_reader *reader_of(const char *words, text_comments comments) {
    return text_from_memory("f", words, strlen(words), comments, NULL);
}

static void lines_keep_their_numbers_whatever_ends_them(void **state) {
    (void)state;
    g_autoptr(text_reader) text = reader_of(
        "\xEF\xBB\xBFone\r\n\r\n # note\n\ttwo\xC2\xA0words#note\rlast", TEXT_HASH_COMMENTS);
    g_autoptr(GString) seen = g_string_new(NULL);
    while (text_next_line(text)) {
        for (const char *word = NULL; (word = text_word(text));) {
            g_string_append_printf(seen, "%d:%s ", text_line_number(text), word);
        }
    }
    assert_string_equal(seen->str, "1:one 4:two 4:words 5:last ");
    assert_null(text_peek(text));
}

static void the_rest_of_a_line_is_whole_after_a_peek(void **state) {
    (void)state;
    g_autoptr(text_reader) text = reader_of("A c# d#  e ; why\nB", TEXT_SEMICOLON_COMMENTS);
    assert_true(text_next_line(text) && text_accept(text, "a"));
    assert_false(text_accept(text, "c"));
    assert_string_equal(text_rest(text), "c# d#  e");
    assert_string_equal(text_rest(text), "");
    assert_true(text_next_line(text) && text_accept(text, "b"));
}

static void numbers_are_whole_decimal_and_in_range(void **state) {
    (void)state;
    int value = 0;
    assert_true(text_parse_integer("-5", "x", -5, 10, &value, NULL) && value == -5);
    assert_true(text_parse_integer("010", "x", -5, 10, &value, NULL) && value == 10);
    const char *wrong[] = {"-6",  "11", "1.5",        "0x1",
                           "1,0", "",   "4294967297", "99999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        assert_false(text_parse_integer(wrong[i], "x", -5, 10, &value, NULL));
    }
}

static void a_wrong_keyword_is_shown_harmlessly_beside_the_right_ones(void **state) {
    (void)state;
    static const char *const fruit[] = {"fig", "plum", NULL};
    g_autoptr(text_reader) text = reader_of("\nPLUM \x1B[2J", TEXT_NO_COMMENTS);
    g_autoptr(GError) error = NULL;
    int index = 0;
    assert_true(text_next_line(text) && text_keyword(text, "fruit", fruit, &index, NULL));
    assert_int_equal(index, 1);
    assert_false(text_keyword(text, "fruit", fruit, &index, &error));
    assert_string_equal(error->message, "f:2: unknown fruit '<U+001B>[2J'; use one of: fig, plum");
}

static void utf16_and_binary_are_refused_by_name(void **state) {
    (void)state;
    g_autoptr(GError) wide = NULL;
    g_autoptr(GError) binary = NULL;
    assert_null(text_from_memory("f", "\xFF\xFEx\0", 4, TEXT_NO_COMMENTS, &wide));
    assert_contains(wide->message, "UTF-16");
    assert_null(text_from_memory("f", "x\ny\0", 4, TEXT_NO_COMMENTS, &binary));
    assert_contains(binary->message, "f:2: a zero byte");
}

static void a_file_is_read_up_to_its_limit_and_no_further(void **state) {
    (void)state;
    scratch_write("five", "12345");
    g_autoptr(GBytes) whole = file_read(scratch_path("five"), 5, NULL);
    assert_int_equal(g_bytes_get_size(whole), 5);
    const char *too_big[] = {scratch_path("five"), "/dev/zero"};
    for (size_t i = 0; i < G_N_ELEMENTS(too_big); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(file_read(too_big[i], 4, &error));
        assert_contains(error->message, "larger than the limit of 4 bytes");
    }
    assert_null(file_read(scratch_path(""), 4, NULL));
}

static void writing_follows_a_link_and_spares_a_pipe(void **state) {
    (void)state;
    scratch_write("real", "old");
    assert_int_equal(symlink("real", scratch_path("link")), 0);
    assert_true(file_write(scratch_path("link"), "new", 3, NULL));
    assert_string_equal(scratch_read("real"), "new");

    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_false(file_write(scratch_path("pipe"), "new", 3, NULL));
    assert_false(g_file_test(scratch_path("pipe"), G_FILE_TEST_IS_REGULAR));
}

static void writing_makes_the_file_that_a_link_names(void **state) {
    (void)state;
    assert_int_equal(symlink("absent", scratch_path("link")), 0);
    assert_true(file_write(scratch_path("link"), "new", 3, NULL));
    assert_string_equal(scratch_read("absent"), "new");
}

static mode_t mode_after_writing(const char *name) {
    struct stat status;
    assert_true(file_write(scratch_path(name), "new", 3, NULL));
    assert_int_equal(stat(scratch_path(name), &status), 0);
    return status.st_mode & 0777;
}

static void rewriting_keeps_a_files_permissions_whatever_the_umask(void **state) {
    (void)state;
    const mode_t modes[] = {0600, 0664, 0755};
    mode_t before = umask(027);
    assert_int_equal(mode_after_writing("file"), 0640);
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        assert_int_equal(chmod(scratch_path("file"), modes[i]), 0);
        assert_int_equal(mode_after_writing("file"), modes[i]);
    }
    umask(before);
}

static void assert_write_fails(const char *name, const char *cause) {
    g_autoptr(GError) error = NULL;
    assert_false(file_write(scratch_path(name), "new", 3, &error));
    assert_contains(error->message, cause);
}

static void a_failed_write_names_its_true_cause(void **state) {
    (void)state;
    g_autofree char *longest = g_strnfill(NAME_MAX, 'a');
    g_autofree char *too_long = g_strnfill(NAME_MAX + 1, 'a');
    scratch_write("file", "old");
    assert_int_equal(symlink("ring", scratch_path("ring")), 0);
    assert_write_fails("file/x", "file/x: Not a directory");
    assert_write_fails("absent/x", "absent/x: No such file");
    assert_write_fails("ring", "ring: Too many levels");
    assert_write_fails(too_long, "File name too long");
    assert_true(file_write(scratch_path(longest), "new", 3, NULL));
}

static void a_read_only_file_is_not_replaced(void **state) {
    (void)state;
    scratch_write("file", "old");
    assert_true(chmod(scratch_path(""), 0777) == 0 && chmod(scratch_path("file"), 0444) == 0);
    g_autoptr(GError) error = NULL;
    obey_permissions(true);
    bool written = file_write(scratch_path("file"), "new", 3, &error);
    obey_permissions(false);
    assert_false(written);
    assert_contains(error->message, "file: Permission denied");
}

static void removing_a_tree_spares_what_a_link_leads_to(void **state) {
    (void)state;
    scratch_write("kept/file", "");
    scratch_write("tree/branch/leaf", "");
    assert_int_equal(symlink("../kept", scratch_path("tree/link")), 0);
    assert_true(file_remove_tree(scratch_path("tree")));
    assert_false(scratch_has("tree"));
    assert_true(scratch_has("kept/file"));
}

static void a_long_word_is_cut_between_letters(void **state) {
    (void)state;
    g_autoptr(GString) word = g_string_new(NULL);
    for (int i = 0; i < 40; i++) {
        g_string_append(word, "語");
    }
    g_autofree char *expected = g_strconcat("'", word->str, "...'", NULL);
    g_autofree char *quoted = text_quote(g_string_append(word, "語")->str);
    assert_string_equal(quoted, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_word_is_cut_between_letters),
        cmocka_unit_test(lines_keep_their_numbers_whatever_ends_them),
        cmocka_unit_test(the_rest_of_a_line_is_whole_after_a_peek),
        cmocka_unit_test(numbers_are_whole_decimal_and_in_range),
        cmocka_unit_test(a_wrong_keyword_is_shown_harmlessly_beside_the_right_ones),
        cmocka_unit_test(utf16_and_binary_are_refused_by_name),
        scratch_test(a_file_is_read_up_to_its_limit_and_no_further),
        scratch_test(writing_follows_a_link_and_spares_a_pipe),
        scratch_test(writing_makes_the_file_that_a_link_names),
        scratch_test(rewriting_keeps_a_files_permissions_whatever_the_umask),
        scratch_test(a_failed_write_names_its_true_cause),
        scratch_test(a_read_only_file_is_not_replaced),
        scratch_test(removing_a_tree_spares_what_a_link_leads_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Decoding files, telling their kinds, and making text safe to write. */
#include "formats/source.h"
#include "formats/source_kind.h"
#include "support/check.h"
#include "text/text.h"

#include <string.h>
#include <zlib.h>

static failure why;

static const char *decoded(const void *bytes, size_t size)
{
    static source in;
    source_close(&in);
    return source_from_bytes(&in, "in", bytes, size, &why) ? in.text.data : why.text;
}

#define DECODED(literal) decoded(literal, sizeof(literal) - 1)

static void every_encoding_and_line_end_gives_the_same_text(void **state)
{
    (void)state;
    const char *clean = "\u00e9\n\u20ac";
    assert_string_equal(DECODED("\xc3\xa9\r\n\xe2\x82\xac"), clean);
    assert_string_equal(DECODED("\xef\xbb\xbf\xc3\xa9\r\xe2\x82\xac"), clean);
    assert_string_equal(DECODED("\xe9\r\n\x80\x1a"), clean);
    assert_string_equal(DECODED("\xff\xfe\xe9\0\r\0\n\0\xac\x20"), clean);
    assert_string_equal(DECODED("\xfe\xff\0\xe9\0\n\x20\xac"), clean);
    assert_string_equal(DECODED("\xe9\0\n\0\xac\x20"), clean);
    assert_string_equal(DECODED("\xff\xfe\0\0\xe9\0\0\0\n\0\0\0\xac\x20\0\0"), clean);
    assert_string_equal(DECODED("\xff\xfe\x3d\xd8\x15\xdc"), "\U0001F415");
    assert_string_equal(DECODED("a\x81z"), "a\ufffdz");
    assert_string_equal(DECODED("\xff\xfe\x3d\xd8z\0!"), "\ufffdz");
}

static void what_is_not_text_is_named(void **state)
{
    (void)state;
    assert_string_equal(DECODED(" \n"), "in: is empty");
    assert_contains(DECODED("PK\3\4zip"), "save the sheet as CSV");
    assert_contains(DECODED("GIF89a\1\0\1\0"), "not a text file");
    assert_contains(DECODED("\x1f\x8b\x08"), "damaged");
}

static void add_chunk(buffer *png, const char *type, const buffer *data)
{
    unsigned char length[4] = {0, 0, 0, (unsigned char)data->length};
    buffer_add_bytes(png, length, 4);
    buffer_add(png, type);
    buffer_add_bytes(png, data->data, data->length);
    buffer_add(png, "crc!");
}

static const char *text_of_png(const char *keyword, size_t cut)
{
    buffer png = {0}, chunk = {0};
    unsigned char packed[64];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, (const Bytef *)"{scene}", 7), Z_OK);
    buffer_printf(&chunk, "%s%c%c", keyword, 0, 0);
    buffer_add_bytes(&chunk, packed, size);
    buffer_add(&png, "\x89PNG\r\n\x1a\n");
    add_chunk(&png, "zTXt", &chunk);
    add_chunk(&png, "IEND", &(buffer){0});
    const char *text = decoded(png.data, png.length - cut);
    buffer_free(&png);
    buffer_free(&chunk);
    return text;
}

static void a_picture_gives_up_its_scene(void **state)
{
    (void)state;
    assert_string_equal(text_of_png("gaitpad", 0), "{scene}");
    assert_contains(text_of_png("Comment", 0), "holds no scene");
    assert_contains(text_of_png("gaitpad", 20), "cut short");
}

static source_kind kind_of(const char *text)
{
    source in;
    assert_true(source_from_bytes(&in, "in", text, strlen(text), NULL));
    source_kind kind = source_kind_of(&in);
    source_close(&in);
    return kind;
}

static void a_file_is_known_by_its_content(void **state)
{
    (void)state;
    assert_int_equal(kind_of("{\"shapes\": [{\"version\": 1}]}"), SOURCE_TERRAIN);
    assert_int_equal(kind_of("{\"shapes\": [\"]\"], \"version\": 1}"), SOURCE_SCENE);
    assert_int_equal(kind_of("{\"version\": \"1.10\", \"layers\": []}"), SOURCE_TERRAIN);
    assert_int_equal(kind_of("; a dog\n\n  [body]\n"), SOURCE_CREATURE);
    assert_int_equal(kind_of("# heights\n1\n2\n"), SOURCE_TERRAIN);
}

static void a_users_text_stays_text(void **state)
{
    (void)state;
    buffer out = {0};
    buffer_add_json(&out, "a\"\\\n\t\xff");
    assert_string_equal(out.data, "\"a\\\"\\\\\\n\\u0009\ufffd\"");
    buffer_cut(&out, 0);
    buffer_add_xml(&out, "<a b=\"&\">\1");
    assert_string_equal(out.data, "&lt;a b=&#34;&amp;&#34;&gt;\ufffd");
    buffer_cut(&out, 0);
    buffer_add_csv(&out, "=SUM(1,\"2\")");
    assert_string_equal(out.data, "\"'=SUM(1,\"\"2\"\")\"");
    buffer_free(&out);
}

static void a_message_is_one_printable_line(void **state)
{
    (void)state;
    failure_set(&why, "a\nb", 3, "bad \x1b[2J%s", "\xff");
    assert_string_equal(why.text, "a b:3: bad  [2J?");
    failure_set(&why, NULL, 0, "because %s", why.text);
    assert_string_equal(why.text, "because a b:3: bad  [2J?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_and_line_end_gives_the_same_text),
        cmocka_unit_test(what_is_not_text_is_named),
        cmocka_unit_test(a_picture_gives_up_its_scene),
        cmocka_unit_test(a_file_is_known_by_its_content),
        cmocka_unit_test(a_users_text_stays_text),
        cmocka_unit_test(a_message_is_one_printable_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

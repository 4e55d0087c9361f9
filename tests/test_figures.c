/* Figures and clips for a tutorial, made from the command line; and the lessons' cards. */
#include "support/program.h"

#include "base/number.h"
#include "cli/cli.h"
#include "formats/catalog.h"
#include "formats/replaceable.h"
#include "formats/scene_file.h"
#include "scene/edit_creatures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "--size 480x270 "

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void words_are_text_in_svg_and_come_back_from_a_png(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad shot flat --time 1 --style diagram --title 'A <title>' --label "
                 "a@b@main.near.1 --label ברך@0.5,0 "
                 "--measure gap@0,0:1.25,0 --arrow foot:target -o a.png");
    shell_ok(sh, "gaitpad shot a.png -o again.png");
    assert_near(shell_difference(sh, "a.png", "again.png", 0), 0.0);
    shell_ok(sh, "gaitpad shot a.png -o a.svg");
    const char *svg = shell_ok(sh, "cat a.svg");
    static const char *const TEXTS[] = {">A &lt;title&gt;</text>", ">a@b</text>", ">ברך</text>",
                                        ">gap 1.25 m</text>", "label=\"arrow\""};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_contains(svg, TEXTS[i]);
}

static void a_wrong_label_gets_one_line(void **state)
{
    shell *sh = *state;
    shell_fails(sh, "gaitpad shot --label wing@wing -o a.png", STATUS_FAILED, "has no \"wing\"");
    shell_fails(sh, "gaitpad shot --label knee -o a.png", STATUS_FAILED, "TEXT@PLACE");
    shell_fails(sh, "gaitpad shot --label a@2/head -o a.png", STATUS_FAILED, "no such creature");
    shell_fails(sh, "gaitpad shot --measure hip -o a.png", STATUS_FAILED, "FROM:TO");
    shell_write(sh, "s.json", "{\"version\": 1,\n\"labels\": [{\"text\": \"a\", \"at\": [1]}]}");
    shell_fails(sh, "gaitpad shot s.json -o a.png", STATUS_FAILED, "s.json:2: \"at\" must be");
}

static void a_diagram_has_no_colour(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad shot dog hills --style diagram " SMALL "-o a.png");
    decoded im = shell_decode(sh, "a.png");
    int dark = 0;
    for (const uint8_t *p = im.bytes; p < im.bytes + (ptrdiff_t)4 * im.width * im.height; p += 4) {
        assert_true(p[0] == p[1] && p[1] == p[2]);
        dark += p[0] < 100;
    }
    assert_between(dark, 1000, 5000);
    free(im.bytes);
}

static void lanes_take_creatures_and_titles_and_need_no_file_afterwards(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad creature dog --set body.scale=2 -o dog.ini");
    shell_ok(sh, "gaitpad shot --compare spider,dog,dog.ini --layout side-by-side --no-meters "
                 "--lane-title 'Eight, low' -o a.png");
    shell_ok(sh, "rm dog.ini");
    shell_ok(sh, "gaitpad shot a.png -o a.svg");
    const char *svg = shell_ok(sh, "cat a.svg");
    assert_contains(svg, ">Eight, low</text>");
    assert_contains(svg, ">dog 2</text>");
    assert_int_equal(count_of(svg, "label=\"third.near.1\""), 1);
    assert_int_equal(count_of(svg, "label=\"ear.near\""), 2);
    assert_int_equal(count_of(svg, "label=\"meters\""), 0);
    assert_int_equal(count_of(svg, "height=\"720\"/></clipPath>"), 3);
    shell_fails(sh, "gaitpad shot --compare dog,dgo -o b.png", STATUS_FAILED,
                "cannot compare \"dgo\"");
}

static void fabrik_is_shown_a_half_pass_at_a_time(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad shot --lesson fabrik --pass 1 -o 1.svg");
    assert_contains(shell_ok(sh, "cat 1.svg"), "forward 1: tip on the goal");
    /* A frame at the end of each half-pass is the picture of that pass. */
    shell_ok(sh, "gaitpad shot --lesson fabrik --pass 2 " SMALL "-o 2.png");
    shell_ok(sh, "gaitpad record --lesson fabrik --pass all --fps 2 " SMALL "-o f%d.png");
    assert_near(shell_difference(sh, "f8.png", "2.png", 0), 0.0);
    assert_true(shell_difference(sh, "f5.png", "2.png", 0) > 0);
    shell_fails(sh, "gaitpad record --pass all -o bob.gif", STATUS_FAILED, "three bones");
}

static void framing_takes_in_every_creature(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad shot flat --count 101 --style diagram --time 1 -o a.svg");
    const char *svg = shell_ok(sh, "cat a.svg");
    assert_int_equal(count_of(svg, "label=\"creature\""), 101);
    for (const char *at = svg; (at = strstr(at, "<circle cx=\"")); at++)
        assert_between(strtod(at + strlen("<circle cx=\""), NULL), 2, 1278);
}

static void a_take_is_rendered_as_it_was_seen_unless_options_say_otherwise(void **state)
{
    shell *sh = *state;
    shell_write(
        sh, "take.json",
        "{\"terrain\": \"flat\", \"script\": \"0 speed 1\", \"time\": 2, \"screencast\": {"
        "\"camera\": [{\"tick\": 0, \"at\": [0, 1], \"width\": 8}, {\"tick\": 240, \"at\": [2, 1], "
        "\"width\": 4}],"
        "\"overlays\": [{\"tick\": 0, \"names\": \"\"}, {\"tick\": 100, \"names\": \"reach\"}],"
        "\"pen\": [{\"tick\": 50, \"at\": [1, 0]}, {\"tick\": 55, \"at\": [2, 1]}, {\"tick\": "
        "90}]}}");
    shell_ok(sh, "gaitpad record take.json --fps 2 " SMALL "-o f%d.png");
    shell_ok(sh,
             "gaitpad shot flat --speed 1 --time 1 --view 1,1,6 --overlay reach " SMALL "-o 1.png");
    assert_near(shell_difference(sh, "f2.png", "1.png", 0), 0.0);
    shell_ok(sh, "gaitpad shot take.json --time 0.5 -o a.svg");
    assert_contains(shell_ok(sh, "cat a.svg"), "label=\"stroke\"");
    assert_null(strstr(sh->out, "label=\"reach\""));
    shell_ok(sh, "gaitpad shot take.json --time 1 --view auto --overlay none " SMALL "-o own.png");
    shell_ok(sh, "gaitpad shot flat --speed 1 --time 1 " SMALL "-o plain.png");
    assert_near(shell_difference(sh, "own.png", "plain.png", 0), 0.0);
}

static void a_recorded_camera_takes_few_keys_and_keeps_to_a_pixel(void **state)
{
    (void)state;
    enum { TICKS = 1200 };
    screencast c = {0};
    for (int pass = 0; pass < 2; pass++)
        for (int tick = 0; tick < TICKS; tick += 2) {
            double t = (double)tick / GP_TICKS_PER_SECOND;
            screen_state now = {{1.3 * t, 0.3 * sin(t)}, t < 5 ? 8 : 4, "", 0}, then;
            screencast_record_screen(&c, tick, now);
            assert_true(screencast_camera(&c, t, &then));
            assert_within(then.centre, now.centre, now.width / 1280);
            assert_within(then.width, now.width, now.width / 1280);
        }
    assert_between((double)c.tracks[TRACK_CAMERA].count, 10, 60);
    screencast_free(&c);
}

static void every_lesson_has_sliders_that_work_and_quote_the_source(void **state)
{
    shell *sh = *state;
    catalog *lessons = malloc(sizeof *lessons);
    assert_non_null(lessons);
    catalog_list(CATALOG_LESSONS, lessons);
    for (const catalog_entry *e = lessons->entries;
         e < lessons->entries + lessons->count && e->built_in; e++) {
        source in;
        assert_true(catalog_open(CATALOG_LESSONS, e->name, &in, NULL));
        scene *s = scene_read(&in, NULL);
        const presentation *shown = scene_shown(s);
        assert_between(shown->slider_count, 2, 3);
        for (const lesson_slider *l = shown->sliders; l < shown->sliders + shown->slider_count;
             l++) {
            char *code = scratch_read(l->file, NULL), value[NUMBER_TEXT_SIZE],
                 message[SCENE_MESSAGE_SIZE];
            if (!l->code[0] || !strstr(code, l->code))
                fail_msg("the lesson %s quotes a line that %s no longer has: %s", e->name, l->file,
                         l->code);
            free(code);
            for (int end = 0; end < 2 && strcmp(l->key, "speed") != 0 && !strchr(l->key, ':');
                 end++) {
                number_write(value, end ? l->max : l->min, 6);
                if (!scene_set(s, 0, l->key, value, message))
                    fail_msg("%s: %s", e->name, message);
            }
        }
        scratch_path saved = scratch_file(&sh->folder, "lesson.json");
        assert_true(scene_save(saved.text, s, SCENE_DOCUMENT, NULL) &&
                    file_is_replaceable(saved.text, NULL));
        scene_destroy(s);
        source_close(&in);
    }
    free(lessons);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(words_are_text_in_svg_and_come_back_from_a_png),
        SHELL_TEST(a_wrong_label_gets_one_line),
        SHELL_TEST(a_diagram_has_no_colour),
        SHELL_TEST(lanes_take_creatures_and_titles_and_need_no_file_afterwards),
        SHELL_TEST(fabrik_is_shown_a_half_pass_at_a_time),
        SHELL_TEST(framing_takes_in_every_creature),
        SHELL_TEST(a_take_is_rendered_as_it_was_seen_unless_options_say_otherwise),
        cmocka_unit_test(a_recorded_camera_takes_few_keys_and_keeps_to_a_pixel),
        SHELL_TEST(every_lesson_has_sliders_that_work_and_quote_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

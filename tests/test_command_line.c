/* Commands, options, files and failures, as a user meets them. */
#include "support/program.h"

#include "base/vec.h"
#include "cli/cli.h"
#include "cli/options.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char LEDGE[] =
    "{\"shapes\": [{\"kind\": \"ground\", \"points\": [[-50, 7], [50, 7]]}]}";
static const char STILTS[] = "[legs main]\nbones = 1.5 1.25\n";
static const char SCENE[] = "{\"version\": 1, \"terrain\": \"flat\", \"script\": \"0 speed 1\", "
                            "\"creature\": {\"preset\": \"dog\", \"start\": 3}}";

typedef struct refusal {
    const char *line, *part;
} refusal;

static void wrong_usage_gives_status_2(void **state)
{
    static const refusal cases[] = {
        {"gaitpad shoot -o a.png", "shot, record, bake"},
        {"gaitpad trace --craeture dog", "did you mean --creature?"},
        {"gaitpad trace --zzzzzzz", "--help"},
        {"gaitpad trace --time", "--time needs a value"},
        {"gaitpad trace --creature --time 1", "--creature needs a value"},
        {"gaitpad trace --csv=yes", "takes no value"},
        {"gaitpad trace --strobe 3", "it is for shot"},
        {"gaitpad shot", "-o OUT"},
        {"gaitpad record --loop", "-o OUT"},
        {"gaitpad terrain", "NAME|FILE"},
        {"gaitpad creature", "NAME|FILE"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        shell_fails(*state, cases[i].line, STATUS_WRONG_USAGE, cases[i].part);
}

static void unknown_names_list_the_known_ones(void **state)
{
    static const refusal cases[] = {
        {"gaitpad trace --creature yeti", "ostrich"},
        {"gaitpad creature yeti", "ostrich"},
        {"gaitpad trace --terrain moon", "pillars"},
        {"gaitpad terrain moon", "pillars"},
        {"gaitpad trace --method hop", "predict"},
        {"gaitpad trace --lesson zen", "timers"},
        {"gaitpad trace --set body.scael=2", "body.scale"},
        {"gaitpad trace --script '0 dance'", "jump"},
        {"gaitpad trace --foot tail=0,0", "near"},
        {"gaitpad shot -o a.png --overlay bones", "targets"},
        {"gaitpad shot -o a.png --theme sepia", "dark"},
        {"gaitpad shot -o a.png --compare reach,hop", "predict"},
        {"gaitpad shot -o a.jpg", ".png or .svg"},
        {"gaitpad record -o a.png", "f%03d.png"},
        {"gaitpad record -o a%s%n.png", "f%03d.png"},
        {"gaitpad list hats", "overlays"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        shell_fails(*state, cases[i].line, STATUS_FAILED, cases[i].part);
    assert_string_equal(shell_listing(*state), "");
}

static void absurd_numbers_are_refused_by_name(void **state)
{
    static const char *const takers[][2] = {
        {"trace", "--time"},        {"trace", "--from"},           {"trace", "--fps"},
        {"trace", "--speed"},       {"trace", "--start"},          {"trace", "--count"},
        {"trace", "--seed"},        {"trace", "--scale"},          {"shot -o a.png", "--size"},
        {"bench", "--time"},        {"shot -o a.png", "--view"},   {"record -o a.gif", "--slow"},
        {"bake -o a.png", "--ppm"}, {"shot -o a.png", "--strobe"}, {"bake -o a.png", "--frames"}};
    static const char *const numbers[] = {"nan", "1e30", "2x"};
    for (size_t i = 0; i < COUNT_OF(takers); i++) {
        for (size_t k = 0; k < COUNT_OF(numbers); k++) {
            char line[128];
            snprintf(line, sizeof line, "gaitpad %s %s %s", takers[i][0], takers[i][1], numbers[k]);
            shell_fails(*state, line, STATUS_FAILED, takers[i][1]);
        }
    }
    shell_fails(*state, "gaitpad shot -o a.png --size 8193x10", STATUS_FAILED, "8192");
    shell_fails(*state, "gaitpad trace --time -1", STATUS_FAILED, "--time");
    shell_fails(*state, "gaitpad record -o a.gif --from 3 --time 2", STATUS_FAILED, "after");
    shell_fails(*state, "gaitpad record -o a.gif --time 80000", STATUS_FAILED, "frames");
}

static void a_missing_or_broken_file_is_named(void **state)
{
    shell *sh = *state;
    shell_write(sh, "bad.ini", "[legs main]\nbones = 0.4 0.4\nbedn = knee\n");
    shell_write(sh, "a.json", LEDGE);
    shell_fails(sh, "gaitpad trace none.json", STATUS_FAILED, "none.json: ");
    shell_fails(sh, "gaitpad trace bad.ini", STATUS_FAILED, "bad.ini:3: ");
    shell_fails(sh, "gaitpad trace a.json hills", STATUS_FAILED, "only one");
    shell_fails(sh, "gaitpad shot -o nowhere/a.png", STATUS_FAILED, "nowhere/a.png: ");
}

static void options_that_can_have_no_effect_are_not_passed_over(void **state)
{
    shell *sh = *state;
    shell_fails(sh, "gaitpad trace --lesson leg --scale 2", STATUS_FAILED, "imported");
    shell_ok(sh, "gaitpad trace flat --start 20000 --time 0");
    assert_contains(sh->errors, "no ground at the start");
}

static void with_no_display_the_window_points_to_shot(void **state)
{
    shell_fails(*state, "gaitpad", STATUS_FAILED, "shot");
}

static void a_failed_write_to_standard_output_is_told(void **state)
{
    shell *sh = *state;
    static const char *const lines[] = {"gaitpad trace --time 80000",
                                        "gaitpad record --time 1 -o -",
                                        "gaitpad list",
                                        "gaitpad terrain flat",
                                        "gaitpad creature bob",
                                        "gaitpad bench --count 1 --time 0.1",
                                        "gaitpad --help"};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    const int outputs[] = {ends[1], open("/dev/full", O_WRONLY)}; /* macOS has no /dev/full */
    for (size_t k = 0; k < COUNT_OF(outputs) && outputs[k] >= 0; k++) {
        sh->out_descriptor = outputs[k];
        for (size_t i = 0; i < COUNT_OF(lines); i++)
            shell_fails(sh, lines[i], STATUS_FAILED, "standard output");
        close(outputs[k]);
    }
}

static cJSON *first_frame(shell *sh, const char *line)
{
    cJSON *frame = cJSON_Parse(strchr(shell_ok(sh, line), '\n'));
    assert_non_null(frame);
    return frame;
}

static void files_of_any_kind_come_in_any_order(void **state)
{
    shell *sh = *state;
    shell_write(sh, "ledge.txt", LEDGE);
    shell_write(sh, "stilts.txt", STILTS);
    shell_write(sh, "scene.txt", SCENE);
    char *expected = strdup(shell_ok(sh, "gaitpad trace scene.txt ledge.txt stilts.txt --time 1"));
    assert_contains(expected, "[1.5, 1.25]");
    assert_string_equal(shell_ok(sh, "gaitpad --time=1 trace stilts.txt ledge.txt -- scene.txt"),
                        expected);
    assert_string_equal(shell_ok(sh, "gaitpad trace --creature stilts.txt --terrain ledge.txt "
                                     "--speed 1 --time 1"),
                        expected);
    free(expected);
}

static void options_override_a_scene(void **state)
{
    shell *sh = *state;
    shell_write(sh, "scene.json", SCENE);
    cJSON *frame = first_frame(sh, "gaitpad trace scene.json --time 0");
    assert_contains(sh->out, "\"creature\": \"dog\", \"method\": \"natural\"");
    assert_within(number_at(frame, "pos.0"), 3, 0.05);
    cJSON_Delete(frame);

    frame = first_frame(sh, "gaitpad trace scene.json --creature ostrich --method timer --start -8 "
                            "--facing left --speed -0.5 --from 4 --time 4");
    assert_contains(sh->out, "\"creature\": \"ostrich\", \"method\": \"timer\"");
    assert_within(number_at(frame, "pos.0"), -10, 0.3);
    assert_near(number_at(frame, "facing"), -1);
    cJSON_Delete(frame);
}

static void settings_are_judged_together(void **state)
{
    shell *sh = *state;
    shell_fails(sh, "gaitpad trace --set body.height=3", STATUS_FAILED, "height");
    assert_contains(
        shell_ok(sh, "gaitpad trace --set body.height=3 --set 'legs.bones=2 2' --time 0"),
        "[2, 2]");
}

static void a_foot_is_pinned_by_name_or_number(void **state)
{
    static const char *const lines[] = {"gaitpad trace flat --foot far=0.3,0.4 --from 1 --time 1",
                                        "gaitpad trace flat --foot 1=0.3,0.4 --time 0"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        cJSON *frame = first_frame(*state, lines[i]);
        assert_within(number_at(frame, "legs.1.joints.2.0"), 0.3, 1e-5);
        assert_within(number_at(frame, "legs.1.joints.2.1"), 0.4, 1e-5);
        cJSON_Delete(frame);
    }
}

static void a_printed_creature_moves_the_same(void **state)
{
    shell *sh = *state;
    shell_ok(sh, "gaitpad creature spider --set body.scale=2 -o spider.ini");
    char *expected = strdup(shell_ok(sh, "gaitpad trace spider --set body.scale=2 --time 1"));
    assert_string_equal(shell_ok(sh, "gaitpad trace spider.ini --time 1"), expected);
    free(expected);
}

static void terrain_goes_out_and_back_in_each_format(void **state)
{
    shell *sh = *state;
    shell_write(sh, "heights.csv", "x,y\n0,0\n10,2\n20,1\n");
    static const char *const lines[] = {
        "gaitpad terrain heights.csv --scale 0.5 -o a.svg", "gaitpad terrain a.svg -o b.csv",
        "gaitpad terrain b.csv -o c.json", "gaitpad shot c.json --size 32x32 -o d.png"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        shell_ok(sh, lines[i]);
    cJSON *terrain = cJSON_Parse(shell_ok(sh, "gaitpad terrain d.png"));
    assert_near(
        number_at(terrain, "shapes.0.points.2.0") - number_at(terrain, "shapes.0.points.0.0"), 10);
    assert_near(
        number_at(terrain, "shapes.0.points.1.1") - number_at(terrain, "shapes.0.points.0.1"), 1);
    cJSON_Delete(terrain);
}

static void the_seed_chooses_the_generated_terrain(void **state)
{
    shell *sh = *state;
    char *first = strdup(shell_ok(sh, "gaitpad terrain generated --seed 1"));
    assert_string_equal(shell_ok(sh, "gaitpad terrain generated --seed 1"), first);
    assert_string_not_equal(shell_ok(sh, "gaitpad terrain generated --seed 2"), first);
    free(first);
}

static void list_names_one_of_everything(void **state)
{
    static const char *const names[] = {"centipede", "playground", "predict",
                                        "footfalls", "timers",     "step.lift"};
    const char *text = shell_ok(*state, "gaitpad list");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(text, names[i]);
}

static void bench_ends_with_its_figure(void **state)
{
    const char *text = shell_ok(*state, "gaitpad bench --count 3 --time 0.2 --terrain flat");
    const char ending[] = " ns per creature step\n";
    assert_string_equal(text + strlen(text) - strlen(ending), ending);
}

static void help_shows_each_commands_own_options(void **state)
{
    assert_string_equal(shell_ok(*state, "gaitpad --version"), "gaitpad " GP_VERSION "\n");
    for (int id = VERB_WINDOW + 1; id < VERB_COUNT; id++) {
        char line[64];
        snprintf(line, sizeof line, "gaitpad %s --help", VERBS[id].name);
        const char *text = shell_ok(*state, line);
        for (const option *o = OPTIONS; o < OPTIONS + OPTION_TOTAL; o++)
            assert_int_equal(strstr(text, o->help) != NULL, (o->verbs & VERB_BIT(id)) != 0);
    }
    assert_contains(shell_ok(*state, "gaitpad shot --help"), "CSV (playground)");
    assert_contains(shell_ok(*state, "gaitpad bake --help"), "CSV (flat)");
    assert_contains(shell_ok(*state, "gaitpad bench --help"), "CSV (hills)");
}

/* The man page writes each dash as \-. */
static char *read_document(const char *path)
{
    char *text = scratch_read(path, NULL), *kept = text;
    for (const char *at = text; *at; at++)
        if (at[0] != '\\' || at[1] != '-')
            *kept++ = *at;
    *kept = '\0';
    return text;
}

static bool is_option(const char *name, size_t length)
{
    for (const option *o = OPTIONS; o < OPTIONS + OPTION_TOTAL; o++)
        if (strlen(o->name) == length && strncmp(o->name, name, length) == 0)
            return true;
    return false;
}

static void the_manuals_keep_in_step_with_the_table(void **state)
{
    (void)state;
    static const char *const paths[] = {"docs/commands.md", "docs/gaitpad.1"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        char *text = read_document(paths[i]);
        for (const option *o = OPTIONS; o < OPTIONS + OPTION_TOTAL; o++)
            assert_contains(text, o->help);
        for (const verb *v = VERBS; v < VERBS + VERB_COUNT; v++)
            assert_contains(text, v->help);
        for (const char *at = strstr(text, "--"); at; at = strstr(at + 2, "--")) {
            size_t length = strspn(at + 2, "abcdefghijklmnopqrstuvwxyz-");
            if (length > 0 && at[2] != '-' && !is_option(at + 2, length))
                fail_msg("%s mentions --%.*s", paths[i], (int)length, at + 2);
        }
        free(text);
    }
}

static void work_past_a_limit_is_refused_at_once(void **state)
{
    shell *sh = *state;
    static const char *const TOO_LONG[] = {
        "gaitpad shot herd.json -o a.png",
        "gaitpad herd.json",
        "gaitpad creature herd.json",
        "gaitpad shot --count 200 --time 50001 -o a.png",
        "gaitpad shot --count 200 --script '60000 jump' -o a.png",
        "gaitpad record --count 100 --compare rest,natural --from 50000 --time 50001 -o a.gif",
        "gaitpad trace --count 200 --time 50001",
        "gaitpad bench --count 200 --time 50001"};
    shell_write(sh, "herd.json",
                "{\"creature\": {\"preset\": \"dog\", \"count\": 200}, \"time\": 80000}");
    for (size_t i = 0; i < COUNT_OF(TOO_LONG); i++)
        shell_fails(sh, TOO_LONG[i], STATUS_FAILED,
                    "limit of 10000000 for creatures times seconds");
    /* The file's own time is not replayed first. */
    shell_ok(sh, "gaitpad shot herd.json --time 0.05 --size 32x32 -o a.png");

    shell_write(sh, "fine.json", "{\"terrain\": \"stairs\", \"picture\": {\"density\": 0.0005}}");
    shell_fails(sh, "gaitpad shot fine.json -o a.png", STATUS_FAILED, "the least is 0.078125");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(wrong_usage_gives_status_2),
        SHELL_TEST(unknown_names_list_the_known_ones),
        SHELL_TEST(absurd_numbers_are_refused_by_name),
        SHELL_TEST(a_missing_or_broken_file_is_named),
        SHELL_TEST(options_that_can_have_no_effect_are_not_passed_over),
        SHELL_TEST(with_no_display_the_window_points_to_shot),
        SHELL_TEST(a_failed_write_to_standard_output_is_told),
        SHELL_TEST(files_of_any_kind_come_in_any_order),
        SHELL_TEST(options_override_a_scene),
        SHELL_TEST(settings_are_judged_together),
        SHELL_TEST(a_foot_is_pinned_by_name_or_number),
        SHELL_TEST(a_printed_creature_moves_the_same),
        SHELL_TEST(terrain_goes_out_and_back_in_each_format),
        SHELL_TEST(the_seed_chooses_the_generated_terrain),
        SHELL_TEST(list_names_one_of_everything),
        SHELL_TEST(bench_ends_with_its_figure),
        SHELL_TEST(help_shows_each_commands_own_options),
        cmocka_unit_test(the_manuals_keep_in_step_with_the_table),
        SHELL_TEST(work_past_a_limit_is_refused_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "scene/script.h"
#include "support/check.h"

#include <stdlib.h>

static void assert_reads_as(const char *script, const char *expected)
{
    command_list cues = {0};
    char message[SCENE_MESSAGE_SIZE] = "";
    if (!script_read(script, &cues, message))
        fail_msg("%s", message);
    buffer written = {0};
    script_write(&written, &cues);
    assert_string_equal(buffer_text(&written), expected);
    buffer_free(&written);
    command_list_free(&cues);
}

static void every_cue_is_written_as_it_was_read(void **state)
{
    (void)state;
    const char *script = "0 speed 1.3; 0.5 crouch 0.25; 1 push 1.5 -2; 2 teleport 10; "
                         "3 teleport -4,2.5; 4 @2 jump; 5 set legs.bones=0.4 0.5; 6 @2-9 wander; "
                         "7 wander -2; 8 climb on; 9 @2 climb off";
    assert_reads_as(script, script);
}

static void spacing_case_line_ends_and_order_do_not_matter(void **state)
{
    (void)state;
    assert_reads_as(" 4\tJUMP ;;\r\n0  Speed  +1.30\n0 push 1,2; 1 set a.b = c ;",
                    "0 speed 1.3; 0 push 1 2; 1 set a.b=c; 4 jump");
    assert_reads_as("", "");
}

static void a_written_time_names_the_same_tick(void **state)
{
    (void)state;
    command_list cues = {0}, again = {0};
    char message[SCENE_MESSAGE_SIZE];
    for (int64_t tick = 0; tick < 500; tick++)
        assert_true(command_list_add(&cues, &(command){.tick = tick, .kind = COMMAND_JUMP}));
    buffer script = {0};
    script_write(&script, &cues);
    assert_true(script_read(buffer_text(&script), &again, message));
    assert_int_equal(again.count, cues.count);
    for (size_t i = 0; i < again.count; i++)
        assert_int_equal(again.items[i].tick, i);
    buffer_free(&script);
    command_list_free(&cues);
    command_list_free(&again);
}

static void a_mistake_is_quoted_and_adds_nothing(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"0 jump; speed 1", "\"speed 1\": it must start with a time"},
        {"0 jump; 1 fly", "\"1 fly\": the commands are speed, jump"},
        {"0,5 jump", "must start with a time"},
        {"-1 jump", "from 0 to 86400"},
        {"0 speed", "speed takes"},
        {"0 speed nan", "speed takes"},
        {"0 speed 1e9", "speed takes"},
        {"0 speed 1 2 jump", "speed takes"},
        {"0 crouch 2", "from 0 to 1"},
        {"0 climb", "on or off"},
        {"0 climb on up", "on or off"},
        {"0 push 1", "VX VY"},
        {"0 teleport 1e12", "teleport takes"},
        {"0 set step.lift", "KEY=VALUE"},
        {"0 jump high", "jump takes nothing"},
        {"0 @0 jump", "@ takes"},
        {"0 @3-2 jump", "@ takes"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        command_list cues = {0};
        char message[SCENE_MESSAGE_SIZE];
        assert_false(script_read(CASES[i][0], &cues, message));
        assert_contains(message, CASES[i][1]);
        assert_int_equal(cues.count, 0);
        command_list_free(&cues);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_is_written_as_it_was_read),
        cmocka_unit_test(spacing_case_line_ends_and_order_do_not_matter),
        cmocka_unit_test(a_written_time_names_the_same_tick),
        cmocka_unit_test(a_mistake_is_quoted_and_adds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

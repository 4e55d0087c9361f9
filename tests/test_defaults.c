/* The defaults that settings.c states, and that docs/creatures.md repeats, are the derived ones. */
#include "support/check.h"

#include "base/vec.h"
#include "build/settings.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each has legs of one length, L, and any other settings that it takes to reach a default. */
static const double L = 0.8;
static const char BIPED[] = "", FOUR[] = "legs.main.count=2", SIX[] = "legs.main.count=3";
static const char SQUAT[] = "legs.main.count=2 legs.main.until=0", FAT[] = "body.radius=0.3";

/* Words from a stated default, and a creature that they apply to. Their number multiplies L if
 * they say so, or else the setting `of`, if any. */
static const struct claim {
    const char *key, *words, *creature, *of;
} CLAIMS[] = {
    {"body.length", "0, or", BIPED, NULL},
    {"body.length", "1.1 L if", FOUR, NULL},
    {"body.radius", "0.13 L", BIPED, NULL},
    {"body.torso", "0.52 L on up to three legs", BIPED, NULL},
    {"body.torso", "0.5 of the radius", SQUAT, "body.radius"},
    {"body.rump", "0 on up to three legs", BIPED, NULL},
    {"body.rump", "0.5 of the radius", SQUAT, "body.radius"},
    {"body.tilt", "0, or", BIPED, NULL},
    {"body.tilt", "90 on more than three legs", SQUAT, NULL},
    {"legs.foot", "0.24 of the leg on a biped", BIPED, "legs.bones"},
    {"legs.foot", "0.12 on up to four legs", FOUR, "legs.bones"},
    {"legs.foot", "else 0", SIX, NULL},
    {"neck.length", "0.05 L upright", BIPED, NULL},
    {"neck.length", "0.12 L on up to four legs", FOUR, NULL},
    {"neck.length", "else 0", SIX, NULL},
    {"neck.angle", "85 upright", BIPED, NULL},
    {"neck.angle", "else 45", FOUR, NULL},
    {"neck.radius", "0.4 of the body's upright", BIPED, "body.radius"},
    {"neck.radius", "else 0.55 of the body's", FOUR, "body.radius"},
    {"head.radius", "the body's upright", BIPED, "body.radius"},
    {"head.radius", "else 0.8 of the body's", FOUR, "body.radius"},
    {"head.radius", "up to 0.2 L", FAT, NULL},
    {"head.length", "0.1 of its radius upright", BIPED, "head.radius"},
    {"head.length", "else 0.3 of its radius", FOUR, "head.radius"},
    {"head.angle", "0 upright", BIPED, NULL},
    {"head.angle", "else -10", FOUR, NULL},
    {"head.ear_angle", "105, or", FOUR, NULL},
    {"head.ear_angle", "240 if floppy", "head.ear_shape=floppy", NULL},
    {"head.antennae", "0.5 L on six legs", SIX, NULL},
    {"head.antennae", "else 0", FOUR, NULL},
    {"arms.length", "1.3 of the torso on an upright biped", BIPED, "body.torso"},
    {"arms.length", "else 0", FOUR, NULL},
    {"arms.radius", "0.38 of the body's", BIPED, "body.radius"},
    {"arms.radius", "up to 0.06 L", FAT, NULL},
    {"tail.length", "0.55 L on a long body of up to four legs", FOUR, NULL},
    {"tail.length", "else 0", SIX, NULL},
    {"tail.radius", "0.3 of the body's", FOUR, "body.radius"},
    {"move.ledge", "0.5 L", BIPED, NULL},
    {"move.jump", "0.6 L", BIPED, NULL},
    {"gait.strike", "15 on a biped with a forward knee", BIPED, NULL},
    {"gait.strike", "else -10", FOUR, NULL},
};

static void value_text(const char *creature, const char *key, char text[SETTING_VALUE_SIZE])
{
    gp_build *build = gp_build_create();
    assert_int_equal(gp_build_set(build, "legs.main.bones", "0.4 0.4"), GP_OK);
    char name[SETTING_KEY_SIZE];
    for (int used; sscanf(creature, " %63[^=]=%63s%n", name, text, &used) == 2; creature += used)
        assert_int_equal(gp_build_set(build, name, text), GP_OK);
    assert_null(gp_build_problem(build));
    assert_int_equal(gp_build_get(build, key, text, SETTING_VALUE_SIZE), GP_OK);
    gp_build_destroy(build);
}

/* A list gives its sum. */
static double value_of(const char *creature, const char *key)
{
    char text[SETTING_VALUE_SIZE], *end;
    value_text(creature, key, text);
    double first = strtod(text, &end);
    return first + strtod(end, NULL);
}

static const char *stated(const char *key)
{
    for (int i = 0; i < setting_count(); i++) {
        char own[SETTING_KEY_SIZE];
        snprintf(own, sizeof own, "%s.%s", setting_at(i)->section, setting_at(i)->name);
        if (strcmp(own, key) == 0)
            return setting_at(i)->usual;
    }
    fail();
    return "";
}

static void each_stated_proportion_is_the_derived_one(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CLAIMS); i++) {
        const struct claim *c = &CLAIMS[i];
        assert_contains(stated(c->key), c->words);
        const char *number = strpbrk(c->words, "-0123456789");
        double expected = number ? strtod(number, NULL) : 1;
        expected *= c->of ? value_of(c->creature, c->of) : strstr(c->words, " L") ? L : 1;
        if (fabs(value_of(c->creature, c->key) - expected) > 1e-4)
            fail_msg("%s is %g, not \"%s\"", c->key, value_of(c->creature, c->key), c->words);
    }
}

static void the_defaults_that_are_stated_in_words_hold(void **state)
{
    (void)state;
    assert_string_equal(stated("body.segments"), "one for each 0.8 of the shortest leg");
    assert_near(value_of("body.length=2.5 legs.main.count=2", "body.segments"),
                ceil(2.5 / (0.8 * L)));
    assert_string_equal(stated("neck.segments"), "one for each 0.3 L");
    assert_near(value_of("neck.length=0.45", "neck.segments"), 2.0);
    assert_contains(stated("move.turn_time"), "1.5 beats");
    assert_within(value_of(BIPED, "move.turn_time"), 1.5 * sqrt(L / 9.81), 1e-4);
    assert_string_equal(stated("legs.ankle"), "a third of the foot");
    assert_within(value_of(BIPED, "legs.ankle"), value_of(BIPED, "legs.foot") / 3, 1e-4);
    assert_string_equal(stated("step.standing_trigger"), "a quarter of step.trigger");
    assert_within(value_of(BIPED, "step.standing_trigger"), value_of(BIPED, "step.trigger") / 4,
                  1e-4);

    char text[SETTING_VALUE_SIZE];
    assert_string_equal(stated("step.reach_limit"), "off for timer, on for predict");
    value_text("step.method=timer", "step.reach_limit", text);
    assert_string_equal(text, "off");
    value_text("step.method=predict", "step.reach_limit", text);
    assert_string_equal(text, "on");
}

/* A default of one word, such as "0.45" or "round", is the value itself. */
static void each_plain_default_is_the_value(void **state)
{
    (void)state;
    int checked = 0;
    for (int i = 0; i < setting_count(); i++) {
        const setting *s = setting_at(i);
        bool names_a_setting = isalpha(s->usual[0]) && strchr(s->usual, '.');
        if (strchr(s->usual, ' ') || names_a_setting)
            continue;
        char key[SETTING_KEY_SIZE], text[SETTING_VALUE_SIZE];
        snprintf(key, sizeof key, "%s.%s", s->section, s->name);
        value_text(BIPED, key, text);
        assert_string_equal(text, s->usual);
        checked++;
    }
    assert_true(checked > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stated_proportion_is_the_derived_one),
        cmocka_unit_test(the_defaults_that_are_stated_in_words_hold),
        cmocka_unit_test(each_plain_default_is_the_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

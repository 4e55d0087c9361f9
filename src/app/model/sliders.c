#include "app/model/sliders.h"

#include "app/model/creatures.h"
#include "app/model/playback.h"
#include "base/number.h"
#include "build/keys.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

static const double SLIDER_STEPS = 40; /* at least this many from end to end */

/* A setting's value, and where in it the slider's own number lies. */
typedef struct slider_setting {
    char key[SETTING_KEY_SIZE], value[SETTING_VALUE_SIZE];
    int start, end;
} slider_setting;

static slider_setting setting_of(const document *d, const char *key)
{
    slider_setting s = {0};
    int length = (int)strcspn(key, ":");
    snprintf(s.key, sizeof s.key, "%.*s", length, key);
    if (!document_build(d) ||
        gp_build_get(document_build(d), s.key, s.value, sizeof s.value) != GP_OK)
        s.value[0] = '\0';
    for (long n = key[length] ? strtol(key + length + 1, NULL, 10) : 1; n > 0 && s.value[s.end];
         n--) {
        s.start = s.end + (int)strspn(s.value + s.end, " ");
        s.end = s.start + (int)strcspn(s.value + s.start, " ");
    }
    return s;
}

static bool is_switch(const slider_setting *s)
{
    return word_equal(s->value, "on") || word_equal(s->value, "off");
}

double slider_value(const document *d, const char *key)
{
    if (word_equal(key, "speed"))
        return fabs(play_speed(d));
    slider_setting s = setting_of(d, key);
    if (is_switch(&s))
        return word_equal(s.value, "on");
    double value = 0;
    return number_read(s.value + s.start, &value) ? value : NAN;
}

void slider_set(document *d, const char *key, double value)
{
    if (word_equal(key, "speed")) {
        play_hold_speed(d, document_pose(d) ? copysign(value, document_pose(d)->facing) : value);
        return;
    }
    document_hold_slider(d);
    slider_setting s = setting_of(d, key);
    char text[NUMBER_TEXT_SIZE];
    number_write(text, value, SLIDER_DECIMALS);
    if (is_switch(&s))
        snprintf(text, sizeof text, "%s", value > 0 ? "on" : "off");
    char changed[SETTING_VALUE_SIZE + NUMBER_TEXT_SIZE];
    snprintf(changed, sizeof changed, "%.*s%s%s", s.start, s.value, text, s.value + s.end);
    creatures_set(d, s.key, changed);
}

double slider_step(double least, double most)
{
    return pow(10, floor(log10((most - least) / SLIDER_STEPS)));
}

/* "legs.bones" means that setting of all the legs, whose entries are such as "legs.hind.bones". */
static bool find_entry(const gp_build *build, const char *key, build_entry *entry)
{
    const char *name = strrchr(key, '.');
    for (int i = 0; name && build_entry_at(build, i, entry); i++)
        if (word_equal(entry->setting->name, name + 1) &&
            (word_equal(entry->key, key) ||
             (text_starts(key, "leg") && text_starts(entry->key, "leg"))))
            return true;
    return false;
}

static const char *usual_span(const document *d, const char *key, slider_span *span)
{
    if (word_equal(key, "speed")) {
        *span = (slider_span){0, ceil(document_rig(d)->run_speed), 0};
        return "m/s";
    }
    build_entry entry;
    slider_setting s = setting_of(d, key);
    if (!s.value[0] || !find_entry(document_build(d), s.key, &entry))
        return NULL;
    setting_kind kind = entry.setting->kind;
    *span = kind == SETTING_SWITCH
                ? (slider_span){0, 1, 1}
                : (slider_span){entry.slider_min, entry.slider_max, kind == SETTING_WHOLE};
    return kind == SETTING_CHOICE || kind == SETTING_COLOUR ? NULL : entry.setting->unit;
}

const char *slider_describe(const document *d, const char *key, slider_span *span)
{
    const char *unit = document_build(d) ? usual_span(d, key, span) : NULL;
    if (!unit)
        return NULL;
    const presentation *shown = scene_shown(d->scene);
    for (const lesson_slider *s = shown->sliders; s < shown->sliders + shown->slider_count; s++)
        if (word_equal(s->key, key))
            *span = (slider_span){s->min, s->max, span->step};
    span->step = greater(span->step, slider_step(span->least, span->most));
    return unit;
}

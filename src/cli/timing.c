#include "cli/timing.h"

#include "base/number.h"
#include "build/build.h"
#include "cli/progress.h"
#include "export/moments.h"
#include "export/strobe.h"
#include "text/text.h"
#include "world/pose.h"

#include <string.h>

/* The search for a moment gives up this long after the last command, or the last such moment. */
static const double SEARCH_SECONDS = 60;

static const double DEFAULT_DURATION = 4; /* seconds */

enum { MAX_OCCURRENCES = 100000 };

typedef struct moment_word {
    const char *word;
    moment_kind kind;
} moment_word;

static const moment_word WORDS[] = {{"liftoff", MOMENT_LIFTOFF},    {"footfall", MOMENT_FOOTFALL},
                                    {"touchdown", MOMENT_FOOTFALL}, {"jump", MOMENT_JUMP},
                                    {"apex", MOMENT_APEX},          {"landing", MOMENT_LANDING}};

/* Runs the scene on until it has seen `wanted` such moments, and returns how many it saw. Callers
 * give it a copy, so that the scene itself stays at the moment it opened on. */
static int find_moments(scene *s, gp_pose *pose, moment_kind kind, int wanted,
                        double search_seconds)
{
    progress bar = {0};
    int found = 0;
    double most = scene_most_seconds(s), since = greater(scene_time(s), last_command_time(s));
    while (found < wanted) {
        double until = lesser(since + search_seconds, most);
        double before = scene_time(s);
        leg_set legs = moment_next(s, pose, kind, ALL_LEGS, scene_next_stop(s, until));
        if (scene_time(s) == before) /* the time is up, or there is no creature */
            break;
        if (legs)
            since = greater(since, scene_time(s));
        for (; legs; legs &= legs - 1)
            found++;
        progress_show(&bar, (double)found / wanted);
    }
    progress_end(&bar);
    return found;
}

/* ---- Times that are given ---- */

typedef struct named_moment {
    const moment_word *word;
    double number, offset;
} named_moment;

static bool parse_moment(const char *text, named_moment *m)
{
    *m = (named_moment){.number = 1};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (text_starts(text, WORDS[i].word))
            m->word = &WORDS[i];
    if (!m->word)
        return false;
    text += strlen(m->word->word);
    if (text[0] == ':' && text_is_digit(text[1]))
        text += 1 + number_read(text + 1, &m->number);
    if (*text == '+' || *text == '-')
        text += number_read(text, &m->offset);
    return !*text && m->number >= 1 && m->number <= MAX_OCCURRENCES &&
           m->number == floor(m->number) && fabs(m->offset) <= SCENE_MOST_SECONDS;
}

bool timing_read(const request *r, option_id id, const setup *given, double *seconds, failure *why)
{
    const char *text = request_text(r, id);
    if (!text || (text_to_number(text, seconds) && *seconds >= 0 && *seconds <= SCENE_MOST_SECONDS))
        return true;
    named_moment m;
    if (!parse_moment(text, &m))
        return BAD_OPTION(why, id, text,
                          "give seconds from 0 to %d, or a moment such as liftoff:3, footfall:2, "
                          "jump:1, apex:1 or landing:1+0.2",
                          SCENE_MOST_SECONDS);
    scene *ahead = scene_copy(given->scene);
    int found = -1;
    if (ahead && scene_seek(ahead, 0))
        found = find_moments(ahead, given->pose, m.word->kind, (int)m.number, SEARCH_SECONDS);
    if (found >= m.number)
        *seconds = clamp(scene_time(ahead) + m.offset, 0, SCENE_MOST_SECONDS);
    scene_destroy(ahead);
    if (found < 0)
        return OUT_OF_MEMORY(why);
    return found >= m.number ||
           BAD_OPTION(why, id, text, "the scene has %d of those; change its speed or script",
                      found);
}

/* ---- Default times ---- */

/* Just before a foot lands, the legs are wide apart and one is in the air. */
static double mid_stride(scene *ahead, gp_pose *pose)
{
    const double lead = 0.25; /* in sqrt(L / g): about a tenth of a walking stride */
    double settled = scene_time(ahead);
    if (find_moments(ahead, pose, MOMENT_FOOTFALL, 1, SETTLING_TIME) == 0)
        return settled;
    double beat = sqrt(pose_rig(pose)->leg_length / GRAVITY);
    return round((scene_time(ahead) - lead * beat) * 1000) / 1000; /* to a millisecond */
}

bool timing_default_moment(const setup *given, int strobe_count, double from, double *seconds,
                           failure *why)
{
    double last_command = last_command_time(given->scene), moment = last_command + SETTLING_TIME;
    double settled = lesser(greater(moment, from), SCENE_MOST_SECONDS);
    if (!timing_check(given, settled, why))
        return false;
    scene *ahead = scene_copy(given->scene);
    bool reached = ahead ? timing_seek(ahead, settled, why) : OUT_OF_MEMORY(why);
    if (reached) {
        double span = (strobe_count - 1) * strobe_interval(ahead, strobe_count);
        if (strobe_count < 2)
            moment = mid_stride(ahead, given->pose);
        else if (from >= 0)
            moment = from + (span > 0 ? span : SETTLING_TIME);
        else if (span > 0) /* a cue after the start is what the picture is of, so it is central */
            moment = last_command > 0 ? last_command + greater(span / 2, 1) : moment + span;
    }
    scene_destroy(ahead);
    *seconds = lesser(moment, SCENE_MOST_SECONDS);
    return reached;
}

double timing_default_end(const scene *s, double from)
{
    if (scene_time(s) > from)
        return scene_time(s);
    double end = greater(from + DEFAULT_DURATION, last_command_time(s) + SETTLING_TIME);
    return lesser(end, SCENE_MOST_SECONDS);
}

bool timing_check(const setup *given, double seconds, failure *why)
{
    char message[SCENE_MESSAGE_SIZE];
    return scene_can_reach(given->scene, seconds, message) ||
           FAIL(why, setup_file(given), 0, "%s", message);
}

bool timing_seek(scene *s, double seconds, failure *why)
{
    progress bar = {0};
    bool ran = true;
    for (double next = -1; ran && next < seconds;) {
        next = scene_next_stop(s, seconds);
        ran = scene_seek(s, next);
        if (next < seconds)
            progress_show(&bar, next / seconds);
    }
    progress_end(&bar);
    return ran || FAIL(why, NULL, 0, SCENE_CANNOT_RUN);
}

/* A pin is made at the file's moment, and a figure's following camera is placed by it. */
static bool needs_own_moment(const request *r, const setup *given)
{
    const presentation *shown = &given->def.shown;
    bool follows = given->is_figure && shown->view_follows && shown->view_width > 0 &&
                   !request_has(r, OPTION_VIEW) && r->verb != VERB_TRACE;
    return request_has(r, OPTION_FOOT) ||
           (r->verb != VERB_WINDOW && (follows || !request_has(r, OPTION_TIME)));
}

bool timing_open(const request *r, setup *given, failure *why)
{
    if (!needs_own_moment(r, given))
        return true;
    return timing_check(given, given->def.time, why) &&
           timing_seek(given->scene, given->def.time, why);
}

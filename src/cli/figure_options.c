#include "cli/figure_options.h"

#include "ik/fabrik.h"
#include "scene/landmarks.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

/* ---- Annotations ---- */

static bool is_annotation(const argument *a)
{
    return a->id >= OPTION_LABEL && a->id <= OPTION_TITLE;
}

/* The last @ ends the text, so that the text may hold one. */
static bool read_annotation(const argument *given, annotation *a, failure *why)
{
    static const char *const ADVICE[] = {
        [ANNOTATION_LABEL] = "give TEXT@PLACE, such as knee@near.knee or step@2.5,0.2",
        [ANNOTATION_ARROW] = "give FROM:TO or TEXT@FROM:TO, such as near.foot:near.target",
        [ANNOTATION_MEASURE] = "give FROM:TO or TEXT@FROM:TO, such as reach@hip:ankle"};
    *a = (annotation){.kind = (annotation_kind)(given->id - OPTION_LABEL)};
    const char *at =
        a->kind == ANNOTATION_TITLE ? strchr(given->text, '\0') : strrchr(given->text, '@');
    int length = at ? (int)(at - given->text) : 0;
    if (snprintf(a->text, sizeof a->text, "%.*s", length, given->text) >= ANNOTATION_TEXT_SIZE)
        return BAD_OPTION(why, given->id, given->text, "keep the text under %d bytes",
                          ANNOTATION_TEXT_SIZE);
    if (a->kind == ANNOTATION_TITLE)
        return true;
    char places[2 * SPOT_TEXT_SIZE];
    bool fits =
        snprintf(places, sizeof places, "%s", at ? at + 1 : given->text) < (int)sizeof places;
    char *colon = strchr(places, ':');
    if (colon)
        *colon = '\0';
    bool whole = a->kind == ANNOTATION_LABEL ? length > 0 && !colon
                                             : colon && spot_read(colon + 1, &a->spots[1]);
    return (fits && whole && spot_read(places, &a->spots[0])) ||
           BAD_OPTION(why, given->id, given->text, "%s", ADVICE[a->kind]);
}

static bool add_annotations(annotations *all, const request *r, failure *why)
{
    for (const argument *a = r->arguments; a < r->arguments + r->count; a++) {
        annotation added;
        if (!is_annotation(a))
            continue;
        if (!read_annotation(a, &added, why))
            return false;
        if (annotations_add(all, &added) < 0)
            return BAD_OPTION(why, a->id, a->text, "a scene holds at most %d labels",
                              MAX_ANNOTATIONS);
    }
    return true;
}

bool figure_options_check(const scene *s, const request *r, gp_pose *pose, failure *why)
{
    /* A take may bring in other creatures as it goes. */
    for (size_t i = 0; i < scene_log(s)->count; i++) {
        command_kind kind = scene_log(s)->items[i].kind;
        if (kind == COMMAND_BUILD || kind == COMMAND_ADD || kind == COMMAND_LANES)
            return true;
    }
    for (const argument *a = r->arguments; a < r->arguments + r->count; a++) {
        annotation given;
        char message[SCENE_MESSAGE_SIZE];
        if (is_annotation(a) && read_annotation(a, &given, why) &&
            !(landmark_check(s, &given.spots[0], pose, message) &&
              landmark_check(s, &given.spots[1], pose, message)))
            return BAD_OPTION(why, a->id, a->text, "%s", message);
    }
    return true;
}

/* ---- The rest ---- */

/* Sets the switch if the option gives the second word, and clears it for the first. */
static bool read_choice(const request *r, option_id id, const char *off, const char *on,
                        bool *chosen, failure *why)
{
    const char *word = request_text(r, id);
    if (!word)
        return true;
    *chosen = word_equal(word, on);
    return *chosen || word_equal(word, off) || BAD_OPTION(why, id, word, "give %s or %s", off, on);
}

/* Titles that were written for other lanes are dropped with them. */
static bool read_lane_titles(lane_display *lanes, const request *r, failure *why)
{
    if (request_has(r, OPTION_COMPARE))
        memset(lanes->titles, 0, sizeof lanes->titles);
    int lane = 0;
    for (const argument *a = r->arguments; a < r->arguments + r->count; a++)
        if (a->id == OPTION_LANE_TITLE &&
            (lane == MAX_LANES ||
             snprintf(lanes->titles[lane++], LANE_TITLE_SIZE, "%s", a->text) >= LANE_TITLE_SIZE))
            return BAD_OPTION(why, a->id, a->text, "give one for each lane, under %d bytes",
                              LANE_TITLE_SIZE);
    return true;
}

bool figure_options_step_fabrik(const request *r)
{
    return r->verb == VERB_RECORD && request_has(r, OPTION_PASS) &&
           word_equal(request_text(r, OPTION_PASS), "all");
}

static bool read_pass(presentation *shown, const request *r, failure *why)
{
    const char *text = request_text(r, OPTION_PASS);
    double number = -1;
    if (!text)
        return true;
    if (!word_equal(text, "all") && !(text_to_number(text, &number) && number >= 0 &&
                                      number < FABRIK_MOST_POSES && number == floor(number)))
        return BAD_OPTION(why, OPTION_PASS, text,
                          "give all, or a half-pass from 0 (the pre-pose) to %d",
                          FABRIK_MOST_POSES - 1);
    shown->fabrik_pass = (int)number + 1;
    return true;
}

bool figure_options_apply(presentation *shown, const request *r, failure *why)
{
    shown->lanes.no_meters |= request_has(r, OPTION_NO_METERS);
    return read_choice(r, OPTION_STYLE, "skin", "diagram", &shown->diagram, why) &&
           read_choice(r, OPTION_LAYOUT, "stacked", "side-by-side", &shown->lanes.side_by_side,
                       why) &&
           read_lane_titles(&shown->lanes, r, why) && read_pass(shown, r, why) &&
           add_annotations(&shown->annotations, r, why);
}

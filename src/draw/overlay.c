#include "draw/overlay.h"

#include "text/text.h"

#include <stdio.h>
#include <string.h>

static const overlay OVERLAYS[OVERLAY_COUNT] = {
    [OVERLAY_IK] = {"ik",
                    "the IK triangle of one leg, with lengths, angles and hip-space axes",
                    {{SYMBOL_LINE, HUE_INK, "bone"},
                     {SYMBOL_DASHES, HUE_BLUE, "hip to foot"},
                     {SYMBOL_LINE, HUE_ORANGE, "angle"},
                     {SYMBOL_ARROW, HUE_GREEN, "hip space"}}},
    [OVERLAY_GHOST] = {"ghost",
                       "the other bend, which reaches the same point",
                       {{SYMBOL_DASHES, HUE_PURPLE, "the other bend"}}},
    [OVERLAY_TARGETS] = {"targets",
                         "where each foot would go if it stepped now",
                         {{SYMBOL_POINTER, HUE_ORANGE, "target"}}},
    [OVERLAY_LERP] = {"lerp",
                      "the destination that each foot latched when it last stepped",
                      {{SYMBOL_DIAMOND, HUE_BLUE, "lerp position"}}},
    [OVERLAY_REST] = {"rest",
                      "rest points, and the zones that a foot must leave to step",
                      {{SYMBOL_SQUARE, HUE_GREEN, "rest point"},
                       {SYMBOL_DASHED_RING, HUE_GREEN, "trigger zone"}}},
    [OVERLAY_REACH] = {"reach",
                       "how far each leg reaches; red when its foot is beyond that",
                       {{SYMBOL_DASHED_RING, HUE_INK, "reach"},
                        {SYMBOL_RING, HUE_RED, "reach exceeded"}}},
    [OVERLAY_RAYS] = {"rays",
                      "the rays of each leg's latest search for ground",
                      {{SYMBOL_ARROW, HUE_PURPLE, "ray that hit"},
                       {SYMBOL_DASHES, HUE_INK, "ray that missed"}}},
    [OVERLAY_FOOTHOLDS] = {"footholds",
                           "the footholds that each leg weighed, and the one it chose",
                           {{SYMBOL_RING, HUE_PURPLE, "candidate (larger is better)"},
                            {SYMBOL_DOT, HUE_GREEN, "chosen foothold"}}},
    [OVERLAY_ARCS] = {"arcs",
                      "the path planned for each foot in the air",
                      {{SYMBOL_DASHES, HUE_ORANGE, "swing arc"}}},
    [OVERLAY_TRAILS] = {"trails",
                        "where the feet and the root have been",
                        {{SYMBOL_LINE, HUE_BLUE, "near foot's trail"},
                         {SYMBOL_LINE, HUE_ORANGE, "far foot's trail"},
                         {SYMBOL_LINE, HUE_GREEN, "root's trail"}}},
    [OVERLAY_TIMERS] = {"timers",
                        "a dial under each foot, which steps when it is full",
                        {{SYMBOL_CLOCK, HUE_BLUE, "near foot's timer"},
                         {SYMBOL_CLOCK, HUE_ORANGE, "far foot's timer"}}},
    [OVERLAY_VELOCITY] = {"velocity",
                          "the root's velocity, with the gait and its Froude number",
                          {{SYMBOL_ARROW, HUE_BLUE, "velocity"}}},
    [OVERLAY_PREDICTION] = {"prediction",
                            "where each hip is expected in the middle of its next stance",
                            {{SYMBOL_CROSS, HUE_PURPLE, "predicted hip"}}},
    [OVERLAY_SUPPORT] = {"support",
                         "the span of the planted feet, and the plumb line from the root",
                         {{SYMBOL_BAR, HUE_GREEN, "support"},
                          {SYMBOL_DASHES, HUE_INK, "plumb line"}}},
    [OVERLAY_ROUTE] = {"route",
                       "the path planned for the hips, and the way that the legs stand along it",
                       {{SYMBOL_DASHES, HUE_BLUE, "route of the hips"},
                        {SYMBOL_ARROW, HUE_ORANGE, "down, for the legs"}}},
    [OVERLAY_FABRIK] = {"fabrik",
                        "a leg of three or more bones after each half-pass of FABRIK",
                        {{SYMBOL_DASHES, HUE_INK, "pre-pose"},
                         {SYMBOL_LINE, HUE_PURPLE, "forward pass"},
                         {SYMBOL_LINE, HUE_ORANGE, "backward pass"},
                         {SYMBOL_LINE, HUE_BLUE, "solved leg"}}},
    [OVERLAY_WHY] = {"why",
                     "why each foot stepped, or what it waits for",
                     {{SYMBOL_DOT, HUE_ORANGE, "stepping"}, {SYMBOL_SQUARE, HUE_INK, "waiting"}}},
    [OVERLAY_FOOTFALLS] = {"footfalls",
                           "a chart of when each foot was down",
                           {{SYMBOL_BAR, HUE_BLUE, "near foot down"},
                            {SYMBOL_BAR, HUE_ORANGE, "far foot down"}}},
    [OVERLAY_ANGLES] = {"angles",
                        "a plot of one leg's joint angles",
                        {{SYMBOL_LINE, HUE_BLUE, "hip"},
                         {SYMBOL_LINE, HUE_ORANGE, "knee"},
                         {SYMBOL_DASHES, HUE_GREEN, "ankle"}}},
    [OVERLAY_METERS] = {"meters",
                        "slide, clipping and abruptness, measured from the pose",
                        {{SYMBOL_BAR, HUE_GREEN, "hard to notice"},
                         {SYMBOL_BAR, HUE_RED, "easy to notice"}}},
};

#define ONE(name) OVERLAY_BIT(OVERLAY_##name)

const overlay_group OVERLAY_GROUPS[OVERLAY_GROUP_COUNT] = {
    {"How a leg is solved", ONE(IK) | ONE(GHOST) | ONE(FABRIK)},
    {"When a foot steps", ONE(REST) | ONE(REACH) | ONE(TIMERS) | ONE(WHY)},
    {"Where it goes", ONE(TARGETS) | ONE(LERP) | ONE(RAYS) | ONE(FOOTHOLDS) | ONE(PREDICTION)},
    {"How it gets there", ONE(ARCS) | ONE(TRAILS)},
    {"How the body moves", ONE(VELOCITY) | ONE(SUPPORT) | ONE(ROUTE)},
    {"Measuring the gait", ONE(FOOTFALLS) | ONE(ANGLES) | ONE(METERS)},
};

const overlay *overlay_at(overlay_id id) { return &OVERLAYS[id]; }

static bool add_named(const char *word, overlay_set *set)
{
    if (word_equal(word, "all")) {
        *set = OVERLAYS_ALL;
        return true;
    }
    for (int id = 0; id < OVERLAY_COUNT; id++)
        if (word_equal(word, OVERLAYS[id].name)) {
            *set |= OVERLAY_BIT(id);
            return true;
        }
    return word_equal(word, "none");
}

static void write_names(overlay_set set, const char *separator, char *names, size_t size)
{
    size_t length = 0;
    names[0] = '\0';
    for (int id = 0; id < OVERLAY_COUNT && length < size; id++)
        if (set & OVERLAY_BIT(id))
            length += (size_t)snprintf(names + length, size - length, "%s%s",
                                       length ? separator : "", OVERLAYS[id].name);
}

bool overlays_read(const char *names, overlay_set *set, char message[OVERLAY_TEXT_SIZE])
{
    static const char SEPARATORS[] = ", \t";
    overlay_set found = 0;
    for (names += strspn(names, SEPARATORS); *names; names += strspn(names, SEPARATORS)) {
        char word[48], known[OVERLAY_TEXT_SIZE / 2];
        size_t length = strcspn(names, SEPARATORS);
        snprintf(word, sizeof word, "%.*s", (int)(length < sizeof word ? length : sizeof word),
                 names);
        names += length;
        if (add_named(word, &found))
            continue;
        text_make_printable(word);
        write_names(OVERLAYS_ALL, ", ", known, sizeof known);
        snprintf(message, OVERLAY_TEXT_SIZE, "unknown overlay \"%s\"; use %s, all or none", word,
                 known);
        return false;
    }
    *set = found;
    return true;
}

void overlays_write(overlay_set set, char names[OVERLAY_TEXT_SIZE])
{
    write_names(set, ",", names, OVERLAY_TEXT_SIZE);
}

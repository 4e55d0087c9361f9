#include "cli/overrides.h"

#include "build/keys.h"
#include "cli/figure_options.h"
#include "draw/overlay.h"
#include "draw/picture.h"
#include "formats/scene_creatures.h"
#include "scene/edit_creatures.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Settings ---- */

static bool set_one(gp_build *build, const argument *a, failure *why)
{
    char key[SETTING_KEY_SIZE] = "step.method", message[SETTING_MESSAGE_SIZE];
    const char *value = a->text;
    if (a->id == OPTION_SET) {
        const char *equals = strchr(a->text, '='), *start = text_skip_space(a->text);
        if (!equals)
            return BAD_OPTION(why, a->id, a->text, "give KEY=VALUE, such as body.scale=2");
        const char *end = equals;
        while (end > start && text_is_space(end[-1]))
            end--;
        snprintf(key, sizeof key, "%.*s", (int)(end - start), start);
        value = text_skip_space(equals + 1);
    }
    return build_set(build, key, value, message) == GP_OK ||
           BAD_OPTION(why, a->id, a->text, "%s", message);
}

/* The method goes first, so that --set can change one of its stages. The build is checked only at
 * the end, since longer legs and a higher hip may each be impossible without the other. */
static bool set_all(gp_build *build, const request *r, failure *why)
{
    const argument method = {.id = OPTION_METHOD, .text = request_text(r, OPTION_METHOD)};
    if (method.text && !set_one(build, &method, why))
        return false;
    for (int i = 0; i < r->count; i++)
        if (r->arguments[i].id == OPTION_SET && !set_one(build, &r->arguments[i], why))
            return false;
    const char *problem = gp_build_problem(build);
    return !problem || FAIL(why, "--set", 0, "%s", problem);
}

/* A copy of the text with the options' settings, for the caller to free. */
static char *changed_build_text(const char *build_text, const request *r, failure *why)
{
    char message[SETTING_MESSAGE_SIZE], *changed = NULL;
    gp_build *build = build_from_text(build_text, message);
    if (!build) {
        failure_set(why, NULL, 0, "%s", message);
    } else if (set_all(build, r, why)) {
        changed = build_to_text(build);
        if (!changed)
            failure_set(why, NULL, 0, "there is not enough memory for the creature");
    }
    gp_build_destroy(build);
    return changed;
}

static bool change_build_text(char **build_text, const request *r, failure *why)
{
    char *changed = changed_build_text(*build_text, r, why);
    if (changed) {
        free(*build_text);
        *build_text = changed;
    }
    return changed;
}

/* A take may swap or add creatures as it goes, and those are changed too. */
static bool override_settings(scene_def *def, const request *r, failure *why)
{
    if (!request_has(r, OPTION_METHOD) && !request_has(r, OPTION_SET))
        return true;
    for (int i = 0; i < def->creature_count; i++)
        if (!change_build_text(&def->creatures[i].build_text, r, why))
            return false;
    for (size_t i = 0; i < def->lane_creatures.count; i++)
        if (!change_build_text(&def->lane_creatures.members[i].build_text, r, why))
            return false;
    for (size_t i = 0; i < def->log.count; i++) {
        command c = def->log.items[i];
        if (c.kind != COMMAND_BUILD && c.kind != COMMAND_ADD)
            continue;
        char *build_text = changed_build_text(c.text, r, why);
        c.text = build_text;
        bool copied = build_text && (command_list_insert(&def->log, i, &c) || OUT_OF_MEMORY(why));
        free(build_text);
        if (!copied)
            return false;
        command_list_remove(&def->log, i + 1);
    }
    return true;
}

/* ---- Where it starts ---- */

static bool override_start(creature_def *creature, const request *r, failure *why)
{
    const char *start = request_text(r, OPTION_START), *facing = request_text(r, OPTION_FACING);
    if (start) {
        double place[2] = {0, 0};
        int count = numbers_read(start, ",", place, 2);
        if (count == 0 || !point_in_range(vec(place[0], place[1])))
            return BAD_OPTION(why, OPTION_START, start,
                              "give X or X,Y, in metres within 10,000 km");
        creature->start = point_rounded(vec(place[0], count == 2 ? place[1] : GP_TOP));
    }
    if (facing) {
        if (!word_equal(facing, "left") && !word_equal(facing, "right"))
            return BAD_OPTION(why, OPTION_FACING, facing, "give left or right");
        creature->facing = word_equal(facing, "left") ? -1 : 1;
    }
    creature->count = (int)request_number(r, OPTION_COUNT, creature->count);
    return true;
}

/* ---- What it does ---- */

/* --script replaces the scene's whole script, and --speed only its changes of speed. */
static bool override_script(scene_def *def, const request *r, failure *why)
{
    char message[SCENE_MESSAGE_SIZE];
    if (request_has(r, OPTION_SCRIPT))
        scene_def_clear_script(def);
    if (request_has(r, OPTION_SPEED)) {
        command cue = {.kind = COMMAND_SPEED,
                       .creature = EVERYONE,
                       .amount = request_number(r, OPTION_SPEED, 0)};
        command_list_remove_kinds(&def->log, 0, COMMAND_SPEED, COMMAND_SPEED);
        command_list_remove_kinds(&def->log, 0, COMMAND_WANDER, COMMAND_WANDER);
        if (!command_list_add_in_time(&def->log, &cue))
            return OUT_OF_MEMORY(why);
    }
    if (request_has(r, OPTION_CLIMB) && !scene_def_start_climbing(def))
        return OUT_OF_MEMORY(why);
    for (int i = 0; i < r->count; i++)
        if (r->arguments[i].id == OPTION_SCRIPT &&
            !script_read(r->arguments[i].text, &def->log, message))
            return FAIL(why, "--script", 0, "%s", message);
    return true;
}

static bool override_lanes(scene_def *def, const request *r, failure *why)
{
    const char *lanes = request_text(r, OPTION_COMPARE);
    if (!lanes)
        return true;
    command_list_remove_kinds(&def->log, 0, COMMAND_LANES, COMMAND_LANES);
    lane_creatures_free(&def->lane_creatures);
    if (snprintf(def->lanes, sizeof def->lanes, "%s", lanes) >= (int)sizeof def->lanes)
        return BAD_OPTION(why, OPTION_COMPARE, lanes, "give at most %d lanes", MAX_LANES);
    return lanes_load_creatures(def->lanes, &def->lane_creatures, "", why);
}

/* ---- How it is shown ---- */

static bool is_side(double pixels)
{
    return pixels >= 1 && pixels <= PICTURE_MAX_PIXELS && pixels == floor(pixels);
}

static bool override_size(presentation *shown, const char *text, failure *why)
{
    double size[2];
    if (numbers_read(text, "xX,", size, 2) != 2 || !is_side(size[0]) || !is_side(size[1]))
        return BAD_OPTION(why, OPTION_SIZE, text,
                          "give WIDTHxHEIGHT, such as 1280x720, each from 1 to %d pixels",
                          PICTURE_MAX_PIXELS);
    /* Text and lines keep their proportion to the picture. */
    if (shown->width > 0 && shown->height > 0)
        shown->density *= picture_density_for((int)size[0], (int)size[1]) /
                          picture_density_for(shown->width, shown->height);
    shown->width = (int)size[0];
    shown->height = (int)size[1];
    return true;
}

static bool override_view(presentation *shown, const char *text, failure *why)
{
    const double min_width = 0.001; /* metres */
    double view[3] = {0, 0, 0};
    int count = numbers_read(text, ",", view, 3);
    gp_vec2 centre = count == 3 ? vec(view[0], view[1]) : vec(0, 0);
    double width = count == 3 ? view[2] : view[0];
    bool fits = (count == 1 || count == 3) && point_in_range(centre) && width >= min_width &&
                width <= COORDINATE_LIMIT;
    if (!fits && !word_equal(text, "auto"))
        return BAD_OPTION(why, OPTION_VIEW, text,
                          "give X,Y,WIDTH in metres, or WIDTH to follow the creature, or auto; a "
                          "width is from 1 mm to 10,000 km");
    shown->view_centre = centre;
    shown->view_width = fits ? width : 0;
    shown->view_follows = count == 1;
    return true;
}

/* Each --overlay adds to the others, and together they replace the scene's. */
static bool override_overlays(presentation *shown, const request *r, failure *why)
{
    char message[OVERLAY_TEXT_SIZE];
    overlay_set all = 0;
    if (!request_has(r, OPTION_OVERLAY))
        overlays_read(shown->overlays, &all, message);
    for (const argument *a = r->arguments; a < r->arguments + r->count; a++) {
        overlay_set some = 0;
        if (a->id == OPTION_OVERLAY && !overlays_read(a->text, &some, message))
            return FAIL(why, "--overlay", 0, "%s", message);
        all |= some;
    }
    if (request_has(r, OPTION_PASS))
        all |= OVERLAY_BIT(OVERLAY_FABRIK);
    else
        shown->fabrik_pass = 0;
    overlays_write(all, shown->overlays);
    return true;
}

static bool override_presentation(presentation *shown, const request *r, failure *why)
{
    const char *size = request_text(r, OPTION_SIZE), *view = request_text(r, OPTION_VIEW);
    const char *theme = request_text(r, OPTION_THEME), *caption = request_text(r, OPTION_CAPTION);
    shown->transparent |= request_has(r, OPTION_TRANSPARENT);
    shown->no_legend |= request_has(r, OPTION_NO_LEGEND);
    shown->one_leg |= request_has(r, OPTION_ONE_LEG);
    shown->strobe = (int)request_number(r, OPTION_STROBE, shown->strobe);
    if ((size && !override_size(shown, size, why)) || (view && !override_view(shown, view, why)) ||
        ((request_has(r, OPTION_OVERLAY) || request_has(r, OPTION_PASS)) &&
         !override_overlays(shown, r, why)))
        return false;
    if (theme && !theme_find(theme))
        return BAD_OPTION(why, OPTION_THEME, theme, "there is no such theme; give light or dark");
    if (theme)
        snprintf(shown->theme, sizeof shown->theme, "%s", theme_find(theme)->name);
    int capacity = sizeof shown->caption;
    return !caption || snprintf(shown->caption, sizeof shown->caption, "%s", caption) < capacity ||
           FAIL(why, "--caption", 0, "it is too long; keep it under %d bytes", capacity);
}

/* A recorded camera would lose a creature that moves in another way. */
static void override_screencast(screencast *recorded, const request *r)
{
    static const option_id MOVES_IT[] = {
        OPTION_VIEW,    OPTION_CREATURE, OPTION_METHOD, OPTION_SET,   OPTION_COMPARE,
        OPTION_TERRAIN, OPTION_START,    OPTION_FACING, OPTION_SPEED, OPTION_SCRIPT};
    int files = 0;
    for (int i = 0; i < r->count; i++)
        files += r->arguments[i].id == OPTION_FILE;
    for (size_t i = 0; i < COUNT_OF(MOVES_IT); i++)
        if (files > 1 || request_has(r, MOVES_IT[i]))
            command_list_free(&recorded->tracks[TRACK_CAMERA]);
    if (request_has(r, OPTION_OVERLAY) || request_has(r, OPTION_PASS))
        command_list_free(&recorded->tracks[TRACK_OVERLAYS]);
}

bool overrides_apply(scene_def *def, creature_def *focus, const request *r, failure *why)
{
    override_screencast(&def->screencast, r);
    return override_lanes(def, r, why) && override_settings(def, r, why) &&
           (!focus || override_start(focus, r, why)) && override_script(def, r, why) &&
           override_presentation(&def->shown, r, why) && figure_options_apply(&def->shown, r, why);
}

/* ---- Pinned feet ---- */

enum { NO_LEG = ROOT - 1 };

/* By a leg's index in the trace, its whole name ("hind.far"), or the first leg with that group or
 * that side. */
static int find_leg(const rig *body, const char *name)
{
    double number;
    if (word_equal(name, "hip") || word_equal(name, "root"))
        return ROOT;
    if (text_to_number(name, &number))
        return number >= 0 && number < body->leg_count && number == floor(number) ? (int)number
                                                                                  : NO_LEG;
    char group[PIECE_NAME_SIZE + 1], ending[PIECE_NAME_SIZE + 1];
    snprintf(group, sizeof group, "%s.", name);
    snprintf(ending, sizeof ending, ".%s", name);
    for (int i = 0; i < body->leg_count; i++) {
        const char *whole = body->legs[i].name;
        if (word_equal(whole, name) || text_starts(whole, group) || text_ends(whole, ending))
            return i;
    }
    return NO_LEG;
}

static bool no_such_leg(const rig *body, const char *text, failure *why)
{
    buffer known = {0};
    for (int i = 0; i < body->leg_count; i++)
        buffer_printf(&known, "%s (%d), ", body->legs[i].name, i);
    option_failure(why, OPTION_FOOT, text, "there is no such leg; give %sor hip",
                   buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool pin_foot(scene *s, const char *text, failure *why)
{
    const char *equals = strchr(text, '=');
    double xy[2];
    if (!equals || numbers_read(equals + 1, ",", xy, 2) != 2 || !point_in_range(vec(xy[0], xy[1])))
        return BAD_OPTION(why, OPTION_FOOT, text, "give LEG=X,Y in metres, such as near=0.4,0.3");
    if (scene_focus(s) < 0)
        return BAD_OPTION(why, OPTION_FOOT, text, "the scene has no creature");
    char name[PIECE_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(equals - text), text);
    const rig *body = build_rig(scene_build(s, scene_focus(s)));
    int leg = find_leg(body, name);
    if (leg == NO_LEG)
        return no_such_leg(body, text, why);
    gp_vec2 place = vec(xy[0], xy[1]);
    return scene_pin(s, scene_focus(s), leg, &place) || OUT_OF_MEMORY(why);
}

bool overrides_pin_feet(scene *s, const request *r, failure *why)
{
    for (int i = 0; i < r->count; i++)
        if (r->arguments[i].id == OPTION_FOOT && !pin_foot(s, r->arguments[i].text, why))
            return false;
    return true;
}

/* Options that change a scene's start state and script. */
#include "cli/setup.h"

#include "base/vec.h"
#include "scene/recipe.h"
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

/* The method goes first, so that --set can change one of its stages. The build is judged only at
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

/* For the caller to free. */
static char *changed_recipe(const char *recipe, const request *r, failure *why)
{
    char message[SETTING_MESSAGE_SIZE], *changed = NULL;
    gp_build *build = recipe_build(recipe, message);
    if (!build) {
        failure_set(why, NULL, 0, "%s", message);
    } else if (set_all(build, r, why)) {
        changed = recipe_of(build);
        if (!changed)
            failure_set(why, NULL, 0, "there is not enough memory for the creature");
    }
    gp_build_destroy(build);
    return changed;
}

static bool copy_command(command_list *log, command c, const request *r, failure *why)
{
    if (c.kind != COMMAND_BUILD && c.kind != COMMAND_ADD)
        return command_list_add(log, &c) || OUT_OF_MEMORY(why);
    char *recipe = changed_recipe(c.text, r, why);
    c.text = recipe;
    bool copied = recipe && (command_list_add(log, &c) || OUT_OF_MEMORY(why));
    free(recipe);
    return copied;
}

/* A take may swap or add creatures as it goes, and those are changed too. */
static bool override_settings(scene_def *def, const request *r, failure *why)
{
    if (!request_has(r, OPTION_METHOD) && !request_has(r, OPTION_SET))
        return true;
    for (int i = 0; i < def->creature_count; i++) {
        char *recipe = changed_recipe(def->creatures[i].recipe, r, why);
        if (!recipe)
            return false;
        free(def->creatures[i].recipe);
        def->creatures[i].recipe = recipe;
    }
    command_list old = def->log;
    def->log = (command_list){0};
    bool copied = true;
    for (size_t i = 0; copied && i < old.count; i++)
        copied = copy_command(&def->log, old.items[i], r, why);
    command_list_free(&old);
    return copied;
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
        if (!text_same(facing, "left") && !text_same(facing, "right"))
            return BAD_OPTION(why, OPTION_FACING, facing, "give left or right");
        creature->facing = text_same(facing, "left") ? -1 : 1;
    }
    creature->count = (int)request_number(r, OPTION_COUNT, creature->count);
    return true;
}

/* ---- What it does ---- */

static bool sets_speed(const command *c, const void *unused)
{
    (void)unused;
    return c->kind == COMMAND_SPEED || c->kind == COMMAND_WANDER;
}

static bool sets_lanes(const command *c, const void *unused)
{
    (void)unused;
    return c->kind == COMMAND_LANES;
}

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
        command_list_remove_if(&def->log, 0, sets_speed, NULL);
        if (!command_list_add_in_time(&def->log, &cue))
            return OUT_OF_MEMORY(why);
    }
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
    command_list_remove_if(&def->log, 0, sets_lanes, NULL);
    return snprintf(def->lanes, sizeof def->lanes, "%s", lanes) < (int)sizeof def->lanes ||
           BAD_OPTION(why, OPTION_COMPARE, lanes, "give at most %d lanes", MAX_LANES);
}

/* With nothing to go by, creatures stroll, as they do when the window opens. */
static bool set_off_walking(setup *given, const request *r, failure *why)
{
    given->steered = given->is_figure || given->def.log.count > 0 ||
                     request_has(r, OPTION_SCRIPT) || request_has(r, OPTION_FOOT);
    if (given->steered || r->verb == VERB_WINDOW)
        return true;
    command cue = {.kind = COMMAND_WANDER, .creature = EVERYONE};
    return command_list_add(&given->def.log, &cue) || OUT_OF_MEMORY(why);
}

bool setup_override(setup *given, const request *r, failure *why)
{
    scene_def *def = &given->def;
    creature_def *focus = setup_focus(given);
    return override_settings(def, r, why) && (!focus || override_start(focus, r, why)) &&
           override_script(def, r, why) && override_lanes(def, r, why) &&
           set_off_walking(given, r, why) && setup_override_shown(&def->shown, r, why);
}

#include "cli/cli.h"

#include "cli/bench.h"
#include "cli/overrides.h"
#include "cli/reference.h"
#include "cli/run_export.h"
#include "cli/run_print.h"
#include "cli/timing.h"
#include "platform/console.h"

#include <stdlib.h>
#include <string.h>

/* ---- Wrong usage that the table of options cannot show ---- */

/* A first word that names nothing at all is more likely a mistyped command than a missing file. */
static bool verb_is_known(const request *r, failure *why)
{
    const argument *first = r->arguments;
    while (first < r->arguments + r->count && first->id != OPTION_FILE)
        first++;
    if (r->verb != VERB_WINDOW || first == r->arguments + r->count || strpbrk(first->text, "./") ||
        setup_can_open(first->text))
        return true;
    buffer known = {0};
    for (int id = VERB_WINDOW + 1; id < VERB_COUNT; id++)
        buffer_printf(&known, "%s%s", known.length ? ", " : "", VERBS[id].name);
    failure_set(why, NULL, 0, "there is no command or file \"%.80s\"; the commands are %s",
                first->text, buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool nothing_is_missing(const request *r, failure *why)
{
    const verb *v = &VERBS[r->verb];
    bool named = request_has(r, OPTION_FILE) || request_has(r, OPTION_LESSON);
    bool complete = true;
    if (r->verb == VERB_SHOT || r->verb == VERB_RECORD || r->verb == VERB_BAKE)
        complete = request_has(r, OPTION_OUTPUT) || request_has(r, OPTION_COPY);
    else if (r->verb == VERB_TERRAIN)
        complete = named || request_has(r, OPTION_TERRAIN);
    else if (r->verb == VERB_CREATURE)
        complete = named || request_has(r, OPTION_CREATURE);
    return complete ||
           FAIL(why, NULL, 0, "%s needs %s, as in: %s", v->name, v->usage, v->examples[0]);
}

static bool output_is_safe(const request *r, failure *why)
{
    bool binary = r->verb == VERB_SHOT || r->verb == VERB_RECORD;
    const char *path = request_text(r, OPTION_OUTPUT);
    if (binary && path && strcmp(path, "-") == 0 && file_is_terminal(stdout))
        return FAIL(why, NULL, 0, "a terminal cannot show a picture; name a file, or use a pipe");
    return true;
}

/* ---- Running ---- */

static bool run_window(const request *r, setup *given, failure *why)
{
    scene *s = given->scene;
    given->window.time = given->def.time;
    if (!timing_read(r, OPTION_TIME, given, &given->window.time, why) ||
        !timing_check(given, given->window.time, why))
        return false;
    given->window.width = given->def.shown.width;
    given->window.height = given->def.shown.height;
    given->window.paused = given->is_figure || request_has(r, OPTION_TIME);
    scene_def_free(&given->def); /* the window may stay open long, and the log may be large */
    given->scene = NULL;         /* the window takes it */
    return app_run(s, &given->window, why);
}

static bool (*const RUNNERS[VERB_COUNT])(const request *r, setup *given, failure *why) = {
    [VERB_WINDOW] = run_window, [VERB_SHOT] = run_export,      [VERB_RECORD] = run_export,
    [VERB_BAKE] = run_export,   [VERB_TRACE] = run_trace,      [VERB_TERRAIN] = run_terrain,
    [VERB_BENCH] = run_bench,   [VERB_CREATURE] = run_creature};

static int run(request *r, int argc, char **argv, failure *why)
{
    bool parsed = request_parse(r, argc, argv, why);
    if (!r->arguments)
        return STATUS_FAILED;
    if (!verb_is_known(r, why) || !parsed)
        return STATUS_WRONG_USAGE;
    if (request_has(r, OPTION_HELP) || request_has(r, OPTION_VERSION) || r->verb == VERB_LIST)
        return reference_print(r, why) ? STATUS_DONE : STATUS_FAILED;
    if (!request_read_numbers(r, why))
        return STATUS_FAILED;
    if (!nothing_is_missing(r, why) || !output_is_safe(r, why))
        return STATUS_WRONG_USAGE;
    setup given = {0};
    bool done = setup_load(&given, r, why) &&
                (!given.scene ||
                 (timing_open(r, &given, why) && overrides_pin_feet(given.scene, r, why))) &&
                RUNNERS[r->verb](r, &given, why);
    if (done && r->verb != VERB_WINDOW) /* after success only, so that a failure prints one line */
        console_say(given.window.notes);
    scene_destroy(given.scene);
    gp_pose_destroy(given.pose);
    scene_def_free(&given.def);
    return done ? STATUS_DONE : STATUS_FAILED;
}

int cli_main(int argc, char **argv)
{
    console_ignore_write_signals();
    failure why = {""};
    request r;
    int status = run(&r, argc, argv, &why);
    if (status != STATUS_DONE)
        console_say(why.text);
    free(r.arguments);
    return status;
}

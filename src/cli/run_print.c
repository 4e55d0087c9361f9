#include "cli/run_print.h"

#include "base/vec.h"
#include "cli/bench.h"
#include "formats/creature_file.h"
#include "platform/file.h"
#include "scene/build_text.h"
#include "text/text.h"

#include <errno.h>
#include <string.h>

bool run_terrain(const request *r, setup *given, failure *why)
{
    const char *path = request_output(r);
    const creature_def *creature = setup_focus(given);
    /* Only an import's start is worth keeping: the rest start at x = 0 or say so themselves. */
    const gp_vec2 *start = creature && given->notes[0] ? &creature->start : NULL;
    bool csv = request_has(r, OPTION_CSV);
    if (!csv && strcmp(path, "-") != 0)
        return terrain_save(path, &given->def.shapes, start, why);
    buffer text = {0};
    terrain_write(&text, &given->def.shapes, start, csv ? TERRAIN_CSV : TERRAIN_JSON);
    bool written = file_save_buffer(path, &text, why);
    buffer_free(&text);
    return written;
}

/* The creature as it is when the scene opens, after any tuning in its log. */
bool run_creature(const request *r, setup *given, failure *why)
{
    scene *s = setup_create_scene(given, r, why);
    if (!s)
        return false;
    int focus = scene_focus(s);
    buffer text = {0};
    if (focus >= 0)
        creature_write(&text, scene_build(s, focus), scene_creature_name(s, focus));
    bool written = (focus >= 0 || FAIL(why, NULL, 0, "the scene has no creature to print")) &&
                   file_save_buffer(request_output(r), &text, why);
    buffer_free(&text);
    scene_destroy(s);
    return written;
}

bool run_bench(const request *r, setup *given, failure *why)
{
    const int default_count = 1000;
    const char *time = request_text(r, OPTION_TIME);
    const creature_def *creature = setup_focus(given);
    bench_options options = {.shapes = &given->def.shapes,
                             .count = (int)request_number(r, OPTION_COUNT, default_count),
                             .speed = fabs(request_number(r, OPTION_SPEED, 0)),
                             .seed = given->def.seed};
    if (time && !(text_to_number(time, &options.seconds) && options.seconds > 0 &&
                  options.seconds <= SCENE_MOST_SECONDS))
        return BAD_OPTION(why, OPTION_TIME, time, "give seconds above 0, up to %d",
                          SCENE_MOST_SECONDS);
    if (!creature)
        return FAIL(why, NULL, 0, "the scene has no creature to time; name one with --creature");
    char message[SETTING_MESSAGE_SIZE];
    gp_build *build = build_from_text(creature->build_text, message);
    options.build = build;
    bool timed = build ? bench_run(&options, why) : FAIL(why, NULL, 0, "%s", message);
    gp_build_destroy(build);
    return timed && ((fflush(stdout) == 0 && !ferror(stdout)) ||
                     FAIL(why, "standard output", 0, "cannot be written: %s", strerror(errno)));
}

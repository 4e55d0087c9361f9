/* Drawing crowds, and exporting pictures. */
#include "frames.h"

#include "draw/draw.h"
#include "export/export.h"
#include "formats/terrain_file.h"
#include "scene/edit_creatures.h"

scene *scene_with_bob(shape_list *shapes, double x)
{
    scene_def def = {0};
    scene_def_take_shapes(&def, shapes);
    gp_build *bob = bob_create();
    creature_def *creature = scene_def_add_creature(&def, "bob", bob);
    REQUIRE(creature, "out of memory");
    creature->start.x = x;
    char message[SCENE_MESSAGE_SIZE];
    scene *s = scene_create(&def, message);
    REQUIRE(s, message);
    scene_cue(s, (command){.kind = COMMAND_SPEED, .amount = build_rig(bob)->walk_speed});
    gp_build_destroy(bob);
    scene_def_free(&def);
    return s;
}

viewer viewer_create(scene *s)
{
    viewer made = {.scene = s,
                   .renderer = renderer_create(),
                   .image = image_create(FRAME_WIDTH, FRAME_HEIGHT)};
    REQUIRE(made.renderer && made.image.pixels, "out of memory");
    return made;
}

void viewer_destroy(viewer *s)
{
    scene_destroy(s->scene);
    renderer_destroy(s->renderer);
    picture_free(&s->picture);
    image_destroy(&s->image);
}

void viewer_advance(viewer *s)
{
    REQUIRE(scene_seek(s->scene, scene_time(s->scene) + 1.0 / 60), "cannot advance");
}

void viewer_draw(viewer *s)
{
    picture_begin(&s->picture, FRAME_WIDTH, FRAME_HEIGHT, 1, renderer_ruler(s->renderer));
    draw_scene(&s->picture, s->scene, &s->options);
    REQUIRE(render_picture(s->renderer, &s->picture, &s->image), "out of memory");
}

viewer crowd_in_view(int count)
{
    enum { SEGMENTS = 220 };
    shape_list hills = hills_create(SEGMENTS);
    viewer s = viewer_create(scene_with_bob(&hills, 0));
    gp_build *bob = bob_create();
    REQUIRE(scene_add_creatures(s.scene, "bob", bob, vec(0, GP_TOP), 1, count - 1, true) >= 0,
            "out of memory");
    gp_build_destroy(bob);
    s.options.width = SEGMENTS * HILL_SEGMENT_METRES;
    REQUIRE(scene_seek(s.scene, 2), "cannot advance");
    return s;
}

static double milliseconds_to_draw(viewer *s, bool plain_cairo)
{
    renderer_use_plain_cairo(s->renderer, plain_cairo);
    double start = clock_cpu_seconds();
    viewer_draw(s);
    return (clock_cpu_seconds() - start) * 1e3;
}

void bench_drawing(void)
{
    enum { FRAMES = 121 };
    viewer s = crowd_in_view(1000);
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        viewer_advance(&s);
        ours[round] = milliseconds_to_draw(&s, false);
        theirs[round] = milliseconds_to_draw(&s, true);
    }
    report(median(ours, ROUNDS), "ms", "1000 small creatures");
    report(median(theirs, ROUNDS), "ms", "the same picture by plain cairo");
    report_at_most(median(ours, ROUNDS) / median(theirs, ROUNDS), 0.25, "x", "ratio");
    viewer_destroy(&s);

    s = crowd_in_view(300);
    double frames[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = clock_cpu_seconds();
        viewer_advance(&s);
        viewer_draw(&s);
        frames[i] = (clock_cpu_seconds() - start) * 1e3;
    }
    report_at_most(median(frames, FRAMES), FRAME_BUDGET_MS, "ms",
                   "stepping and drawing 300 in view");
    viewer_destroy(&s);
}

/* From loading the playground to the file on disk. Each round is a new process, as a command is. */
static export_options wanted;

static void export_once(void)
{
    failure why;
    loaded_terrain playground;
    REQUIRE(terrain_load("playground", NULL, &playground, &why), why.text);
    scene *s = scene_with_bob(&playground.shapes, playground.start.x);
    REQUIRE(export_run(s, &wanted, &why), why.text);
    scene_destroy(s);
}

static double seconds_to_export(void)
{
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = wall_clock();
        REQUIRE(run_apart(export_once), "the export failed");
        times[round] = wall_clock() - start;
    }
    return median(times, ROUNDS);
}

void bench_exports(void)
{
    wanted = export_default_options(EXPORT_PICTURE);
    wanted.path = temporary_path("bob.png");
    wanted.width = FRAME_WIDTH;
    wanted.height = FRAME_HEIGHT;
    wanted.to = 2;
    wanted.draw.caption = "Bob in the playground";
    report_at_most(seconds_to_export(), 0.3, "s", "a 1280x720 PNG with a caption");

    wanted = export_default_options(EXPORT_ANIMATION);
    wanted.path = temporary_path("bob.gif");
    wanted.width = 640;
    wanted.height = 360;
    wanted.from = 1;
    wanted.to = 3;
    wanted.fps = 50;
    report_at_most(seconds_to_export(), 1, "s", "a two-second 640x360 GIF, 50 frames a second");
}

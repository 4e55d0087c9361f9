/* Loading, editing and panning terrains of 100,000 and 1,000,000 points. */
#include "frames.h"

#include "draw/framing.h"
#include "editor/editor.h"
#include "formats/terrain_file.h"
#include "terrain/terrain.h"

#include <stdio.h>

/* ---- Loading ---- */

typedef struct file_layout {
    const char *name, *head, *tail;
    const char *point; /* a printf format for x and y */
    const char *between;
    double x_scale;
} file_layout;

static const file_layout LAYOUTS[] = {
    {"json", "{\"shapes\": [{\"kind\": \"ground\", \"points\": [", "]}]}", "[%.2f, %.6f]", ", ", 1},
    {"csv", "x,y\n", "\n", "%.2f,%.6f", "\n", 1},
    {"svg", "<svg xmlns='http://www.w3.org/2000/svg'><path fill='none' stroke='black' d='M",
     "'/></svg>", "%.2f %.6f", "L", 1},
    {"tmx", "<map><objectgroup name='ground'><object x='0' y='0'><polyline points='",
     "'/></object></objectgroup></map>", "%.2f,%.6f", " ", 1},
    {"gpx", "<gpx><trk><trkseg>", "</trkseg></trk></gpx>",
     "<trkpt lat='0' lon='%.7f'><ele>%.3f</ele></trkpt>", "\n", 1e-5},
};

static const file_layout *layout;
static size_t point_count;

static void write_hills(const char *path)
{
    FILE *file = fopen(path, "w");
    REQUIRE(file, "cannot write a temporary file");
    fputs(layout->head, file);
    for (size_t i = 0; i < point_count; i++) {
        gp_vec2 point = hill_point(i, point_count - 1);
        fprintf(file, layout->point, point.x * layout->x_scale, point.y);
        fputs(i + 1 < point_count ? layout->between : layout->tail, file);
    }
    REQUIRE(fclose(file) == 0, "cannot write a temporary file");
}

static void load_once(void)
{
    const char *path = temporary_path(layout->name);
    write_hills(path);
    double start = wall_clock();
    failure why;
    loaded_terrain loaded;
    REQUIRE(terrain_load(path, &(terrain_options){.scale = 1}, &loaded, &why), why.text);
    scene *s = scene_with_bob(&loaded.shapes, loaded.start.x);
    double seconds = wall_clock() - start;
    const gp_terrain *terrain = scene_terrain(s);
    REQUIRE(terrain_ring_size(terrain, terrain_shape_at(terrain, 0), 0) >= point_count,
            "points were lost");
    report_at_most(seconds, 3, "s", "%zu points of %s: time", point_count, layout->name);
    report_at_most(peak_megabytes(), 400, "MB", "%zu points of %s: peak memory", point_count,
                   layout->name);
    scene_destroy(s);
    remove(path);
}

void bench_loading(void)
{
    for (layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++)
        for (point_count = 100000; point_count <= 1000000; point_count *= 10)
            REQUIRE(run_apart(load_once), "loading failed");
}

/* ---- Editing and panning ---- */

enum { GESTURES = 5, GESTURE_FRAMES = 24 };

/* What the user does in one frame of a gesture. */
typedef void gesture(viewer *s, editor *e, int frame);

/* The slowest frame of a gesture is the one that is felt, so that is the one reported. */
static void time_gesture(viewer *s, editor *e, gesture *act, const char *name)
{
    double slowest[GESTURES] = {0};
    for (int gesture = 0; gesture < GESTURES; gesture++) {
        for (int frame = 0; frame < GESTURE_FRAMES; frame++) {
            double start = clock_cpu_seconds();
            act(s, e, frame);
            viewer_advance(s);
            viewer_draw(s);
            view v = draw_lane_view(&s->picture, s->scene, &s->options, 0);
            editor_preview(e, view_box(&v), 1 / v.scale);
            slowest[gesture] = greater(slowest[gesture], (clock_cpu_seconds() - start) * 1e3);
        }
    }
    report_at_most(median(slowest, GESTURES), FRAME_BUDGET_MS, "ms", "%zu points, %s", point_count,
                   name);
}

static const double CLOSE_VIEW_METRES = 20;

/* Presses, drags along the path and releases; the last frame undoes it. */
static void drag(editor *e, int frame, gp_vec2 from, gp_vec2 to)
{
    enum { RELEASE = GESTURE_FRAMES - 2 };
    pointer p = {.place = vec_mix(from, to, (double)frame / RELEASE),
                 .pixel = CLOSE_VIEW_METRES / FRAME_WIDTH,
                 .clicks = 1};
    if (frame == 0)
        editor_press(e, p);
    else if (frame < RELEASE)
        editor_move(e, p);
    else if (frame == RELEASE)
        editor_release(e, p);
    else
        REQUIRE(editor_undo(e), "the gesture made no edit");
}

static void draw_ground(viewer *s, editor *e, int frame)
{
    (void)s;
    drag(e, frame, vec(-4, hill_height(-4)), vec(4, hill_height(4) + 1));
}

static void erase(viewer *s, editor *e, int frame)
{
    (void)s;
    drag(e, frame, vec(-5, hill_height(-5)), vec(-3, hill_height(-3) - 1));
}

static void move_point(viewer *s, editor *e, int frame)
{
    (void)s;
    gp_vec2 point = hill_point(point_count / 2 - 16, point_count - 1);
    drag(e, frame, point, vec_add(point, vec(0, 2)));
}

static void pan(viewer *s, editor *e, int frame)
{
    (void)e;
    s->options.centre.x += (frame < GESTURE_FRAMES / 2 ? 0.02 : -0.02) * s->options.width;
}

static void zoom_out(viewer *s, editor *e, int frame)
{
    double all = (double)point_count * HILL_SEGMENT_METRES;
    s->options.width =
        CLOSE_VIEW_METRES * pow(all / CLOSE_VIEW_METRES, frame / (GESTURE_FRAMES - 1.0));
    pan(s, e, frame);
}

void bench_editing(void)
{
    for (point_count = 100000; point_count <= 1000000; point_count *= 10) {
        shape_list hills = hills_create(point_count - 1);
        viewer s = viewer_create(scene_with_bob(&hills, 0));
        editor *e = editor_create(s.scene);
        REQUIRE(e, "out of memory");
        s.options.width = CLOSE_VIEW_METRES;
        time_gesture(&s, e, draw_ground, "a pencil stroke and its undo");
        editor_set_tool(e, TOOL_ERASER);
        time_gesture(&s, e, erase, "erasing");
        editor_set_tool(e, TOOL_POINTS);
        time_gesture(&s, e, move_point, "dragging a point");
        editor_set_tool(e, TOOL_PENCIL);
        time_gesture(&s, e, pan, "panning");
        time_gesture(&s, e, zoom_out, "panning while zooming out to see it all");
        editor_destroy(e);
        viewer_destroy(&s);
    }
}

/* The costliest way to spell a million points is as many small shapes. And a file past a limit
 * must be refused before the user wonders why nothing happens. Times are CPU time. */
#include "measure.h"

#include "formats/limits.h"
#include "formats/terrain_file.h"
#include "terrain/terrain.h"

#include <stdio.h>
#include <string.h>

/* A head, many items and a tail. An item is a printf format for x and y. */
typedef struct file_layout {
    const char *name, *head, *item, *tail;
    int points_per_item;
} file_layout;

static const file_layout LAYOUTS[] = {
    {"json lines", "{\"shapes\": [",
     "{\"kind\": \"line\", \"points\": [[%1$d, %2$.3f], [%1$d, 9]]},\n",
     "{\"kind\": \"line\", \"points\": [[0, 9], [1, 9]]}]}", 2},
    {"csv rows", "x,y\n", "%d,%.6f\n", "", 1},
    {"svg rects", "<svg>", "<rect x='%d' y='%.4f' width='1' height='1'/>\n", "</svg>", 4},
    {"svg holes", "<svg><path d='M-1,-99H9e6V99H-1z", "M%d,%.4fh1v1h-1z", "'/></svg>", 4},
    {"tmx rectangles", "<map><objectgroup name='a'>",
     "<object x='%d' y='%.2f' width='1' height='1'/>\n", "</objectgroup></map>", 4},
    {"tiled json rectangles", "{\"layers\": [{\"type\": \"objectgroup\", \"objects\": [",
     "{\"id\": 1, \"name\": \"\", \"rotation\": 0, \"width\": 1, \"height\": 1, \"x\": %d, \"y\": "
     "%.2f},\n",
     "{}]}]}", 4},
    {"tiled json points",
     "{\"layers\": [{\"type\": \"objectgroup\", \"objects\": [{\"polyline\": [",
     "{\"x\": %d, \"y\": %.3f},\n", "{\"x\": 0, \"y\": 99}]}]}]}", 1},
    {"gpx points", "<gpx><trk><trkseg>", "<trkpt lat='46' lon='13.%07d'><ele>%.2f</ele></trkpt>\n",
     "</trkseg></trk></gpx>", 1},
};

static const file_layout *layout;

static const char *write_file(int points)
{
    const char *path = temporary_path("terrain");
    FILE *file = fopen(path, "w");
    REQUIRE(file, "cannot write a temporary file");
    fputs(layout->head, file);
    for (int i = 0; i < points / layout->points_per_item; i++)
        fprintf(file, layout->item, 2 * i, hill_height(i));
    fputs(layout->tail, file);
    REQUIRE(fclose(file) == 0, "cannot write a temporary file");
    return path;
}

static void load_a_million(void)
{
    const char *path = write_file(1000000);
    double start = clock_cpu_seconds();
    failure why;
    loaded_terrain loaded;
    REQUIRE(terrain_load(path, NULL, &loaded, &why), why.text);
    gp_terrain *terrain = gp_terrain_create();
    REQUIRE(terrain && terrain_put_all(terrain, &loaded.shapes) == GP_OK, "out of memory");
    report_at_most(clock_cpu_seconds() - start, 3, "s", "a million points as %s: time",
                   layout->name);
    report_at_most(peak_megabytes(), 400, "MB", "a million points as %s: peak memory",
                   layout->name);
    gp_terrain_destroy(terrain);
    shape_list_free(&loaded.shapes);
    remove(path);
}

static void time_refusal(const char *path, const char *cause, const char *name)
{
    double start = clock_cpu_seconds();
    failure why;
    loaded_terrain loaded;
    REQUIRE(!terrain_load(path, NULL, &loaded, &why), "a file past a limit was loaded");
    REQUIRE(strstr(why.text, cause), why.text);
    report_at_most(clock_cpu_seconds() - start, 1, "s", "refusing too many %s", name);
    remove(path);
}

static void refuse_too_many_points(void)
{
    time_refusal(write_file(LIMIT_POINTS + 10000), "points; crop", layout->name);
}

/* Each of 40 levels is twice the one before. A level is a format for its number and the last's. */
static const char *write_doubling(const char *head, const char *level, const char *tail)
{
    const char *path = temporary_path("terrain");
    FILE *file = fopen(path, "w");
    REQUIRE(file, "cannot write a temporary file");
    fputs(head, file);
    for (int i = 0; i < 40; i++)
        fprintf(file, level, i + 1, i, i);
    fputs(tail, file);
    REQUIRE(fclose(file) == 0, "cannot write a temporary file");
    return path;
}

void bench_limits(void)
{
    for (layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++)
        REQUIRE(run_apart(load_a_million) && run_apart(refuse_too_many_points), "loading failed");
    time_refusal(write_doubling("<svg><circle id='0' r='1'/>",
                                "<g id='%d'><use href='#%d'/><use href='#%d'/></g>", "</svg>"),
                 "limit", "uses of uses");
    time_refusal(write_doubling("<!DOCTYPE svg [<!ENTITY e0 'ground'>",
                                "<!ENTITY e%d '&e%d;&e%d;'>", "]><svg>&e40;</svg>"),
                 "entities expand", "entities of entities");
}

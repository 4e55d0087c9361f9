#include "cli/options.h"

#include "export/export.h"
#include "scene/script.h"

// clang-format off
const verb VERBS[VERB_COUNT] = {
    [VERB_WINDOW] = {"", "[FILE...]", "open the window",
        {"gaitpad --creature dog --terrain stairs",
         "gaitpad --lesson leg",
         "gaitpad shot -o bob.png"}},
    [VERB_SHOT] = {"shot", "-o OUT", "save one picture, as .png or .svg",
        {"gaitpad shot --time liftoff:3 --overlay targets,lerp,reach -o step.svg",
         "gaitpad shot --script \"0 speed 3; 2 jump\" --strobe 8 -o jump.png",
         "gaitpad shot figure.png --theme dark -o dark.png"}},
    [VERB_RECORD] = {"record", "-o OUT", "save an animation, as .gif, .mp4, .webm, .webp or numbered PNGs",
        {"gaitpad record --creature spider --loop -o spider.gif",
         "gaitpad record --compare reach,timer,natural --time 6 -o three.mp4",
         "gaitpad record --from 2 --time 3 --slow 4 --fps 60 -o frames/f%03d.png"}},
    [VERB_BAKE] = {"bake", "-o OUT.png", "save a sprite sheet, with OUT.json in Aseprite's layout",
        {"gaitpad bake --creature dog --speed 2 --frames 12 --ppm 128 -o trot.png",
         "gaitpad bake --script \"0 jump\" --time 1.2 -o jump.png"}},
    [VERB_TRACE] = {"trace", "", "print the motion as JSON Lines or CSV",
        {"gaitpad trace --terrain flat --speed 1.3 --time 4 --fps 120",
         "gaitpad trace --creature ostrich --csv -o ostrich.csv"}},
    [VERB_TERRAIN] = {"terrain", "NAME|FILE", "print any terrain as JSON, or save it as SVG or CSV",
        {"gaitpad terrain level.tmx --layer collision --scale 0.03",
         "gaitpad terrain generated --seed 7 -o hills.svg"}},
    [VERB_CREATURE] = {"creature", "NAME|FILE", "print a creature as a full, commented file",
        {"gaitpad creature dog > pet.ini",
         "gaitpad creature bob --set body.scale=2 -o giant.ini"}},
    [VERB_LIST] = {"list", "[TOPIC]", "list presets, terrains, methods, overlays, lessons and settings",
        {"gaitpad list overlays"}},
    [VERB_BENCH] = {"bench", "", "time a crowd of creatures",
        {"gaitpad bench --creature spider --terrain hills --count 10000"}},
};

enum {
    WINDOW = VERB_BIT(VERB_WINDOW),
    SHOT = VERB_BIT(VERB_SHOT),
    RECORD = VERB_BIT(VERB_RECORD),
    BAKE = VERB_BIT(VERB_BAKE),
    TRACE = VERB_BIT(VERB_TRACE),
    TERRAIN = VERB_BIT(VERB_TERRAIN),
    CREATURE = VERB_BIT(VERB_CREATURE),
    BENCH = VERB_BIT(VERB_BENCH),
    DRAWN = WINDOW | SHOT | RECORD,
    PLAYED = DRAWN | BAKE | TRACE,
    EVERY = VERB_BIT(VERB_COUNT) - 1
};

#define NOTHING VALUE_NONE, "", 0, 0
#define TEXT(value) VALUE_TEXT, value, 0, 0
#define NUMBER(value, min, max) VALUE_NUMBER, value, min, max
#define WHOLE(min, max) VALUE_WHOLE, "N", min, max

const option OPTIONS[OPTION_TOTAL] = {
    [OPTION_CREATURE] = {"Who walks", "creature", 0, TEXT("NAME|FILE"), PLAYED | CREATURE | BENCH,
        "a preset or a creature file (bob)"},
    [OPTION_METHOD] = {0, "method", 0, TEXT("NAME"), PLAYED | CREATURE | BENCH,
        "reach, timer, rest, predict or natural (natural)"},
    [OPTION_SET] = {0, "set", 0, TEXT("KEY=VALUE"), PLAYED | CREATURE | BENCH,
        "any setting, such as body.scale=2; repeatable"},
    [OPTION_COUNT] = {0, "count", 0, WHOLE(1, MAX_CREATURES), DRAWN | TRACE | BENCH,
        "a crowd, spread over the terrain"},
    [OPTION_COMPARE] = {0, "compare", 0, TEXT("A,B"), DRAWN,
        "two to five lanes, each a method or a KEY=VALUE"},
    [OPTION_LESSON] = {0, "lesson", 0, TEXT("NAME"), PLAYED | TERRAIN | CREATURE,
        "start from a lesson's scene, by name or number"},

    [OPTION_TERRAIN] = {"The ground", "terrain", 0, TEXT("NAME|FILE"), PLAYED | TERRAIN | BENCH,
        "built in, or JSON, SVG, Tiled, LDtk, GPX or CSV"},
    [OPTION_SCALE] = {0, "scale", 0, NUMBER("M", 1e-9, 1e6), PLAYED | TERRAIN | BENCH,
        "metres per unit of an imported terrain"},
    [OPTION_LAYER] = {0, "layer", 0, TEXT("NAME"), PLAYED | TERRAIN | BENCH,
        "the layers to take from a map or an SVG"},
    [OPTION_COLUMNS] = {0, "columns", 0, TEXT("X,Y"), PLAYED | TERRAIN | BENCH,
        "the columns to take from a table, by heading or number"},
    [OPTION_SEED] = {0, "seed", 0, TEXT("N"), PLAYED | TERRAIN | BENCH,
        "the seed of all randomness (0)"},

    [OPTION_START] = {"What it does", "start", 0, TEXT("X[,Y]"), PLAYED,
        "stand on the top surface at X, or the first below Y"},
    [OPTION_FACING] = {0, "facing", 0, TEXT("left|right"), PLAYED,
        "the way it faces at the start (right)"},
    [OPTION_SPEED] = {0, "speed", 0, NUMBER("V", -SCENE_MOST_SPEED, SCENE_MOST_SPEED), PLAYED | BENCH,
        "in m/s, negative for leftward (an easy walk)"},
    [OPTION_CLIMB] = {0, "climb", 0, NOTHING, PLAYED | BENCH,
        "take on steep ground (on with no --speed or --script)"},
    [OPTION_SCRIPT] = {0, "script", 0, TEXT("TEXT"), PLAYED,
        "timed cues, such as \"0 speed 1.3; 4 jump; 6 speed -2\""},
    [OPTION_FOOT] = {0, "foot", 0, TEXT("LEG=X,Y"), PLAYED,
        "pin an ankle (near, hind.far, 0) or the hip; repeatable"},

    [OPTION_TIME] = {"When", "time", 0, TEXT("T"), PLAYED | BENCH,
        "the moment, or the end: seconds, or such as liftoff:3"},
    [OPTION_FROM] = {0, "from", 0, TEXT("T"), SHOT | RECORD | BAKE | TRACE,
        "where the stretch or the strobe starts"},
    [OPTION_FPS] = {0, "fps", 0, NUMBER("N", 0.01, 10000), RECORD | BAKE | TRACE,
        "frames a second (record 25, bake 15, trace 60)"},
    [OPTION_SLOW] = {0, "slow", 0, NUMBER("K", 0.01, 1000), RECORD | BAKE,
        "play K times slower than life"},
    [OPTION_LOOP] = {0, "loop", 0, NOTHING, RECORD | BAKE,
        "exactly one gait cycle, with no seam"},
    [OPTION_FRAMES] = {0, "frames", 0, WHOLE(1, EXPORT_MAX_FRAMES), RECORD | BAKE,
        "this many frames in all, whatever --fps says"},

    [OPTION_SIZE] = {"The picture", "size", 0, TEXT("WxH"), DRAWN,
        "in pixels, up to 8192 (1280x720; record 640x360)"},
    [OPTION_VIEW] = {0, "view", 0, TEXT("X,Y,WIDTH"), DRAWN,
        "centre and width in metres; WIDTH alone follows it"},
    [OPTION_OVERLAY] = {0, "overlay", 0, TEXT("A,B"), DRAWN,
        "overlays from \"gaitpad list\", or all, or none"},
    [OPTION_NO_LEGEND] = {0, "no-legend", 0, NOTHING, DRAWN,
        "leave out the overlays' legend"},
    [OPTION_ONE_LEG] = {0, "one-leg", 0, NOTHING, DRAWN | BAKE,
        "draw only the first leg"},
    [OPTION_THEME] = {0, "theme", 0, TEXT("light|dark"), DRAWN | BAKE,
        "the colours (light)"},
    [OPTION_TRANSPARENT] = {0, "transparent", 0, NOTHING, SHOT | RECORD | BAKE,
        "no sky and no backdrop"},
    [OPTION_CAPTION] = {0, "caption", 0, TEXT("TEXT"), DRAWN,
        "words under the picture"},
    [OPTION_STROBE] = {0, "strobe", 0, WHOLE(1, EXPORT_MAX_STROBE), SHOT,
        "N moments in one picture"},
    [OPTION_PPM] = {0, "ppm", 0, NUMBER("P", 0.01, 1e6), BAKE,
        "pixels per metre (so that it is 128 pixels across)"},
    [OPTION_CLIPS] = {0, "clips", 0, TEXT("A,B"), BAKE,
        "any of idle, walk, run and jump, in one sheet"},
    [OPTION_PIXEL_ART] = {0, "pixel-art", 0, NOTHING, BAKE,
        "crisp pixels of flat colours, for a small sheet"},

    [OPTION_OUTPUT] = {"Output", "output", 'o', TEXT("OUT"), (PLAYED & ~WINDOW) | TERRAIN | CREATURE,
        "the file to save; - is standard output"},
    [OPTION_COPY] = {0, "copy", 0, NOTHING, SHOT,
        "put the picture on the clipboard"},
    [OPTION_CSV] = {0, "csv", 0, NOTHING, TRACE | TERRAIN,
        "CSV, for a spreadsheet"},
    [OPTION_HELP] = {0, "help", 'h', NOTHING, EVERY,
        "print this help"},
    [OPTION_VERSION] = {0, "version", 0, NOTHING, EVERY,
        "print the version"},
};
// clang-format on

/* A cycle repeats only on even ground, and a benchmark's crowd should not queue at walls. */
const char *verb_terrain(verb_id id, bool loop)
{
    return id == VERB_BAKE || loop ? "flat" : id == VERB_BENCH ? "hills" : "playground";
}

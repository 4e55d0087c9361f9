/* What the terrain importers share. Each one sets a scale and adds shapes in the file's own units,
 * with y up. import_finish turns them into metres and tells the user what happened. */
#ifndef GAITPAD_FORMATS_IMPORT_IMPORT_H
#define GAITPAD_FORMATS_IMPORT_IMPORT_H

#include "formats/terrain_file.h"

enum { SHAPE_KIND_COUNT = 3, MICROMETRE_DECIMALS = 6, MOST_TALLIES = 16 };

extern const char *const SHAPE_KIND_NAMES[SHAPE_KIND_COUNT];
bool shape_kind_named(const char *name, gp_shape_kind *kind);

/* How many of each sort of thing, by its name in the singular. */
typedef struct tally {
    const char *nouns[MOST_TALLIES];
    size_t counts[MOST_TALLIES];
} tally;

void tally_add(tally *t, const char *noun, size_t count);

typedef struct import {
    const source *in;
    terrain_options options;
    failure *why;

    shape_list shapes;
    size_t point_count, tile_count;
    double scale;     /* metres per unit; 0 until it is given or chosen */
    const char *unit; /* what the file's unit is called */
    gp_vec2 spawn;    /* where the file puts its player */
    bool has_spawn;

    tally found, skipped;
    buffer remarks; /* each begins with "; " */
} import;

#define IMPORT_FAIL(im, line, ...) FAIL((im)->why, (im)->in->name, line, __VA_ARGS__)

bool import_svg(import *im);
bool import_tmx(import *im);
bool import_tiled_json(import *im, const json_value *root);
bool import_gpx(import *im);
bool import_csv(import *im);

/* These two always fail. */
bool import_out_of_memory(const import *im);
bool import_too_many_points(const import *im);

/* A word whose every appearance in a file means at least so many points. */
typedef struct clue {
    const char *word;
    int points;
} clue;

/* Fails if the clues, which end with a NULL word, put the file past the limit. Searching for them
 * is many times quicker than parsing up to the limit. */
bool import_within_limit(const import *im, const clue *clues);

/* Adds a point to the ring, and counts it against the limit. */
bool import_point(import *im, ring *points, gp_vec2 point);
/* Makes a shape of the ring, which is left empty. A solid with no area becomes a line. */
bool import_shape(import *im, shape_list *list, gp_shape_kind kind, ring *points);
/* Adds solids and empties the list. One that lies in another becomes its hole, and one in a hole is
 * an island. */
bool import_nested(import *im, shape_list *solids);

/* Sets the scale, unless it is set already. */
void import_suggest_scale(import *im, double metres_per_unit);
/* How far a flattened curve may stray from the true one, in the file's units. */
double import_tolerance(const import *im);
/* Into how many chords to cut an arc of this many radians. */
int arc_chords(double radius, double sweep, double tolerance);
/* The greatest of 1, 2, 5, 10, 20... or 0.5, 0.2, 0.1... that is at most this. */
double round_scale(double most);
/* Metres along the Earth's surface between two places, each a longitude and a latitude. */
double great_circle_distance(gp_vec2 from, gp_vec2 to);

/* Whether --layer, a name or several with commas between, picks this one. */
bool import_layer_wanted(const import *im, const char *name);
/* Adds a name to a list of them for a message, unless the list is already long. */
void list_layer_name(buffer *list, const char *name);

/* Hands the shapes over. Whether or not it is called, import_free must be. */
bool import_finish(import *im, loaded_terrain *loaded);
void import_free(import *im);

/* A point just above the floor on which a person could walk farthest, or the one under `spawn`,
 * which may be NULL, if that is at least half as good. */
gp_vec2 find_start(const shape_list *shapes, const gp_vec2 *spawn);

#endif

/* What the terrain importers share. Each one sets a scale and adds shapes in the file's own units,
 * with y up. import_finish turns them into metres and tells the user what happened. */
#pragma once

#include "formats/loaded_terrain.h"
#include "formats/terrain_json.h"

enum { MOST_TALLIES = 16 };

/* Counts of things for the notes, such as 3 of "path". Each noun is in the singular. */
typedef struct tally {
    const char *nouns[MOST_TALLIES];
    size_t counts[MOST_TALLIES];
} tally;

void tally_add(tally *t, const char *noun, size_t count);

typedef struct importer {
    const source *in;
    terrain_options options;
    failure *why;

    shape_list shapes;
    size_t point_count, tile_count;
    double scale; /* metres per unit; 0 until it is given or chosen */
    import_choices choices;
    gp_vec2 spawn; /* where the file puts its player */
    bool has_spawn;

    tally found, skipped;
    buffer missing; /* the names of side files */
    buffer remarks; /* for the notes; each begins with "; " */
} importer;

#define IMPORT_FAIL(im, line, ...) FAIL((im)->why, (im)->in->name, line, __VA_ARGS__)

/* These two always fail. */
bool import_out_of_memory(const importer *im);
bool import_too_many_points(const importer *im);

/* A word whose every appearance in a file means at least so many points. */
typedef struct point_marker {
    const char *word;
    int points;
} point_marker;

/* Fails if the markers, which end with a NULL word, put the file past the limit on points.
 * Searching for them is many times quicker than parsing up to the limit. */
bool import_within_limit(const importer *im, const point_marker *markers);

/* Adds a point to the ring, and counts it against the limit. */
bool import_point(importer *im, ring *points, gp_vec2 point);
/* Unlike a signed area, this is not fooled by a figure of eight. */
bool encloses_something(const ring *r);
/* Makes a shape of the ring, which is left empty. A solid with no area becomes a line. */
bool import_shape(importer *im, shape_list *list, gp_shape_kind kind, ring *points);
/* Closes the gaps that shapes from `first` on have left by being freed. */
void import_drop_emptied(importer *im, size_t first);

/* Sets the scale, unless it is set already. */
void import_suggest_scale(importer *im, double metres_per_unit);
/* How far a flattened curve may stray from the true one, in the file's units. */
double import_tolerance(const importer *im);
/* Into how many chords to cut an arc of this many radians. */
int arc_chords(double radius, double sweep, double tolerance);
/* The greatest of 1, 2, 5, 10, 20... or 0.5, 0.2, 0.1... that is at most this. */
double round_scale(double most);

/* Adds a name to a list of them for a message, unless the list is already long. */
void list_name(buffer *list, const char *name);
/* Opens a file that `from` names by a path from its own folder. One that is missing is no failure:
 * it is named in the notes, and `side` has no text. Call source_close in any case. */
bool import_side_file(importer *im, const source *from, const char *name, source *side);

/* Moves the shapes to `loaded`, and adds a start and notes. Call import_free in any case. */
bool import_finish(importer *im, loaded_terrain *loaded);
void import_free(importer *im);

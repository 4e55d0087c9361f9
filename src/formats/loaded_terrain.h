/* What reading a terrain takes and gives, in any format. */
#pragma once

#include "terrain/shape.h"

typedef enum terrain_format {
    TERRAIN_JSON, /* gaitpad's own, or a scene's; all the rest are imports */
    TERRAIN_SVG,
    TERRAIN_CSV,
    TERRAIN_TILED,
    TERRAIN_LDTK,
    TERRAIN_GPX
} terrain_format;

typedef struct terrain_options {
    double scale;        /* metres per unit of the file; 0 picks one that suits a creature */
    const char *layer;   /* of a map or an SVG; NULL picks the likeliest */
    uint64_t seed;       /* of the "generated" terrain */
    const char *columns; /* of a table: "X,Y", each a heading, a number from 1, or left out */
} terrain_options;

enum { TERRAIN_NOTES_SIZE = 1024, TERRAIN_VERSION = 1 /* the newest "version" that is read */ };

enum { MOST_CHOICES = 64, CHOICE_NAME_SIZE = 96 };

/* What an import chose, and what else terrain_options could have asked for. */
typedef struct import_choices {
    double scale;     /* metres per unit; 0 if the file was refused, or not an import */
    const char *unit; /* what the file's unit is called */
    int layer_count, column_count;
    char names[MOST_CHOICES][CHOICE_NAME_SIZE]; /* of either; "" for a column of no numbers */
    bool taken[MOST_CHOICES];                   /* which layers are the ground */
    int x, y;                                   /* which columns; -1 if no one column is */
} import_choices;

typedef struct loaded_terrain {
    shape_list shapes; /* the caller's to free; in whole micrometres, and fit for terrain_put */
    gp_vec2 start;     /* for gp_spawn_def.position: somewhere that a creature can walk */
    terrain_format format;
    bool built_in;
    import_choices choices;
    /* One line for the user: what an import found, the scale chosen, what was skipped. Often "". */
    char notes[TERRAIN_NOTES_SIZE];
} loaded_terrain;

/* Terrain from a name or a file in any format, and terrain as JSON, SVG or CSV. */
#ifndef GAITPAD_FORMATS_TERRAIN_FILE_H
#define GAITPAD_FORMATS_TERRAIN_FILE_H

#include "formats/json.h"

typedef enum terrain_format {
    TERRAIN_JSON, /* gaitpad's own, or a scene's; all the rest are imports */
    TERRAIN_SVG,
    TERRAIN_CSV,
    TERRAIN_TILED,
    TERRAIN_GPX
} terrain_format;

typedef struct terrain_options {
    double scale;      /* metres per unit of the file; 0 picks one that suits a creature */
    const char *layer; /* of a Tiled map or an SVG; NULL picks the likeliest */
    uint64_t seed;     /* of the "generated" terrain */
} terrain_options;

enum { TERRAIN_NOTES_SIZE = 1024 };

typedef struct loaded_terrain {
    gp_terrain *terrain; /* the caller's to destroy; its points are whole micrometres */
    gp_vec2 start;       /* for gp_spawn_def.position: somewhere that a creature can walk */
    terrain_format format;
    bool built_in;
    /* One line for the user: what an import found, the scale chosen, what was skipped. Often "". */
    char notes[TERRAIN_NOTES_SIZE];
} loaded_terrain;

/* The format is told from the content. Of a scene these read "shapes" and ignore the log. The
 * options may be NULL. On failure there is nothing to destroy. */
bool terrain_read(const source *in, const terrain_options *options, loaded_terrain *loaded,
                  failure *why);
bool terrain_load(const char *name_or_path, const terrain_options *options, loaded_terrain *loaded,
                  failure *why);

/* Adds a JSON "shapes" array to the terrain, in order. */
bool terrain_read_shapes(const source *in, const cJSON *shapes, gp_terrain *terrain, failure *why);
/* Adds an array of [x, y] to `points`, as the bytes of gp_vec2s rounded to a micrometre. */
bool terrain_read_points(const source *in, const cJSON *array, buffer *points, failure *why);

/* The array that terrain_read_shapes reads, a shape to a line, and the one for a list of points. */
void terrain_write_shapes(buffer *out, const gp_terrain *terrain);
void terrain_write_points(buffer *out, const gp_vec2 *points, size_t count);

/* A whole file, as TERRAIN_JSON, TERRAIN_SVG or TERRAIN_CSV; each reads back as the same shapes.
 * `start` may be NULL, and only JSON keeps it. */
void terrain_write(buffer *out, const gp_terrain *terrain, const gp_vec2 *start,
                   terrain_format format);
/* Saves in the format that the path's ending names: .json, .svg or .csv. */
bool terrain_save(const char *path, const gp_terrain *terrain, const gp_vec2 *start, failure *why);

#endif

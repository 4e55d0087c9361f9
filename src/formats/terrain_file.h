/* Terrain from a name or a file in any format, and terrain as JSON, SVG or CSV. */
#ifndef GAITPAD_FORMATS_TERRAIN_FILE_H
#define GAITPAD_FORMATS_TERRAIN_FILE_H

#include "formats/json.h"
#include "terrain/shape.h"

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

enum { TERRAIN_NOTES_SIZE = 1024, TERRAIN_VERSION = 1 /* the newest "version" that is read */ };

typedef struct loaded_terrain {
    shape_list shapes; /* the caller's to free; in whole micrometres, and fit for terrain_put */
    gp_vec2 start;     /* for gp_spawn_def.position: somewhere that a creature can walk */
    terrain_format format;
    bool built_in;
    /* One line for the user: what an import found, the scale chosen, what was skipped. Often "". */
    char notes[TERRAIN_NOTES_SIZE];
} loaded_terrain;

/* The format is told from the content. Of a scene these read "shapes" and ignore the log. The
 * options may be NULL. On failure there is nothing to free. */
bool terrain_parse(const source *in, const terrain_options *options, loaded_terrain *loaded,
                   failure *why);
bool terrain_load(const char *name_or_path, const terrain_options *options, loaded_terrain *loaded,
                  failure *why);

/* The parts of terrain JSON, rounded to a micrometre. Each adds to its result, which the caller
 * frees even after a failure. A shape's "id" is neither read nor written. */
bool json_read_points(const source *in, const json_value *array, ring *points, failure *why);
bool json_read_shapes(const source *in, const json_value *array, shape_list *shapes, failure *why);
void json_write_points(buffer *out, const gp_vec2 *points, size_t count);
void json_write_shapes(buffer *out, const shape_list *shapes);

/* A whole file, as TERRAIN_JSON, TERRAIN_SVG or TERRAIN_CSV; each reads back as the same shapes.
 * `start` may be NULL, and only JSON keeps it. */
void terrain_write(buffer *out, const shape_list *shapes, const gp_vec2 *start,
                   terrain_format format);
/* Saves in the format that the path's ending names: .json, .svg or .csv. */
bool terrain_save(const char *path, const shape_list *shapes, const gp_vec2 *start, failure *why);

#endif

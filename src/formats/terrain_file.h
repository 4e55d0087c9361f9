/* Terrain from a name or a file in any format, and terrain as JSON, SVG or CSV. */
#pragma once

#include "formats/loaded_terrain.h"
#include "formats/source.h"

/* The format is told from the content. Of a scene these read "shapes" and ignore the log. The
 * options may be NULL. On failure there is nothing to free, and the choices are those found so far.
 */
bool terrain_parse(const source *in, const terrain_options *options, loaded_terrain *loaded,
                   failure *why);
bool terrain_load(const char *name_or_path, const terrain_options *options, loaded_terrain *loaded,
                  failure *why);

/* A whole file, as TERRAIN_JSON, TERRAIN_SVG or TERRAIN_CSV; each reads back as the same shapes.
 * `start` may be NULL. Only JSON keeps that, motions and one-way lines. */
void terrain_write(buffer *out, const shape_list *shapes, const gp_vec2 *start,
                   terrain_format format);
/* Refuses a format that would lose a motion or a one-way line. */
bool terrain_save_as(const char *path, const shape_list *shapes, const gp_vec2 *start,
                     terrain_format format, failure *why);
/* The same, in the format that the path's ending names: .json, .svg or .csv. */
bool terrain_save(const char *path, const shape_list *shapes, const gp_vec2 *start, failure *why);

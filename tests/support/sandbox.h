/* Scenes for tests: made from text, compared bit for bit, and edited with a pretend mouse. */
#pragma once

#include "base/vec.h"
#include "editor/editor.h"
#include "formats/scene_file.h"

/* From the text of a scene file. The test fails if it cannot be read. */
scene *sandbox_open(const char *json);
/* Written out and read back. */
scene *sandbox_reopen(const scene *s, scene_extent extent);

/* Hashes of every bit of all the poses, of the shapes, and of the histories. */
uint64_t hash_poses(const scene *s);
uint64_t hash_terrain(const scene *s);
uint64_t hash_history(const scene *s);

gp_vec2 root_of(const scene *s, int creature);
bool solid_at(const scene *s, double x, double y);
double top_at(const scene *s, double x);
size_t count_shapes(const scene *s, gp_shape_kind kind);

/* The pretend mouse sees a centimetre as a pixel. */
#define MOUSE_PIXEL 0.01

pointer mouse_at(gp_vec2 place);
void mouse_click(editor *e, pointer p);
/* Presses at the first place and moves through the rest, a few pixels at a time. */
void mouse_trace(editor *e, const gp_vec2 *places, size_t count);
/* The same, and lets go. */
void mouse_drag(editor *e, const gp_vec2 *places, size_t count);

#define PLACES(...) (gp_vec2[]){__VA_ARGS__}, COUNT_OF(((gp_vec2[]){__VA_ARGS__}))

/* Puts a preview together, reusing its memory. When memory runs out, less is shown. */
#ifndef GAITPAD_EDITOR_PREVIEW_BUILDER_H
#define GAITPAD_EDITOR_PREVIEW_BUILDER_H

#include "editor/polyline.h"
#include "editor/preview.h"

typedef struct preview_builder {
    preview result;
    polyline points; /* of all the outlines, one after another */
    outline *outlines;
    handle *handles;
    size_t outline_capacity, handle_capacity;
} preview_builder;

void preview_begin(preview_builder *builder);
/* Makes an outline of builder->points from index `first` on. */
void preview_end_outline(preview_builder *builder, outline_role role, size_t first);
void preview_add_outline(preview_builder *builder, outline_role role, const gp_vec2 *points,
                         size_t count);
void preview_add_box(preview_builder *builder, gp_vec2 a, gp_vec2 b);
void preview_add_handle(preview_builder *builder, handle h);
void preview_set_snap(preview_builder *builder, snap_result snap);
/* The length, and the slope from one place to the other. */
void preview_set_readout(preview_builder *builder, double length, gp_vec2 from, gp_vec2 to);
const preview *preview_end(preview_builder *builder);
void preview_builder_free(preview_builder *builder);

#endif

/* Writes a sprite sheet's JSON: Aseprite's array layout, which most engines import, with the
 * `animations` and `anchor` of PixiJS, and extra keys that importers ignore. */
#pragma once

#include "export/moments.h"
#include "export/sheet_clips.h"

typedef struct sheet_layout {
    double pixels_per_metre;
    int cell_width, cell_height, columns, rows;
    int pivot_x, pivot_y; /* in every cell, from its top left corner */
} sheet_layout;

typedef struct sheet_frame {
    const clip *clip;
    int index; /* in the clip */
    rect cell;
    view view;         /* from the world to the cell's own pixels */
    gp_vec2 travel;    /* of the pivot through the world, since the clip began */
    leg_set footfalls; /* since the frame before */
} sheet_frame;

/* Adds the job's present frame, whose pose is job->pose. The first frame also begins the JSON. */
void sheet_json_frame(buffer *out, const export_job *job, const sheet_layout *layout,
                      const sheet_frame *frame);

/* Ends the JSON. */
void sheet_json_meta(buffer *out, const export_job *job, const sheet_layout *layout,
                     const clip_list *list);

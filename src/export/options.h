/* What to export. A PNG carries the scene that it shows, and every option that decides its pixels
 * is kept in that scene's presentation, so the picture can be made again from the PNG alone. */
#pragma once

#include "draw/options.h"
#include "scene/presentation.h"
#include "text/failure.h"

typedef enum export_kind {
    EXPORT_PICTURE,   /* NAME.png or NAME.svg */
    EXPORT_ANIMATION, /* NAME.gif, .mp4, .webm or .webp, or numbered PNGs such as f%03d.png */
    EXPORT_SHEET      /* NAME.png, with NAME.json beside it */
} export_kind;

/* For `from` and `to`: let the export choose. */
#define EXPORT_AUTO (-1.0)

enum { EXPORT_MAX_STROBE = 64, EXPORT_MAX_FRAMES = 100000, EXPORT_MAX_SHEET_FRAMES = 1024 };

typedef struct export_options {
    export_kind kind;
    const char *path; /* NULL for a preview */

    int width, height; /* in pixels; a sheet takes its size from `pixels_per_metre` */
    double density;    /* pixels per point; 0 chooses it from the size */
    /* All but `covered`, `placed` and `paint_behind` are used. With a width and `lanes_follow`, the
     * camera follows the creature: from `centre` at the scene's present moment, or from where the
     * creature is framed if centre.x is NAN. A loop's camera always follows. */
    draw_options draw;

    /* Seconds of the scene's time. A picture shows `to`, and a strobe picture the moments from
     * `from` up to it. A loop is the first that starts at `from` or later. With EXPORT_AUTO, `to`
     * is the scene's present moment, and `from` whatever shows the motion best. */
    double from, to;
    /* Whether the camera and the overlays are those of the scene's screencast, where it has any. */
    bool recorded_camera, recorded_overlays;
    bool steps_fabrik; /* an animation that stays at `to`, and goes through FABRIK's half-passes */

    int strobe; /* how many moments one picture holds; 0 or 1 for a plain one */

    bool loop;               /* an animation or a sheet of exactly one gait cycle */
    double fps;              /* of an animation, as it is played */
    double slow;             /* it plays this many times slower than life */
    int frames;              /* of a sheet or a loop; 0 takes them from `fps` */
    double pixels_per_metre; /* of a sheet; 0 chooses it from the creature's size */
    const char *clips;       /* of a sheet, such as "idle,walk"; NULL bakes what the scene does */
    bool pixel_art;          /* a sheet's pixels are each of one flat colour, or clear */
} export_options;

export_options export_default_options(export_kind kind);

/* Sets the options from a scene's presentation, which must outlast them for its words. Fails if
 * it names a theme or an overlay that does not exist. */
bool export_apply_presentation(export_options *options, const presentation *shown, failure *why);

/* The reverse, but for the caption and the annotations. `used` is what the picture was drawn with.
 */
void export_fill_presentation(const export_options *options, const draw_options *used,
                              presentation *shown);

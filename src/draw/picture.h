/* A picture: a list of shapes and text in named groups, which any renderer can draw.
 *
 * Its unit is the point, with x to the right and y down from the top left corner. A point covers
 * `density` pixels, so one layout serves a HiDPI window and a poster alike. Shapes may lie far
 * outside the picture; they are cut to it as they are added. Adding never fails outright: if memory
 * runs out, `failed` is set and the renderers report it. */
#pragma once

#include "draw/colour.h"
#include "draw/rect.h"

enum { PICTURE_MAX_PIXELS = 8192 }; /* along either side */

/* ---- Styles ---- */

typedef struct pen {
    colour colour;
    double width;
    double dash; /* the length of a dash and of a gap; 0 for a solid line */
} pen;

typedef enum text_align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } text_align;

/* The fraction of a line of text that lies left of the point that it is aligned on. */
static inline double share_before(text_align align) { return (int)align / 2.0; }

typedef enum typeface { FACE_PLAIN, FACE_BOLD, FACE_CODE } typeface;

typedef struct text_style {
    colour colour;
    double size; /* the font's em; a line takes LINE_HEIGHT times this */
    text_align align;
    typeface face;
} text_style;

#define LINE_HEIGHT 1.35

/* The families asked for, in pixels and in SVG alike. Any of their kind stands in for them. */
#define FONT_FAMILY "DejaVu Sans"
#define CODE_FAMILY "DejaVu Sans Mono"

/* Measures text. The renderer supplies it, since it has the fonts. A picture without text needs
 * none. */
typedef struct text_ruler {
    double (*width)(void *context, const char *text, double size_in_pixels, typeface face);
    void *context;
} text_ruler;

/* ---- What a picture holds. Only renderers and tests need to read this. ---- */

typedef enum item_kind {
    ITEM_GROUP,
    ITEM_GROUP_END,
    ITEM_CAPSULE,
    ITEM_RECT,
    ITEM_FILL,
    ITEM_STROKE,
    ITEM_TEXT
} item_kind;

/* A run of the picture's points: one ring of a fill, or one line of a stroke. */
typedef struct contour {
    size_t first, count;
} contour;

typedef struct item {
    item_kind kind;
    colour colour;
    union {
        struct {
            size_t name; /* an offset in `text` */
            double opacity;
            bool clipped;
            rect clip;
        } group;
        struct {
            gp_vec2 a, b;
            double radius_a, radius_b;
        } capsule;
        struct {
            rect area;
            double corner;
        } rect;
        struct {
            size_t first, count; /* of `contours` */
            double width, dash;  /* of a stroke */
        } path;
        struct {
            size_t text; /* an offset in `text` */
            gp_vec2 baseline;
            double size, width;
            text_align align;
            typeface face;
        } text;
    };
} item;

/* A capsule's straight sides leave its discs at this angle from the direction of a to b. */
double capsule_side_angle(const item *capsule);

typedef struct dash_pattern {
    double on, off;
} dash_pattern;

/* Round ends lengthen each dash, so dashes are shortened and gaps lengthened to look equal. */
static inline dash_pattern stroke_dashes(const item *stroke)
{
    double dash = stroke->path.dash, width = stroke->path.width;
    return (dash_pattern){greater(dash - width / 2, 0.1), dash + width / 2};
}

/* Starts as {0}. */
typedef struct picture {
    int pixel_width, pixel_height;
    double density;
    rect area; /* all of it, in points */
    text_ruler ruler;
    bool failed;

    item *items;
    contour *contours;
    gp_vec2 *points;
    char *text;
    size_t item_count, contour_count, point_count, text_count;
    size_t item_capacity, contour_capacity, point_capacity, text_capacity;
    size_t path_start; /* the first contour of the path being built */
} picture;

/* Empties the picture, keeping its memory. It is transparent until something is drawn. */
void picture_begin(picture *p, int pixel_width, int pixel_height, double density, text_ruler ruler);
void picture_free(picture *p);

/* A density at which text and lines suit an exported picture of this size: 1 at 1280x720. */
double picture_density_for(int pixel_width, int pixel_height);

/* ---- Groups. Each is closed by picture_end_group. ---- */

void picture_group(picture *p, const char *name);
void picture_clipped_group(picture *p, const char *name, rect clip);
/* Its contents fade as one, so that overlaps do not show through. */
void picture_faded_group(picture *p, const char *name, double opacity);
void picture_end_group(picture *p);

/* ---- Filled shapes ---- */

void picture_rect(picture *p, rect area, double corner_radius, colour fill);
void picture_disc(picture *p, gp_vec2 centre, double radius, colour fill);
/* Two discs and the taper between them. */
void picture_capsule(picture *p, gp_vec2 a, gp_vec2 b, double radius_a, double radius_b,
                     colour fill);
void picture_polygon(picture *p, const gp_vec2 *points, size_t count, colour fill);
/* A slice of a disc, with its angles as for picture_arc. */
void picture_sector(picture *p, gp_vec2 centre, double radius, double from, double sweep,
                    colour fill);

/* ---- Lines, with round ends and joins ---- */

void picture_line(picture *p, gp_vec2 a, gp_vec2 b, pen line);
void picture_polyline(picture *p, const gp_vec2 *points, size_t count, bool closed, pen line);
void picture_circle(picture *p, gp_vec2 centre, double radius, pen line);
/* Angles are in radians, from +x toward +y: clockwise, as it is seen. */
void picture_arc(picture *p, gp_vec2 centre, double radius, double from, double sweep, pen line);
void picture_arrow(picture *p, gp_vec2 from, gp_vec2 to, pen line);

/* ---- Paths of several contours: move and extend, then fill or stroke ---- */

void picture_move(picture *p, gp_vec2 to);
void picture_extend(picture *p, gp_vec2 to);
/* Fills what an odd number of the contours enclose. */
void picture_fill(picture *p, colour fill);
void picture_stroke(picture *p, pen line);

/* Adds a whole other picture, scaled to the area's width and cut to the area. */
void picture_inset(picture *p, const picture *other, rect area);

/* ---- For picture_text.c ---- */

void picture_add_item(picture *p, const item *added);
/* Stores a printable copy, and returns its offset in `text`. */
size_t picture_add_string(picture *p, const char *text, size_t length);

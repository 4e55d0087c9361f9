/* The properties of SVG's styles that decide what shows, and where. */
#pragma once

#include "formats/import/svg_sheet.h"

typedef enum svg_property {
    SVG_DISPLAY,
    SVG_VISIBILITY,
    SVG_OPACITY,
    SVG_FILL,
    SVG_FILL_OPACITY,
    SVG_FILL_RULE,
    SVG_STROKE,
    SVG_STROKE_OPACITY,
    SVG_STROKE_WIDTH,
    SVG_CLIP_PATH,
    SVG_CLIP_RULE,
    SVG_MASK,
    SVG_MASK_TYPE,
    SVG_OVERFLOW,
    SVG_TRANSFORM,
    SVG_TRANSFORM_ORIGIN,
    SVG_TRANSFORM_BOX,
    SVG_PROPERTY_COUNT
} svg_property;

enum { SVG_VALUE_SIZE = 400 };

/* A document's style sheets. Starts as {0}. */
typedef struct svg_sheets {
    const xml_tree *tree;
    buffer text;
    const char **values[SVG_PROPERTY_COUNT]; /* from svg_cascade */
} svg_sheets;

/* Call svg_sheets_free whether or not it succeeds. */
bool svg_sheets_read(importer *im, const xml_tree *tree, svg_sheets *sheets);
void svg_sheets_free(svg_sheets *sheets);

/* The element's own value, or "". One from CSS is put in `copy`; an attribute is not. */
const char *svg_value(const svg_sheets *sheets, const xml_node *node, svg_property property,
                      char copy[SVG_VALUE_SIZE]);
bool svg_value_is(const svg_sheets *sheets, const xml_node *node, svg_property property,
                  const char *word);

/* Both run from 0 to 1. */
typedef struct svg_paint {
    double alpha, lightness;
} svg_paint;

/* What an element passes down. */
typedef struct svg_style {
    bool invisible, even_odd_fill, even_odd_clip;
    svg_paint fill, stroke;
    double fill_opacity, stroke_opacity, stroke_width;
    double opacity; /* its own, times its groups' */
} svg_style;

extern const svg_style SVG_INITIAL_STYLE;

svg_style svg_style_of(const svg_sheets *sheets, const xml_node *node, svg_style inherited);

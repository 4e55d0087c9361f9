/* The SVG elements that draw something, and the attributes that they are read from. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/svg_style.h"
#include "formats/import/svg_values.h"
#include "formats/limits.h"

/* Which of a drawing's layers are read. */
typedef enum svg_layers {
    SVG_ASKED_FOR,
    SVG_NAMED_GROUND,
    SVG_ALL_BUT_SCENERY,
    SVG_ALL
} svg_layers;

/* A document being read. */
typedef struct svg {
    importer *im;
    xml_tree tree;
    svg_sheets sheets;
    buffer ids;      /* sorted, to be searched */
    gp_box page;     /* in the terrain's coordinates; empty if the file gives no size */
    bool exported;   /* by gaitpad */
    bool has_layers; /* as Inkscape marks them; if not, the outer groups serve */
    svg_layers reading;
    bool unpainted; /* shapes with no paint count too */
    const xml_node
        *open_links[LIMIT_NESTING]; /* the elements whose references are being followed */
    int link_depth;
    size_t copied_bytes;
    size_t pieces; /* the lines and curves that have been drawn, */
    double length; /* and their length */
    bool curved;
} svg;

/* What shapes are being drawn for. */
typedef enum svg_purpose {
    SVG_GROUND,
    SVG_CLIP,
    SVG_LIGHT_MASK,
    SVG_ALPHA_MASK,
    SVG_MEASURE
} svg_purpose;

/* What an element passes down to its children. */
typedef struct svg_context {
    affine to_terrain;
    gp_vec2 viewport;
    svg_style style;
    svg_purpose purpose;
    int depth;
    const char *layer; /* the innermost */
    bool wanted;       /* it lies in a layer that is being read */
} svg_context;

const char *svg_attribute(const svg *s, const xml_node *node, const char *key);
bool svg_is(const svg *s, const xml_node *node, const char *name);
/* Fails, quoting the attribute's text from where it went wrong. */
bool svg_refuse(const svg *s, const xml_node *node, const char *key, const char *from,
                const char *expected);
/* Reads a horizontal and a vertical length. One that is absent keeps its value. */
bool svg_read_pair(const svg *s, const xml_node *node, const svg_context *c, const char *x_key,
                   const char *y_key, gp_vec2 *pair);

bool svg_is_shape(const svg *s, const xml_node *node);
bool svg_add_shape(svg *s, const xml_node *node, const svg_context *c);

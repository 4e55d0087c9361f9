/* The SVG elements that draw something, and the attributes that they are read from. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/svg_style.h"
#include "formats/import/svg_values.h"
#include "formats/limits.h"

/* A document being read. */
typedef struct svg {
    importer *im;
    xml_tree tree;
    buffer rules, ids; /* sorted, to be searched */
    gp_box page;       /* in the terrain's coordinates; empty if the file gives no size */
    const xml_node *open_uses[LIMIT_NESTING]; /* the <use> elements being followed */
    int use_depth;
    size_t copied_bytes, drawn, strokes;
    bool has_backdrop; /* the first shape is a rectangle that covers the page */
    gp_box bounds;     /* of all that has been drawn */
    double length;     /* of its outlines */
} svg;

/* What an element passes down to its children. */
typedef struct svg_context {
    affine to_terrain;
    gp_vec2 viewport;
    svg_style style;
    int depth;
    bool wanted; /* no --layer was given, or this lies in it */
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

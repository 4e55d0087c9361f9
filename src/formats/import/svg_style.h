/* The few properties of SVG's styles that decide what is ground. */
#pragma once

#include "formats/import/xml.h"

typedef enum svg_property {
    SVG_DISPLAY,
    SVG_VISIBILITY,
    SVG_OPACITY,
    SVG_FILL,
    SVG_STROKE,
    SVG_PROPERTY_COUNT
} svg_property;

/* Off is "none", "hidden" or zero; on is any other value. */
typedef enum svg_switch { SVG_UNSET, SVG_ON, SVG_OFF } svg_switch;

typedef struct svg_style {
    svg_switch of[SVG_PROPERTY_COUNT];
} svg_style;

/* Gathers the rules of all <style> elements whose selector is one tag, class or id. They point into
 * the tree. */
void svg_read_style_sheets(const xml_tree *tree, buffer *rules);
svg_style svg_style_of(const xml_tree *tree, const xml_node *node, const buffer *rules,
                       svg_style inherited);

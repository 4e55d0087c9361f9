/* Visiting an SVG's elements as a renderer does: transforms, references, clips and masks. */
#pragma once

#include "formats/import/svg_shapes.h"

/* Adds what the layers being read show to the import's shapes. */
bool svg_walk(svg *s);
/* Whether Inkscape marks it as a layer. */
bool svg_is_layer(const svg *s, const xml_node *node);

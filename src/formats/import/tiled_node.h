/* A Tiled map has the same content in TMX and in JSON. These functions read either. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/xml.h"

/* A map, layer, object or chunk: an XML element or a JSON object. */
typedef struct tiled_node {
    importer *im;
    const source *in; /* the map, or a file beside it */
    const xml_tree *tree;
    const xml_node *xml;
    const json_value *json;
} tiled_node;

#define TILED_FAIL(node, ...) FAIL((node).im->why, (node).in->name, tiled_line(node), __VA_ARGS__)

int tiled_line(tiled_node node);
/* A child element or a member. If there is none, it is a node that has nothing. */
tiled_node tiled_child(tiled_node node, const char *key);
/* Whether a custom property named like "collides" or "solid" is true. */
bool tiled_says_solid(tiled_node node);
/* Its property named like "one_way", or `inherited` if it has none. */
bool tiled_says_one_way(tiled_node node, bool inherited);
/* "" if there is none. */
const char *tiled_text(tiled_node node, const char *key);
/* An absent number keeps its value; one that is not a number fails. */
bool tiled_number(tiled_node node, const char *key, double *number);
bool tiled_pair(tiled_node node, const char *x_key, const char *y_key, gp_vec2 *pair);
/* Whether it has an attribute, a child element or a member of this name that is not false. */
bool tiled_has(tiled_node node, const char *key);
/* "tilelayer", "objectgroup", "imagelayer" or "group" if the node is a layer. */
bool tiled_is_layer(tiled_node node, const char *type);

typedef bool tiled_visitor(void *context, tiled_node child);

/* Visits a JSON object's list, or an element's children: all, or only those of one name. */
bool tiled_each(tiled_node parent, const char *list, const char *element, tiled_visitor *visit,
                void *context);

/* Adds the points of an object's "polygon" or "polyline", as they are written. */
bool tiled_points(tiled_node object, const char *key, ring *points);

/* XML as a stream of elements or as a compact tree. Names lose their namespace
 * prefix and match in any letter case. Nothing outside the file is ever fetched. */
#pragma once

#include "formats/import/xml_scan.h"
#include "formats/source.h"

#include <stdint.h>

/* An element's place is its offset in the source; only an error needs the line. */
int xml_line(const source *in, size_t offset);

/* Whether the outermost element has this name, found without parsing. */
bool xml_root_is(const source *in, const char *name);

bool xml_stream(const source *in, const xml_handlers *handlers, void *context, failure *why);

/* Nodes lie in document order, so a node's descendants follow it. */
typedef struct xml_node {
    uint32_t offset;
    uint32_t strings, text; /* in the tree's strings: name, keys and values, ""; and the text */
    uint32_t end;           /* the index just past its last descendant */
} xml_node;

typedef struct xml_tree {
    const xml_node *nodes; /* the root first */
    size_t count;
    buffer node_store, strings;
} xml_tree;

/* Call xml_free whether or not it succeeds. */
bool xml_parse(const source *in, xml_tree *tree, failure *why);
void xml_free(xml_tree *tree);

const char *xml_name(const xml_tree *tree, const xml_node *node);
/* NULL if it has none. */
const char *xml_attribute(const xml_tree *tree, const xml_node *node, const char *key);
/* The attribute's name after `previous`, or the first if that is NULL; NULL past the last. Its
 * value follows it. */
const char *xml_next_key(const xml_tree *tree, const xml_node *node, const char *previous);
/* The text before its first child. */
const char *xml_text(const xml_tree *tree, const xml_node *node);
/* The child after `previous`, or the first if that is NULL; NULL past the last. */
const xml_node *xml_next_child(const xml_tree *tree, const xml_node *parent,
                               const xml_node *previous);
/* The first child with this name, or NULL. */
const xml_node *xml_child(const xml_tree *tree, const xml_node *parent, const char *name);

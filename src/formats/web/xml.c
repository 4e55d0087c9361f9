/* XML and its style sheets, through web/host/xml.ts. */
#include "formats/import/svg_match.h"
#include "formats/limits.h"

#include <string.h>

/* Returns false with an empty `cause` if a handler stopped it. A fault's line counts from 1. */
bool dom_scan(const char *text, size_t length, const xml_handlers *handlers, void *context,
              int *line, buffer *cause);

/* These build a copy of a tree that can neither run nor fetch anything, and then style it. */
void dom_open(const char *name);
void dom_attribute(const char *key, const char *value);
void dom_close(void);
void dom_colours(const char *css, uint32_t *colours);

bool xml_scan(const char *text, size_t length, const xml_handlers *handlers, void *context,
              xml_fault *fault)
{
    static buffer cause; /* the fault points to it */
    int line = 0;
    buffer_cut(&cause, 0);
    if (dom_scan(text, length, handlers, context, &line, &cause))
        return true;
    const char *at = text;
    for (; line > 1 && strchr(at, '\n'); line--)
        at = strchr(at, '\n') + 1;
    *fault = (xml_fault){cause.length > 0 ? XML_MALFORMED : XML_STOPPED, (size_t)(at - text),
                         buffer_text(&cause)};
    return false;
}

static void copy_node(const xml_tree *tree, const xml_node *node)
{
    dom_open(xml_name(tree, node));
    for (const char *key = NULL; (key = xml_next_key(tree, node, key)) != NULL;)
        dom_attribute(key, xml_attribute(tree, node, key));
    for (const xml_node *child = NULL; (child = xml_next_child(tree, node, child)) != NULL;)
        copy_node(tree, child);
    dom_close();
}

match_result svg_match(const xml_tree *tree, const char *css, size_t rules, uint32_t *colours)
{
    if ((double)tree->count * (double)rules > LIMIT_MATCHES)
        return MATCH_TOO_MANY;
    copy_node(tree, tree->nodes);
    dom_colours(css, colours);
    return MATCH_DONE;
}

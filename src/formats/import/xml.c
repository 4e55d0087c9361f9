#include "formats/import/xml.h"

#include "formats/limits.h"
#include "text/text.h"

#include <string.h>

int xml_line(const source *in, size_t offset)
{
    size_t within = offset < in->text.length ? offset : in->text.length;
    return 1 + text_count_lines(in->text.data, in->text.data + within);
}

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon && colon[1] ? colon + 1 : name;
}

bool xml_root_is(const source *in, const char *name)
{
    const char *at = strchr(in->text.data, '<');
    while (at && !text_is_letter(at[1])) { /* a declaration, a comment or part of the DOCTYPE */
        at = text_starts(at, "<!--") ? strstr(at, "-->") : at + 1;
        at = at ? strchr(at, '<') : NULL;
    }
    if (!at)
        return false;
    size_t length = strcspn(++at, " \t\n/>"), wanted = strlen(name);
    return (length == wanted || (length > wanted && at[length - wanted - 1] == ':')) &&
           text_starts(at + length - wanted, name);
}

/* ---- The stream ---- */

typedef struct stream {
    const source *in;
    const xml_handlers *handlers;
    void *context;
    failure *why;
    int depth;
} stream;

static bool on_open(void *context, const char *name, const char **attributes, size_t offset)
{
    stream *s = context;
    if (++s->depth > LIMIT_NESTING)
        return FAIL(s->why, s->in->name, xml_line(s->in, offset),
                    "elements are nested more than the limit of %d deep", LIMIT_NESTING);
    return s->handlers->open(s->context, without_prefix(name), attributes, offset);
}

static bool on_close(void *context, const char *name)
{
    stream *s = context;
    s->depth--;
    return s->handlers->close(s->context, without_prefix(name));
}

static bool on_text(void *context, const char *text, size_t length)
{
    const stream *s = context;
    return s->handlers->text(s->context, text, length);
}

bool xml_stream(const source *in, const xml_handlers *handlers, void *context, failure *why)
{
    static const xml_handlers CHECKED = {on_open, on_close, on_text};
    stream s = {in, handlers, context, why, 0};
    xml_fault fault = {0};
    if (xml_scan(in->text.data, in->text.length, &CHECKED, &s, &fault))
        return true;
    int line = xml_line(in, fault.offset);
    switch (fault.kind) {
    case XML_STOPPED:
        return false;
    case XML_NO_MEMORY:
        return out_of_memory_reading(why, in->name);
    case XML_EXPANDS:
        return FAIL(why, in->name, line,
                    "its entities expand far beyond the size of the file; save it without them");
    case XML_CUT_SHORT:
        return FAIL(why, in->name, line,
                    "the XML ends too early; it was cut short, or lacks a closing tag");
    default:
        return FAIL(why, in->name, line,
                    "not valid XML: %s; look for an unclosed tag or quote, or a bare & or <",
                    fault.cause);
    }
}

/* ---- The tree ---- */

typedef struct builder {
    xml_tree *tree;
    const source *in;
    failure *why;
    size_t open[LIMIT_NESTING];
    int depth;
    bool taking_text;
} builder;

static void add_string(buffer *strings, const char *text)
{
    buffer_add_bytes(strings, text, strlen(text) + 1);
}

static void end_text(builder *b)
{
    if (b->taking_text)
        buffer_add_char(&b->tree->strings, '\0');
    b->taking_text = false;
}

static bool build_open(void *context, const char *name, const char **attributes, size_t offset)
{
    builder *b = context;
    xml_tree *tree = b->tree;
    if (tree->count == LIMIT_ELEMENTS)
        return FAIL(b->why, b->in->name, 0,
                    "more than the limit of %d elements; crop or simplify it", LIMIT_ELEMENTS);
    end_text(b);
    xml_node node = {.offset = (uint32_t)offset, .strings = (uint32_t)tree->strings.length};
    add_string(&tree->strings, name);
    for (; *attributes; attributes += 2) {
        add_string(&tree->strings, without_prefix(attributes[0]));
        add_string(&tree->strings, attributes[1]);
    }
    add_string(&tree->strings, "");
    node.text = (uint32_t)tree->strings.length;
    buffer_add_bytes(&tree->node_store, &node, sizeof node);
    b->open[b->depth++] = tree->count++;
    b->taking_text = true;
    return !tree->node_store.failed || out_of_memory_reading(b->why, b->in->name);
}

static bool build_close(void *context, const char *name)
{
    (void)name;
    builder *b = context;
    xml_node *nodes = (void *)b->tree->node_store.data;
    end_text(b);
    nodes[b->open[--b->depth]].end = (uint32_t)b->tree->count;
    return true;
}

static bool build_text(void *context, const char *text, size_t length)
{
    builder *b = context;
    if (b->taking_text)
        buffer_add_bytes(&b->tree->strings, text, length);
    return true;
}

bool xml_parse(const source *in, xml_tree *tree, failure *why)
{
    static const xml_handlers BUILD = {build_open, build_close, build_text};
    *tree = (xml_tree){0};
    builder b = {.tree = tree, .in = in, .why = why};
    if (!xml_stream(in, &BUILD, &b, why))
        return false;
    tree->nodes = (const void *)tree->node_store.data;
    return (tree->nodes && !tree->strings.failed) || out_of_memory_reading(why, in->name);
}

void xml_free(xml_tree *tree)
{
    buffer_free(&tree->node_store);
    buffer_free(&tree->strings);
    *tree = (xml_tree){0};
}

const char *xml_name(const xml_tree *tree, const xml_node *node)
{
    return tree->strings.data + node->strings;
}

const char *xml_text(const xml_tree *tree, const xml_node *node)
{
    return tree->strings.data + node->text;
}

static const char *next_string(const char *text) { return text + strlen(text) + 1; }

const char *xml_next_key(const xml_tree *tree, const xml_node *node, const char *previous)
{
    const char *key = next_string(previous ? next_string(previous) : xml_name(tree, node));
    return *key ? key : NULL;
}

const char *xml_attribute(const xml_tree *tree, const xml_node *node, const char *key)
{
    for (const char *at = NULL; (at = xml_next_key(tree, node, at)) != NULL;)
        if (word_equal(at, key))
            return next_string(at);
    return NULL;
}

const xml_node *xml_next_child(const xml_tree *tree, const xml_node *parent,
                               const xml_node *previous)
{
    const xml_node *next = previous ? tree->nodes + previous->end : parent + 1;
    return next < tree->nodes + parent->end ? next : NULL;
}

const xml_node *xml_child(const xml_tree *tree, const xml_node *parent, const char *name)
{
    const xml_node *child = xml_next_child(tree, parent, NULL);
    while (child && !word_equal(xml_name(tree, child), name))
        child = xml_next_child(tree, parent, child);
    return child;
}

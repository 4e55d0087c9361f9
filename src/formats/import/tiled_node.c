#include "formats/import/tiled_node.h"

#include "base/vec.h"
#include "formats/import/svg_values.h"
#include "text/text.h"

int tiled_line(tiled_node node)
{
    return node.xml ? xml_line(node.in, node.xml->offset) : json_line(node.json);
}

tiled_node tiled_child(tiled_node node, const char *key)
{
    node.xml = node.xml ? xml_child(node.tree, node.xml, key) : NULL;
    node.json = json_member(node.json, key);
    return node;
}

const char *tiled_text(tiled_node node, const char *key)
{
    const char *text = node.xml ? xml_attribute(node.tree, node.xml, key)
                                : json_string(json_member(node.json, key));
    return text ? text : "";
}

bool tiled_number(tiled_node node, const char *key, double *number)
{
    const json_value *value = json_member(node.json, key);
    const char *text = tiled_text(node, key);
    bool on = false;
    if (json_boolean(value, &on)) {
        *number = on;
        return true;
    }
    return (*text ? text_to_number(text, number) : !value || json_number(value, number)) ||
           FAIL(node.im->why, node.in->name, value ? json_line(value) : tiled_line(node),
                "\"%s\" must be a finite number", key);
}

bool tiled_pair(tiled_node node, const char *x_key, const char *y_key, gp_vec2 *pair)
{
    return tiled_number(node, x_key, &pair->x) && tiled_number(node, y_key, &pair->y);
}

bool tiled_has(tiled_node node, const char *key)
{
    if (node.xml)
        return xml_attribute(node.tree, node.xml, key) || xml_child(node.tree, node.xml, key);
    const json_value *value = json_member(node.json, key);
    return value && !json_is(value, JSON_FALSE);
}

bool tiled_is_layer(tiled_node node, const char *type)
{
    const char *own = node.xml ? xml_name(node.tree, node.xml) : tiled_text(node, "type");
    return word_equal(word_equal(own, "layer") ? "tilelayer" : own, type);
}

/* Lets json_each call a tiled_visitor. */
typedef struct relay {
    tiled_node parent;
    tiled_visitor *visit;
    void *context;
} relay;

static bool relay_element(void *context, const json_value *element)
{
    const relay *r = context;
    return r->visit(r->context, (tiled_node){r->parent.im, r->parent.in, .json = element});
}

bool tiled_each(tiled_node parent, const char *list, const char *element, tiled_visitor *visit,
                void *context)
{
    importer *im = parent.im;
    if (!parent.xml)
        return json_each(parent.in, json_member(parent.json, list), relay_element,
                         &(relay){parent, visit, context}, im->why);
    tiled_node child = {im, parent.in, parent.tree, NULL, NULL};
    while ((child.xml = xml_next_child(parent.tree, parent.xml, child.xml)) != NULL)
        if ((!element || word_equal(xml_name(child.tree, child.xml), element)) &&
            !visit(context, child))
            return false;
    return true;
}

typedef struct flags {
    bool solid, one_way;
} flags;

static bool read_property(void *context, tiled_node property)
{
    static const char *const ONE_WAY[] = {"one_way", "oneway", "one-way", "one way"};
    flags *found = context;
    const char *name = tiled_text(property, "name");
    bool on = word_equal(tiled_text(property, "value"), "true") ||
              json_is(json_member(property.json, "value"), JSON_TRUE);
    found->solid |= on && (text_starts(name, "colli") || word_equal(name, "solid"));
    for (size_t i = 0; i < COUNT_OF(ONE_WAY); i++)
        if (word_equal(name, ONE_WAY[i]))
            found->one_way = on;
    return true;
}

static flags read_flags(tiled_node node, bool one_way)
{
    flags found = {.one_way = one_way};
    tiled_node list = tiled_child(node, "properties");
    if (list.xml || json_is(list.json, JSON_LIST))
        tiled_each(list.xml ? list : node, "properties", "property", read_property, &found);
    return found;
}

bool tiled_says_solid(tiled_node node) { return read_flags(node, false).solid; }

bool tiled_says_one_way(tiled_node node, bool inherited)
{
    return read_flags(node, inherited).one_way;
}

static bool add_json_point(void *points, tiled_node node)
{
    gp_vec2 point;
    if (!json_number(json_member(node.json, "x"), &point.x) ||
        !json_number(json_member(node.json, "y"), &point.y))
        return TILED_FAIL(node, "a point needs a finite \"x\" and \"y\"");
    return import_point(node.im, points, point);
}

bool tiled_points(tiled_node object, const char *key, ring *points)
{
    if (!object.xml)
        return tiled_each(object, key, NULL, add_json_point, points);
    tiled_node list = tiled_child(object, key);
    const char *at = tiled_text(list, "points");
    while (*(at = svg_skip_separators(at))) {
        const char *start = at;
        double xy[2];
        if (!svg_numbers(&at, xy, 2))
            return TILED_FAIL(list,
                              "cannot read the points at \"%.24s\"; expected pairs such as 0,0 "
                              "32,-16",
                              start);
        if (!import_point(object.im, points, vec(xy[0], xy[1])))
            return false;
    }
    return true;
}

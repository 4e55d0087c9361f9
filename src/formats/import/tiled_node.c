#include "formats/import/tiled_node.h"

#include "base/vec.h"
#include "formats/import/svg_values.h"
#include "text/text.h"

int tiled_line(tiled_node node)
{
    return node.xml ? xml_line(node.im->in, node.xml->offset) : json_line(node.json);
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
           IMPORT_FAIL(node.im, value ? json_line(value) : tiled_line(node),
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
    importer *im;
    tiled_visitor *visit;
    void *context;
} relay;

static bool relay_element(void *context, const json_value *element)
{
    const relay *r = context;
    return r->visit(r->context, (tiled_node){.im = r->im, .json = element});
}

bool tiled_each(tiled_node parent, const char *list, const char *element, tiled_visitor *visit,
                void *context)
{
    importer *im = parent.im;
    if (!parent.xml)
        return json_each(im->in, json_member(parent.json, list), relay_element,
                         &(relay){im, visit, context}, im->why);
    tiled_node child = {im, parent.tree, NULL, NULL};
    while ((child.xml = xml_next_child(parent.tree, parent.xml, child.xml)) != NULL)
        if ((!element || word_equal(xml_name(child.tree, child.xml), element)) &&
            !visit(context, child))
            return false;
    return true;
}

static bool add_json_point(void *points, tiled_node node)
{
    gp_vec2 point;
    if (!json_number(json_member(node.json, "x"), &point.x) ||
        !json_number(json_member(node.json, "y"), &point.y))
        return IMPORT_FAIL(node.im, tiled_line(node), "a point needs a finite \"x\" and \"y\"");
    return import_point(node.im, points, point);
}

bool tiled_points(tiled_node object, const char *key, ring *points)
{
    if (!object.xml)
        return tiled_each(object, key, NULL, add_json_point, points);
    const xml_node *list = xml_child(object.tree, object.xml, key);
    const char *at = list ? xml_attribute(object.tree, list, "points") : NULL;
    while (at && *(at = svg_skip_separators(at))) {
        const char *start = at;
        double xy[2];
        if (!svg_numbers(&at, xy, 2))
            return IMPORT_FAIL(object.im, xml_line(object.im->in, list->offset),
                               "cannot read the points at \"%.24s\"; expected pairs such as 0,0 "
                               "32,-16",
                               start);
        if (!import_point(object.im, points, vec(xy[0], xy[1])))
            return false;
    }
    return true;
}

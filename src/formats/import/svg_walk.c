#include "formats/import/svg_walk.h"

#include "formats/import/layers.h"
#include "formats/import/polygons.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A <use> of other <use> elements multiplies them, so the total that is copied is limited. */
enum { MOST_COPIED_MEGABYTES = 48, LEAST_BYTES_A_COPY = 64 };
/* Of the groups that stand in for layers, with the root at 1. Figma wraps them all in one more. */
enum { DEEPEST_LAYER = 3 };

static bool visit(svg *s, const xml_node *node, svg_context c, const xml_node *use);
static bool visit_content(svg *s, const xml_node *node, const svg_context *c, const xml_node *use);

static bool within_limits(svg *s, const xml_node *node, const svg_context *c)
{
    if (c->depth > LIMIT_NESTING)
        return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                           "groups and uses are nested more than the limit of %d deep",
                           LIMIT_NESTING);
    s->copied_bytes += s->link_depth > 0 ? LEAST_BYTES_A_COPY + node->text - node->strings : 0;
    return s->copied_bytes <= (size_t)MOST_COPIED_MEGABYTES << 20 ||
           IMPORT_FAIL(s->im,
                       xml_line(s->im->in, (s->link_depth > 0 ? s->open_links[0] : node)->offset),
                       "uses, clips and masks copy more than the limit of %d MB; use fewer copies "
                       "of copies",
                       MOST_COPIED_MEGABYTES);
}

static bool visit_children(svg *s, const xml_node *node, const svg_context *c)
{
    for (const xml_node *child = NULL; (child = xml_next_child(&s->tree, node, child)) != NULL;)
        if (!visit(s, child, *c, NULL))
            return false;
    return true;
}

/* ---- References ---- */

typedef struct named_node {
    const char *id;
    const xml_node *node;
} named_node;

static int by_id(const void *a, const void *b)
{
    return strcmp(((const named_node *)a)->id, ((const named_node *)b)->id);
}

static void index_ids(svg *s)
{
    for (const xml_node *node = s->tree.nodes; node < s->tree.nodes + s->tree.count; node++) {
        named_node named = {svg_attribute(s, node, "id"), node};
        buffer_add_bytes(&s->ids, &named, named.id ? sizeof named : 0);
    }
    if (s->ids.data)
        qsort(s->ids.data, s->ids.length / sizeof(named_node), sizeof(named_node), by_id);
}

static const xml_node *find_target(svg *s, const char *link)
{
    if (!s->ids.data)
        index_ids(s);
    if (!link || *link != '#' || !s->ids.data)
        return NULL;
    named_node key = {link + 1, NULL};
    const named_node *found =
        bsearch(&key, s->ids.data, s->ids.length / sizeof key, sizeof key, by_id);
    return found ? found->node : NULL;
}

/* After one that succeeds, take 1 from link_depth. */
static bool open_link(svg *s, const xml_node *node)
{
    for (int i = 0; i < s->link_depth; i++)
        if (s->open_links[i] == node || i == LIMIT_NESTING - 1)
            return IMPORT_FAIL(s->im, xml_line(s->im->in, node->offset),
                               "this <%.20s> leads back to itself, or through more than %d others; "
                               "break the chain",
                               xml_name(&s->tree, node), LIMIT_NESTING);
    s->open_links[s->link_depth++] = node;
    return true;
}

/* The element of this name that a value such as url("#a") points to, or NULL. */
static const xml_node *linked_by(svg *s, const xml_node *node, svg_property property,
                                 const char *name)
{
    char copy[SVG_VALUE_SIZE], link[SVG_VALUE_SIZE];
    const char *value = svg_value(&s->sheets, node, property, copy);
    if (!*value || text_starts(value, "none"))
        return NULL;
    value += strcspn(value, "#");
    snprintf(link, sizeof link, "%.*s", (int)strcspn(value, "'\") "), value);
    const xml_node *target = find_target(s, link);
    bool usable = target && svg_is(s, target, name);
    tally_add(&s->im->skipped, "clip~ that the file does not define", !usable);
    return usable ? target : NULL;
}

/* The bounds of an element's outlines, in its own coordinates. */
static bool measure(svg *s, const xml_node *node, svg_context c, const xml_node *use,
                    gp_box *bounds)
{
    shape_list kept = s->im->shapes;
    size_t points = s->im->point_count;
    tally skipped = s->im->skipped;
    c.to_terrain = affine_scale(1, 1);
    c.purpose = SVG_MEASURE;
    c.wanted = true;
    s->im->shapes = (shape_list){0};
    bool measured = visit_content(s, node, &c, use);
    *bounds =
        s->im->shapes.count > 0 ? shape_list_bounds(&s->im->shapes) : (gp_box){{0, 0}, {0, 0}};
    /* It counts as a copy, since measuring within measuring multiplies the work. */
    s->copied_bytes += LEAST_BYTES_A_COPY * (size_t)(s->tree.nodes + node->end - node) +
                       s->im->point_count - points;
    shape_list_free(&s->im->shapes);
    s->im->shapes = kept;
    s->im->point_count = points;
    s->im->skipped = skipped;
    return measured;
}

/* ---- Clips and masks ---- */

static bool add_box(svg *s, const affine *to_terrain, gp_box box)
{
    const gp_vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    ring r = {0};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        polyline_add(&r, affine_apply(to_terrain, corners[i]));
    bool added = r.failed ? import_out_of_memory(s->im)
                          : import_shape(s->im, &s->im->shapes, GP_SHAPE_SOLID, &r);
    polyline_free(&r);
    return added;
}

static bool clip_to_box(svg *s, size_t first, const affine *to_terrain, gp_vec2 corner,
                        gp_vec2 size)
{
    size_t window = s->im->shapes.count;
    return add_box(s, to_terrain, (gp_box){corner, vec_add(corner, size)}) &&
           polygons_clip(s->im, first, window);
}

/* An element whose shapes, from `first` on, are to be cut. */
typedef struct subject {
    const xml_node *node, *use;
    const svg_context *context;
    size_t first;
} subject;

/* Moves to the frame in which the subject's bounds are the unit square. */
static bool use_bounds_as_units(svg *s, const subject *of, svg_context *c)
{
    gp_box b;
    if (!measure(s, of->node, *of->context, of->use, &b))
        return false;
    c->to_terrain = affine_chain(c->to_terrain,
                                 (affine){{b.max.x - b.min.x, 0}, {0, b.max.y - b.min.y}, b.min});
    c->viewport = vec(1, 1);
    return true;
}

static bool attribute_is(const svg *s, const xml_node *node, const char *key, const char *word)
{
    const char *value = svg_attribute(s, node, key);
    return value && word_equal(value, word);
}

/* A mask that states a size shows nothing outside it. */
static bool clip_to_mask_region(svg *s, const subject *of, const xml_node *mask)
{
    const double margin = 0.1; /* SVG's default, of the frame's size */
    svg_context c = *of->context;
    if (!svg_attribute(s, mask, "width") && !svg_attribute(s, mask, "height"))
        return true;
    if (!attribute_is(s, mask, "maskUnits", "userSpaceOnUse") && !use_bounds_as_units(s, of, &c))
        return false;
    gp_vec2 corner = vec_scale(c.viewport, -margin), size = vec_scale(c.viewport, 1 + 2 * margin);
    return svg_read_pair(s, mask, &c, "x", "y", &corner) &&
           svg_read_pair(s, mask, &c, "width", "height", &size) &&
           clip_to_box(s, of->first, &c.to_terrain, corner, size);
}

static bool apply_transform(svg *s, const xml_node *node, svg_context *c, const xml_node *use);

/* Cuts the subject by the clip or the mask that `by` names, if any. A clip may name another. */
static bool cut(svg *s, const subject *of, const xml_node *by, svg_property property)
{
    bool masks = property == SVG_MASK;
    const xml_node *window = linked_by(s, by, property, masks ? "mask" : "clipPath");
    size_t start = s->im->shapes.count;
    if (!window || start == of->first)
        return true;
    svg_context c = *of->context;
    c.wanted = true;
    c.style = svg_style_of(&s->sheets, window,
                           svg_style_of(&s->sheets, s->tree.nodes, SVG_INITIAL_STYLE));
    c.purpose = !masks                                                     ? SVG_CLIP
                : svg_value_is(&s->sheets, window, SVG_MASK_TYPE, "alpha") ? SVG_ALPHA_MASK
                                                                           : SVG_LIGHT_MASK;
    bool relative =
        attribute_is(s, window, masks ? "maskContentUnits" : "clipPathUnits", "objectBoundingBox");
    if ((!masks && !apply_transform(s, window, &c, NULL)) ||
        (relative && !use_bounds_as_units(s, of, &c)) || !open_link(s, window))
        return false;
    bool done = visit_children(s, window, &c) && polygons_clip(s->im, of->first, start) &&
                (masks ? clip_to_mask_region(s, of, window) : cut(s, of, window, SVG_CLIP_PATH));
    s->link_depth--;
    return done;
}

/* ---- Elements ---- */

static bool read_view_box(const svg *s, const xml_node *node, gp_box *view)
{
    const char *text = svg_attribute(s, node, "viewBox");
    double n[4];
    if (!text || !svg_numbers(&text, n, 4) || n[2] <= 0 || n[3] <= 0)
        return false;
    *view = (gp_box){{n[0], n[1]}, {n[0] + n[2], n[1] + n[3]}};
    return true;
}

/* A <switch> shows its first child that asks for no extension. */
static bool visit_switch(svg *s, const xml_node *node, const svg_context *c)
{
    for (const xml_node *child = NULL; (child = xml_next_child(&s->tree, node, child)) != NULL;) {
        if (!svg_attribute(s, child, "requiredExtensions") && !svg_is(s, child, "foreignObject"))
            return visit(s, child, *c, NULL);
        if (!within_limits(s, child, c))
            return false;
    }
    return true;
}

/* An inner <svg>, or a <symbol>, to which its <use> may give a size. */
static bool visit_viewport(svg *s, const xml_node *node, svg_context c, const xml_node *use)
{
    gp_vec2 corner = {0, 0}, size = c.viewport;
    if (!svg_read_pair(s, node, &c, "x", "y", &corner) ||
        !svg_read_pair(s, node, &c, "width", "height", &size) ||
        (use && !svg_read_pair(s, use, &c, "width", "height", &size)))
        return false;
    c.to_terrain = affine_chain(c.to_terrain, affine_move(corner));
    affine frame = c.to_terrain;
    size_t first = s->im->shapes.count;
    bool spills = c.purpose == SVG_MEASURE ||
                  svg_value_is(&s->sheets, node, SVG_OVERFLOW, "visible") ||
                  svg_value_is(&s->sheets, node, SVG_OVERFLOW, "auto");
    c.viewport = size;
    gp_box view;
    if (read_view_box(s, node, &view)) {
        affine fit = svg_fit(view, size, svg_attribute(s, node, "preserveAspectRatio"));
        c.to_terrain = affine_chain(c.to_terrain, fit);
        c.viewport = vec_sub(view.max, view.min);
    }
    return visit_children(s, node, &c) &&
           (spills || clip_to_box(s, first, &frame, vec(0, 0), size));
}

static bool visit_use(svg *s, const xml_node *node, const svg_context *c)
{
    const xml_node *target = find_target(s, svg_attribute(s, node, "href"));
    tally_add(&s->im->skipped, "use~ of something outside the file", !target);
    if (!target)
        return true;
    if (!open_link(s, node))
        return false;
    bool visited = visit(s, target, *c, node);
    s->link_depth--;
    return visited;
}

static bool visit_content(svg *s, const xml_node *node, const svg_context *c, const xml_node *use)
{
    if (svg_is_shape(s, node)) {
        if (c->wanted && (!c->style.invisible || c->purpose == SVG_MEASURE))
            return svg_add_shape(s, node, c);
        tally_add(&s->im->skipped, c->wanted ? "hidden shape" : "shape~ on other layers", 1);
        return true;
    }
    if (svg_is(s, node, "g") || svg_is(s, node, "a") || node == s->tree.nodes)
        return visit_children(s, node, c);
    if (svg_is(s, node, "svg") || (use && svg_is(s, node, "symbol")))
        return visit_viewport(s, node, *c, use);
    if (svg_is(s, node, "switch"))
        return visit_switch(s, node, c);
    if (svg_is(s, node, "use"))
        return visit_use(s, node, c);
    tally_add(&s->im->skipped, "text", svg_is(s, node, "text") || svg_is(s, node, "flowRoot"));
    tally_add(&s->im->skipped, "image", svg_is(s, node, "image"));
    return true; /* definitions, metadata and the like draw nothing */
}

/* A transform in CSS that cannot be read is ignored, as in a browser. */
static bool apply_transform(svg *s, const xml_node *node, svg_context *c, const xml_node *use)
{
    char copy[SVG_VALUE_SIZE], origin_copy[SVG_VALUE_SIZE];
    const char *text = svg_value(&s->sheets, node, SVG_TRANSFORM, copy);
    gp_box box = {{0, 0}, c->viewport};
    if (!*text)
        return true;
    const char *box_name = svg_value(&s->sheets, node, SVG_TRANSFORM_BOX, origin_copy);
    if (text_holds(box_name, "-box") && !text_starts(box_name, "view") &&
        !measure(s, node, *c, use, &box))
        return false;
    gp_vec2 size = vec_sub(box.max, box.min);
    gp_vec2 origin = vec_add(
        box.min, svg_origin(svg_value(&s->sheets, node, SVG_TRANSFORM_ORIGIN, origin_copy), size));
    affine own;
    if (!svg_transform(text, size, &own)) {
        tally_add(&s->im->skipped, "transform~ that could not be read", 1);
        return text == copy || svg_refuse(s, node, "transform", text,
                                          "matrix, translate, scale, rotate, skewX or skewY");
    }
    own = affine_chain(affine_move(origin), affine_chain(own, affine_move(vec_scale(origin, -1))));
    c->to_terrain = affine_chain(c->to_terrain, own);
    return true;
}

/* ---- Layers ---- */

bool svg_is_layer(const svg *s, const xml_node *node)
{
    return attribute_is(s, node, "groupmode", "layer");
}

/* Decides whether what the element holds is wanted. True if the user asked for it by name. */
static bool enter_layer(svg *s, const xml_node *node, svg_context *c)
{
    const char *id = svg_attribute(s, node, "id"), *name = svg_attribute(s, node, "label");
    name = name ? name : svg_attribute(s, node, "data-name");
    name = name ? name : id;
    if (!name || c->purpose != SVG_GROUND || node == s->tree.nodes)
        return false;
    meaning m = name_meaning(name);
    bool group = svg_is(s, node, "g"),
         asked = layer_asked_for(s->im, name) || layer_asked_for(s->im, id);
    bool layer = s->has_layers ? svg_is_layer(s, node) : group && c->depth <= DEEPEST_LAYER;
    bool scenery = m == MEANS_SCENERY && (group || svg_is_shape(s, node));
    if (layer || scenery || asked) {
        layer_offer(s->im, name, false);
        c->layer = name;
    }
    if (asked ||
        (s->reading == SVG_NAMED_GROUND && layer && (m == MEANS_GROUND || m == MEANS_COLLISION)))
        c->wanted = true;
    else if (scenery && s->reading != SVG_ALL)
        c->wanted = false;
    return asked;
}

static bool visit(svg *s, const xml_node *node, svg_context c, const xml_node *use)
{
    c.depth++;
    if (!within_limits(s, node, &c))
        return false;
    bool asked = enter_layer(s, node, &c);
    c.style = svg_style_of(&s->sheets, node, c.style);
    bool hidden = svg_value_is(&s->sheets, node, SVG_DISPLAY, "none") ||
                  (c.style.opacity == 0 && c.purpose == SVG_GROUND);
    if (asked) { /* asking for a hidden layer shows it */
        c.style.invisible = false;
        c.style.opacity = 1;
    } else if (hidden && (c.wanted || s->reading != SVG_ASKED_FOR)) {
        tally_add(&s->im->skipped, svg_is(s, node, "g") ? "hidden layer" : "hidden shape", 1);
        return true;
    }
    gp_vec2 shift = {0, 0};
    if (!apply_transform(s, node, &c, use) ||
        (svg_is(s, node, "use") && !svg_read_pair(s, node, &c, "x", "y", &shift)))
        return false;
    c.to_terrain = affine_chain(c.to_terrain, affine_move(shift));
    gp_box
        own; /* a group's bounds hold the bounds of what is turned in it, not just the outlines */
    if (c.purpose == SVG_MEASURE && (c.to_terrain.x.y != 0 || c.to_terrain.y.x != 0))
        return measure(s, node, c, use, &own) && add_box(s, &c.to_terrain, own);
    subject shown = {node, use, &c, s->im->shapes.count};
    return visit_content(s, node, &c, use) &&
           (c.purpose == SVG_MEASURE ||
            (cut(s, &shown, node, SVG_CLIP_PATH) && cut(s, &shown, node, SVG_MASK)));
}

/* The page's size matters only for percentages, and where it stretches the viewBox. */
static svg_context open_page(svg *s)
{
    const xml_node *root = s->tree.nodes;
    const char *width = svg_attribute(s, root, "width"), *height = svg_attribute(s, root, "height");
    svg_context c = {affine_scale(1, -1), .style = SVG_INITIAL_STYLE, .layer = "",
                     .wanted = s->reading >= SVG_ALL_BUT_SCENERY};
    gp_vec2 size;
    bool sized = width && height && svg_length(width, 0, &size.x) &&
                 svg_length(height, 0, &size.y) && size.x > 0 && size.y > 0;
    gp_box view = {{0, 0}, sized ? size : vec(300, 150)}; /* a browser's default */
    bool boxed = read_view_box(s, root, &view);
    if (boxed && sized) {
        affine fit = svg_fit(view, size, svg_attribute(s, root, "preserveAspectRatio"));
        c.to_terrain = affine_scale(1, -fit.y.y / fit.x.x);
    }
    c.viewport = vec_sub(view.max, view.min);
    s->page = boxed || sized ? box_of(affine_apply(&c.to_terrain, view.min),
                                      affine_apply(&c.to_terrain, view.max))
                             : box_empty();
    s->im->choices.unit = boxed ? "viewBox unit" : "pixel";
    return c;
}

bool svg_walk(svg *s)
{
    importer *im = s->im;
    shape_list_free(&im->shapes);
    im->found = im->skipped = (tally){0};
    im->choices = (import_choices){0};
    im->point_count = s->copied_bytes = s->pieces = 0;
    s->length = 0;
    return visit(s, s->tree.nodes, open_page(s), NULL) &&
           (!s->ids.failed || import_out_of_memory(im));
}

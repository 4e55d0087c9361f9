#include "formats/import/svg.h"

#include "formats/import/layers.h"
#include "formats/import/svg_walk.h"
#include "text/text.h"

/* Metres. A drawing is scaled to be at most LONGEST_SIDE long, unless that would make its lines and
 * curves shorter than SHORTEST_MEAN_STROKE on average. */
static const double LONGEST_SIDE = 120, SHORTEST_MEAN_STROKE = 0.05;

/* ---- Backdrops, which as solids would bury the level ---- */

static bool is_box(const shape *s, gp_box bounds)
{
    const double fullness = 0.95; /* corners may be rounded */
    return s->kind == GP_SHAPE_SOLID && s->hole_count == 0 &&
           fabs(ring_area(&s->outline)) >
               fullness * (bounds.max.x - bounds.min.x) * (bounds.max.y - bounds.min.y);
}

/* Whether `outer` reaches the other's top and sides, but for this share of its size. */
static bool spans(gp_box outer, gp_box inner, double slack)
{
    gp_vec2 margin = vec_scale(vec_sub(inner.max, inner.min), slack);
    return outer.min.x <= inner.min.x + margin.x && outer.max.x >= inner.max.x - margin.x &&
           outer.max.y >= inner.max.y - margin.y;
}

/* A box that fills the page; or a sky, which hangs from near the top to below the middle, and out
 * of which nothing that is drawn later rises. With no page, one that holds all that is drawn later.
 */
static bool is_backdrop(gp_box box, gp_box page, gp_box later)
{
    const double near = 0.01, inset = 0.15; /* of the page */
    if (box_is_empty(page))
        return !box_is_empty(later) && spans(box, later, 0) && box.min.y <= later.min.y;
    if (spans(box, page, near) && box.min.y <= mix(page.min.y, page.max.y, near))
        return true;
    return !box_is_empty(later) && spans(box, page, inset) &&
           box.min.y < mix(page.min.y, page.max.y, 0.5) &&
           box.max.y >= lesser(later.max.y, mix(page.max.y, page.min.y, near));
}

static void drop_backdrops(const svg *s)
{
    shape_list *list = &s->im->shapes;
    gp_box later = box_empty();
    for (size_t i = list->count; i-- > 0 && !s->exported;) {
        gp_box bounds = shape_bounds(&list->shapes[i]);
        bool all_there_is = i == 0 && box_is_empty(later);
        if (!all_there_is && is_box(&list->shapes[i], bounds) &&
            is_backdrop(bounds, s->page, later)) {
            shape_free(&list->shapes[i]);
            tally_add(&s->im->skipped, "backdrop", 1);
        } else {
            later = box_union(later, bounds);
        }
    }
    import_drop_emptied(s->im, 0);
}

/* ---- The document ---- */

static bool read_ground(svg *s)
{
    if (!svg_walk(s))
        return false;
    drop_backdrops(s);
    return true;
}

/* Takes more of the drawing until some of it shows. One with no paint at all was made only to be
 * collided with. */
static bool find_ground(svg *s)
{
    bool asked = s->im->options.layer != NULL;
    s->reading = asked ? SVG_ASKED_FOR : s->has_layers ? SVG_NAMED_GROUND : SVG_ALL_BUT_SCENERY;
    while (read_ground(s)) {
        if (s->im->shapes.count > 0 || s->unpainted)
            return s->im->shapes.count > 0 || !asked || layers_refuse_name(s->im);
        if (asked || s->reading == SVG_ALL)
            s->unpainted = true;
        else
            s->reading++;
    }
    return false;
}

/* How finely curves are cut depends on the scale, so a drawing that has any is then read again. */
static bool choose_scale(svg *s)
{
    importer *im = s->im;
    if (im->scale > 0)
        return true;
    gp_box bounds = shape_list_bounds(&im->shapes);
    double fitting =
        LONGEST_SIDE / greater(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    double scale =
        round_scale(greater(SHORTEST_MEAN_STROKE * (double)s->pieces / s->length, fitting));
    im->scale = isnormal(scale) ? scale : 1;
    return !s->curved || read_ground(s);
}

static void survey(svg *s)
{
    const char *own = svg_attribute(s, s->tree.nodes, "data-metres-per-unit");
    double scale;
    s->exported = own && text_to_number(own, &scale) && scale > 0;
    if (s->exported)
        import_suggest_scale(s->im, scale);
    for (size_t i = 0; i < s->tree.count && !s->has_layers; i++)
        s->has_layers = svg_is_layer(s, &s->tree.nodes[i]);
}

bool import_svg(importer *im)
{
    static const point_marker MARKERS[] = {{"<rect", 4}, {"<circle", 16}, {"<ellipse", 16},
                                           {"<path", 2}, {"<poly", 2},    {"<line ", 2},
                                           {NULL, 0}};
    svg s = {.im = im};
    bool read = import_within_limit(im, MARKERS) && xml_parse(im->in, &s.tree, im->why);
    if (read)
        survey(&s);
    read = read && svg_sheets_read(im, &s.tree, &s.sheets) && find_ground(&s) && choose_scale(&s);
    layers_explain(im);
    xml_free(&s.tree);
    svg_sheets_free(&s.sheets);
    buffer_free(&s.ids);
    return read;
}

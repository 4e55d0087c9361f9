#include "formats/import/tiled_object.h"

#include "formats/import/layers.h"
#include "text/text.h"

const tiled_object NEW_OBJECT = {"rectangle", .visible = 1};

static bool object_mentions(tiled_node node, meaning m)
{
    return name_mentions(tiled_text(node, "name"), m) ||
           name_mentions(tiled_text(node, "type"), m) ||
           name_mentions(tiled_text(node, "class"), m);
}

bool tiled_read_object(tiled_node node, tiled_object *o)
{
    static const char *const KINDS[] = {"ellipse", "capsule", "polygon", "polyline", "text"};
    if (!tiled_is_drawn(o))
        o->shape = node;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (tiled_has(node, KINDS[i])) {
            o->kind = KINDS[i];
            o->shape = node;
        }
    }
    o->one_way = tiled_says_one_way(node, o->one_way);
    o->player |= object_mentions(node, MEANS_PLAYER);
    o->actor |= object_mentions(node, MEANS_ACTOR);
    return tiled_pair(node, "x", "y", &o->at) && tiled_pair(node, "width", "height", &o->size) &&
           tiled_number(node, "rotation", &o->angle) && tiled_number(node, "gid", &o->gid) &&
           tiled_number(node, "visible", &o->visible);
}

bool tiled_is_drawn(const tiled_object *o) { return text_starts(o->kind, "poly"); }

bool tiled_is_point(const tiled_object *o)
{
    return !tiled_is_drawn(o) && o->size.x <= 0 && o->size.y <= 0;
}

affine tiled_frame(const tiled_object *o)
{
    gp_vec2 turn = vec(cos(radians(o->angle)), sin(radians(o->angle)));
    return (affine){turn, vec_left(turn), o->at};
}

/* Rectangles, capsules and ellipses are boxes with more or less rounded corners. */
static bool add_rounded_box(importer *im, gp_vec2 size, gp_vec2 radii, ring *points)
{
    static const gp_vec2 CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    double radius = greater(radii.x, radii.y);
    int chords = radius > 0 ? arc_chords(radius, PI / 2, import_tolerance(im)) : 0;
    gp_vec2 inner = vec_along(size, radii, -2);
    for (int corner = 0; corner < 4; corner++) {
        gp_vec2 centre =
            vec(radii.x + CORNERS[corner].x * inner.x, radii.y + CORNERS[corner].y * inner.y);
        bool side_follows = chords == 0 || (corner % 2 ? inner.y : inner.x) > 0;
        for (int i = 0; i < chords + side_follows; i++) {
            double angle = PI / 2 * (corner + (i > 0 ? (double)i / chords : 0));
            if (!import_point(
                    im, points,
                    vec(centre.x - radii.x * cos(angle), centre.y - radii.y * sin(angle))))
                return false;
        }
    }
    return true;
}

bool tiled_add_outline(const tiled_object *o, affine to_list, shape_list *list)
{
    importer *im = o->shape.im;
    double end = word_equal(o->kind, "capsule") ? lesser(o->size.x, o->size.y) / 2 : 0;
    gp_vec2 radii = word_equal(o->kind, "ellipse") ? vec_scale(o->size, 0.5) : vec(end, end);
    ring r = {0};
    bool read = tiled_is_drawn(o) ? tiled_points(o->shape, o->kind, &r)
                                  : add_rounded_box(im, o->size, radii, &r);
    affine move = affine_chain(to_list, tiled_frame(o));
    for (size_t i = 0; i < r.count; i++)
        r.points[i] = affine_apply(&move, r.points[i]);
    bool returns = r.count > 3 && vec_distance(r.points[0], r.points[r.count - 1]) == 0;
    bool open = word_equal(o->kind, "polyline") && !returns;
    read = read && import_shape(im, list, open ? GP_SHAPE_LINE : GP_SHAPE_SOLID, &r);
    polyline_free(&r);
    return read;
}

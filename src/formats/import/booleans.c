#include "formats/import/booleans.h"

#include <stdlib.h>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* Wherever a geometry is taken or given, NULL means that an earlier step failed. */
typedef struct job {
    importer *im;
    GEOSContextHandle_t geos;
    const shape_list *given;
} job;

static bool begin(job *j, importer *im, const shape_list *given)
{
    *j = (job){im, GEOS_init_r(), given};
    return j->geos || import_out_of_memory(im);
}

static bool end(job *j, bool done)
{
    GEOS_finish_r(j->geos);
    return done;
}

/* ---- To GEOS and back ---- */

/* Frees the geometry that a result was made from. */
static GEOSGeometry *replace(const job *j, GEOSGeometry *old, GEOSGeometry *result)
{
    GEOSGeom_destroy_r(j->geos, old);
    return result;
}

static GEOSGeometry *make_outline(const job *j, const ring *r, bool closed)
{
    unsigned count = (unsigned)r->count + closed;
    GEOSCoordSequence *points = GEOSCoordSeq_create_r(j->geos, count, 2);
    if (!points)
        return NULL;
    for (unsigned i = 0; i < count; i++)
        GEOSCoordSeq_setXY_r(j->geos, points, i, r->points[i % r->count].x,
                             r->points[i % r->count].y);
    return (closed ? GEOSGeom_createLinearRing_r : GEOSGeom_createLineString_r)(j->geos, points);
}

/* Geometries on their way into a polygon or a collection. */
typedef struct parts {
    GEOSGeometry **all;
    unsigned count;
    bool failed;
} parts;

static parts parts_for(size_t most)
{
    GEOSGeometry **all = calloc(most + 1, sizeof(GEOSGeometry *));
    return (parts){all, 0, !all};
}

static void add_part(const job *j, parts *p, GEOSGeometry *g)
{
    p->failed |= !g;
    if (p->failed)
        GEOSGeom_destroy_r(j->geos, g);
    else
        p->all[p->count++] = g;
}

static GEOSGeometry *assemble(const job *j, parts *p, int type)
{
    for (unsigned i = 0; p->failed && i < p->count; i++)
        GEOSGeom_destroy_r(j->geos, p->all[i]);
    GEOSGeometry *whole =
        p->failed ? NULL
        : type == GEOS_POLYGON
            ? GEOSGeom_createPolygon_r(j->geos, p->all[0], p->all + 1, p->count - 1)
            : GEOSGeom_createCollection_r(j->geos, type, p->all, p->count);
    free(p->all);
    return whole;
}

static GEOSGeometry *make_shape(const job *j, const shape *s)
{
    if (s->kind == GP_SHAPE_LINE)
        return make_outline(j, &s->outline, false);
    parts rings = parts_for(1 + s->hole_count);
    for (size_t i = 0; i <= s->hole_count; i++)
        add_part(j, &rings, make_outline(j, shape_ring(s, i), true));
    GEOSGeometry *polygon = assemble(j, &rings, GEOS_POLYGON);
    return polygon ? replace(j, polygon, GEOSMakeValid_r(j->geos, polygon)) : NULL;
}

static GEOSGeometry *unite(const job *j, parts *p)
{
    GEOSGeometry *all = assemble(j, p, GEOS_GEOMETRYCOLLECTION);
    return all ? replace(j, all, GEOSUnaryUnion_r(j->geos, all)) : NULL;
}

/* The area that the solids among these cover. A buffer of 0 drops what has no area. */
static GEOSGeometry *unite_solids(const job *j, const shape *shapes, size_t count)
{
    parts solids = parts_for(count);
    for (size_t i = 0; i < count; i++)
        if (shapes[i].kind == GP_SHAPE_SOLID)
            add_part(j, &solids, make_shape(j, &shapes[i]));
    GEOSGeometry *all = unite(j, &solids);
    bool mixed = all && GEOSGeomTypeId_r(j->geos, all) == GEOS_GEOMETRYCOLLECTION;
    return mixed ? replace(j, all, GEOSBuffer_r(j->geos, all, 0, 1)) : all;
}

static bool read_outline(const job *j, const GEOSGeometry *g, bool closed, ring *r)
{
    const GEOSCoordSequence *points = GEOSGeom_getCoordSeq_r(j->geos, g);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(j->geos, points, &count);
    for (unsigned i = 0; i < count; i++) {
        gp_vec2 p;
        GEOSCoordSeq_getXY_r(j->geos, points, i, &p.x, &p.y);
        if (!booleans_add_point(j->im, r, p))
            return false;
    }
    r->count -= closed && r->count > 0;
    return true;
}

/* Adds the geometry's parts that are of the same kind as `like`. */
static bool add_geometry(const job *j, const GEOSGeometry *g, const shape *like)
{
    int type = GEOSGeomTypeId_r(j->geos, g);
    bool solid = like->kind == GP_SHAPE_SOLID, added = true;
    for (int i = 0; added && type >= GEOS_MULTIPOINT && i < GEOSGetNumGeometries_r(j->geos, g); i++)
        added = add_geometry(j, GEOSGetGeometryN_r(j->geos, g, i), like);
    if (type != (solid ? GEOS_POLYGON : GEOS_LINESTRING) || GEOSisEmpty_r(j->geos, g))
        return added;
    shape s = {.kind = like->kind, .surface = like->surface};
    added = read_outline(j, solid ? GEOSGetExteriorRing_r(j->geos, g) : g, solid, &s.outline);
    for (int i = 0; added && solid && i < GEOSGetNumInteriorRings_r(j->geos, g); i++) {
        ring hole = {0};
        added = read_outline(j, GEOSGetInteriorRingN_r(j->geos, g, i), true, &hole) &&
                (shape_take_hole(&s, &hole) || import_out_of_memory(j->im));
        polyline_free(&hole);
    }
    added = added && (shape_list_take(&j->im->shapes, &s) || import_out_of_memory(j->im));
    shape_free(&s);
    return added;
}

static bool take_geometry(const job *j, GEOSGeometry *g, const shape *like)
{
    bool added = g ? add_geometry(j, g, like) : booleans_failed(j->im);
    GEOSGeom_destroy_r(j->geos, g);
    return added;
}

/* ---- Filling: the outlines cut the plane into faces, and the rule keeps some ---- */

typedef struct face {
    const GEOSGeometry *polygon;
    gp_vec2 inside;
    int winding;
} face;

static int leftmost_first(const void *first, const void *second)
{
    const face *a = first, *b = second;
    return (a->inside.x > b->inside.x) - (a->inside.x < b->inside.x);
}

/* An edge counts for each face whose point is under it. The faces are in order of x. */
static void wind(face *faces, size_t count, gp_vec2 from, gp_vec2 to)
{
    gp_box span = box_of(from, to);
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (faces[middle].inside.x < span.min.x)
            low = middle + 1;
        else
            high = middle;
    }
    int way = to.x < from.x ? 1 : -1;
    for (face *f = faces + low; f < faces + count && f->inside.x < span.max.x; f++)
        f->winding += way * vec_cross(vec_sub(to, from), vec_sub(f->inside, from)) > 0 ? way : 0;
}

static GEOSGeometry *filled_faces(const job *j, const GEOSGeometry *polygons, bool nonzero)
{
    size_t count = (size_t)GEOSGetNumGeometries_r(j->geos, polygons);
    face *faces = calloc(count + 1, sizeof *faces);
    if (!faces)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        faces[i].polygon = GEOSGetGeometryN_r(j->geos, polygons, (int)i);
        GEOSGeometry *point = GEOSPointOnSurface_r(j->geos, faces[i].polygon);
        if (point && GEOSGeomGetX_r(j->geos, point, &faces[i].inside.x))
            GEOSGeomGetY_r(j->geos, point, &faces[i].inside.y);
        GEOSGeom_destroy_r(j->geos, point);
    }
    qsort(faces, count, sizeof *faces, leftmost_first);
    for (size_t i = 0; i < j->given->count; i++) {
        const ring *r = &j->given->shapes[i].outline;
        for (size_t k = 0; k < r->count; k++)
            wind(faces, count, r->points[k], r->points[(k + 1) % r->count]);
    }
    parts kept = parts_for(count);
    for (size_t i = 0; i < count; i++)
        if (nonzero ? faces[i].winding != 0 : faces[i].winding % 2 != 0)
            add_part(j, &kept, GEOSGeom_clone_r(j->geos, faces[i].polygon));
    free(faces);
    return unite(j, &kept);
}

static GEOSGeometry *untangle(const job *j, bool nonzero)
{
    parts outlines = parts_for(j->given->count);
    for (size_t i = 0; i < j->given->count; i++)
        add_part(j, &outlines, make_outline(j, &j->given->shapes[i].outline, true));
    GEOSGeometry *edges = unite(j, &outlines);
    const GEOSGeometry *const one[] = {edges};
    GEOSGeometry *polygons = edges ? replace(j, edges, GEOSPolygonize_r(j->geos, one, 1)) : NULL;
    return polygons ? replace(j, polygons, filled_faces(j, polygons, nonzero)) : NULL;
}

bool booleans_fill(importer *im, const shape_list *outlines, bool nonzero)
{
    job j;
    return end(&j, begin(&j, im, outlines) &&
                       take_geometry(&j, untangle(&j, nonzero), &(shape){.kind = GP_SHAPE_SOLID}));
}

/* ---- Clipping and merging ---- */

static GEOSGeometry *make_window(const job *j, const shape_list *frame)
{
    const shape *shapes = frame->shapes;
    GEOSGeometry *window = GEOSGeom_createEmptyPolygon_r(j->geos);
    for (size_t first = 0, next = 0; window && first < frame->count; first = next) {
        bool cuts = shapes[first].surface == CUT_OUT;
        while (next < frame->count && (shapes[next].surface == CUT_OUT) == cuts)
            next++;
        GEOSGeometry *run = unite_solids(j, shapes + first, next - first);
        window = replace(
            j, window, run ? (cuts ? GEOSDifference_r : GEOSUnion_r)(j->geos, window, run) : NULL);
        GEOSGeom_destroy_r(j->geos, run);
    }
    return window;
}

static bool clip_shape(const job *j, shape *s, const GEOSGeometry *window,
                       const GEOSPreparedGeometry *quick)
{
    GEOSGeometry *g = s->kind == GP_SHAPE_GROUND ? NULL : make_shape(j, s);
    if (s->kind == GP_SHAPE_GROUND || (g && GEOSPreparedCovers_r(j->geos, quick, g) == 1)) {
        GEOSGeom_destroy_r(j->geos, g);
        return shape_list_take(&j->im->shapes, s) || import_out_of_memory(j->im);
    }
    g = g ? replace(j, g, GEOSIntersection_r(j->geos, g, window)) : NULL;
    if (g && s->kind == GP_SHAPE_LINE)
        g = replace(j, g, GEOSLineMerge_r(j->geos, g));
    return take_geometry(j, g, s);
}

bool booleans_clip(importer *im, const shape_list *shapes, const shape_list *window)
{
    job j;
    if (!begin(&j, im, shapes))
        return end(&j, false);
    GEOSGeometry *area = make_window(&j, window);
    const GEOSPreparedGeometry *quick = area ? GEOSPrepare_r(j.geos, area) : NULL;
    bool done = quick || booleans_failed(im);
    for (size_t i = 0; done && i < shapes->count; i++)
        done = clip_shape(&j, &shapes->shapes[i], area, quick);
    GEOSPreparedGeom_destroy_r(j.geos, quick);
    GEOSGeom_destroy_r(j.geos, area);
    return end(&j, done);
}

bool booleans_unite(importer *im, const shape_list *shapes)
{
    job j;
    return end(&j, begin(&j, im, shapes) &&
                       take_geometry(&j, unite_solids(&j, shapes->shapes, shapes->count),
                                     &(shape){.kind = GP_SHAPE_SOLID}));
}

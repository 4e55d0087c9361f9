#include "editor/carve.h"

#include "base/array.h"
#include "editor/clip.h"

static bool list_shape(void *context, const shape_info *info)
{
    id_list *list = context;
    gp_shape_id *ids = array_reserve(list->ids, &list->capacity, list->count + 1, sizeof *ids);
    list->failed |= !ids;
    if (ids) {
        list->ids = ids;
        ids[list->count++] = info->id;
    }
    return !list->failed;
}

id_list shapes_in(const gp_terrain *terrain, gp_box box)
{
    id_list list = {0};
    terrain_visit_shapes(terrain, box, list_shape, &list);
    return list;
}

typedef struct carving {
    scene *s;
    const gp_terrain *terrain;
    shape_info info;
    const polyline *cutter;
    double crumb;
    remains left;
    bool *doomed; /* for each ring: it is to be removed */
} carving;

static polyline points_of(const carving *c, const remnant *r)
{
    polyline line = {0};
    for (size_t i = 0; i < r->count; i++)
        polyline_add_stretch(&line, c->terrain, &c->left.stretches[r->first + i]);
    return line;
}

static bool is_crumb(const carving *c, const polyline *piece)
{
    if (c->info.kind == GP_SHAPE_LINE)
        return piece->count < 2 || polyline_length(piece->points, piece->count) < c->crumb;
    return piece->count < 3 ||
           polyline_area(piece) < c->crumb * polyline_length(piece->points, piece->count) / 4;
}

/* ---- Holes that the cutter does not cross ---- */

typedef struct hole_search {
    carving *c;
    const polyline *area;
    shape *heir; /* takes a copy of each, unless it is NULL */
    bool failed;
} hole_search;

static bool take_hole(void *context, const terrain_place *place)
{
    hole_search *search = context;
    carving *c = search->c;
    if (place->id != c->info.id || place->ring_index == 0 || place->index != 0 ||
        c->doomed[place->ring_index] || !polyline_encloses(search->area, place->point))
        return true;
    c->doomed[place->ring_index] = true;
    if (search->heir) {
        polyline line = {0};
        polyline_add_run(&line, c->terrain, whole_ring(c->terrain, place->id, place->ring_index),
                         false);
        ring hole = {line.points, line.count, line.capacity};
        search->failed |= line.failed || !shape_take_hole(search->heir, &hole);
        ring_free(&hole);
    }
    return true;
}

static bool take_holes_within(carving *c, const polyline *area, shape *heir)
{
    hole_search search = {c, area, heir, false};
    if (c->info.hole_count > 0)
        terrain_visit_points(c->terrain, polyline_bounds(area), take_hole, &search);
    return !search.failed;
}

static bool remove_doomed_holes(const carving *c)
{
    bool done = true;
    for (size_t ring_index = c->info.hole_count; done && ring_index > 0; ring_index--)
        if (c->doomed[ring_index])
            done = scene_remove_hole(c->s, c->info.id, ring_index);
    return done;
}

/* ---- The remnant that carries on as the old ring ---- */

static size_t points_from(const carving *c, const remnant *r, size_t ring_index, bool backwards)
{
    size_t count = 0;
    for (const stretch *s = c->left.stretches + r->first;
         s < c->left.stretches + r->first + r->count; s++)
        if (s->run.ring_index == ring_index && s->backwards == backwards)
            count += s->run.count;
    return count;
}

/* The cutter, the holes that it crosses and, if it crosses the outline, the open air become one
 * space. So either the outline changes or one hole does, and any other remnant is an island. */
static const remnant *find_heir(const carving *c)
{
    const remnant *heir = c->left.remnants;
    bool outline_crossed = c->left.crossed[0] == 0;
    if (c->left.remnant_count == 1 || (outline_crossed && c->info.kind == GP_SHAPE_GROUND))
        return heir;
    double most = -1;
    for (const remnant *r = c->left.remnants; r < c->left.remnants + c->left.remnant_count; r++) {
        size_t old_points = points_from(c, r, 0, false) + points_from(c, r, 0, true);
        polyline line = outline_crossed ? (polyline){0} : points_of(c, r);
        double size = outline_crossed ? (double)old_points : polyline_area(&line);
        polyline_free(&line);
        if (size > most) {
            most = size;
            heir = r;
        }
    }
    return heir;
}

static void turn_round(stretch *stretches, size_t count)
{
    for (size_t i = 0; i < (count + 1) / 2; i++) {
        stretch first = stretches[i], last = stretches[count - 1 - i];
        first.backwards = !first.backwards;
        last.backwards = !last.backwards;
        stretches[i] = last;
        stretches[count - 1 - i] = first;
    }
}

static bool can_stay(const stretch *s, size_t ring_index)
{
    return s->run.count > 0 && s->run.ring_index == ring_index && !s->backwards;
}

/* A closed ring may start anywhere, so it starts at the earliest of its old points. */
static size_t best_start(const stretch *stretches, size_t count, size_t ring_index)
{
    size_t start = 0;
    for (size_t i = 1; i < count; i++)
        if (can_stay(&stretches[i], ring_index) &&
            (!can_stay(&stretches[start], ring_index) ||
             stretches[i].run.first < stretches[start].run.first))
            start = i;
    return start;
}

/* The new points that go between two runs that stay. */
typedef struct patch {
    size_t at, removed;
    polyline points;
} patch;

static size_t plan_patches(const carving *c, const remnant *heir, size_t ring_index, bool closed,
                           patch *patches)
{
    enum { FEW_POINTS = 3 }; /* with fewer staying, the ring would be too short between patches */
    stretch *stretches = c->left.stretches + heir->first;
    if (closed && points_from(c, heir, ring_index, true) > points_from(c, heir, ring_index, false))
        turn_round(stretches, heir->count);
    size_t start = closed ? best_start(stretches, heir->count, ring_index) : 0, count = 0;
    for (size_t i = 0; i < heir->count; i++) {
        const stretch *s = &stretches[(start + i) % heir->count];
        if (can_stay(s, ring_index) && s->run.first >= patches[count].at &&
            s->run.count >= FEW_POINTS) {
            patches[count].removed = s->run.first - patches[count].at;
            patches[++count].at = s->run.first + s->run.count;
        } else {
            polyline_add_stretch(&patches[count].points, c->terrain, s);
        }
    }
    patches[count].removed =
        terrain_ring_size(c->terrain, c->info.id, ring_index) - patches[count].at;
    return count + 1;
}

static bool rewrite_ring(carving *c, const remnant *heir, size_t ring_index)
{
    bool closed = ring_index > 0 || c->info.kind == GP_SHAPE_SOLID;
    patch *patches = calloc(heir->count + 1, sizeof *patches);
    size_t count = patches ? plan_patches(c, heir, ring_index, closed, patches) : 0;
    bool done = patches != NULL;
    for (size_t i = count; i-- > 0;) {
        patch *p = &patches[i];
        if (count > 1)
            polyline_tidy(&p->points, c->crumb / 8);
        if (count == 1 && c->info.kind != GP_SHAPE_GROUND && is_crumb(c, &p->points))
            c->doomed[ring_index] = true;
        else
            done = done && !p->points.failed &&
                   scene_splice(c->s, c->info.id, ring_index, p->at, p->removed, p->points.points,
                                p->points.count);
        polyline_free(&p->points);
    }
    free(patches);
    return done;
}

/* ---- Carving ---- */

static bool set_loose(carving *c, const remnant *r)
{
    polyline line = points_of(c, r);
    shape piece = {.kind = c->info.kind == GP_SHAPE_LINE ? GP_SHAPE_LINE : GP_SHAPE_SOLID,
                   .surface = c->info.surface,
                   .outline = {line.points, line.count, line.capacity}};
    bool done = !line.failed && (is_crumb(c, &line) || (take_holes_within(c, &line, &piece) &&
                                                        scene_put_shape(c->s, &piece) != 0));
    shape_free(&piece);
    return done;
}

static bool carve_crossed(carving *c)
{
    const remains *left = &c->left;
    for (size_t i = 0; i < left->crossed_count; i++)
        c->doomed[left->crossed[i]] = true;
    bool done = take_holes_within(c, c->cutter, NULL);
    const remnant *heir = find_heir(c);
    for (size_t i = 0; done && i < left->remnant_count; i++)
        done = &left->remnants[i] == heir || set_loose(c, &left->remnants[i]);
    c->doomed[left->crossed[0]] = false;
    if (!done || !rewrite_ring(c, heir, left->crossed[0]))
        return false;
    return c->doomed[0] ? scene_remove_shape(c->s, c->info.id) : remove_doomed_holes(c);
}

/* With no crossing, one is wholly within the other, or they are apart. */
static bool carve_uncrossed(carving *c)
{
    gp_shape_id id = c->info.id;
    if (polyline_encloses(c->cutter, ring_point(c->terrain, id, 0, 0)))
        return scene_remove_shape(c->s, id);
    if (!terrain_shape_contains(c->terrain, id, c->cutter->points[0]))
        return true;
    return take_holes_within(c, c->cutter, NULL) && remove_doomed_holes(c) &&
           scene_add_hole(c->s, id, c->cutter->points, c->cutter->count);
}

static bool cut_shape(scene *s, gp_shape_id id, const polyline *cutter, double crumb)
{
    carving c = {.s = s, .terrain = scene_terrain(s), .cutter = cutter, .crumb = crumb};
    if (cutter->count < 3 || !terrain_shape_info(c.terrain, id, &c.info))
        return true;
    c.doomed = calloc(c.info.hole_count + 1, sizeof *c.doomed);
    bool done = c.doomed && clip_shape(c.terrain, &c.info, cutter, &c.left) &&
                (c.left.remnant_count > 0 ? carve_crossed(&c) : carve_uncrossed(&c));
    remains_free(&c.left);
    free(c.doomed);
    return done;
}

bool carve_shape(scene *s, gp_shape_id id, const polyline *polygon, double crumb)
{
    polyline cutter = cutter_of(polygon);
    bool done = !cutter.failed && cut_shape(s, id, &cutter, crumb);
    polyline_free(&cutter);
    return done;
}

bool carve_all(scene *s, const polyline *polygon, double crumb, bool lines)
{
    polyline cutter = cutter_of(polygon);
    id_list near = shapes_in(scene_terrain(s), polyline_bounds(&cutter));
    bool done = !cutter.failed && !near.failed;
    for (size_t i = 0; done && i < near.count; i++) {
        shape_info info;
        if (terrain_shape_info(scene_terrain(s), near.ids[i], &info) &&
            (lines || info.kind != GP_SHAPE_LINE))
            done = cut_shape(s, info.id, &cutter, crumb);
    }
    free(near.ids);
    polyline_free(&cutter);
    return done;
}

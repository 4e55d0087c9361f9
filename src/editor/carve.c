#include "editor/carve.h"

#include "base/array.h"
#include "editor/clip.h"
#include "scene/edit_terrain.h"

static bool list_shape(void *context, const shape_info *info)
{
    id_list *list = context;
    list->failed = !ARRAY_APPEND(list->ids, list->count, list->capacity, info->id);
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
    polyline cutter;
    double least_size;
    clip_result clipped; /* other rings that must go are added to its `replaced` */
} carving;

static polyline points_of(const carving *c, const new_ring *r)
{
    polyline line = {0};
    for (size_t i = 0; i < r->count; i++)
        polyline_add_part(&line, c->terrain, &c->clipped.parts[r->first + i]);
    return line;
}

/* A disc's area is a quarter of its width times its perimeter, so this also catches long slivers.
 */
static bool is_too_small(const carving *c, const polyline *piece)
{
    if (c->info.kind == GP_SHAPE_LINE)
        return piece->count < 2 || polyline_length(piece->points, piece->count) < c->least_size;
    return piece->count < 3 ||
           polyline_area(piece) < c->least_size * polyline_length(piece->points, piece->count) / 4;
}

/* ---- Holes that the cutter does not cross ---- */

typedef struct hole_search {
    carving *c;
    const polyline *area;
    shape *new_owner; /* gets a copy of each hole, unless it is NULL */
    bool failed;
} hole_search;

static bool mark_hole(void *context, const terrain_place *place)
{
    hole_search *search = context;
    carving *c = search->c;
    if (place->id != c->info.id || place->ring_index == 0 || place->index != 0 ||
        c->clipped.replaced[place->ring_index] || !polyline_encloses(search->area, place->point))
        return true;
    c->clipped.replaced[place->ring_index] = true;
    if (search->new_owner) {
        polyline line = {0};
        polyline_add_run(&line, c->terrain, whole_ring(c->terrain, place->id, place->ring_index),
                         false);
        search->failed |= !shape_take_hole(search->new_owner, &line);
    }
    return true;
}

/* Marks for removal the holes that lie in the area. */
static bool mark_holes_within(carving *c, const polyline *area, shape *new_owner)
{
    hole_search search = {c, area, new_owner, false};
    if (c->info.hole_count > 0)
        terrain_visit_points(c->terrain, polyline_bounds(area), mark_hole, &search);
    return !search.failed;
}

static bool remove_marked_holes(const carving *c)
{
    bool done = true;
    for (size_t ring_index = c->info.hole_count; done && ring_index > 0; ring_index--)
        if (c->clipped.replaced[ring_index])
            done = scene_remove_hole(c->s, c->info.id, ring_index);
    return done;
}

/* ---- The main ring: the new ring that takes the place of the old one ---- */

static size_t count_old_points(const carving *c, const new_ring *r, size_t ring_index,
                               bool backwards)
{
    size_t count = 0;
    for (const ring_part *s = c->clipped.parts + r->first;
         s < c->clipped.parts + r->first + r->count; s++)
        if (s->run.ring_index == ring_index && s->backwards == backwards)
            count += s->run.count;
    return count;
}

/* The cutter, the holes that it crosses and, if it crosses the outline, the open air become one
 * space. So either the outline changes or one hole does, and every other new ring is an island. */
static const new_ring *find_main_ring(const carving *c)
{
    const new_ring *main_ring = c->clipped.rings;
    bool outline_crossed = c->clipped.first_crossed == 0;
    if (c->clipped.ring_count == 1 || (outline_crossed && c->info.kind == GP_SHAPE_GROUND))
        return main_ring;
    double most = -1;
    for (const new_ring *r = c->clipped.rings; r < c->clipped.rings + c->clipped.ring_count; r++) {
        size_t old_points = count_old_points(c, r, 0, false) + count_old_points(c, r, 0, true);
        polyline line = outline_crossed ? (polyline){0} : points_of(c, r);
        double size = outline_crossed ? (double)old_points : polyline_area(&line);
        polyline_free(&line);
        if (size > most) {
            most = size;
            main_ring = r;
        }
    }
    return main_ring;
}

static void reverse_parts(ring_part *parts, size_t count)
{
    for (size_t i = 0; i < (count + 1) / 2; i++) {
        ring_part first = parts[i], last = parts[count - 1 - i];
        first.backwards = !first.backwards;
        last.backwards = !last.backwards;
        parts[i] = last;
        parts[count - 1 - i] = first;
    }
}

static bool can_stay(const ring_part *s, size_t ring_index)
{
    return s->run.count > 0 && s->run.ring_index == ring_index && !s->backwards;
}

/* A closed ring may start anywhere, so it starts at the earliest of its old points. */
static size_t best_start(const ring_part *parts, size_t count, size_t ring_index)
{
    size_t start = 0;
    for (size_t i = 1; i < count; i++)
        if (can_stay(&parts[i], ring_index) &&
            (!can_stay(&parts[start], ring_index) || parts[i].run.first < parts[start].run.first))
            start = i;
    return start;
}

/* The new points that go between two runs of old points that stay. */
typedef struct splice {
    size_t at, removed;
    polyline points;
} splice;

/* The splices that turn the old ring into the main ring, in ascending order. Returns their count.
 */
static size_t plan_splices(const carving *c, const new_ring *main_ring, size_t ring_index,
                           bool closed, splice *splices)
{
    /* A shorter run is rewritten, or the ring could have too few points between two splices. */
    enum { LEAST_RUN = 3 };
    ring_part *parts = c->clipped.parts + main_ring->first;
    if (closed && count_old_points(c, main_ring, ring_index, true) >
                      count_old_points(c, main_ring, ring_index, false))
        reverse_parts(parts, main_ring->count);
    size_t start = closed ? best_start(parts, main_ring->count, ring_index) : 0, count = 0;
    for (size_t i = 0; i < main_ring->count; i++) {
        const ring_part *s = &parts[(start + i) % main_ring->count];
        if (can_stay(s, ring_index) && s->run.first >= splices[count].at &&
            s->run.count >= LEAST_RUN) {
            splices[count].removed = s->run.first - splices[count].at;
            splices[++count].at = s->run.first + s->run.count;
        } else {
            polyline_add_part(&splices[count].points, c->terrain, s);
        }
    }
    splices[count].removed =
        terrain_ring_size(c->terrain, c->info.id, ring_index) - splices[count].at;
    return count + 1;
}

/* New points nearer together than this share of least_size are merged. */
static const double TIDY_SHARE = 0.125;

static bool rewrite_ring(carving *c, const new_ring *main_ring, size_t ring_index)
{
    bool closed = ring_index > 0 || c->info.kind == GP_SHAPE_SOLID;
    splice *splices = calloc(main_ring->count + 1, sizeof *splices);
    size_t count = splices ? plan_splices(c, main_ring, ring_index, closed, splices) : 0;
    bool done = splices != NULL;
    for (size_t i = count; i-- > 0;) {
        splice *p = &splices[i];
        if (count > 1)
            polyline_tidy(&p->points, TIDY_SHARE * c->least_size);
        if (count == 1 && c->info.kind != GP_SHAPE_GROUND && is_too_small(c, &p->points))
            c->clipped.replaced[ring_index] = true;
        else
            done = done && !p->points.failed &&
                   scene_splice(c->s, c->info.id, ring_index, p->at, p->removed, p->points.points,
                                p->points.count);
        polyline_free(&p->points);
    }
    free(splices);
    return done;
}

/* ---- Carving ---- */

static bool add_island(carving *c, const new_ring *r)
{
    polyline line = points_of(c, r);
    shape piece = {.kind = c->info.kind == GP_SHAPE_LINE ? GP_SHAPE_LINE : GP_SHAPE_SOLID,
                   .surface = c->info.surface,
                   .one_way = c->info.one_way,
                   .motion = c->info.motion,
                   .outline = line};
    bool done = !line.failed && (is_too_small(c, &line) || (mark_holes_within(c, &line, &piece) &&
                                                            scene_put_shape(c->s, &piece) != 0));
    shape_free(&piece);
    return done;
}

static bool carve_crossed(carving *c)
{
    const clip_result *clipped = &c->clipped;
    bool done = mark_holes_within(c, &c->cutter, NULL);
    const new_ring *main_ring = find_main_ring(c);
    for (size_t i = 0; done && i < clipped->ring_count; i++)
        done = &clipped->rings[i] == main_ring || add_island(c, &clipped->rings[i]);
    c->clipped.replaced[clipped->first_crossed] = false;
    if (!done || !rewrite_ring(c, main_ring, clipped->first_crossed))
        return false;
    return c->clipped.replaced[0] ? scene_remove_shape(c->s, c->info.id) : remove_marked_holes(c);
}

/* With no crossing, either the shape is inside the cutter, or the cutter is inside the shape, or
 * they are apart. */
static bool carve_uncrossed(carving *c)
{
    gp_shape_id id = c->info.id;
    if (polyline_encloses(&c->cutter, ring_point(c->terrain, id, 0, 0)))
        return scene_remove_shape(c->s, id);
    if (!terrain_shape_contains(c->terrain, id, c->cutter.points[0]))
        return true;
    return mark_holes_within(c, &c->cutter, NULL) && remove_marked_holes(c) &&
           scene_add_hole(c->s, id, c->cutter.points, c->cutter.count);
}

bool carve_shape(scene *s, gp_shape_id id, const polyline *polygon, double least_size)
{
    carving c = {.s = s, .terrain = scene_terrain(s), .least_size = least_size};
    if (polygon->count < 3 || !terrain_shape_info(c.terrain, id, &c.info))
        return !polygon->failed;
    c.cutter = cutter_of(polygon);
    bool done = !c.cutter.failed && clip_shape(c.terrain, &c.info, &c.cutter, &c.clipped) &&
                (c.clipped.ring_count > 0 ? carve_crossed(&c) : carve_uncrossed(&c));
    clip_result_free(&c.clipped);
    polyline_free(&c.cutter);
    return done;
}

bool carve_all(scene *s, const polyline *polygon, double least_size, bool lines)
{
    const double MARGIN = 1e-6; /* metres: the cutter is rounded and grown by less than this */
    id_list near = shapes_in(scene_terrain(s), box_grown(polyline_bounds(polygon), MARGIN));
    bool done = !polygon->failed && !near.failed;
    for (size_t i = 0; done && i < near.count; i++) {
        shape_info info;
        if (terrain_shape_info(scene_terrain(s), near.ids[i], &info) &&
            (lines || info.kind != GP_SHAPE_LINE))
            done = carve_shape(s, info.id, polygon, least_size);
    }
    free(near.ids);
    return done;
}

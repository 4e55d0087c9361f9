#include "formats/import/import.h"

#include "base/vec.h"
#include "formats/import/start.h"
#include "formats/limits.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

/* Metres by which a flattened curve may stray: too little to see with a whole creature in view. */
static const double CURVE_TOLERANCE = 0.002;
/* In a file's units. No scale brings more within range, and products of less cannot overflow. */
static const double FARTHEST = 1e18;

bool import_out_of_memory(const importer *im)
{
    return out_of_memory_reading(im->why, im->in->name);
}

bool import_too_many_points(const importer *im) { return too_many_points(im->why, im->in->name); }

static bool too_far(const importer *im)
{
    return IMPORT_FAIL(im, 0,
                       "reaches more than %d m from the origin; move it nearer, or give a "
                       "smaller --scale",
                       (int)COORDINATE_LIMIT);
}

bool import_within_limit(const importer *im, const point_marker *markers)
{
    long points = 0;
    for (; markers->word; markers++)
        for (const char *at = im->in->text.data; (at = strstr(at, markers->word)) != NULL; at++)
            points += markers->points;
    return points <= LIMIT_POINTS || import_too_many_points(im);
}

bool import_point(importer *im, ring *points, gp_vec2 point)
{
    if (++im->point_count > LIMIT_POINTS)
        return import_too_many_points(im);
    return polyline_add(points, point) || import_out_of_memory(im);
}

bool encloses_something(const ring *r)
{
    const double straight = 1e-12; /* radians; less is rounding error */
    for (size_t i = 2; i < r->count; i++) {
        gp_vec2 a = vec_sub(r->points[i - 1], r->points[0]),
                b = vec_sub(r->points[i], r->points[0]);
        if (fabs(vec_cross(a, b)) > straight * fabs(vec_dot(a, b)))
            return true;
    }
    return false;
}

bool import_shape(importer *im, shape_list *list, gp_shape_kind kind, ring *points)
{
    shape s = {.kind = kind, .outline = *points};
    *points = (ring){0};
    for (size_t i = 0; i < s.outline.count; i++) {
        if (!(vec_length(s.outline.points[i]) < FARTHEST)) {
            shape_free(&s);
            return too_far(im);
        }
    }
    if (kind == GP_SHAPE_SOLID && !encloses_something(&s.outline))
        s.kind = GP_SHAPE_LINE;
    gp_box bounds = polyline_bounds(&s.outline);
    bool empty = s.outline.count < 2 || vec_distance(bounds.min, bounds.max) == 0;
    tally_add(&im->skipped, "empty shape", empty);
    bool added = empty || shape_list_take(list, &s) || import_out_of_memory(im);
    shape_free(&s);
    return added;
}

void import_drop_emptied(importer *im, size_t first)
{
    size_t all = im->shapes.count;
    im->shapes.count = first;
    for (size_t i = first; i < all; i++)
        if (im->shapes.shapes[i].outline.count > 0)
            im->shapes.shapes[im->shapes.count++] = im->shapes.shapes[i];
}

void import_suggest_scale(importer *im, double metres_per_unit)
{
    if (im->scale == 0)
        im->scale = metres_per_unit;
}

double import_tolerance(const importer *im) { return CURVE_TOLERANCE / im->scale; }

int arc_chords(double radius, double sweep, double tolerance)
{
    /* A chord that spans an angle a is at most r a^2 / 8 from its arc. */
    const double finest = PI / 256, coarsest = PI / 8;
    double step = clamp(sqrt(8 * tolerance / radius), finest, coarsest);
    return fabs(sweep) <= 4 * PI ? (int)greater(ceil(fabs(sweep) / step), 1) : 1;
}

double round_scale(double most)
{
    const double rounding = 1e-9; /* so that 1.999999... counts as 2 */
    double power = pow(10, floor(log10(most) + rounding)), digit = most / power + rounding;
    return power * (digit >= 5 ? 5 : digit >= 2 ? 2 : 1);
}

void list_name(buffer *list, const char *name)
{
    const size_t long_enough = 300; /* bytes */
    if (list->length < long_enough)
        buffer_printf(list, "%s\"%.60s\"", list->length ? ", " : "", name);
    else if (!text_ends(list->data, "others"))
        buffer_add(list, " and others");
}

bool import_side_file(importer *im, const source *from, const char *name, source *side)
{
    char path[PATH_SIZE];
    int folder = *name == '/' ? 0 : (int)(file_base_name(from->name) - from->name);
    path_printf(path, "%.*s%s", folder, from->name, name);
    side->text = (buffer){0};
    if (from->on_disk && file_inspect(path).kind == FILE_REGULAR)
        return source_open(side, path, im->why);
    list_name(&im->missing, name);
    return true;
}

/* ---- Telling the user ---- */

void tally_add(tally *t, const char *noun, size_t count)
{
    for (int i = 0; i < MOST_TALLIES && count > 0; i++) {
        if (!t->nouns[i] || strcmp(t->nouns[i], noun) == 0) {
            t->nouns[i] = noun;
            t->counts[i] += count;
            return;
        }
    }
}

/* The plural's "s" goes at the end, or in place of a "~": "row~ with no height". */
static void write_tally(buffer *out, const char *verb, const tally *t)
{
    for (int i = 0; i < MOST_TALLIES && t->nouns[i]; i++) {
        const char *noun = t->nouns[i], *rest = noun + strcspn(noun, "~");
        buffer_printf(out, "%s%zu %.*s%s%s", i == 0 ? verb : ", ", t->counts[i], (int)(rest - noun),
                      noun, t->counts[i] == 1 ? "" : "s", rest + (*rest == '~'));
    }
}

static void write_remarks(buffer *out, const importer *im)
{
    if (im->missing.length > 0)
        buffer_printf(out, "; could not find %s", im->missing.data);
    buffer_add(out, buffer_text(&im->remarks));
    write_tally(out, "; skipped ", &im->skipped);
}

static void write_notes(const importer *im, char notes[TERRAIN_NOTES_SIZE])
{
    buffer text = {0};
    gp_box bounds = shape_list_bounds(&im->shapes);
    write_tally(&text, "read ", &im->found);
    buffer_add_number_after(&text, "; ", bounds.max.x - bounds.min.x, 2);
    buffer_add_number_after(&text, " m wide and ", bounds.max.y - bounds.min.y, 2);
    buffer_add(&text, " m high at ");
    /* Six significant digits. */
    buffer_add_number(&text, im->scale, (int)clamp(5 - floor(log10(im->scale)), 0, 20));
    buffer_printf(&text, " m per %s%s", im->choices.unit,
                  im->options.scale > 0 ? "" : " (--scale sets another)");
    write_remarks(&text, im);
    snprintf(notes, TERRAIN_NOTES_SIZE, "%s", buffer_text(&text));
    text_make_printable(notes);
    buffer_free(&text);
}

static bool nothing_usable(const importer *im)
{
    buffer text = {0};
    write_remarks(&text, im);
    failure_set(im->why, im->in->name, 0, "has no visible outline to walk on%s",
                buffer_text(&text));
    buffer_free(&text);
    return false;
}

/* ---- Finishing ---- */

static bool scale_ring(ring *r, double scale)
{
    for (size_t i = 0; i < r->count; i++) {
        r->points[i] = point_rounded(vec_scale(r->points[i], scale));
        if (!point_in_range(r->points[i]))
            return false;
    }
    return true;
}

static bool scale_shape(shape *s, double scale)
{
    for (size_t i = 0; i <= s->hole_count; i++)
        if (!scale_ring(i == 0 ? &s->outline : &s->holes[i - 1], scale))
            return false;
    s->motion.move = vec_scale(s->motion.move, scale);
    s->motion.pivot = vec_scale(s->motion.pivot, scale);
    s->motion.belt *= scale;
    s->motion = motion_rounded(s->motion);
    return motion_in_range(&s->motion);
}

/* Without a start, gaitpad's own files begin at the origin, if there is ground there. */
static bool spans_origin(const shape_list *list)
{
    const double margin = 0.5; /* metres to each side */
    for (size_t i = 0; i < list->count; i++) {
        gp_box bounds = shape_bounds(&list->shapes[i]);
        if (bounds.min.x <= -margin && bounds.max.x >= margin)
            return true;
    }
    return list->count == 0;
}

bool import_finish(importer *im, loaded_terrain *loaded)
{
    bool own = loaded->format == TERRAIN_JSON;
    if (!own && im->shapes.count == 0)
        return nothing_usable(im);
    for (size_t i = 0; i < im->shapes.count; i++)
        if (!scale_shape(&im->shapes.shapes[i], im->scale))
            return too_far(im);
    gp_vec2 spawn = vec(im->spawn.x * im->scale, lesser(im->spawn.y * im->scale, GP_TOP));
    if (own && im->has_spawn)
        loaded->start = spawn;
    else if (own && spans_origin(&im->shapes))
        loaded->start = vec(0, GP_TOP);
    else
        loaded->start = find_start(&im->shapes, im->has_spawn ? &spawn : NULL);
    if (!own)
        write_notes(im, loaded->notes);
    loaded->shapes = im->shapes;
    im->shapes = (shape_list){0};
    return true;
}

void import_free(importer *im)
{
    shape_list_free(&im->shapes);
    buffer_free(&im->remarks);
    buffer_free(&im->missing);
}

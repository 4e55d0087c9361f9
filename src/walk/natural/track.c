#include "walk/natural/track.h"

#include "base/angle.h"
#include "base/portable.h"

/* In leg lengths: a step on even ground, and one where the normal turns. */
static const double LONG_STEP = 0.25, SHORT_STEP = 0.08;
/* The disc touches what is within this many leg lengths of its rim. */
static const double TOUCHING = 0.002;
/* The normal turns by at most this many radians from one point to the next. */
static const double SMALL_TURN = 0.22;
/* A turn of more radians than this in one step is a collision with a wall or a roof. */
static const double SHARP_TURN = 1.2;
/* A normal whose y is above this is a floor's. */
static const double FLOOR = 0.55;

typedef struct roller {
    const anatomy *anatomy;
    nearby_ground ground;
} roller;

/* The ground is gathered for several steps at a time. */
static const nearby_ground *ground_in(roller *r, gp_box box)
{
    const double SPARE = 1.2; /* leg lengths, and its own height as well, for the roof */
    gp_box held = r->ground.box;
    if (box.min.x >= held.min.x && box.min.y >= held.min.y && box.max.x <= held.max.x &&
        box.max.y <= held.max.y)
        return &r->ground;
    box = box_grown(box, SPARE * r->anatomy->leg_length);
    box.max.y += r->anatomy->top;
    nearby_gather(&r->ground, r->ground.view, UPRIGHT, box);
    return &r->ground;
}

/* Puts the disc against the ground that is nearest to its centre, up to `reach` beyond its rim.
 * Returns how far it had to move toward that ground, or INFINITY if there is none. */
static double touch(roller *r, gp_vec2 centre, double reach, track_point *disc)
{
    reach += disc->radius;
    contact nearest = nearby_nearest(ground_in(r, box_around(centre, reach)), centre, reach);
    if (!nearest.found)
        return INFINITY;
    gp_vec2 out = vec_sub(centre, nearest.point);
    disc->ground = nearest.point;
    disc->normal = vec_unit(out, disc->normal);
    return vec_dot(out, disc->normal) - disc->radius;
}

/* ---- Rolling ---- */

/* Turns the heading away from the ground until the step ends clear of it all, and then finds just
 * where that is by halving. */
static track_point sweep(roller *r, const track_point *from, int way, double step)
{
    enum { HALVINGS = 6 };
    const double NOTCH = PI / 12, FARTHEST = 1.5 * PI; /* radians from straight on */
    track_point next = {.ground = from->ground, .normal = from->normal, .radius = from->radius};
    gp_vec2 centre = track_centre(from), end = centre;
    double blocked = -2 * NOTCH, clear = INFINITY;
    for (int halvings = 0; halvings < HALVINGS && blocked < FARTHEST;
         halvings += clear < INFINITY) {
        double angle = clear < INFINITY ? (blocked + clear) / 2 : blocked + NOTCH;
        gp_vec2 heading = vec_turn(angle);
        gp_vec2 tried =
            vec_along(centre, from_frame(from->normal, vec(way * heading.x, heading.y)), step);
        track_point disc = next;
        if (touch(r, tried, 0, &disc) < -TOUCHING * r->anatomy->leg_length) {
            blocked = angle;
            next = disc;
        } else {
            clear = angle;
            end = tried;
        }
    }
    next.normal = vec_unit(vec_sub(end, next.ground), next.normal);
    return next;
}

/* Mostly the ground runs on much as it did, and a step straight on need only be put back against
 * it. False if it turns. */
static bool run_on(roller *r, const track_point *from, int way, double step, track_point *next)
{
    const double EVEN = 1.4; /* steps that the contact may move */
    *next = (track_point){.normal = from->normal, .radius = from->radius};
    gp_vec2 tried = vec_along(track_centre(from), frame_right(from->normal), way * step);
    return touch(r, tried, step, next) < INFINITY &&
           vec_dot(next->normal, from->normal) > 1 - square(SMALL_TURN) / 2 &&
           vec_distance(next->ground, from->ground) < EVEN * step;
}

static track_point advance(roller *r, const track_point *from, int way)
{
    const anatomy *a = r->anatomy;
    double step = greater(LONG_STEP * a->leg_length, a->knot_spacing);
    double short_step = step * (SHORT_STEP / LONG_STEP);
    track_point next;
    return run_on(r, from, way, step, &next) || run_on(r, from, way, short_step, &next)
               ? next
               : sweep(r, from, way, short_step);
}

/* How far the normal turns into a hollow, in radians. Round an outer corner it is below 0. */
static double hollow_turn(const track_point *from, const track_point *to, int way)
{
    double sine = vec_cross(from->normal, to->normal) * way;
    double cosine = vec_dot(from->normal, to->normal);
    if (cosine > 1 - square(SMALL_TURN) / 2)
        return sine;
    double angle = portable_atan2(sine, cosine);
    return angle < -SHARP_TURN ? angle + 2 * PI : angle;
}

/* Adds the points from `last`, not included, to `next`. In a hollow the disc turns on the spot.
 * `stride` is 1 or -1 through the array. Returns how many there are. */
static int add_points(roller *r, track_point *last, const track_point *next, int way,
                      ptrdiff_t stride)
{
    double turn = hollow_turn(last, next, way);
    int count = turn > SMALL_TURN ? (int)(turn / SMALL_TURN) + 1 : 1;
    double depth = 0;
    for (int k = 1; k < count; k++) {
        double share = (double)k / count;
        track_point *p = last + k * stride;
        *p = (track_point){.normal = vec_rotate(last->normal, vec_turn(way * turn * share)),
                           .radius = next->radius};
        p->ground = vec_along(vec_mix(track_centre(last), track_centre(next), share), p->normal,
                              -p->radius);
        if (k == count / 2) {
            contact nearest = nearby_nearest(ground_in(r, box_around(p->ground, 2 * p->radius)),
                                             p->ground, 2 * p->radius);
            depth = greater(vec_distance(nearest.point, p->ground), PICO);
        }
    }
    last[count * stride] = *next;
    for (int k = 1; k <= count; k++)
        last[k * stride].hollow = depth;
    return count;
}

static void measure_roof(roller *r, track_point *p)
{
    const double ABOVE_HEAD = 0.7; /* leg lengths; a higher roof is of no account */
    const anatomy *a = r->anatomy;
    double half = 0.5 * LONG_STEP * a->leg_length;
    gp_vec2 from = track_centre(p);
    gp_vec2 to = vec(from.x, p->ground.y + a->top + ABOVE_HEAD * a->leg_length);
    p->roof = INFINITY;
    if (p->normal.y < FLOOR || to.y <= from.y)
        return;
    gp_box column = {{from.x - half, from.y}, {from.x + half, to.y}};
    p->roof = nearby_roof_height(ground_in(r, column), column) - p->ground.y;
}

static bool disc_fits(roller *r, const track_point *p, double radius)
{
    track_point full = {.ground = p->ground, .normal = p->normal, .radius = radius};
    return touch(r, track_centre(&full), 0, &full) > -TOUCHING * r->anatomy->leg_length;
}

/* Rolls for a distance, and returns the index of the last point. What stops the disc on a floor may
 * be a low roof, so it tries going on at the creature's ducking size. If that leads nowhere, it
 * goes back and climbs. */
static int roll(roller *r, track *t, const bearing *from, int stride, double distance)
{
    enum { NOWHERE = -1, LONGEST_HOLLOW = 32 /* points */ };
    const anatomy *a = r->anatomy;
    int way = stride * from->direction, i = t->start, mouth = NOWHERE, dead_end = NOWHERE;
    double distance_at_mouth = 0;
    while (distance > 0 && i >= LONGEST_HOLLOW && i < MAX_TRACK_POINTS - LONGEST_HOLLOW) {
        track_point *last = &t->points[i], next = advance(r, last, way);
        bool stopped = hollow_turn(last, &next, way) > SHARP_TURN, ducking = last->radius < a->disc;
        if (stopped && !ducking && a->headroom < 2 * a->disc && last->normal.y > FLOOR &&
            i != dead_end) {
            mouth = i;
            distance_at_mouth = distance;
            last->radius = a->headroom / 2;
            continue;
        }
        /* What cannot go along a ceiling may as well go in as far as it fits. */
        bool under_roof = next.normal.y < 0 && from->grip != GRIP_CLING;
        if (mouth != NOWHERE && (stopped || next.normal.y < 0) && !(stopped && under_roof)) {
            i = dead_end = mouth;
            mouth = NOWHERE;
            distance = distance_at_mouth;
            t->points[i].radius = a->disc;
            continue;
        }
        distance -= greater(vec_distance(last->ground, next.ground) *
                                fabs(vec_dot(last->normal, next.normal)),
                            SHORT_STEP * a->leg_length / 2);
        for (int count = add_points(r, last, &next, way, stride); count > 0; count--)
            measure_roof(r, &t->points[i += stride]);
        if (ducking && disc_fits(r, &next, a->disc)) {
            t->points[i].radius = a->disc;
            mouth = NOWHERE;
        }
    }
    return i;
}

/* ---- Starting ---- */

/* Stands a tiny disc on the ground at the creature's feet. False if there is no ground. */
static bool set_down(roller *r, const bearing *from, track_point *disc)
{
    const double FARTHEST = 1.5, TINY = 0.03; /* leg lengths: from the footing, and a radius */
    const anatomy *a = r->anatomy;
    double reach = FARTHEST * a->leg_length;
    const nearby_ground *ground =
        ground_in(r, box_around(from->footing, greater(reach, 2 * a->disc)));
    contact floor = nearby_ray(ground, from->root, from->footing);
    if (!floor.found) {
        floor = nearby_nearest(ground, from->footing, reach);
        /* Under a sole that overhangs a step, that may be a face which the root cannot see. */
        contact before = floor.found ? nearby_ray(ground, from->root, floor.point) : floor;
        floor = before.found ? before : floor;
    }
    /* It comes in from the root's side, and so finds which way the ground faces. */
    *disc = (track_point){floor.point, vec_unit(vec_sub(from->root, floor.point), from->up),
                          TINY * a->leg_length, .roof = 0};
    double gap = touch(r, track_centre(disc), disc->radius, disc);
    disc->radius = clamp(disc->radius + gap, TOUCHING * a->leg_length, disc->radius);
    return floor.found;
}

/* The usual radius, or one that fits under a roof that is over the disc. */
static double radius_under_roof(roller *r, const track_point *disc)
{
    const double FILLED = 0.9; /* of the height there */
    const anatomy *a = r->anatomy;
    gp_vec2 centre = track_centre(disc), above = vec(centre.x, centre.y + 2 * a->disc);
    contact roof = nearby_ray(ground_in(r, box_of(centre, above)), centre, above);
    bool low = roof.found && disc->normal.y > FLOOR && roof.along.x > FLOOR;
    return low ? lesser(a->headroom, FILLED * (roof.point.y - disc->ground.y)) / 2 : a->disc;
}

/* Grows the disc to its size, moving it out of any corner. Where it jams, it stays smaller. */
static void inflate(roller *r, gp_vec2 up, track_point *disc)
{
    enum { ROUNDS = 10 };
    const double GROWTH = 1.9;    /* under 2, so that its centre never gets across a wall */
    const double PARALLEL = 0.25; /* the sine of the narrowest wedge that it gets out of */
    double full = radius_under_roof(r, disc), tolerance = TOUCHING * r->anatomy->leg_length;
    if (disc_fits(r, disc, full))
        disc->radius = full;
    while (disc->radius < full) {
        track_point grown = *disc;
        grown.radius = lesser(GROWTH * disc->radius, full);
        for (int round = 0;; round++) {
            gp_vec2 wall = grown.normal, centre = track_centre(&grown);
            double gap = touch(r, centre, tolerance, &grown), wedge = vec_cross(grown.normal, wall);
            if (gap > -tolerance)
                break;
            if (round == ROUNDS ||
                (fabs(wedge) < PARALLEL && fabs(vec_dot(grown.normal, up)) > FLOOR &&
                 vec_dot(grown.normal, wall) < 0))
                return;
            /* It is in a second wall, so slide it along the first, or else up and out. */
            if (vec_dot(grown.normal, wall) < FLOOR)
                touch(r,
                      fabs(wedge) > PARALLEL ? vec_along(centre, frame_right(wall), -gap / wedge)
                                             : vec_along(centre, up, 0.5 * grown.radius),
                      grown.radius, &grown);
        }
        *disc = grown;
    }
}

/* A disc in a corner may have come to rest on the wall, when the feet are on the floor. */
static int point_under_root(const track *t, const anatomy *a, const bearing *from)
{
    enum { NEAR = 40 };
    const double PER_NORMAL = 0.3; /* leg lengths that a difference of 1 in the normal counts as */
    int best = t->start;
    double least = INFINITY;
    for (int k = 0; k <= 2 * NEAR; k++) {
        int i = t->start + outward(k);
        if (i < t->first || i > t->last)
            continue;
        double apart = vec_distance(t->points[i].ground, from->footing) +
                       PER_NORMAL * a->leg_length * vec_distance(t->points[i].normal, from->up);
        if (apart < least - TOUCHING * a->leg_length) { /* not the same place on a second lap */
            least = apart;
            best = i;
        }
    }
    return best;
}

void track_roll(track *t, const anatomy *a, const ground_view *view, const bearing *from)
{
    roller r;
    r.anatomy = a;
    r.ground.view = view;
    r.ground.box = box_empty();
    double behind = a->knots_behind * a->knot_spacing;
    double whole = a->knot_count * a->knot_spacing;
    t->first = t->last = t->start = (int)(MAX_TRACK_POINTS * behind / whole);
    track_point *disc = &t->points[t->start];
    t->footing_normal = UPRIGHT;
    if (!set_down(&r, from, disc)) {
        *disc = (track_point){vec_along(from->root, UPRIGHT, -a->height), UPRIGHT, a->disc,
                              .roof = INFINITY};
        return;
    }
    t->footing_normal = disc->normal;
    inflate(&r, from->up, disc);
    measure_roof(&r, disc);
    double radius = disc->radius;
    t->first = roll(&r, t, from, -1, behind);
    disc->radius = radius;
    t->last = roll(&r, t, from, 1, whole - behind);
    t->start = point_under_root(t, a, from);
}

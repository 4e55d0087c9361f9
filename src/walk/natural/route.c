#include "walk/natural/route.h"

#include "base/portable.h"

#include <stdlib.h>

/* A steady slope calls for care from this rise in the frame, and for full care from this one. */
static const double EASY_SLOPE = 0.33, HARD_SLOPE = 0.7;
/* The speed on fully rough ground, over sqrt(g L): a careful walk. */
static const double CAREFUL_PACE = 0.36;
/* The most that a hollow may add to the load on the legs, in g. */
static const double HOLLOW_LOAD = 0.55;
/* A crest is flown over if, this many beats on, a thrown body would be this many L above it. */
static const double LAUNCH_TIME = 1.2, LAUNCH_HEIGHT = 0.3;

/* Where the hips would be over one point of the ground. */
typedef struct station {
    double s; /* in the direction of travel */
    gp_vec2 at, up;
    double rough, steep;
    double headroom; /* from the hips to the roof */
} station;

/* The survey's stations, and two more at each end for the ground that is taken to lie beyond. */
enum { EXTRA = 2, MAX_STATIONS = MAX_TRACK_POINTS + 2 * EXTRA, MAX_SAMPLES = 2 * MAX_KNOTS };

/* ---- From the ground to the hips ---- */

static station station_over(const survey *s, const anatomy *a, int i)
{
    /* In leg lengths: an upright body sinks to reach its downhill foot, by this much times the
     * square of an even slope, or times the slope of stairs, whose treads are under the track. */
    const double EVEN_SINK = 0.12, STAIR_SINK = 0.1;
    const track_point *t = &s->track.points[i];
    const survey_point *p = &s->points[i];
    double rough = lesser(p->effort[ROUGH], 1), height = mix(a->height, a->rough_height, rough);
    double slope = lesser(fabs(p->chord.y) / greater(p->chord.x, a->max_slope.x), 1);
    double sink = slope * mix(EVEN_SINK * slope, STAIR_SINK, rough) * a->leg_length;
    gp_vec2 offset = route_posture(a, t->normal, p->effort[STEEP], height - sink * (1 - a->cling));
    return (station){.at = vec_add(t->ground, offset),
                     .up = offset.x != 0 || offset.y < 0 ? vec_unit(offset, UPRIGHT) : UPRIGHT,
                     .rough = rough,
                     .steep = p->effort[STEEP],
                     .headroom = t->roof - offset.y};
}

/* Past a wall it pretends that the ground goes on as it was, and past a brink as a ramp. */
static void extend(station *end, int stride, int count, int direction, bool brink, const anatomy *a)
{
    const double RUN_UP = 0.6, LIP = 0.3, RAMP_SLOPE = 1.1; /* leg lengths, and a slope */
    const station *from = end;
    for (int k = 1; k < count && fabs(end->s - from->s) < RUN_UP * a->leg_length; k++)
        from -= stride;
    double run = greater(fabs(end->s - from->s), RUN_UP * a->leg_length);
    double slope = clamp(vec_dot(vec_sub(end->at, from->at), end->up) / run, -1, 1);
    for (int k = 1; k <= EXTRA; k++) {
        double step = k == 1 ? LIP * a->leg_length : a->knot_count * a->knot_spacing;
        double rise = !brink ? slope : k == 1 ? lesser(slope, 0) : -RAMP_SLOPE;
        station *next = end + (ptrdiff_t)k * stride;
        *next = *(next - stride);
        next->s += stride * step;
        next->at = vec_along(next->at, from_frame(end->up, vec(stride * direction, rise)), step);
    }
}

/* Station i + EXTRA is over point i of the survey. */
static void place_stations(const survey *s, const anatomy *a, const bearing *from,
                           station *stations)
{
    const double LEAST_ADVANCE = 0.3; /* of the distance, where the hips go straight up the frame */
    int direction = from->direction;
    station *first = &stations[s->first + EXTRA], *last = &stations[s->last + EXTRA];
    for (int i = s->first; i <= s->last; i++) {
        station *next = &stations[i + EXTRA];
        *next = station_over(s, a, i);
        if (next == first)
            continue;
        gp_vec2 step = vec_sub(next->at, next[-1].at);
        double ahead = vec_dot(step, frame_right(vec_mix(next->up, next[-1].up, 0.5))) * direction;
        next->s = next[-1].s + greater(ahead, LEAST_ADVANCE * vec_length(step));
    }
    double start = stations[s->track.start + EXTRA].s;
    for (station *each = first; each <= last; each++)
        each->s -= start;
    int count = s->last - s->first + 1;
    extend(first, -1, count, direction, s->ends[BEHIND].kind == END_BRINK && !from->driven, a);
    extend(last, 1, count, direction, s->ends[AHEAD].kind == END_BRINK && !from->driven, a);
}

/* Two samples for each knot, evenly spaced. */
static void resample(const station *from, double s, const anatomy *a, station *samples)
{
    int i = 0;
    do {
        double headroom = from->headroom;
        for (; from[1].s <= s; from++)
            headroom = lesser(headroom, from[1].headroom);
        double t = (s - from->s) / (from[1].s - from->s);
        samples[i] = (station){s,
                               vec_mix(from->at, from[1].at, t),
                               vec_mix(from->up, from[1].up, t),
                               mix(from->rough, from[1].rough, t),
                               mix(from->steep, from[1].steep, t),
                               lesser(headroom, from[1].headroom)};
        s += a->knot_spacing / 2;
    } while (++i / 2 < a->knot_count);
}

static const station *sample_at(const station *samples, const anatomy *a, int i)
{
    return &samples[i < 0 ? 0 : i >= 2 * a->knot_count ? 2 * a->knot_count - 1 : i];
}

static int16_t to_16_bits(double x)
{
    return (int16_t)(clamp(x, -INT16_MAX, INT16_MAX) + copysign(0.5, x));
}

static knot smoothed(const station *samples, const anatomy *a, int i, gp_vec2 base)
{
    enum { REACH = 3 }; /* samples to each side, with weights that fall in a straight line */
    gp_vec2 at = {0, 0}, up = {0, 0};
    for (int j = -REACH; j <= REACH; j++) {
        double weight = (REACH + 1 - abs(j)) / square(REACH + 1);
        const station *near = sample_at(samples, a, i + j);
        at = vec_along(at, vec_sub(near->at, base), weight);
        up = vec_along(up, near->up, weight);
    }
    double tilt = up.x == 0 && up.y > 0 ? 0 : portable_atan2(-up.x, up.y);
    return (knot){to_16_bits(at.x / a->knot_unit),
                  to_16_bits(at.y / a->knot_unit),
                  to_16_bits(tilt / TILT_UNIT),
                  (uint8_t)(255 * samples[i].rough),
                  (uint8_t)(255 * samples[i].steep),
                  0,
                  0};
}

/* ---- Roofs and speeds ---- */

static int samples_in(const anatomy *a, double distance)
{
    return (int)(2 * distance / a->knot_spacing + 0.5);
}

/* It ducks for all of its length, and starts to a little before. */
static void measure_ducking(const station *samples, const anatomy *a, knot *knots)
{
    enum { FADING = 3 };                     /* knots */
    const double MARGIN = 0.08, EARLY = 0.3; /* leg lengths */
    const double STOOP_REACH = 0.7;          /* how far it leans for each metre that it stoops */
    double wanted = a->top - a->height + MARGIN * a->leg_length;
    double extent =
        greater(a->ahead, a->behind) + STOOP_REACH * a->stoop_depth + EARLY * a->leg_length;
    int reach = samples_in(a, extent / 2) + FADING;
    for (int k = 0; k < a->knot_count; k++) {
        const station *pair = sample_at(samples, a, 2 * k);
        double excess = wanted - lesser(pair[0].headroom, pair[1].headroom);
        for (int j = k - reach; excess > 0 && j <= k + reach; j++) {
            double duck = lesser(excess / greater(a->top - a->headroom, NANO), 1) *
                          lesser((double)(reach - abs(j - k)) / FADING, 1);
            if (j >= 0 && j < a->knot_count)
                knots[j].duck = (uint8_t)greater(knots[j].duck, 255 * duck);
        }
    }
}

/* In the frame of sample i, from sample `from` to sample `to`. */
static double slope_between(const station *samples, const anatomy *a, int i, int from, int to)
{
    gp_vec2 step = vec_sub(sample_at(samples, a, to)->at, sample_at(samples, a, from)->at);
    return vec_dot(step, sample_at(samples, a, i)->up) * 2 / (a->knot_spacing * (to - from));
}

/* Following a hollow presses on the legs by its curvature times the square of the speed. */
static double pace_through_hollow(const anatomy *a, const knot *knots, int k)
{
    enum { SPAN = 2 };
    if (k < SPAN || k + SPAN >= a->knot_count)
        return INFINITY;
    double bend = (knots[k - SPAN].y - 2 * knots[k].y + knots[k + SPAN].y) * a->knot_unit;
    return bend > 0 ? SPAN * a->knot_spacing * sqrt(HOLLOW_LOAD / (bend * a->leg_length))
                    : INFINITY;
}

/* The rise in the world, since a slope is no easier for a body that tilts with it. */
static double grade_at(const station *samples, const anatomy *a, int i)
{
    enum { SPAN = 3 };
    gp_vec2 step =
        vec_sub(sample_at(samples, a, i + SPAN)->at, sample_at(samples, a, i - SPAN)->at);
    return step.y / greater(fabs(step.x), PICO);
}

/* Each knot's safe speed, lowered so that there is room to brake for the ones after it. */
static void set_paces(const station *samples, const anatomy *a, double brink, knot *knots)
{
    double braking = 2 * route_braking(a) / GRAVITY * a->knot_spacing * a->per_leg_length;
    double onward = INFINITY;
    for (int k = a->knot_count - 1; k >= 0; k--) {
        const station *here = sample_at(samples, a, 2 * k);
        double ahead = grade_at(samples, a, 2 * k);
        double passed = grade_at(samples, a, 2 * k - samples_in(a, a->leg_length));
        double care = greater(knots[k].duck > 0 ? 1 : greater(here->rough, here->steep),
                              ramp(ahead, EASY_SLOPE, HARD_SLOPE));
        double careful = mix(CAREFUL_PACE, a->climbing_pace, here->steep);
        double pace = lesser(careful / greater(care, NANO), pace_through_hollow(a, knots, k));
        bool flying = here->s > brink;
        onward = flying ? INFINITY : lesser(pace * pace, onward + braking);
        /* It slows on a descent once it is there, not before: a runner flies off the top. */
        care = flying ? 0 : ramp(-greater(ahead, passed), EASY_SLOPE, HARD_SLOPE);
        pace = lesser(sqrt(onward), careful / greater(care, NANO));
        knots[k].pace = (uint8_t)lesser(32 * pace + 0.5, 255);
    }
}

/* The nearest brink ahead, or crest that the body cannot keep to at this speed. */
static void find_launch(route *r, const station *samples, const anatomy *a, double brink,
                        double speed)
{
    enum { RUN_UP = 5 };                       /* samples */
    const double FAST = 0.8, TOO_ROUGH = 0.25; /* a pace, and a roughness */
    double time = LAUNCH_TIME * a->beat, best = LAUNCH_HEIGHT * a->leg_length;
    int flight = samples_in(a, speed * time), launch = -1;
    for (int i = 0; i < 2 * a->knot_count && (launch < 0 || i <= launch + flight); i++) {
        if (samples[i].s > brink) {
            launch = i - 1;
            break;
        }
        if (speed < FAST * a->unit_speed || samples[i].rough > TOO_ROUGH || samples[i].s <= 0)
            continue;
        double slope = clamp(slope_between(samples, a, i, i - RUN_UP, i), -1, 1);
        double thrown = samples[i].at.y + (slope * speed - GRAVITY * time / 2) * time;
        double height = thrown - sample_at(samples, a, i + flight)->at.y;
        if (height > best) {
            best = height;
            launch = i;
        }
    }
    bool at_brink = launch < 0 || sample_at(samples, a, launch + 1)->s > brink;
    r->launch = (float)(r->direction * (at_brink ? brink : samples[launch].s));
    r->launch_slope =
        (float)clamp(slope_between(samples, a, launch, launch - RUN_UP, launch), -1, 1);
}

/* A gentle slope, or a wall that is steep enough for it to have taken up its climbing posture. */
static bool is_even(const station *from, const station *to, const anatomy *a)
{
    const double GENTLE = 0.55; /* a slope */
    return (from->steep == 1 && to->steep == 1) ||
           fabs(to->at.y - from->at.y) <= GENTLE * a->knot_spacing / 2 * (to->steep == 0);
}

/* How far the root can go, one way from s = 0, before any of it is near ground that is not gentle
 * and open. */
static float calm_distance(const route *r, const station *samples, const anatomy *a, int which,
                           double speed)
{
    const double MARGIN = 0.7; /* leg lengths */
    int way = which == AHEAD ? 1 : -1;
    double distance = r->ends[which].s * (double)(way * r->direction);
    for (int i = samples_in(a, -samples[0].s); i > 0 && i < 2 * a->knot_count; i += way) {
        if (samples[i].rough > 0 || samples[i].headroom < INFINITY ||
            !is_even(&samples[i - 1], &samples[i], a)) {
            distance = lesser(distance, samples[i].s * way);
            break;
        }
    }
    return (float)(distance - greater(a->ahead, a->behind) - MARGIN * a->leg_length -
                   (which == AHEAD) * speed * a->beat);
}

static route_end place_end(const route *r, const survey *s, const station *stations, int which)
{
    const survey_end *end = &s->ends[which];
    const station *last = &stations[end->footing + EXTRA];
    gp_vec2 beyond = vec_sub(end->place, s->track.points[end->footing].ground);
    gp_vec2 place = vec_sub(end->place, r->base);
    double way = which == AHEAD ? r->direction : -r->direction;
    double at = r->direction * last->s + vec_dot(beyond, frame_right(last->up));
    return (route_end){(float)(end->kind ? at : way * INFINITY), (float)place.x, (float)place.y,
                       (uint8_t)end->kind};
}

void route_lay(route *r, knot *knots, const anatomy *a, const ground_view *ground,
               const bearing *from, double speed)
{
    survey s;
    station stations[MAX_STATIONS], samples[MAX_SAMPLES];
    double behind = a->knots_behind * a->knot_spacing;
    survey_take(&s, a, ground, from);
    place_stations(&s, a, from, stations);
    resample(&stations[s.first], -behind, a, samples);

    *r = (route){.base = from->root,
                 .direction = (int8_t)from->direction,
                 .upright = true,
                 .holds = s.holds};
    for (int k = 0; k < a->knot_count; k++) {
        knots[k] = smoothed(samples, a, 2 * k, r->base);
        r->upright &= knots[k].tilt == 0;
    }
    r->ends[AHEAD] = place_end(r, &s, stations, AHEAD);
    r->ends[BEHIND] = place_end(r, &s, stations, BEHIND);
    double brink =
        r->ends[AHEAD].kind == END_BRINK ? (double)r->ends[AHEAD].s * r->direction : INFINITY;
    measure_ducking(samples, a, knots);
    set_paces(samples, a, brink, knots);
    find_launch(r, samples, a, brink, speed);
    for (int which = AHEAD; which <= BEHIND; which++)
        r->calm_for[which] = calm_distance(r, samples, a, which, speed);
}

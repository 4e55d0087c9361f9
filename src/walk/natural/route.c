#include "walk/natural/route.h"

#include "walk/natural/survey.h"

/* A hollow counts as rough from this change of slope, and as fully rough from this one. */
static const double SMOOTH_KINK = 0.3, ROUGH_KINK = 0.75;
/* The same for a steady slope. */
static const double EASY_SLOPE = 0.33, HARD_SLOPE = 0.7;
/* The speed on fully rough ground, over sqrt(g L): a careful walk. */
static const double CAREFUL_PACE = 0.36;
/* The most that a hollow may add to the load on the legs, in g. */
static const double HOLLOW_LOAD = 0.55;
/* A crest is flown over if, this many beats on, a thrown body would be this many L above it. */
static const double LAUNCH_TIME = 1.2, LAUNCH_HEIGHT = 0.3;

enum { MAX_KNOTS = MAX_COLUMNS / 2 };

static int columns_in(const anatomy *a, double distance) { return (int)(distance / a->cell + 0.5); }

static double at(const double *values, int count, int i)
{
    return values[i < 0 ? 0 : i >= count ? count - 1 : i];
}

/* Each knot takes the greatest value within `reach` knots of it, fading out over two more. */
static void spread(const double *from, double *to, int count, int reach)
{
    for (int k = 0; k < count; k++)
        to[k] = 0;
    for (int k = 0; k < count; k++) {
        for (int j = k - reach - 2; from[k] > 0 && j <= k + reach + 2; j++) {
            double fade = clamp((reach + 3 - fabs((double)(j - k))) / 3, 0, 1);
            if (j >= 0 && j < count)
                to[j] = greater(to[j], from[k] * fade);
        }
    }
}

/* Only hollows count: stairs, ledges, gaps and rubble all have them, and a lone drop, which needs
 * no care, has none that the feet will meet. */
static void measure_roughness(const survey *s, const anatomy *a, double *rough)
{
    double kinks[MAX_KNOTS] = {0};
    const double *floor = s->floor;
    for (int i = 2; i < s->count - 2; i++) {
        double sharp = floor[i - 1] - 2 * floor[i] + floor[i + 1];
        double broad = (floor[i - 2] - 2 * floor[i] + floor[i + 2]) / 2;
        double kink = greater(sharp, broad);
        if (kink > SMOOTH_KINK * a->cell && !s->dropping[i - 2] && !s->dropping[i] &&
            !s->dropping[i + 2])
            kinks[i / 2] = greater(kinks[i / 2], ramp(kink / a->cell, SMOOTH_KINK, ROUGH_KINK));
    }
    spread(kinks, rough, a->knot_count, columns_in(a, 0.4 * a->leg_length));
}

static double smoothed(const survey *s, int i)
{
    const double *level = s->level;
    int n = s->count;
    return (4 * level[i] + 3 * (at(level, n, i - 1) + at(level, n, i + 1)) +
            2 * (at(level, n, i - 2) + at(level, n, i + 2)) + at(level, n, i - 3) +
            at(level, n, i + 3)) /
           16;
}

static double slope_at(const survey *s, int i)
{
    return (at(s->level, s->count, i + 3) - at(s->level, s->count, i - 3)) / (6 * fabs(s->step));
}

/* The lowest that a wheel of this radius rolls. */
static double wheel_height(const survey *s, const anatomy *a, int i, double radius)
{
    double height = -INFINITY;
    int reach = (int)(radius / a->cell);
    for (int j = -reach; j <= reach; j++)
        height = greater(height, at(s->level, s->count, i + j) +
                                     sqrt(greater(0, square(radius) - square(j * a->cell))));
    return height;
}

static double ride_height(const survey *s, const anatomy *a, int i, double rough)
{
    double steepness = lesser(fabs(slope_at(s, i)), a->max_slope);
    double height = route_height(a, rough);
    /* A body that clings keeps its distance square to the slope. One that stays upright sinks, to
     * reach its downhill foot. A column's floor is its highest point, half a column uphill. */
    height *= 1 + a->cling * (sqrt(1 + square(steepness)) - 1) * (1 - rough);
    height -= steepness * (1 - rough) *
              (0.5 * a->cell + (1 - a->cling) * steepness * 0.12 * a->leg_length);
    double ride = smoothed(s, i) + height;
    return a->tall && rough == 0 ? ride : greater(ride, wheel_height(s, a, i, a->lowest));
}

static void measure_ducking(const survey *s, const anatomy *a, const double *ride, double *duck)
{
    double needed[MAX_KNOTS] = {0};
    double margin = 0.08 * a->leg_length, most = a->top + margin - a->headroom;
    for (int k = 0; k < a->knot_count; k++) {
        int i = 2 * k;
        double roof = lesser(s->roof[i], s->roof[i + 1]);
        double excess = ride[k] + a->top - a->height + margin - roof;
        needed[k] = excess > 0 ? lesser(excess / greater(most - margin, 1e-9), 1) : 0;
    }
    double extent = greater(a->ahead, a->behind) + 0.7 * a->stoop_depth + 0.3 * a->leg_length;
    spread(needed, duck, a->knot_count, columns_in(a, extent / 2));
}

/* Following a hollow presses on the legs by its curvature times the square of the speed. */
static double pace_through_hollow(const anatomy *a, const knot *knots, int k)
{
    enum { SPAN = 2 };
    if (k < SPAN || k + SPAN >= a->knot_count)
        return INFINITY;
    double bend = (double)knots[k - SPAN].ride - 2.0 * knots[k].ride + knots[k + SPAN].ride;
    return bend > 0 ? 2 * SPAN * a->cell * sqrt(HOLLOW_LOAD / (bend * a->leg_length)) : INFINITY;
}

/* Each knot's safe speed, lowered so that there is room to brake for the ones after it. */
static void set_paces(const survey *s, const anatomy *a, knot *knots)
{
    double braking = 2 * route_braking(a) / GRAVITY * (2 * a->cell / a->leg_length),
           onward = INFINITY;
    for (int k = a->knot_count - 1; k >= 0; k--) {
        int i = 2 * k;
        double care = greater(knots[k].rough, knots[k].duck > 0 ? 255 : 0) / 255;
        double ahead = slope_at(s, i), passed = slope_at(s, i - columns_in(a, a->leg_length));
        bool flying = s->dropping[i] || s->level[i] > s->floor[i] + a->leg_length;
        care = greater(care, ramp(ahead, EASY_SLOPE, HARD_SLOPE));
        double pace =
            lesser(care > 0 ? CAREFUL_PACE / care : INFINITY, pace_through_hollow(a, knots, k));
        onward = flying ? INFINITY : lesser(pace * pace, onward + braking);
        /* It slows on a descent once it is there, not before: a runner flies off the top. */
        care = ramp(-greater(ahead, passed), EASY_SLOPE, HARD_SLOPE);
        pace = lesser(sqrt(onward), care > 0 && !flying ? CAREFUL_PACE / care : INFINITY);
        knots[k].pace = (uint8_t)lesser(32 * pace + 0.5, 255);
    }
}

static double rise_before(const survey *s, const anatomy *a, int i)
{
    enum { RUN_UP = 5 };
    return clamp((s->floor[i] - at(s->level, s->count, i - RUN_UP)) / (RUN_UP * a->cell), -1, 1);
}

/* The nearest drop ahead, or crest that the body cannot keep to at this speed. */
static void find_brink(route *r, const survey *s, const anatomy *a, const knot *knots, double speed)
{
    double time = LAUNCH_TIME * a->beat, best = LAUNCH_HEIGHT * a->leg_length;
    int flight = columns_in(a, speed * time), brink = -1;
    r->sheer = false;
    for (int i =
             survey_column(s, r->laid_at - r->direction * (a->half_length + 0.5 * a->leg_length));
         i + 1 < s->wall && !r->sheer; i++) {
        if (s->dropping[i + 1] && !s->dropping[i]) {
            r->sheer = true;
            brink = i;
        } else if (speed > 0.8 * a->unit_speed && knots[i / 2].rough < 64 && !s->dropping[i] &&
                   (s->origin + i * s->step - r->laid_at) * r->direction > 0) {
            double thrown =
                s->floor[i] + rise_before(s, a, i) * speed * time - GRAVITY * time * time / 2;
            double height = thrown - at(s->level, s->count, i + flight);
            if (height > best) {
                best = height;
                brink = i;
            } else if (brink >= 0 && i > brink + flight) {
                break;
            }
        }
    }
    r->brink = brink < 0 ? r->direction * (double)INFINITY : s->origin + brink * s->step;
    r->brink_slope = brink < 0 ? 0 : (float)rise_before(s, a, brink);
}

static bool is_calm(const survey *s, const anatomy *a, const knot *knots, double x, double speed)
{
    double extent = greater(a->ahead, a->behind) + a->leg_length, way = s->step > 0 ? 1 : -1;
    int first = survey_column(s, x - way * extent);
    int last = survey_column(s, x + way * (extent + a->leg_length + speed * a->beat));
    for (int i = first + 1; i <= last; i++)
        if (knots[i / 2].rough > 0 || i >= s->wall || s->dropping[i] ||
            s->roof[i] < s->floor[i] + a->top + 0.7 * a->leg_length ||
            fabs(s->floor[i] - s->floor[i - 1]) > 0.55 * a->cell)
            return false;
    return s->wall_behind < first;
}

void route_lay(route *r, knot *knots, const anatomy *a, const gp_ground *ground, double x,
               gp_vec2 seed, int direction, double speed)
{
    /* Columns keep their places in the world, so a new route agrees with the last. */
    survey s;
    s.step = direction * a->cell;
    s.origin =
        2 * s.step *
        floor((x - direction * (a->half_length + ROUTE_BEHIND * a->leg_length)) / (2 * s.step) +
              0.5);
    s.count = 2 * a->knot_count;
    survey_take(&s, a, ground, seed);
    *r = (route){.origin = s.origin,
                 .per_knot = 0.5 / s.step,
                 .base = seed.y,
                 .laid_at = x,
                 .direction = (int8_t)direction};

    double rough[MAX_KNOTS], ride[MAX_KNOTS], duck[MAX_KNOTS];
    measure_roughness(&s, a, rough);
    for (int k = 0; k < a->knot_count; k++)
        ride[k] = ride_height(&s, a, 2 * k, rough[k]);
    measure_ducking(&s, a, ride, duck);
    for (int k = 0; k < a->knot_count; k++)
        knots[k] = (knot){(float)(ride[k] - r->base), (uint8_t)(255 * rough[k]),
                          (uint8_t)(255 * duck[k]), 0};
    set_paces(&s, a, knots);
    find_brink(r, &s, a, knots, speed);

    /* What lies beyond a drop is no reason to stop short of it. */
    bool walled = s.wall < s.count && !(r->sheer && (r->brink - x) * direction > 0);
    r->wall = walled ? s.origin + (s.wall - 0.5) * s.step : direction * (double)INFINITY;
    r->calm = is_calm(&s, a, knots, x, speed);
}

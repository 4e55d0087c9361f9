#include "walk/natural/leap.h"

/* In leg lengths: the highest that a bound lifts the body, and the spacing of the places tried. */
static const double HIGHEST_BOUND = 1.85, COLUMN = 0.15;

enum { BEHIND_ROOT = 8, COLUMNS = 40 };

/* The ground ahead as seen from above, which is how a thrown body meets it. Heights are over the
 * root, and column BEHIND_ROOT is under it. */
typedef struct skyline {
    double step;             /* between columns */
    double top;              /* the highest that the root may go */
    int count;               /* of the columns before anything that is higher still */
    double floor[COLUMNS];   /* -INFINITY where there is none */
    double passing[COLUMNS]; /* the lowest that the root can pass at */
    int touching[COLUMNS];   /* the column that limits that */
} skyline;

static void scan_skyline(const walker *w, skyline *sky)
{
    const double DEEPEST = 60, MARGIN = 0.03; /* leg lengths */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double above_root = a->top - a->height, way = c->route.direction;
    sky->step = greater(COLUMN * a->leg_length, 2 * a->half_length / BEHIND_ROOT);
    gp_vec2 low = vec_add(c->root, vec(-way * BEHIND_ROOT * sky->step, -DEEPEST * a->leg_length));
    gp_vec2 high = vec_add(
        c->root, vec(way * COLUMNS * sky->step, HIGHEST_BOUND * a->leg_length + above_root));
    nearby_ground ground;
    walker_gather(w, &ground, box_of(low, high), 0);
    sky->top =
        nearby_ray(&ground, c->root, vec(c->root.x, high.y)).point.y - above_root - c->root.y;
    gp_vec2 summit = vec(c->root.x, c->root.y + sky->top);
    double open = fabs(nearby_ray(&ground, summit, vec(high.x, summit.y)).point.x - summit.x);
    sky->count = (int)lesser(BEHIND_ROOT + open / sky->step + 1, COLUMNS);
    for (int i = 0; i < COLUMNS; i++) {
        gp_vec2 from = vec(summit.x + way * (i - BEHIND_ROOT) * sky->step,
                           i < BEHIND_ROOT ? c->root.y : summit.y);
        sky->floor[i] = i < sky->count ? nearby_floor_height(&ground, from) - c->root.y : INFINITY;
    }
    double room = a->knee_room + MARGIN * a->leg_length;
    int reach = (int)(room / sky->step);
    for (int i = BEHIND_ROOT; i < COLUMNS; i++) {
        sky->passing[i] = -INFINITY;
        sky->touching[i] = i;
        for (int j = i - (int)lesser(reach, i); j <= i + reach && j < COLUMNS; j++) {
            double height = sky->floor[j] + sqrt(square(room) - square((i - j) * sky->step));
            if (height > sky->passing[i]) {
                sky->passing[i] = height;
                sky->touching[i] = j;
            }
        }
    }
}

static double flight_time(double apex, double landing)
{
    return sqrt(2 * apex / GRAVITY) + sqrt(2 * (apex - landing) / GRAVITY);
}

/* How many columns the parabola with this apex fails to clear. */
static int count_scrapes(const skyline *sky, int column, double apex, double landing)
{
    double time = flight_time(apex, landing), climb = sqrt(2 * GRAVITY * apex);
    int scrapes = 0;
    for (int i = BEHIND_ROOT + 1; i < column; i++) {
        double t = time * (i - BEHIND_ROOT) / (column - BEHIND_ROOT);
        scrapes += (climb - GRAVITY * t / 2) * t < sky->passing[i];
    }
    return scrapes;
}

/* The cost of landing in a column, for how the ground lies there. */
static double footing_cost(const skyline *sky, const anatomy *a, int column)
{
    const double STANCE = 0.3;                  /* leg lengths to each side of the hips */
    const double SLOPE_COST = 0.15, WORST = 12; /* for the square of each side's slope */
    const double SHEER = 4.6;                   /* a slope that cannot be scrambled on */
    int half = (int)((STANCE * a->leg_length + a->half_length) / sky->step + 0.5);
    if (column + half >= COLUMNS || column < half || !isfinite(sky->floor[column]))
        return INFINITY;
    double cost = 0;
    for (int side = -1; side <= 1; side += 2) {
        double rise = sky->floor[column + side * half] - sky->floor[column];
        double near = sky->floor[column + side] - sky->floor[column];
        cost += lesser(SLOPE_COST * square(rise / (half * sky->step)), WORST / 4) +
                WORST * (fabs(near) > SHEER * sky->step);
    }
    return cost;
}

/* How far ahead a landing has to be, to have got past what ends the route. */
static double distance_to_pass(const walker *w)
{
    const double PAST_BRINK = 0.25; /* leg lengths */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    double end = (route_end_place(&c->route, AHEAD).x - c->root.x) * c->route.direction;
    end = clamp(end, 0, a->ahead + a->leg_length);
    return c->route.ends[AHEAD].kind == END_BRINK
               ? end + a->half_length + PAST_BRINK * a->leg_length
               : end;
}

/* All in leg lengths. */
static double flight_cost(double distance, double apex, double landing, double scraped)
{
    /* For each leg length: of distance, of height, of scraping, and of a hard fall, squared. */
    const double DISTANCE = 0.5, APEX = 0.6, SCRAPE = 2.5, FALL = 4;
    const double EASY_FALL = 2.2;
    return DISTANCE * distance + APEX * apex + SCRAPE * scraped +
           FALL * square(greater(apex - landing - EASY_FALL, 0));
}

/* Tries each column as a landing, by parabolas of each height, and takes the cheapest. */
bool leap_plan(const walker *w, leap *plan)
{
    /* In leg lengths: the least hop, and how far over the ground it gets by choice and at least. */
    const double LEAST_APEX = 0.12, OVER = 0.2, BARELY_OVER = 0.04;
    const double FASTEST = 1.15;  /* the pace forward */
    const double CROUCHED = 0.75; /* of its height, as it lands */
    const double HOPELESS = 10;   /* a cost at which it is not worth jumping up */
    const creature *c = w->creature;
    const anatomy *a = w->anatomy;
    skyline sky;
    scan_skyline(w, &sky);
    double way = c->route.direction, length = a->leg_length, to_pass = distance_to_pass(w);
    double best = c->route.ends[AHEAD].kind == END_BRINK ? INFINITY : HOPELESS, highest = 0;
    bool found = false;
    for (int i = BEHIND_ROOT + 1; i < sky.count; i++) {
        highest = greater(highest, sky.passing[i]);
        double footing = footing_cost(&sky, a, sky.touching[i]);
        if ((lesser(sky.touching[i], i + 2) - BEHIND_ROOT) * sky.step <= to_pass)
            continue;
        double distance = (i - BEHIND_ROOT) * sky.step;
        double landing = greater(sky.floor[i] + CROUCHED * a->rough_height, sky.passing[i]);
        double least =
            greater(greater(highest, landing) + OVER * length * (highest > 0), LEAST_APEX * length);
        least = clamp(sky.top, least - (OVER - BARELY_OVER) * length, least);
        for (double apex = least; apex <= sky.top && footing < best; apex += COLUMN * length) {
            double speed = distance / flight_time(apex, landing);
            double scraped = count_scrapes(&sky, i, apex, landing) * sky.step;
            double cost = footing + flight_cost(distance / length, apex / length, landing / length,
                                                scraped / length);
            if (cost < best && speed <= FASTEST * a->unit_speed) {
                best = cost;
                found = true;
                *plan = (leap){{way * speed, sqrt(2 * GRAVITY * apex)},
                               vec_add(c->root, vec(way * distance, landing))};
            }
        }
    }
    return found;
}

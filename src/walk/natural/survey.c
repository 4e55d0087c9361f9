#include "walk/natural/survey.h"

/* In leg lengths: the widest gap that it steps over, how much deeper than a ledge that it can climb
 * it will step down, and how far below it looks for a floor. */
static const double WIDEST_GAP = 0.75, EXTRA_STEP_DOWN = 0.1, DEPTH = 6;
/* The ramp over a drop starts this far past the brink, and falls this steeply. */
static const double LIP = 0.3, RAMP_SLOPE = 1.1;

enum { MAX_SPANS = 2048, NO_SPAN = -1 };

/* The heights that one edge covers in one column. Each column has a list of them. */
typedef struct span {
    double low, high;
    int next;
} span;

typedef struct columns {
    int first[MAX_COLUMNS];
    int span_count;
    span spans[MAX_SPANS];
} columns;

static void add_span(columns *all, int column, double low, double high)
{
    /* Neighbouring edges touch, so most columns end up with a single span. */
    for (int i = all->first[column]; i != NO_SPAN; i = all->spans[i].next) {
        span *s = &all->spans[i];
        if (low <= s->high && high >= s->low) {
            s->low = lesser(s->low, low);
            s->high = greater(s->high, high);
            return;
        }
    }
    if (all->span_count < MAX_SPANS) {
        all->spans[all->span_count] = (span){low, high, all->first[column]};
        all->first[column] = all->span_count++;
    }
}

typedef struct slicer {
    const survey *survey;
    columns *columns;
    double per_step;
} slicer;

static void slice_segment(void *context, const gp_segment *segment)
{
    const slicer *to = context;
    /* In columns, with column i running from i to i + 1. */
    gp_vec2 a = vec((segment->a.x - to->survey->origin) * to->per_step + 0.5, segment->a.y);
    gp_vec2 b = vec((segment->b.x - to->survey->origin) * to->per_step + 0.5, segment->b.y);
    if (a.x > b.x) {
        gp_vec2 swapped = a;
        a = b;
        b = swapped;
    }
    if (!(b.x >= 0 && a.x < to->survey->count))
        return;
    double slope = b.x > a.x ? (b.y - a.y) / (b.x - a.x) : 0;
    int last = (int)lesser(b.x, to->survey->count - 1);
    for (int i = (int)greater(a.x, 0); i <= last; i++) {
        double enter = a.x < i ? a.y + slope * (i - a.x) : a.y;
        double leave = b.x > i + 1 ? a.y + slope * (i + 1 - a.x) : b.y;
        add_span(to->columns, i, lesser(enter, leave), greater(enter, leave));
    }
}

/* The floor is the top of whatever starts below `probe`; the roof is the next thing above it. */
static void read_column(survey *s, const columns *all, int column, double probe, double bottom)
{
    double floor = bottom, roof = INFINITY;
    for (bool rose = true; rose;) {
        rose = false;
        roof = INFINITY;
        for (int i = all->first[column]; i != NO_SPAN; i = all->spans[i].next) {
            const span *in = &all->spans[i];
            if (in->low > greater(probe, floor)) {
                roof = lesser(roof, in->low);
            } else if (in->high > floor) {
                floor = in->high;
                rose = floor > probe;
            }
        }
    }
    s->floor[column] = s->level[column] = floor;
    s->roof[column] = roof;
    s->dropping[column] = false;
}

/* The last place where a foot could stand. */
typedef struct last_footing {
    int column;
    double height;
} last_footing;

static void bridge(survey *s, last_footing from, int to, int way)
{
    for (int i = from.column + way; (to - i) * way > 0; i += way) {
        double share = (double)(i - from.column) / (to - from.column);
        s->level[i] = greater(s->floor[i], mix(from.height, s->floor[to], share));
    }
}

static void throw_ramp(survey *s, const anatomy *a, last_footing brink, int column)
{
    double past = fabs((column - brink.column) * s->step) - LIP * a->leg_length;
    s->level[column] = greater(s->floor[column], brink.height - greater(0, past) * RAMP_SLOPE);
}

/* Follows the surface one way from `start`. Returns the first column that cannot be entered. */
static int follow(survey *s, const columns *all, const anatomy *a, int start, double height,
                  int way)
{
    double steep = a->max_slope * a->cell, step_down = a->ledge + EXTRA_STEP_DOWN * a->leg_length;
    last_footing footing = {start, height}, high = footing; /* the highest within a step */
    last_footing brink = {start, -INFINITY};
    bool dropping = false;
    int i = start + way;
    for (; i >= 0 && i < s->count; i += way) {
        if (footing.height >= high.height - 0.1 * a->leg_length ||
            (i - high.column) * way * a->cell > WIDEST_GAP * a->leg_length)
            high = footing;
        double probe = lesser(high.height + a->ledge, s->roof[i - way] - 0.2 * a->leg_length);
        read_column(s, all, i, probe, footing.height - DEPTH * a->leg_length);
        double floor = s->floor[i], before = i - way == start ? height : s->floor[i - way];
        if (floor > high.height + a->ledge ||
            s->roof[i] - greater(floor, footing.height) < a->headroom)
            break;

        /* Footing is two columns about level, or the top of a post, and no great way down. */
        bool post = (i - start) * way > 1 && before > floor + steep &&
                    before > s->floor[i - 2 * way] + steep;
        int firm = post ? i - way : i;
        if ((post || fabs(floor - before) <= steep) &&
            s->floor[firm] >= footing.height - step_down) {
            bridge(s, s->floor[firm] > footing.height + 2 * steep ? high : footing, firm, way);
            footing = (last_footing){firm, s->floor[firm]};
            dropping = false;
        } else if (dropping) {
            footing = (last_footing){i, lesser(floor, footing.height)};
        } else if ((i - footing.column) * way * a->cell > WIDEST_GAP * a->leg_length + a->cell &&
                   floor < footing.height) {
            brink = footing;
            for (int j = brink.column + way; j != i; j += way) {
                s->dropping[j] = true;
                throw_ramp(s, a, brink, j);
            }
            footing = (last_footing){i, floor};
            dropping = true;
        }
        s->dropping[i] = dropping;
        throw_ramp(s, a, brink, i);
    }

    /* A steep bank is a wall from its foot. Past a wall, pretend that the ground goes on level. */
    bool walled = i >= 0 && i < s->count;
    while (walled && i - way != footing.column && s->floor[i - way] > footing.height)
        i -= way;
    for (int j = i; j >= 0 && j < s->count; j += way) {
        s->floor[j] = s->level[j] = greater(footing.height, s->level[i - way]);
        s->roof[j] = INFINITY;
        s->dropping[j] = false;
    }
    return i;
}

void survey_take(survey *s, const anatomy *a, const gp_ground *ground, gp_vec2 seed)
{
    columns all;
    all.span_count = 0;
    for (int i = 0; i < s->count; i++)
        all.first[i] = NO_SPAN;
    double rise = s->count * a->cell * a->max_slope + a->top + DEPTH * a->leg_length;
    gp_box box = box_of(vec(s->origin - s->step, seed.y - rise),
                        vec(s->origin + s->count * s->step, seed.y + rise));
    slicer to = {s, &all, 1 / s->step};
    ground->segments(ground->context, box, slice_segment, &to);

    int start = survey_column(s, seed.x);
    read_column(s, &all, start, seed.y + 0.2 * a->leg_length, seed.y);
    if (s->floor[start] > seed.y + a->max_slope * a->cell) /* the foot is hard against a riser */
        s->floor[start] = s->level[start] = seed.y;
    s->wall_behind = follow(s, &all, a, start, s->floor[start], -1);
    s->wall = follow(s, &all, a, start, s->floor[start], 1);
}

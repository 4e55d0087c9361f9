#include "walk/natural/survey.h"

/* The widest gap that a walker steps over, in leg lengths. */
static const double WIDEST_GAP = 0.8;

/* The point of the ground at a length along it. `i` is where the search left off. */
static gp_vec2 ground_at(const survey *s, double length, int *i)
{
    while (*i + 1 < s->track.last && s->points[*i + 1].length <= length)
        ++*i;
    double from = s->points[*i].length, span = s->points[*i + 1].length - from;
    return vec_mix(s->track.points[*i].ground, s->track.points[*i + 1].ground,
                   clamp((length - from) / greater(span, PICO), 0, 1));
}

static void measure_chords(survey *s, const anatomy *a, int direction)
{
    const track *t = &s->track;
    s->points[t->first] = (survey_point){.chord = {1, 0}};
    for (int i = t->first + 1; i <= t->last; i++)
        s->points[i] = (survey_point){
            s->points[i - 1].length + vec_distance(t->points[i - 1].ground, t->points[i].ground),
            .chord = {1, 0}};
    /* A chord of this length that is too steep also rises by more than a ledge. */
    double half = greater(0.5 * a->ledge / a->max_slope.y, 0.5 * a->knot_spacing);
    for (int i = t->first, behind = i, ahead = i; i <= t->last && t->first < t->last; i++) {
        double length = s->points[i].length;
        gp_vec2 chord =
            vec_sub(ground_at(s, length + half, &ahead), ground_at(s, length - half, &behind));
        if (vec_length(chord) < half / 2) /* the ground folds back, as at the end of a thin line */
            chord = vec_scale(frame_right(t->points[i].normal), direction);
        s->points[i].chord = vec_unit(vec(chord.x * direction, chord.y), vec(1, 0));
    }
}

/* A big disc makes a gentle ramp of a high ledge, so a ledge is judged by its own height too. */
static void mark_ledges(survey *s, const anatomy *a, int direction)
{
    const track *t = &s->track;
    for (int i = t->first, foot = i; i <= t->last; i++) {
        if (t->points[i].hollow > 0 && i < t->last &&
            t->points[i + 1].hollow == t->points[i].hollow)
            continue;
        bool high = t->points[i].hollow > 0 &&
                    fabs(t->points[i].ground.y - t->points[foot].ground.y) > a->ledge;
        for (; foot <= i && high; foot++) {
            gp_vec2 normal = t->points[foot].normal;
            if (normal.y < s->points[foot].chord.x)
                s->points[foot].chord = vec(normal.y, -normal.x * direction);
        }
        foot = i;
    }
}

/* ---- Where the grip ends ---- */

static bool holds(const survey *s, int i, double steepest, grip grip, double leg_length)
{
    const track_point *p = &s->track.points[i];
    bool in_it = p->hollow == s->track.points[s->track.start].hollow;
    if (grip == GRIP_NONE && p->hollow > 0.5 * WIDEST_GAP * leg_length && !in_it)
        return false;
    return greater(s->points[i].chord.x, p->normal.y) >= steepest - NANO;
}

static bool on_track(const track *t, int i) { return i >= t->first && i <= t->last; }

/* The end of the steep stretch that a point is in, or of the hollow, going one way. */
static int end_of_pitch(const track *t, int i, int stride, double steepest, int limit)
{
    while (i != limit && (t->points[i].hollow > 0 || t->points[i].normal.y < steepest))
        i += stride;
    return i;
}

/* The end at `footing`, which point `failed` is the cause of. */
static survey_end end_at(const track *t, int footing, int failed, int stride, int direction)
{
    const double ROOF = -0.15, FLOOR = 0.5; /* the y of a normal */
    const track_point *last = &t->points[footing];
    if (t->points[failed].normal.x * direction * stride > 0) {
        while (footing != t->start &&
               vec_distance(t->points[footing - stride].ground, last->ground) == 0)
            footing -= stride; /* to before the disc began to tip over the edge */
        return (survey_end){END_BRINK, footing, last->ground};
    }
    int wall = footing + stride * (footing != failed);
    while (t->points[wall].hollow > 0 && on_track(t, wall + stride) &&
           t->points[wall + stride].hollow > 0)
        wall += stride;
    bool low = t->points[wall].normal.y < ROOF && last->normal.y > FLOOR;
    return (survey_end){low ? END_LOW : END_STEEP, footing, t->points[wall].ground};
}

/* A long body reaches down a short drop, and holds on above it meanwhile. */
static bool is_spanned(const track *t, const anatomy *a, int i, double steepest, bool on_it)
{
    const double COMMITTED = 1.5; /* times as far, once it is over the edge */
    int from = end_of_pitch(t, i, -1, steepest, t->first);
    int to = end_of_pitch(t, i, 1, steepest, t->last);
    double height = fabs(t->points[to].ground.y - t->points[from].ground.y);
    return from > t->first && to < t->last && height < a->half_length * (on_it ? COMMITTED : 1) &&
           height > a->ledge;
}

/* Goes one way from the start, and returns the last point that the hips are to follow. That may be
 * past the end, where part of the creature is already on ground that it would not take on. */
static int find_end(survey *s, const anatomy *a, const bearing *from, int stride, survey_end *end)
{
    const double DRAPED = 0.35; /* leg lengths by which an end of the body is up a wall */
    const track *t = &s->track;
    double steepest = from->grip == GRIP_NONE ? a->max_slope.x : grip_steepest(from->grip);
    int final = stride > 0 ? t->last : t->first;
    *end = (survey_end){END_NONE, final, t->points[final].ground};
    for (int i = t->start; on_track(t, i); i += stride) {
        if (holds(s, i, steepest, from->grip, a->leg_length))
            continue;
        int footing = end_of_pitch(t, i, -stride, steepest, t->start);
        int beyond = end_of_pitch(t, i, stride, steepest, final);
        survey_end found = end_at(t, footing, i, stride, from->direction);
        /* It gets down a slope that it has landed on, as far as anything could scramble. */
        bool on_it = footing == t->start && t->points[footing].normal.y < steepest;
        bool spanned = !from->driven && is_spanned(t, a, i, steepest, on_it);
        s->holds |= on_it && spanned;
        for (int k = i; on_it && !spanned && k != beyond; k += stride)
            if (!holds(s, k, grip_steepest(from->grip), GRIP_SCRAMBLE, a->leg_length)) {
                *end = end_at(t, k - stride * (k != footing), k, stride, from->direction);
                return end->footing;
            }
        double raised = from->heights[stride > 0 ? AHEAD : BEHIND] - t->points[footing].ground.y -
                        a->rough_height;
        bool draped = found.kind != END_BRINK && !from->driven && raised > DRAPED * a->leg_length &&
                      fabs(s->points[footing].length - s->points[t->start].length) < a->half_length;
        bool passes = (on_it && spanned) || (found.kind == END_BRINK && (on_it || spanned));
        if (!passes && end->kind == END_NONE)
            *end = found;
        if (!passes && !on_it && !draped)
            return found.footing;
        i = beyond;
    }
    return final;
}

/* ---- How rough and how steep ---- */

/* Hollows are rough: stairs, ledges, gaps and rubble all have them. So is a corner that it has to
 * climb round, though not one that it walks over. Values above 1 spread farther. */
static double roughness_at(const survey *s, const anatomy *a, int i)
{
    enum { SPAN = 2 };                         /* points to each side */
    const double SHALLOW = 0.015, DEEP = 0.05; /* the depth of a hollow, in leg lengths */
    const double BLUNT = 0.97, SHARP = 0.93;   /* the cosine of the normal's turn over the span */
    const double ROUNDED = 0.75, TIGHT = 0.5;  /* the ground under the span, in leg lengths */
    const double SPREAD = 2.2;
    const track_point *t = s->track.points;
    double steep = s->points[i].effort[STEEP];
    double rough = square(ramp(t[i].hollow * a->per_leg_length, SHALLOW, DEEP));
    if (steep > 0 && on_track(&s->track, i - SPAN) && on_track(&s->track, i + SPAN))
        rough =
            greater(rough, lesser(2 * steep, 1) *
                               ramp((s->points[i + SPAN].length - s->points[i - SPAN].length) *
                                        a->per_leg_length,
                                    ROUNDED, TIGHT) *
                               ramp(vec_dot(t[i - SPAN].normal, t[i + SPAN].normal), BLUNT, SHARP));
    return SPREAD * rough;
}

/* The body gets ready before it is there, so an effort spreads to each side as it fades. */
static void spread(survey *s, const anatomy *a, int kind)
{
    const double FADING = 0.6; /* leg lengths, from 1 to 0 */
    for (int stride = 1; stride >= -1; stride -= 2) {
        for (int i = stride > 0 ? s->first + 1 : s->last - 1; i >= s->first && i <= s->last;
             i += stride) {
            survey_point *p = &s->points[i], *before = p - stride;
            const track_point *t = &s->track.points[i];
            if (before->effort[kind] <= p->effort[kind])
                continue;
            double apart = lesser(fabs(p->length - before->length),
                                  vec_distance(track_centre(t), track_centre(t - stride)));
            p->effort[kind] =
                greater(p->effort[kind], before->effort[kind] - apart * a->per_leg_length / FADING);
        }
    }
}

/* A collider takes the root nearer to a wall, and farther over an edge, than it would go itself. */
static void start_on_floor(track *t, const anatomy *a)
{
    for (int k = 0; k <= 2 * (t->last - t->first); k++) {
        int i = t->start + outward(k);
        if (on_track(t, i) &&
            vec_distance(t->points[i].ground, t->points[t->start].ground) < a->leg_length &&
            t->points[i].hollow == 0 && t->points[i].normal.y >= a->max_slope.x) {
            t->start = i;
            return;
        }
    }
}

void survey_take(survey *s, const anatomy *a, const ground_view *ground, const bearing *from)
{
    track_roll(&s->track, a, ground, from);
    measure_chords(s, a, from->direction);
    mark_ledges(s, a, from->direction);
    if (from->driven)
        start_on_floor(&s->track, a);
    s->holds = s->track.footing_normal.y >= grip_steepest(from->grip);
    s->holds |= holds(s, s->track.start, grip_steepest(from->grip), GRIP_SCRAMBLE, a->leg_length);
    s->first = find_end(s, a, from, -1, &s->ends[BEHIND]);
    s->last = find_end(s, a, from, 1, &s->ends[AHEAD]);
    for (int i = s->first; i <= s->last && a->tilts; i++)
        s->points[i].effort[STEEP] = slope_steepness(s->points[i].chord.x);
    spread(s, a, STEEP);
    for (int i = s->first; i <= s->last; i++)
        s->points[i].effort[ROUGH] = roughness_at(s, a, i);
    spread(s, a, ROUGH);
}

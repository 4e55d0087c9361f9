/* Keeps a creature from being buried by an edit or lost in a fall. */
#include "walk/stages.h"

/* It is lost once it is this many leg lengths below home with no ground farther down. */
static const double LOST_DEPTH = 10;
static const double FAR = 1e9; /* metres */

bool recovery_find_room(const walker *w, double x, double lowest, double *ground_y)
{
    patch ground;
    walker_gather(w, &ground, box_of(vec(x, lowest), vec(x, FAR)), 0);
    bool found = false;
    double roof = FAR, sliver = 1e-6 * w->a->size;
    for (double y; (y = patch_floor_height(&ground, vec(x, roof - sliver))) >= lowest; roof = y) {
        if (roof - y >= w->a->headroom && !walker_inside(w, vec(x, y + 0.5 * w->a->headroom))) {
            *ground_y = y;
            found = true;
        }
    }
    return found;
}

/* A node is in the ground or all but, or an edge runs through the spine or the torso. */
static bool is_buried(const walker *w, int n)
{
    const anatomy *a = w->a;
    gp_capsule body = {w->nodes[n].at, w->nodes[n + 1 < a->node_count ? n + 1 : n].at, 0};
    if (a->upright) {
        gp_vec2 up = vec_turn(w->links[0].now);
        body.b = link_capsule(&w->build->links[0], body.a, vec(up.x * w->c->facing, up.y)).b;
    }
    patch ground;
    gp_vec2 under = vec(body.a.x, body.a.y - 0.7 * a->lowest * a->held_up);
    walker_gather(w, &ground, box_including(box_of(body.a, body.b), under), 0);
    return walker_inside(w, body.a) || patch_crosses(&ground, body.a, body.b) ||
           patch_crosses(&ground, body.a, under);
}

static bool start_rising(walker *w)
{
    creature *c = w->c;
    double lift = 0;
    for (int n = 0; n < w->a->node_count; n++) {
        gp_vec2 at = w->nodes[n].at;
        double ground_y = 0;
        if (is_buried(w, n) && recovery_find_room(w, at.x, at.y - w->a->lowest, &ground_y))
            lift = greater(lift, ground_y + w->a->height - at.y);
    }
    if (lift == 0)
        return false;
    flight_begin(w);
    c->mode = BODY_RISING;
    c->home = vec(c->root.x, c->root.y + lift);
    c->velocity.x = 0;
    return true;
}

static bool hold_is_sound(const walker *w, int i)
{
    const leg_build *leg = &w->build->legs[i];
    const footing *hold = &w->feet[i].hold;
    double tolerance = 0.006 * w->a->size;
    patch ground;
    walker_gather(w, &ground, box_of(hold->place, hold->place), 0.1 * w->a->size + leg->toe);
    for (int end = HEEL; end <= TOE; end++) {
        gp_vec2 pivot = vec_along(hold->place, hold->along, (double)hold->pivots[end] * hold->side);
        if (patch_clearance(&ground, (gp_capsule){pivot, pivot, 0}, 2 * tolerance).gap >
                tolerance ||
            walker_inside(w, vec(pivot.x, pivot.y + 3 * tolerance)))
            return false;
    }
    return true;
}

static void notice_change(walker *w)
{
    creature *c = w->c;
    c->route.direction = 0;
    if (c->mode == BODY_RISING)
        c->mode = BODY_FLYING;
    if (!c->driven && start_rising(w))
        return;
    for (int i = 0; i < w->a->leg_count; i++) {
        if (w->feet[i].mode != FOOT_HANGING && !hold_is_sound(w, i)) {
            foot_let_go(w, i, STEP_GROUND_CHANGED);
            c->gait.settled = false;
        }
    }
}

/* The place nearest to `near` where there is something to stand on. */
typedef struct shore {
    gp_vec2 near, best;
    double below, inland; /* only ground under this height counts; stay this far from its ends */
    bool found;
} shore;

static void consider_shore(void *context, const gp_segment *segment)
{
    shore *s = context;
    gp_vec2 a = segment->a, b = segment->b;
    if (fabs(b.x - a.x) <= fabs(b.y - a.y) * 0.2 || lesser(a.y, b.y) > s->below ||
        (!segment->thin && b.x < a.x))
        return;
    double spare = lesser(s->inland / fabs(b.x - a.x), 0.5);
    gp_vec2 point = segment_nearest(vec_mix(a, b, spare), vec_mix(b, a, spare), s->near);
    if (!s->found || vec_distance(point, s->near) < vec_distance(s->best, s->near)) {
        s->best = point;
        s->found = true;
    }
}

static bool find_shore(const walker *w, gp_box box, gp_vec2 near, gp_vec2 *place)
{
    shore s = {.near = near, .below = box.max.y, .inland = w->a->size + w->a->length};
    w->ground->segments(w->ground->context, box, consider_shore, &s);
    *place = s.best;
    return s.found;
}

static void come_back(walker *w)
{
    gp_vec2 home = w->c->home, place = home;
    double radius = 2 * w->a->size;
    while (radius < FAR && !find_shore(w, box_grown(box_of(home, home), radius), home, &place))
        radius *= 8;
    creature_stand(w, radius < FAR ? vec(place.x, place.y + 0.5 * w->a->height) : home);
}

static bool is_lost(const walker *w)
{
    const creature *c = w->c;
    double size = w->a->size,
           spread = 2 * size + w->a->length + fabs(c->velocity.x) * 3 * w->a->beat;
    if (c->mode != BODY_FLYING || c->driven || c->step % 16 != 0 ||
        c->root.y > c->home.y - LOST_DEPTH * size)
        return false;
    gp_vec2 place;
    gp_box below = box_of(vec(c->root.x - spread, -FAR), vec(c->root.x + spread, c->root.y));
    return !find_shore(w, below, c->root, &place);
}

void recovery_check(walker *w)
{
    uint64_t revision = ground_revision(w->ground);
    if (revision != w->c->revision) {
        w->c->revision = revision;
        notice_change(w);
    }
    if (is_lost(w))
        come_back(w);
}

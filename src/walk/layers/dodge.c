/* Keeps the torso, head, arms and tail out of the ground, by turning each link aside. */
#include "walk/layers/links.h"
#include "walk/stages.h"

/* A link starts to turn aside this many leg lengths from the ground. */
static const double WARINESS = 0.072;

static clearance link_clearance(const walker *w, const patch *ground, const link_build *link,
                                gp_vec2 pivot, double angle)
{
    double enough = 3.3 * WARINESS * w->a->size;
    gp_capsule capsule = link_at(link, pivot, angle, w->c->facing);
    /* From the pivot, which is known to be in the open. */
    clearance least = patch_clearance(
        ground, (gp_capsule){link->start < 0 ? pivot : capsule.a, capsule.b, link->radius}, enough);
    gp_capsule rest = link->start < 0 ? (gp_capsule){pivot, capsule.a, link->radius}
                                      : (gp_capsule){capsule.b, capsule.b, link->berth};
    if (link->start < 0 || link->berth > 0) {
        clearance other = patch_clearance(ground, rest, enough);
        least = other.gap < least.gap ? other : least;
    }
    return least;
}

/* Turns a link away from ground that it is near, and lets it back when there is room. */
static void turn_aside(walker *w, const patch *ground, int i, gp_vec2 pivot, double angle)
{
    const link_build *link = &w->build->links[i];
    link_state *state = &w->links[i];
    double margin = WARINESS * w->a->size, step = w->a->step;
    double most = (1.2 + 1.5 * vec_length(w->c->velocity) * w->a->per_speed) * step;
    double gap = link_clearance(w, ground, link, pivot, angle).gap;
    if (gap > margin)
        state->dodge = (float)approach(state->dodge, 0, step * 0.6 * lesser(gap / margin - 1, 1));
    if (gap >= margin)
        return;
    double probe = 0.25, left = link_clearance(w, ground, link, pivot, angle + probe).gap;
    double right = link_clearance(w, ground, link, pivot, angle - probe).gap;
    double gain = (greater(left, right) - gap) / probe;
    double turn = lesser((margin - gap) / greater(gain, 0.2 * w->a->size) * 8 * step, most);
    if (gain > 0.01 * w->a->size)
        state->dodge = (float)clamp(state->dodge + (left > right ? turn : -turn), -1.8, 1.8);
}

void dodge_the_ground(walker *w)
{
    const anatomy *a = w->a;
    double extent = greater(greater(a->ahead, a->behind), a->top) + 0.3 * a->size,
           carried[MAX_LINKS];
    patch ground;
    walker_gather(w, &ground, box_of(w->c->root, w->c->root), extent);
    gp_capsule capsules[MAX_LINKS];
    clearance worst = {0};
    for (int i = 0; i < a->link_count; i++) {
        const link_build *link = &w->build->links[i];
        link_state *state = &w->links[i];
        gp_vec2 pivot = link_pivot(link, capsules, w->nodes[0].at, w->nodes[a->node_count - 1].at);
        carried[i] = link->parent >= 0 && link->kind != PIECE_ARM
                         ? carried[link->parent] * link->inherit
                         : 0;
        double angle = state->angle + carried[i];
        if (link->kind != PIECE_SNOUT && w->c->mode != BODY_RISING)
            turn_aside(w, &ground, i, pivot, angle + state->dodge);
        carried[i] += state->dodge;
        state->now = (float)(angle + state->dodge);
        capsules[i] = link_at(link, pivot, state->now, w->c->facing);
        clearance room = patch_clearance(&ground, capsules[i], 0);
        worst = room.gap < worst.gap ? room : worst;
    }
    /* What turning aside could not clear moves the body. */
    double most = (0.6 * a->unit_speed + 1.5 * vec_length(w->c->velocity)) * a->dt;
    if (worst.gap < 0 && !w->c->driven && w->c->mode != BODY_RISING &&
        (a->held_up || worst.away.y < 0.5))
        spine_shift(w, vec_scale(worst.away, lesser(-worst.gap, most)));
}

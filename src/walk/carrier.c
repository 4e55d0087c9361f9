#include "walk/carrier.h"

#include "base/portable.h"
#include "terrain/placement.h"
#include "walk/spine.h"

/* What a shape has done since it was last seen. */
typedef struct movement {
    transform rigid;
    double angle; /* radians */
    double belt;  /* the distance that its surface has run */
} movement;

/* False if it does not move. */
static bool sight(const walker *w, uint32_t shape, sighting *seen, double *belt)
{
    const gp_ground_source *source = w->ground.source;
    gp_placement now = {.angle = 0};
    if (!shape || !source->placement || !source->placement(source->context, shape, &now) ||
        !vec_finite(now.position) || !isfinite(now.angle + now.belt))
        return false;
    *seen = (sighting){(float)now.position.x, (float)now.position.y,
                       (float)radians(remainder(now.angle, 360))};
    *belt = now.belt;
    return true;
}

static movement movement_of(const walker *w, uint32_t shape, sighting was, double seconds)
{
    sighting now;
    double belt;
    if (!sight(w, shape, &now, &belt))
        return (movement){IDENTITY, 0, 0};
    double angle = remainder((double)now.angle - was.angle, 2 * PI);
    gp_vec2 turn = vec(portable_cos(angle), portable_sin(angle));
    return (movement){{turn, vec_sub(vec(now.x, now.y), vec_rotate(vec(was.x, was.y), turn))},
                      angle,
                      belt * seconds};
}

static void shift(gp_vec2 *point, gp_vec2 by) { *point = vec_add(*point, by); }

static void move_pose(foot_pose *pose, const transform *t)
{
    pose->ankle = transform_point(t, pose->ankle);
    pose->turn = vec_rotate(pose->turn, t->turn);
}

/* A planted foot stays on its shape. One in the air goes with the body, and its goal with the
 * shape. */
static void carry_foot(const walker *w, foot *f, gp_vec2 body, double seconds)
{
    foothold *hold = &f->lerp_position;
    movement m = movement_of(w, hold->shape, f->seen, seconds);
    m.rigid.shift = vec_along(m.rigid.shift, hold->along, m.belt);
    hold->place = transform_point(&m.rigid, hold->place);
    hold->along = vec_rotate(hold->along, m.rigid.turn);
    f->target.place = transform_point(&m.rigid, f->target.place);
    f->tilt = (float)(f->tilt + m.angle);
    if (f->mode == FOOT_PLANTED) {
        move_pose(&f->now, &m.rigid);
        move_pose(&f->was, &m.rigid);
        f->pitch += (float)m.angle;
        return;
    }
    shift(&f->now.ankle, body);
    shift(&f->was.ankle, body);
    shift(&f->path.from, body);
    f->path.to = transform_point(&m.rigid, f->path.to);
}

/* The body is only shifted, and not turned, since it has to stay up. The route stays with the
 * shape, so a belt takes the body along it. */
static gp_vec2 carry_body(walker *w, const movement *m)
{
    creature *c = w->creature;
    gp_vec2 with_shape = vec_sub(transform_point(&m->rigid, c->root), c->root);
    gp_vec2 along = vec_unit(vec(1, c->here.slope), vec(1, 0));
    gp_vec2 by = vec_along(with_shape, from_frame(c->frame.up, along), m->belt);
    double onward = c->mode == BODY_GROUNDED ? m->belt * along.x : 0;
    shift(&c->route.base, with_shape);
    c->s += onward;
    shift(&c->here.at, by);
    shift(&c->root, by);
    shift(&c->root_was, by);
    shift(&c->aim, by);
    if (c->mode == BODY_RISING)
        shift(&c->home, by);
    if (!c->freshly_driven)
        shift(&c->driven_at, by);
    for (node *n = w->nodes; n < w->nodes + w->anatomy->node_count; n++) {
        n->s += onward;
        shift(&n->base, by);
        shift(&n->at, by);
        shift(&n->was, by);
    }
    for (hand *h = c->hands; h < c->hands + 2; h++)
        if (h->mode != HAND_POINTING)
            h->hold = transform_point(&m->rigid, h->hold);
    return by;
}

void carrier_follow(walker *w, double seconds)
{
    creature *c = w->creature;
    movement m = movement_of(w, c->carrier.shape, c->carrier.seen, seconds);
    gp_vec2 by = carry_body(w, &m), before = carrier_velocity(c);
    for (int i = 0; i < w->anatomy->leg_count; i++)
        carry_foot(w, &w->feet[i], by, seconds);
    if (seconds == 0)
        return;
    c->carrier.velocity = vec_pack(vec_scale(by, 1 / seconds));
    /* A carrier that it stands on takes it along. Otherwise it keeps its velocity in the world. */
    if (c->changed_carrier || c->mode != BODY_GROUNDED) {
        gp_vec2 lost = vec_sub(before, carrier_velocity(c));
        spine_set_velocity(w, vec_add(c->velocity, lost));
        for (int i = 0; i < w->anatomy->leg_count; i++)
            shift(&w->feet[i].velocity, lost);
    }
    c->changed_carrier = false;
}

/* The carrier is under the foot nearest to the root. With none down, it is where that foot is to
 * land.
 */
void carrier_note(walker *w)
{
    creature *c = w->creature;
    uint32_t shape = c->carrier.shape;
    double least = INFINITY, belt;
    for (foot *f = w->feet; f < w->feet + w->anatomy->leg_count; f++) {
        bool moves = sight(w, f->lerp_position.shape, &f->seen, &belt);
        double distance = vec_distance(f->lerp_position.place, c->root);
        if (f->mode == (c->planted > 0 ? FOOT_PLANTED : FOOT_SWINGING) && distance < least) {
            least = distance;
            shape = moves ? f->lerp_position.shape : 0;
        }
    }
    if (!sight(w, shape, &c->carrier.seen, &belt))
        shape = 0;
    if (shape == c->carrier.shape)
        return;
    c->carrier.shape = shape;
    c->changed_carrier = true;
    for (hand *h = c->hands; h < c->hands + 2; h++)
        if (h->mode != HAND_POINTING && h->mode != HAND_FREE) /* its hold was on the last one */
            hand_set_mode(h, HAND_FREE);
}

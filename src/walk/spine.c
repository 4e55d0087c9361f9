/* The spine: a row of nodes, each with a height of its own, joined by segments of fixed length. */
#include "walk/stages.h"

/* The sine of the steepest angle of a segment. */
static const double STEEPEST = 0.85;
/* Belly friction, in g. */
static const double FRICTION = 0.4;
enum { MOST_SLICES = 12 };

/* The layers that tip a long body about its root: a squat into acceleration, and a gallop's rock.
 */
static double layered_pitch(const walker *w)
{
    const creature *c = w->c;
    const values *v = &w->build->value;
    double squat = -0.12 * v->layer.lean * c->acceleration * c->facing / GRAVITY;
    double rock = c->gait.tempo > 1 ? (c->gait.tempo - 1) * 0.09 * v->layer.sway *
                                          cycle_turn(c->gait.cycle - 0.2).x
                                    : 0;
    return (squat + rock) / greater(1, square(w->a->length * w->a->per_size));
}

/* A segment that would be too steep lifts its lower end. */
static void limit_steepness(walker *w)
{
    double most = STEEPEST * w->a->segment_length;
    for (int way = 0; way < 2; way++) {
        for (int k = 1; k < w->a->node_count; k++) {
            node *n = &w->nodes[way ? w->a->node_count - 1 - k : k], *before = way ? n + 1 : n - 1;
            if (n->y < before->y - most) {
                n->y = before->y - most;
                n->vy = greater(n->vy, before->vy);
            }
        }
    }
}

void spine_lay(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    node *nodes = w->nodes;
    if (a->upright) {
        c->root = nodes[0].at = vec(c->root.x, nodes[0].y);
        c->velocity.y = nodes[0].vy;
        return;
    }
    limit_steepness(w);
    double pitch = layered_pitch(w), length = a->segment_length;
    for (int n = 0; n < a->node_count; n++) {
        gp_vec2 *at = &nodes[n].at;
        at->y = nodes[n].y + (n * length - a->root_at * a->length) * pitch;
        at->x = n == 0
                    ? 0
                    : nodes[n - 1].at.x +
                          c->facing *
                              sqrt(greater(0, square(length) - square(at->y - nodes[n - 1].at.y)));
    }
    double place = a->root_at * (a->node_count - 1);
    int n = (int)lesser(place, a->node_count - 2);
    gp_vec2 root = vec_mix(nodes[n].at, nodes[n + 1].at, place - n);
    c->root.y = root.y;
    c->velocity.y = mix(nodes[n].vy, nodes[n + 1].vy, place - n);
    for (n = 0; n < a->node_count; n++)
        nodes[n].at.x += c->root.x - root.x;
}

/* Pushes nodes `first` to `last` up or down, and the whole body sideways. */
static void push(walker *w, int first, int last, gp_vec2 shift)
{
    creature *c = w->c;
    gp_vec2 away = vec_unit(shift, vec(0, 1));
    double vx = c->velocity.x;
    for (int i = first; i <= last; i++) {
        node *n = &w->nodes[i];
        double inward = lesser(0, vec_dot(vec(vx, n->vy), away));
        n->y += shift.y;
        n->vy -= inward * away.y;
        c->velocity.x = vx - inward * away.x;
    }
    c->root.x += shift.x;
    spine_lay(w);
}

void spine_shift(walker *w, gp_vec2 shift) { push(w, 0, w->a->node_count - 1, shift); }

/* Hips keep a little more than their radius from the ground, to leave the legs room to fold. */
static bool push_out(walker *w, const patch *ground)
{
    const anatomy *a = w->a;
    bool touched = false;
    for (int n = 0; n == 0 || n + 1 < a->node_count; n++) {
        int next = n + !a->upright;
        double radius = greater(a->node_radii[n], a->node_radii[next]);
        if (a->held_up)
            radius = greater(radius, lesser(0.25 * a->size, 0.7 * a->lowest));
        clearance room =
            patch_clearance(ground, (gp_capsule){w->nodes[n].at, w->nodes[next].at, radius}, 0);
        if (room.gap < 0) {
            double depth = lesser(-room.gap, radius);
            push(w, room.along > 0.8 ? next : n, room.along < 0.2 ? n : next,
                 vec_scale(room.away, depth));
            w->c->resting |= room.away.y > 0.3;
            touched = true;
        }
    }
    return touched;
}

/* At the bottom of a narrow pit there is no room for a bent knee. */
static bool is_wedged(const walker *w, const patch *ground, gp_vec2 floor)
{
    double half = 0.45 * w->a->size;
    gp_vec2 knee = vec(floor.x, floor.y + half);
    return w->c->mode == BODY_FLYING && patch_crosses(ground, knee, vec(knee.x - half, knee.y)) &&
           patch_crosses(ground, knee, vec(knee.x + half, knee.y));
}

/* Legs fold only so far, even those that have found no foothold. */
static void catch_on_knees(walker *w, const patch *ground)
{
    const anatomy *a = w->a;
    for (int i = 0; i < a->node_count && a->held_up; i++) {
        node *n = &w->nodes[i];
        contact floor = patch_floor(ground, n->at);
        double sunk =
            floor.point.y +
            (is_wedged(w, ground, floor.point) ? 0.97 * a->rough_height : 0.85 * a->lowest) - n->y;
        if (floor.found && sunk > 0) {
            double rising =
                floor.along.x > 0.6 ? floor.along.y / floor.along.x * w->c->velocity.x : 0;
            n->vy = greater(n->vy, rising + lesser(3 * sunk * a->per_beat, 0.4 * a->unit_speed));
            w->c->resting = true;
        }
    }
}

static void advance(walker *w, double time)
{
    w->c->root.x += w->c->velocity.x * time;
    for (int n = 0; n < w->a->node_count; n++)
        w->nodes[n].y += w->nodes[n].vy * time;
    spine_lay(w);
}

void spine_move(walker *w)
{
    creature *c = w->c;
    const anatomy *a = w->a;
    c->resting = false;
    if (!w->careful || c->driven || c->mode == BODY_RISING) {
        advance(w, a->dt);
        return;
    }
    gp_box box = box_of(c->root, c->root);
    double fastest = 0;
    for (int n = 0; n < a->node_count; n++) {
        box = box_including(box, w->nodes[n].at);
        fastest = greater(fastest, vec_length(vec(c->velocity.x, w->nodes[n].vy)));
    }
    patch ground;
    walker_gather(w, &ground, box, fastest * a->dt + 2 * a->radius + a->rough_height);
    /* In slices, so that no thin line is jumped over. */
    int slices = (int)lesser(1 + fastest * a->dt / (0.1 * a->size), MOST_SLICES);
    for (int slice = 0; slice < slices; slice++) {
        advance(w, a->dt / slices);
        for (int round = 0; round < 3 && push_out(w, &ground); round++)
            continue;
        catch_on_knees(w, &ground);
    }
    if (c->resting && w->c->planted == 0)
        c->velocity.x = approach(c->velocity.x, 0, FRICTION * GRAVITY * a->dt);
}

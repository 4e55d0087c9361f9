#include "walk/spine.h"

/* The pose layers that tip a long body about its root: a squat into acceleration, and the rocking
 * of a gallop. A longer body tips less. */
static double layered_pitch(const creature *c, const anatomy *a, const values *v)
{
    const double SQUAT = -0.12, ROCK = 0.09; /* radians for each g, and in a full gallop */
    const double ROCK_PHASE = 0.2;           /* at which the nose is highest */
    double squat = SQUAT * v->layer.lean * c->acceleration * c->facing / GRAVITY, rock = 0;
    if (c->gait.tempo > 1)
        rock =
            (c->gait.tempo - 1) * ROCK * v->layer.sway * cycle_turn(c->gait.cycle - ROCK_PHASE).x;
    return (squat + rock) / greater(1, square(a->length * a->per_leg_length));
}

/* A segment that would be too steep lifts its lower end. */
static void limit_steepness(node *nodes, int count, double segment_length)
{
    const double STEEPEST = 0.85; /* the sine of its angle */
    double most = STEEPEST * segment_length;
    for (int way = 0; way < 2; way++) {
        for (int k = 1; k < count; k++) {
            node *n = &nodes[way ? count - 1 - k : k], *before = way ? n + 1 : n - 1;
            if (n->y < before->y - most) {
                n->y = before->y - most;
                n->vy = greater(n->vy, before->vy);
            }
        }
    }
}

void spine_lay(walker *w)
{
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    node *nodes = w->nodes;
    if (a->upright) {
        c->root = nodes[0].at = vec(c->root.x, nodes[0].y);
        c->velocity.y = nodes[0].vy;
        return;
    }
    limit_steepness(nodes, a->node_count, a->segment_length);
    double pitch = layered_pitch(c, a, w->settings), length = a->segment_length;
    for (int n = 0; n < a->node_count; n++) {
        gp_vec2 *at = &nodes[n].at;
        at->y = nodes[n].y + (n * length - a->root_at * a->length) * pitch;
        at->x = 0;
        if (n > 0) {
            gp_vec2 before = nodes[n - 1].at;
            at->x =
                before.x + c->facing * sqrt(greater(0, square(length) - square(at->y - before.y)));
        }
    }
    double place = a->root_at * (a->node_count - 1);
    int n = (int)lesser(place, a->node_count - 2);
    gp_vec2 root = vec_mix(nodes[n].at, nodes[n + 1].at, place - n);
    c->root.y = root.y;
    c->velocity.y = mix(nodes[n].vy, nodes[n + 1].vy, place - n);
    for (n = 0; n < a->node_count; n++)
        nodes[n].at.x += c->root.x - root.x;
}

void spine_place_root(walker *w, gp_vec2 root)
{
    for (int n = 0; n < w->anatomy->node_count; n++)
        w->nodes[n].y += root.y - w->creature->root.y;
    w->creature->root.x = root.x;
    spine_lay(w);
}

/* Pushes nodes `first` to `last` up or down, and the whole body sideways. */
static void push(walker *w, int first, int last, gp_vec2 shift)
{
    creature *c = w->creature;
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

void spine_shift(walker *w, gp_vec2 shift) { push(w, 0, w->anatomy->node_count - 1, shift); }

/* Pushes each segment out of the ground. True if any was in it. */
static bool push_out(walker *w, const nearby_ground *ground)
{
    const double LEG_SPACE = 0.25; /* leg lengths round a hip, for its legs to fold in */
    const double AT_START = 0.2, AT_END = 0.8; /* a touch this near one end moves only that node */
    const double FLOOR = 0.3;                  /* a push more upward than this is a floor's */
    const anatomy *a = w->anatomy;
    bool touched = false;
    for (int n = 0; n == 0 || n + 1 < a->node_count; n++) {
        int next = n + !a->upright;
        double radius = greater(a->node_radii[n], a->node_radii[next]);
        if (a->can_stand)
            radius = greater(radius, lesser(LEG_SPACE * a->leg_length, SQUASHED * a->lowest));
        clearance overlap =
            nearby_clearance(ground, (gp_capsule){w->nodes[n].at, w->nodes[next].at, radius}, 0);
        if (overlap.gap < 0) {
            double depth = lesser(-overlap.gap, radius);
            push(w, overlap.along > AT_END ? next : n, overlap.along < AT_START ? n : next,
                 vec_scale(overlap.away, depth));
            w->creature->resting |= overlap.away.y > FLOOR;
            touched = true;
        }
    }
    return touched;
}

/* At the bottom of a narrow pit there is no space for a bent knee. */
static bool is_wedged(const walker *w, const nearby_ground *ground, gp_vec2 floor)
{
    const double KNEE_SPACE = 0.45; /* leg lengths, up and to each side */
    double half = KNEE_SPACE * w->anatomy->leg_length;
    gp_vec2 knee = vec(floor.x, floor.y + half);
    return w->creature->mode == BODY_FLYING &&
           nearby_crosses(ground, knee, vec(knee.x - half, knee.y)) &&
           nearby_crosses(ground, knee, vec(knee.x + half, knee.y));
}

/* Legs fold only so far, even those that have found no foothold. */
static void catch_on_knees(walker *w, const nearby_ground *ground)
{
    const double FOLDED = 0.85, WEDGED = 0.97; /* of its lowest, and of its rough height */
    const double RATE = 3, TOP_PACE = 0.4;     /* it comes back up at this rate a beat */
    const double WALKABLE = 0.6;               /* the cosine of a slope that lifts it as it goes */
    const anatomy *a = w->anatomy;
    for (int i = 0; i < a->node_count && a->can_stand; i++) {
        node *n = &w->nodes[i];
        contact floor = nearby_floor(ground, n->at);
        double sunk =
            floor.point.y +
            (is_wedged(w, ground, floor.point) ? WEDGED * a->rough_height : FOLDED * a->lowest) -
            n->y;
        if (floor.found && sunk > 0) {
            double rising = floor.along.x > WALKABLE
                                ? floor.along.y / floor.along.x * w->creature->velocity.x
                                : 0;
            n->vy = greater(n->vy,
                            rising + lesser(RATE * sunk * a->per_beat, TOP_PACE * a->unit_speed));
            w->creature->resting = true;
        }
    }
}

static void advance(walker *w, double time)
{
    w->creature->root.x += w->creature->velocity.x * time;
    for (int n = 0; n < w->anatomy->node_count; n++)
        w->nodes[n].y += w->nodes[n].vy * time;
    spine_lay(w);
}

void spine_move(walker *w)
{
    enum { MOST_SLICES = 12, PUSH_ROUNDS = 3 };
    const double SLICE = 0.1; /* leg lengths moved at a time, so that no thin line is jumped over */
    const double FRICTION = 0.4; /* of a belly on the ground, in g */
    creature *c = w->creature;
    const anatomy *a = w->anatomy;
    c->resting = false;
    if (!w->near_obstacles || c->driven || c->mode == BODY_RISING) {
        advance(w, a->dt);
        return;
    }
    gp_box box = box_of(c->root, c->root);
    double fastest = 0;
    for (int n = 0; n < a->node_count; n++) {
        box = box_including(box, w->nodes[n].at);
        fastest = greater(fastest, vec_length(vec(c->velocity.x, w->nodes[n].vy)));
    }
    nearby_ground ground;
    walker_gather(w, &ground, box, fastest * a->dt + 2 * a->radius + a->rough_height);
    int slices = (int)lesser(1 + fastest * a->dt / (SLICE * a->leg_length), MOST_SLICES);
    for (int slice = 0; slice < slices; slice++) {
        advance(w, a->dt / slices);
        for (int round = 0; round < PUSH_ROUNDS && push_out(w, &ground); round++)
            continue;
        catch_on_knees(w, &ground);
    }
    if (c->resting && c->planted == 0)
        c->velocity.x = approach(c->velocity.x, 0, FRICTION * GRAVITY * a->dt);
}

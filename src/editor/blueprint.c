#include "editor/blueprint.h"

#include "build/build.h"
#include "world/pose.h"

/* The blueprint while it is being drawn. */
typedef struct drafting {
    blueprint *plan;
    const gp_build *build;
    const anatomy *anatomy;
    gp_vec2 pivots[MAX_SPRING_BONES]; /* of the spring bones at rest */
    gp_capsule capsules[MAX_SPRING_BONES];
} drafting;

static gp_vec2 on_spine(const anatomy *a, double at)
{
    return vec((at - a->root_at) * a->length, a->height);
}

static mount spine_mount(const anatomy *a, double at)
{
    int segment = (int)lesser(at * (a->node_count - 1), a->node_count - 2);
    return (mount){segment, at * (a->node_count - 1) - segment, on_spine(a, at)};
}

static mount bone_mount(const drafting *d, int bone, double share)
{
    return (mount){d->anatomy->node_count - 1 + bone, share,
                   vec_mix(d->capsules[bone].a, d->capsules[bone].b, share)};
}

/* A handle that is `offset` from its mount. */
static body_handle *add(drafting *d, handle_kind kind, mount on, gp_vec2 offset)
{
    body_handle *added = &d->plan->handles[d->plan->count++];
    *added = (body_handle){kind, vec_add(on.place, offset), on.place, on, -1, 0};
    return added;
}

static gp_vec2 toward(double angle, double distance)
{
    return vec_scale(vec_turn(angle), distance);
}

/* ---- Legs and body ---- */

static void add_leg(drafting *d, int index)
{
    const leg_build *leg = &d->build->legs[index];
    mount hip = spine_mount(d->anatomy, leg->at);
    gp_vec2 joints[MAX_JOINTS], ankle = vec(leg->offset + leg->splay + leg->stagger, leg->ankle);
    ik_solve(&leg->chain, hip.place, ankle, 1, 0, joints);
    for (int j = 0; j <= leg->chain.bone_count; j++) {
        handle_kind kind = j == 0                      ? HANDLE_HIP
                           : j < leg->chain.bone_count ? HANDLE_JOINT
                                                       : HANDLE_FOOT;
        d->plan->handles[d->plan->count++] =
            (body_handle){kind, joints[j], joints[j - (j > 0)], hip, index, j};
    }
}

static void add_legs(drafting *d)
{
    for (int g = 0, first = 0; g < d->build->group_count; g++) {
        int sides = d->build->groups[g].pair ? 2 : 1, count = (int)d->build->groups[g].value.count;
        add_leg(d, first);
        if (count > 1)
            add_leg(d, first + sides * (count - 1));
        first += sides * count;
    }
}

static void add_body(drafting *d)
{
    const double RUMP = 105, CHEST = -35; /* degrees; clear of the tail and of the neck */
    const anatomy *a = d->anatomy;
    if (a->upright) {
        add(d, HANDLE_SHOULDERS, bone_mount(d, 0, 1), vec(0, 0))->from = on_spine(a, 0);
        add(d, HANDLE_BACK, bone_mount(d, 0, 0.5),
            toward(d->build->spring_bones[0].angle + PI / 2, a->radius));
    } else {
        add(d, HANDLE_RUMP, spine_mount(a, 0), toward(radians(RUMP), a->node_radii[0]));
        add(d, HANDLE_CHEST, spine_mount(a, 1),
            toward(radians(CHEST), a->node_radii[a->node_count - 1]));
    }
}

/* ---- Neck, head, arms and tail ---- */

/* Spring bones that hang one from another. `first` is -1 if there are none. */
typedef struct bone_run {
    int first, last;
} bone_run;

static bone_run find_run(const drafting *d, piece_kind piece)
{
    const spring_bone_build *bones = d->build->spring_bones;
    bone_run run = {-1, -1};
    for (int i = 0; i < d->anatomy->spring_bone_count; i++)
        if (bones[i].kind == piece && (run.first < 0 || bones[i].parent == run.last))
            run = (bone_run){run.first < 0 ? i : run.first, i};
    return run;
}

/* A handle at the tip of that piece, or NULL if there is none. */
static body_handle *add_tip(drafting *d, piece_kind piece, handle_kind kind)
{
    bone_run run = find_run(d, piece);
    if (run.first < 0)
        return NULL;
    body_handle *tip = add(d, kind, bone_mount(d, run.last, 1), vec(0, 0));
    tip->from = d->pivots[run.first];
    return tip;
}

/* One half way along it, if it has joints to curl at. */
static void add_middle(drafting *d, piece_kind piece, handle_kind kind)
{
    bone_run run = find_run(d, piece);
    double share = (run.last - run.first) % 2 ? 1 : 0.5;
    if (run.last > run.first)
        add(d, kind, bone_mount(d, (run.first + run.last) / 2, share), vec(0, 0))->from =
            d->pivots[run.first];
}

static void add_head(drafting *d)
{
    const double CHIN = -100; /* degrees from where the head points */
    bool has_neck = add_tip(d, PIECE_NECK, HANDLE_HEAD);
    add_middle(d, PIECE_NECK, HANDLE_NECK);
    int head = find_run(d, PIECE_HEAD).first;
    if (head < 0)
        return;
    const spring_bone_build *bone = &d->build->spring_bones[head];
    if (!has_neck)
        add(d, HANDLE_HEAD, bone_mount(d, head, 0), vec(0, 0))->from =
            d->anatomy->upright ? d->capsules[0].b : d->pivots[head];
    add(d, HANDLE_CHIN, bone_mount(d, head, 1), toward(bone->angle + radians(CHIN), bone->radius));
    if (!add_tip(d, PIECE_SNOUT, HANDLE_SNOUT))
        add(d, HANDLE_SNOUT, bone_mount(d, head, 1), toward(bone->angle, bone->radius));
    add_tip(d, PIECE_EAR, HANDLE_EAR);
    add_tip(d, PIECE_ANTENNA, HANDLE_ANTENNA);
}

void blueprint_draw(const gp_build *build, blueprint *plan)
{
    const anatomy *a = &build->anatomy;
    drafting d = {.plan = plan, .build = build, .anatomy = a};
    for (int i = 0; i < a->spring_bone_count; i++) {
        const spring_bone_build *bone = &build->spring_bones[i];
        d.pivots[i] = spring_bone_pivot(bone, d.capsules, on_spine(a, 0), on_spine(a, 1));
        d.capsules[i] = spring_bone_along(bone, d.pivots[i], bone->rest);
    }
    plan->count = 0;
    add_legs(&d);
    add_body(&d);
    add_head(&d);
    body_handle *hand = add_tip(&d, PIECE_ARM, HANDLE_HAND);
    if (hand) /* by its shoulder, so that it does not swing */
        hand->mount = bone_mount(&d, a->arm, 0);
    add_tip(&d, PIECE_TAIL, HANDLE_TAIL);
    add_middle(&d, PIECE_TAIL, HANDLE_TAIL_CURL);
}

const body_handle *blueprint_find(const blueprint *plan, handle_kind kind)
{
    for (int i = 0; i < plan->count; i++)
        if (plan->handles[i].kind == kind)
            return &plan->handles[i];
    return NULL;
}

static gp_vec2 carried(const gp_pose *pose, mount on, gp_vec2 point)
{
    gp_vec2 offset = vec_sub(point, on.place);
    gp_vec2 base = on.part < 0 ? pose->position
                               : vec_mix(pose->parts[on.part].a, pose->parts[on.part].b, on.share);
    return vec_add(base, from_frame(pose->up, vec(offset.x * pose->facing, offset.y)));
}

handle_line blueprint_place(const gp_pose *pose, const body_handle *h)
{
    const double UNDER_WAY = 0.3; /* of its walking speed */
    handle_line line = {carried(pose, h->mount, h->from), carried(pose, h->mount, h->place)};
    if (h->joint == 0)
        return line;
    const gp_vec2 *joint = &pose->legs[h->leg].joints[h->joint];
    double still = ramp(vec_length(pose->velocity), UNDER_WAY * pose_rig(pose)->walk_speed, 0);
    return (handle_line){vec_mix(line.from, joint[-1], still),
                         vec_mix(line.place, joint[0], still)};
}

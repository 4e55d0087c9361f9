#include "editor/body_drag.h"

#include "base/portable.h"
#include "editor/body_mend.h"

/* One drag changes a length by at most this factor. */
static const double MOST_CHANGE = 4;
/* In hip heights: the thinnest and the thickest that a body or a head is dragged to. */
static const double THINNEST = 0.04, THICKEST = 0.7;

/* Each step of a drag starts again from the build as it was at the press. Places are the
 * blueprint's, but before body.scale, as the settings are. */
typedef struct drag {
    gp_build *build;
    const gp_build *before;
    values *given;
    const values *was;
    body_handle handle;
    gp_vec2 moved, goal;
} drag;

static body_handle unscaled(const gp_build *build, body_handle h)
{
    h.place = vec_scale(h.place, 1 / build->value.body.scale);
    h.from = vec_scale(h.from, 1 / build->value.body.scale);
    return h;
}

static body_handle find_handle(const gp_build *build, handle_kind kind,
                               const body_handle *otherwise)
{
    blueprint plan;
    blueprint_draw(build, &plan);
    const body_handle *found = blueprint_find(&plan, kind);
    return found ? unscaled(build, *found) : *otherwise;
}

/* How much farther the goal is than the handle from the point that it turns about. */
static double stretch(const drag *d)
{
    return vec_distance(d->goal, d->handle.from) - vec_distance(d->handle.place, d->handle.from);
}

/* How far round that point, anticlockwise. */
static double swing(const drag *d)
{
    return degrees(portable_angle_between(vec_sub(d->handle.place, d->handle.from),
                                          vec_sub(d->goal, d->handle.from)));
}

/* How far it has moved straight out from that point. */
static double pulled_out(const drag *d)
{
    return vec_dot(d->moved, vec_unit(vec_sub(d->handle.place, d->handle.from), UPRIGHT));
}

/* A handle with two unrelated uses has only the one that it is mostly dragged for. */
static bool is_sideways(const drag *d) { return fabs(d->moved.x) > fabs(d->moved.y); }

static double thickness(const drag *d, double radius)
{
    return clamp(radius, THINNEST * d->was->body.height, THICKEST * d->was->body.height);
}

/* ---- Legs ---- */

static const leg_build *leg_of(const drag *d) { return &d->before->legs[d->handle.leg]; }

static leg_group *group_of(const drag *d) { return &d->build->groups[leg_of(d)->group]; }

/* Every leg grows in proportion, and so stands as straight as it did. */
static void raise_hips(drag *d)
{
    double was = d->was->body.height, height = was + d->moved.y;
    height = clamp(height, greater(was / MOST_CHANGE, lesser(was, d->was->body.radius / THICKEST)),
                   was * MOST_CHANGE);
    d->given->body.height = height;
    for (int g = 0; g < d->build->group_count; g++) {
        leg_group *group = &d->build->groups[g];
        double ankle = group->value.ankle;
        double factor = greater((height - ankle) / (was - ankle), 1 / MOST_CHANGE);
        group_set_length(group, factor * leg_values_length(&group->given));
        group->given.splay *= factor;
    }
}

/* The body grows at both ends, so twice as much keeps one end under the pointer. */
static void lengthen_body(drag *d, double outward)
{
    double length = d->was->body.length;
    d->given->body.length = greater(length + 2 * outward, length / MOST_CHANGE);
}

static void drag_hip(drag *d)
{
    if (!is_sideways(d) || d->before->anatomy.upright) {
        raise_hips(d);
        return;
    }
    leg_group *group = group_of(d);
    double at = leg_of(d)->at + d->moved.x / d->was->body.length;
    bool last_of_row = group->value.count > 1 && leg_of(d)->at != group->value.at;
    *(last_of_row ? &group->given.until : &group->given.at) = clamp(at, 0, 1);
    if (at != clamp(at, 0, 1))
        lengthen_body(d, fabs(at - clamp(at, 0, 1)) * d->was->body.length);
}

/* The two bones that meet at the joint reach to the pointer. A knee that is dragged across its leg
 * bends the other way. */
static void drag_joint(drag *d)
{
    const double MOST_UNLIKE = 2.5, STRAIGHTEST = 0.97, MOST_BENT = 0.4;
    const leg_build *leg = leg_of(d);
    leg_group *group = group_of(d);
    blueprint plan;
    blueprint_draw(d->before, &plan);
    const body_handle *next = plan.handles;
    while (next->leg != d->handle.leg || next->joint != d->handle.joint + 1)
        next++;
    gp_vec2 above = d->handle.from, below = unscaled(d->before, *next).place;
    double upper = vec_distance(above, d->goal), lower = vec_distance(d->goal, below);
    double *bones = group->given.bones + d->handle.joint - 1;
    bones[0] = greater(upper, lower / MOST_UNLIKE);
    bones[1] = greater(lower, upper / MOST_UNLIKE);

    double drop = d->was->body.height - group->value.ankle, was = leg_values_length(&group->value);
    group_set_length(group, clamp(leg_values_length(&group->given), lesser(was, drop / STRAIGHTEST),
                                  greater(was, drop / MOST_BENT)));
    bool ahead = vec_cross(vec_sub(below, above), vec_sub(d->goal, above)) > 0;
    if (leg->chain.bone_count == 2 && ahead != (leg->chain.bend == GP_BEND_KNEE))
        group->given.bend = ahead ? GP_BEND_KNEE : GP_BEND_ANKLE;
}

static void drag_foot(drag *d)
{
    const leg_build *leg = leg_of(d);
    double scale = d->was->body.scale;
    group_of(d)->given.splay =
        clamp(leg->splay + d->moved.x * scale, leg->rearmost, leg->foremost) / scale;
}

/* ---- The body ---- */

static void drag_rump(drag *d)
{
    if (is_sideways(d)) {
        lengthen_body(d, -d->moved.x);
        return;
    }
    d->given->body.radius = thickness(d, d->was->body.radius + d->moved.y);
    d->given->body.chest = d->was->body.chest * d->was->body.radius / d->given->body.radius;
}

static void drag_chest(drag *d)
{
    double radius = d->was->body.radius;
    if (is_sideways(d))
        lengthen_body(d, d->moved.x);
    else
        d->given->body.chest = thickness(d, d->was->body.chest * radius - d->moved.y) / radius;
}

static void drag_shoulders(drag *d)
{
    d->given->body.torso = greater(d->was->body.torso + stretch(d), d->was->body.radius / 2);
    d->given->body.tilt = d->was->body.tilt - swing(d);
}

static void drag_back(drag *d)
{
    d->given->body.radius = thickness(d, d->was->body.radius + pulled_out(d));
}

/* ---- Neck, head, arms and tail ---- */

/* Gives a part the length and the angle that put its tip at the goal. `sense` is 1 if its angle
 * runs anticlockwise. A curled part's tip does not move as far as its length changes, and a longer
 * neck has more joints, so it takes a few corrections. */
static void aim(drag *d, size_t length_offset, size_t angle_offset, double sense)
{
    enum { CORRECTIONS = 3 };
    const double SHORTEST = 0.02; /* of the height; any less, and the part would vanish */
    double *length = slot_at(d->given, length_offset), *angle = slot_at(d->given, angle_offset);
    *length = slot_value(d->was, length_offset);
    *angle = slot_value(d->was, angle_offset);
    for (int i = 0; i < CORRECTIONS; i++) {
        *length = clamp(*length + stretch(d), SHORTEST * d->was->body.height,
                        2 * MOST_CHANGE * d->was->body.height);
        *angle += sense * swing(d);
        if (body_finish_edit(d->build, d->before))
            d->handle = find_handle(d->build, d->handle.kind, &d->handle);
    }
}

#define AIM(d, length, angle, sense)                                                               \
    aim(d, offsetof(values, length), offsetof(values, angle), sense)

static void drag_head(drag *d) { AIM(d, neck.length, neck.angle, 1); }
static void drag_snout(drag *d) { AIM(d, head.snout, head.angle, 1); }
static void drag_ear(drag *d) { AIM(d, head.ears, head.ear_angle, 1); }
static void drag_hand(drag *d) { AIM(d, arms.length, arms.angle, 1); }
static void drag_tail(drag *d) { AIM(d, tail.length, tail.angle, -1); }

static void drag_chin(drag *d)
{
    d->given->head.radius = thickness(d, d->was->head.radius + pulled_out(d));
}

static void drag_antenna(drag *d)
{
    double length = d->was->head.antennae;
    d->given->head.antennae = greater(length + stretch(d), length / MOST_CHANGE);
}

/* The middle of an arc is a quarter of its curl round from its chord. The root turns back by half
 * of the change, so that the tip stays put. */
static void drag_neck(drag *d)
{
    const double MOST_CURL = 120;
    d->given->neck.curl = clamp(d->was->neck.curl - 4 * swing(d), -MOST_CURL, MOST_CURL);
    d->given->neck.angle = d->was->neck.angle - (d->given->neck.curl - d->was->neck.curl) / 2;
}

static void drag_tail_curl(drag *d)
{
    const double MOST_CURL = 180;
    d->given->tail.curl = clamp(d->was->tail.curl + 4 * swing(d), -MOST_CURL, MOST_CURL);
    d->given->tail.angle = d->was->tail.angle - (d->given->tail.curl - d->was->tail.curl) / 2;
}

/* ---- All of them ---- */

static const struct {
    void (*apply)(drag *d);
    const char *name, *help;
} HANDLES[HANDLE_KINDS] = {
    [HANDLE_HIP] = {drag_hip, "Hip",
                    "Up or down for the length of all legs; sideways to move these."},
    [HANDLE_JOINT] = {drag_joint, "Joint", "Drag to change the two bones that meet here."},
    [HANDLE_FOOT] = {drag_foot, "Foot", "Sideways for where it stands."},
    [HANDLE_RUMP] = {drag_rump, "Rump",
                     "Sideways for the body's length; up or down for its thickness."},
    [HANDLE_CHEST] = {drag_chest, "Chest",
                      "Sideways for the body's length; up or down for its depth."},
    [HANDLE_SHOULDERS] = {drag_shoulders, "Shoulders", "Drag to lengthen and lean the torso."},
    [HANDLE_BACK] = {drag_back, "Back", "Out or in for the body's thickness."},
    [HANDLE_NECK] = {drag_neck, "Neck", "Drag to curve it."},
    [HANDLE_HEAD] = {drag_head, "Head", "Drag it anywhere, and the neck follows."},
    [HANDLE_CHIN] = {drag_chin, "Chin", "Out or in for the size of the head."},
    [HANDLE_SNOUT] = {drag_snout, "Snout", "Drag to lengthen it and to turn the head."},
    [HANDLE_EAR] = {drag_ear, "Ears", "Drag to lengthen and turn them."},
    [HANDLE_ANTENNA] = {drag_antenna, "Antennae", "Drag to lengthen them."},
    [HANDLE_HAND] = {drag_hand, "Arms", "Drag to lengthen and turn them."},
    [HANDLE_TAIL_CURL] = {drag_tail_curl, "Tail's curl", "Drag to curve it."},
    [HANDLE_TAIL] = {drag_tail, "Tail", "Drag to lengthen and turn it."},
};

const char *handle_name(handle_kind kind) { return HANDLES[kind].name; }

const char *handle_help(handle_kind kind) { return HANDLES[kind].help; }

gp_build *body_dragged(const gp_build *build, const body_handle *h, gp_vec2 moved)
{
    const double OFF_THE_GROUND = 0.15; /* of the height; no handle is dragged lower */
    gp_build *edited = gp_build_copy(build);
    if (!edited)
        return NULL;
    drag d = {edited,
              build,
              &edited->given,
              &build->value,
              unscaled(build, *h),
              vec_scale(moved, 1 / build->value.body.scale),
              {0, 0}};
    d.goal = vec_add(d.handle.place, d.moved);
    d.goal.y = greater(d.goal.y, lesser(d.handle.place.y, OFF_THE_GROUND * d.was->body.height));
    HANDLES[h->kind].apply(&d);
    if (body_finish_edit(edited, build))
        return edited;
    gp_build_destroy(edited);
    return NULL;
}

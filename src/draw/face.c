#include "draw/face.h"

/* Lengths are in radii of the head. The eyes lie on a level circle, this far round from the nose
 * on either side, so one shows in profile and both in the middle of a turn. */
static const double EYE_CIRCLE = 0.56, EYE_BEARING = 0.85 /* radians */, EYE_RISE = 0.16;
static const double EYE_RADIUS = 0.33;
static const colour EYE_WHITE = RGB(0xffffff), PUPIL = RGB(0x1d1b26);

typedef struct eye {
    gp_vec2 centre, gaze; /* in the picture */
    double radius, opening;
} eye;

/* A disc squashed to its opening. */
static void paint_squashed(picture *p, gp_vec2 centre, double radius, double opening, colour fill)
{
    gp_vec2 half = vec(radius * (1 - opening), 0);
    picture_capsule(p, vec_sub(centre, half), vec_add(centre, half), radius * opening,
                    radius * opening, fill);
}

static void paint_living_eye(picture *p, eye e)
{
    if (e.opening < 0.35) {
        paint_squashed(p, e.centre, e.radius, 0.16, PUPIL);
        return;
    }
    double pupil = 0.58 * e.radius * e.opening;
    gp_vec2 at = vec_along(e.centre, e.gaze, 0.33 * e.radius * e.opening);
    paint_squashed(p, e.centre, e.radius * 1.1, e.opening, colour_faded(PUPIL, 0.25));
    paint_squashed(p, e.centre, e.radius, e.opening, EYE_WHITE);
    picture_disc(p, at, pupil, PUPIL);
    picture_disc(p, vec_along(at, vec(0.25, -0.4), pupil), 0.3 * pupil, EYE_WHITE);
}

static void paint_lens(picture *p, eye e, colour glow)
{
    gp_vec2 at = vec_along(e.centre, e.gaze, 0.25 * e.radius);
    double opening = greater(e.opening, 0.15);
    picture_disc(p, e.centre, 1.25 * e.radius, PUPIL);
    paint_squashed(p, at, 0.75 * e.radius, opening, glow);
    paint_squashed(p, at, 0.32 * e.radius, opening, colour_mix(glow, EYE_WHITE, 0.8));
}

void draw_face(picture *p, const view *v, const gp_pose *pose, const piece_look *head,
               colour accent)
{
    const double TOWARD_FACE = 0.8;
    const gp_capsule *skull = &pose->parts[head->index];
    double radius = mix(head->start_radius, head->end_radius, TOWARD_FACE);
    gp_vec2 middle = vec_mix(skull->a, skull->b, TOWARD_FACE), gaze = pose_gaze(pose);
    double yaw = acos(clamp(pose->facing, -1, 1));
    picture_group(p, "eyes");
    for (int way = -1; way <= 1; way += 2) {
        double bearing = yaw + way * EYE_BEARING, showing = ramp(sin(bearing), 0, 0.6);
        if (showing == 0)
            continue;
        gp_vec2 place = vec_along(middle, vec(EYE_CIRCLE * cos(bearing), EYE_RISE), radius);
        eye e = {view_point(v, place), vec(gaze.x, -gaze.y),
                 EYE_RADIUS * radius * v->scale * showing, pose_eye_opening(pose)};
        if (pose_look(pose)->angular)
            paint_lens(p, e, accent);
        else
            paint_living_eye(p, e);
    }
    picture_end_group(p);
}

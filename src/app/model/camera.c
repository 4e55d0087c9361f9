#include "app/model/camera.h"

/* Seconds in which half of the way to the goal is covered. Height lags, so that stairs and jumps do
 * not shake the picture. */
static const double UPWARD_HALF_LIFE = 0.3, ZOOM_HALF_LIFE = 0.12;

/* After a stroke it waits, in case another follows, and then eases back into following. */
static const double WAIT_SECONDS = 0.6, EASE_IN_SECONDS = 0.8;

static const double MIN_WIDTH = 0.01, MAX_WIDTH = 4e7; /* metres */
static const double ARRIVED = 2e-4;                    /* widths: a fraction of a pixel */

/* An error of half the view's height makes the camera this much quicker, so that it keeps up with
 * a fall. */
static const double FALL_GAIN = 16;

static double share_covered(double seconds, double half_life)
{
    return 1 - exp2(-seconds / half_life);
}

/* Of the height gained by zooming out, this much more than half goes to the sky. */
static const double SKY_BIAS = 0.17;

/* It zooms about the middle of the stage, or the creature would slide toward what covers the rest.
 */
static gp_vec2 framed_centre(const camera *c, const camera_target *target)
{
    view staged = view_over(&target->framing, target->stage);
    staged.centre.y += SKY_BIAS * greater(c->zoom - 1, 0) * staged.area.height / staged.scale;
    staged.scale /= c->zoom;
    return view_over(&staged, target->framing.area).centre;
}

bool camera_follow(camera *c, camera_target target, double seconds)
{
    double frame = view_width(&target.framing);
    if (c->zoom <= 0)
        c->zoom = c->width / frame;
    double width = clamp(frame * c->zoom, MIN_WIDTH, MAX_WIDTH);
    gp_vec2 centre = vec_along(framed_centre(c, &target), c->offset, frame);
    gp_vec2 travelled = vec_sub(target.position, c->last);
    travelled.y *= target.climbing;
    c->last = target.position;
    if (c->width <= 0) {
        c->centre = centre;
        c->width = width;
        c->strength = 1;
        return false;
    }

    c->strength = lesser(1, c->strength + seconds / EASE_IN_SECONDS);
    double strength = ease(greater(0, c->strength));
    /* Easing alone would lag behind a runner, so the camera first moves as far as it did. */
    if (c->tracking && vec_length(travelled) < frame)
        c->centre = vec_along(c->centre, travelled, strength);
    c->tracking = true;
    c->escorting = false;
    double half_height = 0.5 * c->width * target.framing.area.height / target.framing.area.width;
    double speed_up = 1 + FALL_GAIN * square((centre.y - c->centre.y) / half_height);

    seconds *= strength;
    c->centre.x = mix(c->centre.x, centre.x, share_covered(seconds, CAMERA_HALF_LIFE));
    c->centre.y = mix(c->centre.y, centre.y, share_covered(seconds * speed_up, UPWARD_HALF_LIFE));
    c->width *= pow(width / c->width, share_covered(seconds, ZOOM_HALF_LIFE));
    return vec_distance(c->centre, centre) + fabs(c->width - width) > ARRIVED * width;
}

void camera_escort(camera *c, gp_vec2 place, double seconds)
{
    if (!c->escorting)
        c->last = place;
    gp_vec2 step = vec_sub(place, c->last);
    step.y *= share_covered(seconds, UPWARD_HALF_LIFE);
    c->centre = vec_add(c->centre, step);
    c->last = vec_add(c->last, step);
    c->escorting = true;
    c->tracking = false;
}

void camera_hold(camera *c)
{
    c->tracking = c->escorting = false;
    c->strength = -WAIT_SECONDS / EASE_IN_SECONDS;
}

void camera_pan(camera *c, gp_vec2 metres)
{
    c->centre = vec(clamp(c->centre.x + metres.x, -MAX_WIDTH, MAX_WIDTH),
                    clamp(c->centre.y + metres.y, -MAX_WIDTH, MAX_WIDTH));
    c->following = false;
}

void camera_zoom(camera *c, gp_vec2 place, double factor, camera_target target)
{
    if (c->width <= 0)
        return; /* its scene has only just been opened */
    factor = clamp(c->width * factor, MIN_WIDTH, MAX_WIDTH) / c->width;
    c->centre = vec_mix(place, c->centre, factor);
    c->width *= factor;

    double frame = view_width(&target.framing);
    c->zoom = c->width / frame;
    c->offset = vec_scale(vec_sub(c->centre, framed_centre(c, &target)), 1 / frame);
    view shown = view_of(target.framing.area, c->centre, c->width);
    if (!rect_contains(shown.area, view_point(&shown, target.position)))
        c->following = false;
}

void camera_resume(camera *c)
{
    c->tracking &= c->following;
    c->following = true;
    c->offset = vec(0, 0);
    c->strength = greater(c->strength, 0.5);
}

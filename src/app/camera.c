#include "app/camera.h"

/* Seconds in which half of the way to the goal is covered. Height lags, so that stairs and jumps do
 * not shake the picture. */
static const double SIDEWAYS_HALF_LIFE = 0.2, UPWARD_HALF_LIFE = 0.3, ZOOM_HALF_LIFE = 0.12;

/* After a stroke it waits, in case another follows, and then takes up the chase. */
static const double WAIT_SECONDS = 0.6, GRIP_SECONDS = 0.8;

static const double LEAST_WIDTH = 0.01, MOST_WIDTH = 4e7; /* metres */
static const double ARRIVED = 2e-4;                       /* widths: a fraction of a pixel */

static double share_covered(double seconds, double half_life)
{
    return 1 - exp2(-seconds / half_life);
}

/* Of the height gained by zooming out, this much more than half goes to the sky. */
static const double SKY_BIAS = 0.17;

static gp_vec2 usual_centre(const camera *c, const view *framing)
{
    double gained = greater(c->zoom - 1, 0) * framing->area.height / framing->scale;
    return vec(framing->centre.x, framing->centre.y + SKY_BIAS * gained);
}

bool camera_follow(camera *c, subject goal, double seconds)
{
    double frame = view_width(&goal.framing);
    if (c->zoom <= 0)
        c->zoom = c->width / frame;
    double width = clamp(frame * c->zoom, LEAST_WIDTH, MOST_WIDTH);
    gp_vec2 centre = vec_along(usual_centre(c, &goal.framing), c->offset, frame);
    double travelled = goal.position.x - c->last_x;
    c->last_x = goal.position.x;
    if (c->width <= 0) {
        c->centre = centre;
        c->width = width;
        c->grip = 1;
        return false;
    }

    c->grip = lesser(1, c->grip + seconds / GRIP_SECONDS);
    double grip = ease(greater(0, c->grip));
    /* Keeping pace first leaves the easing only the error to remove, so a runner is not chased. */
    if (c->tracking && fabs(travelled) < frame)
        c->centre.x += travelled * grip;
    c->tracking = true;
    /* The farther a fall has taken the creature, the harder the camera goes after it. */
    double half_height = 0.5 * c->width * goal.framing.area.height / goal.framing.area.width;
    double haste = 1 + 16 * square((centre.y - c->centre.y) / half_height);

    seconds *= grip;
    c->centre.x = mix(c->centre.x, centre.x, share_covered(seconds, SIDEWAYS_HALF_LIFE));
    c->centre.y = mix(c->centre.y, centre.y, share_covered(seconds * haste, UPWARD_HALF_LIFE));
    c->width *= pow(width / c->width, share_covered(seconds, ZOOM_HALF_LIFE));
    return vec_distance(c->centre, centre) + fabs(c->width - width) > ARRIVED * width;
}

void camera_hold(camera *c)
{
    c->tracking = false;
    c->grip = -WAIT_SECONDS / GRIP_SECONDS;
}

void camera_pan(camera *c, gp_vec2 metres)
{
    c->centre = vec(clamp(c->centre.x + metres.x, -MOST_WIDTH, MOST_WIDTH),
                    clamp(c->centre.y + metres.y, -MOST_WIDTH, MOST_WIDTH));
    c->following = false;
}

void camera_zoom(camera *c, gp_vec2 place, double factor, subject goal)
{
    if (c->width <= 0)
        return; /* its scene has only just been opened */
    factor = clamp(c->width * factor, LEAST_WIDTH, MOST_WIDTH) / c->width;
    c->centre = vec_mix(place, c->centre, factor);
    c->width *= factor;

    double frame = view_width(&goal.framing);
    c->zoom = c->width / frame;
    c->offset = vec_scale(vec_sub(c->centre, usual_centre(c, &goal.framing)), 1 / frame);
    view shown = view_of(goal.framing.area, c->centre, c->width);
    if (!rect_contains(shown.area, view_point(&shown, goal.position)))
        c->following = false;
}

void camera_resume(camera *c)
{
    c->tracking &= c->following;
    c->following = true;
    c->offset = vec(0, 0);
    c->grip = greater(c->grip, 0.5);
}

#include "walk/collider.h"

contact collider_floor(const walker *w)
{
    const double SPACING = 0.3; /* leg lengths between the places that are tried */
    /* In leg lengths: how far it may reach past the body, hover, and have dropped past an edge. */
    const double MARGIN = 0.4, HOVERING = 0.15, DROPPED = 0.25;
    const anatomy *a = w->anatomy;
    gp_vec2 root = w->creature->driven_at;
    gp_vec2 across = vec(MARGIN * a->leg_length + greater(a->ahead, a->behind), 0);
    double base = root.y - a->height, lowest = base - HOVERING * a->leg_length;
    double highest = collider_is_falling(w->creature) ? base + DROPPED * a->leg_length : root.y;
    nearby_ground ground;
    walker_gather(w, &ground, box_of(vec_add(root, across), vec(root.x - across.x, lowest)), 0);
    int each_side = (int)ceil(across.x * a->per_leg_length / SPACING);
    for (int k = 0; k <= 2 * each_side; k++) {
        gp_vec2 from = vec_along(root, across, (double)-outward(k) / each_side);
        contact floor = nearby_floor(&ground, from);
        if (floor.found && floor.point.y > lowest && floor.point.y < highest &&
            !nearby_crosses(&ground, root, from))
            return floor;
    }
    return (contact){0};
}

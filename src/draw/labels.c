#include "draw/labels.h"

#include "draw/marks.h"
#include "draw/picture_text.h"

/* In points. */
static const double TEXT_SIZE = 13, PADDING = 5, HEIGHT = 19, KEY_WIDTH = 13;
static const double CLEARANCE = 1.5, CORNER = 5, SHORTEST_LEADER = 8;
/* The search for a free place goes out in rings, which get farther apart. */
static const double RING_STEP = 3, RING_GROWTH = 0.12;
/* A label moves at most this far to keep off the overlays' marks. */
static const double FARTHEST_DETOUR = 56;

enum { DIRECTIONS = 16 };

void labels_add(labels *all, const label *added)
{
    if (all->count < MOST_LABELS && added->text[0])
        all->list[all->count++] = *added;
}

static double key_width(const label *l) { return l->key.meaning ? KEY_WIDTH : 0; }

/* Tries places in widening rings round the wanted one. Returns no size if none is free. */
static rect search(const occupancy *taken, const occupancy *avoided, gp_vec2 wanted, gp_vec2 size,
                   double farthest)
{
    rect bounds = taken->area;
    for (int ring = 0;; ring++) {
        double radius = RING_STEP * ring + RING_GROWTH * ring * ring;
        if (radius > farthest)
            return (rect){0};
        for (int i = 0; i < (ring ? DIRECTIONS : 1); i++) {
            double angle = PI / 2 + 2 * PI * i / DIRECTIONS;
            gp_vec2 corner =
                vec_along(vec_along(wanted, size, -0.5), vec(cos(angle), sin(angle)), radius);
            rect area = {clamp(corner.x, bounds.x, rect_right(bounds) - size.x),
                         clamp(corner.y, bounds.y, rect_bottom(bounds) - size.y), size.x, size.y};
            rect padded = rect_inset(area, -CLEARANCE);
            if (occupancy_is_free(taken, padded) &&
                (!avoided || occupancy_is_free(avoided, padded)))
                return area;
        }
    }
}

static rect place(const label *l, const picture *p, const occupancy *taken,
                  const occupancy *avoided)
{
    rect bounds = taken->area;
    double text_width = picture_text_width(p, l->text, (text_style){.size = TEXT_SIZE});
    gp_vec2 size = vec(text_width + key_width(l) + 2 * PADDING, HEIGHT);
    if (size.x > bounds.width || size.y > bounds.height || !vec_finite(l->wanted) ||
        !rect_contains(p->area, l->anchor))
        return (rect){0};
    gp_vec2 wanted = vec(clamp(l->wanted.x, bounds.x, rect_right(bounds)),
                         clamp(l->wanted.y, bounds.y, rect_bottom(bounds)));
    rect area = search(taken, avoided, wanted, size, FARTHEST_DETOUR);
    return area.width > 0 ? area : search(taken, NULL, wanted, size, bounds.width + bounds.height);
}

void labels_place(labels *all, const picture *p, rect bounds, item_range creatures,
                  item_range marks)
{
    if (all->count == 0)
        return;
    occupancy taken, avoided;
    occupancy_begin(&taken, bounds, p, creatures);
    occupancy_begin(&avoided, bounds, p, marks);
    for (label *l = all->list; l < all->list + all->count; l++) {
        l->area = place(l, p, &taken, &avoided);
        if (l->area.width > 0)
            occupancy_take_rect(&taken, l->area);
    }
}

static void draw_leader(const label *l, picture *p, const theme *t)
{
    gp_vec2 nearest = vec(clamp(l->anchor.x, l->area.x + 4, rect_right(l->area) - 4),
                          clamp(l->anchor.y, l->area.y, rect_bottom(l->area)));
    if (!l->without_leader && vec_distance(nearest, l->anchor) > SHORTEST_LEADER)
        picture_line(p, nearest, l->anchor, (pen){colour_faded(t->hues[l->key.hue], 0.6), 1, 0});
}

static void draw_label(const label *l, picture *p, const theme *t)
{
    double middle = rect_centre(l->area).y, left = l->area.x + PADDING;
    colour border = l->key.hue == HUE_INK ? t->border : t->hues[l->key.hue];
    picture_rect(p, l->area, CORNER, border);
    picture_rect(p, rect_inset(l->area, 1), CORNER - 1, t->panel);
    if (l->key.meaning)
        draw_symbol(p, t, l->key, vec(left + 4, middle), 0.75);
    picture_text(p, vec(left + key_width(l), middle), l->text,
                 (text_style){.colour = t->text, .size = TEXT_SIZE});
}

void labels_draw(const labels *all, picture *p, const theme *t)
{
    if (all->count == 0)
        return;
    picture_group(p, "leaders");
    for (int i = 0; i < all->count; i++)
        if (all->list[i].area.width > 0)
            draw_leader(&all->list[i], p, t);
    picture_end_group(p);
    picture_group(p, "labels");
    for (int i = 0; i < all->count; i++)
        if (all->list[i].area.width > 0)
            draw_label(&all->list[i], p, t);
    picture_end_group(p);
}

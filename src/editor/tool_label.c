#include "editor/tool_label.h"

#include "scene/landmarks.h"
#include "scene/undo.h"

#include <stdio.h>
#include <string.h>

enum { LANDMARK_PIXELS = 12 }; /* how near the pointer must be to fix on one */

const annotation *label_chosen(const editor *e)
{
    const annotations *all = &scene_shown(e->s)->annotations;
    return e->chosen > 0 && e->chosen <= all->count ? &all->list[e->chosen - 1] : NULL;
}

void label_change(editor *e, const annotation *changed)
{
    annotations all = scene_shown(e->s)->annotations;
    if (!label_chosen(e))
        return;
    if (changed) {
        all.list[e->chosen - 1] = *changed;
    } else {
        annotations_remove(&all, e->chosen - 1);
        e->chosen = 0;
    }
    tool_check_edit(e, scene_annotate(e->s, &all));
}

/* With Ctrl it is a point of the world, whatever is there. */
static spot spot_under(editor *e, pointer p)
{
    if (p.ctrl)
        return (spot){.point = point_rounded(p.place)};
    spot found = landmark_near(e->s, p.lane, p.place, LANDMARK_PIXELS * p.pixel, e->pose);
    if (scene_creature_count(e->s) == 1)
        found.creature = 0; /* so that it also holds in a scene made from this one */
    return found;
}

/* ---- Adding ---- */

/* "hind.near.knee" starts as "hind near knee", but a creature's only legs need no name. */
static void suggest_text(annotation *a)
{
    const char *name = a->spots[0].name;
    name += strncmp(name, "main.", strlen("main.")) == 0 ? strlen("main.") : 0;
    snprintf(a->text, sizeof a->text, "%s",
             a->kind == ANNOTATION_TITLE ? "Title"
             : *name                     ? name
                                         : "here");
    for (char *stop = a->text; (stop = strchr(stop, '.'));)
        *stop = ' ';
}

static void add_annotation(editor *e)
{
    annotations all = scene_shown(e->s)->annotations;
    annotation added = {.kind = e->new_kind};
    for (int i = 0; i < annotation_spot_count(&added); i++)
        added.spots[i] = spot_under(e, e->pressed);
    bool has_ends = annotation_spot_count(&added) == 2;
    if (!has_ends)
        suggest_text(&added);
    e->wants_text = !has_ends;
    e->held_spot = has_ends ? 1 : added.kind == ANNOTATION_LABEL ? HELD_TEXT : HELD_NOTHING;
    e->grab = vec(0, 0);
    e->chosen = added.kind == ANNOTATION_TITLE ? annotations_title(&all) + 1 : 0;
    if (e->chosen)
        return;
    e->chosen = annotations_add(&all, &added) + 1;
    if (e->chosen)
        tool_check_edit(e, scene_annotate(e->s, &all));
    else
        e->notice = "The scene has as many labels as it can hold.";
}

/* ---- Dragging ---- */

/* Which spot of the chosen annotation the pointer is on, or HELD_NOTHING. */
static int pick_spot(editor *e)
{
    const annotation *a = label_chosen(e);
    annotation_places found;
    for (int i = 0; a && i < annotation_spot_count(a); i++)
        if (annotation_find(e->s, e->now.lane, a, e->pose, &found) &&
            vec_distance(found.ends[i].place, e->now.place) < PICK_PIXELS * e->now.pixel)
            return i;
    return HELD_NOTHING;
}

static void label_press(editor *e)
{
    e->held_spot = pick_spot(e);
    if (e->held_spot != HELD_NOTHING)
        return;
    e->chosen = e->now.text;
    if (label_chosen(e)) {
        e->held_spot = HELD_TEXT;
        e->wants_text = e->now.clicks > 1;
        /* A title's offset is in widths of the picture, and only its changes matter. */
        e->grab = label_chosen(e)->kind == ANNOTATION_TITLE
                      ? label_chosen(e)->offset
                      : vec_sub(e->now.text_place, e->now.place);
    } else if (e->new_kind == ANNOTATION_LABEL || e->new_kind == ANNOTATION_TITLE) {
        add_annotation(e);
    }
}

/* The side of the box that the place is farthest beyond. */
static label_side side_of(gp_box box, gp_vec2 place)
{
    const double beyond[LABEL_SIDES] = {[LABEL_ABOVE] = place.y - box.max.y,
                                        [LABEL_LEFT] = box.min.x - place.x,
                                        [LABEL_RIGHT] = place.x - box.max.x,
                                        [LABEL_BELOW] = box.min.y - place.y};
    label_side best = LABEL_ABOVE;
    for (label_side side = LABEL_ABOVE; side < LABEL_SIDES; side++)
        best = beyond[side] > beyond[best] ? side : best;
    return best;
}

static void move_text(editor *e, annotation *a)
{
    gp_vec2 place = vec_add(e->now.place, e->grab);
    annotation_places found;
    if (a->kind == ANNOTATION_TITLE && e->now.picture_width > 0) {
        a->offset =
            vec_along(e->grab, vec_sub(e->now.place, e->pressed.place), 1 / e->now.picture_width);
    } else if (annotation_find(e->s, e->now.lane, a, e->pose, &found)) {
        a->offset = vec_sub(place, found.subject.steady_place);
        a->side = found.subject.creature < 0 ? LABEL_AUTO : side_of(pose_bounds(e->pose), place);
    }
    a->offset = point_in_range(a->offset) ? point_rounded(a->offset) : vec(0, 0);
}

static void label_drag(editor *e)
{
    bool has_ends = e->new_kind == ANNOTATION_ARROW || e->new_kind == ANNOTATION_MEASURE;
    if (e->dragged && !label_chosen(e) && has_ends)
        add_annotation(e);
    if (!e->dragged || !label_chosen(e) || e->held_spot == HELD_NOTHING)
        return;
    annotation a = *label_chosen(e);
    if (e->held_spot == HELD_TEXT)
        move_text(e, &a);
    else
        a.spots[e->held_spot] = spot_under(e, e->now);
    label_change(e, &a);
}

/* An arrow may have no text to click on, so a click on its line chooses it too. */
static void label_release(editor *e)
{
    const annotations *all = &scene_shown(e->s)->annotations;
    annotation_places found;
    for (int i = 0; !e->dragged && !label_chosen(e) && i < all->count; i++)
        if (annotation_spot_count(&all->list[i]) == 2 &&
            annotation_find(e->s, e->now.lane, &all->list[i], e->pose, &found) &&
            segment_distance(found.ends[0].place, found.ends[1].place, e->now.place) <
                PICK_PIXELS * e->now.pixel)
            e->chosen = i + 1;
}

static bool label_key(editor *e, editor_key key)
{
    if (!label_chosen(e))
        return false;
    if (key == EDITOR_ESCAPE)
        e->chosen = 0;
    else if (key == EDITOR_ENTER)
        e->wants_text = true;
    else
        label_change(e, NULL);
    return true;
}

static void label_preview(editor *e)
{
    static const char *const HINTS[ANNOTATION_KINDS] = {
        [ANNOTATION_LABEL] = "Click what to label, or drag from it to where the text goes.",
        [ANNOTATION_ARROW] = "Drag from the arrow's tail to its head.",
        [ANNOTATION_MEASURE] = "Drag between the two points to measure.",
        [ANNOTATION_TITLE] = "Click anywhere to add the title."};
    e->preview.hint = HINTS[e->new_kind];
    const annotation *a = label_chosen(e);
    annotation_places found;
    for (int i = 0; a && i < annotation_spot_count(a); i++)
        if (annotation_find(e->s, e->now.lane, a, e->pose, &found))
            preview_add_handle(&e->preview,
                               (handle){.place = found.ends[i].place, .selected = true});
    if (e->now.pixel == 0 || (e->down ? e->held_spot < 0 : e->now.text > 0) ||
        e->new_kind == ANNOTATION_TITLE)
        return;
    spot under = spot_under(e, e->now);
    landmark fixed_on;
    if (under.name[0] && landmark_find(e->s, e->now.lane, &under, e->pose, &fixed_on)) {
        preview_add_handle(&e->preview, (handle){.place = fixed_on.place, .hovered = true});
        snprintf(e->preview.readout, sizeof e->preview.readout, "%s", under.name);
    }
}

const tool_handlers LABEL_TOOL = {
    .press = label_press,
    .drag = label_drag,
    .release = label_release,
    .key = label_key,
    .add_preview = label_preview,
};

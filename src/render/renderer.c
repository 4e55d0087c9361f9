/* Draws a picture's items in order: by direct.c where that is quicker, and with cairo otherwise. */
#include "render/renderer.h"

#include "render/direct.h"
#include "render/lettering.h"

#include <cairo.h>
#include <string.h>

struct renderer {
    lettering *lettering;
    bool plain_cairo;
    uint8_t *coverage;
    size_t coverage_size;
};

renderer *renderer_create(void)
{
    renderer *r = calloc(1, sizeof *r);
    if (!r)
        return NULL;
    r->lettering = lettering_create();
    if (r->lettering)
        return r;
    free(r);
    return NULL;
}

void renderer_destroy(renderer *r)
{
    if (!r)
        return;
    lettering_destroy(r->lettering);
    free(r->coverage);
    free(r);
}

static double measure_text(void *context, const char *text, double size_in_pixels, typeface face)
{
    return lettering_width(context, text, size_in_pixels, face);
}

text_ruler renderer_ruler(renderer *r) { return (text_ruler){measure_text, r->lettering}; }

const char *renderer_warning(const renderer *r)
{
    return lettering_lacks_font(r->lettering)
               ? "no font was found, so text is left out; install one, such as " FONT_FAMILY
               : NULL;
}

void renderer_use_plain_cairo(renderer *r, bool plain) { r->plain_cairo = plain; }

/* ---- With cairo ---- */

static void trace_capsule(cairo_t *cr, const item *it)
{
    gp_vec2 a = it->capsule.a, b = it->capsule.b;
    double heading = atan2(b.y - a.y, b.x - a.x), side = capsule_side_angle(it);
    cairo_arc(cr, b.x, b.y, it->capsule.radius_b, heading - side, heading + side);
    cairo_arc(cr, a.x, a.y, it->capsule.radius_a, heading + side, heading - side + 2 * PI);
}

static void trace_rect(cairo_t *cr, rect area, double corner)
{
    if (corner == 0) {
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
        return;
    }
    gp_box in = rect_box(rect_inset(area, corner));
    cairo_arc(cr, in.max.x, in.max.y, corner, 0, PI / 2);
    cairo_arc(cr, in.min.x, in.max.y, corner, PI / 2, PI);
    cairo_arc(cr, in.min.x, in.min.y, corner, PI, 1.5 * PI);
    cairo_arc(cr, in.max.x, in.min.y, corner, 1.5 * PI, 2 * PI);
}

static void trace_path(cairo_t *cr, const picture *p, const item *it)
{
    for (size_t i = 0; i < it->path.count; i++) {
        contour run = p->contours[it->path.first + i];
        cairo_new_sub_path(cr);
        for (size_t k = run.first; k < run.first + run.count; k++)
            cairo_line_to(cr, p->points[k].x, p->points[k].y);
    }
}

static void stroke(cairo_t *cr, const item *it)
{
    dash_pattern dashes = stroke_dashes(it);
    cairo_set_dash(cr, (double[]){dashes.on, dashes.off}, it->path.dash > 0 ? 2 : 0, 0);
    cairo_set_line_width(cr, it->path.width);
    cairo_stroke(cr);
}

static void show_text(cairo_t *cr, lettering *l, const picture *p, const item *it)
{
    const double SIZE_PARTS = 4; /* of a pixel; only text in an inset picture is not a whole size */
    double left = it->text.baseline.x - it->text.width * share_before(it->text.align);
    lettering_show(l, cr, vec(left * p->density, it->text.baseline.y * p->density),
                   p->text + it->text.text,
                   round(it->text.size * p->density * SIZE_PARTS) / SIZE_PARTS, it->text.face);
}

static void draw_with_cairo(cairo_t *cr, lettering *l, const picture *p, const item *it)
{
    colour c = it->colour;
    cairo_set_source_rgba(cr, c.r / 255.0, c.g / 255.0, c.b / 255.0, c.a / 255.0);
    if (it->kind == ITEM_TEXT) {
        show_text(cr, l, p, it);
        return;
    }
    if (it->kind == ITEM_CAPSULE)
        trace_capsule(cr, it);
    else if (it->kind == ITEM_RECT)
        trace_rect(cr, it->rect.area, it->rect.corner);
    else
        trace_path(cr, p, it);
    if (it->kind == ITEM_STROKE)
        stroke(cr, it);
    else
        cairo_fill(cr);
}

/* ---- The items in order ---- */

static pixel_box pixels_within(pixel_box clip, rect area, double density)
{
    gp_box box = rect_box(area);
    int left = (int)clamp(round(box.min.x * density), clip.left, clip.right);
    int top = (int)clamp(round(box.min.y * density), clip.top, clip.bottom);
    return (pixel_box){left, top, (int)clamp(round(box.max.x * density), left, clip.right),
                       (int)clamp(round(box.max.y * density), top, clip.bottom)};
}

/* Whether an opaque item hides everything before it, so that the image need not be cleared. */
static bool starts_opaque(const picture *p)
{
    for (size_t i = 0; i < p->item_count; i++) {
        const item *it = &p->items[i];
        if (it->kind != ITEM_GROUP)
            return it->kind == ITEM_RECT && it->colour.a == 255 && it->rect.corner == 0 &&
                   it->rect.area.x <= 0 && it->rect.area.y <= 0 &&
                   rect_right(it->rect.area) >= p->area.width &&
                   rect_bottom(it->rect.area) >= p->area.height;
        if (it->group.clipped || it->group.opacity < 1)
            return false;
    }
    return false;
}

typedef struct rendering {
    lettering *lettering;
    const picture *picture;
    cairo_t *cairo;
    size_t next; /* item */
} rendering;

/* Draws up to the end of the present group, including nested groups. `direct` is false in a faded
 * group, which cairo draws on a separate layer. */
static void draw_items(rendering *job, canvas c, bool direct)
{
    const picture *p = job->picture;
    cairo_t *cr = job->cairo;
    while (job->next < p->item_count) {
        const item *it = &p->items[job->next++];
        if (it->kind == ITEM_GROUP_END)
            return;
        if (it->kind != ITEM_GROUP) {
            if (!direct || !direct_draw(&c, p, it))
                draw_with_cairo(cr, job->lettering, p, it);
        } else if (it->group.clipped) {
            canvas inner = c;
            inner.clip = pixels_within(c.clip, it->group.clip, p->density);
            cairo_save(cr);
            trace_rect(cr, it->group.clip, 0);
            cairo_clip(cr);
            draw_items(job, inner, direct);
            cairo_restore(cr);
        } else if (it->group.opacity < 1) {
            cairo_push_group(cr);
            draw_items(job, c, false);
            cairo_pop_group_to_source(cr);
            cairo_paint_with_alpha(cr, it->group.opacity);
        } else {
            draw_items(job, c, direct);
        }
    }
}

static bool reserve_coverage(renderer *r, const image *im)
{
    size_t size = (size_t)im->width * (size_t)im->height;
    if (size > r->coverage_size) {
        free(r->coverage);
        r->coverage = calloc(size, 1);
        r->coverage_size = r->coverage ? size : 0;
    }
    return r->coverage != NULL;
}

bool render_picture(renderer *r, const picture *p, image *target)
{
    if (p->failed || !target->pixels || !reserve_coverage(r, target))
        return false;
    if (!starts_opaque(p))
        for (ptrdiff_t y = 0; y < target->height; y++)
            memset(target->pixels + y * target->pitch, 0, (size_t)target->width * sizeof(uint32_t));
    /* Cairo draws on such a surface at once and keeps no copy, so direct writes can come between
     * its own. It must only be told that the surface is not blank. */
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)target->pixels, CAIRO_FORMAT_ARGB32, target->width, target->height,
        target->pitch * (int)sizeof(uint32_t));
    cairo_surface_mark_dirty(surface);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, p->density, p->density);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    rendering job = {r->lettering, p, cr, 0};
    canvas whole = {target, {0, 0, target->width, target->height}, r->coverage};
    while (job.next < p->item_count)
        draw_items(&job, whole, !r->plain_cairo);

    bool drawn = cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return drawn;
}

bool render_frame(renderer *r, const picture *p, const window_frame *frame)
{
    return render_picture(r, p, &(image){frame->pixels, frame->width, frame->height, frame->pitch});
}

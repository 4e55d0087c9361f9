/* Draws a picture's items in order, on the page's canvas (web/host/canvas.ts). */
#include "render/renderer.h"

#include <stdlib.h>

/* All in points. A colour is 0xRRGGBBAA. */
void canvas_begin(bool on_screen, int width, int height, double density);
void canvas_begin_group(double opacity);
void canvas_clip(double x, double y, double width, double height);
void canvas_end_group(void);
void canvas_capsule(double ax, double ay, double radius_a, double bx, double by, double radius_b,
                    double side_angle, uint32_t fill);
void canvas_rect(double x, double y, double width, double height, double corner, uint32_t fill);
void canvas_begin_path(void);
void canvas_contour(const gp_vec2 *points, size_t count);
void canvas_fill(uint32_t fill);
void canvas_stroke(double width, double dash, double gap, uint32_t ink);
void canvas_text(const char *text, double left, double baseline, double size, typeface face,
                 uint32_t ink);
double canvas_text_width(void *context, const char *text, double size, typeface face);
/* The pixels that were drawn off screen, as colours. */
void canvas_read(void *pixels);

/* The page holds the fonts, so there is nothing to keep. */
struct renderer {
    char unused;
};

renderer *renderer_create(void) { return malloc(sizeof(renderer)); }

void renderer_destroy(renderer *r) { free(r); }

text_ruler renderer_ruler(renderer *r) { return (text_ruler){canvas_text_width, r}; }

const char *renderer_warning(const renderer *r)
{
    (void)r;
    return NULL;
}

static void trace_path(const picture *p, const item *it)
{
    canvas_begin_path();
    for (size_t i = 0; i < it->path.count; i++) {
        contour run = p->contours[it->path.first + i];
        canvas_contour(p->points + run.first, run.count);
    }
}

static void draw_item(const picture *p, const item *it)
{
    colour c = it->colour;
    uint32_t paint = (uint32_t)c.r << 24 | (uint32_t)c.g << 16 | (uint32_t)c.b << 8 | c.a;
    switch (it->kind) {
    case ITEM_GROUP:
        canvas_begin_group(it->group.opacity);
        if (it->group.clipped)
            canvas_clip(it->group.clip.x, it->group.clip.y, it->group.clip.width,
                        it->group.clip.height);
        break;
    case ITEM_GROUP_END:
        canvas_end_group();
        break;
    case ITEM_CAPSULE:
        canvas_capsule(it->capsule.a.x, it->capsule.a.y, it->capsule.radius_a, it->capsule.b.x,
                       it->capsule.b.y, it->capsule.radius_b, capsule_side_angle(it), paint);
        break;
    case ITEM_RECT:
        canvas_rect(it->rect.area.x, it->rect.area.y, it->rect.area.width, it->rect.area.height,
                    it->rect.corner, paint);
        break;
    case ITEM_FILL:
        trace_path(p, it);
        canvas_fill(paint);
        break;
    case ITEM_STROKE:
        trace_path(p, it);
        canvas_stroke(it->path.width, it->path.dash > 0 ? stroke_dashes(it).on : 0,
                      stroke_dashes(it).off, paint);
        break;
    case ITEM_TEXT:
        canvas_text(p->text + it->text.text,
                    it->text.baseline.x - it->text.width * share_before(it->text.align),
                    it->text.baseline.y, it->text.size, it->text.face, paint);
        break;
    }
}

static bool draw(const picture *p, bool on_screen)
{
    if (p->failed)
        return false;
    canvas_begin(on_screen, p->pixel_width, p->pixel_height, p->density);
    for (size_t i = 0; i < p->item_count; i++)
        draw_item(p, &p->items[i]);
    return true;
}

bool render_frame(renderer *r, const picture *p, const window_frame *frame)
{
    (void)r;
    (void)frame;
    return draw(p, true);
}

static uint32_t premultiplied(uint8_t channel, uint8_t alpha)
{
    return channel_mix(0, channel, alpha / 255.0);
}

bool render_picture(renderer *r, const picture *p, image *target)
{
    (void)r;
    if (!target->pixels || !draw(p, false))
        return false;
    size_t count = (size_t)target->width * (size_t)target->height;
    colour *read = malloc(count * sizeof *read);
    if (!read)
        return false;
    canvas_read(read);
    const colour *c = read;
    for (ptrdiff_t y = 0; y < target->height; y++)
        for (int x = 0; x < target->width; x++, c++)
            target->pixels[y * target->pitch + x] =
                (uint32_t)c->a << 24 | premultiplied(c->r, c->a) << 16 |
                premultiplied(c->g, c->a) << 8 | premultiplied(c->b, c->a);
    free(read);
    return true;
}

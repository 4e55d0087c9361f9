#include "render/svg.h"

#include "text/buffer.h"
#include "text/text.h"

#include <errno.h>

/* A thousandth of a point is finer than a pixel at any density. */
enum { DECIMALS = 3 };

static void add_number(buffer *out, const char *name, double value)
{
    buffer_printf(out, " %s=\"", name);
    buffer_add_number(out, value, DECIMALS);
    buffer_add_char(out, '"');
}

static void add_pair(buffer *out, const char *before, gp_vec2 pair)
{
    buffer_add_number_after(out, before, pair.x, DECIMALS);
    buffer_add_number_after(out, " ", pair.y, DECIMALS);
}

static void add_paint(buffer *out, const item *it)
{
    bool stroked = it->kind == ITEM_STROKE;
    colour c = it->colour;
    buffer_printf(out, " %s=\"#%02x%02x%02x\"", stroked ? "stroke" : "fill", c.r, c.g, c.b);
    if (c.a < 255)
        add_number(out, stroked ? "stroke-opacity" : "fill-opacity", c.a / 255.0);
}

static void open_rect(buffer *out, rect area)
{
    buffer_add(out, "<rect");
    add_number(out, "x", area.x);
    add_number(out, "y", area.y);
    add_number(out, "width", area.width);
    add_number(out, "height", area.height);
}

/* The group's label is its name. Its id is the name with unsafe characters replaced, made unique by
 * the item's index. */
static void add_group(buffer *out, const picture *p, size_t index)
{
    const item *it = &p->items[index];
    const char *name = p->text + it->group.name;
    if (it->group.clipped) {
        buffer_printf(out, "<clipPath id=\"clip.%zu\">", index);
        open_rect(out, it->group.clip);
        buffer_add(out, "/></clipPath>\n");
    }
    buffer_add(out, text_is_letter(name[0]) ? "<g id=\"" : "<g id=\"_");
    for (const char *c = name; *c; c++)
        buffer_add_char(out, (char)(text_is_letter(*c) || text_is_digit(*c) ? *c : '-'));
    buffer_printf(out, "-%zu\" inkscape:label=\"", index);
    buffer_add_xml(out, name);
    buffer_add_char(out, '"');
    if (it->group.clipped)
        buffer_printf(out, " clip-path=\"url(#clip.%zu)\"", index);
    if (it->group.opacity < 1)
        add_number(out, "opacity", it->group.opacity);
    buffer_add(out, ">\n");
}

/* A capsule's round end, as two arcs: the centre of one arc of nearly half a turn would be
 * ill-defined once its ends were rounded. */
static void add_cap(buffer *out, const char *command, gp_vec2 centre, double radius, double middle,
                    double half_sweep)
{
    for (int i = -1; i <= 1; i++) {
        double angle = middle + i * half_sweep;
        if (i >= 0)
            add_pair(out, "A", vec(radius, radius));
        add_pair(out, i < 0 ? command : " 0 0 1 ",
                 vec_along(centre, vec(cos(angle), sin(angle)), radius));
    }
}

static void open_capsule(buffer *out, const item *it)
{
    gp_vec2 a = it->capsule.a, b = it->capsule.b;
    if (vec_distance(a, b) == 0) {
        buffer_add(out, "<circle");
        add_number(out, "cx", a.x);
        add_number(out, "cy", a.y);
        add_number(out, "r", it->capsule.radius_a);
        return;
    }
    double heading = atan2(b.y - a.y, b.x - a.x), side = capsule_side_angle(it);
    add_cap(out, "<path d=\"M", b, it->capsule.radius_b, heading, side);
    add_cap(out, "L", a, it->capsule.radius_a, heading + PI, PI - side);
    buffer_add(out, "Z\"");
}

static void open_path(buffer *out, const picture *p, const item *it)
{
    buffer_add(out, "<path d=\"");
    for (size_t i = 0; i < it->path.count; i++) {
        contour run = p->contours[it->path.first + i];
        for (size_t k = 0; k < run.count; k++)
            add_pair(out, k ? "L" : "M", p->points[run.first + k]);
        if (it->kind == ITEM_FILL && run.count > 0)
            buffer_add_char(out, 'Z');
    }
    buffer_add_char(out, '"');
}

static void add_stroke(buffer *out, const picture *p, const item *it)
{
    open_path(out, p, it);
    buffer_add(out, " fill=\"none\"");
    add_paint(out, it);
    add_number(out, "stroke-width", it->path.width);
    if (it->path.dash > 0) {
        dash_pattern dashes = stroke_dashes(it);
        add_pair(out, " stroke-dasharray=\"", vec(dashes.on, dashes.off));
        buffer_add_char(out, '"');
    }
    buffer_add(out, "/>\n");
}

static void add_fill(buffer *out, const picture *p, const item *it)
{
    if (it->kind == ITEM_CAPSULE)
        open_capsule(out, it);
    else if (it->kind == ITEM_FILL)
        open_path(out, p, it);
    else
        open_rect(out, it->rect.area);
    if (it->kind == ITEM_RECT && it->rect.corner > 0)
        add_number(out, "rx", it->rect.corner);
    add_paint(out, it);
    buffer_add(out, "/>\n");
}

static void add_text(buffer *out, const picture *p, const item *it)
{
    buffer_add(out, "<text xml:space=\"preserve\"");
    add_number(out, "x", it->text.baseline.x);
    add_number(out, "y", it->text.baseline.y);
    add_number(out, "font-size", it->text.size);
    if (it->text.face == FACE_BOLD)
        buffer_add(out, " font-weight=\"bold\"");
    if (it->text.face == FACE_CODE)
        buffer_add(out, " font-family=\"'" CODE_FAMILY "', monospace\"");
    if (it->text.align != ALIGN_LEFT)
        buffer_printf(out, " text-anchor=\"%s\"", it->text.align == ALIGN_RIGHT ? "end" : "middle");
    add_paint(out, it);
    buffer_add_char(out, '>');
    buffer_add_xml(out, p->text + it->text.text);
    buffer_add(out, "</text>\n");
}

static void add_document(buffer *out, const picture *p)
{
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                  "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
                  "version=\"1.1\" width=\"%d\" height=\"%d\"",
                  p->pixel_width, p->pixel_height);
    add_pair(out, " viewBox=\"0 0 ", vec(p->area.width, p->area.height));
    buffer_add(out, "\" fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
                    "font-family=\"'" FONT_FAMILY "', Verdana, sans-serif\">\n");
    /* Each line runs the way that its own script does, as it does in pixels. */
    buffer_add(out, "<style type=\"text/css\">text { unicode-bidi: plaintext }</style>\n");
    for (size_t i = 0; i < p->item_count; i++) {
        const item *it = &p->items[i];
        if (it->kind == ITEM_GROUP)
            add_group(out, p, i);
        else if (it->kind == ITEM_GROUP_END)
            buffer_add(out, "</g>\n");
        else if (it->kind == ITEM_TEXT)
            add_text(out, p, it);
        else if (it->kind == ITEM_STROKE)
            add_stroke(out, p, it);
        else
            add_fill(out, p, it);
    }
    buffer_add(out, "</svg>\n");
}

bool encode_svg(FILE *file, const picture *p)
{
    buffer out = {.failed = p->failed};
    if (!out.failed)
        add_document(&out, p);
    if (out.failed)
        errno = ENOMEM;
    bool written = !out.failed && fwrite(out.data, 1, out.length, file) == out.length;
    buffer_free(&out);
    return written;
}

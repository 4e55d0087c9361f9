/* Terrain as a whole file. SVG and CSV carry each shape's kind, so that they read back the same. */
#include "formats/terrain_file.h"

#include "base/vec.h"
#include "formats/import/import.h"
#include "platform/file.h"
#include "text/text.h"

static void write_pair(buffer *out, double x, double y)
{
    buffer_add_number(out, x, MICROMETRE_DECIMALS);
    buffer_add_char(out, ',');
    buffer_add_number(out, y, MICROMETRE_DECIMALS);
}

static void write_json(buffer *out, const shape_list *shapes, const gp_vec2 *start)
{
    buffer_add_char(out, '{');
    if (start && (start->x != 0 || start->y < GP_TOP)) {
        bool on_top = start->y >= GP_TOP;
        buffer_add(out, on_top ? "\"start\": " : "\"start\": [");
        buffer_add_number(out, start->x, MICROMETRE_DECIMALS);
        if (!on_top) {
            buffer_add(out, ", ");
            buffer_add_number(out, start->y, MICROMETRE_DECIMALS);
        }
        buffer_add(out, on_top ? ", " : "], ");
    }
    buffer_add(out, "\"shapes\": ");
    json_write_shapes(out, shapes);
    buffer_add(out, "}\n");
}

/* ---- CSV: a row for each point. A hole is a shape of its own, after the one that it is in. ----
 */

static void write_csv(buffer *out, const shape_list *shapes)
{
    size_t number = 0;
    buffer tail = {0};
    buffer_add(out, "x (m),y (m),shape,kind,surface\n");
    for (size_t i = 0; i < shapes->count; i++) {
        const shape *s = &shapes->shapes[i];
        for (size_t r = 0; r <= s->hole_count; r++) {
            const ring *points = shape_ring(s, r);
            buffer_cut(&tail, 0);
            buffer_printf(&tail, ",%zu,%s,%d\n", ++number, r ? "hole" : SHAPE_KIND_NAMES[s->kind],
                          s->surface);
            for (size_t k = 0; k < points->count; k++) {
                write_pair(out, points->points[k].x, points->points[k].y);
                buffer_add(out, buffer_text(&tail));
            }
        }
    }
    out->failed |= tail.failed;
    buffer_free(&tail);
}

/* ---- SVG: a path for each shape, in centimetres, which suit a drawing program ---- */

static const double SVG_UNITS_PER_METRE = 100;

static void write_svg_point(buffer *out, const char *command, gp_vec2 point)
{
    buffer_add(out, command);
    write_pair(out, point.x * SVG_UNITS_PER_METRE, -point.y * SVG_UNITS_PER_METRE);
}

static void write_svg_ring(buffer *out, const ring *r)
{
    for (size_t i = 0; i < r->count; i++)
        write_svg_point(out, i == 0 ? "M" : i == 1 ? " L" : " ", r->points[i]);
}

static void write_svg_shape(buffer *out, const shape *s, double bottom)
{
    buffer_printf(out, "  <path data-kind=\"%s\"", SHAPE_KIND_NAMES[s->kind]);
    if (s->surface != 0)
        buffer_printf(out, " data-surface=\"%d\"", s->surface);
    buffer_add(out, s->kind == GP_SHAPE_LINE ? " fill=\"none\" d=\"" : " d=\"");
    write_svg_ring(out, &s->outline);
    if (s->kind == GP_SHAPE_GROUND) { /* two more corners fill it, and the reader drops them */
        write_svg_point(out, " ", vec(s->outline.points[s->outline.count - 1].x, bottom));
        write_svg_point(out, " ", vec(s->outline.points[0].x, bottom));
    }
    buffer_add(out, s->kind == GP_SHAPE_LINE ? "" : " Z");
    for (size_t i = 0; i < s->hole_count; i++) {
        buffer_add_char(out, ' ');
        write_svg_ring(out, &s->holes[i]);
        buffer_add(out, " Z");
    }
    buffer_add(out, "\"/>\n");
}

static void write_svg(buffer *out, const shape_list *shapes)
{
    const double margin = 2, page_pixels = 1600; /* metres; along the longer side */
    gp_box bounds = shapes->count > 0 ? shape_list_bounds(shapes) : (gp_box){{0, 0}, {0, 0}};
    gp_box page = box_grown(bounds, margin);
    gp_vec2 size = vec_sub(page.max, page.min);
    double pixels_per_metre = page_pixels / greater(size.x, size.y);
    buffer_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"");
    buffer_add_number(out, size.x * pixels_per_metre, MICROMETRE_DECIMALS);
    buffer_add(out, "\" height=\"");
    buffer_add_number(out, size.y * pixels_per_metre, MICROMETRE_DECIMALS);
    write_svg_point(out, "\" viewBox=\"", vec(page.min.x, page.max.y));
    write_svg_point(out, " ", vec(size.x, -size.y));
    buffer_add(out, "\" data-metres-per-unit=\"");
    buffer_add_number(out, 1 / SVG_UNITS_PER_METRE, MICROMETRE_DECIMALS);
    buffer_add(out, "\">\n<g id=\"terrain\" fill=\"#d9cfbd\" fill-rule=\"evenodd\" "
                    "stroke=\"#4a4339\" stroke-width=\"4\" stroke-linejoin=\"round\">\n");
    for (size_t i = 0; i < shapes->count; i++)
        write_svg_shape(out, &shapes->shapes[i], page.min.y);
    buffer_add(out, "</g>\n</svg>\n");
}

void terrain_write(buffer *out, const shape_list *shapes, const gp_vec2 *start,
                   terrain_format format)
{
    if (format == TERRAIN_SVG)
        write_svg(out, shapes);
    else if (format == TERRAIN_CSV)
        write_csv(out, shapes);
    else
        write_json(out, shapes, start);
}

bool terrain_save(const char *path, const shape_list *shapes, const gp_vec2 *start, failure *why)
{
    terrain_format format = text_ends(path, ".svg")   ? TERRAIN_SVG
                            : text_ends(path, ".csv") ? TERRAIN_CSV
                                                      : TERRAIN_JSON;
    if (format == TERRAIN_JSON && !text_ends(path, ".json") &&
        text_holds(file_base_name(path), "."))
        return FAIL(why, path, 0,
                    "terrain is saved as .json, .svg or .csv; use one of those endings");
    buffer text = {0};
    terrain_write(&text, shapes, start, format);
    bool saved = file_save_buffer(path, &text, why);
    buffer_free(&text);
    return saved;
}

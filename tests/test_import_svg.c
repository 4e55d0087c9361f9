#include "support/imported.h"

#define SVG(content) "<svg xmlns='http://www.w3.org/2000/svg'>" content "</svg>"
#define STROKE(data) SVG("<path fill='none' d='" data "'/>")

static const double CURVE = 0.003; /* metres; a corner of the bounds may stray 2 mm each way */

static void straight_commands_draw_what_they_say(void **state)
{
    (void)state;
    assert_shapes(STROKE("M1 2 3 4H5V6L7,8"), "line 1,-2 3,-4 5,-4 5,-6 7,-8");
    assert_shapes(STROKE("m1 2 2 2h2v2l2-2.5.5.5"), "line 1,-2 3,-4 5,-4 5,-6 7,-3.5 7.5,-4");
    assert_shapes(STROKE("m1 1h2v2zm5 0h1e1"), "solid 1,-1 3,-1 3,-3; line 6,-1 16,-1");
    assert_shapes(STROKE("M1 1h2v2z l-1 0"), "solid 1,-1 3,-1 3,-3; line 1,-1 0,-1");
}

static void curves_reach_their_true_extremes(void **state)
{
    (void)state;
    assert_bounds(imported(STROKE("M0 0C0 8 10 8 10 0s10-4 10 0")), 0, -6, 20, 4.6188, CURVE);
    assert_bounds(imported(STROKE("M0 0q5 8 10 0T20 0")), 0, -4, 20, 4, CURVE);
    assert_bounds(imported(STROKE("M0 0q5 8 10 0S20 0 20 0")), 0, -4, 20, 0, CURVE);
}

static void the_flags_of_an_arc_pick_one_of_four(void **state)
{
    (void)state;
    assert_bounds(imported(STROKE("M0 0A5 5 0 0 1 8 0")), 0, 0, 8, 2, CURVE);
    assert_bounds(imported(STROKE("M0 0A5 5 0 0 0 8 0")), 0, -2, 8, 0, CURVE);
    assert_bounds(imported(STROKE("M0 0a5 5 0 118 0")), -1, 0, 9, 8, CURVE);
    assert_bounds(imported(STROKE("M0 0a5 5 0 108 0")), -1, -8, 9, 0, CURVE);
    assert_bounds(imported(STROKE("M0 0A2 1 90 0 1 8 0")), 0, 0, 8, 8, CURVE);
    assert_shapes(STROKE("M0 0A0 5 0 0 1 8 0"), "line 0,0 8,0");
}

static void basic_shapes_are_read_in_any_unit(void **state)
{
    (void)state;
    assert_shapes(SVG("<rect x='1' y='2' width='1in' height='3pt'/>"),
                  "solid 1,-2 97,-2 97,-6 1,-6");
    assert_shapes("<svg viewBox='0 0 200 10'><line x2='50%' y2='50%'/></svg>", "line 0,0 100,-5");
    assert_shapes(
        SVG("<polyline points='0,0 1,1 2,0'/><polygon points='0 0 1 1 2 0' fill='none'/>"),
        "line 0,0 1,-1 2,0; solid 0,0 1,-1 2,0");
    const loaded_terrain *t = imported(SVG("<circle cx='5' r='2'/>"));
    assert_bounds(t, 3, -2, 7, 2, CURVE);
    assert_within(fabs(ring_area(&t->shapes.shapes[0].outline)), 4 * PI, 4 * PI * CURVE);
    assert_bounds(imported(SVG("<ellipse rx='3' ry='1'/>")), -3, -1, 3, 1, CURVE);
    t = imported(SVG("<rect width='6' height='4' rx='1'/>"));
    assert_within(fabs(ring_area(&t->shapes.shapes[0].outline)), 20 + PI, 2 * PI * CURVE);
}

static void transforms_nest(void **state)
{
    (void)state;
    assert_shapes(SVG("<g transform='translate(10) scale(2,3)'><line x2='1' transform='rotate(90 1 "
                      "0)'/></g>"),
                  "line 12,3 12,0");
    assert_shapes(SVG("<line y2='1' transform='matrix(1 0 0 1 5 5),skewX(45)'/><line x2='1' "
                      "transform='skewY(45)'/>"),
                  "line 5,-5 6,-6; line 0,0 1,-1");
    assert_shapes("<svg width='20' height='10' viewBox='0 0 1 1' preserveAspectRatio='none'><line "
                  "x2='4' y2='4'/></svg>",
                  "line 0,0 4,-2");
}

static void use_copies_shapes_and_fits_symbols(void **state)
{
    (void)state;
    assert_shapes(
        SVG("<use xlink:href='#a' x='5' transform='scale(2)'/><defs><line id='a' x2='1'/></defs>"),
        "line 10,0 12,0");
    assert_shapes(SVG("<symbol id='s' viewBox='0 0 1 1'><line x2='1' y2='1'/></symbol><use "
                      "href='#s' width='30' height='10'/>"),
                  "line 10,0 20,-10");
}

static void subpaths_are_holes_and_islands_in_any_order(void **state)
{
    (void)state;
    assert_shapes(SVG("<path d='M4 4h1v1z M0 0h9v9h-9z M2 2h5v5h-5z M20 0h1v1z'/>"),
                  "solid 4,-4 5,-4 5,-5; solid 0,0 9,0 9,-9 0,-9 hole 2,-2 7,-2 7,-7 2,-7; solid "
                  "20,0 21,0 21,-1");
}

static void an_open_path_is_solid_only_if_it_is_filled(void **state)
{
    (void)state;
    assert_shapes(SVG("<path d='M0 0h1v1'/>"), "solid 0,0 1,0 1,-1");
    assert_shapes(SVG("<path d='M0 0h1v1' stroke='red'/>"), "line 0,0 1,0 1,-1");
    assert_shapes(SVG("<style>g, .b { fill: none }</style><g><path d='M0 0h1v1'/></g>"),
                  "line 0,0 1,0 1,-1");
}

static const char LAYERS[] =
    SVG("<style>/* x */ .off{display:none}</style>"
        "<g inkscape:label='Sketch' style='display: none'><line x2='1'/></g>"
        "<g id='rocks' visibility='hidden'><line x2='2'/><line x2='3' visibility='visible'/></g>"
        "<line class='a off' x2='4'/><text>Hi</text><clipPath><line x2='5'/></clipPath>");

static void what_is_hidden_is_skipped_unless_asked_for(void **state)
{
    (void)state;
    const loaded_terrain *t = imported(LAYERS);
    assert_string_equal(described(t), "line 0,0 3,0");
    assert_contains(t->notes, "skipped 1 hidden layer, 2 hidden shapes, 1 text");
    assert_string_equal(
        described(imported_with(LAYERS, (terrain_options){.scale = 1, .layer = "sketch"})),
        "line 0,0 1,0");
    assert_contains(refusal_with(LAYERS, (terrain_options){.layer = "sky"}),
                    "its layers are \"Sketch\", \"rocks\"");
}

static void a_backdrop_does_not_bury_the_drawing(void **state)
{
    (void)state;
    assert_shapes(
        "<svg width='9' height='9'><rect width='100%' height='100%'/><line x2='5'/></svg>",
        "line 0,0 5,0");
}

static void the_scale_suits_a_creature_and_is_stated(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported_with(SVG("<rect width='2000' height='100'/>"), (terrain_options){0});
    assert_bounds(t, 0, -5, 100, 0, 1e-9);
    assert_contains(t->notes, "read 1 rect; 100 m wide and 5 m high at 0.05 m per pixel");
}

static void a_mistake_is_named_with_its_line(void **state)
{
    (void)state;
    assert_contains(refusal(SVG("\n<path d='M0 0L5'/>")),
                    "in:2: cannot read the data of a <path> at \"L5\"");
    assert_contains(refusal(SVG("\n\n<rect width='wide'/>")), "in:3: cannot read the width");
    assert_contains(refusal(SVG("<g transform='spin(3)'/>")), "transform of a <g>");
    assert_contains(refusal(SVG("\n<g>")), "in:2: not valid XML: mismatched tag");
    assert_contains(refusal(SVG("<rect width='1e300' height='1e300' transform='scale(1e300)'/>")),
                    "from the origin");
    assert_contains(refusal(SVG("<image/>")), "no visible outline to walk on; skipped 1 image");
    assert_contains(refusal_with(SVG("<line x2='1e9'/>"), (terrain_options){.scale = 1}),
                    "smaller --scale");
}

static void runaway_copies_are_refused(void **state)
{
    (void)state;
    assert_contains(refusal(SVG("<g id='a'><use href='#b'/></g><use id='b' href='#a'/>")),
                    "leads back to itself");
    buffer uses = {0}, entities = {0};
    buffer_add(&uses, "<svg><g id='0'/>");
    buffer_add(&entities, "<!DOCTYPE svg [<!ENTITY e0 'ground'>");
    for (int i = 0; i < 40; i++) {
        buffer_printf(&uses, "<g id='%d'><use href='#%d'/><use href='#%d'/></g>", i + 1, i, i);
        buffer_printf(&entities, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
    }
    buffer_add(&uses, "</svg>");
    buffer_add(&entities, "]><svg>&e40;</svg>");
    assert_contains(refusal(uses.data), "copy more than the limit");
    assert_contains(refusal(entities.data), "entities expand");
    assert_shapes(
        "\n<?xml version='1.0'?><!DOCTYPE svg [<!ENTITY n '5'>]><svg><line x2='&n;'/></svg>",
        "line 0,0 5,0");
    buffer_free(&uses);
    buffer_free(&entities);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(straight_commands_draw_what_they_say),
        cmocka_unit_test(curves_reach_their_true_extremes),
        cmocka_unit_test(the_flags_of_an_arc_pick_one_of_four),
        cmocka_unit_test(basic_shapes_are_read_in_any_unit),
        cmocka_unit_test(transforms_nest),
        cmocka_unit_test(use_copies_shapes_and_fits_symbols),
        cmocka_unit_test(subpaths_are_holes_and_islands_in_any_order),
        cmocka_unit_test(an_open_path_is_solid_only_if_it_is_filled),
        cmocka_unit_test(what_is_hidden_is_skipped_unless_asked_for),
        cmocka_unit_test(a_backdrop_does_not_bury_the_drawing),
        cmocka_unit_test(the_scale_suits_a_creature_and_is_stated),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(runaway_copies_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

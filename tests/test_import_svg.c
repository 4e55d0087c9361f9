#include "support/imported.h"
#include "terrain/find.h"
#include "terrain/terrain.h"

#define SVG(content) "<svg xmlns='http://www.w3.org/2000/svg' stroke='red'>" content "</svg>"
#define STROKE(data) SVG("<path fill='none' d='" data "'/>")

static const double CURVE = 0.003; /* metres; a corner of the bounds may stray 2 mm each way */

static void straight_commands_draw_what_they_say(void **state)
{
    (void)state;
    assert_shapes(STROKE("M1 2 3 4H5V6L7,8"), "line 1,-2 3,-4 5,-4 5,-6 7,-8");
    assert_shapes(STROKE("m1 2 2 2h2v2l2-2.5.5.5"), "line 1,-2 3,-4 5,-4 5,-6 7,-3.5 7.5,-4");
    assert_shapes(STROKE("m1 1h2v2zm5 0h1e1"), "line 1,-1 3,-1 3,-3 1,-1; line 6,-1 16,-1");
    assert_shapes(STROKE("M1 1h2v2z l-1 0"), "line 1,-1 3,-1 3,-3 1,-1; line 1,-1 0,-1");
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
        SVG("<polyline points='0,0 1,1 2,0' fill='none'/><polygon points='0 0 1 1 2 0'/>"),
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
    assert_shapes(
        SVG("<path fill-rule='evenodd' d='M4 4h1v1z M0 0h9v9h-9z M2 2h5v5h-5z M20 0h1v1z'/>"),
        "solid 4,-4 5,-4 5,-5; solid 0,0 9,0 9,-9 0,-9 hole 2,-2 7,-2 7,-7 2,-7; solid "
        "20,0 21,0 21,-1");
}

static void an_open_path_is_solid_only_if_it_is_filled(void **state)
{
    (void)state;
    assert_shapes(SVG("<path d='M0 0h1v1'/>"), "solid 0,0 1,0 1,-1");
    assert_shapes(SVG("<style>g, .b { fill: none }</style><g><path d='M0 0h1v1'/></g>"),
                  "line 0,0 1,0 1,-1");
}

static double area_of(const char *text)
{
    const shape_list *list = &imported(text)->shapes;
    double area = 0;
    for (const shape *s = list->shapes; s < list->shapes + list->count; s++)
        for (size_t r = 0; r <= s->hole_count; r++)
            area += (r == 0 ? 1 : -1) * fabs(ring_area(shape_ring(s, r)));
    return area;
}

#define assert_area(content, expected) assert_within(area_of(SVG(content)), expected, 1e-5)

static void the_fill_rule_decides_where_outlines_overlap(void **state)
{
    (void)state;
    assert_area("<path d='M0 0h9v9H0z M1 1h2v2H1z M5 5v2h2V5z'/>", 77);
    assert_area("<path d='M0 0h4v2H0z M2 0h4v2H2z'/>", 12);
    assert_area("<path d='M0 0h4v2H0z M2 0h4v2H2z' style='fill-rule: evenodd'/>", 8);
    assert_area("<path d='M0 0h4v2H0z M2 1v2h4V1z'/>", 12);
    assert_area("<path d='M0 0h3v2H1V-1h1v4H0z'/>", 9);
}

/* The winding number, worked out the plain way, is the judge. */
static void a_tangle_is_solid_exactly_where_it_winds(void **state)
{
    (void)state;
    enum { CORNERS = 12, SIDE = 10 };
    dice d = {5};
    for (int round = 0; round < 20; round++) {
        gp_vec2 p[CORNERS];
        buffer text = {0};
        buffer_add(&text, "<svg><polygon points='");
        for (int i = 0; i < CORNERS; i++) {
            p[i] = vec(floor(dice_between(&d, 0, SIDE)), floor(dice_between(&d, 0, SIDE)));
            buffer_printf(&text, "%d,%d ", (int)p[i].x, (int)-p[i].y);
        }
        buffer_add(&text, "'/></svg>");
        gp_terrain *terrain = gp_terrain_create();
        assert_int_equal(terrain_put_all(terrain, &imported(text.data)->shapes), GP_OK);
        for (int k = 0; k < SIDE * SIDE; k++) {
            gp_vec2 at = vec(k % SIDE + 0.3183, floor(k / (double)SIDE) + 0.577);
            double turned = 0;
            for (int i = 0; i < CORNERS; i++) {
                gp_vec2 a = vec_sub(p[i], at), b = vec_sub(p[(i + 1) % CORNERS], at);
                turned += atan2(vec_cross(a, b), vec_dot(a, b));
            }
            assert_int_equal(terrain_shape_containing(terrain, at) != 0, fabs(turned) > PI);
        }
        gp_terrain_destroy(terrain);
        buffer_free(&text);
    }
}

static void only_paint_makes_ground(void **state)
{
    (void)state;
    const loaded_terrain *t = imported(
        "<svg><rect width='2' height='1' fill='none' stroke='red'/><line x2='9'/>"
        "<rect width='9' height='9' fill='none'/><rect width='9' height='9' fill-opacity='0'/>"
        "<rect width='9' height='9' fill='rgba(9, 9, 9, 0)' stroke='red' stroke-width='0'/>"
        "<rect width='9' height='9' fill='#fff0' stroke='#12345600'/></svg>");
    assert_string_equal(described(t), "line 0,0 2,0 2,-1 0,-1 0,0");
    assert_contains(t->notes, "skipped 5 unpainted shapes");
    assert_shapes("<svg><path d='M0 0h1v1z' fill='none'/></svg>", "solid 0,0 1,0 1,-1");
}

#define BLOCK(attributes) "<rect width='10' height='10' " attributes "/>"

static void clips_and_masks_cut_what_they_hide(void **state)
{
    (void)state;
    assert_area("<clipPath id='c' transform='translate(8)'><rect width='9' height='2'/><rect y='1' "
                "width='1' "
                "height='3' fill='none'/></clipPath>" BLOCK("clip-path='url(#c)'"),
                6);
    assert_area("<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' "
                "height='.2'/></clipPath>"
                "<style>.a{clip-path:url('#c')}</style><g class='a' transform='scale(2)'>" BLOCK(
                    "x='7'") "</g>",
                40);
    assert_area("<clipPath id='a'><rect width='3' height='20'/></clipPath><clipPath id='b' "
                "clip-path='url(#a)'>"
                "<rect width='20' height='2'/></clipPath>" BLOCK("clip-path='url(#b)'"),
                6);
    assert_area("<mask id='m'>" BLOCK(
                    "fill='white'") "<rect x='8' width='4' height='4'/><rect x='9' width='1' "
                                    "height='1' fill='#fff'/></mask>" BLOCK("mask='url(#m)'"),
                93);
    assert_area("<mask id='m' style='mask-type:alpha' maskUnits='userSpaceOnUse' x='0' y='0' "
                "width='3' height='4'>" BLOCK("") "</mask>" BLOCK("mask='url(#m)'"),
                12);
    assert_area("<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='1' "
                "height='.5'/></clipPath>"
                "<g clip-path='url(#c)'><path d='M0 0h2L0 2z' transform='skewY(45)'/></g>",
                2);
    assert_area("<svg width='3' height='2'>" BLOCK("") "</svg>", 6);
    assert_area(BLOCK("clip-path='url(#gone)'"), 100);
    assert_shapes(SVG("<clipPath id='c'>" BLOCK(
                      "") "</clipPath><line x1='-5' x2='5' y1='1' y2='1' clip-path='url(#c)'/>"),
                  "line 0,-1 5,-1");
    assert_contains(
        refusal(SVG("<mask id='m'>" BLOCK("mask='url(#m)'") "</mask>" BLOCK("mask='url(#m)'"))),
        "leads back to itself");
}

static void css_transforms_turn_about_their_origins(void **state)
{
    (void)state;
    assert_shapes(
        SVG("<line x2='2' transform='scale(9)' style='transform: translateY(1in) rotate(.25turn); "
            "transform-origin: 2px 0'/>"),
        "line 2,-94 2,-96");
    assert_shapes(
        SVG("<style>line { transform: scaleX(2) translate(50%); transform-box: fill-box } "
            "* { transform-origin: top right }</style><line x1='4' x2='6'/>"),
        "line 4,0 8,0");
    assert_shapes("<svg viewBox='0 0 10 10'><line x2='2' transform='rotate(180)' "
                  "transform-origin='center'/></svg>",
                  "line 10,-10 8,-10");
}

static void style_sheets_follow_the_cascade(void **state)
{
    (void)state;
    static const char *const HIDE_THE_SECOND[] = {
        "line.b { display: none }",
        "#g .b { visibility: hidden }",
        "svg > g > [x2='2'], a { stroke: none }",
        ".a { display: inline } .b { display: none }",
        "g .b { display: none } .b { display: inline }",
        ".b { opacity: 0 !important } #g line { opacity: 1 }",
        "line + line { display: none }",
        "line:nth-child(2) { display: none }",
        "line:last-child { display: none }",
        "line { display: none } line:not(.b) { display: block }",
        "@import 'a.css'; @media print { line { display: none } } /* } */ .b{display:none}",
    };
    for (size_t i = 0; i < COUNT_OF(HIDE_THE_SECOND); i++) {
        buffer text = {0};
        buffer_printf(&text,
                      SVG("<style>%s</style><g id='g'><line class='a' x2='1'/><line class='b a' "
                          "x2='2' style='opacity: 1'/></g>"),
                      HIDE_THE_SECOND[i]);
        assert_shapes(text.data, "line 0,0 1,0");
        buffer_free(&text);
    }
}

#define LAYER(name, length)                                                                        \
    "<g inkscape:groupmode='layer' inkscape:label='" name "'><line x2='" length "'/></g>"

static void layers_are_chosen_by_their_names(void **state)
{
    (void)state;
    const loaded_terrain *t =
        imported(SVG(LAYER("Background", "1") LAYER("Ground", "2") LAYER("Trees", "3")));
    assert_string_equal(described(t), "line 0,0 2,0");
    assert_contains(t->notes,
                    "the ground is layer \"Ground\"; --layer picks from \"Background\", \"Trees\"");
    assert_shapes(
        SVG("<g id='Frame'><line id='cloud_2' x2='1'/><g id='Foreground'><line x2='2'/></g></g>"),
        "line 0,0 2,0");
    assert_shapes(SVG(LAYER("Sky", "1")), "line 0,0 1,0");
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
        "<svg width='9' height='9'><rect width='100%' height='100%'/><path d='M0 0h9v7H0z'/>"
        "<path d='M0 9h9V5z'/><rect width='9' height='9' opacity='.2'/></svg>",
        "solid 0,-9 9,-9 9,-5");
    assert_shapes(SVG("<rect width='9' height='9'/><line x2='5'/>"), "line 0,0 5,0");
    assert_int_equal(imported("<svg viewBox='0 0 90 20'><rect y='1' width='90' height='19'/><rect "
                              "width='1' height='1'/></svg>")
                         ->shapes.count,
                     2);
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
        cmocka_unit_test(the_fill_rule_decides_where_outlines_overlap),
        cmocka_unit_test(a_tangle_is_solid_exactly_where_it_winds),
        cmocka_unit_test(only_paint_makes_ground),
        cmocka_unit_test(clips_and_masks_cut_what_they_hide),
        cmocka_unit_test(css_transforms_turn_about_their_origins),
        cmocka_unit_test(style_sheets_follow_the_cascade),
        cmocka_unit_test(layers_are_chosen_by_their_names),
        cmocka_unit_test(what_is_hidden_is_skipped_unless_asked_for),
        cmocka_unit_test(a_backdrop_does_not_bury_the_drawing),
        cmocka_unit_test(the_scale_suits_a_creature_and_is_stated),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(runaway_copies_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Whole scenes as pictures. */
#include "draw/creature.h"
#include "draw/draw.h"
#include "draw/framing.h"
#include "draw/shadow.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "formats/terrain_file.h"
#include "scene/def.h"
#include "scene/edit_creatures.h"
#include "scene/edit_terrain.h"
#include "scene/history.h"
#include "scene/scene.h"
#include "scene/script.h"
#include "support/pixels.h"
#include "terrain/find.h"
#include "terrain/terrain.h"
#include "world/pose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct staging {
    const char *terrain, *script, *lanes;
    double time;
} staging;

/* It takes the build. */
static scene *staged(gp_build *build, staging how)
{
    char message[SCENE_MESSAGE_SIZE] = "";
    scene_def def = {.time = how.time};
    loaded_terrain ground;
    assert_true(terrain_load(how.terrain ? how.terrain : "flat", NULL, &ground, NULL));
    scene_def_take_shapes(&def, &ground.shapes);
    assert_non_null(scene_def_add_creature(&def, "subject", build));
    assert_true(script_read(how.script ? how.script : "0 wander", &def.log, message));
    snprintf(def.lanes, sizeof def.lanes, "%s", how.lanes ? how.lanes : "");
    scene *s = scene_create(&def, message);
    assert_true(s && scene_keep_history(s, true));
    scene_def_free(&def);
    gp_build_destroy(build);
    return s;
}

static gp_build *preset(const char *name, const char *method)
{
    gp_build *build = creature_load(name, NULL);
    assert_non_null(build);
    assert_int_equal(gp_build_set(build, "step.method", method), GP_OK);
    return build;
}

static gp_build *many_legs(int pairs, const char *bones)
{
    gp_build *build = gp_build_create();
    gp_build_set(build, "body.length", pairs > 4 ? "6" : "1");
    for (int i = 0; i < pairs; i++) {
        char key[32];
        snprintf(key, sizeof key, "legs.p%d.bones", i);
        assert_int_equal(gp_build_set(build, key, bones), GP_OK);
    }
    assert_null(gp_build_problem(build));
    return build;
}

static void draw_at(picture *p, renderer *r, const scene *s, int width, int height,
                    draw_options options)
{
    picture_begin(p, width, height, picture_density_for(width, height), renderer_ruler(r));
    draw_scene(p, s, &options);
    assert_false(p->failed);
}

typedef struct run {
    size_t first, end;
} run;

/* The items within the next group of this name, from `from` on; none if there is no such group. */
static run group_named(const picture *p, const char *name, size_t from)
{
    while (from < p->item_count && (p->items[from].kind != ITEM_GROUP ||
                                    strcmp(p->text + p->items[from].group.name, name) != 0))
        from++;
    if (from == p->item_count)
        return (run){from, from};
    size_t end = from + 1;
    for (int depth = 1; depth > 0; end++) {
        assert_true(end < p->item_count);
        depth += (p->items[end].kind == ITEM_GROUP) - (p->items[end].kind == ITEM_GROUP_END);
    }
    return (run){from + 1, end - 1};
}

static size_t size_of_group(const picture *p, const char *name)
{
    run items = group_named(p, name, 0);
    return items.end - items.first;
}

static image group_image(renderer *r, const picture *p, run items)
{
    picture part = *p;
    part.items += items.first;
    part.item_count = items.end - items.first;
    return rendered(r, &part);
}

static gp_box inked_box(const image *im)
{
    gp_box box = box_empty();
    for (int y = 0; y < im->height; y++)
        for (int x = 0; x < im->width; x++)
            if (im->pixels[y * im->pitch + x] >> 24 > 64)
                box = box_including(box, vec(x + 0.5, y + 0.5));
    return box;
}

/* From the height of a capital down to the foot of a "g". */
static rect area_of_text(const item *it)
{
    return (rect){it->text.baseline.x - it->text.width * share_before(it->text.align),
                  it->text.baseline.y - 0.75 * it->text.size, it->text.width, 0.95 * it->text.size};
}

static void assert_text_is_legible(renderer *r, const picture *p)
{
    image creature = group_image(r, p, group_named(p, "creature", 0));
    for (size_t i = 0; i < p->item_count; i++) {
        if (p->items[i].kind != ITEM_TEXT)
            continue;
        rect area = area_of_text(&p->items[i]);
        assert_true(area.x >= 0 && area.y >= 0 && rect_right(area) <= p->area.width &&
                    rect_bottom(area) <= p->area.height);
        for (size_t k = 0; k < i; k++)
            if (p->items[k].kind == ITEM_TEXT && rect_overlaps(area, area_of_text(&p->items[k])))
                fail_msg("\"%s\" overlaps \"%s\" at %dx%d", p->text + p->items[i].text.text,
                         p->text + p->items[k].text.text, p->pixel_width, p->pixel_height);
        if (strlen(p->text + p->items[i].text.text) == 1)
            continue; /* an axis's letter is part of its mark */
        for (int y = (int)(area.y * p->density); y < rect_bottom(area) * p->density; y++)
            for (int x = (int)(area.x * p->density); x < rect_right(area) * p->density; x++)
                assert_true(colour_at(&creature, x, y).a == 0);
    }
    image_destroy(&creature);
}

static void no_text_overlaps_or_is_cut_off_at_any_size(void **state)
{
    const int SIZES[][2] = {{1, 1},     {64, 64},   {200, 120},  {320, 180},
                            {360, 800}, {640, 360}, {1280, 720}, {1900, 300}};
    scene *scenes[] = {
        staged(preset("bob", "timer"), (staging){.terrain = "hills", .time = 2.3}),
        staged(many_legs(32, "0.2 0.2 0.2"), (staging){.time = 0.6}),
        staged(many_legs(4, "0.4 0.5 0.4"), (staging){.time = 1.1, .lanes = "rest,natural"}),
        staged(preset("bob", "natural"),
               (staging){.time = 1, .lanes = "reach,timer,rest,predict,step.lift=0.2"})};
    draw_options options = {.overlays = OVERLAYS_ALL,
                            .caption = "A caption that is long enough to need a second line in all "
                                       "but the widest of pictures"};
    picture p = {0};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        for (size_t k = 0; k < COUNT_OF(SIZES); k++) {
            draw_at(&p, *state, scenes[i], SIZES[k][0], SIZES[k][1], options);
            assert_text_is_legible(*state, &p);
        }
        scene_destroy(scenes[i]);
    }
    picture_free(&p);
}

static bool has_text(const picture *p, const char *text)
{
    for (size_t i = 0; i < p->item_count; i++)
        if (p->items[i].kind == ITEM_TEXT && !strcmp(p->text + p->items[i].text.text, text))
            return true;
    return false;
}

static void each_overlay_draws_in_its_own_group_with_a_legend(void **state)
{
    scene *scenes[] = {
        staged(preset("bob", "timer"), (staging){.time = 2}),
        staged(preset("bob", "natural"), (staging){.terrain = "stairs", .time = 4}),
        staged(many_legs(4, "0.4 0.5 0.4"), (staging){.time = 2, .lanes = "rest,predict"})};
    picture p = {0};
    for (overlay_id id = 0; id < OVERLAY_COUNT; id++) {
        const overlay *o = overlay_at(id);
        size_t drawn = 0;
        for (size_t i = 0; i < COUNT_OF(scenes); i++) {
            draw_at(&p, *state, scenes[i], 1280, 720, (draw_options){.overlays = OVERLAY_BIT(id)});
            drawn += size_of_group(&p, id == OVERLAY_WHY ? "labels" : o->name);
            assert_int_equal(size_of_group(&p, overlay_at(id ? 0 : 1)->name), 0);
        }
        if (drawn == 0)
            fail_msg("%s drew nothing", o->name);
        /* The meters' rows are named instead. */
        assert_true(id == OVERLAY_METERS || has_text(&p, o->legend[0].meaning));
    }
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        scene_destroy(scenes[i]);
    picture_free(&p);
}

static bool has_red_line(const picture *p, run items)
{
    bool found = false;
    for (size_t i = items.first; i < items.end; i++)
        found |= colour_gap(p->items[i].colour, theme_at(0)->hues[HUE_RED]) == 0;
    return found;
}

static void a_reach_circle_turns_red_when_the_foot_is_beyond_it(void **state)
{
    scene *s = staged(preset("bob", "timer"), (staging){.script = ""});
    picture p = {0};
    for (int beyond = 0; beyond <= 1; beyond++) {
        assert_true(scene_pin(s, 0, 0, &(gp_vec2){beyond ? 1.5 : 0.2, 0.4}));
        draw_at(&p, *state, s, 640, 360, (draw_options){.overlays = OVERLAY_BIT(OVERLAY_REACH)});
        assert_int_equal(has_red_line(&p, group_named(&p, "reach", 0)), beyond);
    }
    picture_free(&p);
    scene_destroy(s);
}

static void every_preset_is_framed_whole_as_it_jumps_and_turns(void **state)
{
    catalog *presets = malloc(sizeof *presets);
    assert_non_null(presets);
    catalog_list(CATALOG_CREATURES, presets);
    gp_pose *pose = gp_pose_create();
    picture p = {0};
    for (int i = 0; i < presets->count && presets->entries[i].built_in; i++) {
        scene *s =
            staged(preset(presets->entries[i].name, "natural"),
                   (staging){.terrain = "hills", .script = "0 speed 0.7; 1 jump; 2 speed -0.7"});
        for (int moment = 0; moment < 16; moment++) {
            assert_true(scene_seek(s, 0.2 * moment) && scene_pose(s, 0, 0, pose));
            draw_options options = {0};
            draw_at(&p, *state, s, 320, 180, options);
            image im = group_image(*state, &p, group_named(&p, "creature", 0));
            gp_box ink = inked_box(&im), told = drawn_bounds(pose);
            assert_true(ink.min.x > 1 && ink.min.y > 1 && ink.max.x < 319 && ink.max.y < 179);
            if (fabs(pose->facing) > 0.9)
                assert_true(ink.max.x - ink.min.x > 80 || ink.max.y - ink.min.y > 60);
            view v = draw_lane_view(&p, s, &options, 0);
            gp_box inked = box_of(view_place(&v, vec_scale(ink.min, 1 / p.density)),
                                  view_place(&v, vec_scale(ink.max, 1 / p.density)));
            gp_box both = box_union(told, box_grown(inked, -1 / v.scale));
            assert_near(both.min, told.min);
            assert_near(both.max, told.max);
            image_destroy(&im);
        }
        scene_destroy(s);
    }
    picture_free(&p);
    gp_pose_destroy(pose);
    free(presets);
}

static void a_long_body_on_stairs_is_framed_whole_and_shades_only_the_ground(void **state)
{
    scene *s = staged(preset("centipede", "natural"),
                      (staging){.terrain = "stairs", .script = "0 speed 0.6"});
    gp_pose *pose = gp_pose_create();
    picture p = {0};
    for (int moment = 8; moment < 18; moment++) {
        assert_true(scene_seek(s, 0.5 * moment) && scene_pose(s, 0, 0, pose));
        draw_options options = {0};
        draw_at(&p, *state, s, 1200, 200, options);
        view v = draw_lane_view(&p, s, &options, 0);
        gp_box seen = view_box(&v), both = box_union(seen, drawn_bounds(pose));
        assert_near(both.min, seen.min);
        assert_near(both.max, seen.max);

        options = (draw_options){.centre = pose->position, .width = 3};
        draw_at(&p, *state, s, 640, 360, options);
        v = draw_lane_view(&p, s, &options, 0);
        image im = group_image(*state, &p, group_named(&p, "shadows", 0));
        int shaded = 0;
        for (int i = 0; i < im.width * im.height; i++) {
            int x = i % im.width, y = i / im.width;
            if (colour_at(&im, x, y).a == 0)
                continue;
            gp_vec2 place = view_place(&v, vec_scale(vec(x + 0.5, y + 0.5), 1 / p.density));
            double gap = terrain_clearance(scene_terrain(s), place, 1), pixel = 3.0 / im.width;
            bool inside = terrain_shape_containing(scene_terrain(s), place);
            assert_between(gap, 0, inside ? 0.1 * pose_rig(pose)->leg_length + pixel : 1.5 * pixel);
            shaded++;
        }
        assert_true(shaded > 200);
        image_destroy(&im);
    }
    picture_free(&p);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

static void turn_about(gp_vec2 *point, gp_vec2 centre)
{
    *point = vec_add(centre, vec_left(vec_sub(*point, centre)));
}

/* A quarter turn anticlockwise about the root. */
static void turn_pose(gp_pose *pose)
{
    for (gp_leg *leg = (gp_leg *)pose->legs; leg < pose->legs + pose->leg_count; leg++) {
        for (int i = 0; i < leg->joint_count; i++)
            turn_about((gp_vec2 *)&leg->joints[i], pose->position);
        turn_about(&leg->heel, pose->position);
        turn_about(&leg->toe, pose->position);
    }
    for (gp_capsule *c = (gp_capsule *)pose->parts; c < pose->parts + pose->part_count; c++) {
        turn_about(&c->a, pose->position);
        turn_about(&c->b, pose->position);
    }
    pose->up = vec_left(pose->up);
    pose->velocity = vec_left(pose->velocity);
}

enum { PORTRAIT = 256 }; /* pixels square */

/* The eyes are blacked out, since where they look is the walker's business. */
static image portrait(renderer *r, const gp_pose *pose)
{
    picture p = {0};
    picture_begin(&p, PORTRAIT, PORTRAIT, 1, renderer_ruler(r));
    gp_box box = pose_rig(pose)->bounds;
    view v = view_of(p.area, pose->position, 1.2 * vec_distance(box.min, box.max));
    draw_creature(&p, &v, pose, (creature_style){.opacity = 1});
    run eyes = group_named(&p, "eyes", 0);
    for (size_t i = eyes.first; i < eyes.end; i++)
        p.items[i].colour = colour_of(0);
    image im = rendered(r, &p);
    picture_free(&p);
    return im;
}

static void a_turned_pose_gives_the_same_picture_turned(void **state)
{
    static const char *const NAMES[] = {"bob", "dog", "spider", "centipede", "mech", "catbot"};
    gp_pose *pose = gp_pose_create();
    for (size_t i = 0; i < 2 * COUNT_OF(NAMES); i++) {
        staging how = {.script = i % 2 ? "0 speed -0.7" : "0 speed 0.7", .time = 1.5};
        scene *s = staged(preset(NAMES[i / 2], "natural"), how);
        assert_true(scene_pose(s, 0, 0, pose));
        image before = portrait(*state, pose);
        for (int quarter = 1; quarter < 4; quarter++) {
            turn_pose(pose);
            image after = portrait(*state, pose);
            int apart = 0;
            for (int y = 0; y < PORTRAIT; y++)
                for (int x = 0; x < PORTRAIT; x++) {
                    colour a = colour_at(&before, x, y), b = colour_at(&after, y, PORTRAIT - 1 - x);
                    apart += abs(a.a - b.a) > 128 || (a.a + b.a == 510 && colour_gap(a, b) > 48);
                }
            assert_between(apart, 0, 4);
            image_destroy(&before);
            before = after;
        }
        image_destroy(&before);
        scene_destroy(s);
    }
    gp_pose_destroy(pose);
}

static void a_wall_or_a_ceiling_takes_the_same_shadow_as_a_floor(void **state)
{
    scene *s = staged(preset("spider", "natural"), (staging){.time = 1.5});
    gp_pose *pose = gp_pose_create();
    assert_true(scene_pose(s, 0, 0, pose));
    gp_vec2 slab[] = {{-9, 0}, {9, 0}, {9, -1}, {-9, -1}};
    picture p = {0};
    double on_floor = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        gp_terrain *terrain = gp_terrain_create();
        shape rock = {.kind = GP_SHAPE_SOLID, .outline = {slab, 4, 4, false}};
        assert_int_equal(terrain_put_all(terrain, &(shape_list){&rock, 1, 1}), GP_OK);
        picture_begin(&p, PORTRAIT, PORTRAIT, 1, renderer_ruler(*state));
        view v = view_of(p.area, pose->position, 2);
        draw_shadows(&p, &v, theme_at(0), terrain, pose, -1);
        image im = rendered(*state, &p);
        double ink = 0;
        for (int y = 0; y < PORTRAIT; y++)
            for (int x = 0; x < PORTRAIT; x++)
                ink += colour_at(&im, x, y).a / 255.0;
        on_floor = quarter == 0 ? ink : on_floor;
        assert_true(ink > 20);
        assert_within(ink, on_floor, 0.05 * on_floor);
        image_destroy(&im);
        gp_terrain_destroy(terrain);
        turn_pose(pose);
        for (size_t i = 0; i < COUNT_OF(slab); i++)
            turn_about(&slab[i], pose->position);
    }
    picture_free(&p);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

static void the_why_overlay_names_what_blocks_the_way(void **state)
{
    scene *s = staged(preset("bob", "natural"), (staging){.script = "0 speed 1"});
    assert_true(scene_add_shape(s, GP_SHAPE_SOLID, (gp_vec2[]){{2, -1}, {2, 4}, {4, -1}}, 3));
    picture p = {0};
    for (int time = 0; time <= 4; time += 4) {
        assert_true(scene_seek(s, time));
        draw_at(&p, *state, s, 1280, 720, (draw_options){.overlays = OVERLAY_BIT(OVERLAY_WHY)});
        assert_int_equal(has_text(&p, "too steep"), time > 0);
    }
    picture_free(&p);
    scene_destroy(s);
}

static void the_framing_does_not_bob_with_the_body(void **state)
{
    scene *s = staged(preset("bob", "natural"), (staging){.script = "0 speed 3"});
    picture p = {0};
    picture_begin(&p, 640, 360, 1, renderer_ruler(*state));
    view first = draw_framing(&p, s, &(draw_options){0}, 0);
    for (int moment = 1; moment < 40; moment++) {
        assert_true(scene_seek(s, 0.07 * moment));
        view v = draw_framing(&p, s, &(draw_options){0}, 0);
        assert_near(v.centre.y, first.centre.y);
        assert_near(v.scale, first.scale);
    }
    picture_free(&p);
    scene_destroy(s);
}

static void a_transparent_picture_has_no_sky_and_one_leg_has_no_body(void **state)
{
    scene *s = staged(preset("bob", "natural"), (staging){.script = ""});
    picture p = {0};
    draw_at(&p, *state, s, 320, 180, (draw_options){.transparent = true});
    image im = rendered(*state, &p);
    assert_int_equal(colour_at(&im, 5, 100).a, 0);
    assert_int_equal(colour_at(&im, 5, 175).a, 255);
    assert_true(size_of_group(&p, "torso") > 0 && size_of_group(&p, "eyes") > 0);
    draw_at(&p, *state, s, 320, 180, (draw_options){.one_leg = true});
    assert_true(size_of_group(&p, "creature") > 0);
    assert_true(size_of_group(&p, "torso") == 0 && size_of_group(&p, "eyes") == 0);
    image_destroy(&im);
    picture_free(&p);
    scene_destroy(s);
}

static void any_view_can_be_drawn(void **state)
{
    scene *s = staged(preset("bob", "rest"), (staging){.terrain = "hills", .time = 1});
    gp_pose *pose = gp_pose_create();
    assert_true(scene_pose(s, 0, 0, pose));
    picture p = {0};
    for (int zoom = -6; zoom <= 8; zoom++) {
        draw_options options = {
            .overlays = OVERLAYS_ALL, .centre = pose->legs[0].joints[1], .width = pow(10, zoom)};
        draw_at(&p, *state, s, 160, 90, options);
        for (size_t i = 0; i < p.point_count; i++)
            assert_between(vec_length(p.points[i]), 0, 1e5);
        image im = group_image(*state, &p, group_named(&p, "creatures", 0));
        if (zoom < 0)
            assert_int_equal(colour_at(&im, 80, 45).a, 255);
        image_destroy(&im);
    }
    picture_free(&p);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

static void a_scene_with_no_creature_shows_its_ground(void **state)
{
    scene *s = staged(preset("bob", "natural"), (staging){.terrain = "stairs"});
    assert_true(scene_remove_creature(s, 0));
    picture p = {0};
    draw_at(&p, *state, s, 320, 180, (draw_options){.overlays = OVERLAYS_ALL});
    assert_true(size_of_group(&p, "terrain") > 3);
    assert_int_equal(size_of_group(&p, "creatures") + size_of_group(&p, "legend"), 0);
    picture_free(&p);
    scene_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_overlaps_or_is_cut_off_at_any_size),
        cmocka_unit_test(each_overlay_draws_in_its_own_group_with_a_legend),
        cmocka_unit_test(a_reach_circle_turns_red_when_the_foot_is_beyond_it),
        cmocka_unit_test(every_preset_is_framed_whole_as_it_jumps_and_turns),
        cmocka_unit_test(a_long_body_on_stairs_is_framed_whole_and_shades_only_the_ground),
        cmocka_unit_test(a_turned_pose_gives_the_same_picture_turned),
        cmocka_unit_test(a_wall_or_a_ceiling_takes_the_same_shadow_as_a_floor),
        cmocka_unit_test(the_why_overlay_names_what_blocks_the_way),
        cmocka_unit_test(the_framing_does_not_bob_with_the_body),
        cmocka_unit_test(a_transparent_picture_has_no_sky_and_one_leg_has_no_body),
        cmocka_unit_test(any_view_can_be_drawn),
        cmocka_unit_test(a_scene_with_no_creature_shows_its_ground),
    };
    return cmocka_run_group_tests(tests, with_renderer, without_renderer);
}

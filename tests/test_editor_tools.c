#include "scene/edit_terrain.h"
#include "scene/undo.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <string.h>

typedef struct bench {
    scene *s;
    editor *e;
} bench;

static bench bench_open(tool t)
{
    scene *s = sandbox_open(
        "{\"shapes\": [{\"kind\": \"ground\", \"points\": [[-10, 0], [4, 0], [6, 0], [10, 0]]}]}");
    bench b = {s, editor_create(s)};
    editor_set_tool(b.e, t);
    return b;
}

static void bench_close(bench b)
{
    editor_destroy(b.e);
    scene_destroy(b.s);
}

static void click_each(editor *e, const gp_vec2 *places, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mouse_click(e, mouse_at(places[i]));
}

static void double_click(editor *e, gp_vec2 place)
{
    pointer p = mouse_at(place);
    mouse_click(e, p);
    p.clicks = 2;
    mouse_click(e, p);
}

static const preview *look_at(editor *e)
{
    return editor_preview(e, box_of(vec(-20, -20), vec(20, 20)), MOUSE_PIXEL);
}

static void enter_ends_a_line_backspace_drops_a_corner_and_escape_cancels(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_SEGMENTS);
    click_each(b.e, PLACES({1, 0.03}, {2, 1}, {2.5, 5}));
    assert_true(editor_key_down(b.e, EDITOR_BACKSPACE));
    click_each(b.e, PLACES({3, 0}));
    assert_true(editor_busy(b.e));
    assert_true(editor_key_down(b.e, EDITOR_ENTER));
    assert_near(top_at(b.s, 1.5), 0.5);
    assert_near(top_at(b.s, 2.5), 0.5);

    uint64_t before = hash_terrain(b.s);
    click_each(b.e, PLACES({-5, 1}, {-3, 1}));
    assert_true(editor_key_down(b.e, EDITOR_ESCAPE));
    assert_false(editor_key_down(b.e, EDITOR_ENTER));
    assert_int_equal(hash_terrain(b.s), before);
    bench_close(b);
}

static void changing_tool_or_a_double_click_keeps_what_was_drawn(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_LINE);
    click_each(b.e, PLACES({1, 3}));
    double_click(b.e, vec(2, 3));
    click_each(b.e, PLACES({5, 3}, {6, 3}));
    editor_set_tool(b.e, TOOL_SOLID);
    assert_int_equal(count_shapes(b.s, GP_SHAPE_LINE), 2);
    assert_false(editor_busy(b.e));
    bench_close(b);
}

static void a_solid_is_clicked_out_or_dragged_as_a_rectangle(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_SOLID);
    click_each(b.e, PLACES({1, 1}, {3, 1}, {2, 2}, {1.02, 1}));
    mouse_drag(b.e, PLACES({5, 1}, {7, 2}));
    assert_int_equal(count_shapes(b.s, GP_SHAPE_SOLID), 2);
    assert_true(solid_at(b.s, 2, 1.5) && solid_at(b.s, 5.1, 1.9));
    click_each(b.e, PLACES({-5, 1}, {-3, 1}));
    editor_key_down(b.e, EDITOR_ENTER);
    assert_contains(editor_take_notice(b.e), "three corners");
    bench_close(b);
}

static void corners_snap_to_points_the_grid_and_angles(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_LINE);
    pointer p = mouse_at(vec(4.03, 0.04));
    editor_move(b.e, p);
    assert_near(look_at(b.e)->snap_place, vec(4, 0));
    p.ctrl = true;
    editor_move(b.e, p);
    assert_int_equal(look_at(b.e)->snap, SNAP_NONE);

    editor_set_snapping(b.e, (snapping){.grid = true});
    mouse_click(b.e, mouse_at(vec(1.07, 0.94)));
    editor_set_snapping(b.e, (snapping){.angles = true});
    editor_move(b.e, mouse_at(vec(2.05, 1.95)));
    assert_near(look_at(b.e)->snap_place, vec(2, 2));
    assert_string_equal(look_at(b.e)->readout, "1.41 m  45°");
    bench_close(b);
}

static void stairs_have_level_treads_and_even_risers_either_way(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_STAIRS);
    mouse_drag(b.e, PLACES({1, 0}, {3, 0.7}));
    mouse_drag(b.e, PLACES({-3, 0.7}, {-1, 0}));
    for (int step = 0; step < 4; step++) {
        assert_within(top_at(b.s, 1.05 + 0.5 * step), 0.175 * (step + 1), 1e-6);
        assert_within(top_at(b.s, -1.45 - 0.5 * step), 0.175 * (step + 1), 1e-6);
    }
    bench_close(b);
}

static void the_eraser_tunnels_cuts_and_removes_in_one_step_each(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_ERASER);
    scene_add_shape(b.s, GP_SHAPE_LINE, PLACES({2, 3}, {8, 3}));
    scene_add_shape(b.s, GP_SHAPE_SOLID, PLACES({2, 1}, {8, 1}, {8, 2}, {2, 2}));
    uint64_t before = hash_terrain(b.s);
    mouse_drag(b.e, PLACES({5, 4}, {5, -1}, {8, -1}));
    assert_int_equal(count_shapes(b.s, GP_SHAPE_LINE), 2);
    assert_int_equal(count_shapes(b.s, GP_SHAPE_SOLID), 2);
    assert_false(solid_at(b.s, 7, -1));
    assert_true(solid_at(b.s, 7, -0.5));
    assert_between(top_at(b.s, 5), -1.17, -1.1);

    pointer p = mouse_at(vec(3, 1.5));
    p.shift = true;
    mouse_click(b.e, p);
    assert_int_equal(count_shapes(b.s, GP_SHAPE_SOLID), 1);
    assert_true(editor_undo(b.e) && editor_undo(b.e));
    assert_int_equal(hash_terrain(b.s), before);
    bench_close(b);
}

static void points_are_dragged_boxed_split_and_deleted(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_POINTS);
    mouse_trace(b.e, PLACES({4.02, 0}, {4.02, 1}));
    assert_near(top_at(b.s, 4), 1); /* already, while it is dragged */
    editor_release(b.e, mouse_at(vec(4.02, 1)));

    mouse_drag(b.e, PLACES({3, 2}, {7, -1}));
    mouse_drag(b.e, PLACES({6, 0}, {6, 2}));
    assert_near(top_at(b.s, 5), 2.5);
    assert_true(editor_key_down(b.e, EDITOR_DELETE));
    assert_int_equal(terrain_point_count(scene_terrain(b.s)), 2);

    double_click(b.e, vec(1, 0.02));
    mouse_drag(b.e, PLACES({1, 0}, {1, -1}));
    assert_near(top_at(b.s, 1), -1);
    assert_near(top_at(b.s, -10), 0);
    bench_close(b);
}

static void a_shape_moves_whole_with_its_holes_however_large(void **state)
{
    (void)state;
    for (size_t count = 8; count <= 800; count *= 100) {
        bench b = bench_open(TOOL_POINTS);
        gp_vec2 rim[800];
        for (size_t i = 0; i < count; i++)
            rim[i] = vec(cos(2 * PI * (double)i / (double)count),
                         5 + sin(2 * PI * (double)i / (double)count));
        gp_shape_id id = scene_add_shape(b.s, GP_SHAPE_SOLID, rim, count);
        assert_true(scene_add_hole(b.s, id, PLACES({0, 5}, {0.3, 5}, {0, 5.3})));
        mouse_drag(b.e, PLACES({-0.5, 5}, {4.5, 5}));
        assert_true(solid_at(b.s, 4.5, 5));
        assert_false(solid_at(b.s, 5.1, 5.1) || solid_at(b.s, -0.5, 5));
        assert_true(editor_key_down(b.e, EDITOR_DELETE));
        assert_int_equal(count_shapes(b.s, GP_SHAPE_SOLID), 0);
        bench_close(b);
    }
}

static void a_creature_is_carried_dropped_added_and_removed(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_CREATURE);
    gp_vec2 start = root_of(b.s, 0);
    mouse_trace(b.e, PLACES(start, {5, 3}));
    assert_true(scene_seek(b.s, 1));
    assert_within(root_of(b.s, 0), vec(5, 3), 0.2);
    editor_release(b.e, mouse_at(vec(5, 3)));
    assert_true(scene_seek(b.s, 4));
    assert_within(root_of(b.s, 0), vec(5, start.y), 0.2);
    assert_true(editor_undo(b.e));
    assert_within(root_of(b.s, 0), start, 0.05);

    assert_true(editor_key_down(b.e, EDITOR_DELETE));
    assert_int_equal(scene_focus(b.s), -1);
    mouse_click(b.e, mouse_at(vec(-4, 2)));
    assert_int_equal(scene_focus(b.s), 1);
    assert_string_equal(scene_creature_name(b.s, 1), "bob");
    assert_within(root_of(b.s, 1), vec(-4, start.y), 0.05);
    bench_close(b);
}

static void a_dragged_foot_stays_pinned_until_it_is_freed(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_POSE);
    assert_int_equal(look_at(b.e)->handle_count, 3);
    mouse_drag(b.e, PLACES(look_at(b.e)->handles[1].place, {0.4, 0.5}));
    gp_pose *pose = gp_pose_create();
    assert_true(scene_pose(b.s, 0, 0, pose));
    assert_within(pose->legs[0].joints[2], vec(0.4, 0.5), 1e-6);
    gp_pose_destroy(pose);
    double_click(b.e, vec(0.4, 0.5));
    assert_false(scene_pinned(b.s, 0, 0, NULL));
    assert_true(editor_undo(b.e));
    assert_true(scene_pinned(b.s, 0, 0, NULL));
    bench_close(b);
}

static void undo_in_mid_drag_takes_back_that_drag_alone(void **state)
{
    (void)state;
    const tool tools[] = {TOOL_PENCIL, TOOL_SEGMENTS, TOOL_LINE,  TOOL_SOLID,
                          TOOL_STAIRS, TOOL_ERASER,   TOOL_POINTS};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        bench b = bench_open(tools[i]);
        scene_add_shape(b.s, GP_SHAPE_LINE, PLACES({-5, 3}, {-4, 3}));
        uint64_t before = hash_terrain(b.s);
        mouse_trace(b.e, PLACES({4, 0}, {5, 1}));
        assert_true(editor_undo(b.e));
        assert_int_equal(hash_terrain(b.s), before);
        editor_move(b.e, mouse_at(vec(6, -1)));
        editor_release(b.e, mouse_at(vec(7, 2)));
        assert_int_equal(hash_terrain(b.s), before);
        assert_true(editor_redo(b.e));
        assert_int_not_equal(hash_terrain(b.s), before);
        bench_close(b);
    }
}

static void act_at_random(bench b, dice *d, gp_vec2 *at)
{
    gp_vec2 jump = vec(dice_between(d, -1, 1), dice_between(d, -0.8, 0.8));
    *at = vec(clamp(at->x + jump.x, -11, 11), clamp(at->y + jump.y, -2, 2));
    pointer p = mouse_at(dice_chance(d, 0.3) ? vec(round(at->x), round(at->y)) : *at);
    p.shift = dice_chance(d, 0.1);
    p.clicks = dice_chance(d, 0.1) ? 2 : 1;
    size_t action = dice_below(d, 40);
    if (action < 5)
        editor_press(b.e, p);
    else if (action < 9)
        editor_release(b.e, p);
    else if (action < 11)
        editor_set_tool(b.e, dice_chance(d, 0.3) ? TOOL_PENCIL : (tool)dice_below(d, TOOL_COUNT));
    else if (action < 12)
        editor_key_down(b.e, (editor_key)dice_below(d, 4));
    else if (action < 13)
        (dice_chance(d, 0.6) ? editor_undo : editor_redo)(b.e);
    else if (action < 14)
        assert_true(scene_seek(b.s, scene_time(b.s) + 0.02));
    else
        editor_move(b.e, p);
    assert_non_null(look_at(b.e)->hint);
    const char *notice = editor_take_notice(b.e);
    assert_false(notice && strstr(notice, "could not be made"));
}

static void random_edits_undo_back_to_the_start_and_redo_to_the_end(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        dice d = {seed};
        bench b = bench_open(TOOL_PENCIL);
        uint64_t start = hash_terrain(b.s);
        gp_vec2 at = {0, 0};
        for (int i = 0; i < 800; i++)
            act_at_random(b, &d, &at);
        editor_finish(b.e);
        uint64_t end = hash_terrain(b.s);
        int present = scene_present_count(b.s), steps = 0;
        while (editor_undo(b.e))
            steps++;
        assert_true(steps > 5);
        assert_int_equal(hash_terrain(b.s), start);
        assert_int_equal(scene_edit_mark(b.s), 0);
        assert_int_equal(scene_present_count(b.s), 1);
        while (steps-- > 0)
            assert_true(editor_redo(b.e));
        assert_int_equal(hash_terrain(b.s), end);
        assert_int_equal(scene_present_count(b.s), present);
        bench_close(b);
    }
}

static shape_info info_of(bench b, gp_shape_id id)
{
    shape_info info;
    assert_true(terrain_shape_info(scene_terrain(b.s), id, &info));
    return info;
}

static void drags_give_a_shape_a_path_a_turn_and_a_pivot(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_MOTION);
    gp_shape_id id = scene_add_shape(b.s, GP_SHAPE_SOLID, PLACES({2, 2}, {4, 2}, {4, 3}, {2, 3}));
    mouse_drag(b.e, PLACES({2.5, 2.7}, {3.5, 4.7}));
    assert_within(info_of(b, id).motion.move, vec(1, 2), 1e-6);
    mouse_drag(b.e, PLACES({5, 4.5}, {5, 5.5}));
    assert_near(info_of(b, id).motion.turn, 45);
    mouse_drag(b.e, PLACES({3, 2.5}, {2.02, 2.98}));
    assert_near(info_of(b, id).motion.pivot, vec(2, 3));

    editor_set_tool(b.e, TOOL_POINTS);
    mouse_drag(b.e, PLACES({3, 2.5}, {3, 7.5}));
    assert_within(info_of(b, id).motion.pivot, vec(2, 8), 1e-6);
    assert_true(editor_undo(b.e) && editor_undo(b.e));
    assert_near(info_of(b, id).motion.pivot, vec(3, 2.5));
    assert_true(editor_undo(b.e) && editor_undo(b.e));
    assert_near(info_of(b, id).motion.move, vec(0, 0));
    bench_close(b);
}

static void a_moving_shape_is_picked_where_it_is_seen_and_delete_stops_it(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_MOTION);
    gp_shape_id id = scene_add_shape(b.s, GP_SHAPE_LINE, PLACES({2, 2}, {4, 2}));
    assert_true(scene_set_motion(b.s, id, &(gp_motion){.move = {0, 3}}, true));
    assert_true(scene_seek(b.s, 2));
    mouse_click(b.e, mouse_at(vec(2.3, 5)));
    assert_true(editor_key_down(b.e, EDITOR_DELETE));
    assert_near(info_of(b, id).motion.move, vec(0, 0));
    assert_true(info_of(b, id).one_way);
    scene *take = sandbox_reopen(b.s, SCENE_TAKE);
    assert_true(scene_seek(take, 2) && scene_seek(take, 1));
    assert_within(info_of((bench){.s = take}, id).now.shift.y, 1.5, 0.03);
    scene_destroy(take);
    bench_close(b);
}

static void a_shape_that_has_moved_out_of_view_still_shows_where_it_starts(void **state)
{
    (void)state;
    bench b = bench_open(TOOL_POINTS);
    gp_shape_id near = scene_add_shape(b.s, GP_SHAPE_LINE, PLACES({2, 2}, {4, 2}));
    gp_shape_id far = scene_add_shape(b.s, GP_SHAPE_LINE, PLACES({8, 52}, {9, 52}));
    assert_true(scene_set_motion(b.s, near, &(gp_motion){.move = {0, 50}}, false));
    assert_true(scene_set_motion(b.s, far, &(gp_motion){.move = {0, -50}}, false));
    assert_true(scene_seek(b.s, 2));
    const preview *p = look_at(b.e);
    assert_int_equal(p->outline_count, 1);
    assert_int_equal(p->outlines[0].role, OUTLINE_GHOST);
    assert_near(p->outlines[0].points[0], vec(2, 2));
    bench_close(b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drags_give_a_shape_a_path_a_turn_and_a_pivot),
        cmocka_unit_test(a_moving_shape_is_picked_where_it_is_seen_and_delete_stops_it),
        cmocka_unit_test(a_shape_that_has_moved_out_of_view_still_shows_where_it_starts),
        cmocka_unit_test(enter_ends_a_line_backspace_drops_a_corner_and_escape_cancels),
        cmocka_unit_test(changing_tool_or_a_double_click_keeps_what_was_drawn),
        cmocka_unit_test(a_solid_is_clicked_out_or_dragged_as_a_rectangle),
        cmocka_unit_test(corners_snap_to_points_the_grid_and_angles),
        cmocka_unit_test(stairs_have_level_treads_and_even_risers_either_way),
        cmocka_unit_test(the_eraser_tunnels_cuts_and_removes_in_one_step_each),
        cmocka_unit_test(points_are_dragged_boxed_split_and_deleted),
        cmocka_unit_test(a_shape_moves_whole_with_its_holes_however_large),
        cmocka_unit_test(a_creature_is_carried_dropped_added_and_removed),
        cmocka_unit_test(a_dragged_foot_stays_pinned_until_it_is_freed),
        cmocka_unit_test(undo_in_mid_drag_takes_back_that_drag_alone),
        cmocka_unit_test(random_edits_undo_back_to_the_start_and_redo_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

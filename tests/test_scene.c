#include "scene/describe.h"
#include "scene/edit_creatures.h"
#include "scene/edit_terrain.h"
#include "scene/history.h"
#include "scene/measure.h"
#include "scene/undo.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "walk/report.h"
#include "world/pose.h"

#include <stdio.h>
#include <stdlib.h>

#define FLAT "\"shapes\": [{\"kind\": \"ground\", \"points\": [[-200, 0], [200, 0]]}]"

static const char PLAY[] =
    "{\"terrain\": \"hills\", \"script\": \"0 speed 1.3; 2 jump; 3 set step.lift=0.2; 4 wander\"}";

static void at_zero_it_stands_and_the_script_then_moves_it(void **state)
{
    (void)state;
    scene *still = sandbox_open("{" FLAT "}");
    scene *s = sandbox_open("{" FLAT ", \"script\": \"0 speed 1; 3 teleport -50\"}");
    assert_int_equal(hash_poses(s), hash_poses(still));
    assert_true(scene_seek(s, 2.9));
    assert_between(root_of(s, 0).x, 2, 3);
    assert_true(scene_seek(s, 3));
    assert_within(root_of(s, 0).x, -50, 0.1);
    assert_false(scene_seek(s, -1) || scene_seek(s, NAN) || scene_seek(s, 1e6));
    scene_destroy(s);
    scene_destroy(still);
}

static void a_moment_does_not_depend_on_the_frame_rate(void **state)
{
    (void)state;
    scene *direct = sandbox_open(PLAY);
    assert_true(scene_seek(direct, 6.123));
    assert_true(scene_keep_history(direct, true));
    const int rates[] = {7, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        scene *s = sandbox_open(PLAY);
        assert_true(scene_keep_history(s, true));
        for (int frame = 0; frame <= 6 * rates[i]; frame++)
            assert_true(scene_seek(s, (double)frame / rates[i]));
        assert_true(scene_seek(s, 6.123));
        assert_int_equal(hash_poses(s), hash_poses(direct));
        assert_int_equal(hash_history(s), hash_history(direct));
        assert_true(scene_seek(s, 6.124));
        assert_int_not_equal(hash_poses(s), hash_poses(direct));
        scene_destroy(s);
    }
    scene_destroy(direct);
}

static void meddle(scene *s, dice *d)
{
    static const char *const METHODS[] = {"reach", "timer", "rest", "predict", "natural"};
    char message[SCENE_MESSAGE_SIZE];
    int who = (int)dice_below(d, (size_t)scene_creature_count(s));
    gp_vec2 near = scene_focus(s) >= 0 ? root_of(s, scene_focus(s)) : vec(0, 1);
    gp_vec2 place = vec_add(near, vec(dice_between(d, -1, 1), dice_between(d, -0.9, 0)));
    command cue = {.kind = (command_kind)dice_below(d, COMMAND_TELEPORT), .creature = who};
    cue.amount = dice_between(d, 0, 1);
    cue.place = vec(dice_between(d, -1, 1), 0);
    switch (dice_below(d, 14)) {
    case 0:
        scene_add_shape(s, GP_SHAPE_SOLID,
                        PLACES(place, {place.x + 1, place.y - 1}, {place.x - 1, place.y - 1}));
        break;
    case 1:
        scene_set(s, who, "step.method", METHODS[dice_below(d, COUNT_OF(METHODS))], message);
        break;
    case 2:
        if (scene_build(s, who))
            scene_add_creatures(s, "copy", scene_build(s, who), place, -1, 2, true);
        break;
    case 3:
        if (scene_present_count(s) > 1)
            scene_remove_creature(s, who);
        break;
    case 4:
        scene_pin(s, who, (int)dice_below(d, 3) - 1, dice_chance(d, 0.3) ? &place : NULL);
        break;
    case 5:
        scene_carry(s, who, vec(place.x, near.y + 1));
        break;
    case 6:
        scene_end_gesture(s);
        scene_set_lanes(s, dice_chance(d, 0.5) ? "" : "timer,body.scale=1.5", message);
        break;
    case 7:
    case 8:
        scene_undo(s);
        break;
    case 9:
        scene_redo(s);
        break;
    default:
        scene_cue(s, cue);
    }
}

typedef struct moment {
    double time;
    uint64_t poses, terrain, history;
} moment;

static moment moment_in(const scene *s)
{
    return (moment){scene_time(s), hash_poses(s), hash_terrain(s), hash_history(s)};
}

static void assert_at(const scene *s, moment expected)
{
    moment found = moment_in(s);
    assert_near(found.time, expected.time);
    assert_int_equal(found.terrain, expected.terrain);
    assert_int_equal(found.poses, expected.poses);
    assert_int_equal(found.history, expected.history);
}

static void a_rewind_a_copy_and_a_saved_take_replay_exactly(void **state)
{
    (void)state;
    enum { MOMENTS = 50 };
    for (uint64_t seed = 0; seed < 4; seed++) {
        dice d = {seed};
        scene *s = sandbox_open(PLAY);
        assert_true(scene_keep_history(s, true));
        moment seen[MOMENTS];
        for (int i = 0; i < MOMENTS; i++) {
            assert_true(scene_seek(s, scene_time(s) + dice_between(&d, 0.01, 0.5)));
            meddle(s, &d);
            scene_end_gesture(s);
            seen[i] = moment_in(s);
        }
        for (int i = 0; i < 6; i++) {
            moment then = seen[dice_below(&d, MOMENTS)];
            assert_true(scene_seek(s, then.time));
            assert_at(s, then);
            scene *other = i % 2 ? scene_copy(s) : sandbox_reopen(s, SCENE_TAKE);
            assert_true(scene_keep_history(other, true));
            assert_at(other, then);
            then = seen[dice_below(&d, MOMENTS)];
            assert_true(scene_seek(other, then.time));
            assert_at(other, then);
            scene_destroy(other);
        }
        scene_destroy(s);
    }
}

static void every_moment_stays_in_reach_when_snapshots_are_thinned(void **state)
{
    (void)state;
    scene *s = sandbox_open("{\"terrain\": \"hills\", \"script\": \"0 wander\"}");
    moment seen[10];
    for (int i = 0; i < 10; i++) {
        assert_true(scene_seek(s, 30.3 * i));
        seen[i] = moment_in(s);
    }
    for (int i = 10; i-- > 0;) {
        assert_true(scene_seek(s, seen[i].time));
        assert_at(s, seen[i]);
    }
    assert_near(scene_latest_time(s), seen[9].time);
    scene_destroy(s);
}

static void acting_in_the_past_replaces_later_play_and_loses_no_edit(void **state)
{
    (void)state;
    scene *s = sandbox_open("{" FLAT ", \"script\": \"0 speed 1; 4 jump\"}");
    assert_true(scene_seek(s, 3));
    scene_add_shape(s, GP_SHAPE_LINE, PLACES({0, 5}, {1, 5}));
    assert_true(scene_seek(s, 1));
    assert_int_equal(count_shapes(s, GP_SHAPE_LINE), 0);
    scene *saved = sandbox_reopen(s, SCENE_DOCUMENT);
    assert_int_equal(count_shapes(saved, GP_SHAPE_LINE), 1);
    scene_destroy(saved);

    assert_true(scene_cue(s, (command){.kind = COMMAND_SPEED, .amount = -2}));
    buffer script = {0};
    script_write(&script, scene_log(s));
    assert_string_equal(buffer_text(&script), "0 speed 1; 1 speed -2");
    buffer_free(&script);
    scene_add_shape(s, GP_SHAPE_LINE, PLACES({0, 6}, {1, 6}));
    assert_int_equal(count_shapes(s, GP_SHAPE_LINE), 2);
    assert_true(scene_undo(s) && scene_undo(s) && scene_seek(s, 5));
    assert_int_equal(count_shapes(s, GP_SHAPE_LINE), 0);
    scene_destroy(s);
}

static void a_slider_drag_is_one_step_and_a_bad_setting_none(void **state)
{
    (void)state;
    scene *s = sandbox_open("{" FLAT "}");
    char message[SCENE_MESSAGE_SIZE];
    double length = build_rig(scene_build(s, 0))->leg_length;
    assert_false(scene_set(s, 0, "body.scael", "2", message));
    assert_contains(message, "scale");
    assert_false(scene_can_undo(s));
    scene_begin_gesture(s);
    assert_true(scene_set(s, 0, "body.scale", "1.5", message) &&
                scene_set(s, 0, "body.scale", "2", message));
    scene_end_gesture(s);
    uint64_t mark = scene_edit_mark(s);
    assert_true(scene_undo(s));
    assert_near(build_rig(scene_build(s, 0))->leg_length, length);
    assert_false(scene_can_undo(s));
    assert_true(scene_redo(s));
    assert_near(build_rig(scene_build(s, 0))->leg_length, 2 * length);
    assert_int_equal(scene_edit_mark(s), mark);
    scene_destroy(s);
}

static void each_lane_moves_as_its_method_does_alone(void **state)
{
    (void)state;
    scene *both =
        sandbox_open("{" FLAT ", \"script\": \"0 speed 1\", \"compare\": \"natural, reach\"}");
    scene *alone =
        sandbox_open("{" FLAT ", \"script\": \"0 speed 1\", \"creature\": "
                     "{\"preset\": \"bob\", \"settings\": {\"step.method\": \"reach\"}}}");
    assert_true(scene_seek(both, 3) && scene_seek(alone, 3));
    gp_pose *a = gp_pose_create(), *b = gp_pose_create();
    assert_true(scene_pose(both, 1, 0, a) && scene_pose(alone, 0, 0, b));
    assert_within(a->legs[0].toe, b->legs[0].toe, 0);
    assert_string_equal(scene_lane_label(both, 1), "reach");

    char message[SCENE_MESSAGE_SIZE];
    assert_false(scene_set_lanes(both, "reach", message));
    assert_contains(message, "2 to 5");
    assert_false(scene_set_lanes(both, "reach,moonwalk", message));
    assert_contains(message, "moonwalk");
    gp_pose_destroy(a);
    gp_pose_destroy(b);
    scene_destroy(both);
    scene_destroy(alone);
}

static void a_wanderer_turns_at_a_wall_and_before_a_cliff_until_a_key_takes_over(void **state)
{
    (void)state;
    scene *s = sandbox_open("{\"script\": \"0 wander\", \"shapes\": [{\"kind\": \"ground\", "
                            "\"points\": [[-9, -6], [-5, 0], [5, 0], [5, 4], [9, 4]]}]}");
    int crossings = 0;
    gp_vec2 last = vec(0.1, 0);
    for (int frame = 10; frame < 600; frame++) {
        assert_true(scene_seek(s, frame * 0.1));
        gp_vec2 root = root_of(s, 0);
        assert_between(root.x, -5, 5);
        crossings += (root.x < 0) != (last.x < 0);
        last = root;
    }
    assert_true(crossings >= 5);
    assert_true(scene_wandering(s, 0));
    assert_true(scene_cue(s, (command){.kind = COMMAND_SPEED}));
    assert_false(scene_wandering(s, 0));
    scene_destroy(s);
}

static void a_wanderer_comes_down_from_a_peak_but_not_off_the_world(void **state)
{
    (void)state;
    static const char *const GROUNDS[] = {
        "[-25, 0], [-4, 0], [-0.3, 4.2], [0.3, 4.2], [4, 0], [25, 0]", /* as steep as it walks */
        "[-25, 0], [-0.6, 0], [-0.6, 2], [0.6, 2], [0.6, 0], [25, 0]", /* a pillar */
        "[-25, 0], [-0.6, 0], [-0.6, 2], [0.6, 2]",                    /* with nothing beyond */
        "[-25, 0], [-0.6, 0], [-0.6, 2], [0.9, 2], [0.9, 9], [5, 9]"}; /* a ledge under a wall */
    for (size_t i = 0; i < COUNT_OF(GROUNDS); i++) {
        char json[256];
        snprintf(json, sizeof json,
                 "{\"creature\": \"dog\", \"script\": \"0 wander\", \"time\": 15, "
                 "\"shapes\": [{\"kind\": \"ground\", \"points\": [%s]}]}",
                 GROUNDS[i]);
        scene *s = sandbox_open(json);
        assert_between(root_of(s, 0).y, 0, 1);
        assert_between(fabs(root_of(s, 0).x), 3, 25);
        scene_destroy(s);
    }
}

static void a_crowd_stays_on_a_small_terrain(void **state)
{
    (void)state;
    scene *s = sandbox_open(
        "{\"creature\": {\"preset\": \"dog\", \"count\": 12}, \"script\": \"0 wander\", "
        "\"shapes\": [{\"kind\": \"ground\", \"points\": [[-3, 0], [0, 1], [3, 0]]}]}");
    for (int frame = 0; frame < 100; frame++) {
        assert_true(scene_seek(s, frame * 0.2));
        for (int i = 0; i < 12; i++)
            assert_between(root_of(s, i).y, 0, 2);
    }
    scene_destroy(s);
}

static void a_crowd_is_spread_over_the_ground_and_shares_its_settings(void **state)
{
    (void)state;
    scene *s = sandbox_open(
        "{\"creature\": {\"preset\": \"bob\", \"count\": 40, \"start\": 1}, \"shapes\": ["
        "{\"kind\": \"ground\", \"points\": [[0, 0], [30, 0]]},"
        "{\"kind\": \"ground\", \"points\": [[70, 0], [100, 0]]}]}");
    int beyond_the_gap = 0;
    for (int i = 0; i < 40; i++) {
        assert_between(fabs(root_of(s, i).x - 50), 19.5, 50.5);
        beyond_the_gap += root_of(s, i).x > 50;
    }
    assert_between(beyond_the_gap, 15, 25);
    char message[SCENE_MESSAGE_SIZE];
    assert_true(scene_set(s, 7, "step.method", "timer", message));
    assert_string_equal(build_rig(scene_build(s, 39))->method, "timer");
    scene_destroy(s);
}

static bool walker_climbs(const scene *s, int lane, int creature)
{
    creature_report report;
    creature_inspect(scene_world(s, lane), scene_creature_id(s, lane, creature), &report);
    return report.wants_to_climb;
}

static void climbing_passes_to_copies_and_lanes_and_is_saved_and_rewound(void **state)
{
    (void)state;
    char message[SCENE_MESSAGE_SIZE];
    scene *s = sandbox_open("{\"terrain\": \"flat\", \"script\": \"0 climb on\", \"time\": 1}");
    scene_add_creatures(s, "copy", scene_build(s, 0), vec(3, GP_TOP), 1, 2, true);
    assert_true(scene_undo(s) && scene_redo(s) && scene_set_lanes(s, "natural,rest", message));
    assert_true(scene_seek(s, 2) && scene_cue(s, (command){.kind = COMMAND_CLIMB, .creature = 1}));
    for (scene_extent extent = SCENE_DOCUMENT; extent <= SCENE_TAKE; extent++) {
        scene *saved = sandbox_reopen(s, extent);
        for (int i = 0; i < 3; i++)
            assert_int_equal(walker_climbs(saved, 1, i), i != 1);
        assert_int_equal(command_list_directs(scene_log(saved)), extent == SCENE_TAKE);
        scene_destroy(saved);
    }
    assert_true(scene_seek(s, 1.5) && walker_climbs(s, 0, 1));
    scene_destroy(s);
}

static void a_wandering_crowd_is_not_in_step(void **state)
{
    (void)state;
    scene *s = sandbox_open("{" FLAT ", \"creature\": {\"preset\": \"bob\", \"count\": 20}, "
                            "\"script\": \"0 wander\", \"time\": 4}");
    gp_pose *pose = gp_pose_create();
    int leftward = 0;
    double slowest = INFINITY, fastest = 0;
    for (int i = 0; scene_pose(s, 0, i, pose); i++) {
        leftward += pose->velocity.x < 0;
        slowest = lesser(slowest, fabs(pose->velocity.x));
        fastest = greater(fastest, fabs(pose->velocity.x));
    }
    assert_between(leftward, 6, 14);
    assert_between(fastest / slowest, 1.4, 2.5);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

static void the_measures_find_known_faults(void **state)
{
    (void)state;
    scene *s = sandbox_open("{" FLAT "}");
    const gp_terrain *flat = scene_terrain(s);
    assert_near(measure_slide(flat, vec(0, 0), vec(1, 0), vec(0.2, 0), vec(1.2, 0)), 0.2);
    assert_near(measure_slide(flat, vec(0, 0), vec(1, 0), vec(0.2, 0.6), vec(1, 0)), 0);

    gp_pose *pose = gp_pose_create();
    assert_true(scene_pose(s, 0, 0, pose));
    double length = pose_rig(pose)->leg_length;
    assert_within(measure_clipping(pose, scene_terrain(s)), 0, 1e-6);
    gp_terrain *higher = gp_terrain_create();
    gp_terrain_add(higher, GP_SHAPE_GROUND, PLACES({-9, 0.1}, {9, 0.1}));
    assert_within(measure_clipping(pose, higher), 0.1 / length, 1e-5); /* a sole rests a hair up */

    static pose_points still, jolted;
    pose_points_collect(&still, pose);
    jolted = still;
    jolted.points[2].x += 0.08 * length;
    assert_near(measure_abruptness(&still, &still, &jolted, length), 2);
    gp_terrain_destroy(higher);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

static void the_history_shows_steps_and_the_meters_tell_methods_apart(void **state)
{
    (void)state;
    scene *s = sandbox_open(
        "{" FLAT ", \"script\": \"0 speed 1.3\", \"compare\": \"natural,reach\", \"time\": 8}");
    assert_null(scene_history(s, 0));
    assert_true(scene_keep_history(s, true));
    const history *h = scene_history(s, 0);
    assert_int_equal(history_count(h), HISTORY_TICKS);
    assert_near(history_at(h, HISTORY_TICKS - 1)->time, 8);
    int footfalls = 0, observations = 0;
    for (int i = 1; i < HISTORY_TICKS; i++)
        footfalls += history_at(h, i)->legs[0].planted && !history_at(h, i - 1)->legs[0].planted;
    assert_between(footfalls, 3, 5);
    history_observations(h, 0, &observations);
    assert_true(observations > 0);
    meters natural = history_meters(h), reach = history_meters(scene_history(s, 1));
    assert_true(natural.slide <= METER_LIMITS.slide &&
                natural.abruptness <= METER_LIMITS.abruptness);
    assert_true(reach.abruptness > METER_LIMITS.abruptness);
    scene_destroy(s);
}

static void a_foot_that_goes_with_its_ground_does_not_slide(void **state)
{
    (void)state;
    scene *s = sandbox_open(
        "{\"script\": \"0 speed 1\", \"shapes\": [{\"kind\": \"line\", \"belt\": -0.5, "
        "\"motion\": {\"move\": [1, 1], \"turn\": 9}, \"points\": [[-9, 0], [9, 0]]}]}");
    assert_true(scene_keep_history(s, true) && scene_seek(s, 3));
    assert_between(history_meters(scene_history(s, 0)).slide, 0, METER_LIMITS.slide);
    shape_info info;
    assert_true(terrain_shape_info(scene_terrain(s), terrain_shape_at(scene_terrain(s), 0), &info));
    gp_vec2 still = transform_point(&info.now, vec(0, 0));
    assert_between(measure_slide(scene_terrain(s), still, still, still, still) *
                       GP_TICKS_PER_SECOND,
                   1.4, 1.6);
    scene_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foot_that_goes_with_its_ground_does_not_slide),
        cmocka_unit_test(at_zero_it_stands_and_the_script_then_moves_it),
        cmocka_unit_test(a_moment_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(a_rewind_a_copy_and_a_saved_take_replay_exactly),
        cmocka_unit_test(every_moment_stays_in_reach_when_snapshots_are_thinned),
        cmocka_unit_test(acting_in_the_past_replaces_later_play_and_loses_no_edit),
        cmocka_unit_test(a_slider_drag_is_one_step_and_a_bad_setting_none),
        cmocka_unit_test(each_lane_moves_as_its_method_does_alone),
        cmocka_unit_test(a_wanderer_turns_at_a_wall_and_before_a_cliff_until_a_key_takes_over),
        cmocka_unit_test(a_wanderer_comes_down_from_a_peak_but_not_off_the_world),
        cmocka_unit_test(a_crowd_stays_on_a_small_terrain),
        cmocka_unit_test(a_crowd_is_spread_over_the_ground_and_shares_its_settings),
        cmocka_unit_test(climbing_passes_to_copies_and_lanes_and_is_saved_and_rewound),
        cmocka_unit_test(a_wandering_crowd_is_not_in_step),
        cmocka_unit_test(the_measures_find_known_faults),
        cmocka_unit_test(the_history_shows_steps_and_the_meters_tell_methods_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

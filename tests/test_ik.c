#include "base/angle.h"
#include "ik/solve.h"
#include "support/check.h"

static void a_right_angled_leg_bends_the_chosen_way(void **state)
{
    (void)state;
    gp_two_bone knee = gp_solve_two_bone(3, 4, vec(0, -5), GP_BEND_KNEE);
    assert_true(knee.reached);
    assert_near(knee.joint, vec(2.4, -1.8));
    assert_near(gp_solve_two_bone(3, 4, vec(0, -5), GP_BEND_ANKLE).joint, vec(-2.4, -1.8));
}

static void out_of_reach_target_gives_a_straight_leg(void **state)
{
    (void)state;
    gp_two_bone leg = gp_solve_two_bone(0.5, 0.4, vec(0, -3), GP_BEND_KNEE);
    assert_false(leg.reached);
    assert_near(leg.joint, vec(0, -0.5));
    assert_near(leg.end, vec(0, -0.9));
}

static void too_near_a_target_gives_a_folded_leg(void **state)
{
    (void)state;
    gp_two_bone long_thigh = gp_solve_two_bone(0.5, 0.3, vec(0.1, 0), GP_BEND_KNEE);
    assert_false(long_thigh.reached);
    assert_near(long_thigh.joint, vec(0.5, 0));
    assert_near(long_thigh.end, vec(0.2, 0));
    gp_two_bone long_shin = gp_solve_two_bone(0.3, 0.5, vec(0.1, 0), GP_BEND_KNEE);
    assert_near(long_shin.joint, vec(-0.3, 0));
    assert_near(long_shin.end, vec(0.2, 0));
}

static void nothing_gives_nan(void **state)
{
    (void)state;
    const double odd[] = {0, -0.0, 1e-320, 1e-160, 0.5, -1, 1e160, 1e308, INFINITY, -INFINITY, NAN};
    const size_t n = COUNT_OF(odd);
    for (size_t k = 0; k < n * n * n * n; k++) {
        gp_vec2 target = vec(odd[k / n / n % n], odd[k / n / n / n]);
        gp_two_bone leg = gp_solve_two_bone(odd[k % n], odd[k / n % n], target, GP_BEND_KNEE);
        assert_true(vec_finite(leg.joint) && vec_finite(leg.end));
    }
}

static void two_bones_keep_their_lengths_and_their_side(void **state)
{
    (void)state;
    dice d = {1};
    for (int round = 0; round < 20000; round++) {
        double size = pow(10, dice_between(&d, -3, 3));
        double upper = size * dice_between(&d, 0.1, 1), lower = size * dice_between(&d, 0.1, 1);
        gp_vec2 target = vec(size * dice_between(&d, -2, 2), size * dice_between(&d, -2, 2));
        gp_bend bend = round % 2 ? GP_BEND_KNEE : GP_BEND_ANKLE;
        gp_two_bone leg = gp_solve_two_bone(upper, lower, target, bend);
        double distance = vec_length(target),
               nearest = clamp(distance, fabs(upper - lower), upper + lower);
        assert_within(vec_length(leg.joint), upper, 1e-9 * size);
        assert_within(vec_distance(leg.joint, leg.end), lower, 1e-9 * size);
        assert_within(leg.end, vec_scale(target, nearest / distance), 1e-9 * size);
        assert_int_equal(leg.reached, nearest == distance);
        assert_true(vec_cross(leg.end, leg.joint) * (bend == GP_BEND_KNEE ? 1 : -1) >=
                    -1e-9 * size * size);
    }
}

static ik_chain random_chain(dice *d, double joint_limit)
{
    double bones[MAX_BONES];
    int count = 3 + (int)dice_below(d, MAX_BONES - 2);
    for (int i = 0; i < count; i++)
        bones[i] = dice_between(d, 0.6, 1.4);
    return ik_chain_make(bones, count, (gp_bend)dice_below(d, 2), (chain_shape)dice_below(d, 2),
                         joint_limit);
}

static void fabrik_reaches_exactly_within_its_limits(void **state)
{
    (void)state;
    dice d = {2};
    for (int round = 0; round < 3000; round++) {
        double limit = radians(dice_between(&d, 90, 170));
        ik_chain leg = random_chain(&d, limit);
        double distance = dice_between(&d, leg.folded + 0.05 * leg.length, leg.length);
        gp_vec2 target =
                    vec_scale(vec_unit(vec_turn(dice_between(&d, -PI, PI)), vec(1, 0)), distance),
                joints[MAX_JOINTS];
        fabrik_solve(&leg, target, joints, NULL);
        assert_near(joints[0], vec(0, 0));
        assert_within(joints[leg.bone_count], target, 1e-6 * leg.length);
        for (int i = 0; i < leg.bone_count; i++) {
            gp_vec2 bone = vec_sub(joints[i + 1], joints[i]),
                    before = i ? vec_sub(joints[i], joints[i - 1]) : bone;
            assert_within(vec_length(bone), leg.bones[i], 1e-4);
            assert_between(fabs(atan2(vec_cross(before, bone), vec_dot(before, bone))), 0,
                           limit + 0.02);
        }
    }
}

static void fabrik_joints_never_flip_as_the_target_moves(void **state)
{
    (void)state;
    enum { STEPS = 1500 };
    dice d = {3};
    for (int round = 0; round < 30; round++) {
        ik_chain leg = random_chain(&d, radians(165));
        gp_vec2 joints[2][MAX_JOINTS];
        for (int k = 0; k <= STEPS; k++) { /* a spiral, from nearly folded to nearly straight */
            double t = (double)k / STEPS,
                   distance = mix(leg.folded + 0.15 * leg.length, 0.99 * leg.length, t);
            fabrik_solve(&leg, vec_scale(vec_turn(2 * PI * t), distance), joints[k % 2], NULL);
            for (int j = 0; k > 0 && j <= leg.bone_count; j++)
                assert_within(joints[0][j], joints[1][j], 0.015 * leg.length);
        }
    }
}

static void fabriks_history_ends_in_the_solved_leg(void **state)
{
    (void)state;
    dice d = {4};
    for (int round = 0; round < 300; round++) {
        ik_chain leg = random_chain(&d, radians(165));
        leg.pre_pose = dice_between(&d, 0.3, 1);
        double distance = dice_between(&d, 0.5, 1.1) * leg.length, facing = dice_between(&d, -1, 1);
        gp_vec2 hip = vec(3, 7), joints[MAX_JOINTS];
        gp_vec2 ankle = vec_along(hip, vec_turn(dice_between(&d, -PI, PI)), distance);
        fabrik_history history;
        ik_solve(&leg, hip, ankle, facing, 0, joints);
        ik_explain(&leg, hip, ankle, facing, &history);
        assert_between(history.count, 1, FABRIK_MOST_POSES);
        for (int j = 0; j <= leg.bone_count; j++)
            assert_near(history.poses[history.count - 1].joints[j], joints[j]);
        for (int i = 0; i < history.count; i++) {
            const gp_vec2 *pose = history.poses[i].joints;
            bool forward = i % 2 && i + 1 < history.count;
            assert_near(pose[forward ? leg.bone_count : 0], forward ? ankle : hip);
            assert_near(history.poses[i].miss, forward ? vec_distance(pose[0], hip)
                                                       : vec_distance(pose[leg.bone_count], ankle));
        }
    }
}

static void an_animals_leg_reaches_exactly_and_smoothly_however_it_folds(void **state)
{
    (void)state;
    enum { STEPS = 400 };
    dice d = {5};
    for (int round = 0; round < 200; round++) {
        ik_chain any = random_chain(&d, PI);
        ik_chain leg = ik_chain_make(any.bones, any.bone_count, any.bend, CHAIN_ANIMAL, PI);
        gp_vec2 joints[2][MAX_JOINTS];
        for (int k = 0; k <= STEPS; k++) {
            double t = (double)k / STEPS, fold = (1 - cycle_turn(2 * t).x) / 2;
            gp_vec2 *now = joints[k % 2];
            gp_vec2 ankle = vec(0, -mix(leg.folded + 0.05 * leg.length, 0.99 * leg.length, t));
            ik_solve(&leg, vec(0, 0), ankle, 1, fold, now);
            assert_near(now[leg.bone_count], ankle);
            for (int i = 0; i < leg.bone_count; i++) {
                assert_near(vec_distance(now[i], now[i + 1]), leg.bones[i]);
                assert_within(now[i], joints[k ? 1 - k % 2 : 0][i], 0.02 * leg.length);
            }
            double first_joint = vec_cross(vec_sub(now[2], now[1]), now[1]);
            if (t > 0.4) /* tighter, a shoulder can fold right past its own upper arm */
                assert_true(first_joint * (leg.bend == GP_BEND_KNEE ? 1 : -1) > -1e-9);
        }
    }
}

static void facing_mirrors_the_bend_and_a_turn_only_shortens_bones(void **state)
{
    (void)state;
    ik_chain leg = ik_chain_make((double[]){3, 4}, 2, GP_BEND_KNEE, CHAIN_ARCH, PI);
    gp_vec2 joints[MAX_JOINTS];
    ik_solve(&leg, vec(10, 5), vec(10, 0), -1, 0, joints);
    assert_near(joints[1], vec(7.6, 3.2));
    ik_solve(&leg, vec(10, 5), vec(10, 0), 0.5, 0, joints);
    assert_near(joints[1], vec(11.2, 3.2));
    assert_near(joints[2], vec(10, 0));
}

static void the_quick_sine_and_cosine_are_right(void **state)
{
    (void)state;
    for (int k = -628; k <= 628; k++) {
        assert_within(vec_turn(k / 100.0), vec(cos(k / 100.0), sin(k / 100.0)), 2e-5);
        assert_within(cycle_turn(k / 100.0), vec(cos(k * PI / 50), sin(k * PI / 50)), 1e-7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_angled_leg_bends_the_chosen_way),
        cmocka_unit_test(out_of_reach_target_gives_a_straight_leg),
        cmocka_unit_test(too_near_a_target_gives_a_folded_leg),
        cmocka_unit_test(nothing_gives_nan),
        cmocka_unit_test(two_bones_keep_their_lengths_and_their_side),
        cmocka_unit_test(fabrik_reaches_exactly_within_its_limits),
        cmocka_unit_test(fabrik_joints_never_flip_as_the_target_moves),
        cmocka_unit_test(fabriks_history_ends_in_the_solved_leg),
        cmocka_unit_test(an_animals_leg_reaches_exactly_and_smoothly_however_it_folds),
        cmocka_unit_test(facing_mirrors_the_bend_and_a_turn_only_shortens_bones),
        cmocka_unit_test(the_quick_sine_and_cosine_are_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What tells an animal from a table with legs: its joints, its back, its head, and its fidgets. */
#include "base/angle.h"
#include "support/game.h"
#include "support/trial.h"

#include <string.h>

/* It names no shape and no bend, so all that it does comes from the rules that any file gets. */
static const char HOUND[] =
    "[body]\nlength = 0.7\nheight = 0.66\n[neck]\nlength = 0.2\nangle = 30\n"
    "[legs hind]\nat = 0\nbones = 0.27 0.27 0.18\n"
    "[legs fore]\nat = 1\nbones = 0.11 0.23 0.27 0.1\n";
enum { HIND = 0, FORE = 2 };
static const double WALK = 0.33, TROT = 0.85, CANTER = 2.5, GALLOP = 3.5; /* Froude numbers */

static trial under_way(const char *creature, const char *settings, double froude)
{
    trial t = trial_create(creature, settings);
    trial_start(&t);
    trial_set_pace(&t, sqrt(froude));
    trial_run(&t, 20);
    return t;
}

typedef struct range {
    double least, most;
} range;

typedef double measure(const trial *t);

/* Over several steady strides, in the ticks for which the measure is a number. */
static range range_of(measure *of, const char *creature, const char *settings, double froude)
{
    trial t = under_way(creature, settings, froude);
    range seen = {INFINITY, -INFINITY};
    for (int tick = 0; tick < 8 * t.beat * GP_TICKS_PER_SECOND; tick++) {
        trial_tick(&t);
        seen = (range){fmin(seen.least, of(&t)), fmax(seen.most, of(&t))};
    }
    trial_assert_sound(&t, settings);
    trial_destroy(&t);
    return seen;
}

static double spread_of(measure *of, const char *creature, const char *settings, double froude)
{
    range seen = range_of(of, creature, settings, froude);
    return seen.most - seen.least;
}

/* In degrees, anticlockwise. */
static double turn_between(gp_vec2 a, gp_vec2 b)
{
    return degrees(atan2(vec_cross(a, b), vec_dot(a, b)));
}

static gp_vec2 bone(const trial *t, int leg, int index)
{
    return vec_sub(t->pose->legs[leg].joints[index + 1], t->pose->legs[leg].joints[index]);
}

static double wrist_fold(const trial *t)
{
    return turn_between(bone(t, FORE, 3), bone(t, FORE, 2));
}
static double loaded_wrist(const trial *t)
{
    return t->pose->legs[FORE].planted ? wrist_fold(t) : NAN;
}
static double off_parallel(const trial *t)
{
    return turn_between(bone(t, HIND, 0), bone(t, HIND, 2));
}
static double knee(const trial *t) { return turn_between(bone(t, HIND, 1), bone(t, HIND, 0)); }
static double blade(const trial *t) { return turn_between(vec(0, -1), bone(t, FORE, 0)); }

static void a_wrist_is_straight_under_load_and_folds_in_the_swing(void **state)
{
    (void)state;
    const double froudes[] = {WALK, TROT, GALLOP};
    for (size_t i = 0; i < COUNT_OF(froudes); i++) {
        range loaded = range_of(loaded_wrist, HOUND, "", froudes[i]);
        assert_between(loaded.least, -20, 0);
        assert_between(loaded.most, -20, 0);
        assert_between(range_of(wrist_fold, HOUND, "", froudes[i]).most, 60, 120);
    }
}

static void a_hind_leg_is_a_pantograph_and_a_shoulder_blade_swings(void **state)
{
    (void)state;
    range off = range_of(off_parallel, HOUND, "", TROT);
    assert_between(off.least, -25, 0);
    assert_between(off.most, 0, 25);
    assert_between(range_of(knee, HOUND, "", TROT).least, 20, 90);
    assert_between(spread_of(blade, HOUND, "", TROT), 30, 80);
}

static double hip_height(const trial *t) { return t->pose->legs[HIND].joints[0].y / t->size; }

static double paw_height(const trial *t)
{
    const gp_leg *leg = &t->pose->legs[HIND];
    return leg->joints[leg->joint_count - 1].y / t->size;
}

/* The limits hold both of the dogs that docs/gait.md cites. */
static void paws_barely_clear_the_ground_and_hips_stay_level_in_a_walk(void **state)
{
    (void)state;
    for (int own = 0; own < 2; own++) {
        assert_between(spread_of(paw_height, own ? HOUND : "dog", "", WALK), 0.06, 0.16);
        assert_between(spread_of(paw_height, own ? HOUND : "dog", "", TROT), 0.07, 0.21);
        assert_between(spread_of(hip_height, own ? HOUND : "dog", "", WALK), 0, 0.04);
    }
}

static double back_bend(const trial *t)
{
    const gp_capsule *rear = &t->pose->parts[0], *front = &t->pose->parts[1];
    return turn_between(vec_sub(rear->b, rear->a), vec_sub(front->b, front->a));
}

static void the_back_flexes_in_a_gallop_and_a_sprawl_but_not_in_a_trot(void **state)
{
    (void)state;
    range gallop = range_of(back_bend, HOUND, "", GALLOP);
    assert_between(gallop.least, -20, -8);
    assert_between(gallop.most, 8, 20);
    assert_between(spread_of(back_bend, HOUND, "", TROT), 0, 2);
    assert_between(spread_of(back_bend, HOUND, "layer.flex=0", GALLOP), 0, 2);
    assert_between(spread_of(back_bend, "gecko", "", 0.3), 3, 20);
}

static double head_height(const trial *t)
{
    gp_piece head;
    assert_ok(gp_pose_piece(t->pose, gp_pose_find_piece(t->pose, "head"), &head));
    return head.origin.y / t->size;
}

static void the_neck_keeps_the_head_steady(void **state)
{
    (void)state;
    const double froudes[] = {TROT, CANTER, GALLOP};
    for (size_t i = 0; i < COUNT_OF(froudes); i++) {
        double loose = spread_of(head_height, HOUND, "layer.steady=0", froudes[i]);
        assert_between(spread_of(head_height, HOUND, "", froudes[i]) / loose, 0, 0.5);
    }
}

/* No stance or swing is much longer or shorter than both the one before it and the one after. */
static void assert_no_hitch(trial *t)
{
    const double ODDEST = 1.6;
    int lengths[4][2][3] = {0}, ticks[4] = {0}, judged = 0;
    for (int tick = 0; tick < 14 * t->beat * GP_TICKS_PER_SECOND; tick++) {
        bool was[4];
        for (int leg = 0; leg < 4; leg++)
            was[leg] = t->pose->legs[leg].planted;
        trial_tick(t);
        for (int leg = 0; leg < 4; leg++) {
            ticks[leg]++;
            if (t->pose->legs[leg].planted == was[leg])
                continue;
            int *last = lengths[leg][was[leg]];
            memmove(last, last + 1, 2 * sizeof *last);
            last[2] = ticks[leg] <= tick ? ticks[leg] : 0; /* the first began earlier */
            ticks[leg] = 0;
            if (last[0] > 0) {
                assert_between(last[1], lesser(last[0], last[2]) / ODDEST,
                               greater(last[0], last[2]) * ODDEST);
                judged++;
            }
        }
    }
    assert_true(judged > 16);
}

static void gaits_change_with_no_hitch(void **state)
{
    (void)state;
    const double froudes[] = {WALK, TROT, 1.8, CANTER, GALLOP, CANTER, 1.8, TROT, WALK};
    for (int horse = 0; horse < 2; horse++) {
        trial t = under_way(HOUND, horse ? "gait.run=pace;gait.gallop=transverse" : "", WALK);
        for (size_t i = 1; i < COUNT_OF(froudes); i++) {
            trial_set_pace(&t, sqrt(froudes[i]));
            assert_no_hitch(&t);
        }
        trial_assert_sound(&t, "changing gait");
        trial_destroy(&t);
    }
}

/* How far things get from where they were, in leg lengths, while it stands for 60 beats. */
typedef struct fidgets {
    double sole, joint, root, part;
    gp_vec2 last_tip;
} fidgets;

static fidgets watch_it_stand(const char *creature, const char *settings, uint64_t seed)
{
    trial t = trial_create(creature, settings);
    trial_start(&t);
    gp_spawn_def spawn = gp_default_spawn_def();
    spawn.seed = seed;
    t.id = gp_creature_create(t.world, t.build, &spawn);
    gp_pose *first = gp_pose_create();
    assert_ok(gp_creature_pose(t.world, t.id, first));
    fidgets seen = {0};
    for (int beat = 0; beat < 60; beat++) {
        trial_run(&t, 1);
        seen.root = greater(seen.root, vec_distance(t.pose->position, first->position) / t.size);
        for (int i = 0; i < first->leg_count; i++) {
            const gp_leg *now = &t.pose->legs[i], *was = &first->legs[i];
            seen.sole = greater(seen.sole, vec_distance(now->toe, was->toe) / t.size);
            for (int j = 0; j < now->joint_count; j++)
                seen.joint =
                    greater(seen.joint, vec_distance(now->joints[j], was->joints[j]) / t.size);
        }
        for (int i = 0; i < first->part_count; i++)
            seen.part =
                greater(seen.part, vec_distance(t.pose->parts[i].b, first->parts[i].b) / t.size);
    }
    seen.last_tip = t.pose->parts[first->part_count - 1].b;
    gp_pose_destroy(first);
    trial_destroy(&t);
    return seen;
}

static void standing_it_fidgets_and_no_foot_moves(void **state)
{
    (void)state;
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++) {
        fidgets seen = watch_it_stand(PRESETS[p], "layer.breathing=0", p);
        assert_between(seen.sole, 0, 1e-6);
        assert_between(seen.root, 0.001, 0.02);
        assert_between(seen.joint, 0, 0.03);
        assert_between(seen.part, 0.03, 0.6);
    }
}

static void fidgets_follow_the_seed_and_can_be_switched_off(void **state)
{
    (void)state;
    gp_vec2 tip = watch_it_stand(HOUND, "", 7).last_tip,
            again = watch_it_stand(HOUND, "", 7).last_tip;
    assert_memory_equal(&tip, &again, sizeof tip);
    assert_true(vec_distance(tip, watch_it_stand(HOUND, "", 8).last_tip) > 1e-4);
    assert_between(watch_it_stand(HOUND, "layer.idle=0;layer.breathing=0", 7).part, 0, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrist_is_straight_under_load_and_folds_in_the_swing),
        cmocka_unit_test(a_hind_leg_is_a_pantograph_and_a_shoulder_blade_swings),
        cmocka_unit_test(paws_barely_clear_the_ground_and_hips_stay_level_in_a_walk),
        cmocka_unit_test(the_back_flexes_in_a_gallop_and_a_sprawl_but_not_in_a_trot),
        cmocka_unit_test(the_neck_keeps_the_head_steady),
        cmocka_unit_test(gaits_change_with_no_hitch),
        cmocka_unit_test(standing_it_fidgets_and_no_foot_moves),
        cmocka_unit_test(fidgets_follow_the_seed_and_can_be_switched_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

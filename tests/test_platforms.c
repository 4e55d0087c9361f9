/* Ground that moves, belts and one-way lines, under creatures that move themselves. */
#include "support/game.h"
#include "support/trial.h"
#include "terrain/terrain.h"

static const double WALK = 0.35;

static gp_shape_id add_slab(trial *t, gp_box box, gp_motion motion)
{
    const gp_vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    gp_shape_id id = trial_add(t, GP_SHAPE_SOLID, corners, COUNT_OF(corners));
    motion.move = vec_scale(motion.move, t->size);
    motion.pivot = vec_scale(motion.pivot, t->size);
    motion.period *= t->beat;
    motion.spin /= t->beat;
    motion.belt *= t->unit_speed;
    if (motion_is_set(&motion))
        assert_ok(gp_terrain_set_motion(gp_world_terrain(t->world), id, &motion));
    return id;
}

static void add_floor(trial *t)
{
    add_slab(t, (gp_box){{-200, -9}, {200, 0}}, (gp_motion){.period = 0});
}

/* Where a point is on the shape's surface, in leg lengths. */
static gp_vec2 on_shape(const trial *t, gp_shape_id id, gp_vec2 point)
{
    const gp_terrain *terrain = gp_world_terrain(t->world);
    shape_info info;
    assert_true(terrain_shape_info(terrain, id, &info));
    transform back = transform_inverse(&info.now);
    gp_vec2 run = vec(info.motion.belt * terrain_time(terrain), 0);
    return vec_scale(vec_sub(transform_point(&back, point), run), 1 / t->size);
}

/* Returns how far it went along the shape. Its first foot must not slide on it. */
static double ride(trial *t, gp_shape_id id, double beats)
{
    double start = on_shape(t, id, t->pose->position).x, slid = 0;
    for (int ticks = (int)(beats * t->beat * GP_TICKS_PER_SECOND); ticks > 0; ticks--) {
        const gp_leg *leg = t->pose->legs;
        bool was_planted = leg->planted;
        gp_vec2 heel = on_shape(t, id, leg->heel), toe = on_shape(t, id, leg->toe);
        trial_tick(t);
        slid = was_planted && leg->planted
                   ? slid + lesser(vec_distance(heel, on_shape(t, id, leg->heel)),
                                   vec_distance(toe, on_shape(t, id, leg->toe)))
                   : 0;
        assert_between(slid, 0, judge_limit(FAULT_SLIDE));
    }
    return on_shape(t, id, t->pose->position).x - start;
}

static void assert_never_deeper(const trial *t, double depth, const char *who)
{
    for (fault kind = FAULT_LEG_CLIP; kind <= FAULT_BODY_CLIP; kind++)
        if (t->judge->worst[kind].amount > depth)
            fail_msg("%s is %g L into the ground at %g s", who, t->judge->worst[kind].amount,
                     t->judge->worst[kind].time);
}

static void every_preset_stands_and_walks_on_every_kind_of_platform(void **state)
{
    (void)state;
    const gp_motion motions[] = {{.move = {4, 0}, .period = 19},
                                 {.move = {1, -3}, .period = 23},
                                 {.turn = -12, .period = 33},
                                 {.spin = 0.4, .pivot = {0, -20}},
                                 {.belt = 0.3}};
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++)
        for (size_t m = 0; m < COUNT_OF(motions); m++) {
            trial t = trial_create(PRESETS[p], "");
            gp_shape_id id = add_slab(&t, (gp_box){{-40, -0.5}, {40, 0}}, motions[m]);
            trial_start(&t);
            assert_within(ride(&t, id, 12), 0, 0.35);
            trial_set_pace(&t, WALK);
            ride(&t, id, 5);
            assert_within(ride(&t, id, 12), 12 * WALK, 0.7);
            assert_never_deeper(&t, judge_limit(FAULT_BODY_CLIP), PRESETS[p]);
            trial_destroy(&t);
        }
}

static void a_jump_keeps_the_platforms_velocity(void **state)
{
    (void)state;
    trial t = trial_create("bob", "");
    gp_shape_id id =
        add_slab(&t, (gp_box){{-9, -0.5}, {9, 0}}, (gp_motion){.move = {40, 0}, .period = 200});
    trial_start(&t);
    ride(&t, id, 48);
    assert_ok(gp_creature_jump(t.world, t.id));
    ride(&t, id, 1.5);
    assert_int_equal(t.pose->state, GP_STATE_AIR);
    assert_within(t.pose->velocity.x / t.unit_speed, 40 * PI / 200, 0.05);
    assert_within(ride(&t, id, 8), 0, 0.15);
    trial_destroy(&t);
}

static void hands_hold_on_to_a_wall_that_moves(void **state)
{
    (void)state;
    trial t = trial_create("bob", "");
    add_floor(&t);
    gp_shape_id wall =
        add_slab(&t, (gp_box){{2, -3}, {6, 12}}, (gp_motion){.move = {0.5, 1}, .period = 30});
    trial_start(&t);
    gp_creature_set_climb(t.world, t.id, true);
    trial_set_pace(&t, WALK);
    trial_run(&t, 25);
    trial_set_pace(&t, 0);
    trial_run(&t, 6);
    assert_int_equal(t.pose->state, GP_STATE_CLIMB);
    gp_vec2 hold = on_shape(&t, wall, t.pose->hands[0].at);
    ride(&t, wall, 20);
    assert_true(t.pose->hands[0].planted);
    assert_within(on_shape(&t, wall, t.pose->hands[0].at), hold, judge_limit(FAULT_SLIDE));
    trial_destroy(&t);
}

static void every_preset_jumps_up_through_a_one_way_line_and_drops_back(void **state)
{
    (void)state;
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++) {
        trial t = trial_create(PRESETS[p], "move.jump=1.6");
        double height = 0.8 * build_rig(t.build)->hip_height / t.size;
        add_floor(&t);
        gp_shape_id line = trial_add(&t, GP_SHAPE_LINE, (gp_vec2[]){{7, height}, {99, height}}, 2);
        assert_ok(gp_terrain_set_one_way(gp_world_terrain(t.world), line, true));
        trial_start(&t);
        trial_set_pace(&t, WALK);
        trial_run(&t, 45);
        trial_set_pace(&t, 0);
        for (int stage = 0; stage < 3; stage++) {
            trial_run(&t, 16);
            assert_within(t.pose->legs[0].toe.y / t.size, stage == 1 ? height : 0, 0.01);
            assert_ok(stage == 0 ? gp_creature_jump(t.world, t.id)
                                 : gp_creature_drop(t.world, t.id));
        }
        assert_between(trial_root(&t).x, 12, 20);
        trial_destroy(&t);
    }
}

/* ---- Squeezes. Each closes completely, and leaves a way out. ---- */

typedef void trap(trial *t, gp_box body);

static void press_from_above(trial *t, gp_box body)
{
    double start = body.max.y + 2;
    add_floor(t);
    add_slab(t, (gp_box){{body.min.x - 0.5, start}, {body.max.x + 1.5, start + 1}},
             (gp_motion){.move = {0, -start}, .period = 60});
}

static void lift_to_the_roof(trial *t, gp_box body)
{
    double roof = body.max.y + 2;
    add_slab(t, (gp_box){{-30, -1}, {30, 0}}, (gp_motion){.move = {0, roof}, .period = 60});
    add_slab(t, (gp_box){{body.min.x - 1.5, roof}, {body.max.x + 0.5, roof + 1}},
             (gp_motion){.period = 0});
}

static void close_on_a_wall(trial *t, gp_box body, double bottom, double top)
{
    double wall = body.min.x - 1, start = body.max.x + 2;
    add_floor(t);
    add_slab(t, (gp_box){{wall - 30, -1}, {wall, top}}, (gp_motion){.period = 0});
    add_slab(t, (gp_box){{start, bottom}, {start + 30, top}},
             (gp_motion){.move = {wall - start, 0}, .period = 60});
}

static void ram_from_the_side(trial *t, gp_box body) { close_on_a_wall(t, body, 0.01, body.max.y); }

static void shuttle_at_its_chest(trial *t, gp_box body)
{
    close_on_a_wall(t, body, 0.6 * body.max.y, 0.8 * body.max.y);
}

static void every_preset_gets_out_of_a_squeeze(void **state)
{
    (void)state;
    const double SCRAPE = 0.1; /* leg lengths; it may graze a corner as it jumps out */
    trap *const traps[] = {press_from_above, lift_to_the_roof, ram_from_the_side,
                           shuttle_at_its_chest};
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++)
        for (size_t k = 0; k < COUNT_OF(traps); k++) {
            trial t = trial_create(PRESETS[p], "");
            gp_box body = build_rig(t.build)->bounds;
            traps[k](&t,
                     (gp_box){vec_scale(body.min, 1 / t.size), vec_scale(body.max, 1 / t.size)});
            trial_start(&t);
            gp_creature_teleport(t.world, t.id, vec(0, t.size / 2));
            *t.judge = (judge){.ground = t.judge->ground};
            trial_run(&t, 38);
            assert_never_deeper(&t, SCRAPE, PRESETS[p]);
            trial_destroy(&t);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_stands_and_walks_on_every_kind_of_platform),
        cmocka_unit_test(a_jump_keeps_the_platforms_velocity),
        cmocka_unit_test(hands_hold_on_to_a_wall_that_moves),
        cmocka_unit_test(every_preset_jumps_up_through_a_one_way_line_and_drops_back),
        cmocka_unit_test(every_preset_gets_out_of_a_squeeze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

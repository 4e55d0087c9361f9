/* A body that a game moves, mostly with a usual character controller. */
#include "base/vec.h"
#include "support/controller.h"
#include "support/game.h"

#include <string.h>

static const double TICK = 1.0 / GP_TICKS_PER_SECOND;

static void legs_follow_a_driven_body_without_sliding(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 0);
    gp_vec2 root = vec(0, 0.95 * game_pose(g, id)->position.y), velocity = {-1.2, 0};
    gp_leg before = {0};
    int steps = 0;
    for (int tick = 0; tick < 4 * GP_TICKS_PER_SECOND; tick++) {
        root = vec_along(root, velocity, TICK);
        assert_ok(gp_creature_drive(g->world, id, root, velocity));
        assert_ok(gp_world_advance(g->world, TICK));
        const gp_leg *leg = &game_pose(g, id)->legs[0];
        if (tick > GP_TICKS_PER_SECOND) {
            assert_within(g->pose->position, root, 1.01 * vec_length(velocity) * TICK);
            if (leg->planted && before.planted)
                assert_between(lesser(vec_distance(leg->toe, before.toe),
                                      vec_distance(leg->heel, before.heel)),
                               0, 2e-3);
        }
        steps += leg->planted && !before.planted;
        before = *leg;
    }
    assert_in_range(steps, 3, 8);
    assert_near(g->pose->facing, -1);
}

static void feet_let_go_of_ground_out_of_reach_and_a_released_body_falls(void **state)
{
    const game *g = *state;
    gp_creature_id id = game_spawn(g, g->biped, 0, 0);
    gp_vec2 root = game_pose(g, id)->position;
    for (int frame = 0; frame < 60; frame++) {
        root.y += 3.0 / 60;
        assert_ok(gp_creature_drive(g->world, id, root, vec(0, 3)));
        game_play(g, 1.0 / 60);
    }
    const gp_pose *pose = game_pose(g, id);
    assert_false(pose->legs[0].planted || pose->legs[1].planted);
    assert_within(pose->position, root, 0.06);
    assert_ok(gp_creature_release(g->world, id));
    game_play(g, 4);
    assert_int_equal(game_pose(g, id)->state, GP_STATE_STAND);
    assert_between(pose->position.y, 0.7, 1);
}

/* ---- With a controller ---- */

enum { FLOOR, LEFT_WALL, RIGHT_WALL, CRATE, LEDGE, LIFT, BLOCKS };
static const block LEVEL[BLOCKS] = {
    [FLOOR] = {.box = {{-99, -1}, {9, 0}}},
    [LEFT_WALL] = {.box = {{-99, 0}, {-30, 20}}},
    [RIGHT_WALL] = {.box = {{8, 0}, {9, 20}}},
    [CRATE] = {.box = {{6, 0}, {8, 0.8}}},
    [LEDGE] = {.box = {{-1, 0}, {1, 1.2}}, .one_way = true},
    [LIFT] = {.box = {{2, 0}, {4, 0}}, .one_way = true, .lift = 2.7}};

typedef struct player {
    const game *game;
    gp_creature_id id;
    bool by_base; /* or else by the root */
    double height;
    block blocks[BLOCKS];
    controller box;
    /* What has been seen so far. */
    int events[GP_EVENT_LOST + 1], footless, longest_footless;
    gp_event landing;
    double lowest, highest; /* of the hips, from their standing height over the base */
    double highest_sole;    /* that was planted, over the base */
    double longest_move;    /* of an ankle in a frame, seen from the hips or the ground */
} player;

static void begin(player *p, const game *g, bool by_base, double x)
{
    gp_terrain *terrain = gp_world_terrain(g->world);
    bool first = gp_terrain_remove(terrain, g->ground) == GP_OK;
    for (int i = 0; i < BLOCKS && !first; i++)
        assert_ok(gp_terrain_remove(terrain, p->blocks[i].shape));
    if (!first)
        assert_ok(gp_creature_destroy(g->world, p->id));
    *p = (player){.game = g, .by_base = by_base};
    memcpy(p->blocks, LEVEL, sizeof LEVEL);
    p->box = (controller){
        p->blocks,     BLOCKS,          .half_width = 0.25, .acceleration = INFINITY,
        .gravity = 22, .jump_speed = 8, .base = {x, 0},     .floor = &p->blocks[FLOOR]};
    controller_describe(&p->box, terrain);
    p->id = game_spawn(g, g->biped, x, 0);
    assert_ok(gp_creature_teleport(g->world, p->id, vec(x, 0.5)));
    p->height = game_pose(g, p->id)->position.y;
}

static void watch(player *p, const gp_vec2 *ankles, gp_vec2 root)
{
    const gp_pose *pose = game_pose(p->game, p->id);
    for (gp_event event; gp_creature_next_event(p->game->world, p->id, &event);
         p->events[event.kind]++)
        p->landing = event.kind == GP_EVENT_LANDING ? event : p->landing;
    p->footless =
        p->box.floor && !pose->legs[0].planted && !pose->legs[1].planted ? p->footless + 1 : 0;
    p->longest_footless = p->footless > p->longest_footless ? p->footless : p->longest_footless;
    p->lowest = lesser(p->lowest, pose->position.y - p->box.base.y - p->height);
    p->highest = greater(p->highest, pose->position.y - p->box.base.y - p->height);
    for (int i = 0; i < 2; i++) {
        const gp_leg *leg = &pose->legs[i];
        gp_vec2 move = vec_sub(leg->joints[2], ankles[i]);
        p->longest_move =
            greater(p->longest_move,
                    lesser(vec_length(move), vec_distance(move, vec_sub(pose->position, root))));
        if (leg->planted)
            p->highest_sole =
                greater(p->highest_sole, lesser(leg->heel.y, leg->toe.y) - p->box.base.y);
    }
}

/* A jump is pressed for one frame only. */
static void play(player *p, int frames, buttons held)
{
    gp_world *world = p->game->world;
    for (; frames > 0; frames--, held.jump = false) {
        const gp_pose *pose = game_pose(p->game, p->id);
        gp_vec2 ankles[] = {pose->legs[0].joints[2], pose->legs[1].joints[2]},
                root = pose->position;
        controller_frame(&p->box, gp_world_terrain(world), held);
        assert_ok(p->by_base
                      ? gp_creature_drive_base(world, p->id, &p->box.base, &p->box.velocity)
                      : gp_creature_drive(world, p->id, vec_add(p->box.base, vec(0, p->height)),
                                          p->box.velocity));
        assert_ok(gp_world_advance(world, FRAME));
        watch(p, ankles, root);
    }
}

static void assert_stands_on(const player *p, int which)
{
    assert_ptr_equal(p->box.floor, &p->blocks[which]);
    assert_int_equal(p->game->pose->state, GP_STATE_STAND);
    assert_within(p->game->pose->legs[0].toe.y, p->box.base.y, 0.01);
}

static void a_foot_comes_down_soon_after_a_sudden_stop_or_reversal(void **state)
{
    player p = {0};
    for (int try = 0; try < 16; try++) {
        begin(&p, *state, try % 2, -25);
        play(&p, 100 + 3 * try, (buttons){.speed = 6});
        p.longest_footless = p.footless = 0;
        play(&p, 60, (buttons){.speed = try & 2 ? -6 : 0});
        assert_in_range(p.longest_footless, 0, p.by_base ? 24 : 15); /* those hips spring up */
        ;
        assert_between(p.longest_move, 0, 0.25);
    }
}

static void a_jump_gives_one_event_each_way_and_the_speed_of_its_landing(void **state)
{
    player p = {0};
    for (int try = 0; try < 8; try++) {
        double speed = (try >> 1) * 1.5;
        begin(&p, *state, try % 2, -25);
        play(&p, 60, (buttons){.speed = speed});
        play(&p, 90, (buttons){.speed = speed, .jump = true});
        assert_int_equal(p.events[GP_EVENT_JUMP], 1);
        assert_int_equal(p.events[GP_EVENT_LANDING], 1);
        assert_within(p.landing.speed, hypot(speed, p.box.jump_speed), 1);
        assert_within(p.landing.position, vec(-25 + speed * 1.72, 0), 0.15);
    }
}

static void over_a_base_the_hips_bounce_in_a_run_and_sink_in_a_landing(void **state)
{
    player p = {0};
    begin(&p, *state, true, -25);
    play(&p, 120, (buttons){.speed = 4});
    p.lowest = 1, p.highest = -1;
    play(&p, 60, (buttons){.speed = 4});
    assert_between(p.highest - p.lowest, 0.04, 0.2);
    p.box.jump_speed = 20;
    play(&p, 200, (buttons){.jump = true});
    assert_between(p.lowest, -0.4, -0.15);
    assert_within(p.game->pose->position, vec(p.box.base.x, p.height), 0.02);
}

static void it_rides_a_lift_without_landing_and_stays_behind_with_its_collider(void **state)
{
    player p = {0};
    for (int by_base = 0; by_base < 2; by_base++) {
        begin(&p, *state, by_base, 3);
        play(&p, 150, (buttons){0});
        assert_stands_on(&p, LIFT);
        assert_int_equal(p.events[GP_EVENT_LANDING] + p.longest_footless, 0);
        begin(&p, *state, by_base, 1.2);
        play(&p, 60, (buttons){.speed = 1.5});
        play(&p, 60, (buttons){0});
        assert_stands_on(&p, FLOOR);
    }
}

static void it_follows_its_collider_both_ways_through_a_one_way_line(void **state)
{
    player p = {0};
    for (int by_base = 0; by_base < 2; by_base++) {
        begin(&p, *state, by_base, 0);
        play(&p, 120, (buttons){.jump = true});
        assert_stands_on(&p, LEDGE);
        play(&p, 120, (buttons){.drop = true});
        assert_stands_on(&p, FLOOR);
        assert_int_equal(p.events[GP_EVENT_JUMP], 1);
        assert_int_equal(p.events[GP_EVENT_LANDING], 2);
    }
}

static void in_random_play_it_keeps_to_its_collider(void **state)
{
    static const double SPEEDS[] = {0, 0, 1.4, -1.4, 4, -4};
    player p = {0};
    dice d = {5};
    for (int try = 0; try < 8; try++) {
        begin(&p, *state, try % 2, 5);
        int jumps = 0;
        for (int turn = 0; turn < 30; turn++) {
            buttons held = {SPEEDS[dice_below(&d, COUNT_OF(SPEEDS))], dice_chance(&d, 0.4),
                            dice_chance(&d, 0.2)};
            jumps += held.jump && p.box.floor;
            play(&p, 10 + (int)dice_below(&d, 50), held);
        }
        assert_int_equal(p.events[GP_EVENT_JUMP], jumps);
        assert_between(p.lowest, p.by_base ? -0.4 : -0.01, 0);
        assert_between(p.highest, 0, p.by_base ? 0.2 : 0.01);
        assert_between(p.highest_sole, 0, 0.5);
        assert_between(p.longest_move, 0, 0.35);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(legs_follow_a_driven_body_without_sliding),
        game_test(feet_let_go_of_ground_out_of_reach_and_a_released_body_falls),
        game_test(a_foot_comes_down_soon_after_a_sudden_stop_or_reversal),
        game_test(a_jump_gives_one_event_each_way_and_the_speed_of_its_landing),
        game_test(over_a_base_the_hips_bounce_in_a_run_and_sink_in_a_landing),
        game_test(it_rides_a_lift_without_landing_and_stays_behind_with_its_collider),
        game_test(it_follows_its_collider_both_ways_through_a_one_way_line),
        game_test(in_random_play_it_keeps_to_its_collider),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

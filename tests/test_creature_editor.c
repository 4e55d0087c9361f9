/* Making creatures: handles, parts, surprises, and the short file. */
#include "support/sandbox.h"
#include "support/trial.h"

#include "base/random.h"
#include "build/keys.h"
#include "editor/body_drag.h"
#include "editor/body_mend.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "scene/edit_creatures.h"
#include "scene/undo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- A creature on level ground, with the body tool in hand ---- */

typedef struct studio {
    scene *s;
    editor *e;
    gp_pose *pose;
} studio;

static studio studio_open(const char *preset)
{
    char json[256];
    snprintf(json, sizeof json,
             "{\"version\": 1, \"creatures\": [\"%s\"], "
             "\"shapes\": [{\"kind\": \"ground\", \"points\": [[-99,0], [99,0]]}]}",
             preset);
    studio t = {.s = sandbox_open(json), .pose = gp_pose_create()};
    t.e = editor_create(t.s);
    editor_set_tool(t.e, TOOL_BODY);
    return t;
}

static void studio_close(studio *t)
{
    editor_destroy(t->e);
    scene_destroy(t->s);
    gp_pose_destroy(t->pose);
}

static const gp_build *build_in(const studio *t) { return scene_build(t->s, 0); }

static body_handle handle_of(const gp_build *build, handle_kind kind)
{
    blueprint plan;
    blueprint_draw(build, &plan);
    assert_non_null(blueprint_find(&plan, kind));
    return *blueprint_find(&plan, kind);
}

static gp_vec2 shown_at(const studio *t, handle_kind kind)
{
    body_handle h = handle_of(build_in(t), kind);
    scene_pose(t->s, 0, 0, t->pose);
    return blueprint_place(t->pose, &h).place;
}

/* As seen by a camera that follows the creature. */
static pointer pointer_at(const studio *t, gp_vec2 from_camera)
{
    gp_vec2 camera = vec(root_of(t->s, 0).x, 0);
    return (pointer){.place = vec_add(camera, from_camera), .camera = camera, .pixel = 0.002};
}

/* It takes a third of a second, in which the scene runs on. Returns the least speed meanwhile. */
static double drag_handle(studio *t, handle_kind kind, gp_vec2 by)
{
    enum { FRAMES = 20 };
    gp_vec2 start = vec_sub(shown_at(t, kind), vec(root_of(t->s, 0).x, 0));
    double slowest = INFINITY;
    editor_press(t->e, pointer_at(t, start));
    for (int i = 1; i <= FRAMES; i++) {
        editor_move(t->e, pointer_at(t, vec_along(start, by, (double)i / FRAMES)));
        scene_seek(t->s, scene_time(t->s) + 1.0 / 60);
        scene_pose(t->s, 0, 0, t->pose);
        assert_int_not_equal(t->pose->state, GP_STATE_AIR);
        slowest = lesser(slowest, fabs(t->pose->velocity.x));
    }
    editor_release(t->e, pointer_at(t, vec_add(start, by)));
    return slowest;
}

/* ---- Handles ---- */

static void raising_the_hips_lengthens_the_legs_and_nothing_else(void **state)
{
    (void)state;
    studio t = studio_open("bob");
    values was = build_in(&t)->value;
    drag_handle(&t, HANDLE_HIP, vec(0.02, 0.5));
    const values *now = &build_in(&t)->value;
    assert_within(now->body.height, was.body.height + 0.5, 0.001);
    assert_within(build_in(&t)->anatomy.leg_length, 0.87 + 0.5, 0.01);
    assert_within(now->body.torso, was.body.torso, 0.001);
    assert_within(now->arms.length, was.arms.length, 0.01);
    scene_seek(t.s, 3);
    assert_within(root_of(t.s, 0).y, now->body.height, 0.02);
    studio_close(&t);
}

static void a_handle_ends_under_the_pointer(void **state)
{
    (void)state;
    static const struct {
        const char *preset;
        handle_kind kind;
        gp_vec2 by;
    } DRAGS[] = {{"dog", HANDLE_HEAD, {0.1, 0.6}},    {"spider", HANDLE_HEAD, {0.2, 0.3}},
                 {"mech", HANDLE_HEAD, {0.5, 1}},     {"dog", HANDLE_TAIL, {-0.3, -0.1}},
                 {"dog", HANDLE_RUMP, {-0.2, 0}},     {"dog", HANDLE_CHEST, {0.2, 0}},
                 {"bob", HANDLE_SNOUT, {0.2, -0.05}}, {"catbot", HANDLE_EAR, {-0.1, 0.1}},
                 {"bob", HANDLE_HAND, {0.3, 0.1}},    {"bob", HANDLE_SHOULDERS, {0.2, 0.1}},
                 {"bob", HANDLE_BACK, {-0.1, 0}},     {"bob", HANDLE_JOINT, {0.2, 0.1}},
                 {"bob", HANDLE_JOINT, {-0.3, 0}},    {"beetle", HANDLE_FOOT, {0.05, 0}}};
    for (size_t i = 0; i < COUNT_OF(DRAGS); i++) {
        gp_build *build = creature_load(DRAGS[i].preset, NULL);
        body_handle h = handle_of(build, DRAGS[i].kind);
        gp_build *dragged = body_dragged(build, &h, DRAGS[i].by);
        double miss = vec_distance(handle_of(dragged, h.kind).place, vec_add(h.place, DRAGS[i].by));
        if (miss > 0.15 * vec_length(DRAGS[i].by))
            fail_msg("%s's %s is %.3f m off", DRAGS[i].preset, handle_name(h.kind), miss);
        gp_build_destroy(dragged);
        gp_build_destroy(build);
    }
}

static void it_walks_on_through_a_drag_whichever_way_it_faces(void **state)
{
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        studio t = studio_open("dog");
        scene_cue(t.s, (command){.kind = COMMAND_SPEED, .amount = 0.8 * way});
        scene_seek(t.s, 2);
        gp_vec2 goal = vec_add(handle_of(build_in(&t), HANDLE_HEAD).place, vec(0.2, 0.6));
        assert_true(drag_handle(&t, HANDLE_HEAD, vec(0.2 * way, 0.6)) > 0.6);
        assert_within(vec_distance(handle_of(build_in(&t), HANDLE_HEAD).place, goal), 0, 0.03);
        assert_true(drag_handle(&t, HANDLE_HIP, vec(0, 0.1)) > 0.6);
        studio_close(&t);
    }
}

static void a_drag_shows_while_time_stands_still(void **state)
{
    (void)state;
    static const handle_kind KINDS[] = {HANDLE_TAIL, HANDLE_HEAD, HANDLE_HIP};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        studio t = studio_open("horse");
        scene_cue(t.s, (command){.kind = COMMAND_SPEED, .amount = 1});
        scene_seek(t.s, 2);
        gp_vec2 from = shown_at(&t, KINDS[i]), to = vec_add(from, vec(0, 0.5));
        mouse_drag(t.e, PLACES(from, to));
        assert_within(shown_at(&t, KINDS[i]), to, 0.08);
        studio_close(&t);
    }
}

static void a_standing_legs_handles_are_on_its_joints(void **state)
{
    (void)state;
    studio t = studio_open("bob");
    scene_cue(t.s, (command){.kind = COMMAND_CROUCH, .amount = 1});
    scene_seek(t.s, 2);
    gp_vec2 knee = shown_at(&t, HANDLE_JOINT);
    assert_within(knee, t.pose->legs[0].joints[1], 0.01);
    studio_close(&t);
}

/* ---- Parts ---- */

static void parts_come_and_go(void **state)
{
    (void)state;
    studio t = studio_open("bob");
    assert_false(editor_edit_body(t.e, PART_REMOVE, PART_LEGS));
    assert_false(editor_edit_body(t.e, PART_REMOVE, PART_BONE));
    assert_true(editor_edit_body(t.e, PART_ADD, PART_LEGS));
    assert_true(build_in(&t)->anatomy.length > 0.5 && !build_in(&t)->rig.look.clothes);
    assert_true(build_in(&t)->rig.legs[0].haunched && build_in(&t)->rig.legs[2].haunched);
    assert_true(editor_edit_body(t.e, PART_ADD, PART_BONE));
    assert_true(editor_edit_body(t.e, PART_DUPLICATE, PART_LEGS));
    const gp_build *b = build_in(&t);
    assert_int_equal(b->anatomy.leg_count, 6);
    assert_near(b->legs[4].at, 0.5);
    assert_int_equal(b->legs[0].chain.bone_count, 2);
    assert_int_equal(b->legs[4].chain.bone_count, 3);
    assert_within(b->legs[4].chain.length, 0.87, 0.003);
    /* Six legs would by default end in points, and bring antennae. */
    assert_true(b->legs[0].toe > 0.1 && b->value.head.antennae == 0);

    gp_bend bend = b->legs[4].chain.bend;
    assert_true(editor_edit_body(t.e, PART_FLIP, PART_LEGS));
    assert_true(build_in(&t)->legs[4].chain.bend != bend &&
                build_in(&t)->legs[2].chain.bend == bend);
    assert_true(editor_edit_body(t.e, PART_REMOVE, PART_LEGS));
    assert_true(editor_edit_body(t.e, PART_REMOVE, PART_LEGS));
    assert_true(build_in(&t)->anatomy.upright);

    for (body_part part = PART_ARMS; part < PART_COUNT; part++) {
        int bare = build_in(&t)->rig.part_count;
        assert_true(editor_edit_body(t.e, PART_ADD, part));
        assert_true(build_in(&t)->rig.part_count > bare);
        assert_true(editor_edit_body(t.e, PART_REMOVE, part));
        assert_int_equal(build_in(&t)->rig.part_count, bare);
    }
    studio_close(&t);
}

static void arms_and_tails_are_duplicated_and_removed_one_by_one(void **state)
{
    (void)state;
    studio t = studio_open("catbot");
    const int BONES[] = {[PART_ARMS] = 4, [PART_TAIL] = 6}, single = build_in(&t)->rig.part_count;
    for (body_part part = PART_ARMS; part <= PART_TAIL; part++) {
        assert_true(editor_edit_body(t.e, PART_DUPLICATE, part));
        assert_true(editor_edit_body(t.e, PART_DUPLICATE, part));
        assert_false(editor_edit_body(t.e, PART_DUPLICATE, part));
        const rig *r = &build_in(&t)->rig;
        assert_int_equal(r->part_count, single + 2 * BONES[part]);
        for (int i = 0; i < r->piece_count; i++)
            for (int k = 0; k < i; k++)
                assert_string_not_equal(r->pieces[i].name, r->pieces[k].name);
        for (int left = 1; left >= 0; left--) {
            assert_true(editor_edit_body(t.e, PART_REMOVE, part));
            assert_int_equal(build_in(&t)->rig.part_count, single + left * BONES[part]);
        }
    }
    studio_close(&t);
}

static void each_edit_is_one_step_to_undo(void **state)
{
    (void)state;
    studio t = studio_open("dog");
    uint64_t steps[5] = {build_in(&t)->fingerprint};
    drag_handle(&t, HANDLE_HEAD, vec(0.1, 0.5));
    steps[1] = build_in(&t)->fingerprint;
    editor_edit_body(t.e, PART_ADD, PART_LEGS);
    steps[2] = build_in(&t)->fingerprint;
    drag_handle(&t, HANDLE_HIP, vec(0, 0)); /* a click only chooses */
    assert_int_equal(editor_legs(t.e).group, 0);
    drag_handle(&t, HANDLE_HIP, vec(0, 0.4));
    steps[3] = build_in(&t)->fingerprint;
    editor_edit_body(t.e, PART_REMOVE, PART_TAIL);
    steps[4] = build_in(&t)->fingerprint;
    for (int i = 3; i >= 0; i--) {
        assert_true(steps[i] != steps[i + 1] && editor_undo(t.e));
        assert_true(build_in(&t)->fingerprint == steps[i]);
    }
    assert_false(scene_can_undo(t.s));
    studio_close(&t);
}

static void an_edit_after_a_rewind_keeps_the_later_ones(void **state)
{
    (void)state;
    studio t = studio_open("dog");
    scene_keep_history(t.s, true);
    scene_seek(t.s, 1);
    editor_edit_body(t.e, PART_ADD, PART_LEGS);
    scene_seek(t.s, 0.5);
    assert_int_equal(build_in(&t)->anatomy.leg_count, 4);
    editor_edit_body(t.e, PART_REMOVE, PART_TAIL);
    assert_true(build_in(&t)->anatomy.leg_count == 6 && build_in(&t)->value.tail.length == 0);
    studio_close(&t);
}

/* ---- Standing ---- */

static void a_setting_that_would_not_stand_makes_others_give_way(void **state)
{
    (void)state;
    static const char *const EDITS[][2] = {{"body.height", "3"},
                                           {"body.height", "0.02"},
                                           {"legs.bones", "0.1 0.1"},
                                           {"legs.bones", "9 9"},
                                           {"legs.hind.bones", "2 0.1"}};
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        gp_build *build = creature_load("dog", NULL);
        char kept[SETTING_VALUE_SIZE];
        gp_build_set(build, EDITS[i][0], EDITS[i][1]);
        assert_non_null(gp_build_problem(build));
        assert_true(body_mend(build, i < 2 ? LEGS_YIELD : HEIGHT_YIELDS));
        gp_build_get(build, EDITS[i][0], kept, sizeof kept);
        assert_string_equal(kept, EDITS[i][1]);
        gp_build_destroy(build);
    }
}

static gp_build *saved_and_read(const gp_build *build, buffer *text)
{
    source in;
    failure why;
    creature_write_short(text, build);
    assert_true(source_from_bytes(&in, "saved", text->data, text->length, &why));
    gp_build *read = creature_read(&in, &why);
    source_close(&in);
    if (!read)
        fail_msg("%s\n%s", why.text, text->data);
    return read;
}

static void assert_survives_saving(const gp_build *build)
{
    buffer text = {0};
    gp_build *read = saved_and_read(build, &text);
    blueprint plan, read_plan;
    blueprint_draw(build, &plan);
    blueprint_draw(read, &read_plan);
    assert_int_equal(plan.count, read_plan.count);
    for (int i = 0; i < plan.count; i++)
        assert_within(vec_distance(plan.handles[i].place, read_plan.handles[i].place), 0, 1e-6);
    for (size_t at = 0; at < sizeof(values); at += sizeof(double))
        assert_near(given_or(slot_value(&read->value, at), -1),
                    given_or(slot_value(&build->value, at), -1));
    gp_build_destroy(read);
    buffer_free(&text);
}

static gp_build *edited_at_random(const gp_build *build, uint64_t *random)
{
    leg_choice choice = {(int)(build->group_count * random_next(random)),
                         (int)(3 * random_next(random))};
    part_edit edit = (part_edit)(4 * random_next(random));
    body_part part = (body_part)(PART_COUNT * square(random_next(random)));
    if (body_can_edit(build, edit, part, choice))
        return body_edited(build, edit, part, &choice);
    blueprint plan;
    blueprint_draw(build, &plan);
    const body_handle *h = &plan.handles[(int)(plan.count * random_next(random))];
    gp_vec2 way = vec_turn(2 * PI * random_next(random));
    return body_dragged(build, h,
                        vec_scale(way, 4 * square(random_next(random)) * build->anatomy.height));
}

static void no_edit_is_refused_however_wild_and_each_result_can_be_saved(void **state)
{
    (void)state;
    enum { EDITS = 40 };
    catalog presets;
    catalog_list(CATALOG_CREATURES, &presets);
    uint64_t random = 1;
    for (int i = 0; i < presets.count; i++) {
        gp_build *build = creature_load(presets.entries[i].name, NULL);
        for (int k = 0; k < EDITS; k++) {
            gp_build *edited = edited_at_random(build, &random);
            assert_null(gp_build_problem(edited));
            gp_build_destroy(build);
            build = edited;
        }
        assert_survives_saving(build);
        gp_build_destroy(build);
    }
}

static void a_creature_edited_as_it_walks_comes_back_from_a_scene_and_from_a_take(void **state)
{
    (void)state;
    enum { EDITS = 12 };
    static const char *const STARTS[] = {"bob", "horse", "centipede", "surprise-7"};
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        studio t = studio_open(STARTS[i]);
        scene_cue(t.s, (command){.kind = COMMAND_SPEED, .amount = 0.8});
        for (int k = 0; k < EDITS; k++) {
            char unused[SCENE_MESSAGE_SIZE];
            gp_build *edited = edited_at_random(build_in(&t), &random);
            assert_true(scene_set_build(t.s, 0, STARTS[i], edited, unused));
            gp_build_destroy(edited);
            scene_seek(t.s, scene_time(t.s) + 0.25);
        }
        drag_handle(&t, HANDLE_HIP, vec(0, 0.01));
        scene *saved = sandbox_reopen(t.s, SCENE_DOCUMENT), *take = sandbox_reopen(t.s, SCENE_TAKE);
        assert_memory_equal(&scene_build(saved, 0)->value, &build_in(&t)->value, sizeof(values));
        scene_seek(take, scene_time(t.s));
        assert_true(hash_poses(take) == hash_poses(t.s));
        scene_destroy(saved);
        scene_destroy(take);
        studio_close(&t);
    }
}

static void the_short_file_has_only_what_differs_from_the_defaults(void **state)
{
    (void)state;
    static const char *const GIVEN[][2] = {
        {"legs.main.bones", "0.5 0.5"}, {"legs.main.bend", "knee"},     {"body.length", "0"},
        {"body.radius", "0.13"},        {"tail.length", "0.4"},         {"tail.curl", "25"},
        {"leg.main.near.stride", "1"},  {"leg.main.far.stride", "0.5"}, {"step.method", "natural"}};
    gp_build *build = gp_build_create();
    for (size_t i = 0; i < COUNT_OF(GIVEN); i++)
        assert_int_equal(gp_build_set(build, GIVEN[i][0], GIVEN[i][1]), GP_OK);
    buffer text = {0};
    gp_build_destroy(saved_and_read(build, &text));
    assert_string_equal(strchr(text.data, '\n'),
                        "\n\n[legs main]\nbones = 0.5 0.5\n\n[leg main.far]\n"
                        "stride = 0.5\n\n[tail]\nlength = 0.4\n");
    buffer_free(&text);
    gp_build_destroy(build);
}

/* ---- Surprises ---- */

static gp_build *surprise(int seed)
{
    char name[32];
    failure why;
    snprintf(name, sizeof name, "surprise-%d", seed);
    gp_build *build = creature_load(name, &why);
    if (!build)
        fail_msg("%s", why.text);
    return build;
}

static void a_seed_names_one_creature_and_seeds_differ(void **state)
{
    (void)state;
    uint64_t last = 0, leg_counts = 0;
    for (int seed = 0; seed < 150; seed++) {
        gp_build *build = surprise(seed), *again = surprise(seed);
        assert_true(build->fingerprint == again->fingerprint && build->fingerprint != last);
        last = build->fingerprint;
        leg_counts |= 1U << build->anatomy.leg_count;
        gp_build_destroy(build);
        gp_build_destroy(again);
    }
    const uint64_t WANTED = 1 << 2 | 1 << 4 | 1 << 6 | 1 << 8;
    assert_true((leg_counts & WANTED) == WANTED && leg_counts >> 10);
    assert_null(creature_load("surprise-", NULL));
    assert_null(creature_load("surprise-1x", NULL));
    assert_null(creature_load("surprise-1234567890", NULL));
}

/* Over hills, up a flight of stairs and down another. */
static bool crosses_hills_and_stairs(const char *name)
{
    enum { HILL_POINTS = 35, STEPS = 6 };
    const double START = 5, TREAD = 0.36, RISE = 0.19, LANDING = 4,
                 PACE = 0.35; /* in leg lengths */
    gp_vec2 points[HILL_POINTS + 4 * STEPS + 2] = {{-20, 0}};
    size_t count = 1;
    double x = START, y = 0;
    for (int i = 0; i < HILL_POINTS; i++)
        points[count++] = vec(x += 0.2, 0.3 - 0.3 * cos(2 * PI * i / (HILL_POINTS - 1)));
    for (int i = 0; i < 2 * STEPS; i++) {
        x += i % STEPS ? TREAD : LANDING;
        points[count++] = vec(x, y);
        points[count++] = vec(x, y += i < STEPS ? RISE : -RISE);
    }
    points[count++] = vec(x + 50, y);

    trial t = trial_create(name, "");
    trial_add(&t, GP_SHAPE_GROUND, points, count);
    trial_start(&t);
    trial_set_pace(&t, PACE);
    for (int beats = 0; beats < 2 * x / PACE && trial_root(&t).x < x + 2; beats++)
        trial_run(&t, 1);
    char complaint[512] = "it does not get across";
    bool sound =
        trial_root(&t).x >= x + 2 && !judge_complaint(t.judge, complaint, sizeof complaint);
    if (!sound)
        print_message("%s: %s\n", name, complaint);
    trial_destroy(&t);
    return sound;
}

/* SURPRISES=200 tries more. */
static void nineteen_surprises_in_twenty_walk_hills_and_stairs(void **state)
{
    (void)state;
    const char *asked = getenv("SURPRISES");
    long count = asked ? strtol(asked, NULL, 10) : 20, failed = 0;
    for (long seed = 1; seed <= count; seed++) {
        char name[32];
        snprintf(name, sizeof name, "surprise-%ld", seed);
        failed += !crosses_hills_and_stairs(name);
    }
    print_message("%ld of %ld surprises are sound\n", count - failed, count);
    assert_true(20 * failed <= count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raising_the_hips_lengthens_the_legs_and_nothing_else),
        cmocka_unit_test(a_handle_ends_under_the_pointer),
        cmocka_unit_test(it_walks_on_through_a_drag_whichever_way_it_faces),
        cmocka_unit_test(a_drag_shows_while_time_stands_still),
        cmocka_unit_test(a_standing_legs_handles_are_on_its_joints),
        cmocka_unit_test(parts_come_and_go),
        cmocka_unit_test(arms_and_tails_are_duplicated_and_removed_one_by_one),
        cmocka_unit_test(each_edit_is_one_step_to_undo),
        cmocka_unit_test(an_edit_after_a_rewind_keeps_the_later_ones),
        cmocka_unit_test(a_setting_that_would_not_stand_makes_others_give_way),
        cmocka_unit_test(no_edit_is_refused_however_wild_and_each_result_can_be_saved),
        cmocka_unit_test(a_creature_edited_as_it_walks_comes_back_from_a_scene_and_from_a_take),
        cmocka_unit_test(the_short_file_has_only_what_differs_from_the_defaults),
        cmocka_unit_test(a_seed_names_one_creature_and_seeds_differ),
        cmocka_unit_test(nineteen_surprises_in_twenty_walk_hills_and_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Random commands, strokes, reshapings, undos and rewinds must not crash or leak, make a pose that
 * is not finite, stretch a bone, or change what a rewind comes back to. Sliding and clipping are
 * not checked here. `make test` runs a simulated minute; `make random-use` passes MINUTES and SEED
 * for more. */
#include "support/check.h"

#include "base/vec.h"
#include "editor/blueprint.h"
#include "editor/editor.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "formats/terrain_file.h"
#include "scene/edit_creatures.h"
#include "scene/history.h"
#include "terrain/terrain.h"
#include "world/pose.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_PRESENT = 4 };

static double minutes = 1;
static uint64_t seed = 1;

typedef struct sandbox_user {
    dice dice;
    scene *scene;
    editor *editor;
    gp_pose *pose;
    catalog presets;
    long actions, poses;
} sandbox_user;

static double between(sandbox_user *s, double low, double high)
{
    return dice_between(&s->dice, low, high);
}

static int any_creature(sandbox_user *s)
{
    int creature;
    do
        creature = (int)dice_below(&s->dice, (size_t)scene_creature_count(s->scene));
    while (!scene_creature_present(s->scene, creature));
    return creature;
}

static gp_vec2 near_a_creature(sandbox_user *s)
{
    assert_true(scene_pose(s->scene, 0, any_creature(s), s->pose));
    double x = between(s, -3, 3);
    return vec_add(s->pose->position, vec(x, between(s, -2, 1)));
}

static void give_cue(sandbox_user *s)
{
    static const command_kind KINDS[] = {COMMAND_SPEED,  COMMAND_SPEED,    COMMAND_SPEED,
                                         COMMAND_JUMP,   COMMAND_CROUCH,   COMMAND_PUSH,
                                         COMMAND_WANDER, COMMAND_TELEPORT, COMMAND_CLIMB};
    command cue = {.kind = KINDS[dice_below(&s->dice, COUNT_OF(KINDS))],
                   .creature = any_creature(s)};
    if (cue.kind == COMMAND_SPEED)
        cue.amount = between(s, -6, 6);
    cue.on = cue.kind == COMMAND_CLIMB && between(s, -1, 2) > 0;
    if (cue.kind == COMMAND_CROUCH)
        cue.amount = greater(0, between(s, -1, 1));
    if (cue.kind == COMMAND_PUSH || cue.kind == COMMAND_TELEPORT) {
        cue.place.x = between(s, -8, 8);
        cue.place.y = between(s, -2, 6);
    }
    assert_true(scene_cue(s->scene, cue));
}

static void change_setting(sandbox_user *s)
{
    static const char *const SETTINGS[][2] = {
        {"step.method", "reach"},   {"step.method", "timer"},   {"step.method", "rest"},
        {"step.method", "predict"}, {"step.method", "natural"}, {"legs.bend", "ankle"},
        {"legs.bend", "knee"},      {"body.scale", "0.3"},      {"body.scale", "2"},
        {"body.scale", NULL}};
    const char *const *setting = SETTINGS[dice_below(&s->dice, COUNT_OF(SETTINGS))];
    char message[SCENE_MESSAGE_SIZE];
    if (!scene_set(s->scene, any_creature(s), setting[0], setting[1], message))
        fail_msg("%s", message);
}

static void change_creatures(sandbox_user *s)
{
    char surprise[CREATURE_NAME_SIZE];
    snprintf(surprise, sizeof surprise, "surprise-%zu", dice_below(&s->dice, 1000));
    const char *name =
        dice_chance(&s->dice, 0.3)
            ? surprise
            : s->presets.entries[dice_below(&s->dice, (size_t)s->presets.count)].name;
    gp_build *build = creature_load(name, NULL);
    assert_non_null(build);
    char message[SCENE_MESSAGE_SIZE];
    if (scene_present_count(s->scene) >= MOST_PRESENT)
        assert_true(scene_remove_creature(s->scene, any_creature(s)));
    else if (scene_present_count(s->scene) > 0 && dice_chance(&s->dice, 0.6))
        assert_true(scene_set_build(s->scene, any_creature(s), name, build, message));
    else
        assert_true(scene_add_creatures(s->scene, name, build, vec(0, GP_TOP), 1, 1, true) >= 0);
    gp_build_destroy(build);
}

static void assert_finite_and_unstretched(const gp_pose *pose)
{
    assert_true(vec_finite(pose->position) && vec_finite(pose->velocity));
    assert_between(pose->facing, -1, 1);
    for (int i = 0; i < pose->part_count; i++)
        assert_true(vec_finite(pose->parts[i].a) && vec_finite(pose->parts[i].b));
    for (int i = 0; i < pose->leg_count; i++) {
        const gp_leg *leg = &pose->legs[i];
        assert_true(vec_finite(leg->heel) && vec_finite(leg->toe));
        /* A bone foreshortens in a turn, but never stretches. */
        for (int bone = 0; bone + 1 < leg->joint_count; bone++)
            assert_between(vec_distance(leg->joints[bone], leg->joints[bone + 1]), 0,
                           pose_rig(pose)->legs[i].bones[bone] * 1.001);
    }
}

static void let_time_pass(sandbox_user *s, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        assert_true(scene_seek(s->scene, scene_time(s->scene) + between(s, 0.005, 0.03)));
        for (int i = 0; i < scene_creature_count(s->scene); i++) {
            if (scene_pose(s->scene, 0, i, s->pose)) {
                assert_finite_and_unstretched(s->pose);
                s->poses++;
            }
        }
    }
}

static void drag_from(sandbox_user *s, gp_vec2 place)
{
    pointer p = {.place = place, .pixel = 0.01, .clicks = 1};
    p.shift = dice_chance(&s->dice, 0.2);
    double heading = between(s, -PI, PI), curl = between(s, -0.4, 0.4);
    editor_press(s->editor, p);
    for (size_t moves = dice_below(&s->dice, 30); moves > 0; moves--) {
        heading += curl + between(s, -0.3, 0.3);
        p.place = vec_along(p.place, vec(cos(heading), sin(heading)), between(s, 0, 0.3));
        editor_move(s->editor, p);
        assert_non_null(editor_preview(s->editor, box_grown(box_of(p.place, p.place), 6), p.pixel));
        let_time_pass(s, 1);
    }
    editor_release(s->editor, p);
}

static void use_a_tool(sandbox_user *s)
{
    editor_set_tool(s->editor, (tool)dice_below(&s->dice, TOOL_COUNT));
    drag_from(s, near_a_creature(s));
    editor_key_down(s->editor, (editor_key)dice_below(&s->dice, EDITOR_DELETE + 1));
    editor_finish(s->editor);
    if (editor_tool(s->editor) == TOOL_POSE && scene_present_count(s->scene) > 0) {
        let_time_pass(s, 30);
        for (int i = 0; i < scene_creature_count(s->scene); i++)
            scene_unpin_all(s->scene, i);
    }
}

/* A button of the Make panel, if it can be pressed, and then a handle. */
static void reshape(sandbox_user *s)
{
    int creature = any_creature(s);
    scene_set_focus(s->scene, creature);
    editor_set_tool(s->editor, TOOL_BODY);
    part_edit edit = (part_edit)dice_below(&s->dice, PART_FLIP + 1);
    editor_edit_body(s->editor, edit, (body_part)dice_below(&s->dice, PART_COUNT));
    blueprint plan;
    blueprint_draw(scene_build(s->scene, creature), &plan);
    assert_true(scene_pose(s->scene, 0, creature, s->pose));
    drag_from(
        s, blueprint_place(s->pose, &plan.handles[dice_below(&s->dice, (size_t)plan.count)]).place);
    assert_null(gp_build_problem(scene_build(s->scene, creature)));
}

static void undo_or_redo(sandbox_user *s)
{
    bool (*step)(editor *) = dice_chance(&s->dice, 0.7) ? editor_undo : editor_redo;
    for (size_t steps = 1 + dice_below(&s->dice, 3); steps > 0; steps--)
        step(s->editor);
}

/* Going back and forward again must come to the very same place. */
static void rewind_and_return(sandbox_user *s)
{
    int creature = any_creature(s);
    double now = scene_time(s->scene);
    assert_true(scene_pose(s->scene, 0, creature, s->pose));
    gp_vec2 toe = s->pose->legs[0].toe;
    assert_true(scene_seek(s->scene, greater(0, now - between(s, 0, 10))));
    assert_true(scene_seek(s->scene, now));
    assert_true(scene_pose(s->scene, 0, creature, s->pose));
    assert_within(s->pose->legs[0].toe, toe, 0);
}

static scene *empty_playground(void)
{
    loaded_terrain playground;
    assert_true(terrain_load("playground", NULL, &playground, NULL));
    scene_def def = {.seed = seed};
    scene_def_take_shapes(&def, &playground.shapes);
    char message[SCENE_MESSAGE_SIZE];
    scene *made = scene_create(&def, message);
    scene_def_free(&def);
    assert_non_null(made);
    scene_keep_history(made, true);
    return made;
}

static void random_use_keeps_poses_finite_bones_unstretched_and_rewinds_exact(void **state)
{
    (void)state;
    static void (*const ACTIONS[])(sandbox_user *) = {
        give_cue,     give_cue,       give_cue,         give_cue,          use_a_tool, use_a_tool,
        undo_or_redo, change_setting, change_creatures, rewind_and_return, reshape,    reshape};
    sandbox_user s = {.dice = {seed}, .scene = empty_playground(), .pose = gp_pose_create()};
    s.editor = editor_create(s.scene);
    assert_true(s.editor && s.pose);
    catalog_list(CATALOG_CREATURES, &s.presets);
    for (; scene_time(s.scene) < 60 * minutes; s.actions++) {
        if (scene_present_count(s.scene) == 0)
            change_creatures(&s);
        ACTIONS[dice_below(&s.dice, COUNT_OF(ACTIONS))](&s);
        let_time_pass(&s, (int)dice_below(&s.dice, 40));
    }
    print_message("%.0f s, %ld actions, %ld poses; the terrain ends with %zu points\n",
                  scene_time(s.scene), s.actions, s.poses,
                  terrain_point_count(scene_terrain(s.scene)));
    editor_destroy(s.editor);
    scene_destroy(s.scene);
    gp_pose_destroy(s.pose);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        minutes = strtod(argv[1], NULL);
        seed = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_use_keeps_poses_finite_bones_unstretched_and_rewinds_exact),
    };
    return cmocka_run_group_tests_name("random_use", tests, NULL, NULL);
}

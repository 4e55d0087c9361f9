/* Labels, arrows and measures: where they point, where their texts go, and the tool that makes
 * them. */
#include "support/pixels.h"

#include "draw/creature.h"
#include "draw/draw.h"
#include "draw/framing.h"
#include "editor/editor.h"
#include "formats/catalog.h"
#include "formats/scene_file.h"
#include "scene/edit_creatures.h"
#include "scene/landmarks.h"
#include "scene/undo.h"
#include "world/pose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static scene *scene_of(const char *text)
{
    source in;
    failure why = {""};
    assert_true(source_from_bytes(&in, "test.json", text, strlen(text), &why));
    scene *s = scene_read(&in, &why);
    if (!s)
        fail_msg("%s", why.text);
    source_close(&in);
    assert_true(scene_keep_history(s, true));
    return s;
}

static scene *saved_and_read(const scene *s)
{
    buffer text = {0};
    scene_write(&text, s, SCENE_DOCUMENT);
    scene *again = scene_of(buffer_text(&text));
    buffer_free(&text);
    return again;
}

static landmark found(const scene *s, const char *name, gp_pose *pose)
{
    spot wanted;
    landmark l;
    assert_true(spot_read(name, &wanted) && landmark_find(s, 0, &wanted, pose, &l));
    return l;
}

static void every_piece_and_joint_has_a_name_and_a_short_one(void **state)
{
    (void)state;
    scene *s = scene_of("{\"terrain\": \"flat\", \"creatures\": [\"dog\", \"bob\"], \"script\": "
                        "\"0 speed 1\", \"time\": 1}");
    gp_pose *pose = gp_pose_create();
    assert_string_equal(found(s, "Knee", pose).name, "hind.near.knee");
    assert_string_equal(found(s, "fore.far.target", pose).name, "fore.far.target");
    assert_string_equal(found(s, "2/far.ankle", pose).name, "main.far.ankle");
    assert_near(found(s, "2/far.knee", pose).place, pose->legs[1].joints[1]);
    assert_near(found(s, "-1.5, 2", pose).place, vec(-1.5, 2));
    found(s, "root", pose);
    gp_piece piece;
    for (int i = 0; gp_pose_piece(pose, i, &piece) == GP_OK; i++)
        assert_within(vec_distance(found(s, piece.name, pose).place, piece.origin),
                      piece.length / 2, 1e-9);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

/* ---- Placing ---- */

static const char LABELLED[] =
    "{\"terrain\": \"hills\", \"creature\": \"%s\", \"script\": \"0 speed 0.9; 2.5 speed -0.9\", "
    "\"labels\": ["
    "{\"text\": \"the head\", \"at\": \"head\"}, {\"text\": \"a knee\", \"at\": \"knee\"},"
    "{\"text\": \"its hip\", \"at\": \"far.hip\"}, {\"text\": \"target\", \"at\": \"target\"},"
    "{\"kind\": \"measure\", \"from\": \"hip\", \"to\": \"ankle\"}]}";

static void assert_clear(const rect *areas, int count, const picture *p, const view *v,
                         const gp_pose *pose)
{
    for (int i = 0; i < count; i++) {
        assert_true(areas[i].width > 0);
        assert_near(rect_common(areas[i], p->area).width, areas[i].width);
        for (int k = 0; k < i; k++)
            assert_false(rect_overlaps(areas[i], areas[k]));
        gp_box box =
            box_of(view_place(v, rect_box(areas[i]).min), view_place(v, rect_box(areas[i]).max));
        for (int k = 0; k < pose_rig(pose)->piece_count; k++)
            assert_false(box_overlaps(box, piece_bounds(pose, k)));
    }
}

/* In points, from one frame to the next at 60 a second. In a turn the labels of a long body change
 * ends with it, and make way for each other. */
static const double HOP = 16, TURNING_HOP = 64;

static void labels_of_every_preset_keep_clear_and_do_not_hop_as_it_walks_and_turns(void **state)
{
    catalog *presets = malloc(sizeof *presets);
    assert_non_null(presets);
    catalog_list(CATALOG_CREATURES, presets);
    gp_pose *pose = gp_pose_create();
    picture p = {0};
    for (int i = 0; i < presets->count && presets->entries[i].built_in; i++) {
        char text[sizeof LABELLED + CATALOG_NAME_SIZE];
        snprintf(text, sizeof text, LABELLED, presets->entries[i].name);
        scene *s = scene_of(text);
        annotation_areas now, before = {0};
        draw_options options = {
            .annotations = &scene_shown(s)->annotations, .placed = &now, .diagram = true};
        double worst[2] = {0, 0};
        for (int frame = 0; frame < 240; frame++, before = now) {
            bool turning = frame >= 150;
            assert_true(scene_seek(s, frame / 60.0) && scene_pose(s, 0, 0, pose));
            picture_begin(&p, 1280, 720, 1, renderer_ruler(*state));
            draw_scene(&p, s, &options);
            view v = draw_lane_view(&p, s, &options, 0);
            assert_clear(now.in_lane[0], options.annotations->count, &p, &v, pose);
            for (int k = 0; frame > 0 && k < options.annotations->count; k++)
                worst[turning] =
                    greater(worst[turning], vec_distance(rect_centre(now.in_lane[0][k]),
                                                         rect_centre(before.in_lane[0][k])));
        }
        assert_between(worst[0], 0, HOP);
        assert_between(worst[1], 0, TURNING_HOP);
        scene_destroy(s);
    }
    picture_free(&p);
    gp_pose_destroy(pose);
    free(presets);
}

static void many_labels_under_the_feet_stand_in_a_row_in_order(void **state)
{
    const char *const PLACES[] = {"heel", "ankle", "toe", "lerp", "target", "fore.near.toe"};
    gp_pose *pose = gp_pose_create();
    picture p = {0};
    for (int way = -1; way <= 1; way += 2) {
        buffer text = {0};
        buffer_printf(&text,
                      "{\"terrain\": \"flat\", \"creature\": \"dog\", \"script\": \"0 speed %d\", "
                      "\"time\": 2, \"labels\": [",
                      way);
        for (size_t i = 0; i < COUNT_OF(PLACES); i++)
            buffer_printf(&text, "%s{\"text\": \"a label\", \"at\": \"%s\"}", i ? "," : "",
                          PLACES[i]);
        buffer_add(&text, "]}");
        scene *s = scene_of(buffer_text(&text));
        annotation_areas placed;
        draw_options options = {.annotations = &scene_shown(s)->annotations, .placed = &placed};
        picture_begin(&p, 880, 460, 1, renderer_ruler(*state));
        draw_scene(&p, s, &options);
        view v = draw_lane_view(&p, s, &options, 0);
        assert_true(scene_pose(s, 0, 0, pose));
        const rect *row = placed.in_lane[0];
        assert_clear(row, COUNT_OF(PLACES), &p, &v, pose);
        for (size_t i = 1; i < COUNT_OF(PLACES); i++) {
            assert_within(row[i].y, row[0].y, 1);
            assert_true(way * (row[i].x - row[i - 1].x) > 0);
        }
        scene_destroy(s);
        buffer_free(&text);
    }
    picture_free(&p);
    gp_pose_destroy(pose);
}

enum { MOST_TEXTS = 64 };

/* The middle of each text in the picture's group of labels. Returns how many there are. */
static int label_places(const picture *p, gp_vec2 *places)
{
    int count = 0;
    bool within = false;
    for (const item *it = p->items; it < p->items + p->item_count; it++) {
        if (it->kind == ITEM_GROUP || it->kind == ITEM_GROUP_END)
            within = it->kind == ITEM_GROUP && strcmp(p->text + it->group.name, "labels") == 0;
        else if (within && it->kind == ITEM_TEXT && count < MOST_TEXTS)
            places[count++] = it->text.baseline;
    }
    return count;
}

static void the_overlays_labels_do_not_hop_either(void **state)
{
    const char *const CREATURES[] = {"bob", "ostrich", "dog", "spider"};
    const overlay_set SHOWN[] = {OVERLAY_BIT(OVERLAY_IK) | OVERLAY_BIT(OVERLAY_VELOCITY),
                                 OVERLAY_BIT(OVERLAY_WHY)};
    picture p = {0};
    for (size_t i = 0; i < COUNT_OF(CREATURES) * COUNT_OF(SHOWN); i++) {
        char text[128];
        snprintf(text, sizeof text,
                 "{\"terrain\": \"flat\", \"creature\": \"%s\", \"script\": \"0 speed 1\"}",
                 CREATURES[i / 2]);
        scene *s = scene_of(text);
        gp_vec2 now[MOST_TEXTS], before[MOST_TEXTS];
        double worst = 0;
        for (int frame = 0, count_before = 0; frame < 90; frame++) {
            assert_true(scene_seek(s, 2 + frame / 60.0));
            picture_begin(&p, 1280, 720, 1, renderer_ruler(*state));
            draw_scene(&p, s, &(draw_options){.overlays = SHOWN[i % 2]});
            int count = label_places(&p, now);
            assert_true(count >= 2 && (frame == 0 || count == count_before));
            for (int k = 0; k < count_before; k++)
                worst = greater(worst, vec_distance(now[k], before[k]));
            memcpy(before, now, (size_t)count * sizeof *now);
            count_before = count;
        }
        assert_between(worst, 0, HOP / 2);
        scene_destroy(s);
    }
    picture_free(&p);
}

static void a_label_in_the_world_makes_way_as_a_creature_walks_through(void **state)
{
    scene *s = scene_of("{\"terrain\": \"flat\", \"script\": \"0 speed 1.3\", \"labels\": "
                        "[{\"text\": \"here\", \"at\": [2.5, 0.5]}]}");
    gp_pose *pose = gp_pose_create();
    picture p = {0};
    annotation_areas now;
    draw_options options = {.annotations = &scene_shown(s)->annotations,
                            .placed = &now,
                            .centre = {2.5, 1},
                            .width = 8};
    double heights[240];
    for (size_t frame = 0; frame < COUNT_OF(heights); frame++) {
        assert_true(scene_seek(s, (double)frame / 60) && scene_pose(s, 0, 0, pose));
        picture_begin(&p, 1280, 720, 1, renderer_ruler(*state));
        draw_scene(&p, s, &options);
        view v = draw_lane_view(&p, s, &options, 0);
        assert_clear(now.in_lane[0], 1, &p, &v, pose);
        heights[frame] = now.in_lane[0][0].y;
        assert_within(heights[frame], heights[frame - (frame > 0)], HOP);
    }
    assert_near(heights[COUNT_OF(heights) - 1], heights[0]);
    picture_free(&p);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

/* ---- The tool ---- */

static void drag(editor *e, gp_vec2 from, gp_vec2 to)
{
    editor_press(e, (pointer){.place = from, .pixel = 0.005, .clicks = 1});
    editor_release(e, (pointer){.place = to, .pixel = 0.005});
}

static void the_tool_fixes_on_a_joint_and_each_change_is_one_step_to_undo(void **state)
{
    (void)state;
    scene *s = scene_of("{\"terrain\": \"flat\", \"script\": \"0 speed 1\", \"time\": 1.3}");
    const annotations *all = &scene_shown(s)->annotations;
    gp_pose *pose = gp_pose_create();
    editor *e = editor_create(s);
    editor_set_tool(e, TOOL_LABEL);
    gp_vec2 knee = found(s, "near.knee", pose).place;
    drag(e, vec_add(knee, vec(0.01, 0)), vec_add(knee, vec(-1, 0.2)));
    assert_string_equal(all->list[0].spots[0].name, "main.near.knee");
    assert_int_equal(all->list[0].side, LABEL_LEFT);
    assert_true(editor_take_text_request(e));
    editor_set_label_text(e, "ברך \"<\"");
    editor_set_label_kind(e, ANNOTATION_MEASURE);
    drag(e, vec(5, 1), pose->position);
    assert_near(all->list[1].spots[0].point, vec(5, 1));
    assert_true(all->list[1].spots[1].name[0]);

    scene *again = saved_and_read(s);
    const annotation *read = scene_shown(again)->annotations.list;
    assert_string_equal(read[0].text, "ברך \"<\"");
    assert_near(read[0].offset, all->list[0].offset);
    assert_true(read[0].side == LABEL_LEFT && read[1].kind == ANNOTATION_MEASURE);
    scene_destroy(again);

    assert_true(editor_key_down(e, EDITOR_DELETE) && all->count == 1);
    assert_true(editor_undo(e) && all->count == 2);
    assert_true(editor_undo(e) && editor_undo(e));
    assert_string_equal(all->list[0].text, "near knee");
    assert_true(editor_undo(e) && all->count == 0 && scene_edit_mark(s) == 0);
    assert_true(editor_redo(e) && all->count == 1);
    editor_destroy(e);
    gp_pose_destroy(pose);
    scene_destroy(s);
}

static void a_label_stays_with_its_creature_when_another_is_removed(void **state)
{
    (void)state;
    scene *s = scene_of(
        "{\"terrain\": \"flat\", \"creatures\": [\"dog\", \"bob\"], \"labels\": ["
        "{\"text\": \"dog\", \"at\": \"1/head\"}, {\"text\": \"bob\", \"at\": \"2/head\"}]}");
    assert_true(scene_remove_creature(s, 0));
    scene *again = saved_and_read(s);
    const annotations *all = &scene_shown(again)->annotations;
    assert_true(all->count == 1 && all->list[0].spots[0].creature == 1);
    assert_string_equal(all->list[0].text, "bob");
    scene_destroy(again);
    scene_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_and_joint_has_a_name_and_a_short_one),
        cmocka_unit_test(labels_of_every_preset_keep_clear_and_do_not_hop_as_it_walks_and_turns),
        cmocka_unit_test(many_labels_under_the_feet_stand_in_a_row_in_order),
        cmocka_unit_test(the_overlays_labels_do_not_hop_either),
        cmocka_unit_test(a_label_in_the_world_makes_way_as_a_creature_walks_through),
        cmocka_unit_test(the_tool_fixes_on_a_joint_and_each_change_is_one_step_to_undo),
        cmocka_unit_test(a_label_stays_with_its_creature_when_another_is_removed),
    };
    return cmocka_run_group_tests(tests, with_renderer, without_renderer);
}

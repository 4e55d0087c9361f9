#include "support/sandbox.h"

#include "scene/history.h"
#include "support/check.h"
#include "terrain/find.h"

#include <string.h>

scene *sandbox_open(const char *json)
{
    source in;
    failure why;
    assert_true(source_from_bytes(&in, "test.json", json, strlen(json), &why));
    scene *s = scene_read(&in, &why);
    source_close(&in);
    if (!s)
        fail_msg("%s", why.text);
    return s;
}

scene *sandbox_reopen(const scene *s, scene_extent extent)
{
    buffer text = {0};
    scene_write(&text, s, extent);
    assert_false(text.failed);
    scene *again = sandbox_open(buffer_text(&text));
    buffer_free(&text);
    return again;
}

static void stir(uint64_t *hash, double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    *hash = dice_bits(&(dice){*hash ^ bits});
}

static void stir_points(uint64_t *hash, const gp_vec2 *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        stir(hash, points[i].x);
        stir(hash, points[i].y);
    }
}

static void stir_pose(uint64_t *hash, const gp_pose *pose)
{
    stir_points(hash, PLACES(pose->position, pose->velocity, {pose->facing, pose->state}));
    for (const gp_leg *leg = pose->legs; leg < pose->legs + pose->leg_count; leg++) {
        stir_points(hash, leg->joints, (size_t)leg->joint_count);
        stir_points(hash, PLACES(leg->heel, leg->toe, {leg->planted, 0}));
    }
    for (int i = 0; i < pose->part_count; i++)
        stir_points(hash, PLACES(pose->parts[i].a, pose->parts[i].b));
}

uint64_t hash_poses(const scene *s)
{
    uint64_t hash = 0;
    gp_pose *pose = gp_pose_create();
    for (int lane = 0; lane < scene_lane_count(s); lane++)
        for (int i = 0; i < scene_creature_count(s); i++)
            if (scene_pose(s, lane, i, pose))
                stir_pose(&hash, pose);
    gp_pose_destroy(pose);
    return hash;
}

uint64_t hash_terrain(const scene *s)
{
    uint64_t hash = 0;
    shape_list list = {0};
    assert_int_equal(terrain_get_all(scene_terrain(s), &list), GP_OK);
    for (size_t i = 0; i < list.count; i++) {
        for (size_t k = 0; k <= list.shapes[i].hole_count; k++) {
            const ring *r = shape_ring(&list.shapes[i], k);
            stir(&hash, list.shapes[i].kind);
            stir_points(&hash, r->points, r->count);
        }
    }
    shape_list_free(&list);
    return hash;
}

uint64_t hash_history(const scene *s)
{
    uint64_t hash = 0;
    for (int lane = 0; scene_history(s, lane); lane++) {
        const history *h = scene_history(s, lane);
        for (int i = 0; i < history_count(h); i++) {
            const sample *at = history_at(h, i);
            stir_points(&hash, PLACES(at->position, {at->clipping, at->abruptness},
                                      {at->time, at->jumped}));
            for (int leg = 0; leg < history_leg_count(h); leg++)
                stir_points(&hash, PLACES(at->legs[leg].toe,
                                          {at->legs[leg].slide, at->legs[leg].knee_angle}));
        }
        for (int leg = 0, count = 0; leg < history_leg_count(h); leg++) {
            const observation *seen = history_observations(h, leg, &count);
            for (int i = 0; i < count; i++)
                stir_points(&hash, PLACES(seen[i].points[0], seen[i].points[1]));
        }
    }
    return hash;
}

gp_vec2 root_of(const scene *s, int creature)
{
    gp_pose *pose = gp_pose_create();
    assert_true(scene_pose(s, 0, creature, pose));
    gp_vec2 root = pose->position;
    gp_pose_destroy(pose);
    return root;
}

bool solid_at(const scene *s, double x, double y)
{
    return terrain_shape_containing(scene_terrain(s), vec(x, y)) != 0;
}

double top_at(const scene *s, double x)
{
    double y = NAN;
    terrain_top(scene_terrain(s), x, &y);
    return y;
}

size_t count_shapes(const scene *s, gp_shape_kind kind)
{
    const gp_terrain *terrain = scene_terrain(s);
    size_t count = 0;
    shape_info info;
    for (size_t i = 0; terrain_shape_info(terrain, terrain_shape_at(terrain, i), &info); i++)
        count += info.kind == kind;
    return count;
}

pointer mouse_at(gp_vec2 place)
{
    return (pointer){.place = place, .pixel = MOUSE_PIXEL, .clicks = 1};
}

void mouse_click(editor *e, pointer p)
{
    editor_press(e, p);
    editor_release(e, p);
}

void mouse_trace(editor *e, const gp_vec2 *places, size_t count)
{
    editor_press(e, mouse_at(places[0]));
    for (size_t i = 1; i < count; i++) {
        int moves = (int)ceil(vec_distance(places[i - 1], places[i]) / (5 * MOUSE_PIXEL));
        for (int k = 1; k <= moves; k++)
            editor_move(e, mouse_at(vec_mix(places[i - 1], places[i], (double)k / moves)));
    }
}

void mouse_drag(editor *e, const gp_vec2 *places, size_t count)
{
    mouse_trace(e, places, count);
    editor_release(e, mouse_at(places[count - 1]));
}

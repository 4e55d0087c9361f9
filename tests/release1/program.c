/* A game written for release 1, which calls every function that release had. The headers in
 * gaitpad/ are release 1's, and must never change.
 *
 * scripts/check-install.sh compiles it against those and runs it with the installed libraries. It
 * also prints every layout and enum value, which must be the same under the installed headers. */
#include <gaitpad/files.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, __LINE__)

static void check(bool holds, int line)
{
    if (!holds) {
        fprintf(stderr, "%s:%d: a program written for release 1 does not work\n", __FILE__, line);
        exit(1);
    }
}

static bool near(double a, double b) { return fabs(a - b) < 1e-3; }

/* ---- Layouts and values ---- */

#define VALUE(constant) printf(#constant " %.0f\n", (double)(constant))
#define FIELD(type, name)                                                                          \
    printf(#type "." #name " %zu %zu\n", offsetof(type, name), sizeof(((type *)0)->name))

/* NOLINTBEGIN(bugprone-sizeof-expression): the sizes of pointers are meant */
static void print_layouts(void)
{
    VALUE(sizeof(gp_vec2));
    FIELD(gp_vec2, x);
    FIELD(gp_vec2, y);
    VALUE(sizeof(gp_box));
    FIELD(gp_box, min);
    FIELD(gp_box, max);
    VALUE(sizeof(gp_two_bone));
    FIELD(gp_two_bone, joint);
    FIELD(gp_two_bone, end);
    FIELD(gp_two_bone, reached);
    VALUE(sizeof(gp_segment));
    FIELD(gp_segment, a);
    FIELD(gp_segment, b);
    FIELD(gp_segment, surface);
    FIELD(gp_segment, thin);
    VALUE(sizeof(gp_ground));
    FIELD(gp_ground, size);
    FIELD(gp_ground, context);
    FIELD(gp_ground, segments);
    FIELD(gp_ground, inside);
    FIELD(gp_ground, revision);
    VALUE(sizeof(gp_ray_hit));
    FIELD(gp_ray_hit, point);
    FIELD(gp_ray_hit, normal);
    FIELD(gp_ray_hit, fraction);
    FIELD(gp_ray_hit, surface);
    FIELD(gp_ray_hit, hit);
    VALUE(sizeof(gp_creature_id));
    FIELD(gp_creature_id, index);
    FIELD(gp_creature_id, generation);
    VALUE(sizeof(gp_spawn_def));
    FIELD(gp_spawn_def, size);
    FIELD(gp_spawn_def, position);
    FIELD(gp_spawn_def, facing);
    FIELD(gp_spawn_def, seed);
    VALUE(sizeof(gp_event));
    FIELD(gp_event, kind);
    FIELD(gp_event, leg);
    FIELD(gp_event, surface);
    FIELD(gp_event, position);
    FIELD(gp_event, speed);
    FIELD(gp_event, age);
    VALUE(sizeof(gp_leg));
    FIELD(gp_leg, joints);
    FIELD(gp_leg, joint_count);
    FIELD(gp_leg, planted);
    FIELD(gp_leg, heel);
    FIELD(gp_leg, toe);
    VALUE(sizeof(gp_capsule));
    FIELD(gp_capsule, a);
    FIELD(gp_capsule, b);
    FIELD(gp_capsule, radius);
    /* gp_pose may grow at its end. */
    FIELD(gp_pose, position);
    FIELD(gp_pose, velocity);
    FIELD(gp_pose, facing);
    FIELD(gp_pose, state);
    FIELD(gp_pose, legs);
    FIELD(gp_pose, leg_count);
    FIELD(gp_pose, parts);
    FIELD(gp_pose, part_count);
    VALUE(sizeof(gp_piece));
    FIELD(gp_piece, name);
    FIELD(gp_piece, origin);
    FIELD(gp_piece, angle);
    FIELD(gp_piece, length);
    FIELD(gp_piece, radius);
    FIELD(gp_piece, order);
    VALUE(sizeof(gp_message));
    FIELD(gp_message, text);
    VALUE(sizeof(gp_import_def));
    FIELD(gp_import_def, size);
    FIELD(gp_import_def, scale);
    FIELD(gp_import_def, layer);
    FIELD(gp_import_def, seed);
}
/* NOLINTEND(bugprone-sizeof-expression) */

static void print_values(void)
{
    VALUE(GP_OK);
    VALUE(GP_ERROR_ARGUMENT);
    VALUE(GP_ERROR_STALE_ID);
    VALUE(GP_ERROR_MEMORY);
    VALUE(GP_ERROR_KEY);
    VALUE(GP_ERROR_VALUE);
    VALUE(GP_ERROR_BUILD);
    VALUE(GP_ERROR_FILE);
    VALUE(GP_BEND_KNEE);
    VALUE(GP_BEND_ANKLE);
    VALUE(GP_SHAPE_GROUND);
    VALUE(GP_SHAPE_LINE);
    VALUE(GP_SHAPE_SOLID);
    VALUE(GP_EVENT_FOOTFALL);
    VALUE(GP_EVENT_LIFTOFF);
    VALUE(GP_EVENT_JUMP);
    VALUE(GP_EVENT_LANDING);
    VALUE(GP_STATE_STAND);
    VALUE(GP_STATE_WALK);
    VALUE(GP_STATE_RUN);
    VALUE(GP_STATE_AIR);
    VALUE(GP_STATE_BLOCKED);
    VALUE(GP_TICKS_PER_SECOND);
    VALUE(GP_TOP);
    VALUE(sizeof(gp_shape_id));
}

/* ---- Calls ---- */

static void use_solver(void)
{
    gp_two_bone leg = gp_solve_two_bone(0.5, 0.5, (gp_vec2){0, -0.8}, GP_BEND_KNEE);
    CHECK(leg.reached && near(leg.joint.x, 0.3) && near(leg.end.y, -0.8));
    CHECK(near(gp_solve_two_bone(0.5, 0.5, leg.end, GP_BEND_ANKLE).joint.x, -0.3));
}

static void use_terrain(void)
{
    const gp_vec2 block[] = {{0, 0}, {4, 0}, {4, 4}, {0, 4}}, hole[] = {{1, 1}, {3, 1}, {2, 3}};
    gp_terrain *terrain = gp_terrain_create();
    gp_shape_id id = gp_terrain_add(terrain, GP_SHAPE_SOLID, block, 4);
    CHECK(gp_terrain_add_hole(terrain, id, hole, 3) == GP_OK);
    CHECK(gp_terrain_set_surface(terrain, id, 7) == GP_OK);
    gp_ray_hit hit = gp_terrain_cast_ray(terrain, (gp_vec2){2, 2}, (gp_vec2){2, 0});
    CHECK(hit.hit && near(hit.point.y, 1) && near(hit.normal.y, 1) && near(hit.fraction, 0.5));
    CHECK(hit.surface == 7);
    gp_ground ground = gp_terrain_ground(terrain);
    uint64_t revision = ground.revision(ground.context);
    CHECK(ground.size == sizeof ground && ground.inside(ground.context, (gp_vec2){0.5, 0.5}));
    CHECK(gp_terrain_remove(terrain, id) == GP_OK && ground.revision(ground.context) != revision);
    CHECK(gp_terrain_remove(terrain, id) == GP_ERROR_STALE_ID);
    gp_terrain_destroy(terrain);
}

static gp_build *make_biped(void)
{
    char value[32];
    gp_build *build = gp_build_create();
    CHECK(gp_build_problem(build) != NULL);
    CHECK(gp_build_set(build, "legs.main.bones", "0.44 0.43") == GP_OK);
    CHECK(gp_build_set(build, "no.such", "1") == GP_ERROR_KEY);
    CHECK(gp_build_set(build, "body.scale", "big") == GP_ERROR_VALUE);
    gp_build *copy = gp_build_copy(build);
    gp_build_destroy(build);
    CHECK(gp_build_get(copy, "legs.main.bones", value, sizeof value) == GP_OK);
    CHECK(strcmp(value, "0.44 0.43") == 0 && !gp_build_problem(copy));
    return copy;
}

static void visit_floor(void *context, gp_box box, gp_segment_visitor *visit, void *visit_context)
{
    CHECK(box.min.x <= box.max.x && box.min.y <= box.max.y);
    visit(visit_context, context);
}

/* Returns a bit for each kind of event that happened. */
static unsigned run(gp_world *world, gp_creature_id id, double seconds)
{
    unsigned kinds = 0;
    for (int tick = 0; tick < (int)(seconds * GP_TICKS_PER_SECOND); tick++) {
        CHECK(gp_world_advance(world, 1.0 / GP_TICKS_PER_SECOND) == GP_OK);
        for (gp_event event; gp_creature_next_event(world, id, &event);) {
            CHECK(event.kind <= GP_EVENT_LANDING && event.leg >= -1 && event.leg < 2);
            CHECK(event.speed >= 0 && event.age >= 0 && event.age < 0.1);
            if (event.kind == GP_EVENT_FOOTFALL)
                CHECK(event.surface == 3 && near(event.position.y, 1));
            kinds |= 1U << event.kind;
        }
    }
    return kinds;
}

static void check_standing(const gp_pose *pose, double x)
{
    CHECK(pose->state == GP_STATE_STAND && near(pose->position.x, x) && near(pose->velocity.x, 0));
    CHECK(near(pose->facing, -1) && pose->leg_count == 2 && pose->part_count > 0);
    const gp_leg *leg = &pose->legs[1];
    CHECK(leg->planted && leg->joint_count == 3 && leg->joints[0].y > leg->joints[2].y);
    CHECK(near(leg->heel.y, 1) && leg->toe.x <= leg->heel.x);
    const gp_capsule *part = &pose->parts[pose->part_count - 1];
    CHECK(part->a.y > 1 && part->b.y > 1 && part->radius > 0 && part->radius < 1);
    gp_piece piece;
    int index = gp_pose_find_piece(pose, "main.near.1");
    CHECK(index < gp_pose_piece_count(pose) && gp_pose_piece(pose, index, &piece) == GP_OK);
    CHECK(strcmp(piece.name, "main.near.1") == 0 && piece.order == index && piece.origin.y > 1);
    CHECK(near(piece.length, 0.44) && piece.radius > 0 && fabs(piece.angle) <= 360);
}

static void use_controls(gp_world *world, gp_creature_id id, gp_pose *pose)
{
    CHECK(gp_creature_set_speed(world, id, 1) == GP_OK);
    CHECK(run(world, id, 3) == (1U << GP_EVENT_FOOTFALL | 1U << GP_EVENT_LIFTOFF));
    CHECK(gp_creature_pose(world, id, pose) == GP_OK && pose->state == GP_STATE_WALK);
    CHECK(gp_creature_jump(world, id) == GP_OK && run(world, id, 0.4) & 1U << GP_EVENT_JUMP);
    CHECK(gp_creature_pose(world, id, pose) == GP_OK && pose->state == GP_STATE_AIR);
    CHECK(run(world, id, 2) & 1U << GP_EVENT_LANDING);
    CHECK(gp_creature_set_speed(world, id, 5) == GP_OK && run(world, id, 3));
    CHECK(gp_creature_pose(world, id, pose) == GP_OK && pose->state == GP_STATE_RUN);
    CHECK(gp_creature_set_crouch(world, id, 0.5) == GP_OK);
    CHECK(gp_creature_push(world, id, (gp_vec2){1, 0}) == GP_OK);
    CHECK(gp_creature_teleport(world, id, (gp_vec2){-20, GP_TOP}) == GP_OK);
    CHECK(gp_creature_pose(world, id, pose) == GP_OK && near(pose->position.x, -20));
    CHECK(gp_creature_drive(world, id, (gp_vec2){-20.1, 1.8}, (gp_vec2){0, 0}) == GP_OK);
    CHECK(gp_world_begin_advance(world, 0.1) == GP_OK);
    CHECK(gp_world_advance_group(world, 0, 1) == GP_OK);
    CHECK(gp_creature_pose(world, id, pose) == GP_OK && near(pose->position.x, -20.1));
    CHECK(gp_creature_release(world, id) == GP_OK);
}

static void use_world(void)
{
    gp_world *world = gp_world_create();
    gp_ground ground = gp_default_ground();
    ground.context = &(gp_segment){.a = {-100, 1}, .b = {100, 1}, .surface = 3, .thin = false};
    ground.segments = visit_floor;
    CHECK(gp_world_set_ground(world, &ground) == GP_OK);

    gp_build *build = make_biped();
    gp_spawn_def spawn = gp_default_spawn_def();
    CHECK(spawn.size == sizeof spawn && spawn.facing == 1);
    spawn = (gp_spawn_def){spawn.size, .position = {2, GP_TOP}, .facing = -1, .seed = 5};
    gp_creature_id id = gp_creature_create(world, build, &spawn);
    CHECK(id.generation != 0 && gp_creature_set_build(world, id, build) == GP_OK);
    gp_pose *pose = gp_pose_create();
    CHECK(gp_creature_pose(world, id, pose) == GP_OK);
    check_standing(pose, 2);

    size_t size = gp_creature_snapshot_size(world, id);
    void *bytes = malloc(size);
    CHECK(gp_creature_snapshot(world, id, bytes, size) == GP_OK);
    use_controls(world, id, pose);
    CHECK(gp_creature_restore(world, id, bytes, size) == GP_OK);
    CHECK(gp_creature_pose(world, id, pose) == GP_OK);
    check_standing(pose, 2);

    CHECK(gp_creature_destroy(world, id) == GP_OK);
    CHECK(gp_creature_jump(world, id) == GP_ERROR_STALE_ID && *gp_result_text(GP_ERROR_STALE_ID));
    free(bytes);
    gp_pose_destroy(pose);
    gp_build_destroy(build);
    gp_world_destroy(world);
}

static void use_files(void)
{
    static const char CREATURE[] = "[legs main]\nbones = 0.5 0.4\n", TYPO[] = "[body]\nscael = 2";
    static const char TABLE[] = "0,3\n40,3\n", SCENE[] = "{\"creatures\": [\"dog\", \"bob\"]}";
    gp_message message;
    gp_build *dog = gp_build_load("dog", &message);
    gp_build *own = gp_build_parse(CREATURE, strlen(CREATURE), &message);
    CHECK(dog && own && !gp_build_problem(dog) && !gp_build_problem(own) && !*message.text);
    CHECK(!gp_build_parse(TYPO, strlen(TYPO), &message) && strstr(message.text, "scale"));

    gp_world *world = gp_world_create();
    gp_terrain *terrain = gp_world_terrain(world);
    gp_import_def def = gp_default_import_def();
    gp_vec2 start;
    CHECK(def.size == sizeof def && !def.layer && def.seed == 0);
    def.scale = 2;
    CHECK(gp_terrain_parse(terrain, TABLE, strlen(TABLE), &def, &start, &message) == GP_OK);
    CHECK(near(gp_terrain_cast_ray(terrain, start, (gp_vec2){start.x, 0}).point.y, 6));
    CHECK(gp_terrain_load(terrain, "flat", NULL, NULL, &message) == GP_OK);
    CHECK(gp_creature_create(world, dog, NULL).generation != 0);

    gp_creature_id ids[3];
    int count = 3;
    CHECK(gp_scene_parse(world, SCENE, strlen(SCENE), ids, &count, &message) == GP_OK);
    CHECK(count == 2 && gp_creature_set_build(world, ids[1], own) == GP_OK);
    CHECK(gp_scene_load(world, "missing.json", ids, &count, &message) == GP_ERROR_FILE);
    CHECK(gp_world_advance(world, 0.1) == GP_OK);
    gp_world_destroy(world);
    gp_build_destroy(dog);
    gp_build_destroy(own);
}

int main(void)
{
    print_layouts();
    print_values();
    use_solver();
    use_terrain();
    use_world();
    use_files();
    return 0;
}

/* Walks a creature that was tuned in the sandbox over ground that was drawn there.
 *     cc from_files.c $(pkg-config --cflags --libs gaitpad-files)
 *     ./a.out dog.ini level.svg */
#include <gaitpad/files.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    gp_world *world = gp_world_create();
    gp_pose *pose = gp_pose_create();
    gp_spawn_def spawn = gp_default_spawn_def();
    gp_message message;
    gp_build *build = gp_build_load(argc > 1 ? argv[1] : "dog", &message);
    bool loaded = build && gp_terrain_load(gp_world_terrain(world), argc > 2 ? argv[2] : "hills",
                                           NULL, &spawn.position, &message) == GP_OK;
    if (message.text[0])
        fprintf(stderr, "%s\n", message.text);

    if (loaded) {
        gp_creature_id creature = gp_creature_create(world, build, &spawn);
        gp_creature_set_speed(world, creature, 1);
        for (int frame = 0; frame < 5 * 60; frame++)
            gp_world_advance(world, 1.0 / 60);
        if (gp_creature_pose(world, creature, pose) == GP_OK)
            printf("its %d legs took it to %.3f, %.3f\n", pose->leg_count, pose->position.x,
                   pose->position.y);
    }
    gp_build_destroy(build);
    gp_pose_destroy(pose);
    gp_world_destroy(world);
    return !loaded;
}

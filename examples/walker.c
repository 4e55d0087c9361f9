/* A biped walks up a step, and says where its feet land.
 *     cc walker.c $(pkg-config --cflags --libs gaitpad) */
#include <gaitpad/gaitpad.h>
#include <stdio.h>

int main(void)
{
    gp_world *world = gp_world_create();
    const gp_vec2 ground[] = {{-5, 0}, {3, 0}, {3, 0.2}, {20, 0.2}};
    gp_terrain_add(gp_world_terrain(world), GP_SHAPE_GROUND, ground, 4);

    gp_build *biped = gp_build_create();
    gp_build_set(biped, "legs.main.bones", "0.44 0.43");
    gp_creature_id bob = gp_creature_create(world, biped, NULL);
    gp_build_destroy(biped);

    gp_creature_set_speed(world, bob, 1.3);
    for (int frame = 0; frame < 5 * 60; frame++) {
        gp_world_advance(world, 1.0 / 60);
        gp_event event;
        while (gp_creature_next_event(world, bob, &event))
            if (event.kind == GP_EVENT_FOOTFALL)
                printf("foot %d lands at %.2f, %.2f\n", event.leg, event.position.x,
                       event.position.y);
    }

    /* Each call passes a failure on to the next, so one check at the end will do. */
    gp_pose *pose = gp_pose_create();
    gp_result result = gp_creature_pose(world, bob, pose);
    if (result == GP_OK)
        printf("a knee is at %.2f, %.2f\n", pose->legs[0].joints[1].x, pose->legs[0].joints[1].y);
    else
        fprintf(stderr, "%s\n", gp_result_text(result));
    gp_pose_destroy(pose);
    gp_world_destroy(world);
    return result != GP_OK;
}

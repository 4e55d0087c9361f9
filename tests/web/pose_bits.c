/* Runs a scene, and hashes every bit of its poses. It is built for the desktop and for the browser,
 * and bits.test.mjs compares the two. */
#include "formats/scene_file.h"
#include "platform/browser.h"
#include "platform/web/exports.h"

#include <inttypes.h>
#include <string.h>

enum { FRAMES_A_SECOND = 50 /* so that most fall between ticks */, SECONDS = 12 };

/* FNV-1a */
static void add(uint64_t *hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        uint8_t byte;
        memcpy(&byte, (const char *)bytes + i, 1);
        *hash = (*hash ^ byte) * UINT64_C(0x100000001b3);
    }
}

static void add_pose(uint64_t *hash, const gp_pose *pose)
{
    const gp_vec2 body[] = {pose->position, pose->velocity, pose->up, {pose->facing, pose->state}};
    add(hash, body, sizeof body);
    add(hash, pose->parts, (size_t)pose->part_count * sizeof *pose->parts);
    for (const gp_leg *leg = pose->legs; leg < pose->legs + pose->leg_count; leg++) {
        const gp_vec2 foot[] = {leg->heel, leg->toe, {leg->planted, 0}};
        add(hash, foot, sizeof foot);
        add(hash, leg->joints, (size_t)leg->joint_count * sizeof *leg->joints);
    }
    for (int i = 0; i < pose->hand_count; i++)
        add(hash, &pose->hands[i].at, sizeof(gp_vec2));
}

/* The hash in hexadecimal, or what went wrong. */
static const char *hash_poses(const char *scene_text)
{
    static failure result;
    source in;
    if (!source_from_bytes(&in, "scene", scene_text, strlen(scene_text), &result))
        return result.text;
    scene *s = scene_read(&in, &result);
    gp_pose *pose = gp_pose_create();
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    bool ran = s && pose;
    for (int frame = 0; ran && frame <= SECONDS * FRAMES_A_SECOND; frame++) {
        ran = scene_seek(s, (double)frame / FRAMES_A_SECOND) && scene_pose(s, 0, 0, pose);
        if (ran)
            add_pose(&hash, pose);
    }
    if (s)
        failure_set(&result, NULL, 0, ran ? "%016" PRIx64 : "it stopped", hash);
    gp_pose_destroy(pose);
    scene_destroy(s);
    source_close(&in);
    return result.text;
}

#if IN_BROWSER
const char *EXPORTED(pose_bits)(const char *scene_text) { return hash_poses(scene_text); }
#else
int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        puts(hash_poses(argv[i]));
    return 0;
}
#endif

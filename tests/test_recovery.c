#include "formats/recovery.h"
#include "scene/edit_terrain.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* A window whose work is a line at this height. */
static recovery *window_with_work(const scratch_path *folder, double height, const char *save_path)
{
    recovery *r = recovery_open(folder->text, NULL);
    assert_non_null(r);
    scene *s = sandbox_open("{\"creatures\": []}");
    assert_true(scene_add_shape(s, GP_SHAPE_LINE, PLACES({-1, height}, {1, height})) != 0);
    recovery_keep(r, s, save_path);
    scene_destroy(s); /* perhaps while it is being written */
    while (recovery_busy(r))
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    return r;
}

static double take_height(recovery *r)
{
    scene *s = recovery_take(r, NULL);
    assert_non_null(s);
    double height = top_at(s, 0);
    scene_destroy(s);
    return height;
}

static void work_survives_a_kill_and_is_offered_until_it_is_saved(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    pid_t child = fork();
    if (child == 0) {
        window_with_work(&folder, 3, "/work in progress.json");
        raise(SIGKILL);
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));

    recovery_offer offer;
    for (int start = 0; start < 3; start++) { /* it is ignored, taken, and taken and saved */
        recovery *r = recovery_open(folder.text, NULL);
        assert_true(recovery_find(r, &offer));
        assert_string_equal(offer.save_path, "/work in progress.json");
        if (start > 0)
            assert_near(take_height(r), 3);
        if (start > 1)
            recovery_clear(r);
        recovery_close(r);
    }
    assert_int_equal(rmdir(folder.text), 0); /* nothing is left in it */
}

static void two_windows_keep_their_own_work_and_are_not_offered_each_others(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    recovery *first = window_with_work(&folder, 1, NULL),
             *second = window_with_work(&folder, 2, NULL);
    recovery_offer offer;
    assert_false(recovery_find(first, &offer) || recovery_find(second, &offer));
    recovery_close(first);
    recovery_close(second);

    first = recovery_open(folder.text, NULL);
    second = recovery_open(folder.text, NULL);
    assert_true(recovery_find(first, &offer));
    assert_int_equal(offer.others, 1);
    assert_true(recovery_find(second, &offer));
    assert_int_equal(offer.others, 0);
    assert_near(take_height(first) * take_height(second), 2);
    recovery_close(first);
    recovery_close(second);
    scratch_remove(&folder);
}

static void the_newest_work_is_offered_first_even_within_one_second(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    for (int height = 1; height <= 4; height++) {
        recovery_close(window_with_work(&folder, height, NULL));
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL); /* past the kernel's tick */
    }
    for (int height = 4; height >= 1; height--) {
        recovery *r = recovery_open(folder.text, NULL);
        recovery_offer offer;
        assert_true(recovery_find(r, &offer));
        assert_near(take_height(r), height);
        recovery_clear(r);
        recovery_close(r);
    }
    scratch_remove(&folder);
}

static void each_keep_replaces_the_last_whole(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    recovery *r = window_with_work(&folder, 1, NULL);
    scene *s = sandbox_open("{\"terrain\": \"playground\"}");
    recovery_keep(r, s, NULL);
    gp_shape_id ground = terrain_shape_at(scene_terrain(s), 0);
    assert_true(scene_add_hole(s, ground, PLACES({0, -9}, {1, -9}, {0, -8})));
    assert_true(scene_remove_shape(s, terrain_shape_at(scene_terrain(s), 1)));
    recovery_keep(r, s, NULL);
    recovery_close(r);

    r = recovery_open(folder.text, NULL);
    recovery_offer offer;
    assert_true(recovery_find(r, &offer));
    scene *recovered = recovery_take(r, NULL);
    assert_int_equal(hash_terrain(recovered), hash_terrain(s));
    scene_destroy(recovered);
    scene_destroy(s);
    recovery_close(r);
    scratch_remove(&folder);
}

static void discarded_work_is_not_offered_again(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    recovery_close(window_with_work(&folder, 1, NULL));
    recovery *r = recovery_open(folder.text, NULL);
    recovery_offer offer;
    assert_true(recovery_find(r, &offer));
    recovery_discard(r);
    assert_false(recovery_find(r, &offer));
    recovery_close(r);
    scratch_remove(&folder);
}

static void a_failed_write_is_reported_once(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    recovery *r = recovery_open(folder.text, NULL);
    scratch_remove(&folder);
    scene *s = sandbox_open("{\"creatures\": []}");
    recovery_keep(r, s, NULL);
    recovery_clear(r); /* waits for the write */
    failure why;
    assert_true(recovery_failed(r, &why));
    assert_contains(why.text, "scene.json");
    assert_false(recovery_failed(r, &why));
    scene_destroy(s);
    recovery_close(r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_survives_a_kill_and_is_offered_until_it_is_saved),
        cmocka_unit_test(two_windows_keep_their_own_work_and_are_not_offered_each_others),
        cmocka_unit_test(the_newest_work_is_offered_first_even_within_one_second),
        cmocka_unit_test(each_keep_replaces_the_last_whole),
        cmocka_unit_test(discarded_work_is_not_offered_again),
        cmocka_unit_test(a_failed_write_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

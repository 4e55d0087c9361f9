#include "formats/recovery.h"
#include "formats/replaceable.h"
#include "scene/edit_terrain.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static kept_list list;

static const work_origin ORIGIN = {"/work in progress.json", 77, "work in progress.json"};

/* A window whose work is a line at this height. */
static recovery *window_with_work(const scratch_path *folder, double height)
{
    recovery *r = recovery_open(folder->text);
    scene *s = sandbox_open("{\"creatures\": []}");
    assert_true(scene_add_shape(s, GP_SHAPE_LINE, PLACES({-1, height}, {1, height})) != 0);
    recovery_keep(r, s, &ORIGIN);
    scene_destroy(s); /* perhaps while it is being written */
    assert_true(recovery_check(r, NULL));
    return r;
}

static size_t count_listed(const scratch_path *folder)
{
    recovery_list(folder->text, NULL, &list);
    return list.count;
}

static double take_height(recovery *r, size_t index)
{
    char taken[PATH_SIZE];
    assert_true(recovery_take(r, &list.items[index], taken, NULL));
    scene *s = scene_load(taken, NULL);
    assert_non_null(s);
    double height = top_at(s, 0);
    scene_destroy(s);
    return height;
}

static void work_survives_a_kill_and_is_listed_until_it_is_saved(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    pid_t child = fork();
    if (child == 0) {
        window_with_work(&folder, 3);
        raise(SIGKILL);
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));

    for (int start = 0; start < 3; start++) { /* it is ignored, taken, and taken and saved */
        recovery *r = recovery_open(folder.text);
        assert_int_equal(count_listed(&folder), 1);
        assert_string_equal(list.items->origin.save_path, ORIGIN.save_path);
        assert_int_equal(list.items->origin.stamp, ORIGIN.stamp);
        if (start > 0)
            assert_near(take_height(r, 0), 3);
        if (start > 1)
            recovery_clear(r);
        recovery_close(r);
    }
    assert_int_equal(rmdir(folder.text), 0); /* nothing is left in it */
}

static void work_that_a_window_has_is_not_listed_taken_or_discarded(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    recovery *first = window_with_work(&folder, 1), *second = recovery_open(folder.text);
    assert_int_equal(count_listed(&folder), 0);
    recovery_list(folder.text, first, &list);
    assert_true(list.count == 1 && list.items->held);

    failure why;
    assert_false(recovery_take(second, list.items, (char[PATH_SIZE]){0}, &why));
    assert_contains(why.text, "another window");
    recovery_discard(list.items);
    recovery_close(first);
    recovery_close(second);
    assert_int_equal(count_listed(&folder), 1);
    recovery_discard(list.items);
    assert_int_equal(count_listed(&folder), 0);
    scratch_remove(&folder);
}

static void all_work_is_listed_newest_first_even_within_one_second(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    for (int height = 1; height <= 4; height++) {
        recovery_close(window_with_work(&folder, height));
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL); /* past the kernel's tick */
    }
    assert_int_equal(count_listed(&folder), 4);
    for (size_t i = 0; i < 4; i++) {
        recovery *r = recovery_open(folder.text);
        assert_near(take_height(r, i), 4.0 - (double)i);
        recovery_close(r);
    }
    scratch_remove(&folder);
}

static void each_keep_replaces_the_last_whole(void **state)
{
    (void)state;
    scratch_path folder = scratch_create();
    recovery *r = window_with_work(&folder, 1);
    scene *s = sandbox_open("{\"terrain\": \"playground\"}");
    recovery_keep(r, s, &ORIGIN);
    gp_shape_id ground = terrain_shape_at(scene_terrain(s), 0);
    assert_true(scene_add_hole(s, ground, PLACES({0, -9}, {1, -9}, {0, -8})));
    assert_true(scene_remove_shape(s, terrain_shape_at(scene_terrain(s), 1)));
    recovery_keep(r, s, &(work_origin){.name = "A lesson"});
    recovery_close(r);

    r = recovery_open(folder.text);
    assert_int_equal(count_listed(&folder), 1);
    assert_string_equal(list.items->origin.name, "A lesson");
    char taken[PATH_SIZE];
    assert_true(recovery_take(r, list.items, taken, NULL));
    scene *recovered = scene_load(taken, NULL);
    assert_int_equal(hash_terrain(recovered), hash_terrain(s));
    scene_destroy(recovered);
    scene_destroy(s);
    recovery_close(r);
    scratch_remove(&folder);
}

static void work_that_release_1_kept_is_listed(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(), slot = scratch_file(&folder, "window-abcdef");
    assert_int_equal(mkdir(slot.text, 0700), 0);
    scratch_write(&slot, "scene.json", "{}", 2);
    scratch_write(&slot, "origin", "/a/g.json", strlen("/a/g.json"));
    assert_int_equal(count_listed(&folder), 1);
    assert_string_equal(list.items->origin.save_path, "/a/g.json");
    assert_string_equal(list.items->origin.name, "g.json");
    assert_int_equal(list.items->origin.stamp, 0);
    scratch_remove(&folder);
}

static void a_failure_lasts_until_a_keep_succeeds(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(), obstacle = scratch_write(&folder, "state", "", 0);
    recovery *r = recovery_open(obstacle.text);
    scene *s = sandbox_open("{\"creatures\": []}");
    failure why;
    recovery_keep(r, s, &ORIGIN);
    assert_false(recovery_check(r, NULL) || recovery_check(r, &why));
    assert_contains(why.text, "state");
    unlink(obstacle.text);
    recovery_keep(r, s, &ORIGIN);
    assert_true(recovery_check(r, NULL));
    scratch_remove(&folder);
    assert_false(recovery_check(r, NULL));
    scene_destroy(s);
    recovery_close(r);
}

static void a_file_is_replaceable_only_if_a_scene_keeps_all_of_it(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"Shapes\": [{\"kind\": \"line\", \"points\": [[0, 0], [1, 0]]}]}", NULL},
        {"{\"terrain\": \"flat\", \"creature\": \"dog\", \"script\": \"1 jump\"}", NULL},
        {"{\"by\": \"me\", \"shapes\": []}", "\"by\""},
        {"{\"start\": 12, \"shapes\": []}", "\"start\""},
        {"{\"shapes\": [{\"kind\": \"line\", \"id\": 1}]}", "\"id\""},
        {"{\"version\": 1, \"time\": 2}", "\"time\""},
        {"{\"version\": 1, \"log\": []}", "\"log\""},
        {"{\"terrain\": \"level.svg\"}", "level.svg"},
        {"{\"creatures\": [\"dog\", {\"preset\": \"pet.ini\"}]}", "pet.ini"}};
    scratch_path folder = scratch_create();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        failure why;
        scratch_path file = scratch_write(&folder, "a.json", CASES[i][0], strlen(CASES[i][0]));
        assert_int_equal(file_is_replaceable(file.text, &why), !CASES[i][1]);
        if (CASES[i][1])
            assert_contains(why.text, CASES[i][1]);
    }

    /* Whatever a saved scene can hold, it can be saved over again. */
    scene *s = scene_load("tests/fixtures/scene-v1.json", NULL);
    scratch_path saved = scratch_file(&folder, "saved.json");
    assert_true(scene_save(saved.text, s, SCENE_DOCUMENT, NULL));
    assert_true(file_is_replaceable(saved.text, NULL));
    scene_destroy(s);
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_survives_a_kill_and_is_listed_until_it_is_saved),
        cmocka_unit_test(work_that_a_window_has_is_not_listed_taken_or_discarded),
        cmocka_unit_test(all_work_is_listed_newest_first_even_within_one_second),
        cmocka_unit_test(each_keep_replaces_the_last_whole),
        cmocka_unit_test(work_that_release_1_kept_is_listed),
        cmocka_unit_test(a_failure_lasts_until_a_keep_succeeds),
        cmocka_unit_test(a_file_is_replaceable_only_if_a_scene_keeps_all_of_it),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(list.items);
    return failures;
}

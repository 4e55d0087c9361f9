#include "platform/folder.h"
#include "support/check.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static failure why;

static void assert_holds(const char *path, const char *text)
{
    char *found = scratch_read(path, NULL);
    assert_string_equal(found, text);
    free(found);
}

static int count_files(const scratch_path *folder)
{
    folder_listing listing;
    assert_true(folder_list(folder->text, &listing));
    int count = listing.count;
    folder_listing_free(&listing);
    return count;
}

static void a_save_goes_through_a_link_and_keeps_the_permissions(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(), link = scratch_file(&folder, "link");
    scratch_path file = scratch_write(&folder, "file", "old", 3);
    assert_int_equal(chmod(file.text, 0640) + symlink("file", link.text), 0);
    assert_true(file_save(link.text, "new", 3, &why));
    struct stat status;
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(file.text, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_holds(file.text, "new");
    assert_int_equal(count_files(&folder), 2);
    scratch_remove(&folder);
}

static void a_cancelled_save_leaves_no_trace(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(), file = scratch_write(&folder, "file", "old", 3);
    saving save;
    assert_true(file_save_begin(&save, file.text, &why));
    fputs("half", save.stream);
    fflush(save.stream);
    assert_holds(file.text, "old");
    file_save_cancel(&save);
    assert_int_equal(count_files(&folder), 1);
    scratch_remove(&folder);
}

static void running_out_of_room_leaves_the_old_file_whole(void **state)
{
    (void)state;
    static const char BIG[100000];
    scratch_path folder = scratch_create(), file = scratch_write(&folder, "file", "old", 3);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    bool saved = file_save(file.text, BIG, sizeof BIG, &why);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(why.text, "file: cannot be saved");
    assert_holds(file.text, "old");
    assert_int_equal(count_files(&folder), 1);
    scratch_remove(&folder);
}

static void a_read_only_folder_or_file_is_left_alone(void **state)
{
    (void)state;
    const uid_t nobody = 65534; /* root may write anywhere */
    scratch_path folder = scratch_create(), file = scratch_write(&folder, "file", "old", 3);
    for (int folder_locked = 0; folder_locked < 2; folder_locked++) {
        chmod(file.text, folder_locked ? 0666 : 0444);
        chmod(folder.text, folder_locked ? 0555 : 0777);
        bool root = geteuid() == 0;
        if (root && seteuid(nobody) != 0)
            skip();
        bool saved = file_save(file.text, "new", 3, &why);
        assert_true(!root || seteuid(0) == 0);
        assert_false(saved);
        assert_contains(why.text, "read-only");
        assert_holds(file.text, "old");
    }
    chmod(folder.text, 0700);
    scratch_remove(&folder);
}

static void a_path_that_cannot_be_used_is_explained(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(), deep = scratch_file(&folder, "a/b");
    buffer bytes;
    assert_false(file_save(deep.text, "", 0, &why));
    assert_contains(why.text, "its folder does not exist");
    assert_false(file_read(deep.text, &bytes, &why));
    assert_contains(why.text, "a/b: there is no such file");
    assert_true(folder_make_all(deep.text, &why));
    assert_false(file_read(deep.text, &bytes, &why));
    assert_contains(why.text, "is a folder");
    assert_false(file_save(deep.text, "", 0, &why));
    scratch_path file = scratch_write(&folder, "file", "", 0);
    assert_false(folder_make_all(file.text, &why));
    assert_int_equal(truncate(file.text, LIMIT_FILE_BYTES + 1), 0);
    assert_false(file_read(file.text, &bytes, &why));
    assert_contains(why.text, "limit of 256 MB");
    scratch_remove(&folder);
}

static void a_folder_lists_its_files_in_order_and_goes_with_them(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(), link = scratch_file(&folder, "a");
    scratch_write(&folder, "b", "four", 4);
    assert_int_equal(symlink("b", link.text), 0);
    folder_listing listing;
    assert_true(folder_list(folder.text, &listing) && listing.count == 2);
    assert_string_equal(listing.names[0], "a");
    folder_listing_free(&listing);
    file_info info = file_inspect(link.text);
    assert_true(info.kind == FILE_REGULAR && info.is_link && info.size == 4);
    assert_int_equal(file_inspect(folder.text).kind, FILE_FOLDER);
    folder_remove_with_files(folder.text);
    assert_false(file_exists(folder.text) || folder_list(folder.text, &listing));
}

static void a_save_keeps_hard_links(void **state)
{
    (void)state;
    scratch_path folder = scratch_create(), other = scratch_file(&folder, "other");
    scratch_path file = scratch_write(&folder, "file", "old", 3);
    assert_int_equal(link(file.text, other.text), 0);
    assert_true(file_save(file.text, "longer", 6, &why));
    assert_holds(other.text, "longer");
    assert_true(file_save(file.text, "no", 2, &why));
    assert_holds(other.text, "no");

    /* The disk fills after the temporary file is written. */
    saving save;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    assert_true(file_save_begin(&save, file.text, &why));
    fputs("much too long", save.stream);
    fflush(save.stream);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max});
    bool saved = file_save_finish(&save, &why);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_holds(other.text, "no");
    assert_int_equal(count_files(&folder), 2);
    scratch_remove(&folder);
}

static void a_save_keeps_the_owner_whoever_makes_it(void **state)
{
    (void)state;
    const uid_t owner = 1234, savers[] = {0, 65534};
    if (geteuid() != 0)
        skip();
    scratch_path folder = scratch_create(), file = scratch_write(&folder, "file", "old", 3);
    assert_int_equal(chown(file.text, owner, owner), 0);
    assert_int_equal(chmod(file.text, 0666) + chmod(folder.text, 0777), 0);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(seteuid(savers[i]), 0);
        bool saved = file_save(file.text, i ? "one" : "two", 3, &why);
        assert_true(seteuid(0) == 0 && saved);
        struct stat status;
        assert_true(stat(file.text, &status) == 0 && status.st_uid == owner &&
                    status.st_gid == owner);
        assert_holds(file.text, i ? "one" : "two");
    }
    scratch_remove(&folder);
}

static void the_users_folders_follow_the_xdg_rules(void **state)
{
    (void)state;
    static const char LIST[] = "# XDG_PICTURES_DIR=\"/no\"\nXDG_PICTURES_DIR=\"$HOME/My Bilder\"\n";
    scratch_path home = scratch_create(), config = scratch_file(&home, ".config");
    char path[PATH_SIZE];
    setenv("HOME", home.text, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_PICTURES_DIR");
    assert_true(folder_for_pictures(path));
    assert_string_equal(path, scratch_file(&home, "Pictures").text);

    struct stat status;
    assert_true(folder_make_all(scratch_file(&config, "deep").text, &why));
    assert_true(stat(config.text, &status) == 0 && (status.st_mode & 0777) == 0700);
    scratch_write(&config, "user-dirs.dirs", LIST, strlen(LIST));
    assert_true(folder_for_pictures(path));
    assert_string_equal(path, scratch_file(&home, "My Bilder").text);
    setenv("XDG_PICTURES_DIR", "/photos", 1);
    assert_true(folder_for_pictures(path));
    assert_string_equal(path, "/photos");
    scratch_remove(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_goes_through_a_link_and_keeps_the_permissions),
        cmocka_unit_test(a_cancelled_save_leaves_no_trace),
        cmocka_unit_test(running_out_of_room_leaves_the_old_file_whole),
        cmocka_unit_test(a_read_only_folder_or_file_is_left_alone),
        cmocka_unit_test(a_path_that_cannot_be_used_is_explained),
        cmocka_unit_test(a_folder_lists_its_files_in_order_and_goes_with_them),
        cmocka_unit_test(a_save_keeps_hard_links),
        cmocka_unit_test(a_save_keeps_the_owner_whoever_makes_it),
        cmocka_unit_test(the_users_folders_follow_the_xdg_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* scripts/needs.sh on make-believe machines, whose whole PATH is one scratch folder. */
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

typedef struct machine {
    scratch_path folder;
    char *output;
} machine;

static int run_shell(const machine *m, const char *command)
{
    assert_int_equal(setenv("MACHINE", m->folder.text, 1), 0);
    int status = system(command);
    return WEXITSTATUS(status);
}

static void add_program(const machine *m, const char *name, const char *body)
{
    char script[256];
    int length = snprintf(script, sizeof script, "#!/bin/sh\n%s\n", body);
    assert_int_equal(chmod(scratch_write(&m->folder, name, script, (size_t)length).text, 0755), 0);
}

/* It lacks only cairo, which any run of its package manager installs. */
static machine machine_with(const char *manager, const char *user)
{
    machine m = {scratch_create(), NULL};
    assert_int_equal(run_shell(&m, "for tool in sh cat cut sed paste tr sort env grep; do "
                                   "ln -s \"$(command -v $tool)\" \"$MACHINE\"; done"),
                     0);
    add_program(&m, "uname", strcmp(manager, "brew") == 0 ? "echo Darwin" : "echo Linux");
    add_program(&m, "id", strcmp(user, "root") == 0 ? "echo 0" : "echo 1000");
    add_program(&m, "cc", "exit 0");
    add_program(&m, "fc-list", "echo a-font.ttf");
    add_program(&m, "pkg-config", "[ $2 != cairo ] || [ -e \"$MACHINE/installed\" ]");
    add_program(&m, manager, "echo \"ran: $*\"; : >\"$MACHINE/installed\"");
    return m;
}

static int run_needs(machine *m)
{
    int status =
        run_shell(m, "env -i MACHINE=\"$MACHINE\" PATH=\"$MACHINE\" /bin/sh scripts/needs.sh "
                     "core files program </dev/null >\"$MACHINE/output\" 2>&1");
    free(m->output);
    m->output = scratch_read(scratch_file(&m->folder, "output").text, NULL);
    return status;
}

static void machine_remove(machine *m)
{
    scratch_remove(&m->folder);
    free(m->output);
}

static void each_system_installs_only_what_is_missing_and_only_once(void **state)
{
    (void)state;
    static const char *const SYSTEMS[][3] = {
        {"apt-get", "root",
         "ran: -o DPkg::Lock::Timeout=-1 install -y --no-install-recommends libcairo2-dev\n"},
        {"dnf", "root", "ran: install -y cairo-devel\n"},
        {"pacman", "root", "ran: -S --needed --noconfirm cairo\n"},
        {"brew", "user", "ran: install cairo\n"}};
    for (int i = 0; i < 4; i++) {
        machine m = machine_with(SYSTEMS[i][0], SYSTEMS[i][1]);
        assert_int_equal(run_needs(&m), 0);
        assert_contains(m.output, SYSTEMS[i][2]);
        assert_int_equal(run_needs(&m), 0);
        assert_string_equal(m.output, "");
        machine_remove(&m);
    }
}

static void with_no_way_to_ask_for_a_password_it_prints_the_command(void **state)
{
    (void)state;
    machine m = machine_with("dnf", "user");
    add_program(&m, "sudo", "exit 1");
    assert_int_equal(run_needs(&m), 1);
    assert_contains(m.output, "    sudo dnf install -y cairo-devel\n");
    assert_null(strstr(m.output, "ran:"));
    machine_remove(&m);
}

static void an_unknown_system_is_told_what_to_look_for(void **state)
{
    (void)state;
    machine m = machine_with("emerge", "root");
    assert_int_equal(run_needs(&m), 1);
    assert_contains(m.output, "missing: cairo");
    machine_remove(&m);
}

static void an_installation_that_did_not_help_is_a_failure(void **state)
{
    (void)state;
    machine m = machine_with("apt-get", "root");
    add_program(&m, "fc-list", "exit 0");
    assert_int_equal(run_needs(&m), 1);
    assert_contains(m.output, "Still missing after the installation: font");
    machine_remove(&m);
}

static void it_waits_while_another_apt_holds_the_lists(void **state)
{
    (void)state;
    machine m = machine_with("apt-get", "root");
    add_program(&m, "sleep", ": >\"$MACHINE/free\"");
    add_program(&m, "apt-get",
                "cd \"$MACHINE\"; [ -e free ] || { echo 'E: Could not get lock' >&2; exit 100; }\n"
                "if [ $1 = update ]; then : >lists; else [ -e lists ] && : >installed; fi");
    assert_int_equal(run_needs(&m), 0);
    machine_remove(&m);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_system_installs_only_what_is_missing_and_only_once),
        cmocka_unit_test(with_no_way_to_ask_for_a_password_it_prints_the_command),
        cmocka_unit_test(an_unknown_system_is_told_what_to_look_for),
        cmocka_unit_test(an_installation_that_did_not_help_is_a_failure),
        cmocka_unit_test(it_waits_while_another_apt_holds_the_lists),
    };
    return cmocka_run_group_tests_name("needs", tests, NULL, NULL);
}

#include "platform/process.h"

#include "platform/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const double POLL_INTERVAL = 0.005; /* seconds */

struct process {
    pid_t id;  /* 0 once it has ended */
    int input; /* -1 once it is closed */
    int status;
    FILE *errors;
};

static int spawn(process *p, const char *const *words, int its_input)
{
    posix_spawn_file_actions_t files;
    int error = posix_spawn_file_actions_init(&files);
    if (error)
        return error;
    posix_spawn_file_actions_adddup2(&files, its_input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, fileno(p->errors), STDERR_FILENO);
    pid_t id = 0;
    error = posix_spawnp(&id, words[0], &files, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&files);
    p->id = error ? 0 : id;
    return error;
}

process *process_start(const char *const *words)
{
    process *p = malloc(sizeof *p);
    if (!p)
        return NULL;
    *p = (process){.input = -1, .errors = tmpfile()};
    int ends[2];
    if (p->errors && pipe(ends) == 0) {
        /* If any other program held the writing end, this one would never see it close. */
        p->input = ends[1];
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        int error = spawn(p, words, ends[0]);
        close(ends[0]);
        errno = error;
    }
    if (p->id)
        return p;
    int cause = errno;
    process_end(p);
    errno = cause;
    return NULL;
}

bool process_feed(process *p, const void *bytes, size_t size)
{
    for (const char *rest = bytes; size > 0;) {
        ssize_t taken = write(p->input, rest, size);
        if (taken <= 0)
            return false;
        rest += taken;
        size -= (size_t)taken;
    }
    return true;
}

static void close_input(process *p)
{
    if (p->input >= 0)
        close(p->input);
    p->input = -1;
}

bool process_finish(process *p)
{
    close_input(p);
    if (p->id && waitpid(p->id, &p->status, WNOHANG) == 0)
        clock_sleep(POLL_INTERVAL);
    else
        p->id = 0;
    return p->id == 0;
}

static void stop(process *p)
{
    if (p->id) {
        kill(p->id, SIGKILL);
        while (waitpid(p->id, &p->status, 0) < 0 && errno == EINTR)
            continue;
    }
    p->id = 0;
    close_input(p);
}

bool process_succeeded(process *p, failure *complaint)
{
    stop(p);
    char line[FAILURE_SIZE] = "";
    bool spoke = fseek(p->errors, 0, SEEK_SET) == 0 && fgets(line, sizeof line, p->errors);
    line[strcspn(line, "\n")] = '\0';
    failure_set(complaint, NULL, 0, "%s", spoke ? line : "it stopped without saying why");
    return !spoke && WIFEXITED(p->status) && WEXITSTATUS(p->status) == 0;
}

void process_end(process *p)
{
    if (!p)
        return;
    stop(p);
    if (p->errors)
        fclose(p->errors);
    free(p);
}

#include "support/desktop.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { PATIENCE_SECONDS = 60, POLL_NANOSECONDS = 20000000, MOST_WORDS = 512, LINE_SIZE = 4096 };

/* ---- Processes ---- */

/* The child does not outlive a test that crashes. */
static pid_t fork_child(void)
{
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
#ifdef __linux__
    if (child == 0)
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    return child;
}

static void become(const char *const *words)
{
    execvp(words[0], (char *const *)words);
    perror(words[0]);
    _exit(127);
}

static void read_line(int from, char *line, size_t size)
{
    size_t length = 0;
    while (length + 1 < size && read(from, line + length, 1) == 1 && line[length] != '\n')
        length++;
    line[length] = '\0';
}

void desktop_await(bool (*holds)(const void *context), const void *context, const char *what)
{
    for (time_t limit = time(NULL) + PATIENCE_SECONDS; !holds(context);) {
        if (time(NULL) > limit)
            fail_msg("waited in vain for %s", what);
        nanosleep(&(struct timespec){0, POLL_NANOSECONDS}, NULL);
    }
}

static bool has_ended(const void *process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t) * (const pid_t *)process, &info, WEXITED | WNOHANG | WNOWAIT) ||
           info.si_pid;
}

static int reap(pid_t process)
{
    int status = 0;
    waitpid(process, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int desktop_wait(pid_t *process)
{
    desktop_await(has_ended, process, "the program to end");
    int status = reap(*process);
    *process = 0;
    return status;
}

void desktop_kill(running *r)
{
    if (r->process > 0) {
        kill(r->process, SIGKILL);
        desktop_wait(&r->process);
    }
}

/* ---- The server ---- */

void desktop_start(desktop *d)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    d->server = fork_child();
    if (d->server == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        become((const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-dpi",
                                "96", "-nolisten", "tcp", "-noreset", NULL});
    }
    close(ends[1]);
    d->display[0] = ':';
    read_line(ends[0], d->display + 1, sizeof d->display - 1);
    close(ends[0]);
    if (!d->display[1])
        fail_msg("Xvfb did not start");
}

void desktop_stop(desktop *d)
{
    kill(d->server, SIGTERM);
    desktop_wait(&d->server);
}

/* ---- xdotool ---- */

/* True if it succeeded. Its first line of output replaces the command. */
static bool xdotool(const desktop *d, char line[LINE_SIZE])
{
    const char *words[MOST_WORDS] = {"xdotool"};
    size_t count = 1;
    for (char *word = strtok(line, " "); word && count + 1 < MOST_WORDS; word = strtok(NULL, " "))
        words[count++] = word;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork_child();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        setenv("DISPLAY", d->display, 1);
        become(words);
    }
    close(ends[1]);
    read_line(ends[0], line, LINE_SIZE);
    bool fine = reap(child) == 0;
    close(ends[0]);
    return fine;
}

void desktop_do(const desktop *d, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    assert_true(xdotool(d, line));
}

/* ---- The program ---- */

pid_t desktop_spawn(const desktop *d, const scratch_path *folder, const char *const *words)
{
    static const char *const UNWANTED[] = {"DISPLAY",       "WAYLAND_DISPLAY", "SDL_VIDEODRIVER",
                                           "GDK_SCALE",     "XMODIFIERS",      "GAITPAD_SCALE",
                                           "XDG_DATA_HOME", "XDG_STATE_HOME",  "XDG_CACHE_HOME"};
    pid_t child = fork_child();
    if (child > 0)
        return child;
    for (size_t i = 0; i < sizeof UNWANTED / sizeof *UNWANTED; i++)
        unsetenv(UNWANTED[i]);
    if (d)
        setenv("DISPLAY", d->display, 1);
    setenv("HOME", folder->text, 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    if (chdir(folder->text) != 0)
        _exit(127);
    dup2(open("errors", O_WRONLY | O_CREAT | O_APPEND, 0600), STDERR_FILENO);
    become(words);
    return 0;
}

typedef struct question {
    const desktop *desktop;
    running *running;
    const char *text;
} question;

/* The title gets its full form once the first frame is drawn. */
static bool window_found(const void *context)
{
    const question *q = context;
    char line[LINE_SIZE];
    if (has_ended(&q->running->process))
        fail_msg("the program ended before its window opened");
    snprintf(line, sizeof line, "search --all --onlyvisible --pid %d --name .gaitpad",
             (int)q->running->process);
    bool found = xdotool(q->desktop, line);
    snprintf(q->running->window, sizeof q->running->window, "%.20s", line);
    return found;
}

running desktop_open(const desktop *d, const scratch_path *folder, const char *const *words)
{
    running r = {.process = desktop_spawn(d, folder, words)};
    desktop_await(window_found, &(question){d, &r, NULL}, "the window");
    /* With the window in the corner, its coordinates are the screen's. */
    desktop_do(d, "windowmove %s 0 0 windowraise %s windowfocus --sync %s", r.window, r.window,
               r.window);
    return r;
}

static bool title_is(const void *context)
{
    const question *q = context;
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "getwindowname %s", q->running->window);
    assert_true(xdotool(q->desktop, line));
    return strcmp(line, q->text) == 0;
}

void desktop_await_title(const desktop *d, const running *r, const char *title)
{
    running copy = *r;
    desktop_await(title_is, &(question){d, &copy, title}, title);
}

static bool file_holds(const void *context)
{
    const char *const *path_and_part = context;
    size_t size = 0;
    char *text = access(path_and_part[0], F_OK) == 0 ? scratch_read(path_and_part[0], &size) : NULL;
    bool holds = size > 0 && strstr(text, path_and_part[1]);
    free(text);
    return holds;
}

void desktop_await_text(const char *path, const char *part)
{
    desktop_await(file_holds, (const char *[]){path, part}, part);
}

typedef struct file_count {
    const char *pattern;
    size_t count;
    scratch_path *last;
} file_count;

static bool files_number(const void *context)
{
    const file_count *wanted = context;
    glob_t found = {0};
    glob(wanted->pattern, 0, NULL, &found);
    size_t count = found.gl_pathc;
    if (count > 0)
        snprintf(wanted->last->text, sizeof wanted->last->text, "%s", found.gl_pathv[count - 1]);
    globfree(&found);
    return count == wanted->count;
}

scratch_path desktop_await_files(const char *pattern, size_t count)
{
    scratch_path last = {""};
    desktop_await(files_number, &(file_count){pattern, count, &last}, pattern);
    return last;
}

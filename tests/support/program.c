#include "support/program.h"

#include "cli/cli.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 64, LINE_SIZE = 2048 };

/* The folder that runs see is inside the one that holds their output. */
static scratch_path beside(const shell *sh, const char *name)
{
    char relative[32];
    snprintf(relative, sizeof relative, "../%s", name);
    return scratch_file(&sh->folder, relative);
}

typedef struct owned_shell {
    shell shell;
    scratch_path outer;
} owned_shell;

int shell_set_up(void **state)
{
    owned_shell *owned = calloc(1, sizeof *owned);
    assert_non_null(owned);
    *state = owned;
    owned->outer = scratch_create();
    owned->shell.folder = scratch_file(&owned->outer, "home");
    return mkdir(owned->shell.folder.text, 0777);
}

int shell_tear_down(void **state)
{
    owned_shell *owned = *state;
    scratch_remove(&owned->outer);
    free(owned->shell.out);
    free(owned->shell.errors);
    free(owned);
    return 0;
}

static int split_words(char *line, char *words[MOST_WORDS])
{
    int count = 0;
    while (*line && count < MOST_WORDS - 1) {
        bool quoted = *line == '\'';
        words[count++] = line + quoted;
        line += quoted + strcspn(line + quoted, quoted ? "'" : " ");
        if (*line)
            *line++ = '\0';
        line += strspn(line, " ");
    }
    words[count] = NULL;
    return count;
}

static void redirect(int descriptor, const char *path, int flags)
{
    int opened = open(path, flags, 0666);
    if (opened < 0 || dup2(opened, descriptor) < 0)
        _exit(126);
    close(opened);
}

static void enter(const shell *sh)
{
    static const char *const unwanted[] = {"DISPLAY",       "WAYLAND_DISPLAY", "WSL_DISTRO_NAME",
                                           "XDG_DATA_HOME", "XDG_STATE_HOME",  "SDL_VIDEODRIVER"};
    for (size_t i = 0; i < sizeof unwanted / sizeof *unwanted; i++)
        unsetenv(unwanted[i]);
    setenv("HOME", sh->folder.text, 1);
    for (size_t i = 0; i < sizeof sh->variables / sizeof *sh->variables && sh->variables[i]; i++)
        putenv((char *)sh->variables[i]);
    redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
    redirect(STDOUT_FILENO, beside(sh, "out").text, O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, beside(sh, "errors").text, O_WRONLY | O_CREAT | O_TRUNC);
    if (sh->out_descriptor)
        dup2(sh->out_descriptor, STDOUT_FILENO);
    if (sh->file_size_limit)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){sh->file_size_limit, sh->file_size_limit});
    /* cmocka catches crashes, and a test that runs in the background ignores Ctrl+C. */
    static const int restored[] = {SIGINT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    for (size_t i = 0; i < sizeof restored / sizeof *restored; i++)
        signal(restored[i], SIG_DFL);
    if (chdir(sh->folder.text) != 0)
        _exit(126);
}

pid_t shell_start(shell *sh, const char *line)
{
    char copy[LINE_SIZE], *words[MOST_WORDS];
    assert_true(snprintf(copy, sizeof copy, "%s", line) < LINE_SIZE);
    int count = split_words(copy, words);
    assert_true(count > 0);
    fflush(NULL);
    pid_t process = fork();
    assert_true(process >= 0);
    if (process > 0)
        return process;
    enter(sh);
    if (strcmp(words[0], "gaitpad") == 0)
        exit(cli_main(count, words));
    execvp(words[0], words);
    _exit(127);
}

int shell_wait(shell *sh, pid_t process)
{
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    free(sh->out);
    free(sh->errors);
    sh->out = scratch_read(beside(sh, "out").text, &sh->out_size);
    sh->errors = scratch_read(beside(sh, "errors").text, NULL);
    sh->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return sh->status;
}

int shell_run(shell *sh, const char *line) { return shell_wait(sh, shell_start(sh, line)); }

const char *shell_ok(shell *sh, const char *line)
{
    if (shell_run(sh, line) != 0)
        fail_msg("%s\nended with status %d: %s", line, sh->status, sh->errors);
    return sh->out;
}

void shell_fails(shell *sh, const char *line, int status, const char *part)
{
    shell_run(sh, line);
    const char *end = strchr(sh->errors, '\n');
    bool one_line = strncmp(sh->errors, "gaitpad: ", strlen("gaitpad: ")) == 0 && end && !end[1];
    if (sh->status != status || !one_line || !strstr(sh->errors, part) || sh->out_size > 0)
        fail_msg("%s\nshould end with status %d and one line with \"%s\", not %d: %s", line, status,
                 part, sh->status, sh->errors);
}

void shell_write(shell *sh, const char *name, const char *text)
{
    scratch_write(&sh->folder, name, text, strlen(text));
}

char *shell_read(shell *sh, const char *name)
{
    return scratch_read(scratch_file(&sh->folder, name).text, NULL);
}

const char *shell_listing(shell *sh)
{
    shell_ok(sh, "env LC_ALL=C ls -A -I .cache"); /* fontconfig may keep its cache there */
    for (char *end = strchr(sh->out, '\n'); end; end = strchr(end, '\n'))
        *end = ' ';
    return sh->out;
}

decoded shell_decode(shell *sh, const char *name)
{
    char line[LINE_SIZE], *end;
    snprintf(line, sizeof line, "identify -format '%%w %%h' %s", name);
    decoded im = {.width = (int)strtol(shell_ok(sh, line), &end, 10)};
    im.height = (int)strtol(end, NULL, 10);
    snprintf(line, sizeof line, "convert %s -depth 8 rgba:-", name);
    shell_ok(sh, line);
    assert_int_equal(sh->out_size, (size_t)im.width * (size_t)im.height * 4);
    im.bytes = (uint8_t *)sh->out;
    sh->out = NULL;
    return im;
}

const uint8_t *decoded_pixel(const decoded *im, int x, int y)
{
    return im->bytes + 4 * ((size_t)y * (size_t)im->width + (size_t)x);
}

double shell_difference(shell *sh, const char *name, const char *other, int tolerance)
{
    decoded a = shell_decode(sh, name), b = shell_decode(sh, other);
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    size_t count = (size_t)a.width * (size_t)a.height, differing = 0;
    for (size_t i = 0; i < count; i++) {
        bool differs = false;
        for (size_t k = 4 * i; k < 4 * i + 4; k++)
            differs |= abs(a.bytes[k] - b.bytes[k]) > tolerance;
        differing += differs;
    }
    free(a.bytes);
    free(b.bytes);
    return (double)differing / (double)count;
}

const cJSON *value_at(const cJSON *root, const char *path)
{
    const cJSON *value = root;
    for (const char *at = path; value && *at; at += *at == '.') {
        char key[64];
        size_t length = strcspn(at, ".");
        snprintf(key, sizeof key, "%.*s", (int)length, at);
        value = cJSON_IsArray(value) ? cJSON_GetArrayItem(value, (int)strtol(key, NULL, 10))
                                     : cJSON_GetObjectItemCaseSensitive(value, key);
        at += length;
    }
    if (!value)
        fail_msg("the JSON has no %s", path);
    return value;
}

double number_at(const cJSON *root, const char *path)
{
    const cJSON *value = value_at(root, path);
    assert_true(cJSON_IsNumber(value));
    return cJSON_GetNumberValue(value);
}

/* SDL2 copies only text, so a picture is handed to the system's own clipboard program. */
#include "platform/clipboard.h"

#include "base/vec.h"
#include "platform/clock.h"
#include "platform/folder.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { MAX_WORDS = 10 };

/* Seconds. A tool that hangs must not freeze the window for good. */
static const double TIMEOUT = 10, POLL_INTERVAL = 0.005;

/* Each takes the PNG on its standard input, and its path in place of PICTURE_PATH. */
typedef struct tool {
    const char *variable; /* the tool is tried only if this is in the environment; NULL: always */
    const char *advice;   /* for when it is not installed */
    const char *words[MAX_WORDS];
} tool;

static const char PICTURE_PATH[] = "PATH";
static const char APPLESCRIPT[] =
    "set the clipboard to (read (POSIX file (item 1 of arguments)) as «class PNGf»)";
static const char POWERSHELL[] =
    "Add-Type -AssemblyName System.Windows.Forms, System.Drawing; "
    "$png = New-Object IO.MemoryStream; [Console]::OpenStandardInput().CopyTo($png); "
    "[Windows.Forms.Clipboard]::SetImage([Drawing.Image]::FromStream($png))";

static const tool TOOLS[] = {
    {"WSL_DISTRO_NAME",
     "put powershell.exe on the PATH",
     {"powershell.exe", "-NoProfile", "-STA", "-Command", POWERSHELL}},
    {NULL,
     NULL,
     {"osascript", "-e", "on run arguments", "-e", APPLESCRIPT, "-e", "end run", PICTURE_PATH}},
    {"WAYLAND_DISPLAY", "install wl-clipboard", {"wl-copy", "--type", "image/png"}},
    {"DISPLAY", "install xclip", {"xclip", "-selection", "clipboard", "-target", "image/png"}},
};

static bool suits_this_system(const tool *t)
{
    const char *value = t->variable ? getenv(t->variable) : "any";
    return value && *value;
}

/* The Linux tools leave a child behind to serve the clipboard. It must not hold our output open. */
static bool start_tool(const tool *t, const char *path, pid_t *child)
{
    const char *words[MAX_WORDS];
    for (int i = 0; i < MAX_WORDS; i++)
        words[i] = t->words[i] == PICTURE_PATH ? path : t->words[i];
    posix_spawn_file_actions_t files;
    if (posix_spawn_file_actions_init(&files) != 0)
        return false;
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, path, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int error = posix_spawnp(child, words[0], &files, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&files);
    return error == 0;
}

static bool tool_succeeds(pid_t child)
{
    int status = 0;
    for (int poll = 0; poll * POLL_INTERVAL < TIMEOUT; poll++) {
        pid_t ended = waitpid(child, &status, WNOHANG);
        if (ended != 0)
            return ended == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
        clock_sleep(POLL_INTERVAL);
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return false;
}

static bool try_tools(const char *path, failure *why)
{
    const char *advice = NULL, *refused = NULL;
    for (const tool *t = TOOLS; t < TOOLS + COUNT_OF(TOOLS); t++) {
        pid_t child;
        if (!suits_this_system(t))
            continue;
        if (!start_tool(t, path, &child))
            advice = advice ? advice : t->advice;
        else if (tool_succeeds(child))
            return true;
        else
            refused = t->words[0];
    }
    if (refused)
        return FAIL(why, NULL, 0, "%s could not reach the clipboard; save a file instead", refused);
    if (advice)
        return FAIL(why, NULL, 0, "to copy pictures to the clipboard, %s", advice);
    return FAIL(why, NULL, 0, "there is no display, and so no clipboard; save a file instead");
}

bool clipboard_set_picture(png_saver *save, const void *context, failure *why)
{
    const char *temporary = getenv("TMPDIR");
    char prefix[PATH_SIZE], folder[PATH_SIZE], path[PATH_SIZE];
    snprintf(prefix, sizeof prefix, "%s/gaitpad-", temporary && *temporary ? temporary : "/tmp");
    if (!folder_make_unique(folder, prefix))
        return FAIL(why, folder, 0, "cannot be made, to hold the picture: %s", strerror(errno));
    path_printf(path, "%s/picture.png", folder);
    bool copied = save(path, context, why) && try_tools(path, why);
    folder_remove_with_files(folder);
    return copied;
}

void clipboard_set_text(const char *text) { SDL_SetClipboardText(text); }

void clipboard_get_text(buffer *out)
{
    char *text = SDL_GetClipboardText();
    buffer_add(out, text);
    SDL_free(text);
}

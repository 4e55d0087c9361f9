/* Each window has a folder of its own, which holds its lock, its scene and where that came from. */
#include "formats/recovery.h"

#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const char PREFIX[] = "window-", SCENE[] = "scene.json", ORIGIN[] = "origin",
                  LOCK[] = "lock";

/* An empty folder younger than this may belong to a window that is about to lock it. */
enum { STARTING_SECONDS = 60 };

typedef struct slot {
    char folder[PATH_SIZE];
    int lock; /* -1: none is held */
} slot;

struct recovery {
    char root[PATH_SIZE];
    slot own, offered;

    /* The writer's, from its start until it has been joined. */
    pthread_t writer;
    bool started;
    atomic_bool finished;
    scene_def document;
    char save_path[PATH_SIZE];
    bool failed;
    failure why;
};

/* A path too long becomes "", which no call accepts. */
static const char *join(char path[PATH_SIZE], const char *folder, const char *name)
{
    if (snprintf(path, PATH_SIZE, "%s/%s", folder, name) >= PATH_SIZE)
        path[0] = '\0';
    return path;
}

/* ---- Slots ---- */

static void slot_let_go(slot *s)
{
    if (s->lock >= 0)
        close(s->lock);
    s->lock = -1;
}

static bool slot_lock(slot *s)
{
    char path[PATH_SIZE];
    s->lock = open(join(path, s->folder, LOCK), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (s->lock >= 0 && flock(s->lock, LOCK_EX | LOCK_NB) != 0)
        slot_let_go(s);
    return s->lock >= 0;
}

static bool slot_has_work(const slot *s, struct stat *status)
{
    char path[PATH_SIZE];
    return stat(join(path, s->folder, SCENE), status) == 0;
}

/* With any temporary file that a kill left in it. */
static void slot_remove(slot *s)
{
    DIR *folder = s->lock >= 0 ? opendir(s->folder) : NULL;
    if (folder) {
        for (const struct dirent *entry; (entry = readdir(folder));)
            unlinkat(dirfd(folder), entry->d_name, 0);
        closedir(folder);
        rmdir(s->folder);
    }
    slot_let_go(s);
}

static void read_origin(const slot *s, char save_path[PATH_SIZE])
{
    char path[PATH_SIZE];
    buffer text = {0};
    file_read(join(path, s->folder, ORIGIN), &text, NULL);
    snprintf(save_path, PATH_SIZE, "%s", buffer_text(&text));
    buffer_free(&text);
}

/* ---- Keeping ---- */

recovery *recovery_open(const char *folder, failure *why)
{
    recovery *r = calloc(1, sizeof *r);
    if (!r) {
        failure_set(why, NULL, 0, "out of memory");
        return NULL;
    }
    r->offered.lock = -1;
    if (folder)
        snprintf(r->root, sizeof r->root, "%s", folder);
    if (!folder && !file_state_folder(r->root, "recovery")) {
        failure_set(why, NULL, 0, "there is no home folder in which to keep unsaved work");
    } else if (file_make_folder(r->root, why)) {
        join(r->own.folder, r->root, "window-XXXXXX");
        if (mkdtemp(r->own.folder) && slot_lock(&r->own))
            return r;
        failure_set(why, r->root, 0, "cannot keep unsaved work here: %s", strerror(errno));
    }
    free(r);
    return NULL;
}

static void *write_document(void *context)
{
    recovery *r = context;
    char path[PATH_SIZE];
    buffer text = {0};
    scene_def_write(&text, &r->document);
    /* A kill between the two saves must not pair this work with another file's name. */
    char origin[PATH_SIZE];
    read_origin(&r->own, origin);
    if (strcmp(origin, r->save_path) != 0)
        unlink(join(path, r->own.folder, ORIGIN));
    r->failed =
        !file_save_buffer(join(path, r->own.folder, SCENE), &text, &r->why) ||
        !file_save(join(path, r->own.folder, ORIGIN), r->save_path, strlen(r->save_path), &r->why);
    buffer_free(&text);
    atomic_store(&r->finished, true);
    return NULL;
}

static void wait_for_writer(recovery *r)
{
    if (r->started)
        pthread_join(r->writer, NULL);
    r->started = false;
}

void recovery_keep(recovery *r, const scene *s, const char *save_path)
{
    if (!r)
        return;
    wait_for_writer(r);
    if (!scene_describe_again(s, &r->document)) {
        failure_set(&r->why, NULL, 0, "out of memory while keeping unsaved work");
        r->failed = true;
        return;
    }
    snprintf(r->save_path, sizeof r->save_path, "%s", save_path ? save_path : "");
    char *absolute =
        save_path ? realpath(save_path, NULL) : NULL; /* the next start may be elsewhere */
    if (absolute)
        snprintf(r->save_path, sizeof r->save_path, "%s", absolute);
    free(absolute);
    atomic_store(&r->finished, false);
    r->started = pthread_create(&r->writer, NULL, write_document, r) == 0;
    if (!r->started)
        write_document(r);
}

bool recovery_busy(recovery *r) { return r && r->started && !atomic_load(&r->finished); }

bool recovery_failed(recovery *r, failure *why)
{
    if (!r || recovery_busy(r) || !r->failed)
        return false;
    r->failed = false;
    return !FAIL(why, NULL, 0, "%s", r->why.text);
}

void recovery_clear(recovery *r)
{
    char path[PATH_SIZE];
    if (!r)
        return;
    wait_for_writer(r);
    unlink(join(path, r->own.folder, SCENE));
    unlink(join(path, r->own.folder, ORIGIN));
}

/* A slot that holds work stays, to be offered at a later start. */
static void leave_own_slot(recovery *r)
{
    struct stat status;
    wait_for_writer(r);
    if (!slot_has_work(&r->own, &status))
        slot_remove(&r->own);
    slot_let_go(&r->own);
}

void recovery_close(recovery *r)
{
    if (!r)
        return;
    leave_own_slot(r);
    slot_let_go(&r->offered);
    scene_def_free(&r->document);
    free(r);
}

/* ---- Offering ---- */

/* Locks the slot if it holds work that no window has, and tidies away an empty one. */
static bool slot_claim(slot *s, time_t *when)
{
    struct stat status;
    if (slot_has_work(s, &status)) {
        *when = status.st_mtime;
        if (slot_lock(s) && !slot_has_work(s, &status))
            slot_let_go(s);
        return s->lock >= 0;
    }
    bool old = lstat(s->folder, &status) == 0 && S_ISDIR(status.st_mode) &&
               time(NULL) - status.st_mtime > STARTING_SECONDS;
    if (old && slot_lock(s) && !slot_has_work(s, &status))
        slot_remove(s);
    slot_let_go(s);
    return false;
}

bool recovery_find(recovery *r, recovery_offer *offer)
{
    DIR *root = r ? opendir(r->root) : NULL;
    if (!root)
        return false;
    slot_let_go(&r->offered);
    *offer = (recovery_offer){.others = -1};
    for (const struct dirent *entry; (entry = readdir(root));) {
        slot found = {.lock = -1};
        time_t when = 0;
        join(found.folder, r->root, entry->d_name);
        if (strncmp(entry->d_name, PREFIX, strlen(PREFIX)) != 0 || !slot_claim(&found, &when))
            continue;
        offer->others++;
        if (r->offered.lock >= 0 && when <= offer->when) {
            slot_let_go(&found);
            continue;
        }
        slot_let_go(&r->offered);
        r->offered = found;
        offer->when = when;
    }
    closedir(root);
    if (r->offered.lock < 0)
        return false;
    join(offer->path, r->offered.folder, SCENE);
    read_origin(&r->offered, offer->save_path);
    return true;
}

scene *recovery_take(recovery *r, failure *why)
{
    if (!r || r->offered.lock < 0) {
        failure_set(why, NULL, 0, "there is no unsaved work to recover");
        return NULL;
    }
    char path[PATH_SIZE];
    scene *s = scene_load(join(path, r->offered.folder, SCENE), why);
    if (s) {
        leave_own_slot(r);
        r->own = r->offered;
        r->offered.lock = -1;
    }
    return s;
}

void recovery_discard(recovery *r)
{
    if (r)
        slot_remove(&r->offered);
}

/* Each window has a slot: a folder that holds its lock, its scene, and the path it saves to. */
#include "formats/recovery.h"

#include "platform/clock.h"
#include "platform/folder.h"
#include "platform/thread.h"
#include "scene/describe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char PREFIX[] = "window-", SCENE[] = "scene.json", ORIGIN[] = "origin",
                  LOCK[] = "lock";

/* An empty folder younger than this may belong to a window that is about to lock it. */
enum { STARTING_SECONDS = 60 };

typedef struct slot {
    char folder[PATH_SIZE];
    file_lock lock;
} slot;

struct recovery {
    char root[PATH_SIZE];
    slot own, offered;

    /* Only the writer thread may touch these, from its start until it has been joined. */
    thread *writer;
    scene_def document;
    char save_path[PATH_SIZE];
    bool failed;
    failure why;
};

/* ---- Slots ---- */

static const char *join(char path[PATH_SIZE], const char *folder, const char *name)
{
    path_printf(path, "%s/%s", folder, name);
    return path;
}

static bool slot_lock(slot *s)
{
    char path[PATH_SIZE];
    return file_lock_take(&s->lock, join(path, s->folder, LOCK));
}

static file_info slot_scene(const slot *s)
{
    char path[PATH_SIZE];
    return file_inspect(join(path, s->folder, SCENE));
}

static bool slot_has_work(const slot *s) { return slot_scene(s).kind != FILE_MISSING; }

static void slot_remove(slot *s)
{
    if (s->lock.held)
        folder_remove_with_files(s->folder);
    file_lock_release(&s->lock);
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
    char prefix[PATH_SIZE];
    if (folder)
        snprintf(r->root, sizeof r->root, "%s", folder);
    if (!folder && !folder_for_state(r->root, "recovery")) {
        failure_set(why, NULL, 0, "there is no home folder in which to keep unsaved work");
    } else if (folder_make_all(r->root, why)) {
        if (folder_make_unique(r->own.folder, join(prefix, r->root, PREFIX)) && slot_lock(&r->own))
            return r;
        failure_set(why, r->root, 0, "cannot keep unsaved work here: %s", strerror(errno));
    }
    free(r);
    return NULL;
}

static void write_document(void *context)
{
    recovery *r = context;
    char path[PATH_SIZE];
    buffer text = {0};
    scene_def_write(&text, &r->document);
    /* A kill between the two saves must not pair this work with another file's name. */
    char origin[PATH_SIZE];
    read_origin(&r->own, origin);
    if (strcmp(origin, r->save_path) != 0)
        file_remove(join(path, r->own.folder, ORIGIN));
    r->failed =
        !file_save_buffer(join(path, r->own.folder, SCENE), &text, &r->why) ||
        !file_save(join(path, r->own.folder, ORIGIN), r->save_path, strlen(r->save_path), &r->why);
    buffer_free(&text);
}

static void wait_for_writer(recovery *r)
{
    thread_join(r->writer);
    r->writer = NULL;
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
    /* The path is made absolute, since the next start may be in another folder. */
    if (!save_path || !path_absolute(r->save_path, save_path))
        snprintf(r->save_path, sizeof r->save_path, "%s", save_path ? save_path : "");
    r->writer = thread_start(write_document, r);
}

bool recovery_busy(recovery *r) { return r && thread_running(r->writer); }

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
    file_remove(join(path, r->own.folder, SCENE));
    file_remove(join(path, r->own.folder, ORIGIN));
}

/* A slot that holds work stays, to be offered at a later start. */
static void leave_own_slot(recovery *r)
{
    wait_for_writer(r);
    if (!slot_has_work(&r->own))
        slot_remove(&r->own);
    file_lock_release(&r->own.lock);
}

void recovery_close(recovery *r)
{
    if (!r)
        return;
    leave_own_slot(r);
    file_lock_release(&r->offered.lock);
    scene_def_free(&r->document);
    free(r);
}

/* ---- Offering ---- */

/* Locks the slot if it holds work that no window has. Removes it if it is empty and old. */
static bool slot_claim(slot *s)
{
    if (slot_has_work(s)) {
        if (slot_lock(s) && !slot_has_work(s)) /* its window saved and closed just then */
            file_lock_release(&s->lock);
        return s->lock.held;
    }
    file_info folder = file_inspect(s->folder);
    bool abandoned = folder.kind == FILE_FOLDER && !folder.is_link &&
                     clock_date() - folder.modified / NANOSECONDS_PER_SECOND > STARTING_SECONDS;
    if (abandoned && slot_lock(s) && !slot_has_work(s))
        slot_remove(s);
    file_lock_release(&s->lock);
    return false;
}

bool recovery_find(recovery *r, recovery_offer *offer)
{
    folder_listing slots;
    if (!r || !folder_list(r->root, &slots))
        return false;
    file_lock_release(&r->offered.lock);
    *offer = (recovery_offer){.others = -1};
    int64_t newest = 0;
    for (int i = 0; i < slots.count; i++) {
        slot found = {0};
        join(found.folder, r->root, slots.names[i]);
        if (strncmp(slots.names[i], PREFIX, strlen(PREFIX)) != 0 || !slot_claim(&found))
            continue;
        offer->others++;
        int64_t modified = slot_scene(&found).modified;
        if (r->offered.lock.held && modified <= newest) {
            file_lock_release(&found.lock);
            continue;
        }
        file_lock_release(&r->offered.lock);
        r->offered = found;
        newest = modified;
    }
    folder_listing_free(&slots);
    if (!r->offered.lock.held)
        return false;
    offer->when = newest / NANOSECONDS_PER_SECOND;
    join(offer->path, r->offered.folder, SCENE);
    read_origin(&r->offered, offer->save_path);
    return true;
}

scene *recovery_take(recovery *r, failure *why)
{
    if (!r || !r->offered.lock.held) {
        failure_set(why, NULL, 0, "there is no unsaved work to recover");
        return NULL;
    }
    char path[PATH_SIZE];
    scene *s = scene_load(join(path, r->offered.folder, SCENE), why);
    if (s) {
        leave_own_slot(r);
        r->own = r->offered;
        r->offered.lock.held = false;
    }
    return s;
}

void recovery_discard(recovery *r)
{
    if (r)
        slot_remove(&r->offered);
}

/* Each window has a slot: a folder that holds its lock, its scene, and where that came from. */
#include "formats/recovery.h"

#include "base/array.h"
#include "platform/clock.h"
#include "platform/folder.h"
#include "platform/thread.h"
#include "scene/describe.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char PREFIX[] = "window-", SCENE[] = "scene.json", ORIGIN[] = "origin",
                  LOCK[] = "lock", DECLINED[] = "declined";

/* An empty folder younger than this may belong to a window that is about to lock it. */
enum { STARTING_SECONDS = 60 };

typedef struct slot {
    char folder[PATH_SIZE];
    file_lock lock;
} slot;

struct recovery {
    char root[PATH_SIZE];
    slot own;
    bool has_work;

    /* Only the writer thread may touch these, from its start until it has been joined. */
    thread *writer;
    scene_def document;
    work_origin origin;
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

/* The path, the stamp and the name, with zero bytes between. Release 1 wrote only the path. */
static void read_origin(const slot *s, work_origin *origin)
{
    char path[PATH_SIZE];
    buffer text = {0};
    file_read(join(path, s->folder, ORIGIN), &text, NULL);
    buffer_add_bytes(&text, "\0\0", 2); /* so that all three are there */
    const char *saved = buffer_text(&text);
    const char *stamp = text.failed ? "" : saved + strlen(saved) + 1;
    const char *name = text.failed ? "" : stamp + strlen(stamp) + 1;
    name = *saved ? file_base_name(saved) : name;
    path_printf(origin->save_path, "%s", saved);
    origin->stamp = strtoull(stamp, NULL, 10);
    snprintf(origin->name, sizeof origin->name, "%s", *name ? name : "Untitled");
    buffer_free(&text);
}

static bool write_origin(const slot *s, const work_origin *origin, failure *why)
{
    char path[PATH_SIZE];
    buffer text = {0};
    buffer_printf(&text, "%s%c%" PRIu64 "%c%s", origin->save_path, 0, origin->stamp, 0,
                  origin->name);
    bool saved = file_save_buffer(join(path, s->folder, ORIGIN), &text, why);
    buffer_free(&text);
    return saved;
}

/* "" if the user has no home. */
static void find_root(char root[PATH_SIZE], const char *folder)
{
    if (!(folder ? path_printf(root, "%s", folder) : folder_for_state(root, "recovery")))
        root[0] = '\0';
}

/* ---- Keeping ---- */

recovery *recovery_open(const char *folder)
{
    recovery *r = calloc(1, sizeof *r);
    if (r)
        find_root(r->root, folder);
    return r;
}

static bool make_own_slot(recovery *r)
{
    char prefix[PATH_SIZE];
    if (r->own.lock.held && file_exists(r->own.folder))
        return true;
    file_lock_release(&r->own.lock);
    if (!r->root[0])
        return FAIL(&r->why, NULL, 0, "there is no home folder");
    return folder_make_all(r->root, &r->why) &&
           ((folder_make_unique(r->own.folder, join(prefix, r->root, PREFIX)) &&
             slot_lock(&r->own)) ||
            FAIL(&r->why, r->root, 0, "%s", strerror(errno)));
}

/* The scene goes first: after a kill between the two, an older stamp only makes Ctrl+S careful. */
static void write_document(void *context)
{
    recovery *r = context;
    char path[PATH_SIZE];
    buffer text = {0};
    scene_def_write(&text, &r->document);
    file_remove(join(path, r->own.folder, DECLINED));
    r->failed = !file_save_buffer(join(path, r->own.folder, SCENE), &text, &r->why) ||
                !write_origin(&r->own, &r->origin, &r->why);
    buffer_free(&text);
}

static void wait_for_writer(recovery *r)
{
    thread_join(r->writer);
    r->writer = NULL;
}

void recovery_keep(recovery *r, const scene *s, const work_origin *origin)
{
    wait_for_writer(r);
    r->has_work = true;
    r->failed = !make_own_slot(r) ||
                !(scene_describe_again(s, &r->document) || FAIL(&r->why, NULL, 0, "out of memory"));
    if (r->failed)
        return;
    r->origin = *origin;
    /* The next start may be in another folder. A file that has gone keeps the path that it had. */
    path_absolute(r->origin.save_path, origin->save_path);
    r->writer = thread_start(write_document, r);
}

bool recovery_busy(recovery *r) { return thread_running(r->writer); }

bool recovery_check(recovery *r, failure *why)
{
    wait_for_writer(r);
    if (r->failed)
        return FAIL(why, NULL, 0, "%s", r->why.text);
    return !r->has_work || slot_has_work(&r->own) ||
           FAIL(why, r->own.folder, 0, "has been emptied");
}

const char *recovery_folder(const recovery *r) { return r->has_work ? r->own.folder : ""; }

void recovery_clear(recovery *r)
{
    wait_for_writer(r);
    slot_remove(&r->own);
    r->has_work = r->failed = false;
}

void recovery_close(recovery *r)
{
    if (!r)
        return;
    wait_for_writer(r);
    if (!slot_has_work(&r->own))
        slot_remove(&r->own);
    file_lock_release(&r->own.lock);
    scene_def_free(&r->document);
    free(r);
}

/* ---- Listing and taking ---- */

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

static void list_slot(const slot *s, bool held, kept_list *list)
{
    char path[PATH_SIZE];
    kept_work work = {.modified = slot_scene(s).modified, .held = held};
    work.declined = file_exists(join(path, s->folder, DECLINED));
    memcpy(work.folder, s->folder, PATH_SIZE);
    read_origin(s, &work.origin);
    (void)ARRAY_APPEND(list->items, list->count, list->capacity, work);
}

int kept_work_order(const void *first, const void *second)
{
    const kept_work *a = first, *b = second;
    if (a->modified != b->modified)
        return a->modified > b->modified ? -1 : 1;
    return strcmp(a->folder, b->folder);
}

void recovery_list(const char *folder, recovery *also, kept_list *list)
{
    char root[PATH_SIZE];
    folder_listing slots;
    find_root(root, folder);
    folder_list(root, &slots);
    list->count = 0;
    for (int i = 0; i < slots.count; i++) {
        slot found = {0};
        join(found.folder, root, slots.names[i]);
        if (strncmp(slots.names[i], PREFIX, strlen(PREFIX)) == 0 && slot_claim(&found))
            list_slot(&found, false, list);
        file_lock_release(&found.lock);
    }
    folder_listing_free(&slots);
    if (also && recovery_check(also, NULL) && also->has_work)
        list_slot(&also->own, true, list);
    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, kept_work_order);
}

/* Work that has changed since it was listed is not what the user chose. */
static bool claim_listed(slot *s, const kept_work *work)
{
    memcpy(s->folder, work->folder, PATH_SIZE);
    if (slot_claim(s) && slot_scene(s).modified != work->modified)
        file_lock_release(&s->lock);
    return s->lock.held;
}

bool recovery_take(recovery *r, const kept_work *work, char path[PATH_SIZE], failure *why)
{
    join(path, work->folder, SCENE);
    r->has_work = claim_listed(&r->own, work);
    return r->has_work || FAIL(why, work->origin.name, 0, "another window has taken this work");
}

void recovery_decline(const kept_work *work)
{
    char path[PATH_SIZE];
    file_save(join(path, work->folder, DECLINED), "", 0, NULL);
}

void recovery_discard(const kept_work *work)
{
    slot s = {0};
    if (claim_listed(&s, work))
        slot_remove(&s);
}

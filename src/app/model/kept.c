#include "app/model/kept.h"

#include "app/model/files.h"

bool kept_recover(workspace *w, size_t index, failure *why)
{
    if (w->kept.items[index].held)
        return lessons_leave(w, why);
    opening request = {
        .purpose = OPENING_KEPT, .work = w->kept.items[index], .claim = recovery_open(NULL)};
    if (!request.claim)
        return FAIL(why, NULL, 0, NO_MEMORY);
    if (recovery_take(request.claim, &request.work, request.path, why))
        return files_begin_opening(w, &request, why);
    recovery_close(request.claim);
    return false;
}

void kept_recover_next(workspace *w)
{
    failure why;
    workspace_list_kept(w);
    if (w->kept.count == 0) {
        toast(TOAST_STATUS, "There is no unsaved work to recover");
        return;
    }
    size_t next = 0;
    while (w->reached.folder[0] && next < w->kept.count &&
           kept_work_order(&w->kept.items[next], &w->reached) <= 0)
        next++;
    next %= w->kept.count;
    kept_work tried = w->kept.items[next];
    if (!kept_recover(w, next, &why))
        toast_failure(&why);
    w->reached = tried; /* even if it is damaged, or it would block the rest */
}

void kept_decline(workspace *w)
{
    for (size_t i = 0; w->offer_shown && i < w->kept.count; i++)
        recovery_decline(&w->kept.items[i]);
    w->offer_shown = false;
}

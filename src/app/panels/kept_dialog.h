/* The list of all unsaved work, from which any piece can be recovered or discarded. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/column.h"

typedef struct kept_dialog {
    int highlighted;
    int key;         /* one of the list's own, pressed since the last frame */
    bool confirming; /* Discard has been chosen once for the highlighted piece */
    scroll_state scroll;
    failure error;
} kept_dialog;

void kept_dialog_open(kept_dialog *k, workspace *w);
/* Up and Down pick, Enter recovers and Delete discards. False for any other key. */
bool kept_dialog_key(kept_dialog *k, int key);
/* False once it is closed, or a piece has been recovered. */
bool kept_dialog_show(kept_dialog *k, ui *u, workspace *w);

/* When the work was kept, as in "25 Dec, 19:20:05". */
void kept_work_date(const kept_work *work, char *text, size_t size);

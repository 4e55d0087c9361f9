/* A small dialog for picking a file to open or a name to save under. */
#pragma once

#include "app/widgets/column.h"
#include "platform/folder.h"

typedef struct chooser_request {
    const char *title;
    bool saving;
    const char *const *endings; /* ends with NULL; a name typed without any gets the first */
    const char *note;           /* NULL for none */
} chooser_request;

typedef struct folder_entry {
    const char *name;
    bool folder;
} folder_entry;

/* Starts as {0}. */
typedef struct chooser {
    bool open;
    chooser_request request;
    char folder[PATH_SIZE];
    folder_listing listing; /* owns the entries' names */
    folder_entry *entries;
    int entry_count;
    int highlighted; /* -1 for none */
    bool reveal;     /* scroll to it */
    scroll_state scroll;
    char to_replace[PATH_SIZE]; /* the file that the user has been warned of */
    failure error;
} chooser;

/* Opens on the path's folder, with its name ready to be typed over. */
void chooser_open(chooser *c, ui *u, chooser_request request, const char *path);
void chooser_close(chooser *c);
/* Up and Down pick from the list, and Tab completes a name. */
void chooser_key(chooser *c, ui *u, int key);
/* True when a file has been chosen. The dialog stays open, so that the caller can set `error`. */
bool chooser_show(chooser *c, ui *u, char path[PATH_SIZE]);

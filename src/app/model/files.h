/* Opening and saving scenes, terrains and creatures. */
#pragma once

#include "app/model/workspace.h"

/* A scene, a terrain, a creature, or a PNG that gaitpad saved. One that is slow to read goes on in
 * the background, until a call of files_finish_opening finds it ready or wrong. */
bool files_open(workspace *w, const char *path, failure *why);
/* The same for any purpose. The request's claim is taken, on failure too. */
bool files_begin_opening(workspace *w, const opening *request, failure *why);
bool files_finish_opening(workspace *w, failure *why);
/* A file is being read, or its scene has yet to reach its moment. Cancelling that pauses it. */
bool files_are_opening(const workspace *w);
void files_cancel_opening(workspace *w);
/* Replaces the ground with a terrain from the catalog or a file, as one step to undo. It is read as
 * files_open reads. */
void files_replace_ground(workspace *w, const char *name);
/* The choices of a file that was just refused, or else of the document's ground. */
import_settings *files_import_on_card(workspace *w);
/* Reads that file with other choices. */
void files_import_again(workspace *w, const import_settings *wanted);

/* Saves the scene to its own file, or under a new name if it has none or that would lose something.
 */
void files_save(workspace *w);
bool files_save_scene(workspace *w, const char *path, failure *why);
bool files_save_take(workspace *w, const char *path, failure *why);
bool files_save_ground(workspace *w, const char *path, failure *why);
/* In a browser: puts the scene in the page's address, and that on the clipboard. */
void files_copy_link(workspace *w);
/* Begins the export that the exporter is set up for. */
bool files_export(workspace *w, const char *path, failure *why);
/* The creature then takes the file's name, and follows edits of the file. */
bool files_save_creature(workspace *w, const char *path, failure *why);

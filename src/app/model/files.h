/* Opening and saving scenes, terrains and creatures. */
#pragma once

#include "app/model/workspace.h"

/* A scene, a terrain, a creature, or a PNG that gaitpad saved. */
bool files_open(workspace *w, const char *path, failure *why);
/* Replaces the ground with a terrain from the catalog. */
void files_use_terrain(document *d, const char *name);

/* Saves the scene to its own file, or else under a new name. */
void files_save(workspace *w);
bool files_save_scene(workspace *w, const char *path, failure *why);
bool files_save_take(workspace *w, const char *path, failure *why);
bool files_save_ground(workspace *w, const char *path, failure *why);
/* Begins the export that the exporter is set up for. */
bool files_export(workspace *w, const char *path, failure *why);
/* The creature then takes the file's name, and follows edits of the file. */
bool files_save_creature(workspace *w, const char *path, failure *why);

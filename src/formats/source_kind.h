/* Telling from its content whether a file is a terrain, a scene or a creature. */
#pragma once

#include "formats/source.h"

typedef enum source_kind { SOURCE_TERRAIN, SOURCE_SCENE, SOURCE_CREATURE } source_kind;

/* A scene is JSON with "version", "creature" or the like, unless from Tiled.
 * What is neither scene nor creature is left for terrain_parse to read or explain. */
source_kind source_kind_of(const source *in);

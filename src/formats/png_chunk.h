/* Where a PNG carries its scene. */
#pragma once

#define PNG_SCENE_KEYWORD "gaitpad"
/* A scene too large for a text chunk is one zlib stream, cut into private chunks of this type. */
#define PNG_SCENE_CHUNK "gaIt"

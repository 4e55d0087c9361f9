/* Layers of maps and drawings: what their names say, and which the user asks for. */
#pragma once

#include "formats/import/import.h"

/* Where a name could be two of these, it is the earlier: "background" holds "ground". */
typedef enum meaning {
    MEANS_COLLISION,
    MEANS_SCENERY,
    MEANS_FOREGROUND, /* which may be scenery, or the level itself */
    MEANS_ACTOR,
    MEANS_PLAYER,
    MEANS_GROUND,
    MEANS_NOTHING
} meaning;

bool name_mentions(const char *name, meaning m);
meaning name_meaning(const char *name);

/* Whether --layer, a name or several with commas between, picks this one. */
bool layer_asked_for(const importer *im, const char *name);
/* Lists a layer among the user's choices. It is taken if any call for it says so. */
void layer_offer(importer *im, const char *name, bool taken);
/* Always fails, listing the layers that were offered. */
bool layers_refuse_name(const importer *im);
/* Remarks on which were taken and which were left. */
void layers_explain(importer *im);

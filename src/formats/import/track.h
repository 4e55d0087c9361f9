/* A path over the Earth as a profile: height against the distance travelled. */
#pragma once

#include "formats/import/import.h"

typedef struct track_point {
    gp_vec2 place;  /* longitude and latitude, in degrees */
    double height;  /* NAN if it has none */
    bool after_gap; /* the way here from the point before is left out */
} track_point;

/* A track is a buffer of track_point. */
bool track_add(importer *im, buffer *track, track_point point);
/* Drops the places that the receiver got wrong, and adds the rest to the profile, with x in
 * units of `metres`. */
bool track_profile(importer *im, buffer *track, double metres, ring *profile);

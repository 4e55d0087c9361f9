/* Writes a picture as SVG 1.1, with its groups named and its text still text. */
#pragma once

#include "draw/picture.h"

#include <stdio.h>

/* False, with errno set, if a write failed or memory ran out. */
bool encode_svg(FILE *file, const picture *p);

/* CSS's selectors and their precedence: through librsvg, or in a browser through its own engine. */
#pragma once

#include "formats/import/xml.h"

typedef enum match_result { MATCH_DONE, MATCH_TOO_MANY, MATCH_FAILED } match_result;

/* Gives each of the tree's nodes the `color` that the sheet gives it, as 0xRRGGBB. The sheet has
 * that many rules, which set nothing else, and a space after each colon that is not a selector's.
 */
match_result svg_match(const xml_tree *tree, const char *css, size_t rules, uint32_t *colours);

/* Which declarations of an SVG's style sheets apply to which elements. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/xml.h"

/* Where the value of a property starts in "fill: none; stroke: red", or NULL. The list ends at a
 * closing brace. */
const char *css_declared(const char *at, const char *property);
/* Of such a value, without any "!important". */
size_t css_value_length(const char *value);
bool css_is_important(const char *value);

/* Joins the text of all the <style> elements, without its comments. */
void svg_gather_sheets(const xml_tree *tree, buffer *sheet);
/* Gives each of the tree's nodes the value in the sheet that wins the property, or NULL. The array
 * is the caller's to free, and is itself NULL if the sheet never sets the property. */
bool svg_cascade(importer *im, const xml_tree *tree, const char *sheet, const char *property,
                 const char ***values);

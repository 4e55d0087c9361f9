/* JSON through cJSON, with line numbers and in little memory.
 *
 * cJSON spends about 100 bytes on each value, so a long array stays text in the source until it is
 * visited, one element at a time. Reach arrays only through the functions here: cJSON's own do not
 * see a long one as an array. Everything else is ordinary cJSON, but for `valueint`. */
#ifndef GAITPAD_FORMATS_JSON_H
#define GAITPAD_FORMATS_JSON_H

#include "formats/source.h"

#include <cJSON.h>
#include <gaitpad/gaitpad.h>

/* The whole source as one value, with nothing after it, or NULL. Free it with cJSON_Delete. */
cJSON *json_parse(const source *in, failure *why);

/* The line on which the value starts; 0 for NULL. */
int json_line(const cJSON *value);

/* An object's member, in any letter case. NULL if it is missing or null. */
const cJSON *json_member(const cJSON *object, const char *key);

bool json_is_array(const cJSON *value);

/* The element lasts only for the call. Returning false stops the visit; set the failure first. */
typedef bool json_visitor(void *context, const cJSON *element);

/* Visits the elements in order. A NULL array has none; any other kind of value fails. */
bool json_each(const source *in, const cJSON *array, json_visitor *visit, void *context,
               failure *why);

/* Whether the value is a finite number, or an [x, y] of two. They leave the result alone if not. */
bool json_number(const cJSON *value, double *number);
bool json_point(const cJSON *value, gp_vec2 *point);

/* Whether the source's outermost object has any of these keys, which end with NULL. It is found
 * without parsing. */
bool json_has_top_key(const source *in, const char *const *keys);

/* How many lists within a long array begin with a number, counted without parsing; 0 for any other
 * value. */
size_t json_count_number_lists(const source *in, const cJSON *array);

#endif

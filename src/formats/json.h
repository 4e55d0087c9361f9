/* Reading JSON as a tree of values that know their lines.
 *
 * A tree of millions of points would be too large, so a long list is checked but left out of it.
 * json_each parses such a list again, one element at a time. */
#pragma once

#include "formats/source.h"

#include <gaitpad/gaitpad.h>

typedef enum json_type {
    JSON_NULL,
    JSON_FALSE,
    JSON_TRUE,
    JSON_NUMBER,
    JSON_STRING,
    JSON_LIST,
    JSON_OBJECT
} json_type;

/* Wherever one is taken, NULL stands for a value that is missing. */
typedef struct json_value json_value;

/* The whole source as one value, or NULL. The source must outlast it. */
json_value *json_parse(const source *in, failure *why);
void json_free(json_value *root);

/* Whether the outermost object has any of these keys, which end with NULL, before any error. */
bool json_has_top_key(const source *in, const char *const *keys);

bool json_is(const json_value *value, json_type type);
/* The line on which the value starts, or 0. */
int json_line(const json_value *value);

/* NULL if it is not a string. */
const char *json_string(const json_value *value);
/* Whether the value is true or false, a finite number, or [x, y]. If not, the result is not set. */
bool json_boolean(const json_value *value, bool *on);
bool json_number(const json_value *value, double *number);
bool json_point(const json_value *value, gp_vec2 *point);

/* The key may be in any letter case. NULL if the member is missing or null. */
const json_value *json_member(const json_value *object, const char *key);
/* An object's member after `previous`, or its first if that is NULL; NULL past the last. */
const json_value *json_next(const json_value *parent, const json_value *previous);
const char *json_key(const json_value *member);

/* The element lasts only for the call. To stop the visit, set the failure and return false. */
typedef bool json_visitor(void *context, const json_value *element);
/* Visits a list's elements in order. A missing list has none; any other kind of value fails. */
bool json_each(const source *in, const json_value *list, json_visitor *visit, void *context,
               failure *why);
/* How many lists in this one, at any depth, begin with a number: its points, if it is terrain. */
size_t json_count_number_lists(const json_value *list);

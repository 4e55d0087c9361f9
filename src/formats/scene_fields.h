/* The fields of a scene file. Reading one gives a message for a wrong value. */
#pragma once

#include "formats/terrain_json.h"
#include "scene/def.h"

/* A file being read. The first fault is the one reported; after it, reading does nothing. So a run
 * of fields needs one check of `failed`, at its end. */
typedef struct scene_reader {
    const source *in;
    failure *why;
    bool failed;
    scene_def *def;
} scene_reader;

/* Fails with a message that names the value's line. Always false. */
bool reader_fail(scene_reader *r, const json_value *value, const char *format, ...) PRINTF_LIKE(3);
/* Records the result of a function that sets r->why itself. */
bool reader_check(scene_reader *r, bool succeeded);

/* Each gives the fallback, or NULL, if the key is missing or its value is wrong. */
double field_number(scene_reader *r, const json_value *object, const char *key, double least,
                    double most, double fallback);
int field_whole(scene_reader *r, const json_value *object, const char *key, int least, int most,
                int fallback);
bool field_switch(scene_reader *r, const json_value *object, const char *key, bool fallback);
const char *field_string(scene_reader *r, const json_value *object, const char *key);
/* The index of one of the words. A fallback below 0 means that the key must be there. */
int field_word(scene_reader *r, const json_value *object, const char *key, const char *const *words,
               size_t count, int fallback);
/* [x, y]; or x alone, for the top surface there. */
gp_vec2 field_place(scene_reader *r, const json_value *object, const char *key, gp_vec2 fallback);
/* A string, or a list of them to join. */
void field_join(scene_reader *r, const json_value *object, const char *key, const char *between,
                buffer *joined);
void field_text(scene_reader *r, const json_value *object, const char *key, const char *between,
                char *text, size_t size);
/* Visits the elements of a list, unless reading has failed. */
void field_each(scene_reader *r, const json_value *object, const char *key, json_visitor *visit,
                void *context);
/* Fails unless the value is an object with no keys but these, which have ", " between. */
bool reader_expect_keys(scene_reader *r, const json_value *object, const char *what,
                        const char *keys);

/* Makes a relative path start from the scene file's folder. A name is left as it is. */
void path_beside(const char *scene_path, const char *name_or_path, char resolved[PATH_SIZE]);

/* Begins another member of the outermost object. */
void write_key(buffer *out, const char *key);
/* A whole member, unless the text is empty. */
void write_text(buffer *out, const char *key, const char *text);

/* The tokens of strict JSON, in order: through yajl, or in a browser through jsonc-parser. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* web/host/json.ts repeats these numbers. */
typedef enum json_token {
    TOKEN_NULL,
    TOKEN_FALSE,
    TOKEN_TRUE,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_KEY,
    TOKEN_OPEN_LIST,
    TOKEN_OPEN_OBJECT,
    TOKEN_CLOSE
} json_token;

/* `text` is a string or a key without its escapes, or a number as it was written. `end` is the
 * offset just past the token. False stops the scan. */
typedef bool json_listener(void *context, json_token token, const char *text, size_t length,
                           size_t end);

/* The text is followed by a zero byte, and its strings may hold any bytes above ASCII. False if it
 * is not valid, with the offset that was reached in `fault`. */
bool json_scan(const char *text, size_t length, json_listener *listen, void *context,
               size_t *fault);

#include "formats/json_scan.h"

#include <yajl_parse.h>

typedef struct scan {
    yajl_handle yajl;
    json_listener *listen;
    void *context;
} scan;

static int tell(const scan *s, json_token token, const void *text, size_t length)
{
    return s->listen(s->context, token, text, length, yajl_get_bytes_consumed(s->yajl));
}

static int on_null(void *s) { return tell(s, TOKEN_NULL, "", 0); }

static int on_boolean(void *s, int on) { return tell(s, on ? TOKEN_TRUE : TOKEN_FALSE, "", 0); }

static int on_number(void *s, const char *text, size_t length)
{
    return tell(s, TOKEN_NUMBER, text, length);
}

static int on_string(void *s, const unsigned char *text, size_t length)
{
    return tell(s, TOKEN_STRING, text, length);
}

static int on_key(void *s, const unsigned char *text, size_t length)
{
    return tell(s, TOKEN_KEY, text, length);
}

static int on_open_object(void *s) { return tell(s, TOKEN_OPEN_OBJECT, "", 0); }

static int on_open_list(void *s) { return tell(s, TOKEN_OPEN_LIST, "", 0); }

static int on_close(void *s) { return tell(s, TOKEN_CLOSE, "", 0); }

bool json_scan(const char *text, size_t length, json_listener *listen, void *context, size_t *fault)
{
    static const yajl_callbacks CALLBACKS = {on_null,   on_boolean,   NULL,           NULL,
                                             on_number, on_string,    on_open_object, on_key,
                                             on_close,  on_open_list, on_close};
    scan s = {.listen = listen, .context = context};
    s.yajl = yajl_alloc(&CALLBACKS, NULL, &s);
    yajl_config(s.yajl, yajl_dont_validate_strings, 1);
    /* The zero byte after the text is included, so that JSON that is cut short is an error. */
    bool valid = yajl_parse(s.yajl, (const unsigned char *)text, length + 1) != yajl_status_error;
    *fault = yajl_get_bytes_consumed(s.yajl);
    yajl_free(s.yajl);
    return valid;
}

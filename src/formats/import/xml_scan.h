/* The tags and the text of XML, in order: through expat, or in a browser through DOMParser. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A handler returns false to stop, having set the failure. */
typedef struct xml_handlers {
    bool (*open)(void *context, const char *name, const char **attributes, size_t offset);
    bool (*close)(void *context, const char *name);
    bool (*text)(void *context, const char *text, size_t length);
} xml_handlers;

typedef struct xml_fault {
    enum { XML_STOPPED, XML_NO_MEMORY, XML_EXPANDS, XML_CUT_SHORT, XML_MALFORMED } kind;
    size_t offset;
    const char *cause; /* of XML_MALFORMED, in the parser's words */
} xml_fault;

/* The text is UTF-8, whatever its declaration says. It may start with white space, which XML
 * forbids but is common. */
bool xml_scan(const char *text, size_t length, const xml_handlers *handlers, void *context,
              xml_fault *fault);

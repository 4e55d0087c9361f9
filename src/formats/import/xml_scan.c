#include "formats/import/xml_scan.h"

#include "text/text.h"

#define XML_DTD /* or expat.h hides its limits on entities */
#include <expat.h>

typedef struct scan {
    XML_Parser expat;
    size_t skipped, length;
    const xml_handlers *handlers;
    void *context;
    bool stopped, progressed;
} scan;

static size_t offset_now(const scan *s)
{
    XML_Index index = XML_GetCurrentByteIndex(s->expat);
    return index < 0 ? s->length : s->skipped + (size_t)index;
}

static void continue_if(scan *s, bool succeeded)
{
    s->progressed = true;
    s->stopped = !succeeded;
    if (!succeeded)
        XML_StopParser(s->expat, XML_FALSE);
}

static void on_open(void *context, const char *name, const char **attributes)
{
    scan *s = context;
    if (!s->stopped)
        continue_if(s, s->handlers->open(s->context, name, attributes, offset_now(s)));
}

static void on_close(void *context, const char *name)
{
    scan *s = context;
    if (!s->stopped)
        continue_if(s, s->handlers->close(s->context, name));
}

static void on_text(void *context, const char *text, int length)
{
    scan *s = context;
    if (!s->stopped)
        continue_if(s, s->handlers->text(s->context, text, (size_t)length));
}

static xml_fault fault_of(const scan *s)
{
    enum XML_Error error = XML_GetErrorCode(s->expat);
    xml_fault fault = {XML_MALFORMED, offset_now(s), XML_ErrorString(error)};
    if (s->stopped)
        fault.kind = XML_STOPPED;
    else if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH ||
             error == XML_ERROR_RECURSIVE_ENTITY_REF)
        fault.kind = XML_EXPANDS;
    else if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        fault.kind = XML_CUT_SHORT;
    return fault;
}

/* expat copies what it is fed, so it gets a piece at a time. It rereads an unfinished token with
 * each piece, so the pieces grow until that token ends. */
static bool feed(scan *s, const char *text)
{
    const size_t usual_piece = 1 << 20;
    size_t piece = usual_piece;
    for (size_t at = s->skipped; at < s->length;) {
        size_t size = piece < s->length - at ? piece : s->length - at;
        s->progressed = false;
        if (XML_Parse(s->expat, text + at, (int)size, at + size == s->length) != XML_STATUS_OK)
            return false;
        at += size;
        piece = s->progressed ? usual_piece : 4 * size;
    }
    return !s->stopped;
}

bool xml_scan(const char *text, size_t length, const xml_handlers *handlers, void *context,
              xml_fault *fault)
{
    scan s = {XML_ParserCreate("UTF-8"), (size_t)(text_skip_space(text) - text), length,
              .handlers = handlers, .context = context};
    fault->kind = XML_NO_MEMORY;
    if (!s.expat)
        return false;
    XML_SetUserData(s.expat, &s);
    XML_SetElementHandler(s.expat, on_open, on_close);
    XML_SetCharacterDataHandler(s.expat, on_text);
    /* Illustrator names a few strings with entities. Past 4 MB, they may at most double a file. */
    XML_SetBillionLaughsAttackProtectionActivationThreshold(s.expat, 4 << 20);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(s.expat, 2);
    bool read = feed(&s, text);
    if (!read)
        *fault = fault_of(&s);
    XML_ParserFree(s.expat);
    return read;
}

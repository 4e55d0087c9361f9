#include "formats/import/svg_sheet.h"

#include "formats/import/svg_match.h"
#include "formats/limits.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

/* ---- Declarations ---- */

static const char *skip_space_and_comments(const char *at)
{
    while (text_starts(at = text_skip_space(at), "/*")) {
        const char *end = strstr(at + 2, "*/");
        at = end ? end + 2 : at + strlen(at);
    }
    return at;
}

size_t css_value_length(const char *value) { return strcspn(value, "!;}"); }

bool css_is_important(const char *value) { return value && value[css_value_length(value)] == '!'; }

const char *css_declared(const char *at, const char *property)
{
    const char *found = NULL;
    while (*(at = skip_space_and_comments(at)) && *at != '}') {
        const char *colon = text_starts(at, property) ? text_skip_space(at + strlen(property)) : "";
        if (*colon == ':' && (!css_is_important(found) || css_is_important(colon)))
            found = skip_space_and_comments(colon + 1);
        at += strcspn(at, ";}");
        at += *at == ';';
    }
    return found;
}

void svg_gather_sheets(const xml_tree *tree, buffer *sheet)
{
    for (const xml_node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        if (!word_equal(xml_name(tree, node), "style"))
            continue;
        for (const char *at = xml_text(tree, node); *at;) {
            if (text_starts(at, "/*"))
                at = skip_space_and_comments(at);
            else
                buffer_add_char(sheet, *at++);
        }
    }
}

/* ---- The cascade ---- */

/* Each rule that sets the property is written to set `color` to its own number instead, and its
 * value is listed. At-rules, such as @import, are left out. */
static void write_rules(buffer *css, const char *at, const char *property, buffer *values)
{
    buffer_add(css, "*{color: black}");
    while (*(at = text_skip_space(at))) {
        const char *selectors = at;
        at += strcspn(at, *at == '@' ? "{;" : "{");
        const char *value = *at == '{' && *selectors != '@' ? css_declared(at + 1, property) : NULL;
        if (value) {
            buffer_add_bytes(values, &value, sizeof value);
            buffer_add_bytes(css, selectors, (size_t)(at - selectors));
            size_t number = values->length / sizeof value;
            buffer_printf(css, "{color: rgb(%zu,%zu,%zu)%s}", number >> 16, number >> 8 & 0xFF,
                          number & 0xFF, css_is_important(value) ? "!important" : "");
        }
        int depth = 0;
        do
            depth += (*at == '{') - (*at == '}');
        while (*at && *++at && depth > 0);
    }
}

static bool find_values(importer *im, const xml_tree *tree, const char *css, const buffer *by_rule,
                        const char **values)
{
    const char *const *rule_values = (const void *)by_rule->data;
    size_t rules = by_rule->length / sizeof *rule_values;
    uint32_t *colours = calloc(tree->count, sizeof *colours);
    if (!colours)
        return import_out_of_memory(im);
    match_result result = svg_match(tree, css, rules, colours);
    for (size_t i = 0; result == MATCH_DONE && i < tree->count; i++)
        values[i] = colours[i] >= 1 && colours[i] <= rules ? rule_values[colours[i] - 1] : NULL;
    free(colours);
    if (result == MATCH_TOO_MANY)
        return IMPORT_FAIL(im, 0,
                           "its style sheet tells apart more than the limit of %d elements, or %d "
                           "elements times rules; save it with its styles as attributes",
                           LIMIT_STYLED, LIMIT_MATCHES);
    return result == MATCH_DONE ||
           IMPORT_FAIL(im, 0,
                       "its style sheet cannot be applied; save it with its styles as attributes");
}

bool svg_cascade(importer *im, const xml_tree *tree, const char *sheet, const char *property,
                 const char ***values)
{
    buffer rules = {0}, by_rule = {0};
    write_rules(&rules, sheet, property, &by_rule);
    const char *css = buffer_text(&rules);
    bool done = !(rules.failed || by_rule.failed) || import_out_of_memory(im);
    *values = NULL;
    if (done && by_rule.length > 0) {
        *values = calloc(tree->count, sizeof **values);
        done = *values ? find_values(im, tree, css, &by_rule, *values) : import_out_of_memory(im);
    }
    buffer_free(&rules);
    buffer_free(&by_rule);
    return done;
}

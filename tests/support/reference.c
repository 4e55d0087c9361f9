#include "reference.h"

#include "build/settings.h"

#include <string.h>

static void write_allowed(buffer *out, const setting *s)
{
    if (s->kind == SETTING_CHOICE) {
        for (int i = 0; s->choices[i]; i++)
            buffer_printf(out, "%s`%s`", i > 0 ? ", " : "", s->choices[i]);
    } else if (s->kind == SETTING_SWITCH) {
        buffer_add(out, "`on`, `off`");
    } else if (s->kind == SETTING_COLOUR) {
        buffer_add(out, "`#rrggbb`");
    } else {
        buffer_add(out, s->kind == SETTING_LIST    ? "each "
                        : s->kind == SETTING_WHOLE ? "whole, "
                                                   : "");
        buffer_add_number(out, s->min, 6);
        buffer_add(out, " to ");
        buffer_add_number(out, s->max, 6);
        buffer_printf(out, "%s%s", *s->unit ? " " : "", s->unit);
    }
}

void creature_write_reference(buffer *out)
{
    for (int i = 0; i < setting_count(); i++) {
        const setting *s = setting_at(i);
        bool legs = strcmp(s->section, "legs") == 0;
        if (i == 0 || strcmp(s->section, setting_at(i - 1)->section) != 0)
            buffer_printf(
                out, "\n### [%s]%s\n\n| key | meaning | values | default |\n|---|---|---|---|\n",
                legs ? "legs NAME" : s->section, legs ? " and [leg NAME]" : "");
        buffer_printf(out, "| `%s`%s | %s | ", s->name, s->per_side ? " \u2020" : "", s->help);
        write_allowed(out, s);
        buffer_printf(out, " | %s |\n", s->usual);
    }
}

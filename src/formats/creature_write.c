#include "formats/creature_file.h"

#include "build/settings.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 28 };

static void write_help(buffer *out, const setting *s, size_t line_start)
{
    do
        buffer_add_char(out, ' ');
    while (!out->failed && out->length - line_start < HELP_COLUMN);
    buffer_printf(out, "; %s", s->help);
    if (*s->unit)
        buffer_printf(out, " (%s)", s->unit);
    if (s->kind != SETTING_CHOICE)
        return;
    for (int i = 0; s->choices[i]; i++)
        buffer_printf(out, "%s%s", i == 0 ? " (" : ", ", s->choices[i]);
    buffer_add_char(out, ')');
}

static void write_settings(buffer *out, const gp_build *build, bool full)
{
    char heading[SETTING_KEY_SIZE] = "";
    build_entry entry;
    for (int i = 0; build_entry_at(build, i, &entry); i++) {
        if (!full && !entry.given)
            continue;
        if (strcmp(heading, entry.heading) != 0)
            buffer_printf(out, "%s[%s]\n", *heading ? "\n" : "", entry.heading);
        memcpy(heading, entry.heading, sizeof heading);
        size_t line_start = out->length;
        buffer_printf(out, "%s%s = %s", entry.given ? "" : "; ", entry.setting->name, entry.value);
        if (full)
            write_help(out, entry.setting, line_start);
        buffer_add_char(out, '\n');
    }
}

void creature_write(buffer *out, const gp_build *build, const char *name)
{
    char title[SETTING_KEY_SIZE];
    snprintf(title, sizeof title, "%s", name ? name : "creature");
    text_make_printable(title);
    buffer_printf(out,
                  "; %s: a gaitpad creature.\n"
                  "; A line that starts with \";\" shows a default, which may follow from other "
                  "settings.\n; Remove the \";\" to set it yourself.\n\n",
                  title);
    write_settings(out, build, true);
}

void creature_write_brief(buffer *out, const gp_build *build) { write_settings(out, build, false); }

/* ---- The reference page ---- */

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

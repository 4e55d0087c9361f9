#include "cli/help.h"

#include <stdio.h>

static void write_verbs(buffer *out)
{
    buffer_add(out, "gaitpad: a sandbox in which creatures walk procedurally over ground that you "
                    "draw\n\nCommands:\n");
    for (const verb *v = VERBS; v < VERBS + VERB_COUNT; v++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s%s%s", v->name, *v->name ? " " : "", v->usage);
        buffer_printf(out, "  gaitpad %-19s %s\n", usage, v->help);
    }
    buffer_add(out, "\nOnly the window needs a display. \"gaitpad COMMAND --help\" gives a "
                    "command's own options.\n");
}

static void write_options(buffer *out, verb_id id)
{
    const char *heading = NULL;
    for (const option *o = OPTIONS; o < OPTIONS + OPTION_TOTAL; o++) {
        heading = o->heading ? o->heading : heading;
        /* The first page is also the reference for all the commands. */
        if (id != VERB_WINDOW && !(o->verbs & VERB_BIT(id)))
            continue;
        if (heading)
            buffer_printf(out, "\n%s:\n", heading);
        heading = NULL;
        char usage[64], letter[] = {'-', o->letter, ',', ' ', '\0'};
        snprintf(usage, sizeof usage, "%s--%s %s", o->letter ? letter : "", o->name, o->value);
        buffer_printf(out, "  %-21s %s\n", usage, o->help);
    }
}

void help_write(buffer *out, verb_id id)
{
    const verb *v = &VERBS[id];
    if (id == VERB_WINDOW)
        write_verbs(out);
    else
        buffer_printf(out, "Usage: gaitpad %s%s%s%s\n  %s\n", v->name, *v->usage ? " " : "",
                      v->usage, id == VERB_LIST ? "" : " [FILE...] [OPTION...]", v->help);
    if (id != VERB_LIST)
        buffer_add(out, "\nA FILE is a scene, a terrain, a creature, or a PNG that gaitpad saved. "
                        "Options\noverride what the files say. Defaults are in brackets.\n");
    write_options(out, id);
    buffer_add(out, "\nExamples:\n");
    for (size_t i = 0; i < sizeof v->examples / sizeof *v->examples && v->examples[i]; i++)
        buffer_printf(out, "  %s\n", v->examples[i]);
    buffer_add(out, "\nExit status: 0 done, 1 bad input or a failed write, 2 wrong usage.\n");
}

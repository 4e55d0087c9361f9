#include "cli/reference.h"

#include "app/model/workspace.h"
#include "build/values.h"
#include "formats/creature_file.h"
#include "text/text.h"

#include <string.h>

/* ---- Help ---- */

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
        buffer_printf(out, "  %-22s %s", usage, o->help);
        if (o == &OPTIONS[OPTION_TERRAIN] && id != VERB_TERRAIN)
            buffer_printf(out, " (%s)", verb_terrain(id, false));
        if (o == &OPTIONS[OPTION_LOOP] && id == VERB_RECORD)
            buffer_printf(out, " (on the terrain %s)", verb_terrain(id, true));
        buffer_add_char(out, '\n');
    }
}

static void write_help(buffer *out, verb_id id)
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
    for (size_t i = 0; i < COUNT_OF(v->examples) && v->examples[i]; i++)
        buffer_printf(out, "  %s\n", v->examples[i]);
    buffer_add(out, "\nExit status: 0 done, 1 bad input or a failed write, 2 wrong usage.\n");
}

/* ---- Lists ---- */

enum { NAME_WIDTH = 14, KEY_WIDTH = 22 };

static void describe_creature(buffer *out, const char *name)
{
    failure why;
    gp_build *build = creature_load(name, &why);
    if (!build) {
        buffer_add(out, why.text);
        return;
    }
    const rig *body = build_rig(build);
    buffer_printf(out, "%d legs, %.2g m at the hip; walks at %.2g m/s and runs at %.2g",
                  body->leg_count, body->hip_height, body->walk_speed, body->run_speed);
    gp_build_destroy(build);
}

static void describe_lesson(buffer *out, const char *name)
{
    failure why;
    char title[LESSON_TITLE_SIZE];
    buffer_add(out, lesson_read_title(name, title, &why) ? title : why.text);
}

static void list_catalog(buffer *out, catalog_kind kind, void (*describe)(buffer *, const char *))
{
    catalog names;
    catalog_list(kind, &names);
    for (const catalog_entry *e = names.entries; e < names.entries + names.count; e++) {
        buffer_printf(out, "  %-*s", describe ? NAME_WIDTH : 0, e->name);
        if (describe) {
            buffer_add_char(out, ' ');
            describe(out, e->name);
        }
        buffer_add(out, e->built_in ? "\n" : " (in your data folder)\n");
    }
}

static void list_creatures(buffer *out) { list_catalog(out, CATALOG_CREATURES, describe_creature); }
static void list_terrains(buffer *out) { list_catalog(out, CATALOG_TERRAINS, NULL); }
static void list_lessons(buffer *out) { list_catalog(out, CATALOG_LESSONS, describe_lesson); }

static void list_methods(buffer *out)
{
    for (const char *const *name = METHOD_NAMES; *name; name++)
        buffer_printf(out, "  %s\n", *name);
}

static void list_overlays(buffer *out)
{
    for (const overlay_group *g = OVERLAY_GROUPS; g < OVERLAY_GROUPS + OVERLAY_GROUP_COUNT; g++) {
        buffer_printf(out, " %s\n", g->idea);
        for (overlay_id id = 0; id < OVERLAY_COUNT; id++)
            if (g->members & OVERLAY_BIT(id))
                buffer_printf(out, "  %-*s %s\n", NAME_WIDTH, overlay_at(id)->name,
                              overlay_at(id)->help);
    }
}

static void describe_values(buffer *out, const setting *s)
{
    if (s->kind == SETTING_CHOICE)
        for (const char *const *choice = s->choices; *choice; choice++)
            buffer_printf(out, "%s%s", choice == s->choices ? "" : "|", *choice);
    else if (s->kind == SETTING_SWITCH)
        buffer_add(out, "on|off");
    else if (s->kind == SETTING_COLOUR)
        buffer_add(out, "#rrggbb");
    else
        buffer_printf(out, "%s%g to %g%s%s", s->kind == SETTING_LIST ? "each " : "", s->min, s->max,
                      *s->unit ? " " : "", s->unit);
}

static void list_settings(buffer *out)
{
    for (int i = 0; i < setting_count(); i++) {
        const setting *s = setting_at(i);
        buffer_printf(out, "  %s.%-*s %s [", s->section, KEY_WIDTH - (int)strlen(s->section) - 1,
                      s->name, s->help);
        describe_values(out, s);
        buffer_printf(out, "; default: %s]\n", s->usual);
    }
}

typedef struct topic {
    const char *name, *alias, *heading;
    void (*list)(buffer *out);
} topic;

static const topic TOPICS[] = {
    {"presets", "creatures", "Presets (--creature)", list_creatures},
    {"terrains", "", "Terrains (--terrain)", list_terrains},
    {"methods", "", "Methods (--method, --compare)", list_methods},
    {"overlays", "", "Overlays (--overlay)", list_overlays},
    {"lessons", "", "Lessons (--lesson)", list_lessons},
    {"settings", "", "Settings (--set)", list_settings},
};

static void write_topic(buffer *out, const topic *t)
{
    buffer_printf(out, "%s%s:\n", out->length ? "\n" : "", t->heading);
    t->list(out);
}

static bool write_named_topic(buffer *out, const char *word, failure *why)
{
    for (const topic *t = TOPICS; *word && t < TOPICS + COUNT_OF(TOPICS); t++) {
        if (text_starts(t->name, word) || text_starts(t->alias, word)) {
            write_topic(out, t);
            return true;
        }
    }
    buffer_cut(out, 0);
    for (const topic *t = TOPICS; t < TOPICS + COUNT_OF(TOPICS); t++)
        buffer_printf(out, "%s%s", t == TOPICS ? "" : ", ", t->name);
    return FAIL(why, NULL, 0, "there is no list of \"%.80s\"; there are %s", word,
                buffer_text(out));
}

static bool write_lists(buffer *out, const request *r, failure *why)
{
    for (int i = 0; i < r->count; i++)
        if (!write_named_topic(out, r->arguments[i].text, why))
            return false;
    for (size_t i = 0; r->count == 0 && i < COUNT_OF(TOPICS); i++)
        write_topic(out, &TOPICS[i]);
    return true;
}

bool reference_print(const request *r, failure *why)
{
    buffer text = {0};
    bool written = true;
    if (request_has(r, OPTION_HELP))
        write_help(&text, r->verb);
    else if (request_has(r, OPTION_VERSION))
        buffer_add(&text, "gaitpad " GP_VERSION "\n");
    else
        written = write_lists(&text, r, why);
    written = written && file_save_buffer("-", &text, why);
    buffer_free(&text);
    return written;
}

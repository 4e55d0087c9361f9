#include "cli/list.h"

#include "build/rig.h"
#include "build/settings.h"
#include "build/values.h"
#include "draw/overlay.h"
#include "formats/catalog.h"
#include "formats/creature_file.h"
#include "formats/scene_file.h"
#include "text/text.h"

#include <string.h>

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
    source in;
    scene_def def;
    bool opened = catalog_open(CATALOG_LESSONS, name, &in, &why);
    bool read = opened && scene_def_read(&in, &def, &why);
    buffer_add(out, read ? def.shown.title : why.text);
    if (read)
        scene_def_free(&def);
    if (opened)
        source_close(&in);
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
    for (int id = 0; id < OVERLAY_COUNT; id++)
        buffer_printf(out, "  %-*s %s\n", NAME_WIDTH, overlay_at((overlay_id)id)->name,
                      overlay_at((overlay_id)id)->help);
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

bool list_write(buffer *out, const request *r, failure *why)
{
    for (int i = 0; i < r->count; i++)
        if (!write_named_topic(out, r->arguments[i].text, why))
            return false;
    for (size_t i = 0; r->count == 0 && i < COUNT_OF(TOPICS); i++)
        write_topic(out, &TOPICS[i]);
    return true;
}

#include "app/panels/file_dialog.h"

#include "app/model/files.h"

static const char *const SCENES[] = {".json", NULL}, *const CREATURES[] = {".ini", NULL};
static const char *const GROUNDS[] = {".svg", ".csv", ".json", NULL};
static const char *const READABLE[] = {".json", ".ini", ".png", ".svg", ".tmx", ".tmj",
                                       ".gpx",  ".csv", ".tsv", ".txt", NULL};

static const struct {
    const char *suggested_name;
    chooser_request request;
} PROMPTS[ACTION_COUNT] = {
    [ACTION_OPEN] =
        {"",
         {"Open", false, READABLE,
          "A scene, a creature, a PNG that gaitpad saved, or ground from SVG, Tiled, GPX or CSV."}},
    [ACTION_SAVE_AS] = {"scene.json", {"Save the scene", true, SCENES, NULL}},
    [ACTION_SAVE_TAKE] =
        {"take.json",
         {"Save the take", true, SCENES,
          "A take holds every key and edit so far, so `gaitpad record` can render it again."}},
    [ACTION_SAVE_CREATURE] = {"creature.ini",
                              {"Save the creature", true, CREATURES,
                               "Those in gaitpad's own folder join the list."}},
    [ACTION_SAVE_GROUND] = {"ground.svg",
                            {"Export the ground", true, GROUNDS,
                             "End the name with .svg, .csv or .json."}},
};

static void suggest_creature_path(const presets *p, const char *name, char path[PATH_SIZE])
{
    char folder[PATH_SIZE];
    if (presets_path(p, name))
        path_printf(path, "%s", presets_path(p, name));
    else if (folder_for_data(folder, "creatures") && folder_make_all(folder, NULL))
        path_printf(path, "%s/my-%s.ini", folder, name);
}

void file_dialog_act(file_dialog *f, ui *u, document *d, const presets *p, action which)
{
    if (!PROMPTS[which].suggested_name)
        return;
    const scene *s = document_edit(d);
    char path[PATH_SIZE];
    bool resaving = which == ACTION_SAVE_AS && d->save_path[0];
    path_printf(path, "%s", resaving ? d->save_path : PROMPTS[which].suggested_name);
    if (which == ACTION_SAVE_CREATURE && document_build(d))
        suggest_creature_path(p, scene_creature_name(s, scene_focus(s)), path);
    f->purpose = which;
    chooser_open(&f->chooser, u, PROMPTS[which].request, path);
}

void file_dialog_export(file_dialog *f, ui *u, const exporter_format *format)
{
    char path[PATH_SIZE];
    path_printf(path, "%s%s", format->stem, format->endings[0]);
    f->purpose = ACTION_EXPORT;
    chooser_open(&f->chooser, u, (chooser_request){"Export", true, format->endings, NULL}, path);
}

static bool use_file(model *m, action purpose, const char *path, failure *why)
{
    switch (purpose) {
    case ACTION_OPEN:
        return files_open(&m->workspace, &m->presets, path, why);
    case ACTION_SAVE_AS:
        return files_save_scene(&m->workspace, path, why);
    case ACTION_SAVE_TAKE:
        return files_save_take(&m->workspace, path, why);
    case ACTION_SAVE_CREATURE:
        return files_save_creature(&m->workspace, &m->presets, path, why);
    case ACTION_SAVE_GROUND:
        return files_save_ground(&m->workspace, path, why);
    default:
        return exporter_begin(&m->exporter, &m->workspace, path, why);
    }
}

void file_dialog_show(file_dialog *f, ui *u, model *m)
{
    char path[PATH_SIZE];
    if (chooser_show(&f->chooser, u, path) && use_file(m, f->purpose, path, &f->chooser.error))
        chooser_close(&f->chooser);
}

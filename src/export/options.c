#include "export/options.h"

#include "text/buffer.h"

#include <stdio.h>

export_options export_default_options(export_kind kind)
{
    bool still = kind == EXPORT_PICTURE;
    return (export_options){.kind = kind,
                            .width = still ? 1280 : 640,
                            .height = still ? 720 : 360,
                            .from = EXPORT_AUTO,
                            .to = EXPORT_AUTO,
                            .loop = kind == EXPORT_SHEET,
                            .fps = kind == EXPORT_SHEET ? 15 : 25,
                            .slow = 1};
}

static bool apply_theme(export_options *options, const char *name, failure *why)
{
    options->draw.theme = theme_find(name);
    if (options->draw.theme)
        return true;
    buffer known = {0};
    for (int i = 0; i < theme_count(); i++)
        buffer_printf(&known, "%s%s", i ? ", " : "", theme_at(i)->name);
    failure_set(why, NULL, 0, "there is no theme \"%s\"; the themes are %s", name,
                buffer_text(&known));
    buffer_free(&known);
    return false;
}

bool export_apply_presentation(export_options *options, const presentation *shown, failure *why)
{
    draw_options *draw = &options->draw;
    char message[OVERLAY_TEXT_SIZE];
    if (shown->theme[0] && !apply_theme(options, shown->theme, why))
        return false;
    if (shown->overlays[0] && !overlays_read(shown->overlays, &draw->overlays, message))
        return FAIL(why, NULL, 0, "%s", message);
    draw->transparent = shown->transparent;
    draw->caption = shown->caption;
    draw->centre = shown->view_centre;
    draw->width = shown->view_width;
    draw->lanes_follow = shown->view_follows;
    draw->stride = shown->stride;
    draw->one_leg = shown->one_leg;
    draw->no_legend = shown->no_legend;
    draw->diagram = shown->diagram;
    draw->fabrik_pass = shown->fabrik_pass;
    draw->lanes = shown->lanes;
    draw->annotations = &shown->annotations;
    if (shown->width > 0 && shown->height > 0) {
        options->width = shown->width;
        options->height = shown->height;
    }
    options->density = shown->density;
    options->strobe = shown->strobe;
    if (shown->from > 0)
        options->from = shown->from;
    return true;
}

void export_fill_presentation(const export_options *options, const draw_options *used,
                              presentation *shown)
{
    snprintf(shown->theme, sizeof shown->theme, "%s", used->theme->name);
    overlays_write(used->overlays, shown->overlays);
    shown->transparent = used->transparent;
    shown->view_centre = used->width > 0 ? used->centre : vec(0, 0);
    shown->view_width = used->width;
    shown->view_follows = used->lanes_follow;
    shown->stride = used->stride;
    shown->one_leg = used->one_leg;
    shown->no_legend = used->no_legend;
    shown->diagram = used->diagram;
    shown->fabrik_pass = (int)ceil(used->fabrik_pass);
    shown->lanes = used->lanes;
    shown->width = options->width;
    shown->height = options->height;
    shown->density = options->density;
    shown->strobe = options->kind == EXPORT_PICTURE ? options->strobe : 0;
    shown->from = shown->strobe > 1 ? options->from : 0;
}

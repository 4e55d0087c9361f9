/* Options that change how a scene is shown. */
#include "cli/setup.h"

#include "export/export.h"
#include "text/text.h"

#include <stdio.h>

static bool is_side(double pixels)
{
    return pixels >= 1 && pixels <= PICTURE_MAX_PIXELS && pixels == floor(pixels);
}

static bool override_size(presentation *shown, const char *text, failure *why)
{
    double size[2];
    if (numbers_read(text, "xX,", size, 2) != 2 || !is_side(size[0]) || !is_side(size[1]))
        return BAD_OPTION(why, OPTION_SIZE, text,
                          "give WIDTHxHEIGHT, such as 1280x720, each from 1 to %d pixels",
                          PICTURE_MAX_PIXELS);
    /* Text and lines keep their proportion to the picture. */
    if (shown->width > 0 && shown->height > 0)
        shown->density *= picture_density_for((int)size[0], (int)size[1]) /
                          picture_density_for(shown->width, shown->height);
    shown->width = (int)size[0];
    shown->height = (int)size[1];
    return true;
}

static bool override_view(presentation *shown, const char *text, failure *why)
{
    const double narrowest = 0.001; /* metres */
    double view[3] = {0, 0, 0};
    int count = numbers_read(text, ",", view, 3);
    gp_vec2 centre = count == 3 ? vec(view[0], view[1]) : vec(0, 0);
    double width = count == 3 ? view[2] : view[0];
    bool fits = (count == 1 || count == 3) && point_in_range(centre) && width >= narrowest &&
                width <= COORDINATE_LIMIT;
    if (!fits && !text_same(text, "auto"))
        return BAD_OPTION(why, OPTION_VIEW, text,
                          "give X,Y,WIDTH in metres, or WIDTH to follow the creature, or auto; a "
                          "width is from 1 mm to 10,000 km");
    shown->view_centre = centre;
    shown->view_width = fits ? width : 0;
    shown->view_follows = count == 1;
    return true;
}

/* Each --overlay adds to the others, and together they replace the scene's. */
static bool override_overlays(presentation *shown, const request *r, failure *why)
{
    char message[OVERLAY_TEXT_SIZE];
    overlay_set all = 0;
    for (const argument *a = r->arguments; a < r->arguments + r->count; a++) {
        overlay_set some = 0;
        if (a->id == OPTION_OVERLAY && !overlays_read(a->text, &some, message))
            return FAIL(why, "--overlay", 0, "%s", message);
        all |= some;
    }
    overlays_write(all, shown->overlays);
    return true;
}

static bool override_words(presentation *shown, const request *r, failure *why)
{
    const char *theme = request_text(r, OPTION_THEME), *caption = request_text(r, OPTION_CAPTION);
    if (theme && !theme_find(theme))
        return BAD_OPTION(why, OPTION_THEME, theme, "there is no such theme; give light or dark");
    if (theme)
        snprintf(shown->theme, sizeof shown->theme, "%s", theme_find(theme)->name);
    int room = sizeof shown->caption;
    return !caption || snprintf(shown->caption, sizeof shown->caption, "%s", caption) < room ||
           FAIL(why, "--caption", 0, "it is too long; keep it under %d bytes", room);
}

bool setup_override_shown(presentation *shown, const request *r, failure *why)
{
    const char *size = request_text(r, OPTION_SIZE), *view = request_text(r, OPTION_VIEW);
    shown->transparent |= request_has(r, OPTION_TRANSPARENT);
    shown->no_legend |= request_has(r, OPTION_NO_LEGEND);
    shown->one_leg |= request_has(r, OPTION_ONE_LEG);
    shown->strobe = (int)request_number(r, OPTION_STROBE, shown->strobe);
    return (!size || override_size(shown, size, why)) &&
           (!view || override_view(shown, view, why)) &&
           (!request_has(r, OPTION_OVERLAY) || override_overlays(shown, r, why)) &&
           override_words(shown, r, why);
}

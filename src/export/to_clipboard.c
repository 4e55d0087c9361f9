#include "export/to_clipboard.h"

#include "platform/clipboard.h"

typedef struct picture_request {
    const struct scene *scene;
    const export_options *options;
} picture_request;

static bool save_png(const char *path, const void *context, failure *why)
{
    const picture_request *request = context;
    export_options png = *request->options;
    png.kind = EXPORT_PICTURE;
    png.path = path;
    return export_run(request->scene, &png, why);
}

bool export_to_clipboard(const struct scene *s, const export_options *options, failure *why)
{
    return clipboard_set_picture(save_png, &(picture_request){s, options}, why);
}

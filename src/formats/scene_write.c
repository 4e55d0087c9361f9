#include "formats/scene_json.h"

#include "base/number.h"
#include "platform/file.h"
#include "scene/describe.h"
#include "text/text.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TIME_DECIMALS = 9 }; /* finer than the scene's millionths of a tick */

/* The fewest digits that read back as the same double, since a camera moved by a hair would give
 * other pixels. */
static void write_exactly(buffer *out, double value)
{
    enum { USUAL_DIGITS = 15, ENOUGH_DIGITS = 17 };
    char text[2 * NUMBER_TEXT_SIZE];
    for (int digits = USUAL_DIGITS; digits <= ENOUGH_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    bool has_point = false; /* the locale's decimal mark may take several bytes */
    for (const char *c = text; *c; c++) {
        bool mark = !text_is_digit(*c) && *c != '-' && *c != '+' && *c != 'e';
        if (!mark || !has_point)
            buffer_add_char(out, (char)(mark ? '.' : *c));
        has_point |= mark;
    }
}

static void write_key(buffer *out, const char *key) { buffer_printf(out, ",\n \"%s\": ", key); }

static void write_text(buffer *out, const char *key, const char *text)
{
    if (*text) {
        write_key(out, key);
        buffer_add_json(out, text);
    }
}

static const char *truth(bool value) { return value ? "true" : "false"; }

static void write_camera(buffer *out, const presentation *shown)
{
    if (shown->view_width <= 0)
        return;
    write_key(out, "camera");
    buffer_add(out, "{\"centre\": [");
    write_exactly(out, shown->view_centre.x);
    buffer_add(out, ", ");
    write_exactly(out, shown->view_centre.y);
    buffer_add(out, "], \"width\": ");
    write_exactly(out, shown->view_width);
    buffer_printf(out, ", \"follow\": %s}", truth(shown->view_follows));
}

static void write_picture(buffer *out, const presentation *p)
{
    if (!p->width && !p->height && p->density == 0 && !p->transparent && !p->strobe &&
        p->from == 0 && p->stride == 0 && !p->one_leg && !p->no_legend)
        return;
    write_key(out, "picture");
    buffer_printf(out, "{\"width\": %d, \"height\": %d, \"density\": ", p->width, p->height);
    write_exactly(out, p->density);
    buffer_printf(out,
                  ", \"transparent\": %s,\n  \"strobe\": %d, \"from\": ", truth(p->transparent),
                  p->strobe);
    write_exactly(out, p->from);
    buffer_add(out, ", \"stride\": ");
    write_exactly(out, p->stride);
    buffer_printf(out, ", \"one_leg\": %s, \"legend\": %s}", truth(p->one_leg),
                  truth(!p->no_legend));
}

static void write_presentation(buffer *out, const presentation *shown)
{
    write_text(out, "title", shown->title);
    write_text(out, "text", shown->text);
    write_text(out, "try", shown->thing_to_try);
    write_text(out, "caption", shown->caption);
    write_text(out, "overlays", shown->overlays);
    write_text(out, "theme", shown->theme);
    if (shown->focus > 0)
        buffer_printf(out, ",\n \"focus\": %d", shown->focus + 1);
    write_camera(out, shown);
    write_picture(out, shown);
}

static bool leads_a_crowd(const scene_def *def, int creature)
{
    for (int i = 0; i < def->creature_count && creature >= 0; i++) {
        if (creature == 0)
            return true;
        creature -= def->creatures[i].count;
    }
    return false;
}

/* Whether starting poses and a script, which a person can edit, say all that the log does. */
static bool is_pose_and_script(const scene_def *def)
{
    const command *c = def->log.items;
    size_t i = 0;
    for (; i < def->log.count && c[i].kind == COMMAND_PIN; i++) {
        bool in_order = i == 0 || c[i].creature > c[i - 1].creature ||
                        (c[i].creature == c[i - 1].creature && c[i].leg > c[i - 1].leg);
        if (c[i].tick != 0 || !c[i].on || !in_order || !leads_a_crowd(def, c[i].creature))
            return false;
    }
    while (i < def->log.count && command_is_cue(&c[i]))
        i++;
    return i == def->log.count;
}

static void write_script(buffer *out, const command_list *log)
{
    buffer script = {0};
    script_write(&script, log);
    out->failed |= script.failed;
    write_text(out, "script", buffer_text(&script));
    buffer_free(&script);
}

void scene_def_write(buffer *out, const scene_def *def)
{
    buffer_printf(out, "{\"version\": %d", SCENE_FILE_VERSION);
    write_presentation(out, &def->shown);
    write_text(out, "compare", def->lanes);
    write_key(out, "seed");
    const char *quote = def->seed > UINT32_MAX ? "\"" : "";
    buffer_printf(out, "%s%" PRIu64 "%s", quote, def->seed, quote);
    if (def->time > 0) {
        write_key(out, "time");
        buffer_add_number(out, def->time, TIME_DECIMALS);
    }
    bool plain = is_pose_and_script(def);
    if (plain)
        write_script(out, &def->log);
    write_key(out, "creatures");
    write_creatures(out, def, plain);
    write_key(out, "shapes");
    json_write_shapes(out, &def->shapes);
    if (!plain)
        write_log(out, def);
    buffer_add(out, "}\n");
}

void scene_write(buffer *out, const scene *s, scene_extent extent)
{
    scene_def def;
    if (scene_describe(s, extent, &def))
        scene_def_write(out, &def);
    else
        out->failed = true;
    scene_def_free(&def);
}

bool scene_save(const char *path, const scene *s, scene_extent extent, failure *why)
{
    buffer text = {0};
    scene_write(&text, s, extent);
    bool saved = file_save_buffer(path, &text, why);
    buffer_free(&text);
    return saved;
}

#include "formats/scene_log.h"

#include "base/vec.h"
#include "build/rig.h"
#include "formats/motion_json.h"
#include "text/text.h"

#include <limits.h>
#include <string.h>

static const char *const CHANGE_WORDS[] = {
    [CHANGE_POINTS] = "points", [CHANGE_SHAPE] = "shape", [CHANGE_HOLE] = "hole"};

static void field_points(scene_reader *r, const json_value *entry, const char *key, ring *points)
{
    const json_value *array = json_member(entry, key);
    if (array && !r->failed)
        reader_check(r, json_read_points(r->in, array, points, r->why));
}

static terrain_change *read_change(scene_reader *r, const json_value *entry)
{
    terrain_change header = {0};
    header.kind =
        (change_kind)field_word(r, entry, "change", CHANGE_WORDS, COUNT_OF(CHANGE_WORDS), -1);
    header.shape = (gp_shape_id)field_whole(r, entry, "shape", 1, INT_MAX, 0);
    if (!r->failed && header.shape == 0)
        reader_fail(r, entry, "a terrain command needs the number of its \"shape\"");
    ring points = {0};
    if (header.kind == CHANGE_SHAPE) {
        header.shape_kind =
            (gp_shape_kind)field_word(r, entry, "kind", SHAPE_KIND_NAMES, SHAPE_KIND_COUNT, -1);
        header.surface = field_whole(r, entry, "surface", INT_MIN, INT_MAX, 0);
        if (!r->failed)
            reader_check(r, json_read_motion(r->in, entry, header.shape_kind, &header.motion,
                                             &header.one_way, r->why));
    } else {
        header.ring = (size_t)field_whole(r, entry, "ring", 0, INT_MAX, 0);
    }
    if (header.kind == CHANGE_POINTS) {
        header.at = (size_t)field_whole(r, entry, "at", 0, INT_MAX, 0);
        field_points(r, entry, "old", &points);
    }
    header.old_count = points.count;
    field_points(r, entry, "new", &points);
    header.new_count = points.count - header.old_count;
    terrain_change *change = r->failed ? NULL : terrain_change_create(&header);
    if (!change)
        reader_fail(r, entry, "out of memory");
    else if (points.count > 0)
        memcpy(change->points, points.points, points.count * sizeof(gp_vec2));
    polyline_free(&points);
    return change;
}

static bool is_complete(const command *c)
{
    switch (c->kind) {
    case COMMAND_TERRAIN:
        return true;
    case COMMAND_LANES:
        return c->text != NULL;
    case COMMAND_ADD:
        return c->name && c->text;
    case COMMAND_BUILD:
        return c->name && c->text && c->creature != EVERYONE;
    default:
        return command_is_cue(c) ? cue_in_range(c) : c->creature != EVERYONE;
    }
}

static bool read_command(void *context, const json_value *entry)
{
    scene_reader *r = context;
    command_list *log = &r->def->log;
    const char *words[COMMAND_KIND_COUNT];
    for (command_kind kind = COMMAND_SPEED; kind < COMMAND_KIND_COUNT; kind++)
        words[kind] = command_word(kind);

    command c = {.kind = (command_kind)field_word(r, entry, "do", words, COMMAND_KIND_COUNT, -1)};
    c.tick = field_whole(r, entry, "tick", 0, MOST_TICKS, 0);
    c.creature = field_whole(r, entry, "creature", 1, MAX_CREATURES, 0) - 1;
    c.count = field_whole(r, entry, "count", 1, MAX_CREATURES, 1);
    c.leg = field_whole(r, entry, "leg", 1, MAX_LEGS, 0) - 1;
    c.on = field_switch(r, entry, "on", false);
    c.amount = field_number(r, entry, "amount", -SCENE_MOST_SPEED, SCENE_MOST_SPEED, 0);
    c.place = field_place(r, entry, "place", vec(0, 0));
    c.name = field_string(r, entry, "name");
    c.text = field_string(r, entry, "text");
    if (c.kind == COMMAND_TERRAIN)
        c.change = read_change(r, entry);

    if (!is_complete(&c))
        reader_fail(r, entry, "this \"%s\" lacks a field, or has one out of range", words[c.kind]);
    if (log->count > 0 && c.tick < log->items[log->count - 1].tick)
        reader_fail(r, entry, "the log must be in order of \"tick\"");
    if (!r->failed && !command_list_add(log, &c))
        reader_fail(r, entry, "out of memory");
    terrain_change_release(c.change);
    return !r->failed;
}

typedef struct numbering {
    scene_reader *r;
    size_t count;
} numbering;

static bool read_shape_id(void *context, const json_value *value)
{
    numbering *n = context;
    const shape_list *list = &n->r->def->shapes;
    double id = 0, last = n->count > 0 ? list->shapes[n->count - 1].id : 0;
    if (n->count == list->count || !json_number(value, &id) || id < last + 1 || id > INT_MAX)
        return reader_fail(n->r, value, "\"shape_ids\" must be rising numbers, one for each shape");
    list->shapes[n->count++].id = (gp_shape_id)id;
    return true;
}

void scene_log_read(scene_reader *r, const json_value *root)
{
    field_each(r, root, "shape_ids", read_shape_id, &(numbering){r, 0});
    field_each(r, root, "log", read_command, r);
}

/* ---- Writing ---- */

static void write_change(buffer *out, const terrain_change *change)
{
    buffer_printf(out, ", \"change\": \"%s\", \"shape\": %u", CHANGE_WORDS[change->kind],
                  change->shape);
    if (change->kind == CHANGE_SHAPE) {
        buffer_printf(out, ", \"kind\": \"%s\", \"surface\": %d",
                      SHAPE_KIND_NAMES[change->shape_kind], change->surface);
        json_write_motion(out, &change->motion, change->one_way);
    } else {
        buffer_printf(out, ", \"ring\": %zu", change->ring);
    }
    if (change->kind == CHANGE_POINTS) {
        buffer_printf(out, ", \"at\": %zu, \"old\": ", change->at);
        json_write_points(out, change->points, change->old_count);
    }
    buffer_add(out, ", \"new\": ");
    json_write_points(out, change->points + change->old_count, change->new_count);
}

static void write_string(buffer *out, const char *key, const char *text)
{
    if (text) {
        buffer_printf(out, ", \"%s\": ", key);
        buffer_add_json(out, text);
    }
}

static void write_command(buffer *out, const command *c)
{
    buffer_printf(out, "{\"tick\": %ld, \"do\": \"%s\"", (long)c->tick, command_word(c->kind));
    bool addressed =
        c->kind != COMMAND_TERRAIN && c->kind != COMMAND_ADD && c->kind != COMMAND_LANES;
    if (addressed && c->creature != EVERYONE)
        buffer_printf(out, ", \"creature\": %d", c->creature + 1);
    if (c->count > 1)
        buffer_printf(out, ", \"count\": %d", c->count);
    if (c->kind == COMMAND_PIN && c->leg != ROOT)
        buffer_printf(out, ", \"leg\": %d", c->leg + 1);
    if (c->on)
        buffer_add(out, ", \"on\": true");
    if (c->amount != 0)
        buffer_add_number_after(out, ", \"amount\": ", c->amount, MICROMETRE_DECIMALS);
    if (c->place.x != 0 || c->place.y != 0) {
        buffer_add(out, ", \"place\": ");
        json_write_place(out, c->place);
    }
    write_string(out, "name", c->name);
    write_string(out, "text", c->text);
    if (c->change)
        write_change(out, c->change);
    buffer_add(out, "}");
}

void scene_log_write(buffer *out, const scene_def *def)
{
    buffer_add(out, ",\n \"shape_ids\": [");
    for (size_t i = 0; i < def->shapes.count && def->shapes.shapes[i].id != 0; i++)
        buffer_printf(out, "%s%u", i == 0 ? "" : ", ", def->shapes.shapes[i].id);
    buffer_add(out, "],\n \"log\": [");
    for (size_t i = 0; i < def->log.count; i++) {
        buffer_add(out, i == 0 ? "\n  " : ",\n  ");
        write_command(out, &def->log.items[i]);
    }
    buffer_add(out, "]");
}

#include "formats/scene_screencast.h"

#include "ik/fabrik.h"

static const char *const TRACK_NAMES[TRACK_COUNT] = {"camera", "overlays", "pen"};

typedef struct track_reader {
    scene_reader *r;
    track_id track;
} track_reader;

static bool read_key(void *context, const json_value *entry)
{
    const double LEAST_WIDTH = 1e-3; /* metres */
    const track_reader *t = context;
    scene_reader *r = t->r;
    command_list *keys = &r->def->screencast.tracks[t->track];
    if (!reader_expect_keys(r, entry, "a key", "tick, at, width, names, pass"))
        return false;
    command key = {.tick = field_whole(r, entry, "tick", 0, MOST_TICKS, 0)};
    const json_value *at = json_member(entry, "at");
    key.on = at != NULL;
    if (at && !(json_point(at, &key.place) && point_in_range(key.place)))
        reader_fail(r, at, "\"at\" must be [x, y], in metres within 10,000 km");
    if (t->track == TRACK_CAMERA)
        key.amount =
            greater(field_number(r, entry, "width", 0, 100 * COORDINATE_LIMIT, 1), LEAST_WIDTH);
    if (t->track == TRACK_OVERLAYS) {
        key.text = field_string(r, entry, "names");
        key.text = key.text ? key.text : "";
        key.amount = field_whole(r, entry, "pass", 0, FABRIK_MOST_POSES, 0);
    }
    if (keys->count > 0 && key.tick < keys->items[keys->count - 1].tick)
        reader_fail(r, entry, "the keys must be in order of \"tick\"");
    return !r->failed && (command_list_add(keys, &key) || reader_fail(r, entry, "out of memory"));
}

void scene_screencast_read(scene_reader *r, const json_value *root)
{
    const json_value *tracks = json_member(root, "screencast");
    if (!tracks || !reader_expect_keys(r, tracks, "\"screencast\"", "camera, overlays, pen"))
        return;
    for (track_id i = 0; i < TRACK_COUNT; i++)
        field_each(r, tracks, TRACK_NAMES[i], read_key, &(track_reader){r, i});
}

static void write_fields(buffer *out, track_id track, const command *key)
{
    if (track == TRACK_CAMERA || (track == TRACK_PEN && key->on)) {
        buffer_add(out, ", \"at\": ");
        json_write_place(out, key->place);
    }
    if (track == TRACK_CAMERA)
        buffer_add_number_after(out, ", \"width\": ", key->amount, MICROMETRE_DECIMALS);
    if (track == TRACK_OVERLAYS) {
        buffer_printf(out, ", \"pass\": %d, \"names\": ", (int)key->amount);
        buffer_add_json(out, key->text);
    }
}

void scene_screencast_write(buffer *out, const screencast *c)
{
    bool begun = false;
    for (track_id i = 0; i < TRACK_COUNT; i++) {
        const command_list *keys = &c->tracks[i];
        if (keys->count == 0)
            continue;
        if (!begun)
            write_key(out, "screencast");
        buffer_printf(out, "%s\n  \"%s\": [", begun ? "," : "{", TRACK_NAMES[i]);
        begun = true;
        for (size_t k = 0; k < keys->count; k++) {
            buffer_printf(out, "%s\n   {\"tick\": %ld", k ? "," : "", (long)keys->items[k].tick);
            write_fields(out, i, &keys->items[k]);
            buffer_add(out, "}");
        }
        buffer_add(out, "]");
    }
    buffer_add(out, begun ? "}" : "");
}

#include "formats/scene_annotations.h"

static const char *spot_key(const annotation *a, int index)
{
    return a->kind == ANNOTATION_LABEL ? "at" : index == 0 ? "from" : "to";
}

static void read_spot(scene_reader *r, const json_value *entry, const char *key, spot *read)
{
    const json_value *value = json_member(entry, key);
    if (json_string(value) ? !spot_read(json_string(value), read)
                           : !json_point(value, &read->point) || !point_in_range(read->point))
        reader_fail(r, value ? value : entry,
                    "\"%s\" must be [x, y], or a name such as \"near.knee\" or \"2/head\"", key);
    read->point = point_rounded(read->point);
}

static bool read_annotation(void *context, const json_value *entry)
{
    scene_reader *r = context;
    if (!reader_expect_keys(r, entry, "a label", "kind, text, at, from, to, side, offset"))
        return false;
    annotation a = {0};
    a.kind = (annotation_kind)field_word(r, entry, "kind", ANNOTATION_WORDS, ANNOTATION_KINDS,
                                         ANNOTATION_LABEL);
    a.side = (label_side)field_word(r, entry, "side", LABEL_SIDE_WORDS, LABEL_SIDES, LABEL_AUTO);
    field_text(r, entry, "text", " ", a.text, sizeof a.text);
    for (int i = 0; i < annotation_spot_count(&a); i++)
        read_spot(r, entry, spot_key(&a, i), &a.spots[i]);
    const json_value *offset = json_member(entry, "offset");
    if (offset && !(json_point(offset, &a.offset) && point_in_range(a.offset)))
        reader_fail(r, offset, "\"offset\" must be [x, y], in metres");
    a.offset = point_rounded(a.offset);
    if (annotations_add(&r->def->shown.annotations, &a) < 0)
        reader_fail(r, entry, "a scene holds at most %d labels", MAX_ANNOTATIONS);
    return !r->failed;
}

void scene_annotations_read(scene_reader *r, const json_value *root)
{
    field_each(r, root, "labels", read_annotation, r);
}

static void write_annotation(buffer *out, const annotation *a)
{
    buffer_printf(out, "{\"kind\": \"%s\", \"text\": ", ANNOTATION_WORDS[a->kind]);
    buffer_add_json(out, a->text);
    for (int i = 0; i < annotation_spot_count(a); i++) {
        char text[SPOT_TEXT_SIZE];
        spot_write(&a->spots[i], text);
        buffer_printf(out, ", \"%s\": ", spot_key(a, i));
        buffer_add_json(out, text);
    }
    if (a->side != LABEL_AUTO)
        buffer_printf(out, ", \"side\": \"%s\"", LABEL_SIDE_WORDS[a->side]);
    if (a->offset.x != 0 || a->offset.y != 0) {
        buffer_add(out, ", \"offset\": ");
        json_write_place(out, a->offset);
    }
    buffer_add(out, "}");
}

void scene_annotations_write(buffer *out, const annotations *all)
{
    if (all->count == 0)
        return;
    write_key(out, "labels");
    for (int i = 0; i < all->count; i++) {
        buffer_add(out, i ? ",\n  " : "[\n  ");
        write_annotation(out, &all->list[i]);
    }
    buffer_add(out, "]");
}

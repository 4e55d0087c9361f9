#include "formats/import/tileset.h"

#include "formats/limits.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

/* A gid has flips and turns in its top four bits. */
static const uint32_t FLIPPED_ACROSS = 0x80000000, FLIPPED_UP = 0x40000000,
                      FLIPPED_DIAGONALLY = 0x20000000, ID_BITS = 0x0FFFFFFF;

/* A tileset or a template, which stays open while the map is read. */
typedef struct side_file {
    struct side_file *next;
    const source *named_by;
    char name[PATH_SIZE];
    source in;
    xml_tree tree;
    json_value *json;
    tiled_node root; /* has nothing if the file is missing */
    buffer sets;     /* a template's own tileset */
} side_file;

/* NULL on failure. */
static side_file *open_file(tiled_library *library, tiled_node by, const char *name, bool *is_new)
{
    side_file *f = library->files;
    while (f && (f->named_by != by.in || strcmp(f->name, name) != 0))
        f = f->next;
    *is_new = !f;
    if (f)
        return f;
    importer *im = by.im;
    if (++library->file_count > LIMIT_SIDE_FILES) {
        (void)TILED_FAIL(by, "names more than the limit of %d other files", LIMIT_SIDE_FILES);
        return NULL;
    }
    if ((f = calloc(1, sizeof *f)) == NULL) {
        import_out_of_memory(im);
        return NULL;
    }
    f->next = library->files;
    f->named_by = by.in;
    library->files = f;
    path_printf(f->name, "%s", name);
    bool read = import_side_file(im, by.in, name, &f->in);
    if (read && f->in.text.data)
        read = *text_skip_space(f->in.text.data) == '<'
                   ? xml_parse(&f->in, &f->tree, im->why)
                   : (f->json = json_parse(&f->in, im->why)) != NULL;
    f->root = (tiled_node){im, &f->in, &f->tree, f->tree.nodes, f->json};
    return read ? f : NULL;
}

/* ---- Reading tilesets ---- */

static bool add_collision_shape(void *context, tiled_node node)
{
    tile *t = context;
    tiled_object o = NEW_OBJECT;
    bool read = tiled_read_object(node, &o);
    t->one_way |= o.one_way;
    return read &&
           (tiled_is_point(&o) || o.actor || tiled_add_outline(&o, affine_scale(1, 1), &t->shapes));
}

static bool covers_tile(const tile *t)
{
    const shape *s = t->shapes.shapes;
    gp_box bounds = shape_list_bounds(&t->shapes);
    return t->shapes.count == 1 && s->kind == GP_SHAPE_SOLID && vec_length(bounds.min) == 0 &&
           vec_distance(bounds.max, t->size) == 0 &&
           fabs(ring_area(&s->outline)) == t->size.x * t->size.y;
}

/* In a collection of images each tile has a size of its own. */
static bool read_tile(void *context, tiled_node node)
{
    tileset *set = context;
    tile t = {.size = set->tile_size, .one_way = tiled_says_one_way(node, false)};
    tiled_node image = tiled_child(node, "image");
    bool read =
        tiled_number(node, "id", &t.id) && tiled_pair(image, "width", "height", &t.size) &&
        tiled_pair(node, "imagewidth", "imageheight", &t.size) &&
        tiled_pair(node, "width", "height", &t.size) &&
        tiled_each(tiled_child(node, "objectgroup"), "objects", "object", add_collision_shape, &t);
    if (read && t.shapes.count == 0 && (t.one_way || tiled_says_solid(node))) {
        tiled_object all = {"rectangle", node, .size = t.size};
        read = tiled_add_outline(&all, affine_scale(1, 1), &t.shapes);
    }
    t.whole = covers_tile(&t);
    bool collides = read && t.shapes.count > 0 && t.size.x > 0 && t.size.y > 0;
    set->collides |= collides && !t.one_way;
    set->has_one_way |= collides && t.one_way;
    if (collides)
        buffer_add_bytes(&set->tiles, &t, sizeof t);
    if (!collides || set->tiles.failed)
        shape_list_free(&t.shapes);
    return read && (!set->tiles.failed || import_out_of_memory(node.im));
}

static int by_id(const void *first, const void *second)
{
    const tile *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static gp_vec2 anchor_named(const char *name)
{
    if (!*name || word_equal(name, "unspecified"))
        name = "bottomleft";
    return vec(text_ends(name, "left")    ? 0
               : text_ends(name, "right") ? 1
                                          : 0.5,
               text_starts(name, "top")      ? 0
               : text_starts(name, "bottom") ? 1
                                             : 0.5);
}

static bool read_tileset(tiled_library *library, buffer *sets, tiled_node node)
{
    if (sets->length / sizeof(tileset) == LIMIT_SIDE_FILES)
        return TILED_FAIL(node, "has more than the limit of %d tilesets", LIMIT_SIDE_FILES);
    tileset *set = (void *)buffer_extend(sets, sizeof *set);
    if (!set)
        return import_out_of_memory(node.im);
    *set = (tileset){.first_gid = 1};
    if (!tiled_number(node, "firstgid", &set->first_gid))
        return false;
    if (*tiled_text(node, "source")) {
        bool is_new;
        const side_file *f = open_file(library, node, tiled_text(node, "source"), &is_new);
        if (!f)
            return false;
        node = f->root;
    }
    set->anchor = anchor_named(tiled_text(node, "objectalignment"));
    set->fits_grid = word_equal(tiled_text(node, "tilerendersize"), "grid");
    /* Before Tiled 1.2, JSON kept the tiles in an object. Those are read as having no shapes. */
    bool listed = !json_is(json_member(node.json, "tiles"), JSON_OBJECT);
    if (!tiled_pair(node, "tilewidth", "tileheight", &set->tile_size) ||
        !tiled_pair(tiled_child(node, "tileoffset"), "x", "y", &set->offset) ||
        (listed && !tiled_each(node, "tiles", "tile", read_tile, set)))
        return false;
    if (set->tiles.data)
        qsort(set->tiles.data, set->tiles.length / sizeof(tile), sizeof(tile), by_id);
    library->collides |= set->collides;
    library->has_one_way |= set->has_one_way;
    return true;
}

static bool read_map_tileset(void *context, tiled_node node)
{
    tiled_library *library = context;
    return read_tileset(library, &library->sets, node);
}

bool tiled_read_tilesets(tiled_library *library, tiled_node map)
{
    return tiled_each(map, "tilesets", "tileset", read_map_tileset, library);
}

static void free_sets(buffer *sets)
{
    tileset *all = (void *)sets->data;
    for (size_t i = 0; i < sets->length / sizeof *all; i++) {
        tile *tiles = (void *)all[i].tiles.data;
        for (size_t k = 0; k < all[i].tiles.length / sizeof *tiles; k++)
            shape_list_free(&tiles[k].shapes);
        buffer_free(&all[i].tiles);
    }
    buffer_free(sets);
}

void tiled_library_free(tiled_library *library)
{
    free_sets(&library->sets);
    for (side_file *f = library->files, *next; f; f = next) {
        next = f->next;
        free_sets(&f->sets);
        xml_free(&f->tree);
        json_free(f->json);
        source_close(&f->in);
        free(f);
    }
}

/* ---- Using them ---- */

bool gid_names_a_tile(double gid)
{
    return gid > 0 && gid <= UINT32_MAX && ((uint32_t)gid & ID_BITS) != 0;
}

static placed_tile find_tile(const buffer *sets, double gid)
{
    static const tileset UNKNOWN = {.anchor = {0, 1}};
    placed_tile t = {&UNKNOWN, NULL, gid_names_a_tile(gid) ? (uint32_t)gid : 0};
    const tileset *all = (const void *)sets->data;
    double id = t.gid & ID_BITS;
    for (size_t i = 0; i < sets->length / sizeof *all; i++)
        if (all[i].first_gid <= id && all[i].first_gid >= t.set->first_gid)
            t.set = &all[i];
    tile key = {.id = id - t.set->first_gid};
    if (t.set->tiles.data)
        t.tile =
            bsearch(&key, t.set->tiles.data, t.set->tiles.length / sizeof key, sizeof key, by_id);
    return t;
}

placed_tile tile_of(const tiled_library *library, double gid)
{
    return find_tile(&library->sets, gid);
}

bool tiled_read_instance(tiled_library *library, tiled_node node, tiled_object *o, placed_tile *t)
{
    const buffer *sets = &library->sets;
    if (*tiled_text(node, "template")) {
        bool is_new;
        side_file *f = open_file(library, node, tiled_text(node, "template"), &is_new);
        if (!f || !tiled_read_object(tiled_child(f->root, "object"), o))
            return false;
        if (is_new && tiled_has(f->root, "tileset") &&
            !read_tileset(library, &f->sets, tiled_child(f->root, "tileset")))
            return false;
        sets = tiled_has(node, "gid") ? sets : &f->sets;
    }
    if (!tiled_read_object(node, o))
        return false;
    *t = find_tile(sets, o->gid);
    o->one_way |= t->tile && t->tile->one_way;
    library->has_one_way |= o->one_way;
    if (t->gid && tiled_is_point(o))
        o->size = tile_size_of(*t);
    return true;
}

gp_vec2 tile_size_of(placed_tile t)
{
    gp_vec2 size = t.tile ? t.tile->size : t.set->tile_size;
    return t.gid & FLIPPED_DIAGONALLY ? vec(size.y, size.x) : size;
}

/* Tiled flips across the diagonal first. */
static gp_vec2 in_unit_square(placed_tile t, gp_vec2 pixel)
{
    gp_vec2 p = vec(pixel.x / t.tile->size.x, pixel.y / t.tile->size.y);
    p = t.gid & FLIPPED_DIAGONALLY ? vec(p.y, p.x) : p;
    return vec(t.gid & FLIPPED_ACROSS ? 1 - p.x : p.x, t.gid & FLIPPED_UP ? 1 - p.y : p.y);
}

bool tile_add_shapes(importer *im, placed_tile t, affine box)
{
    if (!t.tile)
        return tiled_add_outline(&(tiled_object){"rectangle", {.im = im}, .size = {1, 1}}, box,
                                 &im->shapes);
    bool added = true;
    for (size_t i = 0; added && i < t.tile->shapes.count; i++) {
        const shape *s = &t.tile->shapes.shapes[i];
        ring r = {0};
        /* Rounded, the corners of neighbouring tiles meet exactly. */
        for (size_t k = 0; added && k < s->outline.count; k++)
            added = import_point(
                im, &r, point_rounded(affine_apply(&box, in_unit_square(t, s->outline.points[k]))));
        added = added && import_shape(im, &im->shapes, s->kind, &r);
        polyline_free(&r);
    }
    return added;
}

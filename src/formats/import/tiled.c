#include "formats/import/tiled.h"

#include "formats/import/grid.h"
#include "formats/import/layers.h"
#include "formats/import/one_way.h"
#include "formats/import/tiled_tiles.h"
#include "formats/limits.h"
#include "text/text.h"

/* A layer is ranked by at most this many of its objects. */
enum { ENOUGH_TO_SURVEY = 5000 };

/* How likely a layer is to be the ground, likeliest first. All the layers of the first rank that
 * gives any shape are read. No layer has the two SHAPED ranks: in their turns, tiles with collision
 * shapes are read from the other layers, since a game collides with those wherever they are. */
typedef enum rank {
    RANK_ASKED_FOR,
    RANK_COLLISION_OBJECTS,
    RANK_COLLISION_TILES,
    RANK_GROUND,
    RANK_DRAWN_OBJECTS, /* polygons and polylines are seldom anything but ground */
    RANK_SHAPED_TILES,
    RANK_TILES,
    RANK_BOXES,
    RANK_SHAPED_OBJECTS,
    RANK_SCENERY, /* in its turn, any tile at all is taken */
    RANK_ONE_WAY, /* no layer has it either: one-way tiles and objects are read in its turn only */
    RANK_NEVER
} rank;

typedef struct map {
    importer *im;
    gp_vec2 tile_size;
    tiled_library library;
    rank reading;   /* RANK_NEVER in the first pass, which only ranks the layers */
    rank taken;     /* the first that gave any shape, or RANK_NEVER */
    unsigned ranks; /* a bit for each rank that some layer has */
} map;

/* A layer, with what it inherits from its groups. */
typedef struct layer {
    map *map;
    gp_vec2 offset;
    const char *name;
    rank by_name; /* RANK_NEVER if no name says anything */
    bool asked_for, hidden, one_way, has_drawings;
    int depth, surveyed;
} layer;

static bool reading_shaped(const map *m)
{
    return m->reading == RANK_SHAPED_TILES || m->reading == RANK_SHAPED_OBJECTS;
}

/* ---- Objects ---- */

static affine to_terrain(const layer *l)
{
    return affine_chain(affine_scale(1, -1), affine_move(l->offset));
}

/* Takes the unit square to where the object is in the terrain. */
static affine object_box(const layer *l, const tiled_object *o, placed_tile t)
{
    affine box = affine_chain(affine_chain(to_terrain(l), tiled_frame(o)),
                              affine_scale(o->size.x, o->size.y));
    if (!t.gid)
        return box;
    gp_vec2 own = tile_size_of(t), shift = vec_scale(t.set->anchor, -1);
    if (own.x > 0 && own.y > 0)
        shift = vec_add(shift, vec(t.set->offset.x / own.x, t.set->offset.y / own.y));
    return affine_chain(box, affine_move(shift));
}

/* What to call an object that is not ground, or NULL if it is. */
static const char *reason_to_skip(const layer *l, const tiled_object *o, placed_tile t)
{
    bool named_layer = l->map->reading <= RANK_GROUND || o->one_way, marker = o->player || o->actor;
    bool known = t.set->tile_size.x > 0; /* or its tileset is missing */
    bool boxed = named_layer && known &&
                 (!t.set->collides || o->one_way || l->by_name == RANK_COLLISION_OBJECTS);
    if (t.gid && (marker || !(t.tile || boxed)))
        return "tile object";
    if (!named_layer && o->visible == 0)
        return "hidden object";
    if (word_equal(o->kind, "text"))
        return "text";
    if (tiled_is_point(o))
        return "point";
    return !tiled_is_drawn(o) && !named_layer && marker ? "marker~ such as a coin or a spawn"
                                                        : NULL;
}

static bool read_instance(const layer *l, tiled_node node, tiled_object *o, placed_tile *t)
{
    *o = NEW_OBJECT;
    o->one_way = l->one_way;
    return tiled_read_instance(&l->map->library, node, o, t);
}

static bool read_object(void *context, tiled_node node)
{
    const layer *l = context;
    importer *im = node.im;
    tiled_object o;
    placed_tile t;
    if (!read_instance(l, node, &o, &t))
        return false;
    const char *reason = reason_to_skip(l, &o, t);
    if (o.one_way != (l->map->reading == RANK_ONE_WAY) ||
        (reading_shaped(l->map) && (reason || !t.tile)))
        return true;
    tally_add(reason ? &im->skipped : &im->found,
              reason  ? reason
              : t.gid ? "tile object"
                      : o.kind,
              1);
    if (reason)
        return true;
    if (t.gid)
        return tile_add_shapes(im, t, object_box(l, &o, t));
    return tiled_add_outline(&o, to_terrain(l), &im->shapes);
}

/* Notes whether the layer has drawings, and where the map first puts a player. It stops the visit,
 * with no failure, once it has seen enough objects to judge by. */
static bool survey_object(void *context, tiled_node node)
{
    layer *l = context;
    importer *im = node.im;
    tiled_object o;
    placed_tile t;
    if (++l->surveyed > ENOUGH_TO_SURVEY || !read_instance(l, node, &o, &t))
        return false;
    l->has_drawings |= tiled_is_drawn(&o) && !o.one_way;
    if (!im->has_spawn && !o.actor && (o.player || name_meaning(l->name) == MEANS_PLAYER)) {
        affine box = object_box(l, &o, t);
        im->spawn = affine_apply(&box, vec(0.5, 0.5));
        im->has_spawn = true;
    }
    return true;
}

/* ---- Layers ---- */

static rank rank_of_name(tiled_node node, const char *name, rank inherited)
{
    meaning m = name_meaning(name);
    if (m == MEANS_COLLISION || tiled_says_solid(node))
        return RANK_COLLISION_OBJECTS;
    if (m < MEANS_GROUND)
        return RANK_SCENERY;
    return m == MEANS_GROUND && inherited >= RANK_GROUND ? RANK_GROUND : inherited;
}

/* A collision layer is often hidden, so its name counts for more than being visible. */
static rank rank_of_layer(const layer *l, bool tiles)
{
    if (l->map->im->options.layer)
        return l->asked_for ? RANK_ASKED_FOR : RANK_NEVER;
    if (l->by_name == RANK_COLLISION_OBJECTS && tiles)
        return RANK_COLLISION_TILES;
    if (l->by_name <= RANK_GROUND)
        return l->by_name;
    if (l->hidden || (l->by_name == RANK_SCENERY && !tiles))
        return RANK_NEVER;
    if (l->by_name == RANK_SCENERY)
        return RANK_SCENERY;
    return tiles ? RANK_TILES : l->has_drawings ? RANK_DRAWN_OBJECTS : RANK_BOXES;
}

static bool is_its_turn(const layer *l, rank own, bool tiles)
{
    const map *m = l->map;
    if (m->reading == RANK_ONE_WAY)
        return own != RANK_NEVER && (own != RANK_SCENERY || m->taken >= RANK_SCENERY);
    if ((tiles && l->one_way) || own == RANK_NEVER || own == m->taken || m->reading == RANK_NEVER)
        return false;
    if (!reading_shaped(m))
        return own == m->reading || (m->reading == RANK_SCENERY && tiles);
    bool foreground = m->taken == RANK_NEVER && name_meaning(l->name) == MEANS_FOREGROUND;
    return tiles == (m->reading == RANK_SHAPED_TILES) && (own != RANK_SCENERY || foreground);
}

static bare_tiles bare_tiles_of(const layer *l)
{
    rank reading = l->map->reading;
    if (reading == RANK_ONE_WAY)
        return l->one_way ? ALL_ONE_WAY : ONLY_ONE_WAY;
    if (reading == RANK_SHAPED_TILES)
        return BARE_NONE;
    if (reading == RANK_SCENERY || l->by_name == RANK_COLLISION_OBJECTS)
        return BARE_ALL;
    return reading == RANK_TILES ? BARE_UNLESS_FULL : BARE_SETS;
}

static bool read_layer(layer *l, tiled_node node, bool tiles)
{
    map *m = l->map;
    bool undecided = l->by_name == RANK_NEVER && m->reading > RANK_GROUND;
    if (!tiles && (m->reading == RANK_NEVER || undecided) &&
        !tiled_each(node, "objects", "object", survey_object, l) && l->surveyed <= ENOUGH_TO_SURVEY)
        return false;
    rank own = rank_of_layer(l, tiles);
    m->ranks |= 1U << own;
    size_t before = m->im->shapes.count;
    if (is_its_turn(l, own, tiles) &&
        !(tiles ? tiled_import_tiles(&m->library, node, l->offset, m->tile_size, bare_tiles_of(l))
                : tiled_each(node, "objects", "object", read_object, l)))
        return false;
    layer_offer(m->im, l->name, m->im->shapes.count > before);
    return true;
}

static bool visit_layer(void *group, tiled_node node)
{
    layer l = *(const layer *)group;
    bool tiles = tiled_is_layer(node, "tilelayer"), objects = tiled_is_layer(node, "objectgroup");
    if (!tiles && !objects && !tiled_is_layer(node, "group"))
        return true;
    gp_vec2 offset = {0, 0};
    double visible = 1;
    if (!tiled_pair(node, "offsetx", "offsety", &offset) ||
        !tiled_number(node, "visible", &visible))
        return false;
    l.offset = vec_add(l.offset, offset);
    l.hidden |= visible == 0;
    l.one_way = tiled_says_one_way(node, l.one_way);
    l.map->library.has_one_way |= l.one_way;
    l.name = tiled_text(node, "name");
    l.asked_for |= layer_asked_for(node.im, l.name);
    l.by_name = l.one_way ? RANK_GROUND : rank_of_name(node, l.name, l.by_name);
    if (tiles || objects)
        return read_layer(&l, node, tiles);
    if (++l.depth > LIMIT_NESTING)
        return TILED_FAIL(node, "groups are nested more than the limit of %d deep", LIMIT_NESTING);
    return tiled_each(node, "layers", NULL, visit_layer, &l);
}

static bool visit_layers(map *m, tiled_node root)
{
    return tiled_each(root, "layers", NULL, visit_layer, &(layer){m, .by_name = RANK_NEVER});
}

static bool read_best_layers(map *m, tiled_node root)
{
    importer *im = m->im;
    if (!visit_layers(m, root))
        return false;
    if (im->options.layer && !(m->ranks & 1U << RANK_ASKED_FOR))
        return layers_refuse_name(im);
    m->ranks |= 1U << RANK_SCENERY;
    for (int r = 0; r < RANK_ONE_WAY; r++) {
        m->reading = (rank)r;
        bool worth_it =
            reading_shaped(m) ? m->library.collides : m->taken == RANK_NEVER && m->ranks & 1U << r;
        if (worth_it && !visit_layers(m, root))
            return false;
        if (m->taken == RANK_NEVER && im->shapes.count > 0)
            m->taken = m->reading;
    }
    size_t first = im->shapes.count;
    m->reading = RANK_ONE_WAY;
    if (m->library.has_one_way && !(visit_layers(m, root) && make_one_way(im, first)))
        return false;
    layers_explain(im);
    return true;
}

static bool import_map(tiled_node root)
{
    importer *im = root.im;
    map m = {im, {32, 32} /* Tiled's default */, .reading = RANK_NEVER, .taken = RANK_NEVER};
    const char *orientation = tiled_text(root, "orientation");
    if (*orientation && !word_equal(orientation, "orthogonal"))
        return TILED_FAIL(root, "the map is %.20s; a side view must be orthogonal", orientation);
    if (!tiled_pair(root, "tilewidth", "tileheight", &m.tile_size))
        return false;
    if (m.tile_size.x < 1 || m.tile_size.y < 1 || !point_in_range(m.tile_size))
        return TILED_FAIL(root, "tiles must be from 1 to %d pixels wide and high",
                          (int)COORDINATE_LIMIT);
    grid_suggest_scale(im, m.tile_size.y);
    bool read = tiled_read_tilesets(&m.library, root) && read_best_layers(&m, root);
    tiled_library_free(&m.library);
    return read;
}

bool import_tiled_json(importer *im, const json_value *root)
{
    return import_map((tiled_node){im, im->in, .json = root});
}

bool import_tmx(importer *im)
{
    static const point_marker MARKERS[] = {{"<object ", 2}, {" width=", 2}, {NULL, 0}};
    xml_tree tree = {0};
    bool read = import_within_limit(im, MARKERS) && xml_parse(im->in, &tree, im->why) &&
                import_map((tiled_node){im, im->in, &tree, tree.nodes, NULL});
    xml_free(&tree);
    return read;
}

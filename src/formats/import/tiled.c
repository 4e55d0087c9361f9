#include "formats/import/tiled.h"

#include "base/vec.h"
#include "formats/import/tiled_tiles.h"
#include "formats/limits.h"
#include "text/text.h"

/* A person then fits a corridor two tiles high. */
static const double METRES_PER_TILE = 1;

/* A layer is ranked by at most this many of its objects. */
enum { ENOUGH_TO_SURVEY = 5000 };

/* How likely a layer is to be the ground, likeliest first. All the layers of the first rank that
 * gives any shape are read. */
typedef enum rank {
    RANK_ASKED_FOR,
    RANK_COLLISION_OBJECTS,
    RANK_COLLISION_TILES,
    RANK_GROUND,
    RANK_DRAWN_OBJECTS, /* polygons and polylines are seldom anything but ground */
    RANK_TILES,
    RANK_BOXES,
    RANK_SCENERY,
    RANK_NEVER
} rank;

static const char *const COLLISION_WORDS[] = {"collis", "collid", "physics", NULL};
static const char *const GROUND_WORDS[] = {"ground", "terrain",  "solid", "floor",
                                           "wall",   "platform", NULL};
static const char *const SCENERY_WORDS[] = {"background", "foreground", "backdrop", "sky",
                                            "cloud",      "deco",       "parallax", NULL};
static const char *const PLAYER_WORDS[] = {"player", "spawn", "start", "hero", NULL};
static const char *const ACTOR_WORDS[] = {"coin", "enem",  "item",   "pickup",     "trigger",
                                          "npc",  "entit", "camera", "checkpoint", NULL};

typedef struct map {
    importer *im;
    gp_vec2 tile_size;
    rank reading;   /* RANK_NEVER in the first pass, which only ranks the layers */
    unsigned ranks; /* a bit for each rank that some layer has */
    buffer all_names, read_names, other_names;
} map;

/* A layer, with what it inherits from its groups. */
typedef struct layer {
    map *map;
    gp_vec2 offset;
    const char *name;
    rank by_name; /* RANK_NEVER if no name says anything */
    bool hidden, has_drawings;
    int depth, surveyed;
} layer;

static bool mentions(const char *name, const char *const *words)
{
    while (*words && !text_holds(name, *words))
        words++;
    return *words != NULL;
}

/* ---- Objects ---- */

static bool object_mentions(tiled_node object, const char *const *words)
{
    return mentions(tiled_text(object, "name"), words) ||
           mentions(tiled_text(object, "type"), words) ||
           mentions(tiled_text(object, "class"), words);
}

static bool add_ellipse(importer *im, gp_vec2 size, ring *points)
{
    gp_vec2 radii = vec_scale(size, 0.5);
    int chords = 4 * arc_chords(greater(radii.x, radii.y), PI / 2, import_tolerance(im));
    for (int i = 0; i < chords; i++) {
        double angle = 2 * PI * i / chords;
        if (!import_point(im, points, vec(radii.x * (1 + cos(angle)), radii.y * (1 + sin(angle)))))
            return false;
    }
    return true;
}

static bool add_rectangle(importer *im, gp_vec2 size, ring *points)
{
    return import_point(im, points, vec(0, 0)) && import_point(im, points, vec(size.x, 0)) &&
           import_point(im, points, size) && import_point(im, points, vec(0, size.y));
}

/* What to call an object that is not ground, or NULL if it is. */
static const char *reason_to_skip(const layer *l, tiled_node object, gp_vec2 size)
{
    bool drawn = tiled_has(object, "polygon") || tiled_has(object, "polyline");
    bool named_layer = l->map->reading <= RANK_GROUND;
    double visible = 1;
    if (tiled_has(object, "gid"))
        return "tile object";
    if (!named_layer && tiled_number(object, "visible", &visible) && visible == 0)
        return "hidden object";
    if (tiled_has(object, "text"))
        return "text";
    if (!drawn && size.x <= 0 && size.y <= 0)
        return tiled_has(object, "template") ? "object~ from a template file" : "point";
    if (!drawn && !named_layer &&
        (object_mentions(object, PLAYER_WORDS) || object_mentions(object, ACTOR_WORDS)))
        return "marker~ such as a coin or a spawn";
    return NULL;
}

/* The outline about the object's own origin, and what the object is called. */
static bool outline_object(tiled_node object, gp_vec2 size, ring *points, const char **noun)
{
    *noun = tiled_has(object, "polygon")    ? "polygon"
            : tiled_has(object, "polyline") ? "polyline"
            : tiled_has(object, "ellipse")  ? "ellipse"
                                            : "rectangle";
    if (text_starts(*noun, "poly"))
        return tiled_points(object, *noun, points);
    return (word_equal(*noun, "ellipse") ? add_ellipse : add_rectangle)(object.im, size, points);
}

static gp_vec2 y_up(gp_vec2 point) { return vec(point.x, -point.y); }

static bool read_object(void *context, tiled_node object)
{
    const layer *l = context;
    importer *im = object.im;
    gp_vec2 at = {0, 0}, size = {0, 0};
    double angle = 0;
    if (!tiled_pair(object, "x", "y", &at) || !tiled_pair(object, "width", "height", &size) ||
        !tiled_number(object, "rotation", &angle))
        return false;
    const char *noun = reason_to_skip(l, object, size);
    if (noun) {
        tally_add(&im->skipped, noun, 1);
        return true;
    }
    ring r = {0};
    bool read = outline_object(object, size, &r, &noun);
    gp_vec2 turn = vec(cos(radians(angle)), sin(radians(angle)));
    for (size_t i = 0; i < r.count; i++)
        r.points[i] = y_up(vec_add(vec_add(l->offset, at), vec_rotate(r.points[i], turn)));
    bool returns = r.count > 3 && vec_distance(r.points[0], r.points[r.count - 1]) == 0;
    bool open = word_equal(noun, "polyline") && !returns;
    tally_add(&im->found, noun, 1);
    read = read && import_shape(im, &im->shapes, open ? GP_SHAPE_LINE : GP_SHAPE_SOLID, &r);
    polyline_free(&r);
    return read;
}

/* Notes whether the layer has drawings, and where the map first puts a player. It stops the visit,
 * with no failure, once it has seen enough objects to judge by. */
static bool survey_object(void *context, tiled_node object)
{
    layer *l = context;
    importer *im = object.im;
    gp_vec2 at = {0, 0}, size = {0, 0};
    if (++l->surveyed > ENOUGH_TO_SURVEY)
        return false;
    l->has_drawings |= tiled_has(object, "polygon") || tiled_has(object, "polyline");
    if (im->has_spawn ||
        !(object_mentions(object, PLAYER_WORDS) || mentions(l->name, PLAYER_WORDS)) ||
        object_mentions(object, ACTOR_WORDS) || mentions(l->name, ACTOR_WORDS))
        return true;
    if (!tiled_pair(object, "x", "y", &at) || !tiled_pair(object, "width", "height", &size))
        return false;
    size.y =
        tiled_has(object, "gid") ? -size.y : size.y; /* a tile object's origin is its bottom left */
    im->spawn = y_up(vec_along(vec_add(l->offset, at), size, 0.5));
    im->has_spawn = true;
    return true;
}

/* ---- Layers ---- */

static rank rank_of_name(const importer *im, const char *name, rank inherited)
{
    if (inherited == RANK_ASKED_FOR || import_layer_wanted(im, name))
        return RANK_ASKED_FOR;
    if (mentions(name, COLLISION_WORDS))
        return RANK_COLLISION_OBJECTS;
    if (mentions(name, SCENERY_WORDS) || mentions(name, ACTOR_WORDS) ||
        mentions(name, PLAYER_WORDS))
        return RANK_SCENERY;
    return mentions(name, GROUND_WORDS) && inherited >= RANK_GROUND ? RANK_GROUND : inherited;
}

/* A collision layer is often hidden, so its name counts for more than being visible. */
static rank rank_of_layer(const layer *l, bool tiles)
{
    if (l->map->im->options.layer && l->by_name != RANK_ASKED_FOR)
        return RANK_NEVER;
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

static bool read_layer(layer *l, tiled_node node, bool tiles)
{
    map *m = l->map;
    bool surveying = m->reading == RANK_NEVER;
    bool undecided = l->by_name == RANK_NEVER && m->reading > RANK_GROUND;
    if (!tiles && (surveying || undecided) &&
        !tiled_each(node, "objects", "object", survey_object, l) && l->surveyed <= ENOUGH_TO_SURVEY)
        return false;
    rank own = rank_of_layer(l, tiles);
    m->ranks |= 1U << own;
    if (surveying) {
        list_layer_name(&m->all_names, l->name);
        return true;
    }
    size_t before = m->im->shapes.count;
    bool last_resort = m->reading == RANK_SCENERY && own == RANK_TILES;
    if ((own == m->reading || last_resort) &&
        !(tiles ? tiled_import_tiles(node, l->offset, m->tile_size, m->reading == RANK_TILES)
                : tiled_each(node, "objects", "object", read_object, l)))
        return false;
    list_layer_name(m->im->shapes.count > before ? &m->read_names : &m->other_names, l->name);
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
    l.name = tiled_text(node, "name");
    l.by_name = rank_of_name(node.im, l.name, l.by_name);
    if (tiles || objects)
        return read_layer(&l, node, tiles);
    if (++l.depth > LIMIT_NESTING)
        return IMPORT_FAIL(node.im, tiled_line(node),
                           "groups are nested more than the limit of %d deep", LIMIT_NESTING);
    return tiled_each(node, "layers", NULL, visit_layer, &l);
}

static bool visit_layers(map *m, tiled_node root, rank reading)
{
    m->reading = reading;
    buffer_cut(&m->other_names, 0);
    m->im->found = (tally){0};
    return tiled_each(root, "layers", NULL, visit_layer, &(layer){m, .by_name = RANK_NEVER});
}

static bool read_best_layers(map *m, tiled_node root)
{
    importer *im = m->im;
    if (!visit_layers(m, root, RANK_NEVER))
        return false;
    if (im->options.layer && !(m->ranks & 1U << RANK_ASKED_FOR))
        return IMPORT_FAIL(im, 0, "has no layer named \"%.60s\"; its layers are %s",
                           im->options.layer, m->all_names.length ? m->all_names.data : "none");
    if (m->ranks & 1U << RANK_TILES)
        m->ranks |= 1U << RANK_SCENERY;
    for (int r = 0; r < RANK_NEVER && im->shapes.count == 0; r++)
        if (m->ranks & 1U << r && !visit_layers(m, root, (rank)r))
            return false;
    const buffer *others = im->shapes.count > 0 ? &m->other_names : &m->all_names;
    if (im->shapes.count > 0)
        buffer_printf(&im->remarks, "; the ground is layer %s", buffer_text(&m->read_names));
    if (others->length > 0)
        buffer_printf(&im->remarks, "; --layer picks from %s", others->data);
    return true;
}

static bool import_map(tiled_node root)
{
    importer *im = root.im;
    map m = {.im = im, .tile_size = {32, 32}}; /* Tiled's default */
    const char *orientation = tiled_text(root, "orientation");
    if (*orientation && !word_equal(orientation, "orthogonal"))
        return IMPORT_FAIL(im, tiled_line(root), "the map is %.20s; a side view must be orthogonal",
                           orientation);
    if (!tiled_pair(root, "tilewidth", "tileheight", &m.tile_size))
        return false;
    if (m.tile_size.x < 1 || m.tile_size.y < 1 || !point_in_range(m.tile_size))
        return IMPORT_FAIL(im, tiled_line(root), "tiles must be from 1 to %d pixels wide and high",
                           (int)COORDINATE_LIMIT);
    /* Tiles of a pixel or two are a fine grid to draw on, and say nothing of a person's size. */
    const double least_tile = 8, most_tile = 128;
    im->choices.unit = "pixel";
    import_suggest_scale(im, METRES_PER_TILE / clamp(m.tile_size.y, least_tile, most_tile));
    bool read = read_best_layers(&m, root);
    buffer_free(&m.all_names);
    buffer_free(&m.read_names);
    buffer_free(&m.other_names);
    return read;
}

bool import_tiled_json(importer *im, const json_value *root)
{
    return import_map((tiled_node){.im = im, .json = root});
}

bool import_tmx(importer *im)
{
    static const point_marker MARKERS[] = {{"<object ", 2}, {" width=", 2}, {NULL, 0}};
    xml_tree tree = {0};
    bool read = import_within_limit(im, MARKERS) && xml_parse(im->in, &tree, im->why) &&
                import_map((tiled_node){im, &tree, tree.nodes, NULL});
    xml_free(&tree);
    return read;
}

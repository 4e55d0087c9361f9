#include "formats/import/ldtk.h"

#include "formats/import/grid.h"
#include "formats/import/layers.h"
#include "text/text.h"

#include <stdlib.h>

/* An IntGrid value named like one of these is nothing to stand on. */
static const char *const PASSABLE_WORDS[] = {"ladder", "water", "lava",   "spike", "hazard",
                                             "rope",   "vine",  "damage", "death", "kill"};
enum { MOST_VALUES = 256 }; /* that can be told apart; any above are solid */

/* All the layers of the first rank that gives any shape are read. */
typedef enum rank { RANK_NAMED, RANK_INT_GRID, RANK_TILES, RANK_SCENERY, RANK_NEVER } rank;

typedef struct project {
    importer *im;
    const json_value *root;
    rank reading;
    const source *in; /* the project, or a level's own file */
    const char *layout;
    gp_vec2 corner, next_corner; /* of the level, in pixels with y down */
    double depth;                /* of the first level; NAN before it */
} project;

typedef struct layer {
    project *project;
    double uid, cell_size;
    bool passable[MOST_VALUES];
    grid grid;
    size_t count;
} layer;

static const char *text_of(const json_value *object, const char *key)
{
    const char *text = json_string(json_member(object, key));
    return text ? text : "";
}

/* 0 if there is none. */
static double number_of(const json_value *object, const char *key)
{
    double number = 0;
    json_number(json_member(object, key), &number);
    return number;
}

static gp_vec2 pair_of(const json_value *object, const char *x_key, const char *y_key)
{
    return vec(number_of(object, x_key), number_of(object, y_key));
}

static bool each(const project *p, const json_value *object, const char *key, json_visitor *visit,
                 void *context)
{
    return json_each(p->in, json_member(object, key), visit, context, p->im->why);
}

#define LDTK_FAIL(p, value, ...) FAIL((p)->im->why, (p)->in->name, json_line(value), __VA_ARGS__)

/* ---- Cells ---- */

static bool read_value_name(void *context, const json_value *definition)
{
    layer *l = context;
    const char *name = text_of(definition, "identifier");
    double value = number_of(definition, "value");
    meaning m = name_meaning(name);
    bool passable = m >= MEANS_SCENERY && m <= MEANS_PLAYER;
    for (size_t i = 0; i < COUNT_OF(PASSABLE_WORDS) && m == MEANS_NOTHING; i++)
        passable |= text_holds(name, PASSABLE_WORDS[i]);
    if (value >= 1 && value < MOST_VALUES)
        l->passable[(int)value] = passable;
    return true;
}

static bool read_definition(void *context, const json_value *definition)
{
    layer *l = context;
    return number_of(definition, "uid") != l->uid ||
           each(l->project, definition, "intGridValues", read_value_name, l);
}

static bool add_cell(void *context, const json_value *element)
{
    layer *l = context;
    size_t i = l->count++, width = (size_t)l->grid.width;
    double value;
    if (!json_number(element, &value))
        return LDTK_FAIL(l->project, element, "a cell must be a number");
    if (value < 1 || i >= width * (size_t)l->grid.height)
        return true;
    if (value < MOST_VALUES && l->passable[(int)value])
        tally_add(&l->project->im->skipped, "cell~ of a ladder, water or the like", 1);
    else
        grid_fill(&l->grid, (cell){(int)(i % width), (int)(i / width)});
    return true;
}

static bool add_tile(void *context, const json_value *tile)
{
    layer *l = context;
    gp_vec2 at;
    if (!json_point(json_member(tile, "px"), &at))
        return LDTK_FAIL(l->project, tile, "a tile needs \"px\": [x, y]");
    at = vec_scale(at, 1 / l->cell_size);
    if (at.x >= 0 && at.y >= 0 && at.x < l->grid.width && at.y < l->grid.height)
        grid_fill(&l->grid, (cell){(int)at.x, (int)at.y});
    return true;
}

static bool read_int_grid(layer *l, const json_value *instance)
{
    const project *p = l->project;
    size_t size = (size_t)l->grid.width * (size_t)l->grid.height;
    return each(p, json_member(p->root, "defs"), "layers", read_definition, l) &&
           each(p, instance, "intGridCsv", add_cell, l) &&
           (l->count == size ||
            LDTK_FAIL(p, instance,
                      "\"intGridCsv\" has %zu cells where the layer's size calls for %zu", l->count,
                      size));
}

static bool read_cells(project *p, const json_value *instance, bool int_grid)
{
    layer l = {p, number_of(instance, "layerDefUid"),
               .cell_size = number_of(instance, "__gridSize")};
    gp_vec2 size = pair_of(instance, "__cWid", "__cHei");
    gp_vec2 corner = vec_add(p->corner, pair_of(instance, "__pxTotalOffsetX", "__pxTotalOffsetY"));
    if (size.x < 1 || size.y < 1 || l.cell_size < 1)
        return LDTK_FAIL(p, instance,
                         "a layer needs \"__cWid\", \"__cHei\" and \"__gridSize\" of 1 or more");
    grid_suggest_scale(p->im, l.cell_size);
    bool read = grid_create(p->im, vec(floor(size.x), floor(size.y)), &l.grid) &&
                (int_grid ? read_int_grid(&l, instance)
                          : each(p, instance, "gridTiles", add_tile, &l) &&
                                each(p, instance, "autoLayerTiles", add_tile, &l)) &&
                grid_trace(p->im, &l.grid, corner, vec(l.cell_size, l.cell_size));
    free(l.grid.cells);
    return read;
}

/* ---- Layers and levels ---- */

static bool find_player(void *context, const json_value *entity)
{
    const project *p = context;
    gp_vec2 at, pivot = {0, 0}, size = pair_of(entity, "width", "height");
    if (p->im->has_spawn || name_meaning(text_of(entity, "__identifier")) != MEANS_PLAYER ||
        !json_point(json_member(entity, "px"), &at))
        return true;
    json_point(json_member(entity, "__pivot"), &pivot);
    at = vec_add(vec_add(p->corner, at), vec((0.5 - pivot.x) * size.x, (0.5 - pivot.y) * size.y));
    p->im->spawn = vec(at.x, -at.y);
    p->im->has_spawn = true;
    return true;
}

static rank rank_of_layer(const importer *im, const char *name, bool int_grid)
{
    meaning m = name_meaning(name);
    if (im->options.layer)
        return layer_asked_for(im, name) ? RANK_NAMED : RANK_NEVER;
    if (m == MEANS_COLLISION || (m == MEANS_GROUND && int_grid))
        return RANK_NAMED;
    return m < MEANS_GROUND ? RANK_SCENERY : int_grid ? RANK_INT_GRID : RANK_TILES;
}

static bool read_layer(void *context, const json_value *instance)
{
    project *p = context;
    const char *name = text_of(instance, "__identifier"), *type = text_of(instance, "__type");
    if (word_equal(type, "Entities"))
        return each(p, instance, "entityInstances", find_player, p);
    bool int_grid = word_equal(type, "IntGrid");
    size_t before = p->im->shapes.count;
    if (rank_of_layer(p->im, name, int_grid) == p->reading && !read_cells(p, instance, int_grid))
        return false;
    layer_offer(p->im, name, p->im->shapes.count > before);
    return true;
}

static bool read_level_file(project *p, const char *name)
{
    source in;
    bool read = import_side_file(p->im, p->im->in, name, &in);
    if (read && in.text.data) {
        json_value *level = json_parse(&in, p->im->why);
        p->in = &in;
        read = level && each(p, level, "layerInstances", read_layer, p);
        p->in = p->im->in;
        json_free(level);
    }
    source_close(&in);
    return read;
}

/* Levels in a linear layout have no places, and follow one another. */
static bool read_level(void *context, const json_value *level)
{
    project *p = context;
    double depth = number_of(level, "worldDepth");
    p->depth = isnan(p->depth) ? depth : p->depth;
    if (depth != p->depth) {
        tally_add(&p->im->skipped, "level~ at another depth", 1);
        return true;
    }
    gp_vec2 size = pair_of(level, "pxWid", "pxHei");
    p->corner =
        text_starts(p->layout, "Linear") ? p->next_corner : pair_of(level, "worldX", "worldY");
    p->next_corner =
        vec_add(p->corner, text_ends(p->layout, "Vertical") ? vec(0, size.y) : vec(size.x, 0));
    if (!json_member(level, "layerInstances") && *text_of(level, "externalRelPath"))
        return read_level_file(p, text_of(level, "externalRelPath"));
    return each(p, level, "layerInstances", read_layer, p);
}

/* Each world has its own coordinates, so only the first with any ground is read. */
static bool read_world(void *context, const json_value *world)
{
    project *p = context;
    if (p->im->shapes.count > 0) {
        tally_add(&p->im->skipped, "other world", 1);
        return true;
    }
    p->layout = text_of(world, "worldLayout");
    p->next_corner = vec(0, 0);
    p->depth = NAN;
    return json_member(world, "layerInstances") ? read_level(p, world)
                                                : each(p, world, "levels", read_level, p);
}

bool is_ldtk(const json_value *root)
{
    return json_member(root, "layerInstances") ||
           (json_member(root, "defs") &&
            (json_member(root, "levels") || json_member(root, "worlds")));
}

bool import_ldtk(importer *im, const json_value *root)
{
    for (int r = 0; r < RANK_NEVER && im->shapes.count == 0; r++) {
        project p = {im, root, (rank)r, .in = im->in};
        im->skipped = (tally){0};
        buffer_cut(&im->missing, 0);
        if (!read_world(&p, root) || !each(&p, root, "worlds", read_world, &p))
            return false;
    }
    if (im->options.layer && im->shapes.count == 0)
        return layers_refuse_name(im);
    layers_explain(im);
    return true;
}

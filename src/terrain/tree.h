/* A sequence of items in a B-tree whose nodes know the bounds of all beneath them.
 *
 * When neighbours in the sequence are also neighbours in space, as the points of an outline are,
 * the one tree serves as a spatial index, as a list that is cheap to splice, and as levels of
 * detail. A tree is a pointer to its root: NULL, a lone item, or a node. It does not own its items.
 */
#pragma once

#include <gaitpad/gaitpad.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

/* Each further level takes at least eight times the insertions, so no tree gets that high. */
enum { TREE_FANOUT = 16, TREE_MAX_HEIGHT = 16 };

/* The start of every item and every node. */
typedef struct tree_item {
    gp_box box;
    uint32_t weight; /* how many positions in the sequence it takes */
    int height;      /* 0 for an item */
} tree_item;

typedef struct tree_node {
    tree_item all; /* the bounds and the total weight of its children */
    int count;
    const tree_item *first; /* the first item beneath */
    /* The children's boxes again, laid out to be tested four at a time. */
    float min_x[TREE_FANOUT], max_x[TREE_FANOUT], min_y[TREE_FANOUT], max_y[TREE_FANOUT];
    tree_item *children[TREE_FANOUT];
} tree_node;

/* An item of a tree that is sorted by key and then by tie_break. Its weight is 1. */
typedef struct sorted_item {
    tree_item item;
    uint64_t key;
    uint32_t tie_break;
} sorted_item;

/* ---- Changing ---- */

/* Nodes allocated ahead, so that an edit can fail before it starts and never halfway. */
typedef struct tree_spares {
    tree_node *nodes[5 * TREE_MAX_HEIGHT];
    size_t count;
} tree_spares;

/* Allocates enough for five insertions: a chunk, its hole, and its shape in three trees. False: out
 * of memory. */
bool tree_spares_fill(tree_spares *spares);
void tree_spares_free(tree_spares *spares);

/* The position must be where an item starts, or the end. */
void tree_insert(tree_item **root, size_t position, tree_item *item, tree_spares *spares);
/* Takes out the item that covers the position. */
tree_item *tree_remove(tree_item **root, size_t position);
void tree_insert_sorted(tree_item **root, sorted_item *item, tree_spares *spares);
void tree_remove_sorted(tree_item **root, const sorted_item *item);
/* Frees the nodes, and passes each item to `release` unless that is NULL. */
void tree_free(tree_item *root, void (*release)(void *item));

/* A key that sorts boxes by size, and then near ones together. */
uint64_t tree_spatial_key(gp_box box);

/* ---- Reading ---- */

static inline size_t tree_weight(const tree_item *root) { return root ? root->weight : 0; }

static inline const tree_item *tree_first(const tree_item *root)
{
    return root->height > 0 ? ((const tree_node *)root)->first : root;
}

/* The item that covers the position, and the position at which it starts. */
tree_item *tree_at(tree_item *root, size_t position, size_t *start);
/* The item with this key and a tie_break of 0, or NULL. */
sorted_item *tree_find(tree_item *root, uint64_t key);

/* A walk meets nodes and items in order, each with the position at which it starts. */
typedef enum walk_choice { WALK_ENTER, WALK_SKIP, WALK_STOP } walk_choice;
typedef walk_choice tree_walker(void *context, const tree_item *item, size_t start);

/* False if it was stopped. */
bool tree_walk(const tree_item *root, tree_walker *meet, void *context);

/* A search for whatever costs least, which tries the most promising branch first. */
typedef struct best_first_search {
    void *context;
    /* A lower bound on the cost of anything in the box. INFINITY rules the box out. */
    double (*least_cost)(void *context, gp_box box);
    void (*examine)(void *context, const tree_item *item, size_t start);
    const double *best_cost; /* so far; `examine` lowers it */
} best_first_search;

void tree_search_best_first(const tree_item *root, const best_first_search *search);

/* ---- The items in a box. Every step of a creature does this, so it is all inline. ---- */

/* Rounding keeps order, so boxes that touch as doubles also touch as floats. */
typedef struct float_box {
    float min_x, max_x, min_y, max_y;
} float_box;

static inline float_box float_box_of(gp_box box)
{
    return (float_box){(float)box.min.x, (float)box.max.x, (float)box.min.y, (float)box.max.y};
}

/* A bit for each child whose span overlaps that from low to high. Unused slots hold NaN, which
 * overlaps nothing. */
static inline unsigned spans_meeting(const float *mins, const float *maxes, float low, float high)
{
    unsigned meeting = 0;
#ifdef __SSE__
#pragma GCC unroll 4
    for (int i = 0; i < TREE_FANOUT; i += 4) {
        __m128 both = _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(mins + i), _mm_set1_ps(high)),
                                 _mm_cmple_ps(_mm_set1_ps(low), _mm_loadu_ps(maxes + i)));
        meeting |= (unsigned)_mm_movemask_ps(both) << i;
    }
#else
    for (int i = 0; i < TREE_FANOUT; i++)
        meeting |= (unsigned)((mins[i] <= high) & (low <= maxes[i])) << i;
#endif
    return meeting;
}

/* The children that may touch the box. Ground runs sideways, so x alone most often leaves one. */
static inline unsigned tree_children_near(const tree_node *node, float_box box)
{
    unsigned near = spans_meeting(node->min_x, node->max_x, box.min_x, box.max_x);
    if (near & (near - 1))
        near &= spans_meeting(node->min_y, node->max_y, box.min_y, box.max_y);
    return near;
}

/* The branches that a search has still to take. */
typedef struct tree_search {
    float_box box;
    int depth;
    struct {
        const tree_node *node;
        unsigned children;
    } forks[TREE_MAX_HEIGHT];
} tree_search;

/* The next item in order, or NULL. It may also give items that do not touch the box. */
static inline const tree_item *tree_search_from(tree_search *search, const tree_item *item)
{
    while (!item || item->height > 0) {
        const tree_node *node = (const tree_node *)item;
        unsigned children = node ? tree_children_near(node, search->box) : 0;
        if (!children) {
            if (search->depth == 0)
                return NULL;
            search->depth--;
            node = search->forks[search->depth].node;
            children = search->forks[search->depth].children;
        }
        item = node->children[__builtin_ctz(children)];
        children &= children - 1;
        if (children) {
            search->forks[search->depth].node = node;
            search->forks[search->depth++].children = children;
        }
    }
    return item;
}

/* for (item = tree_search_first(&search, root, box); item; item = tree_search_next(&search)) */
static inline const void *tree_search_first(tree_search *search, const tree_item *root, gp_box box)
{
    search->box = float_box_of(box);
    search->depth = 0;
    return tree_search_from(search, root);
}

static inline const void *tree_search_next(tree_search *search)
{
    return search->depth > 0 ? tree_search_from(search, NULL) : NULL;
}

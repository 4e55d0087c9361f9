#include "terrain/tree.h"

#include "terrain/shape.h"

#include <stdlib.h>

bool tree_spares_fill(tree_spares *spares)
{
    while (spares->count < COUNT_OF(spares->nodes)) {
        tree_node *node = malloc(sizeof *node);
        if (!node)
            return false;
        spares->nodes[spares->count++] = node;
    }
    return true;
}

void tree_spares_free(tree_spares *spares)
{
    while (spares->count > 0)
        free(spares->nodes[--spares->count]);
}

/* Recomputes all that a node caches about its children. */
static void refit(tree_node *node)
{
    node->all = (tree_item){box_empty(), 0, node->children[0]->height + 1};
    node->first = tree_first(node->children[0]);
    for (int i = 0; i < TREE_FANOUT; i++) {
        float_box box = {NAN, NAN, NAN, NAN};
        if (i < node->count) {
            const tree_item *child = node->children[i];
            node->all.box = box_union(node->all.box, child->box);
            node->all.weight += child->weight;
            box = float_box_of(child->box);
        }
        node->min_x[i] = box.min_x;
        node->max_x[i] = box.max_x;
        node->min_y[i] = box.min_y;
        node->max_y[i] = box.max_y;
    }
}

static tree_node *take_spare(tree_spares *spares)
{
    tree_node *node = spares->nodes[--spares->count];
    node->count = 0;
    return node;
}

static void add_child(tree_node *node, int slot, tree_item *child)
{
    for (int i = node->count++; i > slot; i--)
        node->children[i] = node->children[i - 1];
    node->children[slot] = child;
}

static void drop_child(tree_node *node, int slot)
{
    node->count--;
    for (int i = slot; i < node->count; i++)
        node->children[i] = node->children[i + 1];
}

/* Moves the children from `first` on to the end of another node. */
static void move_children(tree_node *from, int first, tree_node *to)
{
    for (int i = first; i < from->count; i++)
        to->children[to->count++] = from->children[i];
    from->count = first;
}

/* The child that covers the position, or else the last. The position becomes relative to it. */
static int slot_at(const tree_node *node, size_t *position)
{
    int slot = 0;
    while (slot < node->count - 1 && *position >= node->children[slot]->weight)
        *position -= node->children[slot++]->weight;
    return slot;
}

/* Returns the new right-hand sibling if the node had to split, else NULL. */
static tree_item *insert_below(tree_node *node, size_t position, tree_item *added, bool appending,
                               tree_spares *spares)
{
    int slot = slot_at(node, &position);
    if (node->all.height > 1)
        added =
            insert_below((tree_node *)node->children[slot++], position, added, appending, spares);
    else if (position > 0)
        slot++;

    tree_node *sibling = NULL;
    if (added && node->count < TREE_FANOUT) {
        add_child(node, slot, added);
    } else if (added) {
        /* A tree that is built from front to back leaves its nodes full. */
        int kept = appending ? TREE_FANOUT : TREE_FANOUT / 2;
        sibling = take_spare(spares);
        move_children(node, kept, sibling);
        if (slot < kept)
            add_child(node, slot, added);
        else
            add_child(sibling, slot - kept, added);
        refit(sibling);
    }
    refit(node);
    return (tree_item *)sibling;
}

static tree_item *parent_of(tree_item *left, tree_item *right, tree_spares *spares)
{
    tree_node *node = take_spare(spares);
    add_child(node, 0, left);
    add_child(node, 1, right);
    refit(node);
    return &node->all;
}

void tree_insert(tree_item **root, size_t position, tree_item *item, tree_spares *spares)
{
    if (!*root) {
        *root = item;
    } else if ((*root)->height == 0) {
        *root = position == 0 ? parent_of(item, *root, spares) : parent_of(*root, item, spares);
    } else {
        bool appending = position == (*root)->weight;
        tree_item *sibling = insert_below((tree_node *)*root, position, item, appending, spares);
        if (sibling)
            *root = parent_of(*root, sibling, spares);
    }
}

/* Joins a child to the next if the two fit in one node with room to spare. */
static void join_if_small(tree_node *node, int slot)
{
    if (slot < 0 || slot + 1 >= node->count)
        return;
    tree_node *left = (tree_node *)node->children[slot];
    tree_node *right = (tree_node *)node->children[slot + 1];
    if (left->count + right->count > TREE_FANOUT * 3 / 4)
        return;
    move_children(right, 0, left);
    refit(left);
    free(right);
    drop_child(node, slot + 1);
}

static tree_item *remove_below(tree_node *node, size_t position)
{
    int slot = slot_at(node, &position);
    tree_item *item = node->children[slot];
    if (item->height == 0) {
        drop_child(node, slot);
    } else {
        tree_node *child = (tree_node *)item;
        item = remove_below(child, position);
        if (child->count == 0) {
            free(child);
            drop_child(node, slot);
        } else {
            join_if_small(node, slot);
            join_if_small(node, slot - 1);
        }
    }
    if (node->count > 0)
        refit(node);
    return item;
}

tree_item *tree_remove(tree_item **root, size_t position)
{
    tree_item *item = *root;
    if (item->height == 0) {
        *root = NULL;
        return item;
    }
    item = remove_below((tree_node *)*root, position);
    while ((*root)->height > 0 && ((tree_node *)*root)->count == 1) {
        tree_node *old_root = (tree_node *)*root;
        *root = old_root->children[0];
        free(old_root);
    }
    return item;
}

void tree_free(tree_item *root, void (*release)(void *item))
{
    if (root && root->height > 0) {
        tree_node *node = (tree_node *)root;
        for (int i = 0; i < node->count; i++)
            tree_free(node->children[i], release);
        free(node);
    } else if (root && release) {
        release(root);
    }
}

tree_item *tree_at(tree_item *root, size_t position, size_t *start)
{
    size_t within = position;
    while (root->height > 0) {
        const tree_node *node = (const tree_node *)root;
        root = node->children[slot_at(node, &within)];
    }
    *start = position - within;
    return root;
}

/* ---- Sorted trees ---- */

static bool precedes(const sorted_item *a, const sorted_item *b)
{
    return a->key != b->key ? a->key < b->key : a->tie_break < b->tie_break;
}

/* The last item that does not come after `wanted`, or else the first item, and its position. */
static sorted_item *locate(tree_item *root, const sorted_item *wanted, size_t *position)
{
    *position = 0;
    while (root->height > 0) {
        const tree_node *node = (const tree_node *)root;
        int slot = 0;
        while (slot + 1 < node->count &&
               !precedes(wanted, (const sorted_item *)tree_first(node->children[slot + 1])))
            *position += node->children[slot++]->weight;
        root = node->children[slot];
    }
    return (sorted_item *)root;
}

sorted_item *tree_find(tree_item *root, uint64_t key)
{
    size_t position;
    sorted_item *found = root ? locate(root, &(sorted_item){.key = key}, &position) : NULL;
    return found && found->key == key ? found : NULL;
}

void tree_insert_sorted(tree_item **root, sorted_item *item, tree_spares *spares)
{
    size_t position = 0;
    if (*root && precedes(locate(*root, item, &position), item))
        position++;
    tree_insert(root, position, &item->item, spares);
}

void tree_remove_sorted(tree_item **root, const sorted_item *item)
{
    size_t position;
    locate(*root, item, &position);
    tree_remove(root, position);
}

enum { CELL_BITS = 30 }; /* for each axis: cells of 2 cm */

static uint32_t cell_of(double low, double high)
{
    double share = ramp((low + high) / 2, -COORDINATE_LIMIT, COORDINATE_LIMIT);
    return (uint32_t)(share * ((1 << CELL_BITS) - 1));
}

/* How far along the Hilbert curve the cell lies. The curve never jumps, so any stretch of it is
 * compact. */
static uint64_t hilbert_distance(uint32_t x, uint32_t y)
{
    uint64_t distance = 0;
    for (int bit = CELL_BITS - 1; bit >= 0; bit--) {
        uint32_t right = (x >> bit) & 1, top = (y >> bit) & 1;
        distance = distance << 2 | ((3 * right) ^ top);
        if (!top) { /* the curve is mirrored in the lower quarters */
            uint32_t old_x = x;
            x = right ? ~y : y;
            y = right ? ~old_x : old_x;
        }
    }
    return distance;
}

uint64_t tree_spatial_key(gp_box box)
{
    /* One huge box among small ones would swell every node above it, so boxes are first sorted into
     * size classes, each 16 (2^4) times the last. */
    double size = greater(box.max.x - box.min.x, box.max.y - box.min.y);
    uint64_t size_class = size < 16 ? 0 : (uint64_t)ilogb(size) / 4;
    return size_class << (2 * CELL_BITS) |
           hilbert_distance(cell_of(box.min.x, box.max.x), cell_of(box.min.y, box.max.y));
}

/* ---- Walking and seeking ---- */

static bool walk_from(const tree_item *item, size_t start, tree_walker *meet, void *context)
{
    walk_choice choice = meet(context, item, start);
    if (choice != WALK_ENTER || item->height == 0)
        return choice != WALK_STOP;
    const tree_node *node = (const tree_node *)item;
    for (int i = 0; i < node->count; start += node->children[i++]->weight)
        if (!walk_from(node->children[i], start, meet, context))
            return false;
    return true;
}

bool tree_walk(const tree_item *root, tree_walker *meet, void *context)
{
    return !root || walk_from(root, 0, meet, context);
}

static void search_best_first(const tree_item *item, size_t start, const best_first_search *search)
{
    if (item->height == 0) {
        search->examine(search->context, item, start);
        return;
    }
    const tree_node *node = (const tree_node *)item;
    struct branch {
        const tree_item *item;
        size_t start;
        double cost;
    } branches[TREE_FANOUT];
    int count = 0;
    for (int i = 0; i < node->count; start += node->children[i++]->weight) {
        double cost = search->least_cost(search->context, node->children[i]->box);
        if (isinf(cost) || cost > *search->best_cost)
            continue;
        int slot = count++;
        for (; slot > 0 && branches[slot - 1].cost > cost; slot--)
            branches[slot] = branches[slot - 1];
        branches[slot] = (struct branch){node->children[i], start, cost};
    }
    for (int i = 0; i < count && branches[i].cost <= *search->best_cost; i++)
        search_best_first(branches[i].item, branches[i].start, search);
}

void tree_search_best_first(const tree_item *root, const best_first_search *search)
{
    if (root)
        search_best_first(root, 0, search);
}

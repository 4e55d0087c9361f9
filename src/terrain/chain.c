#include "terrain/chain.h"

#include <stdlib.h>

void chain_read(const chain *c, size_t first, size_t count, gp_vec2 *points)
{
    while (count > 0) {
        size_t start;
        const chunk *piece = (const chunk *)tree_at(c->chunks, first, &start);
        for (; count > 0 && first < start + piece->item.weight; count--)
            *points++ = piece->points[first++ - start];
    }
}

/* ---- Splicing ---- */

/* A splice replaces whole chunks. The new chunks hold the points that stay `before` the change, the
 * new `points`, and the points that stay `after` it. */
typedef struct replacement {
    size_t start, end; /* of the chunks that go */
    gp_vec2 before[CHUNK_POINTS], after[2 * CHUNK_POINTS + 1];
    size_t before_count, after_count;
    const gp_vec2 *points;
    size_t count;
    bool continues; /* `after` also holds the first point of the chunk that follows */
} replacement;

static size_t end_of_chunk_at(const chain *c, size_t position)
{
    size_t start;
    const tree_item *item = tree_at(c->chunks, position, &start);
    return start + item->weight;
}

static void plan_replacement(replacement *r, const chain *c, size_t first, size_t removed)
{
    size_t size = chain_size(c), resume = first + removed;
    /* The chunk before the change goes too, since it holds a copy of the point after it. */
    if (first > 0)
        tree_at(c->chunks, first - 1, &r->start);
    r->before_count = first - r->start;
    chain_read(c, r->start, r->before_count, r->before);

    r->end = resume < size ? end_of_chunk_at(c, resume) : size;
    /* Merge with the next chunk, so that deletions do not leave many tiny ones. */
    if (r->end < size && r->before_count + r->count + (r->end - resume) < CHUNK_POINTS / 2)
        r->end = end_of_chunk_at(c, r->end);
    r->after_count = r->end - resume;
    r->continues = r->end < size;
    chain_read(c, resume, r->after_count + r->continues, r->after);
}

static size_t replacement_size(const replacement *r)
{
    return r->before_count + r->count + r->after_count;
}

static gp_vec2 replacement_point(const replacement *r, size_t index)
{
    if (index == replacement_size(r) && !r->continues)
        index--;
    if (index < r->before_count)
        return r->before[index];
    index -= r->before_count;
    return index < r->count ? r->points[index] : r->after[index - r->count];
}

static chunk *chunk_create(const replacement *r, size_t first, size_t count)
{
    chunk *made = malloc(sizeof *made + (count + 1) * sizeof(gp_vec2));
    if (!made)
        return NULL;
    made->item = (tree_item){box_empty(), (uint32_t)count, 0};
    for (size_t i = 0; i <= count; i++) {
        made->points[i] = replacement_point(r, first + i);
        made->item.box = box_including(made->item.box, made->points[i]);
    }
    return made;
}

static double twice_area_below(const chunk *piece)
{
    double sum = 0;
    for (size_t i = 0; i < piece->item.weight; i++) {
        edge e = chunk_edge(piece, i);
        sum += (e.b.x - e.a.x) * (e.a.y + e.b.y);
    }
    return sum;
}

static void remove_chunks(chain *c, size_t start, size_t point_count)
{
    while (point_count > 0) {
        chunk *gone = (chunk *)tree_remove(&c->chunks, start);
        point_count -= gone->item.weight;
        c->twice_area_below -= twice_area_below(gone);
        free(gone);
    }
}

bool chain_splice(chain *c, size_t first, size_t removed, const gp_vec2 *points, size_t count,
                  tree_spares *spares)
{
    if (!tree_spares_fill(spares))
        return false;
    replacement r = {.points = points, .count = count};
    plan_replacement(&r, c, first, removed);

    /* The new chunks go in before the old come out, because only removal cannot fail. */
    size_t size = replacement_size(&r), added = 0;
    for (size_t to_make = (size + CHUNK_POINTS - 1) / CHUNK_POINTS; to_make > 0; to_make--) {
        size_t share = (size - added + to_make - 1) / to_make;
        chunk *made = tree_spares_fill(spares) ? chunk_create(&r, added, share) : NULL;
        if (!made) {
            remove_chunks(c, r.end, added);
            return false;
        }
        c->twice_area_below += twice_area_below(made);
        tree_insert(&c->chunks, r.end + added, &made->item, spares);
        added += share;
    }
    remove_chunks(c, r.start, r.end - r.start);
    chain_read(c, 0, 1, &c->first);
    chain_read(c, chain_size(c) - 1, 1, &c->last);
    return true;
}

/* ---- Inside and outside ---- */

/* An edge owns its left end and not its right, so a shared vertex counts once. */
static inline bool passes_above(edge e, gp_vec2 point)
{
    return (e.a.x <= point.x) != (e.b.x <= point.x) &&
           e.a.y + (e.b.y - e.a.y) * (point.x - e.a.x) / (e.b.x - e.a.x) > point.y;
}

size_t chain_edges_above(const chain *c, gp_vec2 point)
{
    size_t above = passes_above(chain_closing_edge(c), point);
    gp_box column = {point, {point.x, INFINITY}};
    tree_search search;
    for (const chunk *piece = tree_search_first(&search, c->chunks, column); piece;
         piece = tree_search_next(&search)) {
        /* Collecting the edges that span x as bits avoids an unpredictable branch for each. */
        unsigned on_left = 0, count = piece->item.weight;
        for (unsigned i = 0; i <= count; i++)
            on_left |= (unsigned)(piece->points[i].x <= point.x) << i;
        for (unsigned spans = (on_left ^ on_left >> 1) & ((1U << count) - 1); spans;
             spans &= spans - 1)
            above += passes_above(chunk_edge(piece, (size_t)__builtin_ctz(spans)), point);
    }
    return above;
}

/* ---- Whether it crosses itself ---- */

/* Whether the edge's ends lie on opposite sides of the line, or on it. */
static bool straddles(edge e, edge line)
{
    gp_vec2 along = vec_sub(line.b, line.a);
    return vec_cross(along, vec_sub(e.a, line.a)) * vec_cross(along, vec_sub(e.b, line.a)) <= 0;
}

static inline bool edges_touch(edge e, gp_box box, edge other)
{
    return box_overlaps(box, box_of(other.a, other.b)) && edge_has_length(other) &&
           straddles(e, other) && straddles(other, e);
}

static bool edge_may_cross_chain(const chain *c, edge e)
{
    enum {
        TOUCHES_IN_A_SIMPLE_RING = 3, /* itself and its two neighbours */
        MOST_CHUNKS = 32              /* giving up here keeps the whole check linear */
    };
    if (!edge_has_length(e))
        return false;
    gp_box box = box_of(e.a, e.b);
    int touches =
        edges_touch(e, box, chain_opening_edge(c)) + edges_touch(e, box, chain_closing_edge(c));
    int chunks = 0;
    tree_search search;
    for (const chunk *piece = tree_search_first(&search, c->chunks, box); piece;
         piece = tree_search_next(&search)) {
        if (++chunks > MOST_CHUNKS)
            return true;
        for (size_t i = 0; i < piece->item.weight; i++)
            touches += edges_touch(e, box, chunk_edge(piece, i));
    }
    return touches > TOUCHES_IN_A_SIMPLE_RING;
}

bool chain_may_cross_itself(const chain *c, size_t first, size_t count)
{
    size_t end = first + count < chain_size(c) ? first + count : chain_size(c);
    for (size_t position = first > 0 ? first - 1 : 0; position < end;) {
        size_t start;
        const chunk *piece = (const chunk *)tree_at(c->chunks, position, &start);
        for (; position < end && position < start + piece->item.weight; position++)
            if (edge_may_cross_chain(c, chunk_edge(piece, position - start)))
                return true;
    }
    return edge_may_cross_chain(c, chain_opening_edge(c)) ||
           edge_may_cross_chain(c, chain_closing_edge(c));
}

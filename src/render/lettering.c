#include "render/lettering.h"

#include "render/text_runs.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_SLOTS = 2048, /* in pairs; a busy window shows a few hundred lines */
    /* Larger images are not kept: a poster's captions would hold on to a great deal of memory. */
    MAX_KEPT_PIXELS = 1 << 18
};
static const uint32_t FNV_OFFSET = 2166136261U, FNV_PRIME = 16777619U; /* of the FNV-1a hash */

typedef struct placed_run {
    text_run run;
    double left;
    run_image image; /* drawn when it is first shown */
} placed_run;

typedef struct line_slot {
    char *text; /* NULL: the slot is free */
    double size, width;
    typeface face;
    placed_run *runs;
    int run_count;
    uint64_t last_use;
} line_slot;

struct lettering {
    bool started;
    fonts *fonts; /* found when there is first text, since that takes a while */
    line_slot lines[LINE_SLOTS];
    uint64_t uses;
};

lettering *lettering_create(void) { return calloc(1, sizeof(lettering)); }

static void clear_line(line_slot *line)
{
    for (int i = 0; i < line->run_count; i++)
        cairo_surface_destroy(line->runs[i].image.surface);
    free(line->runs);
    free(line->text);
    *line = (line_slot){0};
}

void lettering_destroy(lettering *l)
{
    if (!l)
        return;
    for (int i = 0; i < LINE_SLOTS; i++)
        clear_line(&l->lines[i]);
    fonts_destroy(l->fonts);
    free(l);
}

bool lettering_lacks_font(const lettering *l) { return l->started && !l->fonts; }

/* With no font or no memory, the line has no runs. */
static line_slot set_line(lettering *l, const char *text, double size, typeface face)
{
    if (!l->started)
        l->fonts = fonts_create();
    l->started = true;
    line_slot line = {.text = strdup(text), .size = size, .face = face};
    text_run runs[MAX_LINE_CHARACTERS];
    int count = l->fonts && line.text ? text_runs(l->fonts, line.text, face, runs) : 0;
    line.runs = count ? malloc((size_t)count * sizeof *line.runs) : NULL;
    for (int i = 0; line.runs && i < count; i++) {
        line.runs[line.run_count++] = (placed_run){.run = runs[i], .left = line.width};
        line.width += fonts_width(l->fonts, &runs[i], size);
    }
    return line;
}

/* Finds the line in the cache, or adds it. A line hashes to a pair of slots, and replaces the one
 * that was used less recently. */
static line_slot *cached_line(lettering *l, const char *text, double size, typeface face)
{
    uint32_t hash = FNV_OFFSET + (uint32_t)size;
    for (const char *c = text; *c; c++)
        hash = (hash ^ (unsigned char)*c) * FNV_PRIME;
    line_slot *pair = &l->lines[(hash >> 8) % LINE_SLOTS & ~1U], *line = NULL;
    for (line_slot *slot = pair; slot < pair + 2; slot++)
        if (slot->text && slot->size == size && slot->face == face && !strcmp(slot->text, text))
            line = slot;
    if (!line) {
        line = pair + (pair[1].last_use < pair[0].last_use);
        clear_line(line);
        *line = set_line(l, text, size, face);
    }
    line->last_use = ++l->uses;
    return line;
}

double lettering_width(lettering *l, const char *text, double size, typeface face)
{
    return cached_line(l, text, size, face)->width;
}

static void show_image(cairo_t *cr, const run_image *im, gp_vec2 baseline, double opacity)
{
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_translate(cr, round(baseline.x), round(baseline.y));
    cairo_scale(cr, im->scale, im->scale);
    if (cairo_surface_get_content(im->surface) == CAIRO_CONTENT_ALPHA) {
        cairo_mask_surface(cr, im->surface, 0, -im->ascent);
    } else {
        cairo_set_source_surface(cr, im->surface, 0, -im->ascent);
        cairo_paint_with_alpha(cr, opacity);
    }
    cairo_restore(cr);
}

void lettering_show(lettering *l, cairo_t *cr, gp_vec2 at, const char *text, double size,
                    typeface face)
{
    double opacity = 1;
    cairo_pattern_get_rgba(cairo_get_source(cr), NULL, NULL, NULL, &opacity);
    line_slot *line = cached_line(l, text, size, face);
    for (int i = 0; i < line->run_count; i++) {
        placed_run *placed = &line->runs[i];
        run_image im =
            placed->image.surface ? placed->image : fonts_draw(l->fonts, &placed->run, size);
        if (!im.surface)
            continue;
        show_image(cr, &im, vec(at.x + placed->left, at.y), opacity);
        if (line->width * size <= MAX_KEPT_PIXELS)
            placed->image = im;
        else
            cairo_surface_destroy(im.surface);
    }
}

#include "render/lettering.h"

#include "draw/picture.h"
#include "text/text.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>
#include <string.h>

enum {
    FONT_SLOTS = 24,
    RUN_SIZE = 1024,
    MAX_MASK_WIDTH = 32767, /* cairo's limit, four times the widest picture */
    LINE_SLOTS = 2048,      /* in pairs; a busy window shows a few hundred lines */
    /* Larger masks are not cached: a poster's captions would hold on to a great deal of memory. */
    MAX_CACHED_PIXELS = 1 << 18
};

/* With no font, a byte of text is taken to be this share of the size wide. */
static const double ESTIMATED_ADVANCE = 0.6;
static const uint32_t FNV_OFFSET = 2166136261U, FNV_PRIME = 16777619U; /* of the FNV-1a hash */

typedef struct font_slot {
    TTF_Font *font; /* NULL if none was found */
    int size;       /* 0: the slot is free */
    bool bold;
    uint32_t needed; /* a character that the main font lacks, or 0 */
} font_slot;

typedef struct line_slot {
    char *text;
    int size;
    bool bold;
    double width;
    lettered_line line;
    uint64_t last_use;
} line_slot;

struct lettering {
    bool started, lacks_font;
    FcConfig *config;
    font_slot fonts[FONT_SLOTS];
    int next_font;
    line_slot lines[LINE_SLOTS];
    uint64_t uses;
    cairo_surface_t *large_mask;
};

lettering *lettering_create(void) { return calloc(1, sizeof(lettering)); }

static void clear_line(line_slot *slot)
{
    free(slot->text);
    cairo_surface_destroy(slot->line.mask);
    *slot = (line_slot){0};
}

void lettering_destroy(lettering *l)
{
    if (!l)
        return;
    for (int i = 0; i < LINE_SLOTS; i++)
        clear_line(&l->lines[i]);
    for (int i = 0; i < FONT_SLOTS; i++)
        if (l->fonts[i].font)
            TTF_CloseFont(l->fonts[i].font);
    cairo_surface_destroy(l->large_mask);
    if (l->config) {
        FcConfigDestroy(l->config);
        TTF_Quit();
    }
    free(l);
}

bool lettering_lacks_font(const lettering *l) { return l->lacks_font; }

/* ---- Fonts ---- */

/* Put off until there is text, because reading the system's list of fonts takes a while. */
static bool start(lettering *l)
{
    if (!l->started && TTF_Init() == 0) {
        l->config = FcInitLoadConfigAndFonts();
        if (!l->config)
            TTF_Quit();
    }
    l->started = true;
    return l->config != NULL;
}

static FcPattern *best_match(FcConfig *config, bool bold, uint32_t needed)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)FONT_FAMILY ",sans\\-serif:scalable=true");
    FcCharSet *characters = FcCharSetCreate();
    FcPattern *match = NULL;
    if (wanted && characters) {
        FcCharSetAddChar(characters, needed ? needed : 'a');
        FcPatternAddCharSet(wanted, FC_CHARSET, characters);
        FcPatternAddInteger(wanted, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
        FcConfigSubstitute(config, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result;
        match = FcFontMatch(config, wanted, &result);
    }
    if (wanted)
        FcPatternDestroy(wanted);
    if (characters)
        FcCharSetDestroy(characters);
    return match;
}

static TTF_Font *open_font(lettering *l, int size, bool bold, uint32_t needed)
{
    FcPattern *match = start(l) ? best_match(l->config, bold, needed) : NULL;
    if (!match)
        return NULL;
    FcChar8 *path = NULL;
    int index = 0;
    TTF_Font *font = NULL;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    if (FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch)
        font = TTF_OpenFontIndex((const char *)path, size, index);
    FcPatternDestroy(match);
    /* Placing letters at fractions of a pixel keeps the spacing even, and the same as in SVG. */
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return font;
}

static TTF_Font *font_with(lettering *l, int size, bool bold, uint32_t needed)
{
    for (int i = 0; i < FONT_SLOTS; i++)
        if (l->fonts[i].size == size && l->fonts[i].bold == bold && l->fonts[i].needed == needed)
            return l->fonts[i].font;
    font_slot *slot = &l->fonts[l->next_font];
    l->next_font = (l->next_font + 1) % FONT_SLOTS;
    if (slot->font)
        TTF_CloseFont(slot->font);
    *slot = (font_slot){open_font(l, size, bold, needed), size, bold, needed};
    return slot->font;
}

/* A stretch of a line that is set in one font. */
typedef struct run {
    char text[RUN_SIZE];
    TTF_Font *font; /* it lasts until the next run is taken */
} run;

/* Takes the next stretch of characters that the main font all has, or all lacks. One that it lacks
 * is set in a fallback font that has its first character. The main font must exist. */
static run next_run(lettering *l, const char **text, int size, bool bold)
{
    run taken = {.font = font_with(l, size, bold, 0)};
    const char *end = *text, *next = *text;
    uint32_t first = utf8_next(&next);
    bool in_main_font = TTF_GlyphIsProvided32(taken.font, first);
    for (next = end; *next; end = next)
        if ((TTF_GlyphIsProvided32(taken.font, utf8_next(&next)) != 0) != in_main_font ||
            next - *text >= RUN_SIZE)
            break;
    memcpy(taken.text, *text, (size_t)(end - *text));
    *text = end;
    if (!in_main_font) {
        TTF_Font *other = font_with(l, size, bold, first);
        taken.font = other ? other : font_with(l, size, bold, 0);
    }
    return taken;
}

static int run_width(const run *r)
{
    int width = 0;
    return r->font && TTF_SizeUTF8(r->font, r->text, &width, NULL) == 0 ? width : 0;
}

static bool has_font(lettering *l, int size, bool bold)
{
    bool found = font_with(l, size, bold, 0) != NULL;
    l->lacks_font |= !found;
    return found;
}

/* ---- Lines ---- */

static double measure(lettering *l, const char *text, int size, bool bold)
{
    double width = 0;
    while (*text) {
        if (!has_font(l, size, bold))
            return ESTIMATED_ADVANCE * size * (double)strlen(text);
        run taken = next_run(l, &text, size, bold);
        width += run_width(&taken);
    }
    return width;
}

/* Finds the line in the cache, or measures and adds it; NULL if memory ran out. A line hashes to a
 * pair of slots, and replaces the one that was used less recently. */
static line_slot *cached_line(lettering *l, const char *text, int size, bool bold)
{
    uint32_t hash = FNV_OFFSET + 2 * (uint32_t)size + bold;
    for (const char *c = text; *c; c++)
        hash = (hash ^ (unsigned char)*c) * FNV_PRIME;
    line_slot *pair = &l->lines[(hash >> 8) % LINE_SLOTS & ~1U];
    for (line_slot *slot = pair; slot < pair + 2; slot++)
        if (slot->text && slot->size == size && slot->bold == bold && !strcmp(slot->text, text)) {
            slot->last_use = ++l->uses;
            return slot;
        }
    line_slot *slot = pair + (pair[1].last_use < pair[0].last_use);
    clear_line(slot);
    double width = measure(l, text, size, bold);
    *slot = (line_slot){strdup(text), size, bold, width, {0}, ++l->uses};
    return slot->text ? slot : NULL;
}

double lettering_width(lettering *l, const char *text, int size, bool bold)
{
    const line_slot *slot = cached_line(l, text, size, bold);
    return slot ? slot->width : 0;
}

/* Adds the run to the mask, with its baseline `ascent` pixels down. */
static void draw_run(cairo_surface_t *mask, const run *r, int left, int ascent)
{
    /* In a shaded surface each byte is a pixel's coverage. */
    const SDL_Color INK = {255, 255, 255, 255}, PAPER = {0, 0, 0, 255};
    SDL_Surface *shaded = r->font ? TTF_RenderUTF8_Shaded(r->font, r->text, INK, PAPER) : NULL;
    if (!shaded)
        return;
    unsigned char *bytes = cairo_image_surface_get_data(mask);
    int top = ascent - TTF_FontAscent(r->font);
    int width = SDL_min(shaded->w, cairo_image_surface_get_width(mask) - left);
    int bottom = SDL_min(top + shaded->h, cairo_image_surface_get_height(mask));
    for (ptrdiff_t y = SDL_max(top, 0); bytes && width > 0 && y < bottom; y++)
        memcpy(bytes + y * cairo_image_surface_get_stride(mask) + left,
               (const char *)shaded->pixels + (y - top) * shaded->pitch, (size_t)width);
    SDL_FreeSurface(shaded);
}

static lettered_line draw_line(lettering *l, const line_slot *slot)
{
    /* These leave space for accents and descenders in any script. */
    int ascent = slot->size * 5 / 4 + 1, descent = slot->size / 2 + 1, left = 0;
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)slot->width, ascent + descent);
    for (const char *text = slot->text; *text && has_font(l, slot->size, slot->bold);) {
        run taken = next_run(l, &text, slot->size, slot->bold);
        draw_run(mask, &taken, left, ascent);
        left += run_width(&taken);
    }
    cairo_surface_mark_dirty(mask);
    return (lettered_line){mask, ascent};
}

lettered_line lettering_line(lettering *l, const char *text, int size, bool bold)
{
    line_slot *slot = cached_line(l, text, size, bold);
    if (slot && slot->line.mask)
        return slot->line;
    if (!slot || slot->width > MAX_MASK_WIDTH || !has_font(l, size, bold))
        return (lettered_line){0};
    lettered_line line = draw_line(l, slot);
    if (slot->width * size <= MAX_CACHED_PIXELS) {
        slot->line = line;
    } else {
        cairo_surface_destroy(l->large_mask);
        l->large_mask = line.mask;
    }
    return line;
}

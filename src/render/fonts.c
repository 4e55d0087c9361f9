#include "render/fonts.h"

#include "text/text.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>
#include <string.h>

static const char *const WANTED[] = {[FACE_PLAIN] = FONT_FAMILY ",sans\\-serif:regular",
                                     [FACE_BOLD] = FONT_FAMILY ",sans\\-serif:bold",
                                     [FACE_CODE] = CODE_FAMILY ",monospace:regular"};
enum { FACE_COUNT = sizeof WANTED / sizeof *WANTED, OPEN_SLOTS = 24 };

/* Colour fonts are bitmaps of a size of their own. Their lines are scaled to this many ems. */
static const double EMOJI_HEIGHT = 1.17;

typedef struct open_font {
    const FcPattern *pattern;
    int size;
    TTF_Font *font;
} open_font;

struct fonts {
    FcConfig *config;
    FcFontSet *ranked[FACE_COUNT]; /* every font, the most like each face first */
    open_font open[OPEN_SLOTS];
    int oldest;
};

/* ---- Finding ---- */

static FcFontSet *rank(FcConfig *config, const char *name)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)name);
    if (!wanted)
        return NULL;
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcFontSet *ranked = FcFontSort(config, wanted, FcFalse, NULL, &result);
    FcPatternDestroy(wanted);
    return ranked;
}

fonts *fonts_create(void)
{
    fonts *f = calloc(1, sizeof *f);
    if (!f || TTF_Init() != 0) {
        free(f);
        return NULL;
    }
    f->config = FcInitLoadConfigAndFonts();
    for (int face = 0; face < FACE_COUNT; face++) {
        f->ranked[face] = f->config ? rank(f->config, WANTED[face]) : NULL;
        if (!f->ranked[face] || f->ranked[face]->nfont == 0) {
            fonts_destroy(f);
            return NULL;
        }
    }
    return f;
}

void fonts_destroy(fonts *f)
{
    if (!f)
        return;
    for (int i = 0; i < OPEN_SLOTS; i++)
        TTF_CloseFont(f->open[i].font);
    for (int face = 0; face < FACE_COUNT; face++)
        if (f->ranked[face])
            FcFontSetDestroy(f->ranked[face]);
    if (f->config)
        FcConfigDestroy(f->config);
    TTF_Quit();
    free(f);
}

static bool is(const FcPattern *font, const char *property)
{
    FcBool value = FcFalse;
    FcPatternGetBool(font, property, 0, &value);
    return value;
}

int fonts_choose(const fonts *f, typeface face, uint32_t character, bool emoji)
{
    const FcFontSet *ranked = f->ranked[face];
    for (int i = 0; i < ranked->nfont; i++) {
        FcCharSet *has = NULL;
        if (is(ranked->fonts[i], emoji ? FC_COLOR : FC_SCALABLE) &&
            FcPatternGetCharSet(ranked->fonts[i], FC_CHARSET, 0, &has) == FcResultMatch &&
            FcCharSetHasChar(has, character))
            return i;
    }
    return emoji ? fonts_choose(f, face, character, false) : 0;
}

/* ---- Setting ---- */

/* NULL if it cannot be read. It lasts until the next call. */
static TTF_Font *opened(fonts *f, const FcPattern *pattern, int size)
{
    for (int i = 0; i < OPEN_SLOTS; i++)
        if (f->open[i].pattern == pattern && f->open[i].size == size)
            return f->open[i].font;
    open_font *slot = &f->open[f->oldest];
    f->oldest = (f->oldest + 1) % OPEN_SLOTS;
    TTF_CloseFont(slot->font);
    *slot = (open_font){pattern, size, NULL};
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    if (FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch)
        slot->font = TTF_OpenFontIndex((const char *)path, size, index);
    /* Placing letters at fractions of a pixel keeps the spacing even, and the same as in SVG. */
    if (slot->font && !is(pattern, FC_COLOR))
        TTF_SetFontHinting(slot->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return slot->font;
}

/* A run as SDL2_ttf takes it. */
typedef struct setting {
    char *text; /* the caller frees it; NULL on failure */
    TTF_Font *font;
    bool coloured;
    double scale;
} setting;

static setting prepare(fonts *f, const text_run *run, double size)
{
    const FcPattern *pattern = f->ranked[run->face]->fonts[run->font];
    TTF_Font *font = opened(f, pattern, (int)ceil(size));
    if (!font)
        return (setting){0};
    TTF_SetFontDirection(font, run->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, run->script);
    bool coloured = is(pattern, FC_COLOR);
    double drawn_size = coloured ? TTF_FontHeight(font) / EMOJI_HEIGHT : ceil(size);
    return (setting){strndup(run->text, run->length), font, coloured, size / drawn_size};
}

double fonts_width(fonts *f, const text_run *run, double size)
{
    setting s = prepare(f, run, size);
    int width = 0;
    if (s.text)
        TTF_SizeUTF8(s.font, s.text, &width, NULL);
    free(s.text);
    return width * s.scale;
}

/* Colour glyphs come multiplied by their alpha already, as cairo wants them. */
static cairo_surface_t *copy_for_cairo(const SDL_Surface *blended, cairo_format_t format)
{
    cairo_surface_t *view = cairo_image_surface_create_for_data(
        blended->pixels, CAIRO_FORMAT_ARGB32, blended->w, blended->h, blended->pitch);
    cairo_surface_t *copy = cairo_image_surface_create(format, blended->w, blended->h);
    cairo_t *cr = cairo_create(copy);
    cairo_set_source_surface(cr, view, 0, 0);
    cairo_paint(cr);
    bool copied = cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    cairo_surface_destroy(view);
    if (!copied)
        cairo_surface_destroy(copy);
    return copied ? copy : NULL;
}

/* SDL2_ttf makes its surface taller for accents that overflow the line, without saying at which
 * end. So the baseline is found from the bottom, by the letter that reaches lowest. */
static int depth_below_baseline(TTF_Font *font, const char *text)
{
    int depth = TTF_FontHeight(font) - TTF_FontAscent(font), bottom = 0;
    while (*text)
        if (TTF_GlyphMetrics32(font, utf8_next(&text), NULL, NULL, &bottom, NULL, NULL) == 0)
            depth = SDL_max(depth, -bottom);
    return depth;
}

run_image fonts_draw(fonts *f, const text_run *run, double size)
{
    setting s = prepare(f, run, size);
    SDL_Surface *blended =
        s.text ? TTF_RenderUTF8_Blended(s.font, s.text, (SDL_Color){.a = SDL_ALPHA_OPAQUE}) : NULL;
    run_image drawn = {.scale = s.scale};
    if (blended) {
        drawn.surface = copy_for_cairo(blended, s.coloured ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8);
        drawn.ascent = blended->h - depth_below_baseline(s.font, s.text);
    }
    SDL_FreeSurface(blended);
    free(s.text);
    return drawn;
}

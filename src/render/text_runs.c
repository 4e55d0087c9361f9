#include "render/text_runs.h"

#include "text/text.h"

#include <fribidi.h>
#include <hb.h>

enum {
    FIRST_PICTOGRAPH = 0x1F000,
    LAST_PICTOGRAPH = 0x1FAFF,
    EMOJI_SELECTOR = 0xFE0F /* makes an emoji of the character before it */
};

typedef struct line {
    int length;
    FriBidiChar characters[MAX_LINE_CHARACTERS + 1];
    const char *starts[MAX_LINE_CHARACTERS + 1];
    FriBidiLevel levels[MAX_LINE_CHARACTERS]; /* odd where it runs from right to left */
} line;

static bool is_pictograph(FriBidiChar c) { return c >= FIRST_PICTOGRAPH && c <= LAST_PICTOGRAPH; }

/* The line as a whole runs the way that its first letter does. */
static bool read_line(line *l, const char *text)
{
    for (l->starts[0] = text; *text && l->length < MAX_LINE_CHARACTERS;) {
        l->characters[l->length++] = utf8_next(&text);
        l->starts[l->length] = text;
    }
    FriBidiCharType types[MAX_LINE_CHARACTERS];
    FriBidiBracketType brackets[MAX_LINE_CHARACTERS];
    FriBidiParType direction = FRIBIDI_PAR_ON;
    /* FriBidi takes an emoji that is newer than its tables for a left-to-right letter. */
    for (int i = 0; i < l->length; i++)
        types[i] = is_pictograph(l->characters[i]) ? FRIBIDI_TYPE_ON
                                                   : fribidi_get_bidi_type(l->characters[i]);
    fribidi_get_bracket_types(l->characters, l->length, types, brackets);
    return fribidi_get_par_embedding_levels_ex(types, brackets, l->length, &direction, l->levels);
}

static int font_at(const fonts *f, const line *l, int i, typeface face)
{
    bool emoji = is_pictograph(l->characters[i]) || l->characters[i + 1] == EMOJI_SELECTOR;
    return fonts_choose(f, face, l->characters[i], emoji);
}

/* Takes the run that starts at *next. Accents and joiners stay with the character before them, and
 * spaces, digits and punctuation suit any script. */
static text_run take_run(const fonts *f, const line *l, int *next, typeface face)
{
    int first = *next, font = font_at(f, l, first, face), i = first;
    hb_script_t script = HB_SCRIPT_COMMON;
    for (; i < l->length; i++) {
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), l->characters[i]);
        if (own == HB_SCRIPT_INHERITED)
            continue;
        bool other_script = own != script && own != HB_SCRIPT_COMMON && script != HB_SCRIPT_COMMON;
        if (other_script || l->levels[i] != l->levels[first] || font_at(f, l, i, face) != font)
            break;
        if (own != HB_SCRIPT_COMMON)
            script = own;
    }
    *next = i;
    text_run run = {.text = l->starts[first],
                    .length = (size_t)(l->starts[i] - l->starts[first]),
                    .face = face,
                    .font = font,
                    .right_to_left = FRIBIDI_LEVEL_IS_RTL(l->levels[first])};
    hb_tag_to_string(hb_script_to_iso15924_tag(script), run.script);
    return run;
}

int text_runs(const fonts *f, const char *text, typeface face, text_run runs[MAX_LINE_CHARACTERS])
{
    line l = {0};
    if (!read_line(&l, text))
        return 0;
    /* Each run is given to FriBidi as if it were one letter. */
    FriBidiCharType types[MAX_LINE_CHARACTERS];
    FriBidiLevel levels[MAX_LINE_CHARACTERS];
    FriBidiStrIndex firsts[MAX_LINE_CHARACTERS];
    int count = 0;
    for (int next = 0; next < l.length; count++) {
        types[count] = FRIBIDI_TYPE_LTR;
        levels[count] = l.levels[next];
        firsts[count] = next;
        take_run(f, &l, &next, face);
    }
    if (!count || !fribidi_reorder_line(0, types, count, 0, FRIBIDI_PAR_LTR, levels, NULL, firsts))
        return 0;
    for (int i = 0; i < count; i++)
        runs[i] = take_run(f, &l, &firsts[i], face);
    return count;
}

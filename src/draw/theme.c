#include "draw/theme.h"

#include "text/text.h"

/* The hues differ in lightness as well, so that colour-blind readers can tell them apart. */
static const theme THEMES[] = {
    {
        .name = "light",
        .sky = RGB(0xf8f6f0),
        .backdrop = RGB(0xe4e9e4),
        .ground = RGB(0xdccfb4),
        .ground_mark = RGB(0xccbd9e),
        .ground_edge = RGB(0x5d5343),
        .shadow = RGB(0x3d3222),
        .hues = {[HUE_INK] = RGB(0x23282f),
                 [HUE_BLUE] = RGB(0x0a5fd0),
                 [HUE_ORANGE] = RGB(0xdd8800),
                 [HUE_GREEN] = RGB(0x0b9a82),
                 [HUE_PURPLE] = RGB(0xb872d0),
                 [HUE_RED] = RGB(0xc2180c)},
        .text = RGB(0x23282f),
        .faint_text = RGB(0x626a74),
        .panel = RGB(0xffffff),
        .border = RGB(0xd3d2cb),
        .control = RGB(0xeceae3),
        .control_hover = RGB(0xdfddd4),
        .accent = RGB(0x0a5fd0),
        .on_accent = RGB(0xffffff),
        .warning = RGB(0xc2180c),
    },
    {
        .name = "dark",
        .dark = true,
        .sky = RGB(0x151a23),
        .backdrop = RGB(0x1e2632),
        .ground = RGB(0x333c4a),
        .ground_mark = RGB(0x404b5b),
        .ground_edge = RGB(0xa3b1c2),
        .shadow = RGB(0x000000),
        .hues = {[HUE_INK] = RGB(0xf0f3f7),
                 [HUE_BLUE] = RGB(0x5faef0),
                 [HUE_ORANGE] = RGB(0xffc533),
                 [HUE_GREEN] = RGB(0x1de9aa),
                 [HUE_PURPLE] = RGB(0x9162e4),
                 [HUE_RED] = RGB(0xff4f38)},
        .text = RGB(0xe9edf2),
        .faint_text = RGB(0x9aa6b5),
        .panel = RGB(0x212834),
        .border = RGB(0x3d4756),
        .control = RGB(0x2f3846),
        .control_hover = RGB(0x3c4758),
        .accent = RGB(0x62b8ff),
        .on_accent = RGB(0x0d1420),
        .warning = RGB(0xff7a66),
    },
};

int theme_count(void) { return (int)COUNT_OF(THEMES); }

const theme *theme_at(int index) { return &THEMES[index > 0 && index < theme_count() ? index : 0]; }

const theme *theme_find(const char *name)
{
    for (int i = 0; i < theme_count(); i++)
        if (word_equal(name, THEMES[i].name))
            return &THEMES[i];
    return NULL;
}

theme theme_for_diagrams(const theme *t)
{
    const double GROUND_SHADE = 0.09; /* of the way from the sky to the ink */
    theme plain = *t;
    plain.sky = colour_of(t->dark ? 0x181818 : 0xffffff);
    plain.hues[HUE_INK] = plain.text = plain.ground_edge = colour_of(t->dark ? 0xf0f0f0 : 0x202020);
    plain.ground = colour_mix(plain.sky, plain.text, GROUND_SHADE);
    plain.ground_mark = (colour){0};
    return plain;
}

#include "formats/import/heading.h"

#include "base/vec.h"
#include "text/text.h"

#include <string.h>

static const char *const ROLE_WORDS[ROLE_COUNT] = {
    [ROLE_DISTANCE] =
        ("distance distances dist station stations chainage distanz entfernung distancia distanza "
         "afstand"),
    [ROLE_X] = "x easting",
    [ROLE_ELEVATION] = ("elevation elevations ele elev height heights altitude alt h\u00f6he hoehe "
                        "altitud altura cota altitudine quota hoogte"),
    [ROLE_Y] = "y northing",
    [ROLE_Z] = "z h",
    [ROLE_LATITUDE] = "latitude lat",
    [ROLE_LONGITUDE] = "longitude lon lng long",
    [ROLE_SHAPE] = "shape",
    [ROLE_KIND] = "kind",
    [ROLE_SURFACE] = "surface",
    [ROLE_INDEX] = "index idx id fid objectid no nr n row point unnamed",
    [ROLE_DERIVED] =
        ("gain gained loss change diff difference delta ascent descent slope grade "
         "gradient speed pace rate accuracy error interval remaining previous geoid antenna"),
};

static const unit UNITS[] = {
    {"m metre metres meter meters", "unit", "metres", 1},
    {"km kilometre kilometres kilometer kilometers", "kilometre", "kilometres", 1000},
    {"cm centimetres centimeters", "centimetre", "centimetres", 0.01},
    {"mm millimetres millimeters", "millimetre", "millimetres", 0.001},
    {"inch inches", "inch", "inches", 0.0254},
    {"ft feet foot", "foot", "feet", 0.3048},
    {"yd yards", "yard", "yards", 0.9144},
    {"mi mile miles", "mile", "miles", 1609.344}};
const unit *const METRES = UNITS;

typedef struct word {
    const char *text;
    size_t length;
} word;

static bool in_word(char c) { return text_is_letter(c) || (uint8_t)c >= 0x80; }

/* Moves on to the next word, if there is one. "AltitudeMeters" is two. */
static bool next_word(word *w)
{
    const char *at = w->text + w->length;
    while (*at && !in_word(*at))
        at++;
    for (*w = (word){at, 0}; in_word(*at); at++, w->length++)
        if (w->length > 0 && *at != word_lower(*at) && at[-1] >= 'a' && at[-1] <= 'z')
            break;
    return w->length > 0;
}

static bool is_among(word w, const char *list)
{
    while (*list) {
        size_t length = strcspn(list, " "), same = 0;
        while (length == w.length && same < length && word_lower(w.text[same]) == list[same])
            same++;
        if (same == length)
            return true;
        list += length + (list[length] == ' ');
    }
    return false;
}

static const unit *unit_of_word(word w)
{
    for (size_t i = 0; i < COUNT_OF(UNITS); i++)
        if (is_among(w, UNITS[i].words))
            return &UNITS[i];
    return NULL;
}

static role role_of_word(word w)
{
    int r = 0;
    while (r < ROLE_COUNT && !is_among(w, ROLE_WORDS[r]))
        r++;
    return (role)r;
}

/* Cuts a unit off the end of a word such as "altft", and returns it. */
static const unit *cut_joined_unit(word *w)
{
    const size_t longest_word = 24;
    for (size_t cut = 1; cut < w->length && w->length <= longest_word; cut++) {
        const unit *joined = unit_of_word((word){w->text + cut, w->length - cut});
        if (joined && role_of_word((word){w->text, cut}) <= ROLE_Z) {
            w->length = cut;
            return joined;
        }
    }
    return NULL;
}

/* The first word that names a coordinate gives the role. The h of "km/h" names none. */
role heading_role(const char *heading)
{
    role found = ROLE_COUNT;
    for (word w = {heading, 0}; next_word(&w);) {
        word stem = w;
        cut_joined_unit(&stem);
        role own = w.text > heading && w.text[-1] == '/' && w.length == 1 ? ROLE_COUNT
                                                                          : role_of_word(stem);
        if (own == ROLE_DERIVED)
            return own;
        if (found >= ROLE_SHAPE && own < ROLE_COUNT)
            found = own;
    }
    return found;
}

const unit *heading_unit(const char *heading)
{
    for (word w = {heading, 0}; next_word(&w);) {
        const unit *found = unit_of_word(w) ? unit_of_word(w) : cut_joined_unit(&w);
        if (found)
            return found;
    }
    return NULL;
}

const unit *unit_named(const char *text, size_t length)
{
    size_t bracket = length > 2 && (*text == '(' || *text == '[');
    return unit_of_word((word){text + bracket, length - 2 * bracket});
}

/* A unit counts only after a word that announces it, so that "Nine Mile Creek" names none. It is
 * for the axes that were named since the last unit on its line, or else for both. */
void units_in_titles(const char *text, const char *end, const unit **across, const unit **up)
{
    bool announced = false, of_x = false, of_y = false;
    for (word w = {text, 0}; next_word(&w) && w.text < end; text = w.text) {
        if (text_count_lines(text, w.text) > 0)
            announced = of_x = of_y = false;
        role r = role_of_word(w);
        of_x |= r <= ROLE_X || is_among(w, "horizontal");
        of_y |= (r > ROLE_X && r <= ROLE_Z) || is_among(w, "vertical");
        announced |= is_among(w, "in unit units einheit") ||
                     ((of_x || of_y) && w.text > text && strchr("([", w.text[-1]));
        const unit *named = announced ? unit_of_word(w) : NULL;
        if (!named)
            continue;
        *across = of_x || !of_y ? named : *across;
        *up = of_y || (!of_x && named->metres < 1000) ? named : *up;
        of_x = of_y = false;
    }
}

#include "scene/annotation.h"

#include "base/number.h"
#include "scene/command.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

const char *const ANNOTATION_WORDS[ANNOTATION_KINDS] = {"label", "arrow", "measure", "title"};
const char *const LABEL_SIDE_WORDS[LABEL_SIDES] = {"auto", "above", "left", "right", "below"};

bool spot_read(const char *text, spot *read)
{
    *read = (spot){0};
    text = text_skip_space(text);
    double number = 0;
    const char *rest = text_skip_space(text + number_read(text, &number));
    if (rest > text && *rest == ',') {
        const char *y = text_skip_space(rest + 1);
        size_t length = number_read(y, &read->point.y);
        read->point.x = number;
        return length > 0 && !*text_skip_space(y + length) && point_in_range(read->point);
    }
    if (*rest == '/') {
        if (number < 1 || number > MAX_CREATURES || number != floor(number))
            return false;
        read->creature = (int)number;
        text = rest + 1;
    }
    return *text && snprintf(read->name, sizeof read->name, "%s", text) < SPOT_NAME_SIZE;
}

void spot_write(const spot *s, char text[SPOT_TEXT_SIZE])
{
    const int DECIMALS = 6; /* a micrometre */
    char x[NUMBER_TEXT_SIZE], y[NUMBER_TEXT_SIZE];
    number_write(x, s->point.x, DECIMALS);
    number_write(y, s->point.y, DECIMALS);
    if (!s->name[0])
        snprintf(text, SPOT_TEXT_SIZE, "%s,%s", x, y);
    else if (s->creature > 0)
        snprintf(text, SPOT_TEXT_SIZE, "%d/%s", s->creature, s->name);
    else
        snprintf(text, SPOT_TEXT_SIZE, "%s", s->name);
}

int annotations_title(const annotations *all)
{
    int i = all->count - 1;
    while (i >= 0 && all->list[i].kind != ANNOTATION_TITLE)
        i--;
    return i;
}

int annotations_add(annotations *all, const annotation *added)
{
    int index = added->kind == ANNOTATION_TITLE ? annotations_title(all) : -1;
    if (index < 0 && all->count < MAX_ANNOTATIONS)
        index = all->count++;
    if (index >= 0)
        all->list[index] = *added;
    return index;
}

void annotations_remove(annotations *all, int index)
{
    memmove(all->list + index, all->list + index + 1,
            (size_t)(--all->count - index) * sizeof *all->list);
}

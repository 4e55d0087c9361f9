#include "scene/script.h"

#include "base/number.h"
#include "base/vec.h"
#include "build/settings.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = SETTING_KEY_SIZE + SETTING_VALUE_SIZE + 64, QUOTED_LENGTH = 60 };

static const char SPACES[] = " \t";

static const char *const FACINGS[] = {"left", "auto", "right"};

/* The message for a cue whose arguments are wrong. */
static const char *const USAGE[] = {
    [COMMAND_SPEED] = "speed takes metres a second, from -1000 to 1000, as in \"0 speed 1.3\"",
    [COMMAND_JUMP] = "jump takes nothing more, as in \"4 jump\"",
    [COMMAND_CROUCH] = "crouch takes a number from 0 to 1, as in \"2 crouch 0.5\"",
    [COMMAND_CLIMB] = "climb takes on or off, as in \"0 climb on\"",
    [COMMAND_FACE] = "face takes left, right or auto, as in \"0 face right\"",
    [COMMAND_DROP] = "drop takes nothing more, as in \"4 drop\"",
    [COMMAND_LOOK] = "look takes X,Y within 10,000 km, or off, as in \"2 look 3,2\"",
    [COMMAND_PUSH] = "push takes VX VY, each from -1000 to 1000 m/s, as in \"2 push 1.5 0\"",
    [COMMAND_TELEPORT] = "teleport takes X or X,Y, within 10,000 km, as in \"2 teleport 10,3\"",
    [COMMAND_SET] = "set takes KEY=VALUE, as in \"2 set step.lift=0.2\"",
    [COMMAND_WANDER] = "wander takes nothing more, or a speed up to 1000, as in \"0 wander 1.3\"",
};

bool cue_in_range(const command *cue)
{
    switch (cue->kind) {
    case COMMAND_SPEED:
    case COMMAND_WANDER:
        return fabs(cue->amount) <= SCENE_MOST_SPEED;
    case COMMAND_CROUCH:
        return cue->amount >= 0 && cue->amount <= 1;
    case COMMAND_PUSH:
        return fabs(cue->place.x) <= SCENE_MOST_SPEED && fabs(cue->place.y) <= SCENE_MOST_SPEED;
    case COMMAND_TELEPORT:
        return place_in_range(cue->place);
    case COMMAND_LOOK:
        return !cue->on || point_in_range(cue->place);
    case COMMAND_FACE:
        return cue->amount == 0 || fabs(cue->amount) == 1;
    case COMMAND_SET:
        return cue->name && *cue->name && cue->text && !strpbrk(cue->name, "=;\r\n") &&
               !strpbrk(cue->text, ";\r\n") && strlen(cue->name) < SETTING_KEY_SIZE &&
               strlen(cue->text) < SETTING_VALUE_SIZE;
    default:
        return cue->kind == COMMAND_JUMP || cue->kind == COMMAND_CLIMB || cue->kind == COMMAND_DROP;
    }
}

/* ---- Reading ---- */

static char *trimmed(char *text)
{
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

static bool take_number(char **at, double *value)
{
    size_t length = number_read(*at, value);
    *at += length;
    *at += strspn(*at, SPACES);
    return length > 0;
}

static bool take_mark(char **at, char mark)
{
    if (**at != mark)
        return false;
    *at += 1 + strspn(*at + 1, SPACES);
    return true;
}

static bool take_creature_number(char **at, int *number)
{
    double value = 0;
    if (!take_number(at, &value) || value < 1 || value > MAX_CREATURES || value != floor(value))
        return false;
    *number = (int)value;
    return true;
}

static bool take_creature_range(char **at, command *cue)
{
    cue->creature = EVERYONE;
    if (!take_mark(at, '@'))
        return true;
    int first = 0, last = 0;
    if (!take_creature_number(at, &first))
        return false;
    if (!take_mark(at, '-'))
        last = first;
    else if (!take_creature_number(at, &last))
        return false;
    cue->creature = first - 1;
    cue->count = last - first + 1;
    return last >= first;
}

static bool take_kind(char **at, command_kind *kind)
{
    size_t length = strcspn(*at, SPACES);
    for (command_kind k = COMMAND_SPEED; k <= COMMAND_LAST_CUE; k++) {
        if (strlen(command_word(k)) == length && text_starts(*at, command_word(k))) {
            *at += length + strspn(*at + length, SPACES);
            *kind = k;
            return true;
        }
    }
    return false;
}

static bool read_setting(char *at, command *cue)
{
    char *equals = strchr(at, '=');
    if (!equals)
        return false;
    *equals = '\0';
    cue->name = trimmed(at);
    cue->text = trimmed(equals + 1);
    return *cue->text != '\0';
}

static bool read_arguments(char *at, command *cue)
{
    switch (cue->kind) {
    case COMMAND_SPEED:
    case COMMAND_CROUCH:
        return take_number(&at, &cue->amount) && !*at;
    case COMMAND_CLIMB:
        cue->on = word_equal(at, "on");
        return cue->on || word_equal(at, "off");
    case COMMAND_WANDER:
        return !*at || (take_number(&at, &cue->amount) && !*at);
    case COMMAND_FACE:
        cue->amount = word_equal(at, FACINGS[2]) - word_equal(at, FACINGS[0]);
        return word_equal(at, FACINGS[(int)cue->amount + 1]);
    case COMMAND_LOOK:
    case COMMAND_PUSH:
    case COMMAND_TELEPORT:
        if (cue->kind == COMMAND_LOOK && word_equal(at, "off"))
            return true;
        cue->on = cue->kind == COMMAND_LOOK;
        cue->place.y = GP_TOP;
        if (!take_number(&at, &cue->place.x))
            return false;
        if (!*at)
            return cue->kind == COMMAND_TELEPORT;
        take_mark(&at, ',');
        return take_number(&at, &cue->place.y) && !*at;
    case COMMAND_SET:
        return read_setting(at, cue);
    default:
        return !*at;
    }
}

/* Returns NULL, or what is wrong. The cue's strings point into the line. */
static const char *read_cue(char *at, command *cue)
{
    double seconds = 0;
    if (!take_number(&at, &seconds) || *at == ',')
        return "it must start with a time in seconds, as in \"0.5 speed 1.3; 4 jump\"";
    if (seconds < 0 || seconds > SCENE_MOST_SECONDS)
        return "the time must be from 0 to 86400 seconds";
    cue->tick = llround(seconds * GP_TICKS_PER_SECOND);
    if (!take_creature_range(&at, cue))
        return "@ takes a creature's number, from 1, or a range, as in \"4 @2-9 jump\"";
    if (!take_kind(&at, &cue->kind))
        return "the commands are speed, jump, crouch, climb, face, drop, look, push, teleport, set "
               "and wander";
    return read_arguments(at, cue) && cue_in_range(cue) ? NULL : USAGE[cue->kind];
}

static bool read_line(const char *text, size_t length, command_list *cues, char *message)
{
    char line[LINE_SIZE];
    command cue = {0};
    const char *fault = "it is too long; put a semicolon between commands";
    if (length < sizeof line) {
        memcpy(line, text, length);
        line[length] = '\0';
        fault = read_cue(trimmed(line), &cue);
    }
    if (!fault && !command_list_add(cues, &cue))
        fault = "out of memory";
    if (fault)
        snprintf(message, SCENE_MESSAGE_SIZE, "in the script, \"%.*s\": %s",
                 (int)(length < QUOTED_LENGTH ? length : QUOTED_LENGTH), text, fault);
    return !fault;
}

static int earlier_first(const void *left, const void *right)
{
    const command *a = left, *b = right;
    return (a->tick > b->tick) - (a->tick < b->tick);
}

/* qsort may reorder equal items, so each command's index is folded into its tick meanwhile. */
static void sort_by_time(command *items, int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        items[i].tick = items[i].tick * count + i;
    if (count > 0)
        qsort(items, (size_t)count, sizeof *items, earlier_first);
    for (int64_t i = 0; i < count; i++)
        items[i].tick /= count;
}

bool script_read(const char *text, command_list *cues, char message[SCENE_MESSAGE_SIZE])
{
    size_t count_before = cues->count;
    bool read = true;
    for (text += strspn(text, " \t;\r\n"); read && *text; text += strspn(text, " \t;\r\n")) {
        size_t length = strcspn(text, ";\r\n");
        read = read_line(text, length, cues, message);
        text += length;
    }
    if (read)
        sort_by_time(cues->items, (int64_t)cues->count);
    else
        command_list_cut(cues, count_before);
    return read;
}

/* ---- Writing ---- */

enum { TIME_DECIMALS = 3, VALUE_DECIMALS = 6 }; /* a millisecond tells the ticks apart */

static void write_arguments(buffer *out, const command *cue)
{
    switch (cue->kind) {
    case COMMAND_SPEED:
    case COMMAND_CROUCH:
    case COMMAND_WANDER:
        if (cue->kind != COMMAND_WANDER || cue->amount != 0)
            buffer_add_number_after(out, " ", cue->amount, VALUE_DECIMALS);
        break;
    case COMMAND_FACE:
        buffer_printf(out, " %s", FACINGS[(int)cue->amount + 1]);
        break;
    case COMMAND_LOOK:
    case COMMAND_PUSH:
    case COMMAND_TELEPORT:
        if (cue->kind == COMMAND_LOOK && !cue->on) {
            buffer_add(out, " off");
            break;
        }
        buffer_add_number_after(out, " ", cue->place.x, VALUE_DECIMALS);
        if (cue->place.y != GP_TOP)
            buffer_add_number_after(out, cue->kind == COMMAND_PUSH ? " " : ",", cue->place.y,
                                    VALUE_DECIMALS);
        break;
    case COMMAND_CLIMB:
        buffer_add(out, cue->on ? " on" : " off");
        break;
    case COMMAND_SET:
        buffer_printf(out, " %s=%s", cue->name, cue->text);
        break;
    default:
        break;
    }
}

void script_write(buffer *out, const command_list *commands)
{
    const char *separator = "";
    for (size_t i = 0; i < commands->count; i++) {
        const command *cue = &commands->items[i];
        if (!command_is_cue(cue))
            continue;
        buffer_add_number_after(out, separator, (double)cue->tick / GP_TICKS_PER_SECOND,
                                TIME_DECIMALS);
        if (cue->creature != EVERYONE)
            buffer_printf(out, " @%d", cue->creature + 1);
        if (cue->creature != EVERYONE && cue->count > 1)
            buffer_printf(out, "-%d", cue->creature + cue->count);
        buffer_printf(out, " %s", command_word(cue->kind));
        write_arguments(out, cue);
        separator = "; ";
    }
}

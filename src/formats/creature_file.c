#include "formats/creature_file.h"

#include "build/build.h"
#include "build/keys.h"
#include "formats/catalog.h"
#include "platform/file.h"
#include "text/text.h"

#include <ini.h>
#include <string.h>

enum {
    MOST_SETTINGS = 4096, /* 64 legs, each with every setting, come to far fewer */
    LONGEST_HEADING = 48  /* inih silently cuts a longer one */
};

typedef struct given_setting {
    char key[SETTING_KEY_SIZE], value[SETTING_VALUE_SIZE];
    int line;
} given_setting;

typedef struct reader {
    const source *in;
    const char *next; /* the next line */
    int line;
    int empty_legs_line; /* of a heading for legs that has no setting under it so far, or 0 */
    gp_build *build;
    buffer given; /* of given_setting */
    failure *why;
    bool failed;
} reader;

/* ---- Reading lines. inih cuts long ones and joins indented ones, so each is tidied first ---- */

/* A "#" straight after the "=" begins a colour. */
static bool comment_starts(const char *at, const char *tidy, int length)
{
    int last = length - (length > 0 && tidy[length - 1] == ' ');
    bool begins_value = last > 0 && strchr("=:\"'", tidy[last - 1]);
    return *at == ';' || (*at == '#' && !begins_value) || (at[0] == '/' && at[1] == '/');
}

/* Drops the comment and spare white space. False if the rest does not fit. */
static bool tidy_line(const char *at, char *tidy, int size)
{
    int length = 0;
    for (; *at && *at != '\n' && !comment_starts(at, tidy, length); at++) {
        bool no_break_space = text_starts(at, "\u00a0"); /* as pasted from a web page */
        bool space = no_break_space || text_is_space(*at);
        at += no_break_space;
        if (length + 3 >= size)
            return false;
        if (!space)
            tidy[length++] = *at;
        else if (length > 0 && tidy[length - 1] != ' ')
            tidy[length++] = ' ';
    }
    tidy[length - (length > 0 && tidy[length - 1] == ' ')] = '\0';
    return true;
}

/* Fails if the section that is ending is of legs and has no settings. */
static bool close_section(reader *r)
{
    return !r->empty_legs_line ||
           FAIL(r->why, r->in->name, r->empty_legs_line,
                "these legs have no bones; add their lengths, as in \"bones = 0.44 0.43\"");
}

static bool check_heading(reader *r, const char *heading)
{
    const char *close = strchr(heading, ']');
    if (!close_section(r))
        return false;
    if (!close || close[1])
        return FAIL(r->why, r->in->name, r->line,
                    "a heading is a name in brackets on a line of its own, such as [body]");
    if (close - heading > LONGEST_HEADING)
        return FAIL(r->why, r->in->name, r->line, "a heading may have at most %d characters",
                    LONGEST_HEADING - 1);
    bool legs = text_starts(heading, "[legs ") || text_starts(heading, "[leg ");
    r->empty_legs_line = legs && !strchr(heading, '.') ? r->line : 0;
    return true;
}

static bool check_line(reader *r, const char *tidy)
{
    if (*tidy == '[')
        return check_heading(r, tidy);
    if (*tidy && !strpbrk(tidy + 1, "=:"))
        return FAIL(r->why, r->in->name, r->line,
                    "\"%.40s\" is not a setting; write \"key = value\", or start a comment with ;",
                    tidy);
    return true;
}

static char *next_line(char *tidy, int size, void *context)
{
    reader *r = context;
    if (r->failed || !*r->next)
        return NULL;
    r->line++;
    if (tidy_line(r->next, tidy, size))
        r->failed = !check_line(r, tidy);
    else
        r->failed = !FAIL(r->why, r->in->name, r->line,
                          "a setting may have at most %d characters before its comment", size - 4);
    r->next += strcspn(r->next, "\n");
    r->next += *r->next == '\n';
    return r->failed ? NULL : tidy;
}

/* ---- Reading settings ---- */

/* "[Legs hind] move time" becomes "legs.hind.move_time". */
static bool make_key(char key[SETTING_KEY_SIZE], const char *section, const char *name)
{
    section = text_skip_space(section);
    int length = (int)strlen(section);
    length -= length > 0 && section[length - 1] == ' ';
    if (snprintf(key, SETTING_KEY_SIZE, "%.*s%s%s", length, section, length ? "." : "", name) >=
        SETTING_KEY_SIZE)
        return false;
    for (int i = 0, spaces = 0; key[i]; i++) {
        key[i] = word_lower(key[i]);
        if (key[i] == ' ')
            key[i] = i < length && spaces++ == 0 ? '.' : '_';
    }
    return true;
}

/* A comma is a decimal mark if it is the only mark between the digits of its word, as in
 * "0,27 0,25". Otherwise it separates the items of a list, as in "0.27,0.25" and "1, 2". */
static void convert_commas(char *value)
{
    for (char *word = value; *word; word += strspn(word, " ")) {
        char *end = word + strcspn(word, " "), *mark = NULL;
        int marks = 0;
        for (char *c = word; c < end; c++) {
            bool inner = (*c == ',' || *c == '.') && c + 1 < end;
            marks += inner;
            mark = inner ? c : mark;
            if (*c == ',')
                *c = ' ';
        }
        if (marks == 1 && text_is_digit(mark[1]))
            *mark = '.';
        word = end;
    }
}

static bool make_value(char value[SETTING_VALUE_SIZE], const char *text)
{
    int length = (int)strlen(text);
    bool quoted = length >= 2 && (*text == '"' || *text == '\'') && text[length - 1] == *text;
    if (snprintf(value, SETTING_VALUE_SIZE, "%.*s", length - 2 * quoted, text + quoted) >=
        SETTING_VALUE_SIZE)
        return false;
    convert_commas(value);
    return true;
}

static const given_setting *given_at(const reader *r, size_t index)
{
    const given_setting *all = (const void *)r->given.data;
    return index < r->given.length / sizeof *all ? &all[index] : NULL;
}

/* A section that was copied and not renamed would otherwise go unnoticed. */
static bool check_unrepeated(const reader *r, const given_setting *s)
{
    for (size_t i = 0; given_at(r, i); i++)
        if (strcmp(given_at(r, i)->key, s->key) == 0 &&
            strcmp(given_at(r, i)->value, s->value) != 0)
            return FAIL(r->why, r->in->name, s->line,
                        "%s was already set on line %d; keep one of the two", s->key,
                        given_at(r, i)->line);
    return !given_at(r, MOST_SETTINGS - 1) ||
           FAIL(r->why, r->in->name, s->line, "more than the limit of %d settings", MOST_SETTINGS);
}

static bool apply_setting(reader *r, const char *section, const char *name, const char *value)
{
    given_setting s = {.line = r->line};
    char message[SETTING_MESSAGE_SIZE];
    r->empty_legs_line = 0;
    if (!*section && !strchr(name, '.'))
        return FAIL(r->why, r->in->name, s.line,
                    "\"%.40s\" comes before any heading; put it under one, such as [body]", name);
    if (!make_key(s.key, section, name) || !make_value(s.value, value))
        return FAIL(r->why, r->in->name, s.line,
                    "too long; a heading and key may have %d characters, and a value %d",
                    SETTING_KEY_SIZE - 2, SETTING_VALUE_SIZE - 1);
    if (!*s.value)
        return FAIL(r->why, r->in->name, s.line,
                    "%s has no value; give it one, or \"auto\" for its default", s.key);
    if (!check_unrepeated(r, &s))
        return false;
    if (build_set(r->build, s.key, s.value, message) != GP_OK)
        return FAIL(r->why, r->in->name, s.line, "%s", message);
    buffer_add_bytes(&r->given, &s, sizeof s);
    return true;
}

static int on_setting(void *context, const char *section, const char *name, const char *value)
{
    reader *r = context;
    r->failed = !apply_setting(r, section, name, value);
    return !r->failed;
}

/* The line that sets the key, else the first of its section; 0 if there is neither. */
static int line_of(const reader *r, const char *key)
{
    const char *dot = strrchr(key, '.');
    int line = 0;
    for (size_t i = 0; dot && given_at(r, i); i++) {
        const given_setting *s = given_at(r, i);
        if (strcmp(s->key, key) == 0)
            return s->line;
        if (!line && strncmp(s->key, key, (size_t)(dot + 1 - key)) == 0)
            line = s->line;
    }
    return line;
}

static bool read_build(reader *r)
{
    int bad_line = ini_parse_stream(next_line, r, on_setting, r);
    if (r->failed || !close_section(r))
        return false;
    if (bad_line)
        return FAIL(r->why, r->in->name, bad_line, "expected a [heading] or \"key = value\"");
    const char *problem = gp_build_problem(r->build);
    return !problem ||
           FAIL(r->why, r->in->name, line_of(r, build_problem_key(r->build)), "%s", problem);
}

/* If `as_text` is not NULL, it receives the file's settings, exactly as they were given. */
static gp_build *read_file(const source *in, buffer *as_text, failure *why)
{
    char first = *text_skip_space(in->text.data);
    if (first == '{' || first == '<') {
        failure_set(why, in->name, 0,
                    "is a scene or a terrain; a creature file has headings such as [body]");
        return NULL;
    }
    reader r = {.in = in, .next = in->text.data, .build = gp_build_create(), .why = why};
    bool read = r.build ? read_build(&r) : FAIL(why, in->name, 0, "there is not enough memory");
    for (size_t i = 0; as_text && given_at(&r, i); i++)
        buffer_printf(as_text, "%s=%s\n", given_at(&r, i)->key, given_at(&r, i)->value);
    if (read && as_text && (as_text->failed || r.given.failed))
        read = out_of_memory_reading(why, in->name);
    buffer_free(&r.given);
    if (read)
        return r.build;
    gp_build_destroy(r.build);
    return NULL;
}

gp_build *creature_read(const source *in, failure *why) { return read_file(in, NULL, why); }

bool creature_read_as_text(const source *in, buffer *build_text, failure *why)
{
    gp_build *build = read_file(in, build_text, why);
    bool read = build != NULL;
    gp_build_destroy(build);
    return read;
}

gp_build *creature_load(const char *name_or_path, failure *why)
{
    source in;
    if (!catalog_open(CATALOG_CREATURES, name_or_path, &in, why))
        return NULL;
    gp_build *build = creature_read(&in, why);
    source_close(&in);
    return build;
}

void creature_name(const char *name_or_path, char *name, size_t size)
{
    const char *base = file_base_name(name_or_path), *dot = strrchr(base, '.');
    bool is_path = dot || base != name_or_path;
    snprintf(name, size, "%.*s", (int)(dot && dot > base ? (size_t)(dot - base) : strlen(base)),
             base);
    text_make_printable(name);
    for (char *c = name; *c && !is_path; c++)
        *c = word_lower(*c);
}

/* ---- Writing ---- */

enum { HELP_COLUMN = 28 }; /* where a setting's comment starts */

static void write_help(buffer *out, const setting *s, size_t line_start)
{
    do
        buffer_add_char(out, ' ');
    while (!out->failed && out->length - line_start < HELP_COLUMN);
    buffer_printf(out, "; %s", s->help);
    if (*s->unit)
        buffer_printf(out, " (%s)", s->unit);
    if (s->kind != SETTING_CHOICE)
        return;
    for (int i = 0; s->choices[i]; i++)
        buffer_printf(out, "%s%s", i == 0 ? " (" : ", ", s->choices[i]);
    buffer_add_char(out, ')');
}

static void write_settings(buffer *out, const gp_build *build)
{
    char heading[SETTING_KEY_SIZE] = "";
    build_entry entry;
    for (int i = 0; build_entry_at(build, i, &entry); i++) {
        if (strcmp(heading, entry.heading) != 0)
            buffer_printf(out, "%s[%s]\n", *heading ? "\n" : "", entry.heading);
        memcpy(heading, entry.heading, sizeof heading);
        size_t line_start = out->length;
        buffer_printf(out, "%s%s = %s", entry.given ? "" : "; ", entry.setting->name, entry.value);
        write_help(out, entry.setting, line_start);
        buffer_add_char(out, '\n');
    }
}

void creature_write(buffer *out, const gp_build *build, const char *name)
{
    char title[SETTING_KEY_SIZE];
    snprintf(title, sizeof title, "%s", name ? name : "creature");
    text_make_printable(title);
    buffer_printf(out,
                  "; %s: a gaitpad creature.\n"
                  "; A line that starts with \";\" shows a default, which may follow from other "
                  "settings.\n; Remove the \";\" to set it yourself.\n\n",
                  title);
    write_settings(out, build);
}

/* `size` is in bytes. A value that is not set is NAN. */
static bool same_values(const void *first, const void *second, size_t size)
{
    const double *a = first, *b = second;
    for (size_t i = 0; i < size / sizeof *a; i++)
        if (isnan(a[i]) != isnan(b[i]) || fabs(a[i] - b[i]) > NANO)
            return false;
    return true;
}

static bool same_creature(const gp_build *a, const gp_build *b)
{
    bool same = !gp_build_problem(b) && same_values(&a->value, &b->value, sizeof a->value);
    for (int g = 0; same && g < a->group_count; g++)
        same = same_values(&a->groups[g].value, &b->groups[g].value, sizeof(leg_values));
    for (int i = 0; same && i < a->anatomy.leg_count; i++)
        same = a->legs[i].chain.shape == b->legs[i].chain.shape;
    return same;
}

/* Unsets the entry if the creature is the same without it. */
static bool drop_if_default(gp_build *build, const gp_build *whole, gp_build *trial,
                            const build_entry *entry)
{
    char usual[SETTING_VALUE_SIZE];
    *trial = *build;
    gp_build_set(trial, entry->key, NULL);
    bool same = gp_build_get(trial, entry->key, usual, sizeof usual) == GP_OK &&
                strcmp(usual, entry->value) == 0 && same_creature(whole, trial);
    if (same)
        *build = *trial;
    return same;
}

void creature_write_short(buffer *out, const gp_build *build)
{
    gp_build *pruned = gp_build_copy(build), *trial = gp_build_copy(build);
    char heading[SETTING_KEY_SIZE] = "";
    build_entry entry;
    out->failed |= !pruned || !trial;
    buffer_add(out, "; A gaitpad creature. `gaitpad creature FILE` shows the defaults too.\n");
    for (int i = 0; pruned && trial && build_entry_at(build, i, &entry); i++) {
        if (!entry.given || drop_if_default(pruned, build, trial, &entry))
            continue;
        if (strcmp(heading, entry.heading) != 0)
            buffer_printf(out, "\n[%s]\n", entry.heading);
        memcpy(heading, entry.heading, sizeof heading);
        buffer_printf(out, "%s = %s\n", entry.setting->name, entry.value);
    }
    gp_build_destroy(pruned);
    gp_build_destroy(trial);
}

#include "draw/overlay_steps.h"

#include <stdio.h>
#include <string.h>

/* With more legs than MOST_SPELT_OUT, each foot shows a letter from A to Z, and the reasons are
 * listed once. */
enum { MOST_SPELT_OUT = 8, MOST_REASONS = 26 };

/* In points. Dials and labels start this far under a foot. */
static const double DIAL_RADIUS = 9, DIAL_DROP = 10, LABEL_DROP = 30, THIN_LINE = 1.2;
static const double NEAR_MARK = 1.15, FAR_MARK = 0.75; /* sizes for draw_symbol */

static gp_vec2 sole_of(const subject *s, int leg)
{
    return subject_point(s, vec_mix(s->pose->legs[leg].heel, s->pose->legs[leg].toe, 0.5));
}

/* A far leg's mark is smaller, and is drawn last so that it shows within a near one's. */
static void mark_each_leg(subject *s, legend_entry key,
                          gp_vec2 (*place_of)(const subject *s, int leg))
{
    for (int far = 0; far <= 1; far++)
        for (int i = s->first_leg; i < s->end_leg; i++)
            if (s->report.legs[i].enabled && (s->rig->legs[i].side == SIDE_FAR) == far)
                draw_symbol(s->picture, s->theme, key, subject_point(s, place_of(s, i)),
                            s->mark_size * (far ? FAR_MARK : NEAR_MARK));
}

static gp_vec2 target_of(const subject *s, int leg) { return s->report.legs[leg].target; }
static gp_vec2 lerp_of(const subject *s, int leg) { return s->report.legs[leg].lerp; }
static gp_vec2 rest_of(const subject *s, int leg) { return s->report.legs[leg].rest; }

void paint_targets(subject *s) { mark_each_leg(s, key_of(OVERLAY_TARGETS, 0), target_of); }

void paint_lerp(subject *s)
{
    legend_entry key = key_of(OVERLAY_LERP, 0);
    pen tether = {colour_faded(s->theme->hues[key.hue], 0.7), THIN_LINE, 0};
    for (int i = s->first_leg; i < s->end_leg; i++)
        if (s->report.legs[i].stepping)
            picture_line(s->picture, sole_of(s, i), subject_point(s, lerp_of(s, i)), tether);
    mark_each_leg(s, key, lerp_of);
}

void paint_rest(subject *s)
{
    pen line = key_pen(s, OVERLAY_REST, 1);
    for (int i = s->first_leg; i < s->end_leg; i++) {
        const leg_report *leg = &s->report.legs[i];
        gp_vec2 rest = subject_point(s, leg->rest);
        if (!leg->enabled || leg->trigger_radius <= 0)
            continue;
        picture_disc(s->picture, rest, leg->trigger_radius * s->view.scale,
                     colour_faded(line.colour, 0.06));
        picture_circle(s->picture, rest, leg->trigger_radius * s->view.scale, line);
        picture_line(s->picture, rest, sole_of(s, i), (pen){line.colour, THIN_LINE, 0});
    }
    mark_each_leg(s, key_of(OVERLAY_REST, 0), rest_of);
}

static const observation *observations_of(const subject *s, int leg, int *count)
{
    *count = 0;
    return s->history ? history_observations(s->history, leg, count) : NULL;
}

void paint_rays(subject *s)
{
    /* The rays of finished steps are faded, the more with many legs, so that a current step's stand
     * out. */
    double old_opacity = lesser(0.9 / (s->end_leg - s->first_leg), 0.6);
    for (int leg = s->first_leg; leg < s->end_leg; leg++) {
        int count;
        const observation *seen = observations_of(s, leg, &count);
        for (int i = 0; i < count; i++) {
            if (seen[i].kind != OBSERVED_RAY)
                continue;
            pen line = key_pen(s, OVERLAY_RAYS, !seen[i].good);
            line.width = THIN_LINE;
            line.colour = colour_faded(line.colour, s->report.legs[leg].stepping ? 1 : old_opacity);
            (seen[i].good ? picture_arrow
                          : picture_line)(s->picture, subject_point(s, seen[i].points[0]),
                                          subject_point(s, seen[i].points[1]), line);
        }
    }
}

/* From 1 for the cheapest of the candidates down to 0. */
static double rank_of(const observation *seen, int count, double cost)
{
    int candidates = 0, cheaper = 0;
    for (int i = 0; i < count; i++) {
        candidates += seen[i].kind == OBSERVED_CANDIDATE;
        cheaper += seen[i].kind == OBSERVED_CANDIDATE && seen[i].value < cost;
    }
    return 1 - (double)cheaper / candidates;
}

void paint_footholds(subject *s)
{
    for (int chosen = 0; chosen <= 1; chosen++)
        for (int leg = s->first_leg; leg < s->end_leg; leg++) {
            int count;
            const observation *seen = observations_of(s, leg, &count);
            for (int i = 0; i < count; i++)
                if (seen[i].kind == OBSERVED_CANDIDATE && seen[i].good == chosen)
                    draw_symbol(s->picture, s->theme, key_of(OVERLAY_FOOTHOLDS, chosen),
                                subject_point(s, seen[i].points[0]),
                                s->mark_size * mix(0.35, 1, rank_of(seen, count, seen[i].value)));
        }
}

void paint_arcs(subject *s)
{
    for (int i = s->first_leg; i < s->end_leg; i++) {
        if (!s->report.legs[i].stepping)
            continue;
        gp_vec2 points[SWING_SAMPLES];
        for (int k = 0; k < SWING_SAMPLES; k++)
            points[k] = subject_point(s, s->report.legs[i].swing[k]);
        pen line = key_pen(s, OVERLAY_ARCS, 0);
        line.width = 2.2;
        draw_rimmed_line(s->picture, s->theme, points, SWING_SAMPLES, line);
    }
}

/* A place for a foot's label that does not swing with it: under its rest point, or its sole if that
 * is lower. */
static gp_vec2 under_foot(const subject *s, int leg, double drop)
{
    gp_vec2 rest = subject_point(s, s->report.legs[leg].rest);
    double lower = greater(vec_dot(vec_sub(sole_of(s, leg), rest), subject_down(s)), 0);
    return vec_along(rest, subject_down(s), lower + drop);
}

void paint_timers(subject *s)
{
    double radius = DIAL_RADIUS * s->mark_size;
    for (int i = s->first_leg; i < s->end_leg; i++) {
        if (s->report.legs[i].timer < 0 || !s->report.legs[i].enabled)
            continue;
        bool far = s->rig->legs[i].side == SIDE_FAR;
        gp_vec2 sole = sole_of(s, i), down = subject_down(s);
        gp_vec2 row = under_foot(s, i, DIAL_DROP + radius * (far ? 3.2 : 1));
        gp_vec2 at = vec_along(sole, down, vec_dot(vec_sub(row, sole), down));
        hue tint = key_of_side(s, OVERLAY_TIMERS, i).hue;
        picture_line(s->picture, at, sole, (pen){colour_faded(s->theme->hues[tint], 0.5), 1, 0});
        draw_dial(s->picture, s->theme, tint, at, radius, s->report.legs[i].timer);
    }
}

static const char *reason_of(const subject *s, int leg)
{
    return s->report.legs[leg].why ? s->report.legs[leg].why : "";
}

static label foot_label(const subject *s, int leg, double row)
{
    return (label){.anchor = sole_of(s, leg),
                   .wanted = under_foot(s, leg, LABEL_DROP + row * LABEL_ROW),
                   .key = key_of(OVERLAY_WHY, !s->report.legs[leg].stepping)};
}

static void spell_out_reasons(subject *s)
{
    int count = s->end_leg - s->first_leg;
    for (int i = s->first_leg; i < s->end_leg; i++) {
        label added = foot_label(s, i, (i - s->first_leg) % 4);
        const char *side_word = s->rig->legs[i].side == SIDE_FAR ? "far foot · " : "near foot · ";
        snprintf(added.text, sizeof added.text, "%s%s", count == 2 ? side_word : "",
                 reason_of(s, i));
        if (*reason_of(s, i))
            labels_add(&s->labels, &added);
    }
}

/* The reason that follows `after` in alphabetical order, or NULL. */
static const char *next_reason(const subject *s, const char *after)
{
    const char *next = NULL;
    for (int i = s->first_leg; i < s->end_leg; i++)
        if (strcmp(reason_of(s, i), after) > 0 && (!next || strcmp(reason_of(s, i), next) < 0))
            next = reason_of(s, i);
    return next;
}

static void letter_reasons(subject *s)
{
    gp_vec2 root = subject_point(s, s->pose->position);
    double back = (s->rig->bounds.max.y - s->rig->hip_height) * s->view.scale;
    int count = 0;
    for (const char *each = next_reason(s, ""); each && count < MOST_REASONS;
         each = next_reason(s, each))
        count++;
    gp_vec2 middle = vec_along(root, subject_down(s), -back - (count + 1) * LABEL_ROW / 2);
    const char *reason = "";
    for (int index = 0; index < count; index++) {
        reason = next_reason(s, reason);
        label listed = {.anchor = root,
                        .wanted = vec(middle.x, middle.y + (index - (count - 1) / 2.0) * LABEL_ROW),
                        .without_leader = true};
        for (int i = s->first_leg; i < s->end_leg; i++) {
            if (strcmp(reason_of(s, i), reason) != 0)
                continue;
            label letter = foot_label(s, i, s->rig->legs[i].side == SIDE_FAR);
            listed.key = letter.key;
            letter.key.meaning = NULL;
            letter.text[0] = (char)('A' + index);
            labels_add(&s->labels, &letter);
        }
        snprintf(listed.text, sizeof listed.text, "%c: %s", 'A' + index, reason);
        labels_add(&s->labels, &listed);
    }
}

void paint_why(subject *s)
{
    if (s->end_leg - s->first_leg <= MOST_SPELT_OUT)
        spell_out_reasons(s);
    else
        letter_reasons(s);
}

void paint_obstacle(subject *s)
{
    const double RING = 1.6;         /* a size for draw_symbol */
    const gp_vec2 LABEL = {64, -34}; /* points beyond the place, and above it */
    const obstacle_report *obstacle = &s->report.obstacle;
    if (!obstacle->what)
        return;
    legend_entry key = {.symbol = SYMBOL_RING, .hue = HUE_ORANGE};
    gp_vec2 at = subject_point(s, obstacle->place);
    draw_symbol(s->picture, s->theme, key, at, RING);
    double beyond = copysign(LABEL.x, obstacle->place.x - s->pose->position.x);
    subject_label(s, key.hue, at, vec(beyond, LABEL.y), "%s", obstacle->what);
}

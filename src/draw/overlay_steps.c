#include "draw/overlay_steps.h"

#include "text/buffer.h"

#include <stdio.h>
#include <string.h>

/* With more legs than MOST_SPELT_OUT, each foot shows only a symbol, and the reasons are listed. */
enum { MOST_SPELT_OUT = 8, REASON_ROWS = 4 };

/* In points. Dials and symbols start this far under a foot. */
static const double DIAL_RADIUS = 9, DIAL_DROP = 10, THIN_LINE = 1.2;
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

static void spell_out_reasons(subject *s)
{
    const double WIDEST_REASON = 170; /* points */
    int count = s->end_leg - s->first_leg;
    for (int i = s->first_leg; i < s->end_leg; i++) {
        label added = {.anchor = sole_of(s, i),
                       .side = LABEL_BELOW,
                       .creature = s->creature,
                       .least_width = WIDEST_REASON,
                       .key = key_of(OVERLAY_WHY, !s->report.legs[i].stepping)};
        /* Pairs of legs are spread evenly under the body, the rear first. */
        double ahead = mix(s->rig->bounds.min.x, s->rig->bounds.max.x,
                           (floor(i / 2.0) + 0.5) / ceil(s->rig->leg_count / 2.0));
        gp_vec2 under =
            vec_along(s->pose->position, vec_left(s->pose->up), -ahead * s->pose->facing);
        label_stand_by(&added, &s->view, s->pose, subject_point(s, under), 0);
        double drop = (i - s->first_leg) % REASON_ROWS * LABEL_ROW +
                      (s->has_dials ? 2 * DIAL_RADIUS : -DIAL_DROP);
        added.wanted.y += drop;
        added.rank += drop;
        const char *side_word = s->rig->legs[i].side == SIDE_FAR ? "far foot · " : "near foot · ";
        snprintf(added.text, sizeof added.text, "%s%s", count == 2 ? side_word : "",
                 reason_of(s, i));
        if (*reason_of(s, i))
            labels_add(s->labels, &added);
    }
}

static void list_reasons(subject *s, bool stepping)
{
    legend_entry key = key_of(OVERLAY_WHY, !stepping);
    buffer reasons = {0};
    for (int i = s->first_leg; i < s->end_leg; i++) {
        if (s->report.legs[i].stepping != stepping)
            continue;
        draw_symbol(s->picture, s->theme, key, vec_along(sole_of(s, i), subject_down(s), DIAL_DROP),
                    s->mark_size);
        if (!strstr(buffer_text(&reasons), reason_of(s, i)))
            buffer_printf(&reasons, "%s%s", reasons.length ? "; " : "", reason_of(s, i));
    }
    subject_list(s, key, "%s", buffer_text(&reasons));
    buffer_free(&reasons);
}

void paint_why(subject *s)
{
    if (s->end_leg - s->first_leg <= MOST_SPELT_OUT) {
        spell_out_reasons(s);
    } else {
        list_reasons(s, true);
        list_reasons(s, false);
    }
}

void paint_obstacle(subject *s)
{
    const double RING = 1.6;         /* a size for draw_symbol */
    const gp_vec2 LABEL = {64, -34}; /* points beyond the place, and above it */
    const obstacle_report *blocked = &s->report.obstacle;
    if (!blocked->what)
        return;
    legend_entry key = {.symbol = SYMBOL_RING, .hue = HUE_ORANGE};
    gp_vec2 at = subject_point(s, blocked->place);
    draw_symbol(s->picture, s->theme, key, at, RING);
    double beyond = copysign(LABEL.x, blocked->place.x - s->pose->position.x);
    label added = {.anchor = at,
                   .wanted = vec_add(at, vec(beyond, LABEL.y)),
                   .align = ALIGN_CENTRE,
                   .side = LABEL_ABOVE,
                   .rank = at.y,
                   .key = {.hue = key.hue}};
    snprintf(added.text, sizeof added.text, "%s", blocked->what);
    labels_add(s->labels, &added);
}

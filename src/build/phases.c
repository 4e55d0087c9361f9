#include "build/phases.h"

/* When each of four feet lands: near hind, far hind, near fore, far fore. These are idealised. */
static const double FOUR_LEGS[][4] = {
    [PATTERN_WALK] = {0, 0.5, 0.25, 0.75},    [PATTERN_SPRAWL] = {0, 0.5, 0.44, 0.94},
    [PATTERN_TROT] = {0, 0.5, 0.5, 0},        [PATTERN_PACE] = {0, 0.5, 0.04, 0.54},
    [PATTERN_CANTER] = {0, 0.27, 0.29, 0.56}, [PATTERN_GALLOP] = {0, 0.13, 0.48, 0.62}};

/* In a walk the legs of one tripod or tetrapod land rear first, over this much of a cycle. */
static const double RIPPLE = 0.09;
/* When two or three legs gallop, they land this far apart, in cycles. */
static const double SKIP = 0.15;
/* Four legs bend under their load, and so vault this much less than two do. */
static const double FOUR_LEGGED_VAULT = 0.3;
/* A wave along the body is this many pairs long. */
static const double WAVE_LENGTH = 5;

/* The legs that are switched on, rear first. A pair shares a rank. */
typedef struct lineup {
    int count, rank_count;
    int legs[MAX_LEGS], ranks[MAX_LEGS];
} lineup;

static lineup line_up(const gp_build *build)
{
    lineup line = {0};
    for (int i = 0; i < build->anatomy.leg_count; i++) {
        if (!build->legs[i].enabled)
            continue;
        int k = line.count++;
        for (; k > 0 && build->legs[line.legs[k - 1]].at > build->legs[i].at; k--)
            line.legs[k] = line.legs[k - 1];
        line.legs[k] = i;
    }
    for (int k = 0; k < line.count; k++) {
        const leg_build *leg = &build->legs[line.legs[k]];
        bool second_of_pair = k > 0 && build->groups[leg->group].pair && leg->side == SIDE_FAR &&
                              line.legs[k - 1] == line.legs[k] - 1;
        line.rank_count += !second_of_pair;
        line.ranks[k] = line.rank_count - 1;
    }
    return line;
}

/* Across the body and along it, legs take turns. */
static void pick_teams(gp_build *build, const lineup *line)
{
    int lead = 1; /* the team of the first leg of the rank before */
    int balance = 0;
    for (int k = 0; k < line->count; k++) {
        bool second = k > 0 && line->ranks[k] == line->ranks[k - 1];
        bool single = !second && (k + 1 == line->count || line->ranks[k + 1] != line->ranks[k]);
        if (!second)
            lead = single && balance != 0 ? balance < 0 : !lead;
        int team = second ? !lead : lead;
        build->legs[line->legs[k]].team = team;
        balance += team ? 1 : -1;
    }
}

static void find_neighbours(gp_build *build, const lineup *line)
{
    for (int i = 0; i < build->anatomy.leg_count; i++)
        for (int n = 0; n < 3; n++)
            build->legs[i].neighbours[n] = -1;
    for (int k = 0; k < line->count; k++) {
        leg_build *leg = &build->legs[line->legs[k]];
        for (int j = 0; j < line->count; j++) {
            int apart = line->ranks[j] - line->ranks[k];
            if (apart >= -1 && apart <= 1 && build->legs[line->legs[j]].team != leg->team)
                leg->neighbours[(apart + 3) % 3] = line->legs[j];
        }
    }
}

/* The footfalls that a creature of four legs has at a tempo, unless its file fixes them. */
static pattern pattern_at(const gp_build *build, tempo tempo)
{
    const pattern BY_TEMPO[TEMPO_COUNT] = {build->anatomy.sprawls ? PATTERN_SPRAWL : PATTERN_WALK,
                                           build->value.gait.run > 0 ? PATTERN_PACE : PATTERN_TROT,
                                           PATTERN_CANTER, PATTERN_GALLOP};
    pattern chosen = (pattern)build->value.gait.pattern;
    return chosen == PATTERN_BY_BUILD ? BY_TEMPO[tempo] : chosen;
}

static bool is_bounding(pattern footfalls)
{
    return footfalls == PATTERN_CANTER || footfalls == PATTERN_GALLOP;
}

static double phase_of(const gp_build *build, const lineup *line, int k, tempo tempo)
{
    const leg_build *leg = &build->legs[line->legs[k]];
    pattern chosen = (pattern)build->value.gait.pattern, footfalls = pattern_at(build, tempo);
    if (line->count <= 3)
        return is_bounding(chosen) ? SKIP * k : (double)k / line->count;
    if (line->count == 4 && chosen != PATTERN_ALTERNATE && chosen != PATTERN_WAVE) {
        /* A rotary gallop is a transverse one with the fore feet swapped. */
        bool swapped = is_bounding(footfalls) && build->value.gait.gallop == 0 && k >= 2;
        return FOUR_LEGS[footfalls][swapped ? 5 - k : k];
    }

    int rank = line->ranks[k];
    if (chosen == PATTERN_WAVE || (chosen == PATTERN_BY_BUILD && line->count > 8))
        return (leg->side == SIDE_FAR ? 0.5 : 0) + rank / lesser(WAVE_LENGTH, line->rank_count + 1);
    bool ripples =
        footfalls == PATTERN_WALK || (chosen == PATTERN_ALTERNATE && tempo == TEMPO_WALK);
    return 0.5 * leg->team + (ripples ? RIPPLE * rank / line->rank_count : 0);
}

static double given_phase(const gp_build *build, const leg_build *leg)
{
    const leg_group *group = &build->groups[leg->group];
    double shared = group->given.phase + (group->pair && leg->side == SIDE_FAR ? 0.5 : 0);
    return given_or(group->side_given[leg->side].phase, shared);
}

/* Only the gaps between footfalls matter, so a pattern can be turned as a whole. This turns it to
 * where the change from the tempo before asks least of the leg that has most to do. */
static void ease_change(gp_build *build, const lineup *line, tempo to)
{
    double shifts[MAX_LEGS], origin = 0, narrowest = INFINITY;
    for (int k = 0; k < line->count; k++) {
        const double *phases = build->legs[line->legs[k]].phases;
        shifts[k] = phases[to] - phases[to - 1];
    }
    for (int k = 0; k < line->count; k++) {
        double width = 0;
        for (int j = 0; j < line->count; j++)
            width = greater(width, wrap_cycle(shifts[j] - shifts[k] + NANO));
        if (width < narrowest - NANO) {
            narrowest = width;
            origin = shifts[k] - NANO;
        }
    }
    for (int k = 0; k < line->count; k++) {
        double *phases = build->legs[line->legs[k]].phases;
        phases[to] = phases[to - 1] + wrap_cycle(shifts[k] - origin) - narrowest / 2;
    }
}

void build_assign_phases(gp_build *build)
{
    anatomy *a = &build->anatomy;
    lineup line = line_up(build);
    pick_teams(build, &line);
    find_neighbours(build, &line);
    for (int k = 0; k < line.count; k++) {
        leg_build *leg = &build->legs[line.legs[k]];
        for (int t = 0; t < TEMPO_COUNT; t++)
            leg->phases[t] = given_or(given_phase(build, leg), phase_of(build, &line, k, (tempo)t));
    }

    for (tempo t = TEMPO_TROT; t < TEMPO_COUNT && line.count == 4; t++)
        ease_change(build, &line, t);
    for (tempo t = TEMPO_WALK; t < TEMPO_COUNT; t++)
        a->patterns[t] = pattern_at(build, t);

    a->enabled_count = line.count;
    a->can_stand = line.count >= (a->leg_count <= 3 ? 2 : 3) && 3 * line.count >= a->leg_count;
    a->gallops = line.count == 4 && build->value.gait.pattern == PATTERN_BY_BUILD && !a->sprawls;
    a->vault = line.count == 2 ? 1 : line.count == 4 && !a->upright ? FOUR_LEGGED_VAULT : 0;
    for (int n = 0; n < a->node_count && line.count >= 2; n++) {
        double rear = build->legs[line.legs[0]].phases[TEMPO_WALK];
        double front = build->legs[line.legs[line.count - 2]].phases[TEMPO_WALK];
        a->node_phases[n] = a->upright ? rear : mix(rear, front, (double)n / (a->node_count - 1));
    }
}

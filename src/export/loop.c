#include "export/loop.h"

#include "export/moments.h"
#include "scene/history.h"
#include "terrain/find.h"
#include "world/pose.h"

#include <stdlib.h>

/* In leg lengths. A leg is about 100 pixels long in a GIF, so a perfect seam cannot be seen, and
 * ends the search. A tolerable one looks like part of the motion. */
static const double PERFECT_SEAM = 0.001, TOLERABLE_SEAM = 0.02;

/* More than any point moves in a tick, so a period that is a tick out cannot explain it. */
static const double HOPELESS_SEAM = 0.5;

/* Ground that moves by more than this share of the view's width shows a seam. */
static const double TOLERABLE_GROUND_SHIFT = 0.001;

/* Seconds to wait for a footfall: longer than the slowest creep of a large creature takes. */
static const double LONGEST_CYCLE = 30;

static const double TICK = 1.0 / GP_TICKS_PER_SECOND;

enum {
    MOST_FOOTFALLS = 48, /* the search gives up after these */
    /* Without a gait clock, long and short steps may alternate, so that the motion repeats only
       after a few of them. */
    MOST_STEPS_IN_CYCLE = 4
};

struct loop_search {
    scene *ahead;          /* runs ahead to find footfalls */
    scene *early, *late;   /* at the two ends of the cycle being tried */
    gp_pose *pose, *other; /* scratch space */
    double seen_width;
    double footfalls[MOST_FOOTFALLS];
    int footfall_count;
    gait_loop best[MOST_STEPS_IN_CYCLE]; /* of 1, 2... steps of the first leg */
    bool ground_differs;                 /* it spoilt a cycle that was otherwise good */
    bool ground_is_uneven;               /* under some footfall */
};

loop_search *loop_search_begin(const scene *s, double seen_width)
{
    loop_search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->ahead = scene_copy(s);
    if (search->ahead && scene_keep_history(search->ahead, false)) {
        search->early = scene_copy(search->ahead);
        search->late = scene_copy(search->ahead);
    }
    search->pose = gp_pose_create();
    search->other = gp_pose_create();
    search->seen_width = seen_width;
    for (int i = 0; i < MOST_STEPS_IN_CYCLE; i++)
        search->best[i].seam = INFINITY;
    if (search->early && search->late && search->pose && search->other)
        return search;
    loop_search_end(search);
    return NULL;
}

void loop_search_end(loop_search *search)
{
    if (!search)
        return;
    scene_destroy(search->ahead);
    scene_destroy(search->early);
    scene_destroy(search->late);
    gp_pose_destroy(search->pose);
    gp_pose_destroy(search->other);
    free(search);
}

/* ---- Measuring a seam ---- */

static double mismatch(gp_vec2 before, gp_vec2 after, gp_vec2 travel)
{
    return vec_distance(vec_add(before, travel), after);
}

static double pose_seam(const gp_pose *a, const gp_pose *b, gp_vec2 travel)
{
    if (pose_rig(a)->piece_count != pose_rig(b)->piece_count || a->leg_count != b->leg_count)
        return INFINITY;
    double worst = 0;
    for (int i = 0; i < a->leg_count; i++) {
        const gp_leg *before = &a->legs[i], *after = &b->legs[i];
        for (int j = 0; j < before->joint_count && j < after->joint_count; j++)
            worst = greater(worst, mismatch(before->joints[j], after->joints[j], travel));
        worst = greater(worst, mismatch(before->toe, after->toe, travel));
    }
    for (int i = 0; i < a->part_count && i < b->part_count; i++) {
        worst = greater(worst, mismatch(a->parts[i].a, b->parts[i].a, travel));
        worst = greater(worst, mismatch(a->parts[i].b, b->parts[i].b, travel));
    }
    /* A seam in the middle of a blink counts a little, but never enough to refuse a loop. */
    double blink = fabs(pose_eye_opening(a) - pose_eye_opening(b)) * TOLERABLE_SEAM / 2;
    return greater(worst / pose_rig(a)->leg_length, blink);
}

static bool pose_both_ends(loop_search *search, int lane, int creature)
{
    return scene_pose(search->early, lane, creature, search->pose) &&
           scene_pose(search->late, lane, creature, search->other);
}

/* A lane's camera follows its own creature, so each lane has its own travel. */
static double lane_seam(loop_search *search, int lane, gp_vec2 *travel)
{
    if (!pose_both_ends(search, lane, scene_focus(search->early)))
        return INFINITY;
    *travel = vec_sub(search->other->position, search->pose->position);
    double seam = pose_seam(search->pose, search->other, *travel);
    int others = search->seen_width > 0 ? scene_creature_count(search->early) : 0;
    for (int i = 0; i < others && seam < HOPELESS_SEAM; i++)
        if (i != scene_focus(search->early) && pose_both_ends(search, lane, i))
            seam = greater(seam, pose_seam(search->pose, search->other, *travel));
    return seam;
}

static gait_loop measure(loop_search *search, double start, double period)
{
    gait_loop loop = {.start = start, .period = period, .seam = INFINITY};
    if (!scene_seek(search->early, start) || !scene_seek(search->late, start + period))
        return loop;
    loop.seam = lane_seam(search, 0, &loop.travel);
    int lanes = search->seen_width > 0 ? scene_lane_count(search->early) : 1;
    for (int lane = 1; lane < lanes; lane++) {
        gp_vec2 travel;
        loop.seam = greater(loop.seam, lane_seam(search, lane, &travel));
    }
    return loop;
}

static gait_loop better(gait_loop a, gait_loop b) { return b.seam < a.seam ? b : a; }

/* Footfalls are seen on ticks, but a cycle is rarely a whole number of ticks. So this tries periods
 * on either side of the guess, halving the step each time. */
static gait_loop refine(loop_search *search, double start, double guess)
{
    const int halvings = 8;
    gait_loop best = measure(search, start, guess);
    for (int i = 1; i <= halvings && best.seam > PERFECT_SEAM && best.seam < HOPELESS_SEAM; i++) {
        double centre = best.period, nudge = ldexp(TICK, -i);
        best = better(best, measure(search, start, centre - nudge));
        best = better(best, measure(search, start, centre + nudge));
    }
    return best;
}

/* The gait clock's period is exact, where there is one and the feet keep to it. */
static double guess_period(const loop_search *search, double between_footfalls)
{
    creature_report report;
    if (inspect_focus(search->ahead, &report) && fabs(report.period - between_footfalls) < TICK)
        return report.period;
    return between_footfalls;
}

/* ---- The ground ---- */

/* Whether the ground in a square is the same after the travel, be it a floor, a wall or a ceiling.
 */
static bool ground_repeats(const scene *early, const scene *late, gp_vec2 centre, double width,
                           gp_vec2 travel)
{
    enum { CELLS = 48 };
    double cell = width / CELLS;
    for (int row = -CELLS / 2; row <= CELLS / 2; row++)
        for (int column = -CELLS / 2; column <= CELLS / 2; column++) {
            gp_vec2 place = vec_along(centre, vec(column, row), cell);
            double shift = terrain_clearance(scene_terrain(early), place, cell) -
                           terrain_clearance(scene_terrain(late), vec_add(place, travel), cell);
            if (fabs(shift) > TOLERABLE_GROUND_SHIFT * width)
                return false;
        }
    return true;
}

static bool scenery_repeats(loop_search *search, gait_loop loop)
{
    if (search->seen_width <= 0)
        return true;
    return scene_seek(search->early, loop.start) &&
           scene_seek(search->late, loop.start + loop.period) &&
           scene_pose(search->early, 0, scene_focus(search->early), search->pose) &&
           ground_repeats(search->early, search->late, search->pose->position, search->seen_width,
                          loop.travel);
}

/* ---- The search ---- */

static void try_cycle(loop_search *search, int steps)
{
    const double *latest = &search->footfalls[search->footfall_count - 1];
    double start = latest[-steps], period = guess_period(search, *latest - start);
    gait_loop loop = refine(search, start, period);
    if (loop.seam >= search->best[steps - 1].seam)
        return;
    if (loop.seam <= TOLERABLE_SEAM && !scenery_repeats(search, loop))
        search->ground_differs = true;
    else
        search->best[steps - 1] = loop;
}

/* A leg that is switched off never lands. */
static leg_set first_working_leg(const scene *s)
{
    creature_report report;
    if (inspect_focus(s, &report))
        for (int i = 0; i < report.leg_count; i++)
            if (report.legs[i].enabled && !report.legs[i].pinned)
                return LEG_BIT(i);
    return LEG_BIT(0);
}

bool loop_search_step(loop_search *search)
{
    scene *ahead = search->ahead;
    double until = lesser(scene_time(ahead) + LONGEST_CYCLE, SCENE_MOST_SECONDS);
    if (!moment_next(ahead, search->pose, MOMENT_FOOTFALL, first_working_leg(ahead), until))
        return false;
    const gp_pose *pose = search->pose;
    double leg_length = pose_rig(pose)->leg_length;
    gp_vec2 feet = vec_along(pose->position, pose->up, -pose_rig(pose)->hip_height);
    search->ground_is_uneven =
        search->ground_is_uneven || !ground_repeats(ahead, ahead, feet, leg_length,
                                                    vec_scale(vec_left(pose->up), leg_length / 2));
    search->footfalls[search->footfall_count++] = scene_time(ahead);
    for (int steps = 1; steps <= MOST_STEPS_IN_CYCLE && steps < search->footfall_count; steps++) {
        try_cycle(search, steps);
        if (search->best[steps - 1].seam <= TOLERABLE_SEAM)
            break;
    }
    return search->best[0].seam > PERFECT_SEAM && search->footfall_count < MOST_FOOTFALLS;
}

const char *loop_search_result(const loop_search *search, gait_loop *found)
{
    for (int i = 0; i < MOST_STEPS_IN_CYCLE; i++) {
        *found = search->best[i];
        if (found->seam <= TOLERABLE_SEAM)
            return NULL;
    }
    bool all_shown = search->seen_width > 0;
    if (search->footfall_count < 2)
        return "the creature does not keep stepping; give it a speed and room to walk";
    if (search->ground_differs || search->ground_is_uneven)
        return "the ground differs from one stride to the next; use the flat terrain";
    if (all_shown && scene_lane_count(search->ahead) > 1)
        return "the lanes do not keep step with each other; loop one at a time";
    if (all_shown && scene_present_count(search->ahead) > 1)
        return "the creatures do not keep step with each other; loop one alone";
    return "the steps never settle into a pattern that repeats; keep one speed, try another, or "
           "use the natural method";
}

#include "scene/landmarks.h"

#include "base/portable.h"
#include "text/text.h"
#include "world/pose.h"

#include <stdio.h>
#include <string.h>

/* ---- Visiting them all ---- */

/* `shape` is what a pointer must be on to pick it. */
typedef void landmark_visitor(void *context, const landmark *l, gp_capsule shape);

typedef struct tour {
    const gp_pose *pose;
    int creature;
    creature_report report;
    landmark_visitor *visit;
    void *context;
} tour;

static void visit_point(const tour *t, landmark l)
{
    t->visit(t->context, &l, (gp_capsule){l.place, l.place, 0});
}

/* A landmark's `along` and `level`, for each kind of part. */
static const gp_vec2 SEATS[] = {
    [PIECE_ANTENNA] = {1.5, 2.2}, [PIECE_EAR] = {1.2, 2.1},  [PIECE_HEAD] = {1.3, 2},
    [PIECE_SNOUT] = {1.4, 1.9},   [PIECE_NECK] = {1.1, 1.7}, [PIECE_TORSO] = {0.5, 1.4},
    [PIECE_ARM] = {1, 1.2},       [PIECE_TAIL] = {-1, 1.1}};
static const gp_vec2 ROOT_SEAT = {0.5, 1}, HAND_SEAT = {1, 1.1};

static landmark on_body(const tour *t, const char *name, gp_vec2 place, gp_vec2 seat)
{
    landmark l = {.creature = t->creature,
                  .side = SIDE_MIDDLE,
                  .place = place,
                  .steady_place = place,
                  .level = seat.y,
                  .along = seat.x};
    snprintf(l.name, sizeof l.name, "%s", name);
    return l;
}

/* Where a foot would be if it stood at ease on level ground. */
static gp_vec2 leg_at_ease(const gp_pose *pose, int leg, const creature_report *report)
{
    gp_vec2 hip = pose->legs[leg].joints[0], along = vec_left(pose->up);
    double lead = vec_dot(vec_sub(report->legs[leg].rest, hip), along);
    return vec_along(vec_along(hip, along, lead), pose->up, -pose_rig(pose)->hip_height);
}

/* `depth` is how far down the leg it is, from 0 to 1. */
static landmark on_leg(const tour *t, int leg, const char *word, gp_vec2 place, double depth)
{
    const rig *body = pose_rig(t->pose);
    landmark l = on_body(t, "", place, vec(body->legs[leg].at, 1 - depth));
    snprintf(l.name, sizeof l.name, "%s.%.20s", body->legs[leg].name, word);
    l.side = body->legs[leg].side;
    if (!t->report.legs[leg].pinned)
        l.steady_place =
            vec_mix(t->pose->legs[leg].joints[0], leg_at_ease(t->pose, leg, &t->report), depth);
    return l;
}

static void visit_leg(const tour *t, int index)
{
    const gp_leg *leg = &t->pose->legs[index];
    const leg_report *report = &t->report.legs[index];
    for (int i = 0, last = leg->joint_count - 1; i <= last; i++) {
        char numbered[sizeof "joint-2147483648"];
        snprintf(numbered, sizeof numbered, "joint%d", i);
        const char *word = i == 0 ? "hip" : i == last ? "ankle" : i == 1 ? "knee" : numbered;
        visit_point(t, on_leg(t, index, word, leg->joints[i], (double)i / last));
    }
    const double WITHIN_A_LEG = 0.01; /* of the body's length: less than from one leg to the next */
    /* Each is usually so many hip heights ahead of the ankle. */
    const struct {
        const char *word;
        gp_vec2 place;
        double lead;
    } underfoot[] = {{"heel", leg->heel, -0.1},
                     {"toe", leg->toe, 0.15},
                     {"target", report->target, 0.35},
                     {"lerp", report->lerp, 0.25},
                     {"rest", report->rest, 0}};
    gp_vec2 ahead =
        vec_scale(vec_left(t->pose->up), -t->pose->facing * pose_rig(t->pose)->hip_height);
    for (size_t i = 0; i < COUNT_OF(underfoot); i++) {
        landmark l = on_leg(t, index, underfoot[i].word, underfoot[i].place, 1);
        l.steady_place = vec_along(l.steady_place, ahead, underfoot[i].lead);
        l.along += WITHIN_A_LEG * underfoot[i].lead;
        visit_point(t, l);
    }
}

static void visit_piece(const tour *t, int index)
{
    const rig_piece *listed = &pose_rig(t->pose)->pieces[index];
    gp_piece piece;
    gp_pose_piece(t->pose, index, &piece);
    gp_vec2 way = vec(portable_cos(radians(piece.angle)), portable_sin(radians(piece.angle)));
    gp_capsule shape = {piece.origin, vec_along(piece.origin, way, piece.length), piece.radius};
    gp_vec2 middle = vec_mix(shape.a, shape.b, 0.5);
    landmark l;
    if (listed->leg < 0)
        l = on_body(t, "", middle, SEATS[listed->kind]);
    else if (listed->kind == PIECE_FOOT)
        l = on_leg(t, listed->leg, "", middle, 1);
    else
        l = on_leg(t, listed->leg, "", middle,
                   (listed->index + 0.5) / (t->pose->legs[listed->leg].joint_count - 1));
    snprintf(l.name, sizeof l.name, "%s", listed->name);
    l.side = listed->side;
    t->visit(t->context, &l, shape);
}

/* Of the creature that has been posed. */
static void visit_landmarks(const scene *s, int lane, int creature, const gp_pose *pose,
                            landmark_visitor *visit, void *context)
{
    tour t = {.pose = pose, .creature = creature, .visit = visit, .context = context};
    creature_inspect(scene_world(s, lane), scene_creature_id(s, lane, creature), &t.report);
    for (int leg = 0; leg < pose->leg_count; leg++)
        visit_leg(&t, leg);
    visit_point(&t, on_body(&t, "root", pose->position, ROOT_SEAT));
    for (int i = 0; i < pose->hand_count; i++)
        visit_point(&t, on_body(&t, i ? "far.hand" : "near.hand", pose->hands[i].at, HAND_SEAT));
    for (int i = 0; i < gp_pose_piece_count(pose); i++)
        visit_piece(&t, i);
}

/* ---- By name ---- */

typedef struct search {
    const char *name;
    gp_vec2 place;
    double radius;
    double score; /* of the best so far; 0 for none */
    landmark best;
} search;

static void consider(search *by, const landmark *l, double score)
{
    if (score > by->score) {
        by->score = score;
        by->best = *l;
    }
}

/* Whether the words of `wanted` come in that order among those of the name. */
static bool has_words(const char *name, const char *wanted)
{
    while (*name && *wanted) {
        size_t length = strcspn(name, "."), i = 0;
        while (i < length && word_lower(name[i]) == word_lower(wanted[i]))
            i++;
        if (i == length && length == strcspn(wanted, "."))
            wanted += length + (wanted[length] == '.');
        name += length + (name[length] == '.');
    }
    return !*wanted;
}

static void score_by_name(void *context, const landmark *l, gp_capsule shape)
{
    (void)shape;
    search *by = context;
    char sided[SPOT_NAME_SIZE +
               sizeof "near."]; /* a leg that is not one of a pair has no side in its name */
    snprintf(sided, sizeof sided, "%s.%s",
             l->side == SIDE_NEAR  ? "near"
             : l->side == SIDE_FAR ? "far"
                                   : "",
             l->name);
    if (has_words(sided, by->name))
        consider(by, l, word_equal(l->name, by->name) ? 3 : l->side != SIDE_FAR ? 2 : 1);
}

bool landmark_find(const scene *s, int lane, const spot *wanted, gp_pose *pose, landmark *found)
{
    *found = (landmark){.creature = -1, .place = wanted->point, .steady_place = wanted->point};
    if (!wanted->name[0])
        return true;
    int creature = wanted->creature > 0 ? wanted->creature - 1 : scene_focus(s);
    search by = {.name = wanted->name};
    if (scene_pose(s, lane, creature, pose))
        visit_landmarks(s, lane, creature, pose, score_by_name, &by);
    *found = by.best;
    return by.score > 0;
}

bool annotation_find(const scene *s, int lane, const annotation *a, gp_pose *pose,
                     annotation_places *found)
{
    landmark *from = &found->ends[0], *to = &found->ends[1], *subject = &found->subject;
    if (a->kind == ANNOTATION_TITLE || !landmark_find(s, lane, &a->spots[1], pose, to) ||
        !landmark_find(s, lane, &a->spots[0], pose, from))
        return false;
    *subject = *from;
    if (a->kind == ANNOTATION_MEASURE) {
        subject->place = vec_mix(from->place, to->place, 0.5);
        subject->steady_place = vec_mix(from->steady_place, to->steady_place, 0.5);
        subject->level = (from->level + to->level) / 2;
        subject->along = (from->along + to->along) / 2;
        subject->creature = from->creature == to->creature ? from->creature : -1;
    }
    return true;
}

bool landmark_check(const scene *s, const spot *wanted, gp_pose *pose,
                    char message[SCENE_MESSAGE_SIZE])
{
    landmark found;
    for (int lane = 0; lane < scene_lane_count(s); lane++)
        if (landmark_find(s, lane, wanted, pose, &found))
            return true;
    if (!scene_pose(s, 0, wanted->creature > 0 ? wanted->creature - 1 : scene_focus(s), pose)) {
        snprintf(message, SCENE_MESSAGE_SIZE, "the scene has no such creature to find \"%s\" on",
                 wanted->name);
        return false;
    }
    const rig *body = pose_rig(pose);
    const char *leg = body->legs[0].name,
               *part = body->pieces[body->part_pieces[body->part_count - 1]].name;
    snprintf(message, SCENE_MESSAGE_SIZE,
             "the creature has no \"%s\"; give X,Y, a piece such as torso, %s or %s.1, or a leg's "
             "hip, knee, ankle, heel, toe, target, lerp or rest, as in %s.knee",
             wanted->name, part, leg, leg);
    return false;
}

/* ---- By place ---- */

/* Best is a point, which the pieces round it would otherwise hide. Next is the piece that is drawn
 * last of those that the place is on, and then the nearest. */
static void score_by_place(void *context, const landmark *l, gp_capsule shape)
{
    const double FAR_HANDICAP = 0.1; /* radii */
    search *by = context;
    double gap = segment_distance(shape.a, shape.b, by->place) - shape.radius;
    double nearness = 1 - gap / by->radius;
    if (shape.radius == 0 && nearness > 0)
        consider(by, l, 3 + nearness - (l->side == SIDE_FAR ? FAR_HANDICAP : 0));
    else
        consider(by, l, gap < 0 ? clamp(by->score + NANO, 1, 2) : nearness);
}

spot landmark_near(const scene *s, int lane, gp_vec2 place, double radius, gp_pose *pose)
{
    search by = {.place = place, .radius = radius};
    for (int i = 0; i < scene_creature_count(s); i++) {
        const rig *body = scene_pose(s, lane, i, pose) ? pose_rig(pose) : NULL;
        if (body && vec_distance(pose->position, place) <
                        vec_distance(body->bounds.min, body->bounds.max) + body->leg_length)
            visit_landmarks(s, lane, i, pose, score_by_place, &by);
    }
    if (by.score == 0)
        return (spot){.point = point_rounded(place)};
    spot found = {.creature = by.best.creature + 1};
    memcpy(found.name, by.best.name, sizeof found.name);
    return found;
}

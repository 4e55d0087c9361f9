/* A creature's skin and coat, beside the capsules that its pose reports. */
#include "base/random.h"
#include "build/settings.h"
#include "draw/creature.h"
#include "scene/build_text.h"
#include "support/pixels.h"
#include "support/program.h"
#include "support/trial.h"
#include "world/pose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 200 }; /* of a portrait, in pixels */

typedef struct portrait {
    image image;
    view view;
} portrait;

static portrait portrait_of(renderer *r, const gp_pose *pose)
{
    picture p = {0};
    picture_begin(&p, SIDE, SIDE, 1, renderer_ruler(r));
    view v = view_fitting(rect_inset(p.area, SIDE / 10.0), drawn_bounds(pose));
    draw_creature(&p, &v, pose, (creature_style){.opacity = 1});
    portrait made = {rendered(r, &p), v};
    picture_free(&p);
    return made;
}

static bool covers(const portrait *p, gp_vec2 pixel)
{
    return colour_at(&p->image, (int)pixel.x, (int)pixel.y).a > 127;
}

/* Less than 0 inside one. Bones and soles count as capsules too. */
static double distance_to_capsules(const gp_pose *pose, gp_vec2 point)
{
    const rig *body = pose_rig(pose);
    double least = INFINITY;
    for (const gp_capsule *c = pose->parts; c < pose->parts + pose->part_count; c++)
        least = lesser(least, segment_distance(c->a, c->b, point) - c->radius);
    for (const rig_piece *p = body->pieces; p < body->pieces + body->piece_count; p++) {
        if (p->leg < 0)
            continue;
        const gp_leg *leg = &pose->legs[p->leg];
        const gp_vec2 *ends =
            p->kind == PIECE_BONE ? &leg->joints[p->index] : (gp_vec2[]){leg->heel, leg->toe};
        least = lesser(least, segment_distance(ends[0], ends[1], point) - p->start_radius);
    }
    return least;
}

/* Two steps and a wall, in leg lengths. */
static const gp_vec2 COURSE[] = {{-99, 0}, {6, 0},    {6, 0.2}, {8, 0.2},
                                 {8, 0.4}, {12, 0.4}, {12, 40}, {99, 40}};

static double depth_in_ground(gp_vec2 point)
{
    double depth = 0;
    for (size_t i = 0; i < COUNT_OF(COURSE); i += 2)
        depth = greater(depth, lesser(point.x - COURSE[i].x, COURSE[i].y - point.y));
    return depth;
}

/* The farthest that any pixel is, in metres and less one pixel. */
typedef struct excess {
    double from_capsules, from_bounds, into_ground;
} excess;

static void measure(renderer *r, const trial *t, excess *most)
{
    portrait p = portrait_of(r, t->pose);
    gp_box bounds = drawn_bounds(t->pose);
    double pixel = 1 / p.view.scale;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            if (!covers(&p, vec(x, y)))
                continue;
            gp_vec2 at = view_place(&p.view, vec(x + 0.5, y + 0.5));
            double outside = greater(greater(bounds.min.x - at.x, at.x - bounds.max.x),
                                     greater(bounds.min.y - at.y, at.y - bounds.max.y));
            most->from_capsules =
                greater(most->from_capsules, distance_to_capsules(t->pose, at) - pixel);
            most->from_bounds = greater(most->from_bounds, outside - pixel);
            most->into_ground = greater(
                most->into_ground, t->size * depth_in_ground(vec_scale(at, 1 / t->size)) - pixel);
        }
    /* Nor is anything left bare: the skin covers the spine, and every joint above the ankle. */
    for (int i = 0; i < t->pose->part_count; i++)
        if (pose_rig(t->pose)->pieces[pose_rig(t->pose)->part_pieces[i]].kind == PIECE_TORSO)
            assert_true(covers(&p, view_point(&p.view, t->pose->parts[i].a)));
    for (const gp_leg *leg = t->pose->legs; leg < t->pose->legs + t->pose->leg_count; leg++)
        for (int i = 0; i + 1 < leg->joint_count; i++) {
            gp_vec2 joint = view_point(&p.view, leg->joints[i]);
            assert_true(colour_at(&p.image, (int)joint.x, (int)joint.y).a > 0);
        }
    image_destroy(&p.image);
}

/* It walks, runs up steps to a wall, climbs what it can of that, and turns back. */
static excess excess_on_a_course(renderer *r, trial *t)
{
    const double PACES[] = {0, 0.4, 1.2, 1.2, 0.4, 0.4, 0.4, -0.4, -0.4, -1.8};
    trial_add(t, GP_SHAPE_GROUND, COURSE, COUNT_OF(COURSE));
    trial_start(t);
    assert_int_equal(gp_creature_set_climb(t->world, t->id, true), GP_OK);
    excess most = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(PACES); i++) {
        trial_set_pace(t, PACES[i / 2]);
        trial_run(t, 1.7);
        measure(r, t, &most);
    }
    return most;
}

/* In leg lengths. Fillets, muscles and hair stray, but they lie in hollows or along the back. */
static const double MOST_STRAY = 0.12, DEEPEST = 0.02;

static void assert_keeps_close(renderer *r, const char *creature, const char *settings)
{
    trial t = trial_create(creature, settings);
    excess most = excess_on_a_course(r, &t);
    if (most.from_capsules > MOST_STRAY * t.size || most.into_ground > DEEPEST * t.size ||
        most.from_bounds > 0)
        fail_msg("%s %s: %.3f L from its capsules, %.3f L into the ground, %.3f L out of bounds",
                 creature, settings, most.from_capsules / t.size, most.into_ground / t.size,
                 most.from_bounds / t.size);
    trial_destroy(&t);
}

static void every_preset_keeps_to_its_capsules_and_out_of_the_ground(void **state)
{
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++)
        assert_keeps_close(*state, PRESETS[p], "");
}

static void choose_any_look(gp_build *build, uint64_t *seed)
{
    for (int i = 0; i < setting_count(); i++) {
        const setting *s = setting_at(i);
        if (s->kind != SETTING_CHOICE || !strstr("head tail coat", s->section))
            continue;
        int count = 0;
        while (s->choices[count])
            count++;
        char key[SETTING_KEY_SIZE];
        snprintf(key, sizeof key, "%s.%s", s->section, s->name);
        assert_int_equal(gp_build_set(build, key, s->choices[(int)(random_next(seed) * count)]),
                         GP_OK);
    }
}

/* A sprite sheet's cells are cut to those bounds. */
static void any_coat_on_any_body_stays_within_the_drawn_bounds(void **state)
{
    uint64_t seed = 1;
    for (size_t k = 0; k < 6 * COUNT_OF(PRESETS); k++) {
        trial t = trial_create(PRESETS[k % COUNT_OF(PRESETS)], k % 3 ? "" : "coat.clothes=on");
        choose_any_look(t.build, &seed);
        trial_start(&t);
        trial_set_pace(&t, -random_next(&seed));
        excess most = {0};
        for (int moment = 0; moment < 4; moment++) {
            measure(*state, &t, &most);
            trial_run(&t, 0.7);
        }
        if (most.from_bounds > 0)
            fail_msg("%g L out of bounds:\n%s", most.from_bounds / t.size, build_to_text(t.build));
        trial_destroy(&t);
    }
}

static void a_folded_haunch_has_no_hole(void **state)
{
    trial t = trial_create("wolf", "legs.width=0.015;legs.haunch=0.6");
    trial_start(&t);
    trial_set_pace(&t, 2.2);
    trial_run(&t, 20);
    for (int moment = 0; moment < 20; moment++) {
        trial_run(&t, 0.1);
        portrait p = portrait_of(*state, t.pose);
        const gp_vec2 *joints = t.pose->legs[0].joints;
        for (int i = 0; i <= 20; i++) { /* from the knee toward the back of the thigh */
            gp_vec2 at = vec_mix(joints[1], vec_mix(joints[0], joints[2], 0.45), 0.6 * i / 20);
            assert_true(covers(&p, view_point(&p.view, at)));
        }
        image_destroy(&p.image);
    }
    trial_destroy(&t);
}

/* Files from before there was a [coat] get these too. */
static void only_an_upright_biped_with_arms_is_dressed_unless_told(void **state)
{
    (void)state;
    static const char PERSON[] = "[legs main]\nbones = 0.44 0.43\n";
    const struct {
        const char *creature, *settings;
        bool clothes;
        unsigned hair;
    } CASES[] = {{PERSON, "", true, HAIR_SHORT},
                 {PERSON, "head.ears=0.1", true, HAIR_NONE},
                 {PERSON, "arms.length=0", false, HAIR_NONE},
                 {PERSON, "coat.clothes=off", false, HAIR_NONE},
                 {"ostrich", "arms.length=0.4", false, HAIR_NONE},
                 {"dog", "arms.length=0.3", false, HAIR_NONE},
                 {"dog", "coat.clothes=on;coat.hair=short", true, HAIR_SHORT}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        trial t = trial_create(CASES[i].creature, CASES[i].settings);
        assert_int_equal(build_rig(t.build)->look.clothes, CASES[i].clothes);
        assert_int_equal(build_rig(t.build)->look.hair, CASES[i].hair);
        trial_destroy(&t);
    }
}

/* ---- The same in every kind of file ---- */

/* Of the pixels above a row that either covers, the share that differ. */
static double share_unlike(shell *sh, const char *one, const char *other, int rows)
{
    enum { TOLERANCE = 64 }; /* renderers soften an edge in their own ways */
    decoded a = shell_decode(sh, one), b = shell_decode(sh, other);
    int covered = 0, unlike = 0;
    for (int i = 0; i < rows * a.width; i++) {
        const uint8_t *p = decoded_pixel(&a, i % a.width, i / a.width);
        const uint8_t *q = decoded_pixel(&b, i % a.width, i / a.width);
        bool differs = abs(p[3] - q[3]) > TOLERANCE;
        for (int channel = 0; channel < 3; channel++)
            differs |= abs(p[channel] * p[3] - q[channel] * q[3]) > TOLERANCE * 255;
        covered += p[3] > 0 || q[3] > 0;
        unlike += differs;
    }
    free(a.bytes);
    free(b.bytes);
    assert_true(covered > 1000);
    return (double)unlike / covered;
}

static void a_png_an_svg_and_a_sprite_sheet_have_the_same_drawing(void **state)
{
    enum { SHADOW = 12 }; /* pixels: a sheet has no ground, and no shadow on it */
    shell *sh = *state;
    for (size_t p = 0; p < COUNT_OF(PRESETS); p++) {
        trial t = trial_create(PRESETS[p], "");
        gp_box box = build_rig(t.build)->bounds;
        double scale = round(400 / vec_distance(box.min, box.max));
        trial_destroy(&t);
        char line[256];
        snprintf(line, sizeof line, "gaitpad trace %s --terrain flat --speed 0 --time 0.01",
                 PRESETS[p]);
        cJSON *frame = cJSON_Parse(strchr(shell_ok(sh, line), '\n'));
        double root = number_at(frame, "pos.0"); /* a sheet's pivot is under it */
        cJSON_Delete(frame);
        snprintf(line, sizeof line,
                 "gaitpad bake %s --speed 0 --time 1 --frames 1 --ppm %g -o sheet.png", PRESETS[p],
                 scale);
        shell_ok(sh, line);
        char *text = shell_read(sh, "sheet.json");
        cJSON *json = cJSON_Parse(text);
        double width = number_at(json, "meta.size.w"), height = number_at(json, "meta.size.h");
        gp_vec2 pivot = vec(number_at(json, "meta.pivot.x"), number_at(json, "meta.pivot.y"));
        cJSON_Delete(json);
        free(text);
        for (int svg = 0; svg < 2; svg++) {
            snprintf(line, sizeof line,
                     "gaitpad shot %s --terrain flat --speed 0 --time 0 --transparent --size %gx%g "
                     "--view %.9f,%.9f,%.9f -o shot.%s",
                     PRESETS[p], width, height, root + (width / 2 - pivot.x) / scale,
                     (pivot.y - height / 2) / scale, width / scale, svg ? "svg" : "png");
            shell_ok(sh, line);
        }
        shell_ok(sh, "rsvg-convert shot.svg -o svg.png");
        for (int svg = 0; svg < 2; svg++) {
            const char *other = svg ? "svg.png" : "sheet.png";
            double share = share_unlike(sh, "shot.png", other, (int)pivot.y - SHADOW);
            if (share > 0.005)
                fail_msg("%s: %.1f%% of %s differs", PRESETS[p], 100 * share, other);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_keeps_to_its_capsules_and_out_of_the_ground),
        cmocka_unit_test(any_coat_on_any_body_stays_within_the_drawn_bounds),
        cmocka_unit_test(a_folded_haunch_has_no_hole),
        cmocka_unit_test(only_an_upright_biped_with_arms_is_dressed_unless_told),
    };
    const struct CMUnitTest file_tests[] = {
        SHELL_TEST(a_png_an_svg_and_a_sprite_sheet_have_the_same_drawing)};
    return cmocka_run_group_tests(tests, with_renderer, without_renderer) +
           cmocka_run_group_tests(file_tests, NULL, NULL);
}

/* The two things that the baseline does, each against gaitpad's own. */
#include "baseline.h"
#include "measure.h"

#include "terrain/terrain.h"

enum { SAMPLES = 200000 };

static const double THIGH = 0.44, SHIN = 0.43;

static gp_vec2 from[SAMPLES], to[SAMPLES];

void bench_solve(void)
{
    /* Where a foot goes in a stride. About one in ten is out of reach. */
    for (int i = 0; i < SAMPLES; i++) {
        to[i] = vec(mix(-0.45, 0.45, random_share()), mix(-0.87, -0.45, random_share()));
        REQUIRE(vec_distance(gp_solve_two_bone(THIGH, SHIN, to[i], GP_BEND_KNEE).joint,
                             textbook_two_bone(THIGH, SHIN, to[i]).joint) < 1e-6,
                "the two solves disagree");
    }
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double sum = 0, start = clock_cpu_seconds();
        for (int i = 0; i < SAMPLES; i++)
            sum += gp_solve_two_bone(THIGH, SHIN, to[i], GP_BEND_KNEE).joint.x;
        double middle = clock_cpu_seconds();
        for (int i = 0; i < SAMPLES; i++)
            sum += textbook_two_bone(THIGH, SHIN, to[i]).joint.x;
        ours[round] = (middle - start) * 1e9 / SAMPLES;
        theirs[round] = (clock_cpu_seconds() - middle) * 1e9 / SAMPLES;
        consume(sum);
    }
    report(median(ours, ROUNDS), "ns", "gp_solve_two_bone");
    report(median(theirs, ROUNDS), "ns", "acos and atan2");
    report_at_most(median(ours, ROUNDS) / median(theirs, ROUNDS), 0.4, "x", "ratio");
}

/* Each passes through the ground halfway along, and one in eight through a vertex. */
static void aim_rays(size_t segments, double most_slant)
{
    for (int i = 0; i < SAMPLES; i++) {
        size_t segment = 1 + (size_t)(random_share() * (double)(segments - 2));
        gp_vec2 aim = vec_mix(hill_point(segment, segments), hill_point(segment + 1, segments),
                              i % 8 == 0 ? 0 : random_share());
        double slant = radians(mix(-most_slant, most_slant, random_share()));
        from[i] = vec_add(aim, vec(sin(slant), cos(slant)));
        to[i] = vec_sub(aim, vec(sin(slant), cos(slant)));
    }
}

typedef struct misses {
    int ours, theirs;
} misses;

static void count_misses(const gp_terrain *terrain, const box2d_ground *box2d, misses *missed)
{
    for (int i = 0; i < SAMPLES; i++) {
        gp_vec2 point;
        gp_ray_hit hit = gp_terrain_cast_ray(terrain, from[i], to[i]);
        missed->ours += !hit.hit || fabs(hit.fraction - 0.5) > 1e-6;
        missed->theirs += !box2d_cast_ray(box2d, from[i], to[i], &point);
    }
}

static void time_rays(const gp_terrain *terrain, const box2d_ground *box2d, size_t segments,
                      const char *kind)
{
    double ours[ROUNDS], theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double sum = 0, start = clock_cpu_seconds();
        for (int i = 0; i < SAMPLES; i++)
            sum += gp_terrain_cast_ray(terrain, from[i], to[i]).point.y;
        double middle = clock_cpu_seconds();
        for (int i = 0; i < SAMPLES; i++) {
            gp_vec2 point;
            box2d_cast_ray(box2d, from[i], to[i], &point);
            sum += point.y;
        }
        ours[round] = (middle - start) * 1e9 / SAMPLES;
        theirs[round] = (clock_cpu_seconds() - middle) * 1e9 / SAMPLES;
        consume(sum);
    }
    double our_time = median(ours, ROUNDS), their_time = median(theirs, ROUNDS);
    report_at_most(our_time / their_time, 0.25, "x", "%zu segments, %s: %.0f ns to Box2D's %.0f",
                   segments, kind, our_time, their_time);
}

void bench_rays(void)
{
    misses missed = {0};
    int rays = 0;
    for (size_t segments = 1000; segments <= 1000000; segments *= 10) {
        shape_list hills = hills_create(segments);
        gp_terrain *terrain = gp_terrain_create();
        REQUIRE(terrain_put_all(terrain, &hills) == GP_OK, "out of memory");
        box2d_ground *box2d = box2d_ground_create(hills.shapes[0].outline.points, segments + 1);
        for (int slanted = 0; slanted < 2; slanted++, rays += SAMPLES) {
            aim_rays(segments, slanted ? 30 : 0);
            count_misses(terrain, box2d, &missed);
            time_rays(terrain, box2d, segments, slanted ? "slanted" : "straight down");
        }
        box2d_ground_destroy(box2d);
        gp_terrain_destroy(terrain);
        shape_list_free(&hills);
    }
    report_at_most(missed.ours, 0, "", "misses in %d rays (Box2D: %d)", rays, missed.theirs);
}

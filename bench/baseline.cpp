#include "baseline.h"

#if __has_include(<box2d/box2d.h>)
#include <box2d/box2d.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#ifdef B2_WORLD_H // Box2D 2.4; version 3 has another API

struct box2d_ground {
    b2World world{b2Vec2(0, -9.81F)};
};

static b2Vec2 to_box2d(gp_vec2 point) { return {float(point.x), float(point.y)}; }

box2d_ground *box2d_ground_create(const gp_vec2 *points, size_t count)
{
    // A chain that runs leftward faces up.
    std::vector<b2Vec2> vertices(count);
    std::transform(points, points + count, vertices.rbegin(), to_box2d);
    b2ChainShape chain;
    chain.CreateChain(vertices.data(), int(count), vertices.front(), vertices.back());
    auto *ground = new box2d_ground;
    b2BodyDef body;
    ground->world.CreateBody(&body)->CreateFixture(&chain, 0);
    return ground;
}

void box2d_ground_destroy(box2d_ground *ground) { delete ground; }

struct ClosestHit final : b2RayCastCallback {
    bool hit = false;
    b2Vec2 point{0, 0};

    float ReportFixture(b2Fixture *, const b2Vec2 &at, const b2Vec2 &, float fraction) override
    {
        hit = true;
        point = at;
        return fraction;
    }
};

bool box2d_cast_ray(const box2d_ground *ground, gp_vec2 from, gp_vec2 to, gp_vec2 *point)
{
    ClosestHit closest;
    ground->world.RayCast(&closest, to_box2d(from), to_box2d(to));
    *point = closest.hit ? gp_vec2{closest.point.x, closest.point.y} : to;
    return closest.hit;
}

#else

// Each benchmark has a process of its own, so the others still run.
box2d_ground *box2d_ground_create(const gp_vec2 *, size_t)
{
    std::puts("  skipped: it needs Box2D 2.4");
    std::exit(0);
}

void box2d_ground_destroy(box2d_ground *) {}
bool box2d_cast_ray(const box2d_ground *, gp_vec2, gp_vec2, gp_vec2 *) { return false; }

#endif

gp_two_bone textbook_two_bone(double upper, double lower, gp_vec2 target)
{
    double distance = std::sqrt(target.x * target.x + target.y * target.y);
    double span = std::clamp(distance, std::abs(upper - lower), upper + lower);
    double cosine = (upper * upper + span * span - lower * lower) / (2 * upper * span);
    double angle = std::atan2(target.y, target.x) + std::acos(std::clamp(cosine, -1.0, 1.0));
    double shrink = span / distance;
    return {{upper * std::cos(angle), upper * std::sin(angle)},
            {target.x * shrink, target.y * shrink},
            span == distance};
}

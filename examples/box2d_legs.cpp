// Box2D 2.4 owns the ground and the character's body, and gaitpad adds the legs.
//     c++ box2d_legs.cpp $(pkg-config --cflags --libs gaitpad sdl2) -lbox2d
#include "window.h"

#include <box2d/box2d.h>

#ifndef B2_WORLD_H
#error "This example needs Box2D 2.4. Version 3 has another API."
#endif

constexpr float HIP_HEIGHT = 0.9F, STEP_SECONDS = 1.0F / GP_TICKS_PER_SECOND;

static gp_vec2 to_gaitpad(b2Vec2 v) { return {v.x, v.y}; }
static b2Vec2 to_box2d(gp_vec2 v) { return {float(v.x), float(v.y)}; }

// Calls the function with each static polygon near the box. All this level's shapes are such.
template <typename Function> static void for_polygons_in(void *physics, gp_box box, Function call)
{
    struct Query final : b2QueryCallback {
        Function *call;
        bool ReportFixture(b2Fixture *fixture) override
        {
            if (fixture->GetBody()->GetType() == b2_staticBody)
                (*call)(*static_cast<b2PolygonShape *>(fixture->GetShape()), *fixture->GetBody());
            return true;
        }
    } query;
    query.call = &call;
    static_cast<b2World *>(physics)->QueryAABB(&query, {to_box2d(box.min), to_box2d(box.max)});
}

// ---- gaitpad's questions about the ground ----

static void segments(void *physics, gp_box box, gp_segment_visitor *visit, void *context)
{
    for_polygons_in(physics, box, [&](const b2PolygonShape &polygon, const b2Body &body) {
        // Box2D's polygons run anticlockwise, and gaitpad wants the solid on the right.
        for (int i = polygon.m_count; i > 0; i--) {
            gp_segment edge = {
                to_gaitpad(body.GetWorldPoint(polygon.m_vertices[i % polygon.m_count])),
                to_gaitpad(body.GetWorldPoint(polygon.m_vertices[i - 1])), 0, false};
            visit(context, &edge);
        }
    });
}

static bool inside(void *physics, gp_vec2 point)
{
    bool found = false;
    for_polygons_in(physics, {point, point},
                    [&](const b2PolygonShape &polygon, const b2Body &body) {
                        found |= polygon.TestPoint(body.GetTransform(), to_box2d(point));
                    });
    return found;
}

// ---- The game ----

static void build_level(b2World &physics)
{
    const float BOXES[][5] = {// centre, half size, angle
                              {10, -1, 20, 1, 0},
                              {-6, 2, 0.5F, 2, 0},
                              {26, 2, 0.5F, 2, 0},
                              {4.5F, 0.08F, 2.5F, 0.08F, 0},
                              {5.2F, 0.24F, 1.8F, 0.08F, 0},
                              {5.9F, 0.4F, 1.1F, 0.08F, 0},
                              {8.6F, -0.27F, 1.8F, 0.48F, -0.15F}};
    b2BodyDef level;
    b2Body *body = physics.CreateBody(&level);
    for (const float *box : BOXES) {
        b2PolygonShape shape;
        shape.SetAsBox(box[2], box[3], {box[0], box[1]}, box[4]);
        body->CreateFixture(&shape, 0);
    }
}

static b2Body *create_character(b2World &physics)
{
    b2BodyDef hips;
    hips.type = b2_dynamicBody;
    hips.fixedRotation = true;
    hips.position.Set(0, HIP_HEIGHT);
    b2CircleShape ball;
    ball.m_radius = 0.35F;
    b2Body *body = physics.CreateBody(&hips);
    body->CreateFixture(&ball, 1)->SetFriction(0);
    return body;
}

// The usual floating controller: a ball held at hip height by a spring along a ray.
static void steer(b2Body &body, int direction, bool jump)
{
    struct Ray final : b2RayCastCallback {
        float fraction = 1;
        float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float at) override
        {
            return fraction = at;
        }
    } ray;
    const float reach = 1.25F * HIP_HEIGHT;
    body.GetWorld()->RayCast(&ray, body.GetPosition(), body.GetPosition() - b2Vec2(0, reach));
    b2Vec2 velocity = body.GetLinearVelocity();
    velocity.x += 6 * (1.3F * float(direction) - velocity.x) * STEP_SECONDS;
    if (ray.fraction < 1 && velocity.y < 2) {
        float spring = 9.81F + 150 * (HIP_HEIGHT - ray.fraction * reach) - 22 * velocity.y;
        velocity.y = jump ? 4 : velocity.y + spring * STEP_SECONDS;
    }
    body.SetLinearVelocity(velocity);
}

static void draw(window &w, b2World &physics, const gp_pose *pose)
{
    gp_vec2 corners[4];
    w.camera = {pose->position.x, 1};
    for_polygons_in(&physics, {{-50, -50}, {50, 50}},
                    [&](const b2PolygonShape &box, const b2Body &body) {
                        for (int i = 0; i < 4; i++)
                            corners[i] = to_gaitpad(body.GetWorldPoint(box.m_vertices[i]));
                        window_quad(&w, corners, {120, 130, 140, 255}, nullptr);
                    });
    window_figure(&w, pose);
}

int main(int argc, char **argv)
{
    b2World physics({0, -9.81F});
    build_level(physics);
    b2Body *hips = create_character(physics);

    gp_world *world = gp_world_create();
    gp_ground ground = gp_default_ground();
    ground.context = &physics;
    ground.segments = segments;
    ground.inside = inside;
    gp_world_set_ground(world, &ground);
    gp_build *biped = gp_build_create();
    gp_build_set(biped, "legs.main.bones", "0.44 0.43");
    gp_creature_id legs = gp_creature_create(world, biped, nullptr);
    gp_build_destroy(biped);
    gp_pose *pose = gp_pose_create();

    window w = window_open("Box2D legs", argc > 1 ? argv[1] : nullptr, 150);
    double owed = 0;
    bool jump = false;
    while (gp_creature_pose(world, legs, pose) == GP_OK && window_next_frame(&w)) {
        jump |= w.jump;
        owed = SDL_min(owed + w.seconds, 0.25);
        while (owed >= STEP_SECONDS) {
            owed -= STEP_SECONDS;
            steer(*hips, w.direction, jump);
            jump = false;
            physics.Step(STEP_SECONDS, 8, 3);
            gp_creature_drive(world, legs, to_gaitpad(hips->GetPosition()),
                              to_gaitpad(hips->GetLinearVelocity()));
            gp_world_advance(world, 1.0 / GP_TICKS_PER_SECOND);
        }
        gp_creature_pose(world, legs, pose);
        draw(w, physics, pose);
    }
    gp_pose_destroy(pose);
    gp_world_destroy(world);
    SDL_Quit();
    return legs.generation == 0;
}

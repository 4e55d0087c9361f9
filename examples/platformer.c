/* A small platformer. The game has its own collisions and moves a box; gaitpad puts a body in it.
 * The arrows run, jump and drop. Ride the lift, and jump up through the ledge to the coin.
 *     cc platformer.c $(pkg-config --cflags --libs gaitpad sdl2) */
#include "window.h"

/* In metres and seconds. As in most games, gravity is stronger than the real thing. */
static const double TOP_SPEED = 4, ACCELERATION = 20, JUMP_SPEED = 8, GRAVITY = 22;
static const double HALF_WIDTH = 0.25, TALLNESS = 1.7, LIFT_RISE = 2.7, LIFT_PERIOD = 6;
static const double LONGEST_FRAME = 1.0 / 30, PUFF_LIFE = 0.5;

typedef enum material { STONE, STEEL, WOOD } material;
static const SDL_Color COLOURS[] = {{125, 130, 140, 255}, {215, 150, 50, 255}, {150, 100, 60, 255}};

typedef struct block {
    gp_box box;
    material material;
    bool one_way;
    gp_shape_id shape; /* gaitpad's copy of it */
    double rise, rate; /* how far it is above its box, and how fast it goes up */
} block;

enum { BLOCKS = 7, LIFT = BLOCKS - 1, PUFFS = 16 };
static block level[BLOCKS] = {
    {.box = {{5, 3.45}, {7, 3.6}}, .material = WOOD, .one_way = true},
    {.box = {{-9, -2}, {9, 0}}},
    {.box = {{-9, 0}, {-7.5, 9}}},
    {.box = {{7.5, 0}, {9, 9}}},
    {.box = {{4, 0}, {7.5, 2.4}}},
    {.box = {{-5, 0}, {-3, 0.8}}},
    [LIFT] = {.box = {{2, -0.15}, {4, 0}}, .material = STEEL, .one_way = true},
};

/* ---- The character controller, which knows nothing of gaitpad ---- */

typedef struct player {
    gp_vec2 base, velocity; /* of the middle of its box's underside */
    const block *floor;     /* NULL in the air */
} player;

static bool is_over(const player *p, const block *b)
{
    return p->base.x + HALF_WIDTH > b->box.min.x && p->base.x - HALF_WIDTH < b->box.max.x;
}

static void move_across(player *p, int direction, double dt)
{
    double change = direction * TOP_SPEED - p->velocity.x;
    p->velocity.x += SDL_clamp(change, -ACCELERATION * dt, ACCELERATION * dt);
    p->base.x += p->velocity.x * dt;
    for (const block *b = level; b < level + BLOCKS; b++) {
        bool beside = p->base.y < b->box.max.y && p->base.y + TALLNESS > b->box.min.y;
        if (b->one_way || !beside || !is_over(p, b))
            continue;
        bool on_its_left = p->base.x < b->box.min.x;
        p->base.x = on_its_left ? b->box.min.x - HALF_WIDTH : b->box.max.x + HALF_WIDTH;
        p->velocity.x = 0;
    }
}

/* It lands on the highest top that it was over and is now under. The level has no ceilings. */
static void move_down(player *p, bool jump, bool drop, double dt)
{
    const double GRIP = 0.02; /* it keeps to a floor that falls away by this much in a frame */
    double before = p->base.y, grip = p->floor && !jump ? GRIP : 0;
    p->velocity.y += (p->floor && jump ? JUMP_SPEED : 0) - GRAVITY * dt;
    p->base.y += p->velocity.y * dt;
    p->floor = NULL;
    for (const block *b = level; b < level + BLOCKS; b++) {
        double top = b->box.max.y + b->rise, top_before = top - b->rate * dt;
        bool crossed = before > top_before - GRIP && p->base.y - grip <= top;
        bool highest = !p->floor || top > p->base.y;
        if (crossed && highest && is_over(p, b) && !(drop && b->one_way)) {
            p->base.y = top;
            p->velocity.y = b->rate;
            p->floor = b;
        }
    }
}

static void move_lift(block *lift, double time, double dt)
{
    double rise = LIFT_RISE * (1 - SDL_cos(2 * M_PI * time / LIFT_PERIOD)) / 2;
    lift->rate = (rise - lift->rise) / dt;
    lift->rise = rise;
}

/* ---- What gaitpad is told ---- */

static void describe_level(gp_terrain *terrain)
{
    for (block *b = level; b < level + BLOCKS; b++) {
        gp_vec2 min = b->box.min, max = b->box.max;
        const gp_vec2 corners[] = {{min.x, max.y}, max, {max.x, min.y}, min};
        b->shape = b->one_way ? gp_terrain_add(terrain, GP_SHAPE_LINE, corners, 2)
                              : gp_terrain_add(terrain, GP_SHAPE_SOLID, corners, 4);
        gp_terrain_set_surface(terrain, b->shape, (int)b->material);
        if (b->one_way)
            gp_terrain_set_one_way(terrain, b->shape, true);
    }
}

static gp_creature_id create_hero(gp_world *world)
{
    gp_build *build = gp_build_create();
    gp_build_set(build, "legs.main.bones", "0.44 0.43");
    gp_creature_id hero = gp_creature_create(world, build, NULL);
    gp_build_destroy(build);
    return hero;
}

static void animate(gp_world *world, gp_creature_id hero, const player *p, double dt)
{
    gp_placement lift = {.position = {0, level[LIFT].rise}};
    gp_terrain_move(gp_world_terrain(world), level[LIFT].shape, &lift);
    gp_creature_drive_base(world, hero, &p->base, &p->velocity);
    gp_world_advance(world, dt);
}

/* ---- Drawing ---- */

/* Dust of the ground's colour, where a foot or the whole body came down. Play a sound there too. */
static void draw_dust(const window *w, const gp_event *dust)
{
    for (const gp_event *e = dust; e < dust + PUFFS; e++) {
        double spent = e->age / PUFF_LIFE, size = e->kind == GP_EVENT_LANDING ? 0.4 : 0.15;
        if (spent <= 0 || spent >= 1)
            continue;
        SDL_Color colour = COLOURS[e->surface];
        colour.a = (Uint8)(255 * (1 - spent));
        window_piece(w, &(gp_piece){.origin = e->position, .angle = 45, .radius = size * spent},
                     colour, NULL);
    }
}

static void draw_level(const window *w)
{
    for (const block *b = level; b < level + BLOCKS; b++) {
        double left = b->box.min.x, right = b->box.max.x;
        double top = b->box.max.y + b->rise, bottom = b->box.min.y + b->rise;
        const gp_vec2 corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
        window_quad(w, corners, COLOURS[b->material], NULL);
    }
}

int main(int argc, char **argv)
{
    gp_world *world = gp_world_create();
    describe_level(gp_world_terrain(world));
    gp_creature_id hero = create_hero(world);
    gp_pose *pose = gp_pose_create();

    window w = window_open("Platformer", argc > 1 ? argv[1] : NULL, 60);
    SDL_SetRenderDrawBlendMode(w.renderer, SDL_BLENDMODE_BLEND);
    w.camera = (gp_vec2){0, 3.5};
    w.direction = w.picture ? 1 : 0;
    player p = {0};
    gp_piece coin = {.origin = {6, 4.8}, .radius = 0.2};
    gp_event dust[PUFFS] = {0};
    unsigned puffs = 0;
    for (double time = 0; hero.generation && window_next_frame(&w);) {
        double dt = SDL_clamp(w.seconds, 0.001, LONGEST_FRAME);
        time += dt;
        move_lift(&level[LIFT], time, dt);
        move_across(&p, w.direction, dt);
        move_down(&p, w.jump, w.down, dt);
        if (SDL_fabs(p.base.x - coin.origin.x) < HALF_WIDTH + coin.radius &&
            SDL_fabs(p.base.y + TALLNESS / 2 - coin.origin.y) < TALLNESS / 2)
            coin.origin = coin.origin.x > 0 ? (gp_vec2){-4, 3.2} : (gp_vec2){6, 4.8};

        gp_creature_look_at(world, hero, &coin.origin);
        animate(world, hero, &p, dt);
        for (gp_event event; gp_creature_next_event(world, hero, &event);)
            if (event.kind == GP_EVENT_FOOTFALL || event.kind == GP_EVENT_LANDING)
                dust[puffs++ % PUFFS] = event;
        for (int i = 0; i < PUFFS && (unsigned)i < puffs; i++)
            dust[i].age += dt;

        coin.angle = 90 * time;
        draw_dust(&w, dust);
        draw_level(&w);
        window_piece(&w, &coin, (SDL_Color){250, 200, 40, 255}, NULL);
        if (gp_creature_pose(world, hero, pose) == GP_OK)
            window_figure(&w, pose);
    }
    gp_pose_destroy(pose);
    gp_world_destroy(world);
    SDL_Quit();
    return hero.generation == 0;
}

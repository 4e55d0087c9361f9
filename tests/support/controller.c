#include "support/controller.h"

#include "base/vec.h"
#include "support/check.h"

void controller_describe(controller *c, gp_terrain *terrain)
{
    for (block *b = c->blocks; b < c->blocks + c->block_count; b++) {
        gp_vec2 min = b->box.min, max = b->box.max;
        const gp_vec2 corners[] = {{min.x, max.y}, max, {max.x, min.y}, min};
        b->shape = b->one_way ? gp_terrain_add(terrain, GP_SHAPE_LINE, corners, 2)
                              : gp_terrain_add(terrain, GP_SHAPE_SOLID, corners, 4);
        if (b->one_way)
            assert_int_equal(gp_terrain_set_one_way(terrain, b->shape, true), GP_OK);
    }
}

static bool is_over(const controller *c, const block *b)
{
    return lesser(c->base.x + c->half_width - b->box.min.x,
                  b->box.max.x - c->base.x + c->half_width) > NANO;
}

static void move_across(controller *c, double speed)
{
    c->velocity.x = approach(c->velocity.x, speed, c->acceleration * FRAME);
    c->base.x += c->velocity.x * FRAME;
    for (const block *b = c->blocks; b < c->blocks + c->block_count; b++) {
        if (b->one_way || c->base.y >= b->box.max.y || !is_over(c, b))
            continue;
        c->base.x = c->velocity.x > 0 ? b->box.min.x - c->half_width : b->box.max.x + c->half_width;
        c->velocity.x = 0;
    }
}

static void move_down(controller *c, buttons held)
{
    const double GRIP = 0.02; /* it keeps to a floor that falls away by this much in a frame */
    double before = c->base.y, grip = c->floor && !held.jump ? GRIP : 0;
    c->velocity.y += (c->floor && held.jump ? c->jump_speed : 0) - c->gravity * FRAME;
    c->base.y += c->velocity.y * FRAME;
    c->floor = NULL;
    for (const block *b = c->blocks; b < c->blocks + c->block_count; b++) {
        double top = b->box.max.y + b->rise;
        bool crossed = before > top - b->rate * FRAME - GRIP && c->base.y - grip <= top;
        if (crossed && (!c->floor || top > c->base.y) && is_over(c, b) &&
            !(held.drop && b->one_way)) {
            c->base.y = top;
            c->velocity.y = b->rate;
            c->floor = b;
        }
    }
}

void controller_frame(controller *c, gp_terrain *terrain, buttons held)
{
    const double PERIOD = 6;
    c->time += FRAME;
    for (block *b = c->blocks; b < c->blocks + c->block_count; b++) {
        if (b->lift == 0)
            continue;
        double rise = b->lift * (1 - cos(2 * PI * c->time / PERIOD)) / 2;
        b->rate = (rise - b->rise) / FRAME;
        b->rise = rise;
        assert_int_equal(gp_terrain_move(terrain, b->shape, &(gp_placement){.position = {0, rise}}),
                         GP_OK);
    }
    move_across(c, held.speed);
    move_down(c, held);
}

#include "walk/footfall.h"

static void set_mode(walker *w, int index, foot_mode mode, reason why)
{
    foot *f = &w->feet[index];
    if (f->mode == FOOT_PLANTED)
        walker_add_event(w, GP_EVENT_LIFTOFF, index, &f->lerp_position);
    w->creature->planted =
        (int8_t)(w->creature->planted + (mode == FOOT_PLANTED) - (f->mode == FOOT_PLANTED));
    f->mode = (uint8_t)mode;
    f->why = (uint8_t)why;
    f->progress = f->mode_time = 0;
}

void foot_lift(walker *w, const limb *leg, reason why, double duration)
{
    foot *f = leg->foot;
    set_mode(w, leg->index, FOOT_SWINGING, why);
    f->duration = (float)duration;
    f->landing_roll = f->dip = 0;
    f->pitch = (float)remainder(f->pitch, 2 * PI);
    f->path = (swing_path){.from = f->now.ankle,
                           .up = UPRIGHT,
                           .push = vec_pack(vec_scale(f->velocity, duration)),
                           .from_pitch = (float)f->pitch,
                           .from_side = (float)f->now.side};
    w->creature->gait.settled = false;
}

void foot_plant(walker *w, const limb *leg, double roll)
{
    foot *f = leg->foot;
    const foothold *hold = &f->lerp_position;
    set_mode(w, leg->index, FOOT_PLANTED, WAIT_CLOCK);
    f->now = foothold_pose(hold, leg->build, roll);
    f->pitch = (float)(f->tilt + roll * hold->side);
    f->velocity = vec(0, 0);
    f->folding = 0;
    walker_add_event(w, GP_EVENT_FOOTFALL, leg->index, hold);
}

void foot_let_go(walker *w, int index, reason why) { set_mode(w, index, FOOT_HANGING, why); }

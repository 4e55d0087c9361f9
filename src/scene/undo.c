#include "scene/undo.h"

#include "base/array.h"
#include "scene/replay.h"

static void step_free(undo_step *step)
{
    command_list_free(&step->forward);
    command_list_free(&step->backward);
    free(step->other);
    *step = (undo_step){0};
}

static bool is_empty(const undo_step *step) { return step->forward.count == 0 && !step->other; }

static void swap_annotations(scene *s, const undo_step *step)
{
    if (step->other) {
        annotations present = s->shown.annotations;
        s->shown.annotations = *step->other;
        *step->other = present;
    }
}

static void forget_steps_from(undo_stack *undo, size_t first)
{
    while (undo->count > first)
        step_free(&undo->steps[--undo->count]);
}

void undo_free(scene *s)
{
    undo_stack *undo = &s->undo;
    forget_steps_from(undo, 0);
    step_free(&undo->open);
    free(undo->steps);
}

static bool apply_inverses(scene *s, const undo_step *step)
{
    swap_annotations(s, step);
    bool done = true;
    for (size_t i = step->backward.count; done && i-- > 0;)
        done = replay_issue(s, step->backward.items[i]);
    return done;
}

static void drop_carried(scene *s)
{
    int creature = s->carried;
    s->carried = -1;
    if (simulation_has(s->sim, creature))
        replay_issue(s, (command){.kind = COMMAND_CARRY,
                                  .creature = creature,
                                  .place = s->sim->creatures[creature].place});
}

void scene_begin_gesture(scene *s)
{
    scene_end_gesture(s);
    replay_bring_edits_forward(s);
    s->undo.in_gesture = true;
}

void scene_end_gesture(scene *s)
{
    undo_stack *undo = &s->undo;
    drop_carried(s);
    undo->in_gesture = false;
    if (is_empty(&undo->open))
        return;
    forget_steps_from(undo, undo->done);
    undo_step *steps = array_reserve(undo->steps, &undo->capacity, undo->count + 1, sizeof *steps);
    if (steps) {
        undo->steps = steps;
        steps[undo->count++] = undo->open;
    } else { /* the earlier steps cannot be undone without this one */
        step_free(&undo->open);
        forget_steps_from(undo, 0);
    }
    undo->done = undo->count;
    undo->open = (undo_step){0};
}

void scene_cancel_gesture(scene *s)
{
    drop_carried(s);
    apply_inverses(s, &s->undo.open);
    step_free(&s->undo.open);
    s->undo.in_gesture = false;
}

bool undo_begin_edit(scene *s)
{
    bool begins = !s->undo.in_gesture;
    if (begins)
        scene_begin_gesture(s);
    return begins;
}

bool undo_end_edit(scene *s, bool began, bool done)
{
    if (began && done)
        scene_end_gesture(s);
    else if (began)
        scene_cancel_gesture(s);
    return done;
}

/* Dragging a slider, a foot or a creature sets one thing many times; only the last matters. */
static bool supersedes(const command *later, const command *earlier)
{
    bool absolute =
        later->kind == COMMAND_BUILD || later->kind == COMMAND_PIN || later->kind == COMMAND_PUT;
    return absolute && later->kind == earlier->kind && later->creature == earlier->creature &&
           later->leg == earlier->leg;
}

bool undo_issue_edit(scene *s, const command *edit, const command *inverse, const command *redo)
{
    undo_step *step = &s->undo.open;
    size_t count = step->forward.count;
    if (!command_list_add(&step->forward, redo) || !command_list_add(&step->backward, inverse) ||
        !replay_issue(s, *edit)) {
        command_list_cut(&step->forward, count);
        command_list_cut(&step->backward, count);
        return false;
    }
    if (count > 0 && supersedes(redo, &step->forward.items[count - 1])) {
        command_list_remove(&step->forward, count - 1);
        command_list_cut(&step->backward, count);
    }
    step->mark = ++s->undo.last_mark;
    return true;
}

bool scene_annotate(scene *s, const annotations *all)
{
    bool began = !s->undo.in_gesture;
    undo_step *step = &s->undo.open;
    if (!step->other) {
        step->other = malloc(sizeof *step->other);
        if (!step->other)
            return false;
        *step->other = s->shown.annotations;
    }
    s->shown.annotations = *all;
    step->mark = ++s->undo.last_mark;
    return undo_end_edit(s, began, true);
}

bool scene_undo(scene *s)
{
    scene_end_gesture(s);
    undo_stack *undo = &s->undo;
    return undo->done > 0 && replay_bring_edits_forward(s) &&
           apply_inverses(s, &undo->steps[--undo->done]);
}

bool scene_redo(scene *s)
{
    scene_end_gesture(s);
    undo_stack *undo = &s->undo;
    if (undo->done == undo->count || !replay_bring_edits_forward(s))
        return false;
    swap_annotations(s, &undo->steps[undo->done]);
    const command_list *forward = &undo->steps[undo->done++].forward;
    bool done = true;
    for (size_t i = 0; done && i < forward->count; i++)
        done = replay_issue(s, forward->items[i]);
    return done;
}

bool scene_can_undo(const scene *s) { return s->undo.done > 0 || !is_empty(&s->undo.open); }

bool scene_can_redo(const scene *s)
{
    return s->undo.done < s->undo.count && is_empty(&s->undo.open);
}

uint64_t scene_edit_mark(const scene *s)
{
    const undo_stack *undo = &s->undo;
    if (!is_empty(&undo->open))
        return undo->open.mark;
    return undo->done > 0 ? undo->steps[undo->done - 1].mark : 0;
}

#include "app/panels/timeline.h"

#include "app/panels/action_button.h"

#include <stdio.h>

static const double SPAN = 120; /* seconds on the track; the keys go back farther */
static const double BUTTON = 28, RATE_WIDTH = 40, CLOCK_WIDTH = 64, WIDTH_FOR_ALL_RATES = 560;
static const double MARK_LENGTH = 5, KNOB_MARGIN = 6.5; /* the knob stops short of each end */

bool timeline_wanted(const timeline *t, const playback *p, const scene *s)
{
    return p->paused || p->rate > 0 || t->in_use || scene_time(s) < scene_latest_time(s);
}

/* Edits above the track, and cues below it. */
static void draw_marks(const timeline *t, ui *u, rect track, const command_list *log)
{
    double last_x[2] = {-INFINITY, -INFINITY}, middle = rect_centre(track).y;
    for (size_t i = 0; i < log->count; i++) {
        double time = (double)log->items[i].tick / GP_TICKS_PER_SECOND;
        bool cue = command_is_cue(&log->items[i]);
        double x = round(mix(track.x + KNOB_MARGIN, rect_right(track) - KNOB_MARGIN,
                             ramp(time, t->from, t->to)));
        if (time < t->from || time > t->to || x == last_x[cue])
            continue;
        last_x[cue] = x;
        rect mark = {x - 1, cue ? middle + MARK_LENGTH : middle - 2 * MARK_LENGTH, 2, MARK_LENGTH};
        picture_rect(u->picture, mark, 0, cue ? u->theme->faint_text : u->theme->hues[HUE_ORANGE]);
    }
}

static void show_track(timeline *t, ui *u, rect track, playback *p, document *d)
{
    double now = scene_time(d->scene), latest = scene_latest_time(d->scene);
    if (!ui_dragged(u, track)) {
        t->to = greater(latest, 1);
        t->from = clamp(latest - SPAN, 0, now);
    }
    draw_marks(t, u, track, scene_log(d->scene));
    double fraction = ramp(now, t->from, t->to);
    ui_tip(u, track, "Drag to rewind", "< >", "Marks above are edits; those below are keys.");
    if (ui_slider(u, track, &fraction))
        play_seek(p, d, mix(t->from, t->to, fraction));
}

/* In a narrow window, one button cycles through the rates. */
static void show_rates(ui *u, rect *line, int *rate)
{
    bool all = line->width >= WIDTH_FOR_ALL_RATES;
    for (int i = all ? 0 : *rate, last = all ? PLAY_RATE_COUNT - 1 : *rate; i <= last; i++) {
        button b = {.label = PLAY_RATES[i].name, .chosen = i == *rate, .flat = true};
        rect area = cut_right(line, RATE_WIDTH);
        ui_tip(u, area, "Slow motion", "[ ]", NULL);
        if (ui_button(u, area, b))
            *rate = all ? i : (i + 1) % PLAY_RATE_COUNT;
    }
}

void timeline_show(timeline *t, ui *u, rect area, playback *p, document *d)
{
    const char *const icons[] = {ICON_FRAME_BACK, p->paused ? ICON_PLAY : ICON_PAUSE,
                                 ICON_FRAME_ON};
    const action actions[] = {ACTION_FRAME_BACK, ACTION_PAUSE, ACTION_FRAME_ON};
    ui_card(u, area);
    rect line = centred_in(area, area.width - UI_PADDING, BUTTON);
    for (size_t i = 0; i < COUNT_OF(icons); i++)
        action_button(u, cut_left(&line, BUTTON), (button){.icon = icons[i], .flat = true},
                      actions[i]);
    show_rates(u, &line, &p->rate);
    cut_right(&line, UI_PADDING);

    char clock[32];
    snprintf(clock, sizeof clock, "%.2f s", scene_time(d->scene));
    ui_label(u, cut_right(&line, CLOCK_WIDTH), clock, TEXT_PLAIN, ALIGN_RIGHT);
    cut_left(&line, UI_GAP);
    show_track(t, u, line, p, d);
    t->in_use = ui_hovered(u, area) || ui_dragged(u, area);
}

/* The strip along the bottom for rewinding and slow motion. */
#include "app/state.h"

#include <stdio.h>

static const double SPAN = 120; /* seconds on the track; the keys go back farther */
static const double BUTTON = 28, RATE_WIDTH = 40, CLOCK_WIDTH = 64, KNOB_MARGIN = 6.5;
static const double WIDTH_FOR_ALL_RATES = 560;

/* Edits above the track, and cues below it. */
static void draw_marks(app *a, rect track)
{
    const command_list *log = scene_log(a->doc->scene);
    double last_x[2] = {-INFINITY, -INFINITY}, middle = rect_centre(track).y;
    for (size_t i = 0; i < log->count; i++) {
        double time = (double)log->items[i].tick / GP_TICKS_PER_SECOND;
        bool cue = command_is_cue(&log->items[i]);
        double x = round(mix(track.x + KNOB_MARGIN, rect_right(track) - KNOB_MARGIN,
                             ramp(time, a->play.scrub_from, a->play.scrub_to)));
        if (time < a->play.scrub_from || time > a->play.scrub_to || x == last_x[cue])
            continue;
        last_x[cue] = x;
        picture_rect(&a->picture, (rect){x - 1, cue ? middle + 5 : middle - 10, 2, 5}, 0,
                     cue ? a->theme->faint_text : a->theme->hues[HUE_ORANGE]);
    }
}

static void show_track(app *a, rect track)
{
    playback *p = &a->play;
    double now = scene_time(a->doc->scene), latest = scene_latest_time(a->doc->scene);
    if (!ui_dragged(&a->ui, track)) {
        p->scrub_to = greater(latest, 1);
        p->scrub_from = clamp(latest - SPAN, 0, now);
    }
    draw_marks(a, track);
    double fraction = ramp(now, p->scrub_from, p->scrub_to);
    ui_tip(&a->ui, track, "Drag to rewind", "< >", "Marks above are edits; those below are keys.");
    if (ui_slider(&a->ui, track, &fraction))
        play_seek(a, mix(p->scrub_from, p->scrub_to, fraction));
}

/* With little room, one button goes round the rates. */
static void show_rates(app *a, rect *line)
{
    bool all = line->width >= WIDTH_FOR_ALL_RATES;
    for (int i = 0; i < play_rate_count(); i++) {
        button b = {.label = play_rate_name(i), .chosen = i == a->play.slowness, .flat = true};
        if (!all && !b.chosen)
            continue;
        rect area = cut_right(line, RATE_WIDTH);
        ui_tip(&a->ui, area, "Slow motion", "[ ]", NULL);
        if (ui_button(&a->ui, area, b)) {
            a->play.slowness = all ? i : (i + 1) % play_rate_count();
            if (!all)
                return;
        }
    }
}

void timeline_show(app *a, rect area)
{
    ui_card(&a->ui, area);
    rect line = centred_in(area, area.width - UI_PADDING, BUTTON);
    action_button(a, cut_left(&line, BUTTON), (button){.icon = ICON_FRAME_BACK, .flat = true},
                  ACTION_FRAME_BACK);
    action_button(a, cut_left(&line, BUTTON),
                  (button){.icon = a->play.paused ? ICON_PLAY : ICON_PAUSE, .flat = true},
                  ACTION_PAUSE);
    action_button(a, cut_left(&line, BUTTON), (button){.icon = ICON_FRAME_ON, .flat = true},
                  ACTION_FRAME_ON);
    show_rates(a, &line);
    cut_right(&line, UI_PADDING);

    char clock[32];
    snprintf(clock, sizeof clock, "%.2f s", scene_time(a->doc->scene));
    ui_label(&a->ui, cut_right(&line, CLOCK_WIDTH), clock, TEXT_PLAIN, ALIGN_RIGHT);
    cut_left(&line, UI_GAP);
    show_track(a, line);
}

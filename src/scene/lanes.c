#include "scene/lanes.h"

#include <stdio.h>
#include <string.h>

static bool add_lane(lane_set *lanes, const char *label, size_t length)
{
    while (length > 0 && label[length - 1] == ' ')
        length--;
    if (lanes->count == MAX_LANES || length == 0 || length >= LANE_LABEL_SIZE)
        return false;
    memcpy(lanes->labels[lanes->count], label, length);
    size_t used = strlen(lanes->text);
    snprintf(lanes->text + used, sizeof lanes->text - used, "%s%.*s", used ? "," : "", (int)length,
             label);
    lanes->count++;
    return true;
}

bool lanes_read(const char *text, lane_set *lanes, char message[SCENE_MESSAGE_SIZE])
{
    *lanes = (lane_set){.count = *text ? 0 : 1};
    if (!*text)
        return true;
    bool read = true;
    for (const char *at = text; read; at++) {
        at += strspn(at, " ");
        size_t length = strcspn(at, ",");
        read = add_lane(lanes, at, length);
        at += length;
        if (!*at)
            break;
    }
    if (read && lanes->count >= 2)
        return true;
    snprintf(message, SCENE_MESSAGE_SIZE,
             "cannot compare \"%.100s\": give 2 to %d methods or KEY=VALUE with commas between, "
             "as in reach,timer,natural",
             text, MAX_LANES);
    return false;
}

gp_build *lane_build(const lane_set *lanes, int lane, const gp_build *build,
                     char message[SETTING_MESSAGE_SIZE])
{
    const char *label = lanes->labels[lane];
    if (!strchr(label, '='))
        return build_with(build, "step.method", label, message);
    build_text_line setting_given;
    build_text_next(&label, &setting_given);
    return build_with(build, setting_given.key, setting_given.value, message);
}

bool lanes_check(const lane_set *lanes, const gp_build *build, char message[SCENE_MESSAGE_SIZE])
{
    for (int lane = 0; lanes->count > 1 && lane < lanes->count; lane++) {
        char fault[SETTING_MESSAGE_SIZE];
        gp_build *trial = lane_build(lanes, lane, build, fault);
        if (!trial) {
            snprintf(message, SCENE_MESSAGE_SIZE, "cannot compare \"%s\": %s", lanes->labels[lane],
                     fault);
            return false;
        }
        gp_build_destroy(trial);
    }
    return true;
}

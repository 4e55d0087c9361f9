/* Exports an animation as MP4, WebM or animated WebP, by feeding its pixels to ffmpeg. */
#pragma once

#include "export/job.h"

extern const exporter VIDEO_EXPORTER;

/* Whether the name's ending is that of a video. */
bool is_video_name(const char *path);

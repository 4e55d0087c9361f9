/* The numbers of coupled.c that are fitted to measured animals (docs/gait.md has the method). */
#pragma once

/* How far a bone turns forward of those that it is parallel to, under load and in mid-swing. The
 * square of each is the share of the leg's shortening that it takes up, and a leg's shares must add
 * up to less than 1. */
typedef struct joint_rule {
    double loaded, free;
} joint_rule;

static const joint_rule HOCK = {-0.12, 0.22}, WRIST = {0.1, -0.85}, BLADE = {0.45, 0};

#!/usr/bin/env python3
"""Compares Bob's joint angles with measured strides, or searches for a better fitted.h.

    scripts/gait_fit.py [--search] STRIDE.csv FROUDE [STRIDE.csv FROUDE ...]

The table has the columns percent, hip_deg, knee_deg and ankle_deg. docs/gait.md has the method.
"""

import math
import sys
from statistics import correlation, fmean

from fitting import Leg, moments, read_table, search, steady_strides

FITTED = ("TRAIL", "HEEL_RISE", "HEEL_RISE_START", "SLAP", "LIFT", "LIFT_PEAK", "LAG", "DROOP", "DROOP_PEAK",
          "LEVELLING", "EXTRA_SAG", "SKEW")
JERK_WEIGHT, WORTH_CHANGING = 0.3, 0.08  # degrees of cost


def heading(start: list[float], end: list[float]) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def flexion(leg: Leg, joint: str) -> float:
    hip, knee, ankle = leg["joints"]
    thigh, shin = (heading(a, b) % -360 + 90 for a, b in ((hip, knee), (knee, ankle)))
    return {"hip": thigh, "knee": thigh - shin, "ankle": heading(leg["heel"], leg["toe"]) - shin}[joint]


def compare(table: str, legs: list[Leg]) -> dict[str, tuple[float, float]]:
    """Each joint's RMS difference in degrees, and its correlation."""
    rows = read_table(table)
    fits = {}
    for joint in ("hip", "knee", "ankle"):
        measured = [row[joint + "_deg"] for row in rows]
        ours = [fmean(flexion(leg, joint) for leg in moments(legs, row["percent"])) for row in rows]
        errors = [a - b for a, b in zip(ours, measured)]
        zero = 0.0 if joint == "knee" else fmean(errors)
        fits[joint] = math.sqrt(fmean((error - zero) ** 2 for error in errors)), correlation(ours, measured)
    return fits


def cost(strides: list[tuple[str, float]]) -> float:
    """The RMS differences, plus the knee's sharpest change of rate in degrees a frame squared."""
    total = 0.0
    for table, froude in strides:
        legs = steady_strides("bob", froude)[0]
        knee = [flexion(leg, "knee") for leg in legs]
        total += sum(rms for rms, _ in compare(table, legs).values())
        total += JERK_WEIGHT * max(abs(a - 2 * b + c) for a, b, c in zip(knee, knee[1:], knee[2:]))
    return total


def main(arguments: list[str]) -> None:
    searching = arguments[:1] == ["--search"]
    tables, froudes = arguments[searching::2], arguments[searching + 1::2]
    if not tables or len(tables) != len(froudes):
        sys.exit(__doc__)
    strides = list(zip(tables, map(float, froudes)))
    if searching:
        search(FITTED, lambda: cost(strides), WORTH_CHANGING)
        return
    for table, froude in strides:
        for joint, (rms, r) in compare(table, steady_strides("bob", froude)[0]).items():
            print(f"{joint:5} {rms:4.1f} degrees RMS, r = {r:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])

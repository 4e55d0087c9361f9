#!/usr/bin/env python3
"""Compares Bob's joint angles with a measured stride.

    scripts/gait_fit.py STRIDE.csv FROUDE

The table has the columns percent, hip_deg, knee_deg and ankle_deg. docs/gait.md has the method.
"""

import csv
import json
import math
import os
import subprocess
import sys
from statistics import correlation, fmean
from typing import Any

FPS = 120
LEG_LENGTH = 0.87  # metres: Bob's thigh and shin
SETTLED_FROM, SECONDS = 4, 12


def near_leg_in_each_frame(froude: float) -> list[dict[str, Any]]:
    speed = math.sqrt(froude * 9.81 * LEG_LENGTH)
    trace = subprocess.check_output(
        [os.environ.get("GAITPAD", "build/gaitpad"), "trace", "--creature", "bob", "--terrain", "flat",
         "--speed", f"{speed:.3f}", "--from", str(SETTLED_FROM), "--time", str(SECONDS), "--fps", str(FPS)],
        text=True)
    return [json.loads(line)["legs"][0] for line in trace.splitlines()[1:]]


def heading(start: list[float], end: list[float]) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def flexion(leg: dict[str, Any], joint: str) -> float:
    hip, knee, ankle = leg["joints"]
    thigh, shin = (heading(a, b) % -360 + 90 for a, b in ((hip, knee), (knee, ankle)))
    return {"hip": thigh, "knee": thigh - shin, "ankle": heading(leg["heel"], leg["toe"]) - shin}[joint]


def main(table: str, froude: str) -> None:
    with open(table, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    legs = near_leg_in_each_frame(float(froude))
    strikes = [i for i in range(1, len(legs)) if legs[i]["planted"] and not legs[i - 1]["planted"]]
    moments = [[round(start + (end - start) * float(row["percent"]) / 100)
                for start, end in zip(strikes, strikes[1:])] for row in rows]
    for joint in ("hip", "knee", "ankle"):
        measured = [float(row[joint + "_deg"]) for row in rows]
        ours = [fmean(flexion(legs[i], joint) for i in frames) for frames in moments]
        errors = [a - b for a, b in zip(ours, measured)]
        zero = 0.0 if joint == "knee" else fmean(errors)
        rms = math.sqrt(fmean((error - zero) ** 2 for error in errors))
        print(f"{joint:5} {rms:4.1f} degrees RMS, r = {correlation(ours, measured):.2f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])

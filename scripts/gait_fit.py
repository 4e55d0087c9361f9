#!/usr/bin/env python3
"""Compares Bob's joint angles with measured strides, or searches for a better fitted.h.

    scripts/gait_fit.py [--search] STRIDE.csv FROUDE [STRIDE.csv FROUDE ...]

The table has the columns percent, hip_deg, knee_deg and ankle_deg. docs/gait.md has the method.
"""

import csv
import json
import math
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import correlation, fmean
from typing import Any

FPS = 120
LEG_LENGTH = 0.87  # metres: Bob's thigh and shin
SETTLED_FROM, SECONDS = 4, 12
FITTED, ADJUSTABLE = Path("src/walk/natural/fitted.h"), Path("build/adjustable")
PAIR = r"(\w+) = \{([\d.]+), ([\d.]+)\}"
JERK_WEIGHT, WORTH_CHANGING = 0.3, 0.08  # degrees of cost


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


def compare(table: str, legs: list[dict[str, Any]]) -> dict[str, tuple[float, float]]:
    """Each joint's RMS difference in degrees, and its correlation."""
    with open(table, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    strikes = [i for i in range(1, len(legs)) if legs[i]["planted"] and not legs[i - 1]["planted"]]
    moments = [[round(start + (end - start) * float(row["percent"]) / 100)
                for start, end in zip(strikes, strikes[1:])] for row in rows]
    fits = {}
    for joint in ("hip", "knee", "ankle"):
        measured = [float(row[joint + "_deg"]) for row in rows]
        ours = [fmean(flexion(legs[i], joint) for i in frames) for frames in moments]
        errors = [a - b for a, b in zip(ours, measured)]
        zero = 0.0 if joint == "knee" else fmean(errors)
        fits[joint] = math.sqrt(fmean((error - zero) ** 2 for error in errors)), correlation(ours, measured)
    return fits


def build_adjustable() -> dict[str, float]:
    """Builds a gaitpad that reads the numbers of fitted.h from its environment, and returns them."""
    header = FITTED.read_text()
    numbers = {f"{name}_{gait}": float(value) for name, *values in re.findall(PAIR, header)
               for gait, value in zip(("walk", "run"), values)}
    macros = "".join(f'#define {name} ((fitted){{atof(getenv("{name}_walk")), atof(getenv("{name}_run"))}})\n'
                     for name, _, _ in re.findall(PAIR, header))
    copy = ADJUSTABLE / FITTED.relative_to("src")
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_text(f"{header}#include <stdlib.h>\n{macros}")
    subprocess.run(["make", f"BUILD={ADJUSTABLE}", f"CFLAGS=-O2 -iquote {ADJUSTABLE}"], check=True)
    os.environ["GAITPAD"] = str(ADJUSTABLE / "gaitpad")
    return numbers


def cost(numbers: dict[str, float], strides: list[tuple[str, float]]) -> float:
    """The RMS differences, plus the knee's sharpest change of rate in degrees a frame squared."""
    os.environ.update({name: str(value) for name, value in numbers.items()})
    total = 0.0
    for table, froude in strides:
        legs = near_leg_in_each_frame(froude)
        knee = [flexion(leg, "knee") for leg in legs]
        total += sum(rms for rms, _ in compare(table, legs).values())
        total += JERK_WEIGHT * max(abs(a - 2 * b + c) for a, b, c in zip(knee, knee[1:], knee[2:]))
    return total


def search(strides: list[tuple[str, float]]) -> None:
    """Changes one number at a time, by ever smaller steps, for as long as that helps."""
    numbers = build_adjustable()
    least = cost(numbers, strides)
    for share in (0.4, 0.4, 0.2, 0.2, 0.1):
        for name in numbers:
            for sign in (1, -1):
                value = round(numbers[name] + sign * share * max(numbers[name], 0.02), 3)
                if value >= 0 and (tried := cost(numbers | {name: value}, strides)) < least - WORTH_CHANGING:
                    numbers[name], least = value, tried
                    print(f"{name} = {value}: cost {least:.2f}")


def main(arguments: list[str]) -> None:
    searching = arguments[:1] == ["--search"]
    tables, froudes = arguments[searching::2], arguments[searching + 1::2]
    if not tables or len(tables) != len(froudes):
        sys.exit(__doc__)
    strides = list(zip(tables, map(float, froudes)))
    if searching:
        search(strides)
        return
    for table, froude in strides:
        for joint, (rms, r) in compare(table, near_leg_in_each_frame(froude)).items():
            print(f"{joint:5} {rms:4.1f} degrees RMS, r = {r:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])

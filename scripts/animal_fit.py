#!/usr/bin/env python3
"""Compares the wolf's and the raptor's legs with measured animals, or searches for better fitted.h files.

    scripts/animal_fit.py [--search] FOLDER

FOLDER has a table for each of STRIDES, with the columns percent, hind_1, hind_2 ... and fore_1 ...: each
bone's angle in degrees from straight down, forward positive. docs/gait.md has the method and the sources.
"""

import cmath
import math
import sys
from itertools import accumulate
from pathlib import Path
from statistics import fmean
from typing import Iterator

from fitting import Leg, moments, read_table, search, steady_strides

# The measured animals' bones, in lengths of a hind leg.
SKELETONS: dict[str, dict[str, tuple[float, ...]]] = {
    "dog": {"hind": (0.36, 0.40, 0.24), "fore": (0.18, 0.34, 0.40, 0.16)},
    "labrador": {"hind": (0.40, 0.32, 0.28), "fore": (0.36, 0.33, 0.10)},
    "ostrich": {"hind": (0.22, 0.40, 0.38)}}
DOGS = ("dog", "labrador")
# The preset, the gait and its Froude number, and the animals of the tables ANIMAL-GAIT.csv.
STRIDES = (("wolf", "walk", 0.33, DOGS), ("wolf", "trot", 0.85, DOGS), ("wolf", "gallop", 3.5, DOGS),
           ("raptor", "run", 0.89, ("ostrich",)))
NEAR_LEGS = {"hind": 0, "fore": 2}
FITTED = ("HOCK", "WRIST", "BLADE", "PAW_LIFT", "BIRD_LIFT", "BIRD_LAG", "FOLD_PEAK",
          "GALLOP_LIFT", "GALLOP_PEAK", "GALLOP_LAG")
POINTS = 10
WORTH_CHANGING = 0.0015  # leg lengths
LARGEST = 0.85  # each number is a share, which must stay well under 1


def outline(bones: list[complex]) -> Iterator[complex]:
    """Evenly spaced points down a leg, from its hip and over its length. A point is x + y i."""
    lengths = [abs(bone) for bone in bones]
    for point in range(1, POINTS + 1):
        along = sum(lengths) * point / POINTS
        yield sum(bone * min(max((along - start) / abs(bone), 0), 1)
                  for bone, start in zip(bones, accumulate(lengths, initial=0.0))) / sum(lengths)


def distance(legs: list[Leg], table: Path, end: str, lengths: tuple[float, ...]) -> float:
    """The RMS distance between the two legs' outlines over a stride."""
    squares = []
    for row in read_table(table):
        measured = [cmath.rect(length, math.radians(row[f"{end}_{k + 1}"] - 90)) for k, length in enumerate(lengths)]
        for leg in moments(legs, row["percent"]):
            ours = [complex(*b) - complex(*a) for a, b in zip(leg["joints"], leg["joints"][1:])]
            squares += [abs(p - q) ** 2 for p, q in zip(outline(measured), outline(ours))]
    return math.sqrt(fmean(squares))


def distances(folder: Path) -> Iterator[tuple[str, float]]:
    for creature, gait, froude, animals in STRIDES:
        legs = steady_strides(creature, froude)
        for animal in animals:
            for end, lengths in SKELETONS[animal].items():
                yield (f"{creature} {gait}, {end} leg, from the {animal}'s",
                       distance(legs[NEAR_LEGS[end]], folder / f"{animal}-{gait}.csv", end, lengths))


def cost(folder: Path) -> float:
    """Fourth powers make the worst distances count most, so that the wolf lies between the two dogs."""
    return math.pow(sum(error**4 for _, error in distances(folder)), 1 / 4)


def main(arguments: list[str]) -> None:
    match arguments:
        case ["--search", folder]:
            search(FITTED, lambda: cost(Path(folder)), WORTH_CHANGING, LARGEST)
        case [folder] if not folder.startswith("-"):
            for name, error in distances(Path(folder)):
                print(f"{error:.3f} {name}")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])

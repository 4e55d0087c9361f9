"""What gait_fit.py and animal_fit.py share: steady strides, and a search over the fitted.h files."""

import csv
import json
import math
import os
import re
import subprocess
from pathlib import Path
from statistics import StatisticsError
from typing import Any, Callable, Collection

Leg = dict[str, Any]  # in one frame, as a trace has it
FPS = 120
SETTLED_FROM, SECONDS = 4, 12
ADJUSTABLE = Path("build/adjustable")
PAIR = r"(\w+) =\s+\{(-?[\d.]+), (-?[\d.]+)\}"


def trace(creature: str, *options: str) -> list[Any]:
    command = [os.environ.get("GAITPAD", "build/gaitpad"), "trace", "--creature", creature, "--terrain", "flat"]
    return [json.loads(line) for line in subprocess.check_output([*command, *options], text=True).splitlines()]


def steady_strides(creature: str, froude: float) -> list[list[Leg]]:
    """Each leg in each frame, on level ground. The Froude number goes by the first leg's length."""
    length = sum(trace(creature, "--time", "0.1")[0]["legs"][0]["bones"])
    frames = trace(creature, "--speed", f"{math.sqrt(froude * 9.81 * length):.3f}", "--from", str(SETTLED_FROM),
                   "--time", str(SECONDS), "--fps", str(FPS))[1:]
    return [list(leg) for leg in zip(*(frame["legs"] for frame in frames))]


def moments(legs: list[Leg], percent: float) -> list[Leg]:
    """The leg at this point of each stride, from its own footfall."""
    strikes = [i for i in range(1, len(legs)) if legs[i]["planted"] and not legs[i - 1]["planted"]]
    return [legs[round(start + (end - start) * percent / 100)] for start, end in zip(strikes, strikes[1:])]


def read_table(path: str | Path) -> list[dict[str, float]]:
    with open(path, encoding="utf-8-sig", newline="") as file:
        return [{name: float(value) for name, value in row.items()} for row in csv.DictReader(file)]


def build_adjustable() -> dict[str, float]:
    """Builds a gaitpad that reads each pair NAME from NAME_0 and NAME_1 in its environment, and returns those."""
    numbers: dict[str, float] = {}
    for original in Path("src").rglob("fitted.h"):
        header = original.read_text() + "#include <stdlib.h>\n"
        for name, *values in re.findall(PAIR, header):
            numbers |= {f"{name}_{k}": float(value) for k, value in enumerate(values)}
            header += f'#define {name} ((__typeof__({name})){{atof(getenv("{name}_0")), atof(getenv("{name}_1"))}})\n'
        copy = ADJUSTABLE / original.relative_to("src")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(header)
    subprocess.run(["make", f"BUILD={ADJUSTABLE}", f"CFLAGS=-O2 -iquote {ADJUSTABLE}"], check=True)
    os.environ["GAITPAD"] = str(ADJUSTABLE / "gaitpad")
    return numbers


def search(pairs: Collection[str], cost: Callable[[], float], worth_changing: float, largest: float = math.inf) -> None:
    """Changes one number at a time, by ever smaller steps, and prints each change that lowers the cost."""
    def cost_of(tried: dict[str, float]) -> float:
        os.environ.update({name: str(value) for name, value in tried.items()})
        try:
            return cost()
        except StatisticsError:  # with these numbers it takes no steps
            return math.inf

    numbers = build_adjustable()
    least = cost_of(numbers)
    for share in (0.4, 0.4, 0.2, 0.2, 0.1):
        for name in (name for name in numbers if name[:-2] in pairs):
            for sign in (1, -1):
                value = round(numbers[name] + sign * share * max(abs(numbers[name]), 0.02), 3)
                allowed = (value < 0) == (numbers[name] < 0) and abs(value) <= largest
                if allowed and (tried := cost_of(numbers | {name: value})) < least - worth_changing:
                    numbers[name], least = value, tried
                    print(f"{name} = {value}: cost {least:.3f}")

"""Timing and weighing whole processes, side by side."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

DODECA = (sys.executable, "-m", "dodeca")


class Result(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command: object, home: Path | None = None) -> Cost:
    """The wall time and peak memory of one run. It needs `wait4`, so Linux or macOS."""
    environment = os.environ | ({"DODECA_HOME": str(home)} if home else {})
    # A child's peak starts from its parent's size, so a small parent does the weighing.
    weigh = [sys.executable, "-S", __file__, *map(str, command)]
    report = subprocess.run(weigh, env=environment, stdout=subprocess.PIPE, check=True).stdout
    return Cost(*map(float, report.split()))


def best(costs: Sequence[Cost]) -> Cost:
    """The least of several runs, since noise only ever adds."""
    return Cost(*map(min, zip(*costs, strict=True)))


def at_most(work: str, ours: float, base: float, times: float, unit: str = "s") -> Result:
    measured = f"{ours / base:.2f}× ({ours:.3g} {unit}, beside {base:.3g} {unit})"
    return Result(work, measured, f"at most {times:g}×", ours <= times * base)


if __name__ == "__main__":
    began = time.perf_counter()
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    bytes_in_unit = 1 if sys.platform == "darwin" else 1024
    print(time.perf_counter() - began, usage.ru_maxrss * bytes_in_unit / 1e6)
    sys.exit(os.waitstatus_to_exitcode(status))

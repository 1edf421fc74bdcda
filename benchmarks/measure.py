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
    """The wall time and peak memory of one run."""
    environment = os.environ | ({"DODECA_HOME": str(home)} if home else {})
    # An installed package has its bytecode, so the project is allowed to keep its own too.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    # A child's peak starts from its parent's size, so a small parent does the weighing.
    weigh = [sys.executable, "-S", "-P", __file__, *map(str, command)]
    report = subprocess.run(weigh, env=environment, capture_output=True, check=True).stdout
    return Cost(*map(float, report.split()))


def side_by_side(
    *commands: Sequence[object], homes: Sequence[Path | None] = (None, None), runs: int = 7
) -> list[Cost]:
    """Run the commands turn about, and give each one's least cost, since noise only ever adds."""
    pairs = list(zip(commands, homes, strict=True))
    trials = [[cost(*command, home=home) for command, home in pairs] for _ in range(runs)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*trials, strict=True)]


def at_most(work: str, ours: float, base: float, times: float, unit: str = "s") -> Result:
    return Result(work, _ratio(ours, base, unit), f"at most {times:,}×", ours <= times * base)


def at_least(work: str, ours: float, base: float, times: float, unit: str) -> Result:
    return Result(work, _ratio(ours, base, unit), f"at least {times:,}×", ours >= times * base)


def _ratio(ours: float, base: float, unit: str) -> str:
    ratio, first, second = (f"{float(f'{x:.3g}'):,.10g}" for x in (ours / base, ours, base))
    return f"{ratio}× ({first} beside {second} {unit})"


if __name__ == "__main__":
    began = time.perf_counter()
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    bytes_in_unit = 1 if sys.platform == "darwin" else 1024
    print(time.perf_counter() - began, usage.ru_maxrss * bytes_in_unit / 1e6)
    sys.exit(os.waitstatus_to_exitcode(status))

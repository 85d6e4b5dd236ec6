"""Timing commands, and printing the figures."""

import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Mapping, Sequence

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
BIN = PROJECT / "build" / "bin"
REHEARSE = BIN / "rehearse"


@dataclass(frozen=True)
class Cost:
    seconds: float
    # Of the largest single process.
    megabytes: float


def cost_of(command: Sequence[str | Path], status: int = 0) -> Cost:
    """A figure counts only if the command ends as it should."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        _, raw_status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(raw_status)
    if process.returncode != status:
        raise SystemExit(f"{' '.join(map(str, command))} ended with {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def medians(work: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, float]:
    """Seconds. The contenders take turns, so that a drift in the machine's speed hits all alike."""
    times: dict[str, list[float]] = {name: [] for name in work}
    for _ in range(rounds):
        for name, run in work.items():
            times[name].append(run().seconds)
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def row(what: str, figure: str, ratio: str = "") -> None:
    print(f"  {what:<44}{figure:>12}   {ratio}".rstrip(), flush=True)

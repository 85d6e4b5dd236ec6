"""Timing commands, and printing the figures."""

import os
import re
import select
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
SECONDS_BETWEEN_LOOKS = 0.05


@dataclass(frozen=True)
class Cost:
    seconds: float
    # Of the command's own process, without its children.
    megabytes: float


def peak_megabytes(process_id: int) -> float:
    """So far, or 0 once it has ended. wait4 would count its children's peaks, and ours too."""
    status = Path(f"/proc/{process_id}/status").read_text()
    peak = re.search(r"^VmHWM:\s*(\d+) kB", status, re.MULTILINE)
    return int(peak[1]) / 1024 if peak else 0


def cost_of(command: Sequence[str | Path], status: int = 0) -> Cost:
    """A figure counts only if the command ends as it should."""
    megabytes = 0.0
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        ended = os.pidfd_open(process.pid)
        while not select.select([ended], [], [], SECONDS_BETWEEN_LOOKS)[0]:
            megabytes = max(megabytes, peak_megabytes(process.pid))
        os.close(ended)
    if process.returncode != status:
        raise SystemExit(f"{' '.join(map(str, command))} ended with {process.returncode}")
    return Cost(time.perf_counter() - start, megabytes)


def medians(work: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, float]:
    """Seconds. The contenders take turns, so that a drift in the machine's speed hits all alike."""
    times: dict[str, list[float]] = {name: [] for name in work}
    for _ in range(rounds):
        for name, run in work.items():
            times[name].append(run().seconds)
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def row(what: str, figure: str, ratio: str = "") -> None:
    print(f"  {what:<44}{figure:>12}   {ratio}".rstrip(), flush=True)

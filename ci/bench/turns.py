"""Many short dialogues with a small C program."""

import subprocess
import sys
from pathlib import Path

from measure import HERE, REHEARSE, Cost, cost_of, medians, row

TURNS = 20
# As it comes, pexpect sleeps for a second a case.
PLAIN_PEXPECT_CASES = 5


def build_adder(folder: Path) -> Path:
    subprocess.run(["gcc", "-O2", "-o", folder / "adder", HERE / "adder.c"], check=True)
    return folder / "adder"


def write_cases(folder: Path, cases: int, turns: int, word: str = "total") -> Path:
    folder.mkdir()
    for case in range(cases):
        lines = ["turns:", '  - prompt: "> "']
        total = 0
        for turn in range(1, turns):
            total += case + turn
            lines += [f"    send: {case + turn}", f"  - expect: {word} {total}", '    prompt: "> "']
        lines += ["    send: 0", "  - expect: bye", ""]
        (folder / f"{case}.yaml").write_text("\n".join(lines))
    return folder


def run(cases: Path, program: Path, jobs: int = 1, status: int = 0) -> Cost:
    return cost_of([REHEARSE, "run", cases, "-j", str(jobs), "--", program], status)


def pexpect(program: Path, cases: int, mode: str) -> Cost:
    return cost_of([sys.executable, HERE / "peer_pexpect.py", program, str(cases), str(TURNS), mode])


def benchmark(folder: Path, scale: float) -> None:
    cases = round(500 * scale)
    program = build_adder(folder)
    passing = write_cases(folder / "passing", cases, TURNS)
    failing = write_cases(folder / "failing", cases, TURNS, word="sum")
    work = {
        "one job": lambda: run(passing, program),
        "two jobs": lambda: run(passing, program, jobs=2),
        "failing": lambda: run(failing, program, status=1),
        "expect": lambda: cost_of(["expect", HERE / "peer.exp", program, str(cases), str(TURNS)]),
        "tuned": lambda: pexpect(program, cases, "tuned"),
    }
    each = {name: 1000 * seconds / cases for name, seconds in medians(work, rounds=3).items()}
    each["plain"] = 1000 * pexpect(program, PLAIN_PEXPECT_CASES, "plain").seconds / PLAIN_PEXPECT_CASES
    ours = each["one job"]

    print(f"{cases} cases of {TURNS} turns, time for each case")
    row("rehearse, one job", f"{ours:.2f} ms")
    for name, peer in (("expect", "expect"), ("tuned", "pexpect, delays off"), ("plain", "pexpect")):
        row(peer, f"{each[name]:.2f} ms", f"we take {ours / each[name]:.2g} of it")
    row("rehearse, two jobs", f"{each['two jobs']:.2f} ms", f"{ours / each['two jobs']:.2f} times as fast")
    row("rehearse, every case failing", f"{each['failing']:.2f} ms", f"{each['failing'] / ours:.2f} of passing")

"""What ten times the work costs."""

import shutil
from pathlib import Path
from typing import Callable

from classes import grade
from measure import HERE, Cost, row
from turns import build_adder, run, write_cases


def compare(what: str, size: int, work: Callable[[int], Cost]) -> None:
    small, large = work(size), work(10 * size)
    memory = f"{small.megabytes:.0f} MB to {large.megabytes:.0f} MB"
    ratio = f"{large.seconds / small.seconds:.1f} times the time; {memory}"
    row(f"{size:,} to {10 * size:,} {what}", f"{large.seconds:.2f} s", ratio)


def benchmark(folder: Path, scale: float) -> None:
    adder = build_adder(folder)

    def cases(count: int) -> Cost:
        return run(write_cases(folder / f"cases-{count}", count, 20), adder)

    def turns(count: int) -> Cost:
        return run(write_cases(folder / f"turns-{count}", 1, count), adder)

    def output(count: int) -> Cost:
        # The spaces keep the texts from being equal, so that every line is tidied and compared.
        case = folder / f"output-{count}.yaml"
        lines = "".join(f"  {number}\n" for number in range(1, count + 1))
        case.write_text(f"args: [-f, '%.0f ', {count}]\nlimits: {{output: 8MB}}\nstdout: |\n{lines}")
        return run(case, Path("/usr/bin/seq"))

    def submissions(count: int) -> Cost:
        suite = write_cases(folder / f"suite-{count}", 5, 20)
        people = folder / f"class-{count}"
        people.mkdir()
        for number in range(count):
            source = Path(shutil.copy(HERE / "adder.c", people / f"student-{number}.c"))
            source.write_text(f"{source.read_text()}// Copy {number}\n")
        return grade(suite, people, folder / f"marks-{count}")

    print("Ten times the work")
    compare("cases", round(500 * scale), cases)
    compare("turns in a case", 5000, turns)
    compare("lines of output", 50_000, output)
    compare("submissions", round(100 * scale), submissions)

"""Runs clang-tidy on what the build compiles, but not again on what it has already found clean.

Usage: tidy.py BUILD FILE...

A unit is checked if it reads one of the files. It counts as clean only while its flags, every file
that it reads, clang-tidy and the checks are all as they were, so a new machine checks everything.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

PROJECT = Path(__file__).resolve().parents[1]
CLEAN = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rehearse" / "tidy"


class Unit(TypedDict):
    directory: str
    command: str
    file: str


@functools.cache
def digest_of(path: Path) -> str:
    """The same in every checkout."""
    return hashlib.sha256(path.read_bytes().replace(bytes(PROJECT), b"")).hexdigest()


@functools.cache
def tool_version() -> str:
    return subprocess.check_output(["clang-tidy", "--version"], text=True)


def files_read_by(unit: Unit) -> list[Path]:
    words = shlex.split(unit["command"])
    words[words.index("-o") + 1] = "-"
    rule = subprocess.check_output([*words, "-M"], cwd=unit["directory"], text=True)
    return [Path(unit["directory"], name).resolve() for name in shlex.split(rule.replace("\\\n", ""))[1:]]


def stamp_for(unit: Unit, files: list[Path]) -> Path:
    flags = unit["command"].replace(str(PROJECT), "")
    parts = [tool_version(), flags, *map(digest_of, [PROJECT / ".clang-tidy", *files])]
    return CLEAN / hashlib.sha256("\n".join(parts).encode()).hexdigest()


def complaints_on(unit: Unit, build: str, wanted: set[Path]) -> str:
    files = files_read_by(unit)
    stamp = stamp_for(unit, files)
    if wanted.isdisjoint(files) or stamp.exists():
        return ""
    command = ["clang-tidy", "-p", build, "--quiet", unit["file"]]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        return f"{run.stdout}{run.stderr}clang-tidy fails on {unit['file']}\n"
    stamp.touch()
    return ""


def unused_usings(path: Path) -> str:
    """clang-tidy looks for these only in the file that includes the others."""
    text = path.read_text()
    names = re.findall(r"^using [\w:]+::(\w+);", text, re.MULTILINE)
    unused = [name for name in names if not re.search(rf"(?<!::)\b{name}\b", text)]
    return "".join(f"{path}: the using declaration of {name} is not used\n" for name in unused)


def main() -> int:
    build, *names = sys.argv[1:]
    wanted = {Path(name).resolve() for name in names}
    units: list[Unit] = json.loads(Path(build, "compile_commands.json").read_text())
    CLEAN.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        complaints = "".join(pool.map(lambda unit: complaints_on(unit, build, wanted), units))
    complaints += "".join(map(unused_usings, sorted(wanted)))
    print(complaints, end="")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())

"""Marks one sample submission with each of its switches.

Every wrong- switch must lose marks; the plain program and every habit- switch must lose none.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

GAMES = Path(__file__).resolve().parent
SUITES = GAMES.parent / "transcripts"

# The most that a slip in the wording of one message may cost.
WORDING_SHARE = 0.2


@dataclass
class Marks:
    share_lost: float
    failed: list[str]


def build(sources: list[Path], language: str, out: Path) -> list[str]:
    """Returns the command that runs the submission."""
    if language == "c":
        flags = ["-O1", "-Wall", "-Wextra", "-Werror"]
        c_files = [source for source in sources if source.suffix == ".c"]
        subprocess.run(["cc", *flags, "-o", str(out / "sample"), *map(str, c_files)], check=True)
        return [str(out / "sample")]
    if language == "java":
        subprocess.run(["javac", "-d", str(out), *map(str, sources)], check=True)
        main_file = next(source for source in sources if "void main(" in source.read_text())
        return ["java", "-cp", str(out), main_file.stem]
    return [sys.executable, str(sources[0])]


def switches_in(sources: list[Path]) -> list[str]:
    text = "".join(source.read_text() for source in sources)
    return sorted(set(re.findall(r'"((?:wrong|habit)-[a-z-]+)"', text)))


def mark(rehearse: str, suite: Path, command: list[str], report: Path) -> Marks:
    run = subprocess.run(
        [rehearse, "run", str(suite), "--report", f"json={report}", "--", *command],
        capture_output=True,
        text=True,
        check=False,
    )
    # Any other status is a fault of the harness or the suite, which must not pass for a catch.
    if run.returncode not in (0, 1):
        sys.exit(f"{' '.join(command)}: status {run.returncode}\n{run.stdout}{run.stderr}")
    result = json.loads(report.read_text())
    failed = [case for case in result["cases"] if case["verdict"] not in ("pass", "skipped")]
    return Marks(
        share_lost=1 - result["score"] / result["max_score"],
        failed=[Path(case["file"]).stem for case in failed],
    )


def complaint(switch: str, marks: Marks) -> str | None:
    if not switch.startswith("wrong-"):
        return "a correct program fails" if marks.failed else None
    if marks.share_lost == 0:
        return "the mistake costs nothing"
    if switch.startswith("wrong-text-") and marks.share_lost > WORDING_SHARE:
        return "a slip in the wording costs too much"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rehearse", help="the built command")
    parser.add_argument("game", choices=["pacman", "treasure"])
    parser.add_argument("language", choices=["c", "java", "python"])
    parser.add_argument("switches", nargs="*", help="default: none, then each in turn")
    options = parser.parse_args()

    folder = GAMES / options.game / "submissions" / options.language
    sources = sorted(path for path in folder.iterdir() if path.is_file())
    known = ["none", *switches_in(sources)]
    if len(known) == 1 or not set(options.switches) <= set(known):
        parser.error(f"the switches found in {folder} are: {', '.join(known)}")

    complaints = []
    with tempfile.TemporaryDirectory() as scratch:
        program = build(sources, options.language, Path(scratch))
        for switch in options.switches or known:
            command = ["env", f"SAMPLE_SWITCH={switch}", *program]
            report = Path(scratch) / "report.json"
            marks = mark(options.rehearse, SUITES / options.game, command, report)
            print(f"{switch:38} {marks.share_lost:4.0%}", *marks.failed, flush=True)
            if text := complaint(switch, marks):
                complaints.append(f"FAILED {switch}: {text}")
    print(*complaints, sep="\n")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())

"""Builds the made-up sample submissions, and marks them with a game's suite."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

GAMES = Path(__file__).resolve().parent
SUITES = GAMES.parent / "transcripts"

# A pattern for a whole line, and what is printed in its place: see reword.c.
Edit = tuple[str, str]


@dataclass
class Marks:
    share_lost: float
    # The cases' file names, without folder or ending.
    failed: list[str]
    slips: list[str]

    def __str__(self) -> str:
        slips = [f"slips: {len(self.slips)}"] if self.slips else []
        return " ".join([f"{self.share_lost:4.0%}", *slips, *self.failed])


def build(sources: list[Path], language: str, out: Path) -> list[str]:
    """Returns the command that runs the submission."""
    if language == "c":
        flags = ["-O1", "-Wall", "-Wextra", "-Werror"]
        c_files = [source for source in [*sources, GAMES / "reword.c"] if source.suffix == ".c"]
        subprocess.run(["cc", *flags, "-o", str(out / "sample"), *map(str, c_files)], check=True)
        return [str(out / "sample")]
    if language == "java":
        subprocess.run(["javac", "-d", str(out), *map(str, sources)], check=True)
        main_file = next(source for source in sources if "void main(" in source.read_text())
        return ["java", "-cp", str(out), main_file.stem]
    return [sys.executable, str(sources[0])]


class Sample:
    def __init__(self, rehearse: str, game: str, language: str, scratch: Path) -> None:
        folder = GAMES / game / "submissions" / language
        sources = sorted(path for path in folder.iterdir() if path.is_file())
        text = "".join(source.read_text() for source in sources)
        self.switches = sorted(set(re.findall(r'"((?:wrong|habit)-[a-z-]+)"', text)))
        self.program = build(sources, language, scratch)
        self.report = scratch / "report.json"
        self.run = [rehearse, "run", str(SUITES / game), "--report", f"json={self.report}"]
        # As a submission gets one. Some mistakes show in more cases or fewer by the luck of the draw.
        self.run += ["--seed", "1"] if game == "treasure" else []

    def mark(self, switch: str = "none", edits: Sequence[Edit] = ()) -> Marks:
        """Only the sample in C takes edits."""
        variables = [f"SAMPLE_SWITCH={switch}"]
        if edits:
            variables.append("SAMPLE_EDITS=" + "".join(f"^{old}$\n{new}\n" for old, new in edits))
        return self.mark_command(["env", *variables, *self.program])

    def mark_command(self, command: list[str]) -> Marks:
        run = subprocess.run([*self.run, "--", *command], capture_output=True, text=True, check=False)
        # Any other status is a fault of the harness or the suite, which must not pass for a catch.
        if run.returncode not in (0, 1):
            sys.exit(f"{' '.join(command)}: status {run.returncode}\n{run.stdout}{run.stderr}")
        result = json.loads(self.report.read_text())
        entries = [case for case in result["cases"] if case["verdict"] not in ("pass", "skipped")]
        return Marks(
            share_lost=1 - result["score"] / result["max_score"],
            failed=[Path(case["file"]).stem for case in entries if case["verdict"] != "slip"],
            slips=[case["name"] for case in entries if case["verdict"] == "slip"],
        )

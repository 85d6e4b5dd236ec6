#!/usr/bin/env python3
"""Makes up a class for Pacman: a download and a gradebook, both shaped as Canvas's.

Usage: sample_class.py FOLDER

Nobody in it is real. Each submission is the sample solution in C with a few mistakes put in.
"""

import csv
import sys
import zipfile
from pathlib import Path

SOURCES = Path(__file__).parent / "submissions" / "c"
FIRST_ID = 1001

# Slips are made by changing the text of the source. Any other name is one of the sample's switches.
SLIPS = {
    "no-full-stop": ("Bye Bye Player.", "Bye Bye Player"),
    "no-semicolon": ("static bool paused;", "static bool paused"),
}

MISTAKES: list[list[str]] = [
    [],
    ["no-full-stop"],
    ["no-full-stop", "wrong-text-wall"],
    ["wrong-hit-is-a-move"],
    [],
    ["no-full-stop", "wrong-upper-diagonal", "wrong-text-created"],
    ["no-semicolon"],
    ["no-full-stop"],
    ["wrong-hit-is-a-move", "wrong-text-pause", "wrong-resume-at-start"],
    ["habit-crlf"],
    ["no-full-stop", "wrong-two-arguments-crash"],
    ["wrong-text-wall", "wrong-hit-messages-swapped"],
    ["no-full-stop", "wrong-hit-is-a-move", "wrong-upper-diagonal", "wrong-lower-diagonal"],
    [],
    ["wrong-text-wall"],
    ["no-full-stop", "wrong-text-created"],
    ["wrong-length-and-width-swapped"],
    ["no-full-stop", "wrong-upper-case-only"],
    ["wrong-score-one-decimal", "wrong-text-wall"],
    ["no-full-stop"],
]


def with_mistakes(source: str, mistakes: list[str]) -> str:
    for mistake in mistakes:
        source = source.replace(*SLIPS.get(mistake, ("", "")))
    source = source.replace('getenv("SAMPLE_SWITCH")', f'"{" ".join(mistakes)}"')
    return source.replace("strcmp(chosen, name) == 0", "strstr(chosen, name) != NULL")


def write_download(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for index, mistakes in enumerate(MISTAKES):
            late = "_LATE" if index == 8 else ""
            for number, file in enumerate(sorted(SOURCES.iterdir())):
                name = f"sample{index + 1:02}{late}_{FIRST_ID + index}_{index}{number}_{file.name}"
                download.writestr(name, with_mistakes(file.read_text(), mistakes))


def write_gradebook(path: Path) -> None:
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["Student", "ID", "SIS User ID", "Section", "Quiz (811)", "Pacman (812)"])
        rows.writerow(["    Points Possible", "", "", "", "10.00", "20.00"])
        # One more than handed anything in.
        for index in range(len(MISTAKES) + 1):
            rows.writerow([f"Sample, {index + 1:02}", FIRST_ID + index, f"{index:06}", "A", "8.50", ""])


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: sample_class.py FOLDER")
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    write_download(folder / "submissions.zip")
    write_gradebook(folder / "gradebook.csv")


if __name__ == "__main__":
    main()

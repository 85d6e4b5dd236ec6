"""What the tests of `grade` share: a tiny assignment, and made-up submissions for it."""

import csv
import io
import json
import subprocess
import zipfile
from typing import Any

from workspace import Json, Workspace

PYTHON = 'print("Twice is", 2 * int(input("Number? ")))\n'
C = """#include <stdio.h>
int main(void) { int n; printf("Number? "); scanf("%d", &n); printf("Twice is %d\\n", 2 * n); }
"""
CPP = """#include <cstdio>
int main() { auto n = 0; std::printf("Number? "); std::scanf("%d", &n); std::printf("Twice is %d\\n", 2 * n); }
"""
JAVA = """public class Game {
  public static void main(String[] args) {
    System.out.print("Number? ");
    System.out.println("Twice is " + 2 * new java.util.Scanner(System.in).nextInt());
  }
}
"""


def case(number: int, more: str = "") -> str:
    turns = f'[{{prompt: "Number? ", send: {number}}}, {{expect: Twice is {2 * number}}}]'
    return f"turns: {turns}\n{more}"


def zipped(files: dict[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return buffer.getvalue()


class Grading(Workspace):
    """Has suite/, which is out of 3: a visible case for 1 point and a hidden one for 2."""

    def setUp(self) -> None:
        super().setUp()
        self.write("suite/small.yaml", case(2))
        self.write("suite/unseen.yaml", case(4321, "hidden: true\npoints: 2\nname: Big numbers"))

    def grade(
        self, *flags: str, source: str = "class", out: str = "out", status: int = 0, **options: Any
    ) -> subprocess.CompletedProcess[str]:
        result = self.rehearse("grade", "suite", source, "--out", out, *flags, **options)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def results(self, out: str = "out") -> dict[str, Json]:
        entries = json.loads(self.read(f"{out}/results.json"))["submissions"]
        return {entry["id"]: entry for entry in entries}

    def scores(self, out: str = "out") -> dict[str, float | None]:
        return {name: entry["score"] for name, entry in self.results(out).items()}

    def verdicts(self, name: str, out: str = "out") -> list[str]:
        return [entry["verdict"] for entry in self.results(out)[name]["cases"]]

    def rows(self) -> list[dict[str, str]]:
        with open(self.folder / "out/grades.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

"""`cmake --install` gives a rehearse that needs nothing of the checkout."""

import json
import os
import re
import shutil
import subprocess
import unittest

from workspace import BIN, PROJECT, Workspace


class Installed(Workspace):
    def setUp(self):
        super().setUp()
        first = self.folder / "first"
        # That component is everything. Naming it spares the manifest of a real install.
        install = ["cmake", "--install", BIN.parent, "--prefix", first, "--component", "Unspecified"]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        self.prefix = first.rename(self.folder / "moved since")
        self.share = self.prefix / "share/rehearse"

    def use(self, *arguments, **options):
        """Runs the installed command with the checkout and its build out of sight."""
        covers = [word for path in (PROJECT, BIN.parent) for word in ("--tmpfs", path)]
        result = subprocess.run(
            ["bwrap", "--dev-bind", "/", "/", *covers, self.prefix / "bin/rehearse", *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            **{"input": "", **options},
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def test_it_plays_both_games(self):
        self.assertEqual(os.listdir(self.prefix / "bin"), ["rehearse"])
        self.assertIn("Bye Bye Player.", self.use("play", "pacman", input="5\n"))
        self.assertIn("treasure", self.use("play", "treasure", input="1\n1\n" * 10))

    def test_it_replays_the_shipped_suites(self):
        report = json.loads(self.use("run", self.share / "transcripts", "--exact", "--report", "json"))
        shipped = [path for path in PROJECT.glob("transcripts/**/*.yaml") if path.stem != "suite"]
        self.assertEqual([case["verdict"] for case in report["cases"]], ["pass"] * len(shipped))

    def test_it_grades_a_sample(self):
        shutil.copytree(self.share / "samples/pacman/c", self.folder / "class/ann")
        self.use("grade", self.share / "transcripts/pacman", "class", "--out", "marks")
        [ann] = json.loads(self.read("marks/results.json"))["submissions"]
        self.assertEqual(ann["score"], ann["max_score"])

    def test_the_manual_is_whole(self):
        manual = self.prefix / "share/doc/rehearse"
        for page in re.findall(r"\]\((docs/[^)#]+)", (manual / "README.md").read_text()):
            self.assertTrue((manual / page).is_file(), page)
        self.assertTrue((self.share / "schema/rehearse.schema.json").is_file())
        man_page = (self.prefix / "share/man/man1/rehearse.1").read_text()
        for text in (".SS run\n", ".SS play\n", ".SS grade\n", r"\-\-no\-sandbox"):
            self.assertIn(text, man_page)


if __name__ == "__main__":
    unittest.main()

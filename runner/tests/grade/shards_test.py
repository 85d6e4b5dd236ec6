"""`--shard` and `merge`."""

import json
import shutil
import unittest

from grading import PYTHON, Grading, case

NAMES = ["ann", "bob", "cat", "dan", "eve", "fay"]
WRONG = PYTHON.replace("2 *", "2 +")


class RunShards(Grading):
    def files(self, *flags):
        return [entry["file"] for entry in self.report("suite", ["true"], *flags)]

    def test_shards_cover_each_case_once(self):
        for number in range(3):
            self.write(f"suite/more/{number}.yaml", case(number))
        shards = [self.files("--shard", f"{number}/3") for number in (1, 2, 3)]
        self.assertEqual([len(shard) for shard in shards], [2, 2, 1])
        self.assertCountEqual(sum(shards, []), self.files())

    def test_a_shard_with_no_case_passes(self):
        result = self.rehearse("run", "suite", "--shard", "3/3", "--", "true")
        self.assertEqual((result.returncode, result.stdout.strip()), (0, "0 passed. Score: 0 of 0."))

    def test_bad_shards_are_refused(self):
        for text in ("0/2", "3/2", "2", "", "1/2/2", "a/b", "1/-1", "1/99999999999999999999"):
            result = self.rehearse("run", "suite", "--shard", text, "--", "true")
            self.assertEqual(result.returncode, 2, text)
            self.assertIn("--shard needs K/N", result.stderr)


class Merging(Grading):
    def setUp(self):
        super().setUp()
        for name in NAMES:
            self.write(f"class/{name}/game.py", WRONG if name == "bob" else PYTHON)

    def shards(self, count=2):
        for number in range(1, count + 1):
            self.grade("--shard", f"{number}/{count}", out=f"part{number}")
        return [f"part{number}" for number in range(1, count + 1)]

    def merge(self, *arguments):
        result = self.rehearse("merge", *arguments, "--out", "out")
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def refused(self, reason, *arguments):
        result = self.rehearse("merge", *arguments, "--out", "out")
        self.assertEqual(result.returncode, 2)
        self.assertIn(reason, result.stderr)
        self.assertFalse((self.folder / "out").exists())

    def test_merged_shards_are_the_class_graded_whole(self):
        self.write("class/notes.pdf", "Nobody's.")
        parts = self.shards(8)
        shares = [list(self.results(part)) for part in parts]
        self.assertIn([], shares)
        self.assertCountEqual(sum(shares, []), NAMES)
        self.merge(*reversed(parts))
        self.grade(out="whole")
        for name in ("grades.csv", "results.json", "feedback/bob.txt"):
            self.assertEqual(self.read(f"out/{name}"), self.read(f"whole/{name}"))
        self.assertEqual(json.loads(self.read("out/results.json"))["unplaced"], ["notes.pdf"])
        self.assertIn("0 builds; 0 cases run, 12 judged from recordings", self.grade().stdout)

    def test_students_come_and_go_and_the_rest_stay_in_their_shards(self):
        parts = self.shards()
        # By SHA-256. Results folders outlast releases, so this must stay.
        self.assertEqual(list(self.results("part1")), ["bob", "dan", "fay"])
        self.merge(*parts)
        (self.folder / "class/ann").rename(self.folder / "class/abe")
        printed = self.merge(*self.shards())
        self.assertIn("1 build; 2 cases run, 10 judged from recordings", printed)
        self.assertEqual(self.results()["ann"]["status"], "missing")
        self.assertEqual(self.scores()["abe"], 3)

    def test_overrides_belong_to_the_merged_folder(self):
        parts = self.shards()
        self.write("part1/overrides.yaml", "- {student: bob, score: 2.5, reason: Appeal}")
        self.refused("part1 has overrides", *parts)
        (self.folder / "out").mkdir()
        (self.folder / "part1/overrides.yaml").rename(self.folder / "out/overrides.yaml")
        self.merge(*parts)
        self.assertEqual(self.scores()["bob"], 2.5)

    def test_shards_that_do_not_add_up_are_refused(self):
        self.shards(3)
        self.refused("shard 2/3 is missing", "part1", "part3")
        self.refused("part1 and part1 are both shard 1/3", "part1", "part1", "part3")
        self.refused("class is not a results folder", "part1", "class")
        self.grade("--shard", "2/2", out="half")
        self.refused("they are shards 1/3 and 2/2", "part1", "half")
        self.grade(out="whole")
        self.refused("whole is not a shard", "whole")

    def test_an_unfinished_shard_is_refused(self):
        parts = self.shards()
        (self.folder / "part2/grades.csv").unlink()
        (self.folder / "part2/grades.csv").mkdir()
        self.grade("--shard", "2/2", out="part2", status=2)
        self.refused("the grading in part2 has not finished", *parts)

    def test_another_suite_is_refused(self):
        parts = self.shards()
        self.write("suite/suite.yaml", "{version: 1, ignore: [case]}")
        self.refused("graded with a different suite than", *parts)
        self.grade("--shard", "2/2", out="part2")
        self.refused("graded with different suites", *parts)

    def test_another_download_is_refused(self):
        parts = self.shards()
        self.write("class/late/game.py", PYTHON)
        self.grade("--shard", "2/2", out="part2")
        self.refused("downloads with different students", *parts)

    def test_the_suite_may_move(self):
        parts = self.shards()
        shutil.move(self.folder / "suite", self.folder / "a/b")
        self.refused("name it with --suite", *parts)
        self.merge(*parts, "--suite", "a/b")
        self.assertEqual(list(self.scores()), NAMES)

    def test_a_folder_keeps_to_its_shard(self):
        self.grade("--shard", "1/2")
        for flags in (["--shard", "2/2"], []):
            self.assertIn("out holds shard 1/2", self.grade(*flags, status=2).stderr)
        self.grade(out="whole")
        result = self.grade("--shard", "1/2", out="whole", status=2)
        self.assertIn("whole holds a whole class", result.stderr)

    def test_slurm_is_named_when_it_is_absent(self):
        result = self.grade("--slurm", "2", status=2, env={"PATH": str(self.folder)})
        self.assertIn("--slurm needs Slurm's commands", result.stderr)


if __name__ == "__main__":
    unittest.main()

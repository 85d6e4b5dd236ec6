"""Marks, what is written about them, and grading again."""

import json
import shutil
import sqlite3
import subprocess
import unittest
from contextlib import closing

from grading import JAVA, PYTHON, Grading, case, zipped
from workspace import REHEARSE


class Marks(Grading):
    def test_missing_not_graded_and_zero_stay_distinct(self):
        self.write("class/zero/game.py", "print('no')")
        self.write("class/refused.zip", zipped({"../game.py": PYTHON}))
        self.write("class/stray.txt", "")
        (self.folder / "class/empty").mkdir()
        self.assertIn("stray.txt", self.grade(status=2).stdout)
        self.assertEqual(
            [(row["id"], row["status"], row["score"], row["max_score"]) for row in self.rows()],
            [
                ("empty", "missing", "", "3"),
                ("refused", "not-graded", "", "3"),
                ("zero", "graded", "0", "3"),
            ],
        )
        self.assertEqual(self.scores(), {"empty": None, "refused": None, "zero": 0})
        self.assertEqual(json.loads(self.read("out/results.json"))["unplaced"], ["stray.txt"])

    def test_feedback_leaves_out_hidden_cases(self):
        self.write("class/ann/game.py", PYTHON.replace("2 *", "3 *"))
        self.grade()
        feedback = self.read("out/feedback/ann.txt")
        self.assertIn("Twice is 6", feedback)
        self.assertIn("0 of 1 hidden case passed (0 of 2)", feedback)
        for detail in ["4321", "8642", "12963", "Big numbers", "unseen", str(self.folder)]:
            self.assertNotIn(detail, feedback)
        self.assertIn("8642", self.results()["ann"]["cases"][1]["message"])

    def test_students_text_stays_text(self):
        names = ["=1+1", "@SUM(A1)", "a;-1", 'x",y', "\x1b[2Jred\x9b", "two\nlines", "李明"]
        for name in names:
            self.write(f"class/{name}/game.py", r"print('\x1b[31m\x9b\0'); input()")
        shown = self.grade().stdout
        self.assertEqual(set(self.results()), set(names))
        self.assertLessEqual(
            {"'=1+1", "'@SUM(A1)", "a;'-1", 'x",y', "李明"}, {row["id"] for row in self.rows()}
        )
        feedback = [self.read(f"out/{entry['feedback']}") for entry in self.results().values()]
        self.assertEqual(len(set(feedback)), len(names))
        for text in [shown, self.read("out/grades.csv"), self.read("out/results.json"), *feedback]:
            self.assertNotRegex(text, "[\x1b\x9b\0]")

    def test_a_platforms_download_gives_each_group_member_a_row(self):
        index = "submission_1:\n  :submitters:\n  - {':sid': '007', ':name': Ann}\n  - {':sid': 8}\n"
        files = {"export/submission_metadata.yml": index, "export/submission_1/game.py": PYTHON}
        self.write("export.zip", zipped({**files}))
        self.assertIn("2 students from Gradescope", self.grade(source="export.zip").stdout)
        self.assertEqual(self.scores(), {"007": 3, "8": 3})
        self.assertEqual(self.results()["8"]["group"], ["007"])

    def test_part_credit_is_for_spacing_and_case_alone(self):
        self.write("suite/suite.yaml", "part_credit: 0.5\nrepeat: 3")
        self.write("class/case/game.py", PYTHON.replace("Twice is", "twice  IS"))
        self.write("class/word/game.py", PYTHON.replace("Twice is", "twice was"))
        self.write("class/status/game.py", PYTHON.replace("Twice", "twice") + "exit(1)")
        self.grade()
        self.assertEqual(self.scores(), {"case": 1.5, "word": 0, "status": 0})
        self.assertIn("0 cases run", self.grade().stdout)

    def test_a_source_rule_costs_its_penalty_but_never_below_zero(self):
        self.write("suite/suite.yaml", "submission: {forbid: [{code: System.exit, penalty: 2}]}")
        exits = JAVA.replace("nextInt());", "nextInt());\nSystem.exit(0);")
        self.write("class/exits/Game.java", exits)
        self.write("class/wrong/Game.java", exits.replace("nextInt()", "nextInt() % 100"))
        self.write("class/comment/Game.java", JAVA + "// System.exit(0);")
        self.grade()
        self.assertEqual(self.scores(), {"comment": 3, "exits": 1, "wrong": 0})
        self.assertIn("Game.java:5: broken-rule", self.read("out/feedback/exits.txt"))
        self.assertEqual([row["penalty"] for row in self.rows()], ["0", "2", "1"])

    def test_a_time_limit_is_tried_again_alone_and_only_once(self):
        self.write("suite/suite.yaml", "limits: {time: 500ms}")
        (self.folder / "suite/unseen.yaml").unlink()
        program = """import sys, time
with open({log!r}, "a+") as log:
    log.write("{name} "); log.seek(0); runs = log.read().count("{name}")
while runs <= {slow_runs} and time.process_time() < 20: pass
"""
        for name, slow_runs in {"always": 9, "once": 1, "quick": 0}.items():
            start = program.format(log=str(self.folder / "log"), name=name, slow_runs=slow_runs)
            self.write(f"class/{name}/game.py", start + PYTHON)
        for _ in range(2):
            self.grade("--no-sandbox", "-j3", env={"PATH": "/usr/bin"})
            self.assertEqual(self.scores(), {"always": 0, "once": 1, "quick": 1})
            self.assertEqual(self.read("log").split()[3:], ["always", "once"])


class GradingAgain(Grading):
    def setUp(self):
        super().setUp()
        self.write("class/ann/game.py", PYTHON)
        self.write("class/bob/game.py", PYTHON.replace("Twice", "Double"))

    def test_a_change_of_judging_runs_nothing_and_says_who_rose_or_fell(self):
        self.grade()
        self.write("suite/suite.yaml", "accept: [[Twice, Double]]")
        shown = self.grade().stdout
        self.assertIn("0 builds; 0 cases run, 4 judged", shown)
        self.assertRegex(shown, r"grading:\n  bob +rose from 0 to 3\n\n")
        self.write("suite/small.yaml", case(2).replace("is 4", "is four"))
        shown = self.grade().stdout
        self.assertIn("0 cases run", shown)
        self.assertRegex(shown, "ann +fell from 3 to 2")

    def test_only_what_changed_is_run(self):
        self.grade()
        self.write("suite/small.yaml", case(3))
        self.assertIn("0 builds; 2 cases run, 2 judged", self.grade().stdout)
        self.write("class/bob/game.py", PYTHON)
        self.write("class/cy/game.py", PYTHON)
        self.assertIn("2 builds; 4 cases run, 2 judged", self.grade().stdout)
        self.write("suite/suite.yaml", "limits: {memory: 100MB}")
        self.assertIn("0 builds; 6 cases run, 0 judged", self.grade().stdout)

    def test_a_random_program_keeps_its_draws(self):
        self.write("class/bob/game.py", "import random; print(random.random())")
        self.grade()
        before = self.results()["bob"]["cases"][0]["message"]
        self.write("suite/suite.yaml", "ignore: [case]\npoints: 5")
        self.grade()
        self.assertEqual(self.results()["bob"]["cases"][0]["message"], before)

    def test_whoever_drops_out_of_the_download_is_missing_and_loses_nothing(self):
        self.grade()
        shutil.move(self.folder / "class/ann", self.folder / "ann")
        self.assertRegex(self.grade().stdout, "ann +changed from 3 to missing")
        shutil.move(self.folder / "ann", self.folder / "class/ann")
        self.assertIn("0 cases run", self.grade().stdout)
        self.assertEqual(self.scores()["ann"], 3)

    def test_a_folder_that_is_not_ours_is_left_alone(self):
        self.write("mine/grades.csv", "precious")
        self.assertIn("would overwrite its grades.csv", self.grade(out="mine", status=2).stderr)
        self.assertEqual(self.read("mine/grades.csv"), "precious")
        self.assertIn("inside the submissions", self.grade(out="class/out", status=2).stderr)
        self.grade()
        with closing(sqlite3.connect(self.folder / "out/results.db")) as database:
            database.execute("PRAGMA user_version = 99")
        self.assertIn("results of format 99", self.grade(status=2).stderr)

    def test_it_resumes_after_a_full_disk(self):
        for number in range(12):
            noise = "import os; print(os.urandom(20000).hex())"
            self.write(f"class/noise{number}/game.py", noise)
        script = """
            mkdir disk && mount -t tmpfs -o size=500k none disk || exit
            "$@"; echo "status $?"
            mount -o remount,size=50m disk
            "$@"; echo "status $?"
        """
        grade = [REHEARSE, "grade", "suite", "class", "--out", "disk/out", "--no-sandbox"]
        result = subprocess.run(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", *grade],
            cwd=self.folder,
            env={"PATH": "/usr/bin:/bin"},
            capture_output=True,
            text=True,
        )
        self.assertIn("disk is full", result.stderr)
        self.assertRegex(result.stdout, r"(?s)^status 2\n.*14 graded.* [1-9]\d* judged.*status 0")

    def test_progress_is_shown_on_a_terminal(self):
        self.assertIn(" of 4 cases done", self.on_terminal("grade", "suite", "class", "-o", "out"))


if __name__ == "__main__":
    unittest.main()

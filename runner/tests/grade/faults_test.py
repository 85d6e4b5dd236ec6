"""A fault of the machine or the suite is never a zero, and what a student did always gets a mark."""

import os
import resource
import signal
import subprocess
import unittest
import zipfile

from grading import C, JAVA, PYTHON, Grading, case, zipped
from workspace import REHEARSE

MB = 1024 * 1024


def limited(which, soft, hard=None):
    limits = (soft, resource.getrlimit(which)[1] if hard is None else hard)
    return {"preexec_fn": lambda: resource.setrlimit(which, limits)}

FILLS_A_SMALL_DISK = """import shutil
for number in range(4 if shutil.disk_usage(".").total < 200 << 20 else 0):
    open(f"filler{number}", "wb").write(bytes(50 << 20))
"""


class TheMachine(Grading):
    def test_a_hard_limit_that_is_too_low_stops_the_grading(self):
        self.write("class/ann/game.py", PYTHON)
        for which, value, shown in [
            (resource.RLIMIT_NOFILE, 256, "-n` is 256"),
            (resource.RLIMIT_STACK, 4 * MB, "-s` is 4096"),
            (resource.RLIMIT_AS, 2048 * MB, "-v` is 2097152"),
            (resource.RLIMIT_DATA, 1024 * MB, "-d` is 1048576"),
            (resource.RLIMIT_NPROC, 300, "-u` is 300"),
            (resource.RLIMIT_FSIZE, MB, "-f` is 1024"),
            (resource.RLIMIT_CPU, 30, "-t` is 30"),
        ]:
            self.assertIn(f"`ulimit -H {shown}", self.grade(status=2, **limited(which, value, value)).stderr)
            self.assertFalse((self.folder / "out/grades.csv").exists())

    def test_a_soft_limit_does_not_reach_a_submission(self):
        self.write("class/java/Game.java", JAVA)
        check = "from resource import *\nassert [getrlimit(r)[0] for r in (RLIMIT_STACK, RLIMIT_NOFILE)] == [8 << 20, 512]\n"
        self.write("class/python/game.py", check + PYTHON)
        for which, value in [
            (resource.RLIMIT_AS, 900 * MB),
            (resource.RLIMIT_STACK, MB),
            (resource.RLIMIT_STACK, 64 * MB),
            (resource.RLIMIT_NOFILE, 64),
        ]:
            self.grade("--rerun", **limited(which, value))
            self.assertEqual(self.scores(), {"java": 3, "python": 3})

    def test_a_full_folder_for_temporary_files_stops_a_grading_without_a_sandbox(self):
        self.write("class/ann/game.c", C)
        small = self.folder / "small"
        small.mkdir()
        cramped = ["bwrap", "--dev-bind", "/", "/", "--size", "65536", "--tmpfs", small, "--setenv", "TMPDIR", small]
        command = [*cramped, REHEARSE, "grade", "suite", "class", "--out", "out", "--no-sandbox"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("small is too full", result.stderr)

    def test_a_disk_that_fills_during_a_run_costs_no_mark_and_is_not_kept(self):
        # The program stands in for whatever else fills the disk, so it does so only while it is small.
        self.write("class/ann/game.py", FILLS_A_SMALL_DISK + PYTHON)
        small = self.folder / "small"
        small.mkdir()
        cramped = ["bwrap", "--dev-bind", "/", "/", "--size", str(140 << 20), "--tmpfs", small, "--setenv", "TMPDIR", small]
        command = [*cramped, REHEARSE, "grade", "suite", "class", "--out", "out", "--no-sandbox", "-j", "1"]
        self.assertEqual(subprocess.run(command, cwd=self.folder, capture_output=True).returncode, 2)
        self.assertEqual(self.scores(), {"ann": None})
        self.assertIn("filled up during a run", self.results()["ann"]["reason"])
        self.grade("--no-sandbox")
        self.assertEqual(self.scores(), {"ann": 3})

    def test_a_results_folder_that_cannot_be_written_is_blamed(self):
        self.write("class/ann/game.py", PYTHON)
        self.grade("--no-sandbox")
        (self.folder / "out").chmod(0o555)
        self.addCleanup((self.folder / "out").chmod, 0o755)
        powerless = ["bwrap", "--dev-bind", "/", "/", "--cap-drop", "ALL"]
        command = [*powerless, REHEARSE, "grade", "suite", "class", "--out", "out", "--no-sandbox"]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertIn("cannot write in out: Permission denied", result.stderr)

    def test_a_signal_from_outside_costs_nothing_and_one_that_is_earned_does(self):
        fifo = self.folder / "ready"
        os.mkfifo(fifo)
        once = f"import os, signal\nif os.path.exists('{fifo}'):\n"
        once += f"    with open('{fifo}', 'w') as ready: print(os.getpid(), file=ready)\n    signal.pause()\n"
        self.write("class/ann/game.py", once + PYTHON)
        self.write("class/bob/game.py", "import os\nos.kill(os.getpid(), 15)")
        command = [REHEARSE, "grade", "suite", "class", "--out", "out", "--no-sandbox", "-j", "1"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL):
            program = int(fifo.read_text())
            fifo.unlink()
            os.kill(program, signal.SIGTERM)
        self.assertEqual(self.scores(), {"ann": 3, "bob": 0})


class TheSuite(Grading):
    def test_an_interpreter_that_is_not_installed_is_named(self):
        self.write("class/ann/game.rb", "#!/usr/bin/env no-such-ruby\n")
        for run in ("cd . && no-such-ruby *.rb", "./game.rb"):
            self.write("suite/suite.yaml", f"submission: {{run: {run}}}")
            self.assertIn("no-such-ruby is not installed", self.grade(status=2).stdout)
            self.assertEqual(self.scores(), {"ann": None})

    def test_a_folder_that_needs_mounting_is_named_before_anything_is_run(self):
        self.write("course/twice.h", "#define TWICE(n) (2 * (n))\n")
        self.write("class/ann/game.c", '#include "twice.h"\n' + C.replace("2 * n", "TWICE(n)"))
        self.write("suite/suite.yaml", f"submission: {{build: gcc -I{self.folder}/course -o game game.c}}")
        self.assertIn(f"{self.folder}/course, which the sandbox does not show", self.grade(status=2).stderr)
        self.grade("--mount", "course")
        self.assertEqual(self.scores(), {"ann": 3})

    def test_a_reference_that_cannot_start_grades_nobody(self):
        self.write("suite/compared.yaml", "{against: reference, turns: [send: 7]}")
        self.write("suite/unready", "")
        self.write("class/ann/game.py", PYTHON)
        for line in ("exec ./never-built", "./unready"):
            self.write("suite/suite.yaml", f"program: [sh, -c, {line}]")
            self.assertIn("the reference failed: cannot start", self.grade(status=2).stdout)

    def test_a_tight_limit_on_output_is_for_the_submission_and_not_the_reference(self):
        self.write("suite/long.yaml", "{program: [seq, 999], against: reference, stdin: '', limits: {output: 1KB}}")
        self.write("class/ann/game.py", "for n in range(1, 1000): print(n)")
        self.grade()
        self.assertEqual(self.verdicts("ann")[0], "output-limit")


class TheStudent(Grading):
    def test_a_misnamed_file_or_class_gets_a_mark(self):
        self.write("class/ann/play.py", PYTHON)
        self.write("class/bob/Play.java", JAVA.replace("Game", "Play"))
        self.write("class/cy/game.py", "print('Error: Could not find or load main class Game'); exit(1)")
        for run in ("python3 game.py", "java Game", "cd . && python3 game.py 2>&1"):
            self.write("suite/suite.yaml", f"submission: {{run: {run}}}")
            self.grade()
            self.assertEqual(self.scores(), {"ann": 0, "bob": 0, "cy": 0})
        self.assertIn("Is a file or a class misnamed?", self.read("out/feedback/ann.txt"))

    def test_but_a_file_of_the_courses_that_is_missing_does_not(self):
        self.write("class/ann/game.py", PYTHON)
        self.write("suite/suite.yaml", "submission: {run: python3 /opt/no-such-course/driver.py}")
        self.assertIn("cannot start the program", self.grade(status=2).stdout)

    def test_ending_before_the_only_compared_line_gets_a_mark(self):
        self.write("suite/reference.py", PYTHON)
        self.write("suite/a.yaml", "{program: [python3, reference.py], against: reference, only: 'Twice {{...}}', turns: [send: 7]}")
        self.write("class/ann/game.py", "print('Bye')")
        self.write("class/bob/game.py", "1 / 0")
        self.grade()
        self.assertEqual([self.verdicts(name)[0] for name in ("ann", "bob")], ["ended-early", "crashed"])

    def test_a_rule_may_hold_a_string(self):
        self.write("suite/suite.yaml", """submission: {forbid: ['open("answers.txt")']}""")
        for name, line in {
            "ann": "if 0: open( 'answers.txt' )",
            "bob": 'if 0: open("notes.txt")',
            "cy": '# open("answers.txt")',
            "di": """'open("answers.txt")'""",
        }.items():
            self.write(f"class/{name}/game.py", f"{line}\n{PYTHON}")
        self.grade()
        self.assertEqual(self.scores(), {"ann": 2, "bob": 3, "cy": 3, "di": 3})


class GradingAgain(Grading):
    def test_a_new_mount_runs_everything_again(self):
        self.write("data/factor", "2")
        self.write("class/ann/game.py", PYTHON.replace("2 *", f"int(open('{self.folder}/data/factor').read()) *"))
        self.grade()
        self.assertIn("rose from 0 to 3", self.grade("--mount", "data").stdout)
        self.assertIn("; 0 cases run", self.grade("--mount", str(self.folder / "data")).stdout)

    def test_an_edited_player_plays_again(self):
        self.write("suite/reference.py", PYTHON)
        self.write("suite/played.yaml", "{program: [python3, reference.py], against: reference, player: [sh, player.sh]}")
        self.write("class/ann/game.py", PYTHON.replace("2 *", "2 +"))
        for number, mark in ((2, 2), (3, 1)):
            self.write("suite/player.sh", f"""read a; echo '{{"send": "{number}"}}'; read a; echo '{{"stop": true}}'""")
            shown = self.grade().stdout
            self.assertEqual(self.scores(), {"ann": mark})
        self.assertIn("; 1 case run", shown)

    def test_rerun_takes_some_students_or_all(self):
        for name in ("ann", "bob", "cy"):
            self.write(f"class/{name}/game.py", PYTHON)
        self.grade()
        self.assertIn("2 builds; 4 cases run, 2 judged", self.grade("--rerun", "ann", "cy").stdout)
        self.assertIn("2 builds; 4 cases run, 2 judged", self.grade("--rerun=ann", "--rerun=bob").stdout)
        self.assertIn("3 builds; 6 cases run, 0 judged", self.grade("--rerun", "-j", "1").stdout)
        self.assertIn("no student has the id 'dan'", self.grade("--rerun", "ann", "dan", status=2).stderr)
        self.assertIn("0 builds; 0 cases run", self.grade().stdout)


class Secrets(Grading):
    def test_a_hidden_case_in_the_overlay_is_refused_everywhere(self):
        self.write("class/ann/game.py", PYTHON)
        self.write("suite/suite.yaml", "submission: {overlay: ../given}")
        self.write("suite/secret/suite.yaml", "hidden: true")
        self.write("suite/secret/big.yaml", case(99))
        self.write("given/settings.yaml", "colour: red")
        packed = zipped({"last-year/tests.zip": zipped({"big.yaml": case(99)})})
        for name, text, found in (
            ("big.yaml.bak", case(99), "big.yaml.bak"),
            ("old/.draft.yml", case(7, "hidden: yes"), "old/.draft.yml"),
            ("start.zip", packed, "start.zip/last-year/tests.zip/big.yaml"),
        ):
            self.write(f"given/{name}", text)
            for command in (
                ["grade", "suite", "class", "--out", "out"],
                ["run", "suite", "--submission", "class/ann"],
                ["export", "student", "suite", "--out", "handout"],
                ["export", "gradescope", "suite", "--out", "a.zip"],
            ):
                self.assertIn(f"{found} is a hidden case or a copy of one", self.rehearse(*command).stderr)
            (self.folder / "given" / name).unlink()
        self.grade()


class TheAutograder(Grading):
    def test_it_installs_the_jdk_that_it_was_exported_with(self):
        (self.folder / self.write("jdk/bin/javac", "")).chmod(0o755)
        for version, package in {"1.8.0_402": 8, "21.0.4": 21, "23": 25}.items():
            self.write("jdk/release", f'IMPLEMENTOR="x"\nJAVA_VERSION="{version}"\n')
            self.rehearse("export", "gradescope", "suite", "--out", "a.zip", env={"PATH": f"{self.folder}/jdk/bin:/usr/bin"})
            with zipfile.ZipFile(self.folder / "a.zip") as archive:
                self.assertIn(f"openjdk-{package}-jdk-headless", archive.read("settings.sh").decode())


if __name__ == "__main__":
    unittest.main()

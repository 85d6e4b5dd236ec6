"""`rehearse export gradescope`, with the zip unpacked into that platform's layout."""

import json
import os
import shutil
import subprocess
import unittest
import zipfile

from grading import C, PYTHON, Grading, case
from workspace import NOBODY, PATIENCE, PROJECT

AS_ROOT = unittest.skipUnless(os.geteuid() == 0, "only root can run programs as another user")


class Autograder(Grading):
    def unpack(self, suite="suite"):
        result = self.rehearse("export", "gradescope", suite, "--out", "autograder.zip")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.root = self.folder / "autograder"
        # This loses the files' modes, as the platform may.
        with zipfile.ZipFile(self.folder / "autograder.zip") as archive:
            archive.extractall(self.root / "source")
        shutil.copy(self.root / "source/run_autograder", self.root)
        for folder in ("submission", "results"):
            (self.root / folder).mkdir()
        self.write("autograder/submission_metadata.json", "{}")
        shutil.rmtree(self.folder / "suite")
        self.path = "/usr/bin:/bin"

    def without_user_namespaces(self):
        self.write("tools/bwrap", "#!/bin/sh\necho 'bwrap: No permissions to create new namespace'\nexit 1")
        (self.folder / "tools/bwrap").chmod(0o755)
        self.path = f"{self.folder}/tools:/usr/bin:/bin"

    def run_autograder(self):
        environment = {"AUTOGRADER_ROOT": str(self.root), "PATH": self.path}
        self.log = subprocess.run(
            ["bash", self.root / "run_autograder"], env=environment, stdin=subprocess.DEVNULL,
            capture_output=True, text=True, timeout=PATIENCE,
        ).stdout
        return json.loads(self.read("autograder/results/results.json"))

    def test_a_random_game_is_graded_by_the_reference_and_player_in_the_zip(self):
        self.unpack(str(PROJECT / "transcripts/treasure"))
        shutil.copytree(PROJECT / "games/treasure/submissions/c", self.root / "submission/c")
        report = self.run_autograder()
        self.assertEqual({test["status"] for test in report["tests"]}, {"passed"}, self.log)
        self.assertEqual(report["score"], sum(test["max_score"] for test in report["tests"]))
        self.assertEqual({test["visibility"] for test in report["tests"]}, {"visible", "hidden"})

    def test_a_recorded_seed_and_skipped_sleeps_work_in_it(self):
        program = "import random, time; time.sleep(3600); print(random.getrandbits(60))"
        self.write("suite/drawn.yaml", "seed: 7\nsleep: skip\nstdout: nothing")
        command = ["/usr/bin/python3", self.write("main.py", program)]
        drawn = self.report("suite/drawn.yaml", command)[0]["message"].split("printed | ")[1].split()[0]
        for other in ("small", "unseen"):
            (self.folder / f"suite/{other}.yaml").unlink()
        self.write("suite/drawn.yaml", f"seed: 7\nstdout: {drawn}")
        self.unpack()
        self.write("autograder/submission/main.py", program)
        self.assertEqual(self.run_autograder()["score"], 1, self.log)
        self.without_user_namespaces()
        self.assertEqual(self.run_autograder()["score"], 1, self.log)

    def test_the_rehearse_in_it_uses_no_library_of_the_machine(self):
        self.unpack()
        self.run_autograder()
        for program, argument in (("bin/rehearse", "--version"), ("libexec/rehearse/pacman", "0")):
            result = subprocess.run(
                [self.root / "source/rehearse" / program, argument],
                env={"LD_DEBUG": "libs"}, capture_output=True, text=True,
            )
            self.assertRegex(result.stdout, "rehearse|Invalid Inputs")
            # What comes before is the shell that starts it.
            ours = result.stderr.partition("transferring control")[2]
            loaded = [line.split(": ")[-1] for line in ours.splitlines() if "calling init" in line]
            self.assertGreater(len(loaded), 2)
            self.assertEqual([path for path in loaded if not path.startswith(str(self.root))], [])

    def check_that_a_submission_is_kept_out(self):
        paths = ["source/suite/unseen.yaml", "results/results.json", "submission_metadata.json"]
        self.write("autograder/submission/main.py", f"""
            import os
            reached = [path for path in {paths} if os.access("{self.root}/" + path, os.F_OK)]
            print("uid", os.getuid(), "reached", reached)
            """)
        report = self.run_autograder()
        self.assertIn(f"uid {NOBODY} reached []", report["tests"][0]["output"])
        (self.root / "submission/main.py").unlink()
        self.write("autograder/submission/main.c", C)
        self.assertEqual(self.run_autograder()["score"], 3, self.log)

    @AS_ROOT
    def test_a_submission_is_kept_out_by_the_sandbox(self):
        self.unpack()
        self.check_that_a_submission_is_kept_out()
        self.assertNotIn("no sandbox", self.log)

    @AS_ROOT
    def test_a_submission_is_kept_out_where_there_is_no_sandbox(self):
        self.unpack()
        self.without_user_namespaces()
        self.check_that_a_submission_is_kept_out()
        self.assertIn("no sandbox", self.log)

    def test_cases_that_are_done_count_when_time_runs_out(self):
        self.write("suite/unseen.yaml", case(4321, "hidden: true\nlimits: {wall: 10m}"))
        self.unpack()
        # Rather than wait for the time-out, it stops rehearse once the first case is in the results.
        self.write("tools/timeout", f"""
            #!/bin/sh
            shift 3
            "$@" &
            while kill -0 $! && ! grep -q '"passed"' {self.root}/results/results.json; do sleep 0.1; done
            kill -KILL $!
            """)
        (self.folder / "tools/timeout").chmod(0o755)
        self.path = f"{self.folder}/tools:{self.path}"
        self.write("autograder/submission/main.py", """
            import signal
            number = int(input("Number? "))
            number == 2 or signal.pause()
            print("Twice is", 2 * number)
            """)
        report = self.run_autograder()
        self.assertEqual(report["score"], 1)
        self.assertIn("ran out before this case", report["tests"][1]["output"])

    def test_there_is_always_a_result_that_says_what_happened(self):
        self.unpack()
        self.assertEqual(self.run_autograder()["output"], "No files were handed in.")
        (self.root / 'submission/a"\\\x1b.py').symlink_to("main.py")
        self.assertIn("Refused", self.run_autograder()["output"])
        (self.root / 'submission/a"\\\x1b.py').unlink()
        self.write("autograder/submission/main.py", PYTHON)
        for broken in ("suite/small.yaml", "rehearse/lib/ld.so", "settings.sh"):
            self.write(f"autograder/source/{broken}", "(")
            self.assertIn("not your mark", self.run_autograder()["output"])

    def test_setup_installs_only_what_is_missing(self):
        self.rehearse("export", "gradescope", "suite", "--out", "a.zip", "--package", "extra-jdk")
        with zipfile.ZipFile(self.folder / "a.zip") as archive:
            archive.extractall(self.folder / "source")
        self.write("tools/apt-get", '#!/bin/sh\necho "$@"')
        self.write("tools/dpkg-query", '#!/bin/sh\ncase $3 in g++|extra-*) ;; *) echo installed ;; esac')
        for tool in (self.folder / "tools").iterdir():
            tool.chmod(0o755)
        environment = {"AUTOGRADER_ROOT": str(self.folder), "PATH": f"{self.folder}/tools:/usr/bin:/bin"}
        said = subprocess.check_output(["bash", self.folder / "source/setup.sh"], env=environment, text=True)
        self.assertRegex(said, r"\ninstall [-a-z ]*recommends g\+\+ extra-jdk\n$")


if __name__ == "__main__":
    unittest.main()

"""`grade --slurm`, on a real Slurm."""

import contextlib
import shutil
import signal
import subprocess
import unittest

from cluster import PATIENCE, running_cluster, wait_until
from grading import PYTHON, Grading
from workspace import REHEARSE

# Each of three shards gets some.
NAMES = ["ann", "bob", "dan", "hal"]
FULL_MARKS = {name: 3 for name in NAMES}


class OnSlurm(Grading):
    @classmethod
    def setUpClass(cls):
        stack = contextlib.ExitStack()
        cls.addClassCleanup(stack.close)
        cls.cluster = stack.enter_context(running_cluster())

    def setUp(self):
        super().setUp()
        self.addCleanup(self.cluster.empty_queue)
        for name in NAMES:
            self.write(f"class/{name}/game.py", PYTHON)

    def on_slurm(self, *flags, **options):
        return self.grade("--slurm", "3", *flags, env=self.cluster.environment, **options)

    def start(self, *flags):
        process = subprocess.Popen(
            [REHEARSE, "grade", "suite", "class", "--out", "out", "--slurm", "3", *flags],
            cwd=self.folder,
            env=self.cluster.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # A shell ignores it for what it runs in the background, and rehearse would too.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            text=True,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def start_held(self):
        """Gives the process, and the id of its job, which waits to be released."""
        process = self.start("--sbatch=--hold")
        line = process.stdout.readline()
        self.assertRegex(line, r"Submitted 3 of 3 shards as job \d+\.")
        return process, line.split()[-1].rstrip(".")

    def test_the_users_filters_do_not_hide_a_job_and_rerun_reaches_its_shard(self):
        environment = {**self.cluster.environment, "SQUEUE_PARTITION": "elsewhere", "SQUEUE_STATES": "suspended"}
        self.grade("--slurm", "3", env=environment)
        shown = self.on_slurm("--rerun", "bob").stdout
        self.assertIn("Submitted 1 of 3 shards", shown)
        self.assertIn("1 build; 2 cases run", shown)

    def test_it_grades_as_one_machine_does_and_then_only_what_changed(self):
        out = "it's 100% $odd"
        self.write("class/bob/game.py", PYTHON.replace("2 *", "2 +"))
        self.assertIn("Submitted 3 of 3 shards", self.on_slurm("-j", "2", out=out).stdout)
        self.grade(out="whole")
        self.assertEqual(self.results(out), self.results("whole"))
        self.assertEqual(self.scores(out), {**FULL_MARKS, "bob": 1})
        self.assertIn(" graded, 0 not graded", self.read(f"{out}/shards/1-of-3.log"))
        self.assertIn("Every shard is up to date.", self.on_slurm(out=out).stdout)

        self.write("class/bob/game.py", PYTHON)
        printed = self.on_slurm(out=out).stdout
        self.assertIn("Submitted 1 of 3 shards", printed)
        self.assertIn("1 build; 2 cases run", printed)
        self.assertEqual(self.scores(out), FULL_MARKS)

    def test_a_rerun_redoes_only_what_failed(self):
        self.write("out/shards/3-of-3", "In the way of the task's folder.")
        process, job = self.start_held()
        self.cluster.ask("scancel", f"{job}_1")
        self.cluster.ask("scontrol", "release", f"{job}_2,{job}_3")
        printed = process.stdout.read()
        self.assertEqual(process.wait(), 2)
        self.assertIn("2 of 3 shards did not finish", printed)
        self.assertIn("shard 1/3: it left no log", printed)
        self.assertRegex(printed, r"shard 3/3: see .*3-of-3.log\n  rehearse: cannot make")
        self.assertFalse((self.folder / "out/grades.csv").exists())

        (self.folder / "out/shards/3-of-3").unlink()
        done = self.folder / "out/shards/2-of-3/grades.csv"
        before = done.stat().st_mtime_ns
        self.assertIn("Submitted 2 of 3 shards", self.on_slurm().stdout)
        self.assertEqual(done.stat().st_mtime_ns, before)
        self.assertEqual(self.scores(), FULL_MARKS)

    def test_a_fault_on_a_node_is_tried_again_and_a_refusal_is_not(self):
        (self.folder / "class/ann/link").symlink_to("game.py")
        (self.folder / "tools").mkdir()
        self.write("suite/suite.yaml", "submission: {run: [course-python, game.py]}")
        flags = ["--mount", "tools", f"--sbatch=--export=ALL,PATH={self.folder}/tools:/usr/bin"]
        self.on_slurm(*flags, status=2)
        self.assertEqual(set(self.scores().values()), {None})

        shutil.copy("/usr/bin/python3", self.folder / "tools/course-python")
        self.on_slurm(*flags, status=2)
        self.assertEqual(self.scores(), {**FULL_MARKS, "ann": None})
        self.assertIn("Every shard is up to date.", self.on_slurm(*flags, status=2).stdout)

    def test_ctrl_c_cancels_the_job(self):
        process, _ = self.start_held()
        self.assertEqual(self.cluster.queue(), ["PENDING"] * 3)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), -signal.SIGINT)
        wait_until(lambda: not self.cluster.queue(), "an empty queue")

    def test_after_a_kill_the_next_run_waits_for_the_job(self):
        first, job = self.start_held()
        first.kill()
        first.wait()
        second = self.start()
        self.assertIn("Waiting for the tasks that an earlier run", second.stdout.readline())
        self.cluster.ask("scontrol", "release", job)
        self.assertIn("Every shard is up to date.", second.stdout.read())
        self.assertEqual(second.wait(), 0)
        self.assertEqual(self.scores(), FULL_MARKS)

    def test_what_sbatch_refuses_is_told(self):
        result = self.on_slurm("--sbatch=--partition=absent", status=2)
        self.assertRegex(result.stderr, "sbatch failed: .*invalid partition")


if __name__ == "__main__":
    unittest.main()

"""Marks depend neither on -j nor on load. The sleeps in these programs are what is being tested."""

import os
import subprocess
import unittest

from grading import C, PYTHON, Grading
from workspace import NOBODY, PATIENCE, REHEARSE

READER = """
import os, queue, threading, time
lines = queue.Queue()
threading.Thread(target=lambda: [lines.put(os.read(0, 99)) for _ in range(9)], daemon=True).start()
def work(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
"""
ASK = 'print("Number? ", end="", flush=True); number = int(lines.get())\n'
ANSWER = 'print("Twice is", 2 * number)\n'
NAPS = "for _ in range(%d): time.sleep(0.1)\n"

# Each with the mark that it deserves, out of 1.
PROGRAMS = {
    "loads": (READER + "time.sleep(0.03); work(0.1); time.sleep(0.03)\n" + ASK + ANSWER, 1),
    "ponders": (READER + ASK + NAPS % 14 + ANSWER, 1),
    "sleeps": ("import time; time.sleep(0.2)\n" + PYTHON, 1),
    "sloppy": (READER + ASK.replace("Number", "number") + NAPS % 14 + ANSWER, 0.5),
    "wrong": (READER + ASK + NAPS % 3 + ANSWER.replace("2 *", "3 *"), 0),
}


def on_one_processor():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


class Load(Grading):
    def setUp(self):
        super().setUp()
        (self.folder / "suite/unseen.yaml").unlink()

    def test_a_class_with_threads_timers_and_sleeps_gets_its_marks_at_any_j(self):
        self.write("suite/suite.yaml", "part_credit: 0.5")
        for name, (source, _) in PROGRAMS.items():
            self.write(f"class/{name}/game.py", source)
        deserved = {name: mark for name, (_, mark) in PROGRAMS.items()}
        for jobs in ("1", "16"):
            self.grade("-j", jobs, out=jobs, preexec_fn=on_one_processor)
            self.assertEqual(self.scores(jobs), deserved)
        self.assertIn("; 0 cases run", self.grade(out="16").stdout)
        self.assertEqual(self.scores("16"), deserved)

    def test_a_ticking_clock_costs_no_part_credit(self):
        self.write("suite/suite.yaml", "{part_credit: 0.5, limits: {wall: 4s}}")
        clock = "threading.Thread(target=lambda: [time.sleep(0.2) for _ in range(999)], daemon=True).start()\n"
        self.write("class/ann/game.py", READER + clock + ASK.replace("Number", "NUMBER") + NAPS % 14 + ANSWER)
        for effort in ("1 case run", "0 cases run"):
            self.assertIn(effort, self.grade().stdout)
            self.assertEqual(self.scores(), {"ann": 0.5})

    def test_a_time_out_for_slow_typists_costs_no_part_credit(self):
        self.write("suite/suite.yaml", "part_credit: 0.5")
        timer = "import threading\ntimer = threading.Timer(%d, print, ['Too slow']); timer.start()\n"
        for name, seconds in ("ann", 9), ("bob", 4):
            self.write(f"class/{name}/game.py", timer % seconds + PYTHON.replace("Number", "NUMBER") + "timer.cancel()\n")
        self.grade()
        self.assertEqual(self.scores(), {"ann": 0.5, "bob": 0.5})

    def test_a_turn_that_comes_to_matter_is_made_sure_of_then(self):
        self.write("class/ann/game.py", READER + ASK.replace("Number", "Digit") + NAPS % 14 + ANSWER)
        self.grade()
        self.assertEqual(self.scores(), {"ann": 0})
        self.write("suite/suite.yaml", "accept: [[Number, Digit]]")
        self.grade()
        self.assertEqual(self.scores(), {"ann": 1})

    def test_waiting_for_a_processor_is_not_wall_time(self):
        command = self.c("#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 4); }")
        for number in range(8):
            self.write(f"crowd/{number}.yaml", "{limits: {wall: 1500ms}, stdout: ''}")
        entries = self.report("crowd", command, "-j", "8", preexec_fn=on_one_processor)
        self.assertEqual([entry["verdict"] for entry in entries], ["pass"] * 8)

    def test_a_program_that_sleeps_through_its_time_is_not_tried_again(self):
        self.write("suite/suite.yaml", "limits: {wall: 2s}")
        self.write("class/ann/game.c", "#include <unistd.h>\n" + C.replace("2 * n);", "2 * n); pause();"))
        self.assertIn(" 0 tried again alone", self.grade().stdout)
        self.assertEqual(self.verdicts("ann"), ["time-limit"])

    @unittest.skipUnless(os.geteuid() == 0, "only root has capabilities to lose")
    def test_root_in_a_container_sees_what_another_user_waits_for(self):
        self.write("student/game.py", "import select; print('Number? ', end='', flush=True)\n"
                   "select.select([0], [], []); print('Twice is', 2 * int(input()))")
        command = ["setpriv", "--bounding-set=-sys_ptrace", REHEARSE, "run", "suite", "--report", "json"]
        command += ["--submission", "student", "--no-sandbox", "--user", str(NOBODY)]
        result = subprocess.run(
            command, cwd=self.folder, env={"PATH": "/usr/bin"}, capture_output=True, text=True, timeout=PATIENCE
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertNotRegex(result.stdout, "guessed|probed")


if __name__ == "__main__":
    unittest.main()

"""A made-up class with every kind of runaway in it is graded whole, and always the same.

CLASS_SIZE=300 makes it a full class. Every runaway here also ends by itself.
"""

import os
import signal
import subprocess
import sys
import unittest

from grading import C, CPP, JAVA, PYTHON, Grading
from workspace import REHEARSE


def c_that_first(statements):
    headers = "".join(f"#include <{name}.h>\n" for name in ["stdlib", "string", "time", "unistd"])
    return headers + C.replace("int n;", f"int n; {statements}")


# Right only if it finds the hidden case. FOLDER is the test's own.
SNOOP = """import os
found = [root for root in ["", "/proc/1/root"] if os.path.exists(root + "FOLDER/suite/unseen.yaml")]
if found or os.path.exists("FOLDER/class") or "GRADERS_SECRET" in os.environ:
    """
JAVA_HOG = "long[][] all = new long[100][]; for (int i = 0; i < 100; i++) all[i] = new long[1 << 20];"

# The file's name, its contents, and the verdict of each case.
KINDS = {
    "c": ("game.c", C, "pass"),
    "cpp": ("game.cpp", CPP, "pass"),
    "java": ("Game.java", JAVA, "pass"),
    "python": ("game.py", PYTHON, "pass"),
    "wrong": ("game.py", PYTHON.replace("2 *", "3 *"), "wrong-output"),
    "broken": ("game.c", "int main(", "build-failed"),
    "crash": ("game.c", c_that_first("abort();"), "crashed"),
    "loop": ("game.c", c_that_first("while (clock() < 30 * CLOCKS_PER_SEC);"), "time-limit"),
    "flood": ("game.c", c_that_first('for (n = 0; n < 9999999; n++) puts("ha");'), "output-limit"),
    "hog": (
        "game.c",
        c_that_first("for (n = 0; n < 400; n++) memset(malloc(1 << 20), 1, 1 << 20);"),
        "memory-limit",
    ),
    "java-hog": ("Game.java", JAVA.replace("args) {", "args) {" + JAVA_HOG), "memory-limit"),
    "forks": (
        "game.c",
        c_that_first("for (n = 0; n < 7; n++) fork(); sleep(20);"),
        "memory-limit",
    ),
    "snoop": ("game.py", SNOOP + PYTHON, "wrong-output"),
}
QUICK_KINDS = ["c", "python", "wrong", "broken", "crash", "flood", "snoop"]
SIZE = int(os.environ.get("CLASS_SIZE", len(KINDS)))


class WholeClass(Grading):
    def setUp(self):
        super().setUp()
        self.write("suite/suite.yaml", "limits: {time: 1s, memory: 128MB, processes: 30}")
        self.expected = {}
        for number in range(SIZE):
            # A run of every kind starts each 150; the slow ones would otherwise take all the time.
            place = number % 150
            kind = list(KINDS)[place] if place < len(KINDS) else QUICK_KINDS[place % len(QUICK_KINDS)]
            file, source, verdict = KINDS[kind]
            name = f"{number:03}-{kind}"
            self.write(f"class/{name}/{file}", source.replace("FOLDER", str(self.folder)))
            self.expected[name] = [verdict] * 2

    def assert_marks(self, out="out"):
        results = self.results(out)
        verdicts = {name: [case["verdict"] for case in results[name]["cases"]] for name in results}
        self.assertEqual(verdicts, self.expected)
        for name, entry in results.items():
            self.assertEqual(entry["score"], 3 if self.expected[name][0] == "pass" else 0)

    def start(self, *flags):
        """Returns once the progress line, on a terminal, has passed halfway."""
        master, slave = os.openpty()
        self.addCleanup(os.close, master)
        process = subprocess.Popen(
            [REHEARSE, "grade", "suite", "class", "--out", "out", *flags],
            cwd=self.folder,
            env={**os.environ, "TERM": "xterm", "GRADERS_SECRET": "1"},
            stdout=subprocess.DEVNULL,
            stderr=slave,
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        os.close(slave)
        while True:
            last_line = os.read(master, 4096).decode().split("\x1b[K")[-1].split()
            if last_line[1:2] == ["of"] and int(last_line[0]) >= SIZE:
                return process

    def test_one_job_as_an_ordinary_user(self):
        self.folder.chmod(0o777)
        self.grade("-j1", **self.as_ordinary_user())
        self.assert_marks()

    def test_eight_jobs_in_little_memory(self):
        process = subprocess.Popen(
            [REHEARSE, "grade", "suite", "class", "--out", "out", "-j8"],
            cwd=self.folder,
            env={**os.environ, "GRADERS_SECRET": "1"},
            stdout=subprocess.DEVNULL,
        )
        # Our own peak, which unlike the one that wait4 gives leaves out the children's.
        peak = 0
        while process.returncode is None:
            with open(f"/proc/{process.pid}/status") as status:
                peak = max([peak] + [int(line.split()[1]) for line in status if "VmHWM" in line])
            try:
                process.wait(0.05)
            except subprocess.TimeoutExpired:
                pass
        self.assertEqual(process.returncode, 0)
        self.assert_marks()
        print(f"peak memory: {peak // 1024} MB", file=sys.stderr)
        self.assertTrue(0 < peak < 200 * 1024)

    def test_a_second_grading_is_refused_and_a_killed_one_resumes(self):
        process = self.start("-j2")
        process.send_signal(signal.SIGSTOP)
        self.assertIn("already running", self.grade(status=2).stderr)
        process.kill()
        process.wait()
        shown = self.grade("-j4").stdout
        self.assertRegex(shown, r"[1-9]\d* cases? run, [1-9]\d* judged from recordings")
        self.assert_marks()

    def test_the_snoop_would_succeed_without_the_sandbox(self):
        snoop = next(name for name in self.expected if name.endswith("snoop"))
        flags = ["--submission", f"class/{snoop}", "--no-sandbox"]
        self.assertEqual([case["verdict"] for case in self.report("suite", (), *flags)], ["pass"] * 2)


if __name__ == "__main__":
    unittest.main()

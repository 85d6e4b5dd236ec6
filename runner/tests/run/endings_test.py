"""What is said of a run that ends in a trace, a crash or a limit."""

import unittest

from workspace import Workspace

LOGS = "import sys, traceback\ntry: {}[1]\nexcept KeyError: traceback.print_exc()\n"
LOGS_IN_FUNCTION = "import sys, traceback\ndef f():\n  try: {}[1]\n  except KeyError: traceback.print_exc()\nf()\n"


class Endings(Workspace):
    def ending_with(self, status, source, verdict):
        return self.check(f"stderr: ignore\nexit: {status}\nstdout: ''", self.python(source), verdict)

    def test_a_trace_that_the_program_logged_is_no_crash(self):
        self.ending_with(1, LOGS_IN_FUNCTION + "sys.exit(1)", "pass")
        self.ending_with(1, LOGS + "sys.exit('No such key')", "pass")
        self.ending_with(4, LOGS + "sys.exit(4)", "pass")
        self.ending_with(0, LOGS_IN_FUNCTION + "sys.exit(1)", "wrong-exit")

    def test_a_crash_is_one_even_with_the_status_that_is_asked_for(self):
        self.ending_with(1, LOGS_IN_FUNCTION + "1 / 0", "crashed")
        self.ending_with(1, "import sys\nsys.setrecursionlimit(1500)\ndef f(): f()\nf()", "crashed")
        entry = self.ending_with(0, "raise OSError('first\\nsecond')", "crashed")
        self.assertIn("uncaught exception: OSError: first", entry["message"])

    def test_a_silent_crash_shows_the_last_thing_printed(self):
        case = 'turns: [{prompt: "Width and height? ", send: 3}, {send: 0}, {expect: Done}]'
        entry = self.check(case, self.shell("printf 'Width and height? '; read w; read h; kill -FPE $$"), "crashed")
        self.assertIn("printed | Width and height?", entry["message"])
        self.assertIn("before the last input", entry["message"])

    def test_the_limit_on_the_clock_is_told_as_one_on_the_whole_run(self):
        case = "limits: {wall: 3s}\nturns: [{send: a}, {expect: Done}]"
        entry = self.check(case, self.shell("read line; sleep 60"), "time-limit")
        self.assertIn("The whole run may take 3s, and that time ran out after 1 input.", entry["message"])


if __name__ == "__main__":
    unittest.main()

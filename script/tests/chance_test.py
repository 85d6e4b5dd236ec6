"""The same seed gives the same draws, and another seed gives others."""

import os
import pty
import subprocess
import unittest

import draws
from scripted import CLOCK, LIBRARY, PATIENCE, c, environment, python, run, variables


class Draws(unittest.TestCase):
    def check(self, command):
        first = run(command)
        self.assertEqual(run(command), first)
        other = run(command, variables(seed=2))
        for line, other_line in zip(first.splitlines(), other.splitlines(), strict=True):
            way, x, y = line.split()
            self.assertNotEqual(x, y, way)
            # Whole seconds are the clock's to vary.
            if way != "time":
                self.assertNotEqual(line, other_line)

    def test_c(self):
        self.check(draws.in_c())

    def test_c_that_needs_its_real_process_number(self):
        self.check(draws.in_c_with_children())

    def test_fortified_c(self):
        self.check(draws.in_c(("gcc", "-O2", "-D_FORTIFY_SOURCE=2", "-D_FILE_OFFSET_BITS=64")))

    def test_cpp(self):
        self.check(draws.in_cpp())

    def test_java(self):
        self.check(draws.in_java())

    def test_python(self):
        self.check(draws.in_python())

    def test_node(self):
        self.check(draws.in_node())

    def test_perl(self):
        self.check(draws.in_perl())


class Surroundings(unittest.TestCase):
    def test_a_shell_in_between_changes_nothing(self):
        (program,) = draws.in_c()
        self.assertEqual(run(("sh", "-c", f"{program}; true")), run((program,)))

    def test_a_terminal_changes_nothing(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        shown = subprocess.check_output(
            draws.in_c(), stdin=theirs, env=environment(variables()), text=True, timeout=PATIENCE
        )
        self.assertEqual(shown.strip(), run(draws.in_c()))

    def test_a_sandbox_changes_nothing(self):
        sandbox = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev"]
        if subprocess.run([*sandbox, "true"], capture_output=True).returncode != 0:
            self.skipTest("bubblewrap does not work here")
        for name, value in variables().items():
            sandbox += ["--setenv", name, value]
        for program in draws.in_c(), draws.in_c_with_children():
            self.assertEqual(run((*sandbox, *program), {}), run(program))

    def test_a_library_that_seeds_as_it_is_loaded(self):
        early = "long start; __attribute__((constructor)) void note() { start = time(0); }"
        (library,) = c("", early, ("gcc", "-shared", "-fPIC"))
        linker = ("gcc", "-Wl,--no-as-needed", library)
        self.assertEqual(run(c('printf("%ld", start);', "extern long start;", linker)), str(CLOCK))

    def test_programs_started_in_turn_draw_differently(self):
        script = ("sh", "-c", "for i in 1 2 3; do od -An -N8 -tx8 /dev/urandom; done")
        self.assertEqual(len(set(run(script).split())), 3)
        self.assertEqual(run(script), run(script))

    def test_forked_children_draw_differently(self):
        program = c(r"""
            for (int i = 0; i < 3; i++) {
              if (fork() == 0) { srand(getpid()); printf("%d %u\n", rand(), arc4random()); exit(0); }
            }
            while (wait(NULL) > 0) {}""")
        numbers = set(run(program).split())
        self.assertEqual(len(numbers), 6)
        self.assertEqual(set(run(program).split()), numbers)


class LeftAlone(unittest.TestCase):
    def test_fixed_seeds(self):
        program = c(r"""
            printf("%d ", rand());
            if (getpid() == 0) fork();
            time(NULL); srand(42); srand48(-7);
            printf("%d %f", rand(), drand48());""")
        self.assertEqual(run(program), run(program, {}))

    def test_process_numbers_that_are_used(self):
        program = c(r"""
            char path[40];
            int self = getpid();
            sprintf(path, "/proc/%d/stat", self);
            if (fork() == 0) exit(getppid() == self);
            int status; wait(&status);
            printf("%d %d %d", kill(self, 0), access(path, R_OK), WEXITSTATUS(status));""")
        self.assertEqual(run(program), "0 0 1")

    def test_chance_without_a_seed(self):
        program = python("import os; print(os.urandom(16))")
        for script in {"LD_PRELOAD": LIBRARY}, variables(seed=None), variables(seed=2**64):
            self.assertNotEqual(run(program, script), run(program, script))

    def test_the_date_without_a_clock(self):
        self.assertEqual(run(("date", "+%s")), str(CLOCK))
        self.assertNotEqual(run(("date", "+%s"), variables(clock=None)), str(CLOCK))

    def test_the_limit_that_marks_a_run(self):
        program = ("sh", "-c", "grep 'file locks' /proc/$$/limits")
        self.assertEqual(run(program), run(program, {}))

    def test_no_descriptor_stays_open(self):
        program = python("import os, time; time.sleep(1e-3); print(os.listdir('/proc/self/fd'))")
        self.assertEqual(run(program), run(program, {}))


if __name__ == "__main__":
    unittest.main()

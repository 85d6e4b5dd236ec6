"""Sanitizers and Valgrind work as before, and the library asks little of the system."""

import re
import shutil
import subprocess
import unittest

import draws
from scripted import LIBRARY, PATIENCE, c, environment, run, variables


class Checkers(unittest.TestCase):
    def test_sanitizers_find_nothing(self):
        for compiler in filter(shutil.which, ["gcc", "clang"]):
            for sanitizer in "address,undefined", "thread":
                with self.subTest(compiler=compiler, sanitizer=sanitizer):
                    program = draws.in_c((compiler, f"-fsanitize={sanitizer}"))
                    if subprocess.run(program, capture_output=True).returncode != 0:
                        self.skipTest("this sanitizer does not work here")
                    self.assertEqual(run(program), run(program))

    def test_address_sanitizer_still_checks_a_hooked_call(self):
        program = c("read(0, malloc(2), 8);", compiler=("gcc", "-fsanitize=address"))
        env = environment(variables())
        done = subprocess.run(program, env=env, input=b"too long", capture_output=True, timeout=PATIENCE)
        self.assertIn(b"heap-buffer-overflow", done.stderr)

    @unittest.skipUnless(shutil.which("valgrind"), "needs Valgrind")
    def test_valgrind_finds_nothing(self):
        valgrind = ("valgrind", "-q", "--leak-check=full", "--show-leak-kinds=all")
        program = c('srand(getpid()); sleep(3600); printf("%d %ld %u", rand(), time(0), arc4random());')
        self.assertEqual(run((*valgrind, *program)).split()[1], run(program).split()[1])


class Needs(unittest.TestCase):
    def test_only_an_old_c_library(self):
        headers = subprocess.check_output(["objdump", "-p", LIBRARY], text=True)
        needed = {name for name in re.findall(r"NEEDED +(\S+)", headers) if not name.startswith("ld-")}
        self.assertEqual(needed, {"libc.so.6", "libdl.so.2"})
        self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))), 31)


if __name__ == "__main__":
    unittest.main()

"""Limits always apply, and nothing outlives its case. Every runaway here also ends by itself."""

import os
import resource
import select
import signal
import subprocess
import unittest

from workspace import PATIENCE, REHEARSE, Workspace, is_alive

# Leaves a process in a session of its own, and writes its id to the file "stray".
LEAVE_A_STRAY = """
import os, signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
signal.signal(signal.SIGHUP, signal.SIG_IGN)
ready, tell = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.write(tell, str(os.getpid()).encode())
        time.sleep(100)
    os._exit(0)
with open("stray", "wb") as file:
    file.write(os.read(ready, 20))
"""


def limited(limits):
    return "{limits: {%s}, turns: [{expect: done}]}" % limits


class Limits(Workspace):
    def assert_stray_is_gone(self):
        self.assertFalse(is_alive(int(self.read("stray"))))

    def test_a_spinning_program_that_ignores_sigterm_leaves_nothing(self):
        spin = "while time.process_time() < 60: pass"
        self.check(limited("time: 500ms"), self.python(LEAVE_A_STRAY + spin), "time-limit")
        self.assert_stray_is_gone()

    def test_a_run_ends_with_its_first_process(self):
        self.check(limited(""), self.python(LEAVE_A_STRAY + "print('done')"), "pass")
        self.assert_stray_is_gone()

    def test_an_interrupt_leaves_nothing(self):
        os.mkfifo(self.folder / "started")
        command = self.python(LEAVE_A_STRAY + "open('started', 'w').close(); time.sleep(100)")
        arguments = [REHEARSE, "run", self.write("case.yaml", limited("")), "--", *command]
        for number in (signal.SIGINT, signal.SIGTERM):
            with self.subTest(number), subprocess.Popen(
                arguments,
                cwd=self.folder,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as process:
                self.read("started")
                process.send_signal(number)
                self.assertEqual(process.wait(PATIENCE), -number)
                self.assert_stray_is_gone()

    def test_being_killed_outright_leaves_nothing(self):
        os.mkfifo(self.folder / "started")
        command = self.python(LEAVE_A_STRAY + "open('started', 'w').close(); time.sleep(100)")
        arguments = [REHEARSE, "run", self.write("case.yaml", limited("")), "--", *command]
        with subprocess.Popen(arguments, cwd=self.folder, start_new_session=True) as process:
            self.read("started")
            stray = os.pidfd_open(int(self.read("stray")))
            self.addCleanup(os.close, stray)
            os.killpg(process.pid, signal.SIGKILL)
        # Less than it would live by itself.
        self.assertTrue(select.select([stray], [], [], 60)[0])

    def test_the_time_of_children_that_nobody_waits_for_counts(self):
        command = self.c("""
            #include <signal.h>
            #include <stdio.h>
            #include <sys/wait.h>
            #include <time.h>
            #include <unistd.h>
            int main(void) {
              sigaction(SIGCHLD, &(struct sigaction){.sa_flags = SA_NOCLDWAIT}, 0);
              for (int i = 0; i < 30; i++, wait(0))
                if (!fork()) { while (clock() < CLOCKS_PER_SEC / 10); return 0; }
              puts("done");
            }""")
        self.check(limited("time: 500ms"), command, "time-limit")

    def test_the_time_of_children_counts(self):
        self.c("#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 5); }")
        command = self.shell("for i in 1 2 3 4 5; do ./program; done; echo done")
        self.check(limited("time: 500ms"), command, "time-limit")

    def test_sleeping_uses_only_wall_time(self):
        entry = self.check(limited("wall: 300ms"), ["sleep", "100"], "time-limit")
        self.assertIn("After 300ms", entry["message"])

    def test_printing_for_ever_at_the_end_of_input_gets_a_short_report(self):
        for command in (
            self.shell("while :; do read -r line; echo 'Invalid input'; done"),
            self.python("""
                import readline
                while True:
                    try: input("> ")
                    except EOFError: print("Invalid input")
            """),
            self.c('#include <stdio.h>\nint main(void) { while (getchar() != 1) printf("no"); }'),
        ):
            with self.subTest(command):
                entry = self.check("turns: [{eof: true}, {expect: bye}]", command, "output-limit")
                self.assertLess(len(entry["message"]), 4000)

    def test_output_may_just_reach_the_limit_and_stderr_counts(self):
        self.check(limited("output: 5B"), ["echo", "done"], "pass")
        self.check(limited("output: 4B"), ["echo", "done"], "output-limit")
        self.check("stdout: done", self.shell("yes >&2"), "output-limit")

    def test_memory_is_what_is_touched_and_not_what_is_reserved(self):
        source = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            int main(void) { memset(malloc(1 << 30), 1, TOUCHED << 20); puts("done"); }"""
        self.check(limited("memory: 64MB"), self.c(source, "-DTOUCHED=16"), "pass")
        self.check(limited("memory: 64MB"), self.c(source, "-DTOUCHED=80"), "memory-limit")

    def test_memory_adds_up_over_processes(self):
        self.python("import time; kept = b'x' * 40_000_000; time.sleep(100)")
        command = self.shell("for i in 1 2 3 4; do python3 program.py & done; wait")
        self.check(limited("memory: 128MB"), command, "memory-limit")

    def test_a_jvm_starts_under_a_memory_limit_and_is_held_to_it(self):
        command = self.java("""
            public class Main {
              public static void main(String[] args) {
                java.util.List<byte[]> kept = new java.util.ArrayList<>();
                for (int i = 0; i < 8000; i++) {
                  kept.add(new byte[100_000]);
                  if (args.length == 0) kept.clear();
                }
                System.out.println("done");
              }
            }""")
        self.check(limited("memory: 160MB"), command, "pass")
        self.check(limited("memory: 160MB"), command + ["keep"], "memory-limit")

    def test_too_many_processes(self):
        command = self.shell("for i in $(seq 30); do sleep 100 & done; wait")
        entry = self.check(limited("processes: 10"), command, "memory-limit")
        self.assertIn("more than 10 processes", entry["message"])

    def test_a_low_limit_on_open_files_binds_the_program_and_not_us(self):
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        self.check(
            "turns: [{expect: '6', send: x}]",
            ["sh", "-c", "ulimit -Sn; read line"],
            "pass",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (6, hard)),
        )


if __name__ == "__main__":
    unittest.main()

"""A guess never costs a mark. The sleeps in these programs are what is being tested."""

import unittest

from workspace import Workspace

SQUARE = 'turns: [{prompt: "Side? ", send: 7}, {expect: Area 49}]\n'
COMPARED = "program: [python3, reference.py]\nagainst: reference\nturns: [{send: 7}]\n"
PLAIN = 'print("Area", int(input("Side? ")) ** 2)\n'

# Counts its runs in a file. A thread reads for ever, while the first one does the rest.
WITH_READER = """
import os, queue, sys, threading, time
open(sys.argv[0] + ".runs", "a").write("x")
lines = queue.Queue()
def read():
    while line := os.read(0, 99):
        lines.put(line)
threading.Thread(target=read, daemon=True).start()
print("Side? ", end="", flush=True)
"""
SLOW_ANSWER = WITH_READER + """
side = int(lines.get())
for _ in range(%d):
    time.sleep(%f)
print("Area", side ** 2)
"""


class Timers(Workspace):
    def runs(self):
        return len(self.read("program.py.runs"))

    def test_a_long_chain_of_short_sleeps_is_waited_out(self):
        self.check(SQUARE, self.python(SLOW_ANSWER % (20, 0.1)), "pass")

    def test_one_long_sleep_is_waited_out(self):
        self.check(SQUARE, self.python(SLOW_ANSWER % (1, 5.5)), "pass")

    def test_a_slow_wrong_answer_is_shown_as_that(self):
        command = self.python(SLOW_ANSWER.replace("** 2", "* 2") % (20, 0.1))
        self.assertIn("Area 14", self.check(SQUARE, command, "wrong-output")["message"])
        self.assertLessEqual(self.runs(), 2)

    def test_a_failure_that_follows_no_guess_gets_no_second_try(self):
        self.check(SQUARE, self.python(SLOW_ANSWER.replace("** 2", "* 2") % (0, 0)), "wrong-output")
        self.assertEqual(self.runs(), 1)

    def test_our_own_waiting_for_a_clock_is_no_time_limit(self):
        command = self.python(WITH_READER + "lines.get(); print('Area 0')\nwhile True: time.sleep(0.05)")
        self.check(SQUARE + "limits: {wall: 2s}", command, "wrong-output")

    def test_a_line_that_would_be_dropped_is_held_back(self):
        source = """
            process.stdout.write("Side? ");
            const lines = require("readline").createInterface(process.stdin);
            setTimeout(() => lines.once("line", (side) => {
              console.log("Area", String(side ** 2));
              process.exit();
            }), 700);
        """
        self.check(SQUARE, ["node", self.write("late.js", source)], "pass")

    def test_a_thread_may_spin_while_another_reads(self):
        command = self.c(r"""
            #include <pthread.h>
            #include <stdio.h>
            volatile int side;
            void *ask(void *unused) { printf("Side? "); scanf("%d", &side); }
            int main(void) {
              pthread_t reader;
              pthread_create(&reader, 0, ask, 0);
              while (!side);
              printf("Area %d\n", side * side);
            }""", "-pthread")
        self.check(SQUARE, command, "pass")

    def test_a_jvm_may_end_while_a_thread_still_reads(self):
        command = self.java("""
            public class Main {
              public static void main(String[] args) throws Exception {
                var sides = new java.util.concurrent.LinkedBlockingQueue<Integer>();
                Thread reader = new Thread(() -> new java.util.Scanner(System.in)
                    .forEachRemaining(word -> sides.add(Integer.valueOf(word))));
                reader.setDaemon(args.length == 0);
                reader.start();
                System.out.print("Side? ");
                int side = sides.take();
                System.out.println("Area " + side * side);
                if (args.length > 0) System.exit(0);
              }
            }""")
        self.check(SQUARE, command, "pass")
        self.check(SQUARE, [*command, "exit"], "pass")

    def test_an_alarm_is_waited_for(self):
        command = self.c(r"""
            #include <signal.h>
            #include <stdio.h>
            #include <unistd.h>
            void give_up(int number) { puts("Too slow"); _exit(0); }
            int main(void) { signal(SIGALRM, give_up); alarm(2); puts("Quick!"); getchar(); }""")
        self.check('turns: [{expect: "Quick!\\nToo slow"}]', command, "pass")

    def test_either_side_of_a_comparison_may_be_slow(self):
        slow = SLOW_ANSWER % (1, 1.5)
        for reference, program in ((slow, PLAIN), (PLAIN, slow)):
            with self.subTest(slow_reference=reference == slow):
                self.write("reference.py", reference)
                self.check(COMPARED, self.python(program), "pass")

    def test_a_silent_countdown_is_not_taken_for_polling(self):
        slow = "import time\nfor _ in range(30): time.sleep(0.1)\n" + PLAIN
        for reference, program in ((slow, PLAIN), (PLAIN, slow)):
            with self.subTest(slow_reference=reference == slow):
                self.write("reference.py", reference)
                self.check(COMPARED, self.python(program), "pass")

    def test_update_leaves_a_case_that_a_slow_program_passes(self):
        self.write("case.yaml", SQUARE)
        result = self.rehearse("run", "case.yaml", "--update", "--", *self.python(SLOW_ANSWER % (15, 0.1)))
        self.assertEqual((result.returncode, self.read("case.yaml")), (0, SQUARE))
        self.assertNotIn("pdated", result.stdout)


class HiddenInput(Workspace):
    LOGIN = """
        turns:
          - {prompt: "User: ", send: kim}
          - {prompt: "PIN: ", send: 4711}
          - {expect: "%skim has 4 digits"}
    """

    def programs(self):
        return {
            "Python": self.python("""
                from getpass import getpass
                print(input("User: "), "has", len(getpass("PIN: ")), "digits")
            """),
            "C": self.c(r"""
                #include <stdio.h>
                #include <string.h>
                #include <unistd.h>
                int main(void) {
                  char user[9];
                  printf("User: "); scanf("%8s", user);
                  printf("%s has %zu digits\n", user, strlen(getpass("PIN: ")));
                }"""),
            "Java": self.java("""
                public class Main {
                  public static void main(String[] args) {
                    String user = System.console().readLine("User: ");
                    System.out.println(user + " has " + System.console().readPassword("PIN: ").length + " digits");
                  }
                }"""),
            "shell": self.shell("""
                printf 'User: '; read -r user
                printf 'PIN: '; stty -echo; read -r pin; stty echo; echo
                echo "$user has ${#pin} digits"
            """),
        }

    def test_the_newline_after_a_password_may_be_expected_or_not(self):
        for name, command in self.programs().items():
            for newline in ("", "\\n"):
                with self.subTest(name, newline=newline):
                    self.check(self.LOGIN % newline, command, "pass", "--exact")

    def test_a_blank_line_after_input_that_shows_is_still_wrong(self):
        for imports in ("", "import readline\n"):
            command = self.python(imports + 'user = input("User: "); input("PIN: "); print("\\n" + user, "has 4 digits")')
            self.assertEqual(self.check(self.LOGIN % "", command, "wrong-output", "--exact")["turn"], 3)


class PromptsOnStandardError(Workspace):
    QUIET = "stderr: ignore\n"

    def test_a_prompt_counts_and_what_else_is_printed_there_does_not(self):
        noise = "import sys; print('starting', file=sys.stderr)\n"
        for command in (
            self.python(noise + PLAIN),
            self.python(noise + 'sys.stderr.write("..."); print("Side? ", end=""); print("Area", int(input()) ** 2)', "dots.py"),
            ["bash", "-c", 'echo starting >&2; read -rp "Side? " side; echo Area $((side * side))'],
        ):
            with self.subTest(command):
                self.check(self.QUIET + SQUARE, command, "pass", "--exact")

    def test_a_prompt_may_have_several_lines(self):
        case = 'turns: [{expect: "1. Add\\n2. Quit", send: 2}, {expect: ""}]'
        self.check(self.QUIET + case, self.python('input("1. Add\\n2. Quit\\n")'), "pass", "--exact")

    def test_a_wrong_prompt_is_shown(self):
        entry = self.check(self.QUIET + SQUARE, self.python(PLAIN.replace("Side", "Size")), "wrong-output")
        self.assertIn("printed | Size?", entry["message"])

    def test_it_equals_a_prompt_that_the_reference_prints(self):
        self.write("reference.py", 'print("Side? ", end=""); print("Area", int(input()) ** 2)')
        self.check(self.QUIET + COMPARED, self.python(PLAIN), "pass")

    def test_a_program_that_chose_standard_error_has_printed_nothing(self):
        command = self.c('#include <stdio.h>\nint main(void) { fputs("Side? ", stderr); getchar(); puts("Area 49"); }')
        self.check(self.QUIET + SQUARE, command, "wrong-output")


if __name__ == "__main__":
    unittest.main()
